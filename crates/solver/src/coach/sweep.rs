//! A search for wins that spare the sweepers until the last piles.

use std::cmp::Reverse;

use accordion_core::{Action, Position, Rank};

use super::fair::tops::Tops;
use crate::habits::LAST_PILES;
use crate::tuned::Tuned;

/// How many rows the beam keeps in a first attempt.
pub(super) const NARROW: usize = 12;

/// Whether `line` covers no card of `rank` before the last piles of `position`.
pub(super) fn spares(position: &Position, line: &[Action], rank: Rank) -> bool {
    let mut early = line.iter().take(position.piles().saturating_sub(LAST_PILES));
    !early.any(|action| matches!(action, Action::Move(step) if step.covered.rank() == rank))
}

/// A win that [`spares`] `rank` in a position with no stock, if a beam of this `width` finds one.
pub(super) fn win(position: &Position, rank: Rank, width: usize) -> Option<Vec<Action>> {
    beam(Tops::new(position.row()), Tuned::of(position.rules())?.free_move(), rank, width)
}

/// How far the cards of `rank` lie from the right end, in all.
fn distance(tops: &Tops, rank: Rank) -> usize {
    let from_the_end = tops.cards().iter().rev().enumerate();
    from_the_end.map(|(place, card)| if card / 4 == rank.index() { place } else { 0 }).sum()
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
