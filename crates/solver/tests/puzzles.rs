//! The puzzles, checked with the rules of `core` and the solver, which share no code with them.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use accordion_core::{Deck, Position, Row, Rules};
use accordion_solver::puzzles::{LEVELS, daily, of_day, puzzle};
use accordion_solver::search::{Budget, Solver};

fn puzzles(level: u8, numbers: RangeInclusive<u32>) -> impl Iterator<Item = Deck> {
    numbers.map(move |number| puzzle(level, number).expect("the level exists"))
}

fn row(deck: &Deck) -> Row {
    *Position::new(Rules::OPEN, *deck).row()
}

fn next_rows(row: Row) -> impl Iterator<Item = Row> {
    row.move_places(Rules::OPEN).map(move |(from, to)| row.moved(from, to))
}

fn can_be_spoiled(row: Row) -> bool {
    row.len() > 1 && !row.can_move(Rules::OPEN) || next_rows(row).any(can_be_spoiled)
}

/// Whether the row is won, or can go on for `depth` moves with a match left for every card.
fn survives(row: Row, depth: usize) -> bool {
    let has_match = |&card| row.iter().any(|&other| other != card && other.matches(card));
    row.len() == 1
        || row.iter().all(has_match)
            && (depth == 0 || next_rows(row).any(|next| survives(next, depth - 1)))
}

/// The exact chance of a win for a player who picks evenly among the rows that pass `is_liked`.
fn chance(row: Row, is_liked: fn(Row) -> bool, known: &mut HashMap<Row, f64>) -> f64 {
    if row.len() == 1 {
        return 1.0;
    } else if let Some(&chance) = known.get(&row) {
        return chance;
    }
    let liked: Vec<_> = next_rows(row).filter(|&next| is_liked(next)).collect();
    let sum: f64 = liked.iter().map(|&next| chance(next, is_liked, known)).sum();
    *known.entry(row).or_insert(sum / liked.len().max(1) as f64)
}

fn at_random(deck: Deck) -> f64 {
    chance(row(&deck), |_| true, &mut HashMap::new())
}

fn with_care(deck: Deck) -> f64 {
    chance(row(&deck), |next| survives(next, 2), &mut HashMap::new())
}

/// The days of a year of twelve long months, which bring every pattern round several times.
fn dailies() -> impl Iterator<Item = Deck> {
    (1..=12).flat_map(|month| (1..=31).map(move |day| daily(2027, month, day)))
}

#[test]
fn every_puzzle_has_its_size_and_can_be_won_and_spoiled() {
    let sizes = [5..=6, 6..=7, 7..=8, 9..=9, 10..=11, 12..=13, 14..=15, 18..=19, 22..=23, 26..=26];
    let mut solver = Solver::new();
    for (level, size) in (1..=LEVELS).zip(sizes) {
        let decks: HashSet<_> =
            puzzles(level, 1..=18).chain(puzzles(level, u32::MAX - 1..=u32::MAX)).collect();
        assert_eq!(decks.len(), 20);
        for deck in decks {
            let start = Position::new(Rules::OPEN, deck);
            assert!(size.contains(&start.piles()), "{deck}");
            assert_eq!(solver.decide(&start, Budget::DEFAULT, &|| false).piles, 1, "{deck}");
            assert!(can_be_spoiled(*start.row()), "{deck}");
        }
    }
}

#[test]
fn there_is_no_puzzle_outside_the_levels_or_before_the_first() {
    for (level, number) in [(0, 1), (LEVELS + 1, 1), (u8::MAX, 1), (1, 0)] {
        assert_eq!(puzzle(level, number), None);
    }
}

#[test]
fn the_short_levels_rise_from_one_that_a_newcomer_wins() {
    let means = |player: fn(Deck) -> f64| -> Vec<f64> {
        (1..=6).map(|level| puzzles(level, 1..=30).map(player).sum::<f64>() / 30.0).collect()
    };
    for (means, first) in [(means(at_random), 0.5), (means(with_care), 0.95)] {
        assert!(
            means[0] > first && means.is_sorted_by(|easier, harder| easier > harder),
            "{means:?}"
        );
    }
}

#[test]
fn every_daily_puzzle_forgives_a_careful_player_and_is_new() {
    assert_eq!(dailies().collect::<HashSet<_>>().len(), 12 * 31);
    for deck in dailies().take(62) {
        assert_eq!(deck.cards().len(), 10);
        assert!(with_care(deck) >= 0.9 && (0.3..1.0).contains(&at_random(deck)), "{deck}");
    }
    assert_eq!(daily(u16::MAX, u8::MAX, u8::MAX).cards().len(), 10);
}

/// Links and saved progress name puzzles by number. If this fails, undo the change.
#[test]
fn puzzles_never_change() {
    let text = |level, number| puzzle(level, number).expect("the level exists").to_string();
    let samples = [text(1, 1), text(3, 17), text(10, u32::MAX), daily(2027, 1, 1).to_string()];
    let decks = (1..=LEVELS).flat_map(|level| puzzles(level, 1..=30)).chain(dailies());
    let cards = decks.flat_map(|deck| deck.cards().to_vec());
    let digest =
        cards.fold(0_u32, |sum, card| sum.wrapping_mul(53).wrapping_add(card.index().into()));
    assert_eq!(
        samples,
        [
            "QD QH QC TH TC",
            "QS 9D 7H AD AS 7D 7S",
            "2H KC 6H 4S 3S AD 5D 2S 9S JS 7S 6C TD QH QD 5S 5H TS 9D AH 6S 3C QS 9C 3H QC",
            "QC 2C AC 5H 6H TH 6C 4C 5C TC"
        ]
    );
    assert_eq!(digest, 1_264_529_125);
}

/// Shared results name these by date. If this fails, undo the change.
#[test]
fn a_year_of_the_days_three_never_changes_and_each_is_longer_and_can_be_won() {
    let (mut solver, mut digest) = (Solver::new(), 0_u32);
    for (month, day) in (1..=12).flat_map(|month| (1..=31).map(move |day| (month, day))) {
        let three =
            [0, 1, 2].map(|place| of_day(2027, month, day, place).expect("a day has three"));
        assert!(
            three[0] == daily(2027, month, day)
                && three.is_sorted_by(|a, b| a.cards().len() < b.cards().len())
        );
        for deck in three {
            assert_eq!(
                solver.solve(&Position::new(Rules::OPEN, deck), Budget::DEFAULT, &|| false).piles,
                1
            );
            digest = deck
                .cards()
                .iter()
                .fold(digest, |sum, card| sum.wrapping_mul(53).wrapping_add(card.index().into()));
        }
    }
    assert_eq!((digest, of_day(2027, 1, 1, 3)), (4_013_186_983, None));
}
