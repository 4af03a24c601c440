//! Winning lines that a person can learn from.
//!
//! People win long rows with *sweepers*: they choose a rank that lies near the right end, gather
//! its cards there, never cover them, and at the last let them clear what is left.

use std::cmp::Reverse;

use accordion_core::{Action, Card, Rank, Row, Rules};

use super::fair::tops::Tops;
use crate::tuned::Tuned;

/// Sweepers stay uncovered until the row is this short.
const LAST_PILES: usize = 8;
/// The fewest cards of a rank that make sweepers.
const FEWEST: usize = 3;
/// Each attempt: which rank, counted from the most promising, and how many rows the beam keeps.
const ATTEMPTS: [(usize, usize); 6] = [(0, 15), (1, 15), (0, 60), (1, 60), (2, 60), (3, 60)];

/// The ranks that could be sweepers, those nearest the right end first.
pub(crate) fn candidates(row: &[Card]) -> Vec<Rank> {
    let tops = Tops::new(row);
    let count = |rank| row.iter().filter(|card| card.rank() == rank).count();
    let mut ranks: Vec<_> = Rank::all().filter(|&rank| count(rank) >= FEWEST).collect();
    ranks.sort_by_key(|&rank| (Reverse(count(rank)), distance(&tops, rank)));
    ranks
}

/// How far the cards of `rank` lie from the right end, in all.
fn distance(tops: &Tops, rank: Rank) -> usize {
    let from_the_end = tops.cards().iter().rev().enumerate();
    from_the_end.map(|(place, card)| if card / 4 == rank.index() { place } else { 0 }).sum()
}

/// The rank that `plan` saves for last, if there is one and the end is still far off.
pub(super) fn sweepers(row: &Row, plan: &[Action]) -> Option<Rank> {
    let early = plan.get(..row.len().checked_sub(LAST_PILES).filter(|&moves| moves > 2)?)?;
    let covers =
        |action: &Action, rank| matches!(action, Action::Move(step) if step.covered.rank() == rank);
    candidates(row).into_iter().find(|&rank| !early.iter().any(|action| covers(action, rank)))
}

/// A win that uses sweepers, if a short search finds one.
pub(super) fn win(row: &Row, rules: Rules, cancelled: &dyn Fn() -> bool) -> Option<Vec<Action>> {
    if row.len() <= LAST_PILES {
        return None;
    }
    let (ranks, tuned) = (candidates(row), Tuned::of(rules)?);
    (ATTEMPTS.into_iter().take_while(|_| !cancelled())).find_map(|(choice, width)| {
        beam(Tops::new(row), tuned.free_move(), *ranks.get(choice)?, width)
    })
}

struct SweptRow {
    tops: Tops,
    /// The index of the row before in the last level, and the places moved from and to.
    origin: (usize, usize, usize),
}

fn beam(start: Tops, free_move: bool, rank: Rank, width: usize) -> Option<Vec<Action>> {
    let mut levels = vec![vec![SweptRow { tops: start, origin: (0, 0, 0) }]];
    for _ in 1..start.piles() {
        let level = levels.last()?;
        let mut moves = Vec::new();
        for (parent, SweptRow { tops, .. }) in level.iter().enumerate() {
            for (from, to) in tops.moves(0, free_move) {
                if !wastes_sweeper(tops, to, rank) {
                    let promise = promise(&tops.after(from, to), Some(rank), free_move);
                    moves.push((Reverse(promise), (parent, from, to)));
                }
            }
        }
        moves.sort_unstable();
        let mut next: Vec<SweptRow> = Vec::new();
        for equals in moves.chunk_by(|one, other| one.0 == other.0) {
            if next.len() == width {
                break;
            }
            // Only a row of equal promise can be the same row.
            let first = next.len();
            for &(_, origin @ (parent, from, to)) in equals {
                let tops = level[parent].tops.after(from, to);
                if next.len() < width && next[first..].iter().all(|node| node.tops != tops) {
                    next.push(SweptRow { tops, origin });
                }
            }
        }
        levels.push(next);
    }

    let mut node = levels.last()?.first()?;
    let mut line = Vec::new();
    for level in levels.iter().rev().skip(1) {
        let (parent, from, to) = node.origin;
        node = &level[parent];
        line.push(node.tops.step(from, to).into());
    }
    line.reverse();
    Some(line)
}

/// Whether a move onto place `to` covers a sweeper too soon.
pub(crate) fn wastes_sweeper(tops: &Tops, to: usize, rank: Rank) -> bool {
    tops.piles() > LAST_PILES && tops.cards()[to] / 4 == rank.index()
}

/// Higher for a row with its sweepers near the end, and with moves to spare.
pub(crate) fn promise(tops: &Tops, sweepers: Option<Rank>, free_move: bool) -> isize {
    let distance = sweepers.map_or(0, |rank| distance(tops, rank));
    2 * tops.move_count(free_move) as isize - distance as isize
}
