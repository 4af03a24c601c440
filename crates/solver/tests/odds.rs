//! The built-in strategies against plain versions on core's rules, and the arithmetic of tallies.

use accordion_core::{Action, DealNumber, Deck, IllegalAction, Position, Rules, Table};
use accordion_solver::coach;
use accordion_solver::odds::{
    self, Builtin, Comparison, Estimate, Outcome, Player, Strategy, Tally,
};
use accordion_solver::search::{Budget, Solver};

fn decks(count: u64, size: usize) -> impl Iterator<Item = Deck> {
    (1..=count).map(move |number| DealNumber::new(number).deck().first(size))
}

fn play(strategy: Builtin, rules: Rules, deck: &Deck) -> Outcome {
    Player::new(strategy, rules).play(deck, &|| false)
}

struct Leftmost {
    leaps: bool,
}

impl Strategy for Leftmost {
    fn choose(&mut self, table: &Table) -> Action {
        let moves = || table.row().moves(table.rules());
        let Some(nearest) = moves().next() else { return Action::Deal };
        let farthest = moves().take_while(|step| step.mover == nearest.mover).last();
        farthest.filter(|_| self.leaps).unwrap_or(nearest).into()
    }
}

#[test]
fn the_fast_loop_agrees_with_the_rules() {
    for rules in Rules::all() {
        for deck in decks(500, 52).chain((1..52).flat_map(|size| decks(10, size))) {
            for (strategy, leaps) in [(Builtin::LeapFirst, true), (Builtin::SlideFirst, false)] {
                let plain = odds::play(&mut Leftmost { leaps }, rules, &deck).unwrap();
                assert_eq!(play(strategy, rules, &deck), plain, "{strategy}, {rules}: {deck}");
            }
        }
    }
}

/// The first of the shortest rows that moves alone can reach, with no pruning.
fn shortest(position: Position) -> Position {
    let ends =
        position.moves().filter_map(|step| position.after(&[step.into()]).ok()).map(shortest);
    ends.min_by_key(Position::piles).unwrap_or(position)
}

#[test]
fn longest_chain_agrees_with_plain_search() {
    for rules in Rules::all() {
        for deck in decks(100, if rules.free_move() { 20 } else { 30 }) {
            let mut position =
                Position::new(Rules::CLASSIC.with_free_move(rules.free_move()), deck);
            while position.play(Action::Deal).is_ok() {
                position = shortest(position);
            }
            assert_eq!(play(Builtin::LongestChain, rules, &deck), Outcome::Piles(position.piles()));
        }
    }
}

#[test]
fn the_coach_strategy_follows_every_hint() {
    for rules in Rules::all() {
        for deck in decks(3, 20) {
            let (mut position, mut plan) = (Position::new(rules, deck), Vec::new());
            while let Some(hint) = coach::hint(&mut Solver::new(), &position, &plan, &|| false) {
                position.play(hint.action).unwrap();
                plan = hint.plan;
            }
            assert_eq!(play(Builtin::Coach, rules, &deck), Outcome::Piles(position.piles()));
        }
    }
}

#[test]
fn no_strategy_beats_perfect_and_none_depends_on_earlier_games() {
    for rules in Rules::all() {
        for &strategy in Builtin::ALL {
            let mut player = Player::new(strategy, rules);
            for deck in decks(5, 14).chain(decks(1, 1)) {
                let outcome = player.play(&deck, &|| false);
                assert_eq!(outcome, play(strategy, rules, &deck));
                assert!(outcome.piles() >= play(Builtin::Perfect, rules, &deck).piles());
            }
        }
    }
}

#[test]
fn random_takes_each_move_equally_often() {
    // Of two moves, only the first lets the row close further.
    let (mut firsts, mut games) = (0.0, 0.0);
    for deck in decks(200_000, 4) {
        let start = Position::new(Rules::OPEN, deck);
        let ends: Vec<_> = start.moves().map(|step| start.after(&[step.into()]).unwrap()).collect();
        if matches!(&ends[..], [first, second] if !first.is_over() && second.is_over()) {
            games += 1.0;
            firsts += f64::from(play(Builtin::Random, Rules::OPEN, &deck) != Outcome::Piles(3));
        }
    }
    assert!(games > 1000.0 && (firsts / games - 0.5_f64).abs() < 0.03, "{firsts} of {games}");
}

#[test]
fn a_search_without_budget_is_undecided_rather_than_lost() {
    let mut player = Player::new(Builtin::Perfect, Rules::OPEN).with_budget(Budget::nodes(1));
    let tally: Tally = decks(20, 52).map(|deck| player.play(&deck, &|| false)).collect();
    assert!(tally.unknown() > 0);
    assert_eq!(tally.unknown() + tally.wins(), 20);
}

#[test]
fn an_illegal_choice_is_refused() {
    struct AlwaysDeal;
    impl Strategy for AlwaysDeal {
        fn choose(&mut self, _: &Table) -> Action {
            Action::Deal
        }
    }
    let deck = "AS KS 4D".parse().unwrap();
    assert_eq!(odds::play(&mut AlwaysDeal, Rules::CLASSIC, &deck), Err(IllegalAction::MoveLeft));
}

