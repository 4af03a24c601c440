use std::collections::HashSet;

use accordion_core::{
    Action, Card, DealNumber, Deck, Position, Random, Rank, Rules, Table, Variant,
};
use accordion_solver::coach::{Reason, advise, hint, hint_with};
use accordion_solver::habits;
use accordion_solver::search::Solver;

use crate::plain::{Fewest, NEVER, after, expected, house_rules, random_game, score, start};

const CLASSICS: [Rules; 2] = [Rules::CLASSIC, Rules::CLASSIC.with_free_move(true)];

fn take_every_hint(mut position: Position) -> Position {
    let (mut solver, mut plan) = (Solver::new(), Vec::new());
    while let Some(hint) = hint(&mut solver, &position, &plan, NEVER) {
        position = after(&position, &[hint.action]);
        plan = hint.plan;
    }
    assert!(position.is_over());
    position
}

#[test]
fn reordering_the_stock_changes_no_advice() {
    let mut solver = Solver::new();
    let house =
        ["classic, two-way, last card QH", "classic, reach 2/3"].map(|text| text.parse().unwrap());
    for rules in Rules::all().chain(house).filter(|rules| rules.variant() != Variant::Open) {
        for number in 0..if rules.is_standard() { 3 } else { 1 } {
            let (line, positions) = random_game(start(rules, number, 52), number);
            for (index, position) in positions.iter().enumerate() {
                let mut cards = position.deck().cards().to_vec();
                Random::new(number).shuffle(&mut cards[52 - position.stock().len()..]);
                let twin = after(&Position::new(rules, Deck::new(&cards).unwrap()), &line[..index]);
                assert_eq!(hint(&mut solver, &twin, &[], NEVER), advise(&position.table()));
            }
        }
    }
}

#[test]
fn classic_choices_list_every_move_best_first() {
    for (rules, number) in CLASSICS.into_iter().flat_map(|rules| (0..10).map(move |n| (rules, n))) {
        for position in random_game(start(rules, number, 52), number).1 {
            let Some(hint) = advise(&position.table()) else {
                assert!(position.is_over());
                continue;
            };
            let listed: HashSet<_> = hint.choices.iter().map(|choice| choice.action).collect();
            assert_eq!(listed, position.moves().map(Action::Move).collect());
            assert_eq!(listed.len(), hint.choices.len());
            assert!(hint.choices.is_sorted_by_key(|choice| choice.expected_piles));
            assert_eq!(hint.action, hint.choices.first().map_or(Action::Deal, |best| best.action));
        }
    }
}

#[test]
fn expected_piles_are_exact_with_five_cards_or_fewer_to_come() {
    let mut checked = 0;
    for (rules, number) in CLASSICS.into_iter().flat_map(|rules| (0..60).map(move |n| (rules, n))) {
        // Short decks leave cards unseen that a full deck would not.
        let size = if number % 2 == 0 { 52 } else { 14 };
        for position in random_game(start(rules, number, size), number).1 {
            if position.stock().len() > 5 || position.moves().count() < 2 {
                continue;
            }
            for choice in advise(&position.table()).unwrap().choices {
                let truth =
                    expected(after(&position, &[choice.action]).row(), position.stock(), rules);
                assert!((choice.expected_piles - truth).abs() < 0.001, "{choice:?}, not {truth}");
                checked += 1;
            }
        }
    }
    assert!(checked > 200, "only {checked} choices");
}

#[test]
fn the_fair_coach_beats_the_longest_chain() {
    let longest_chain = |mut position: Position| {
        while !position.is_over() {
            let shortest = |action: &Action| {
                let rows =
                    crate::plain::settled(after(&position, &[*action]).row(), Rules::CLASSIC);
                rows.iter().map(|row| row.len()).min()
            };
            position = after(&position, &[position.actions().min_by_key(shortest).unwrap()]);
        }
        position.piles()
    };
    let starts = (0..400).map(|number| start(Rules::CLASSIC, number, 52));
    let coached: usize = starts.clone().map(|start| take_every_hint(start).piles()).sum();
    let greedy: usize = starts.map(longest_chain).sum();
    assert!(coached + 200 < greedy, "{coached} piles against {greedy}");
}

