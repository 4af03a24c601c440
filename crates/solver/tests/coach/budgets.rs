//! No row makes the coach work without bound, or go on once it is cancelled.
//!
//! Every long loop polls after a fixed amount of work, so the polls count that work.

use std::cell::Cell;

use accordion_core::{Card, DealNumber, Deck, Position, Random, Rules, Variant};
use accordion_solver::coach::{hint, judge, last_winnable, play_out, review};
use accordion_solver::odds::{Builtin, Player};
use accordion_solver::search::{Budget, Solver, Verdict};

use crate::plain::{NEVER, random_game};

/// Twenty-four slides that do not touch each other, and so 16 million rows with one end.
const PAIRS: &str = "2C 5C 4D 7D QH JH 6S TS 3C 9C KD 5D 7H 8H AS JS 6C QC 3D 2D 4H TH 8S 7S \
                     AC JC 9D 6D 3H 2H KS 4S 7C 8C QD JD 6H 5H 3S 2S 4C TC 8D AD KH 9H 5S QS";

fn pairs() -> Deck {
    PAIRS.parse().expect("these are cards")
}

fn by_suit() -> Deck {
    let mut cards = Card::ALL;
    cards.sort_by_key(|card| card.suit() as u8);
    Deck::new(&cards).expect("the cards differ")
}

fn random_rules(random: &mut Random) -> Rules {
    let bits = 1 + random.below(63);
    let reach: Vec<_> = (1..=6).filter(|distance| bits >> (distance - 1) & 1 == 1).collect();
    let rules = Rules::new(Variant::ALL[random.below(3) as usize]).with_reach(&reach);
    let targets = random.below(3);
    (rules.and_then(|rules| rules.with_two_way(targets == 1)?.with_nearest(targets == 2)))
        .expect("these are rules")
}

/// How often `work` polls, if it is told to stop after `patience` polls.
fn polls<T>(patience: u32, work: impl FnOnce(&dyn Fn() -> bool) -> T) -> u32 {
    let polls = Cell::new(0);
    work(&|| polls.replace(polls.get() + 1) >= patience);
    polls.get()
}

#[test]
fn rows_of_independent_moves_are_reviewed_and_played_out_within_a_budget() {
    const MOST_POLLS: u32 = 20_000;
    let slides = Rules::OPEN.with_reach(&[1]).unwrap();
    let random = &mut Random::new(18);
    let drawn = [pairs(), by_suit(), pairs()].map(|deck| (random_rules(random), deck));
    for (rules, deck) in [(Rules::OPEN, pairs()), (slides, by_suit())].into_iter().chain(drawn) {
        let (start, solver) = (Position::new(rules, deck), &mut Solver::new());
        let line = random_game(start, 0).0;
        let reviewing = polls(MOST_POLLS, |stop| review(solver, &start, &line, stop));
        assert!(reviewing < MOST_POLLS && solver.nodes_spent() < 25_000_000, "{rules}");
        let playing = polls(MOST_POLLS, |stop| play_out(solver, &start, stop));
        assert!(playing < MOST_POLLS && solver.nodes_spent() < 70_000_000, "{rules}");
    }
}

#[test]
fn looking_back_stays_within_its_budget_and_claims_only_what_it_showed() {
    let look_back = |(reach, number): ([usize; 2], u64)| {
        let rules = Rules::OPEN.with_reach(&reach).unwrap();
        let (start, solver) =
            (Position::new(rules, DealNumber::new(number).deck()), &mut Solver::new());
        let (line, positions) = random_game(start, number);
        let found = last_winnable(solver, &start, &line, NEVER);
        assert!(solver.nodes_spent() < 16_100_000, "{number}");
        let mut verdict = |steps: usize| {
            solver.decide(&positions[steps], Budget::nodes(16_000_000), NEVER).verdict
        };
        assert!(found.steps.is_none_or(|steps| verdict(steps) == Verdict::Winnable), "{number}");
        let next = found.steps.map_or(0, |steps| steps + 1);
        assert!(!found.proven || verdict(next) == Verdict::Unwinnable, "{number}");
        found.proven
    };
    // Short reaches leave many positions that no search decides.
    assert_eq!([([2, 3], 1), ([1, 2], 1), ([1, 2], 2)].map(look_back), [true, false, false]);
}

#[test]
fn a_choice_is_counted_only_where_it_is_shown() {
    let slides = Rules::OPEN.with_reach(&[1]).unwrap();
    let is_choice = |cards: &str| {
        let start = Position::new(slides, cards.parse().unwrap());
        let first: Vec<_> = start.actions().take(1).collect();
        review(&mut Solver::new(), &start, &first, NEVER).unwrap().choices == [0]
    };
    let pairs = &PAIRS[..3 * 36];
    assert!(!is_choice(pairs));
    // Three cards can end in two ways, at either end of any number of other moves.
    assert!(is_choice(&format!("KH 9H 9S {pairs}")) && is_choice(&format!("{pairs} KH 9H 9S")));
}

#[test]
fn everything_stops_soon_after_it_is_cancelled() {
    let random = &mut Random::new(19);
    for deck in [pairs(), by_suit()].repeat(6) {
        let (start, solver) = (Position::new(random_rules(random), deck), &mut Solver::new());
        let (line, positions) = random_game(start, 0);
        let middle = line.len() / 3;
        let (chains, position) = (Builtin::LongestChain, &positions[middle]);
        let polls = [
            polls(5, |stop| review(solver, &start, &line, stop)),
            polls(5, |stop| play_out(solver, &start, stop)),
            polls(5, |stop| last_winnable(solver, &start, &line, stop)),
            polls(5, |stop| hint(solver, position, &[], stop)),
            polls(5, |stop| judge(solver, position, line[middle], stop)),
            polls(5, |stop| Player::new(chains, start.rules()).play(&deck, stop)),
        ];
        let (rules, nodes) = (start.rules(), solver.nodes_spent());
        assert!(polls.iter().all(|&polls| polls < 1_000), "{rules}: {polls:?}");
        assert!(nodes < 200_000, "{rules}: {nodes}");
    }
}