#[track_caller]
fn assert_near(estimate: Option<Estimate>, expected: [f64; 3]) {
    let found = estimate.map(|estimate| [estimate.value, estimate.low, estimate.high]);
    let is_near = |found: [f64; 3]| (0..3).all(|at| (found[at] - expected[at]).abs() < 1e-3);
    assert!(found.is_some_and(is_near), "{found:?}");
}

#[test]
fn intervals_match_worked_examples() {
    let tally =
        |counts: &[(usize, u64)], unknown| Tally::from_counts(counts.to_vec(), unknown, 0).unwrap();
    assert_near(tally(&[(1, 10), (2, 90)], 0).win_rate(), [0.1, 0.0552, 0.1744]);
    assert_near(tally(&[(2, 20)], 0).win_rate(), [0.0, 0.0, 0.1611]);
    // Ten undecided games raise the top to that of twenty wins.
    assert_near(tally(&[(1, 10), (2, 80)], 10).win_rate(), [0.1, 0.0552, 0.2888]);
    // The standard error is 1, and t is 2.262 at nine degrees of freedom.
    assert_near(tally(&[(7, 5), (13, 5)], 3).mean_piles(), [10.0, 7.738, 12.262]);
    assert_near(tally(&[(7, 1)], 0).mean_piles(), [7.0, 1.0, 52.0]);
    assert_eq!((Tally::default().win_rate(), tally(&[], 4).mean_piles()), (None, None));
    assert_near(
        Comparison::from_counts([(-4, 5), (2, 5)]).unwrap().mean_difference(),
        [-1.0, -3.262, 1.262],
    );
}

#[test]
fn tallies_merge_exactly_and_refuse_impossible_counts() {
    let outcomes = [Outcome::Piles(1), Outcome::AtMost(3), Outcome::Unknown, Outcome::Piles(52)];
    let mut merged: Tally = outcomes[2..].iter().copied().collect();
    merged.merge(&outcomes[..2].iter().copied().collect());
    assert_eq!(Some(merged), Tally::from_counts([(1, 1), (3, 1), (52, 1)], 1, 1));

    for counts in [[(0, 1), (2, 1)], [(53, 1), (2, 1)], [(1, u64::MAX), (2, 1)]] {
        assert_eq!(Tally::from_counts(counts, 0, 0), None);
    }
    assert_eq!(Comparison::from_counts([(52, 1)]), None);
    assert_eq!(Comparison::from_counts([(-52, 1)]), None);
}

fn house_rules() -> impl Iterator<Item = Rules> {
    let others = ["classic, nearest", "classic, two-way, drawn last card", "lenient, reach 2/4"];
    Rules::presets().map(|(_, rules)| rules).chain(others.map(|text| text.parse().expect("rules")))
}

#[test]
fn under_house_rules_no_strategy_beats_perfect() {
    for rules in house_rules() {
        for deck in decks(20, 10).chain(decks(1, 1)) {
            let score = |strategy| {
                let outcome = play(strategy, rules, &deck);
                (!outcome.is_win(), outcome.piles())
            };
            assert!(
                Builtin::ALL.iter().all(|&strategy| score(strategy) >= score(Builtin::Perfect))
            );
        }
    }
}

#[test]
fn under_house_rules_the_leftmost_pile_moves_as_the_strategy_says() {
    for rules in house_rules().filter(|rules| !rules.two_way()) {
        for deck in decks(100, 52).chain(decks(100, 5)) {
            for (strategy, leaps) in [(Builtin::LeapFirst, true), (Builtin::SlideFirst, false)] {
                let plain = odds::play(&mut Leftmost { leaps }, rules, &deck).unwrap();
                assert_eq!(play(strategy, rules, &deck), plain, "{strategy}, {rules}: {deck}");
            }
        }
    }
    // 6♠ can slide onto 6♦ or leap onto 9♠, and only the leap leaves 6♦ to take K♦.
    let (relaxed, deck) = ("relaxed".parse().unwrap(), "6S 6D KD 9S".parse().unwrap());
    let piles =
        [Builtin::LeapFirst, Builtin::SlideFirst].map(|it| play(it, relaxed, &deck).piles());
    assert_eq!(piles, [Some(1), Some(3)]);
}

#[test]
fn a_tally_counts_wins_as_the_rules_do() {
    let deck = "6S 9D 6H".parse().unwrap();
    let skidoo: Rules = "23-skidoo".parse().unwrap();
    let (two_piles, wrong_card) = (
        play(Builtin::Perfect, skidoo, &deck),
        play(Builtin::Perfect, "open, last card 6S".parse().unwrap(), &"6S 6H".parse().unwrap()),
    );
    assert_eq!((two_piles, wrong_card), (Outcome::WonWith(2), Outcome::WrongCard));
    let tally: Tally = [two_piles, two_piles, wrong_card].into_iter().collect();
    assert_eq!((tally.wins(), tally.histogram().collect()), (2, vec![(1, 1), (2, 2)]));

    let stored = || Tally::from_counts(tally.histogram(), 0, 0).unwrap();
    assert_eq!(stored().with_wins(2, skidoo.with_drawn_last_card()), Some(tally.clone()));
    assert_eq!(stored().with_wins(2, skidoo), None);
    assert_eq!(stored().with_wins(2, Rules::OPEN.with_drawn_last_card()), None);
}