#[test]
fn a_long_untidy_row_gets_advice_under_any_stock() {
    for rules in CLASSICS {
        for (piles, stock) in [(51, 1), (49, 3), (44, 8), (30, 22), (30, 5)] {
            // In index order nearly every card matches a neighbour.
            for cards in [&Card::ALL[..], DealNumber::new(7).deck().cards()] {
                let table = Table::new(rules, &cards[..piles], &cards[piles + stock..]).unwrap();
                let hint = advise(&table).unwrap();
                assert_eq!(hint.choices.len(), table.row().moves(rules).count());
                let possible = 1.0..=(piles + stock) as f64;
                assert!(
                    hint.choices.iter().all(|choice| possible.contains(&choice.expected_piles))
                );
            }
        }
    }
}

#[test]
fn lenient_deals_on_and_offers_the_classic_move() {
    for position in random_game(start(Rules::LENIENT, 3, 52), 3).1 {
        if position.stock().is_empty() {
            continue;
        }
        let table = position.table();
        let seen = table.unseen().complement().iter();
        let buried: Vec<_> = seen.filter(|card| !table.row().contains(card)).collect();
        let classic = advise(&Table::new(Rules::CLASSIC, table.row(), &buried).unwrap()).unwrap();
        let hint = advise(&table).unwrap();
        assert_eq!(hint.action, Action::Deal);
        match classic.action {
            Action::Deal => assert_eq!(hint.meanwhile, None),
            Action::Move(step) => assert_eq!(hint.meanwhile, Some((step, classic.reason))),
        }
    }
}

#[test]
fn with_every_card_visible_hints_reach_the_fewest_piles() {
    for rules in Rules::all().filter(|rules| rules.variant() != Variant::Classic) {
        for number in 0..25 {
            let start = start(rules, number, 12);
            assert_eq!(take_every_hint(start).piles(), Fewest::default().of(&start));
        }
        assert_eq!(take_every_hint(start(rules, 1, 52)).piles(), 1);
    }
}

#[test]
fn a_full_deal_is_won_with_sweepers() {
    for number in 0..10 {
        let start = start(Rules::OPEN, number, 52);
        let plan = advise(&start.table()).unwrap().plan;
        let row = *after(&start, &plan[..44]).row();
        assert!(Rank::all().any(|rank| row.iter().filter(|card| card.rank() == rank).count() == 4));
    }
}

#[test]
fn open_hints_leave_the_habits_only_where_they_lose_and_say_so() {
    fn wins_sparing(position: &Position, rank: Rank, fewest: &mut Fewest) -> bool {
        let mut sparing = position.moves().filter(|step| step.covered.rank() != rank);
        fewest.of(position) == 1
            && (position.piles() <= 8
                || sparing.any(|step| wins_sparing(&after(position, &[step.into()]), rank, fewest)))
    }
    let (mut solver, mut departures) = (Solver::new(), 0);
    for number in 0..200 {
        let (mut position, mut plan) = (start(Rules::OPEN, number, 14), Vec::new());
        let (fewest, offer) = (&mut Fewest::default(), habits::offer(position.row()));
        let Some(rank) = offer.filter(|&rank| wins_sparing(&position, rank, fewest)) else {
            continue;
        };
        while position.piles() > 8 {
            let hint = hint_with(&mut solver, &position, offer, &plan, NEVER).unwrap();
            let favourite = habits::choose(&position, offer).unwrap().step.into();
            let favoured = after(&position, &[favourite]);
            if wins_sparing(&favoured, rank, fewest) {
                assert_eq!(hint.action, favourite);
            } else {
                let is_lost = fewest.of(&favoured) > 1;
                let passed_over = match hint.why {
                    Reason::LeavesHabits { instead_of, proven, .. } if proven == is_lost => {
                        instead_of
                    }
                    Reason::AvertsStuck { instead_of, .. } => instead_of,
                    _ => panic!("{}: {}", position.row(), hint.reason),
                };
                assert_eq!(passed_over, favourite);
                departures += 1;
            }
            (position, plan) = (after(&position, &[hint.action]), hint.plan);
            assert!(wins_sparing(&position, rank, fewest));
        }
    }
    assert!(departures > 0);
}

