use std::collections::HashSet;

use accordion_core::{DealNumber, Position, Random, Rules, Variant};
use accordion_solver::coach::{play_out, review};
use accordion_solver::deals::{Grade, can_find, daily, find, find_short, friendly};
use accordion_solver::search::{Budget, Solver};

use crate::careless::PLAYERS;
use crate::plain::{Fewest, NEVER, after, house_rules, random_game, start};

const GRADES: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

fn number(deal: Option<DealNumber>) -> u64 {
    deal.expect("the search was not cancelled").to_string().parse().expect("the deal is our own")
}

fn is_won(rules: Rules, deal: DealNumber) -> bool {
    let start = Position::new(rules, deal.deck());
    after(&start, &Solver::new().solve(&start, Budget::DEFAULT, NEVER).line).is_won()
}

fn is_plainly_won(rules: Rules, number: u64) -> bool {
    Fewest::default().of(&start(rules, number, 52)) == 1
}

#[test]
fn the_first_winnable_deal_is_found() {
    let found = number(find(&mut Solver::new(), Rules::CLASSIC, None, 100, NEVER));
    assert_eq!((100..).find(|&number| is_plainly_won(Rules::CLASSIC, number)), Some(found));
}

#[test]
fn each_grade_gives_its_own_winnable_deal_under_all_rules() {
    for rules in Rules::all() {
        let first = |grade| number(find(&mut Solver::new(), rules, grade, 1, NEVER));
        let [easy, medium, hard] = GRADES.map(Some).map(first);
        assert!(easy != medium && medium != hard && hard != easy);
        assert_eq!(first(None), easy.min(medium).min(hard));
        assert!(
            [easy, medium, hard].into_iter().all(|found| is_won(rules, DealNumber::new(found)))
        );
    }
}

#[test]
fn random_play_ranks_the_classic_grades_as_the_model_does() {
    let mut solver = Solver::new();
    let piles = GRADES.map(|grade| {
        let (mut from, mut piles) = (0, 0);
        for _ in 0..30 {
            from = number(find(&mut solver, Rules::CLASSIC, Some(grade), from + 1, NEVER));
            let game = |seed| random_game(start(Rules::CLASSIC, from, 52), seed).1.pop();
            piles += (0..10).filter_map(game).map(|end| end.piles()).sum::<usize>();
        }
        piles
    });
    assert!(piles[0] < piles[1] && piles[1] < piles[2], "{piles:?}");
}

#[test]
fn players_who_did_not_grade_the_open_deals_win_most_easy_ones_and_fewer_of_each_other_grade() {
    let (solver, random) = (&mut Solver::new(), &mut Random::new(0));
    let starts = GRADES.map(|grade| {
        let deal = |from: u64| find(solver, Rules::OPEN, Some(grade), from << 32, NEVER).unwrap();
        Vec::from_iter((1..=40).map(deal).map(|deal| Position::new(Rules::OPEN, deal.deck())))
    });
    for player in &PLAYERS[..2] {
        let [easy, medium, hard] = starts.each_ref().map(|starts| {
            starts.repeat(10).iter().filter(|start| player.wins(start, random)).count() / 4
        });
        assert!(
            easy >= 55 && easy > medium && medium > hard,
            "{}: {easy}, {medium}, {hard}",
            player.name
        );
    }
}

#[test]
fn the_search_wraps_round_and_can_be_cancelled() {
    let rules = Rules::CLASSIC.with_free_move(true);
    let first = |from, cancelled| find(&mut Solver::new(), rules, None, from, cancelled);
    assert!(!is_plainly_won(rules, u64::MAX));
    assert_eq!(first(u64::MAX, NEVER), first(0, NEVER));
    assert_eq!(first(0, &|| true), None);
}

/// Results are shared by date, so these numbers can never change.
const DAILIES: [(u16, u8, u8, u64); 4] = [
    (2026, 12, 25, 2026122500040),
    (2027, 1, 1, 2027010100008),
    (2028, 2, 29, 2028022900051),
    (9999, 12, 31, 9999123100033),
];

#[test]
fn daily_deals_are_pinned_and_can_be_won_under_all_rules() {
    let found = DAILIES.map(|(year, month, day, _)| daily(&mut Solver::new(), year, month, day));
    assert_eq!(found, DAILIES.map(|(.., number)| DealNumber::new(number)));
    assert!(found.into_iter().all(|deal| Rules::all().all(|rules| is_won(rules, deal))));
}

#[test]
fn a_plain_search_picks_the_same_daily_deals() {
    for (.., pinned) in DAILIES {
        let classics = || Rules::all().filter(|rules| rules.variant() == Variant::Classic);
        let mut candidates = pinned / 100_000 * 100_000..;
        let first =
            candidates.find(|&number| classics().all(|rules| is_plainly_won(rules, number)));
        assert_eq!(first, Some(pinned));
    }
}

#[test]
fn house_rules_get_a_winnable_deal_or_say_beforehand_that_they_cannot() {
    let hopeless: Rules = "open, reach 1".parse().unwrap();
    assert!(!can_find(hopeless) && Rules::presets().all(|(_, rules)| can_find(rules)));
    for rules in house_rules().chain([hopeless]) {
        let found = find(&mut Solver::new(), rules, None, 1, NEVER);
        assert_eq!(
            found.map(|deal| is_won(rules, deal)),
            can_find(rules).then_some(true),
            "{rules}"
        );
        assert!(!Grade::applies_to(rules));
        assert_eq!(find(&mut Solver::new(), rules, Some(Grade::Easy), 1, NEVER), None);
    }
}

#[test]
fn a_short_deal_is_the_first_whose_cards_can_be_won() {
    let mut solver = Solver::new();
    for rules in Rules::all().chain(house_rules()) {
        for size in [1, 6, 9] {
            let is_won = |&number: &u64| !Fewest::default().score(&start(rules, number, size)).0;
            let first = (5..).find(is_won).map(DealNumber::new);
            assert_eq!(find_short(&mut solver, rules, size, 5, NEVER), first, "{rules}, {size}");
        }
    }
    assert_eq!(find_short(&mut solver, Rules::OPEN, 12, 5, &|| true), None);
}

#[test]
fn friendly_deals_end_low_and_hold_real_choices() {
    let deals: HashSet<_> = (0..100).chain([u32::MAX]).map(friendly).collect();
    assert!(deals.len() >= 20);
    let mut solver = Solver::new();
    for deal in deals {
        let start = Position::new(Rules::CLASSIC, deal.deck());
        assert!(play_out(&mut solver, &start, NEVER).piles() <= 2, "{deal}");
        let games: Vec<_> = (0..100).map(|seed| random_game(start, seed)).collect();
        let is_low =
            |(line, positions): &&(Vec<_>, Vec<Position>)| positions[line.len()].piles() <= 6;
        assert!(games.iter().filter(is_low).count() >= 80, "{deal}");
        assert!(
            review(&mut solver, &start, &games[0].0, NEVER).unwrap().choices.len() >= 4,
            "{deal}"
        );
    }
}