#[test]
fn a_plan_is_kept_while_it_is_followed() {
    let mut solver = Solver::new();
    // Where the habits apply, their move comes before a plan's.
    let start = start("relaxed".parse().unwrap(), 5, 52);
    let mut plan = Vec::from_iter(start.actions().last());
    plan.extend(advise(&after(&start, &plan).table()).unwrap().plan);
    assert_ne!(plan, advise(&start.table()).unwrap().plan);
    for made in 0..plan.len() {
        let hint = hint(&mut solver, &after(&start, &plan[..made]), &plan, NEVER).unwrap();
        assert_eq!((hint.action, &hint.plan[..]), (plan[made], &plan[made..]));
    }
}

#[test]
fn a_plan_that_is_illegal_or_poor_is_dropped() {
    let mut solver = Solver::new();
    let start = start(Rules::OPEN, 5, 52);
    let poor = random_game(start, 0).0;
    assert!(poor.len() < 51);
    let backward: Vec<_> = poor.iter().rev().copied().collect();
    for plan in [&poor[..], &poor[..10], &backward, &[Action::Deal]] {
        assert_eq!(after(&start, &hint(&mut solver, &start, plan, NEVER).unwrap().plan).piles(), 1);
    }
}

#[test]
fn a_cancelled_hint_is_still_legal() {
    let start = start(Rules::OPEN, 5, 52);
    let hint = hint(&mut Solver::new(), &start, &[], &|| true).unwrap();
    assert!(after(&start, &hint.plan).is_over());
}

#[test]
fn under_house_rules_hints_reach_the_best_result_once_every_card_is_visible() {
    for rules in house_rules().filter(|rules| rules.variant() != Variant::Classic) {
        for start in (0..15).map(|number| start(rules, number, 10)) {
            assert_eq!(
                score(&take_every_hint(start)),
                Fewest::default().score(&start),
                "{start:?}"
            );
        }
        assert!(take_every_hint(start(rules, 1, 52)).is_won(), "{rules}");
    }
}

#[test]
fn under_house_rules_expected_piles_are_exact_near_the_end() {
    let mut checked = 0;
    for rules in house_rules().filter(|rules| rules.variant() == Variant::Classic) {
        let games = (0..20).flat_map(|number| random_game(start(rules, number, 16), number).1);
        // A longer row may have too many chains to play out.
        let is_small = |position: &Position| position.stock().len() <= 4 && position.piles() <= 7;
        for position in games.filter(is_small).filter(|_| !rules.draws_last_card()) {
            let choices = advise(&position.table()).map(|hint| hint.choices).unwrap_or_default();
            assert_eq!(choices.len(), position.moves().count());
            for choice in choices {
                let truth =
                    expected(after(&position, &[choice.action]).row(), position.stock(), rules);
                assert!((choice.expected_piles - truth).abs() < 0.001, "{position:?}: not {truth}");
                checked += 1;
            }
        }
    }
    assert!(checked > 200, "only {checked} choices");
}

#[test]
fn under_house_rules_a_long_untidy_row_gets_advice() {
    for rules in ["classic, reach 1/2/3/4/5/6, two-way, last card 2C", "classic, reach 6, two-way"]
    {
        for (piles, stock) in [(51, 1), (30, 22), (30, 5)] {
            let table = Table::new(
                rules.parse().unwrap(),
                &Card::ALL[..piles],
                &Card::ALL[piles + stock..],
            )
            .unwrap();
            let hint = advise(&table).unwrap();
            assert_eq!(hint.choices.len(), table.row().count_moves(table.rules()));
            assert!(
                hint.choices.iter().all(|choice| (1.0..=52.0).contains(&choice.expected_piles))
            );
        }
    }
}
