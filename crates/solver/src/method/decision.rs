//! The method's move.

use std::cmp::Reverse;

use accordion_core::{Move, Rank, Row, Rules};

use super::{LAST_PILES, plan, points};
use crate::walk;

/// How many of the best moves get a second look.
const SHORTLIST: usize = 4;

/// The method's move in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The move.
    pub step: Move,
    /// The rule that decided it.
    pub rule: Rule,
    /// The best move to follow, if there is one. The next decision looks further, and may differ.
    pub next: Option<Move>,
}

/// The rules of the method, in the order in which they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Never cover a sweeper: no other move spares them all.
    SpareSweepers,
    /// Clear behind the sweepers: the move scores best, and leaves fewer behind them in all.
    ClearBehind,
    /// Keep piles ready: the move scores best, though it clears nothing.
    KeepReady,
    /// Look two moves ahead: another move comes first until the moves to follow are counted.
    LookAhead,
    /// Work out the last piles: no move leads to fewer.
    Finish,
}

/// The method's move under the open rules. `None` means that no move is left.
pub fn decide(row: &Row) -> Option<Decision> {
    decide_under(row, Rules::OPEN)
}

/// Chooses among the moves of any rules, by the same points.
pub(crate) fn decide_under(row: &Row, rules: Rules) -> Option<Decision> {
    if row.len() <= LAST_PILES {
        let (step, after) = finishing_move(row, rules)?;
        let next = finishing_move(&after, rules).map(|(next, _)| next);
        return Some(Decision { step, rule: Rule::Finish, next });
    }

    let sweepers = plan::sweepers(row)?;
    let moves = ranked(row, rules, sweepers);
    let shortlist =
        moves.iter().take(SHORTLIST).map(|(_, after)| follow_up(after, rules, sweepers));
    let (index, next) =
        shortlist.enumerate().min_by_key(|(_, next)| Reverse(next.map(|(_, points)| points)))?;
    let (step, after) = moves[index];
    let rule = if index > 0 {
        Rule::LookAhead
    } else if moves.len() == 1 && step.covered.rank() != sweepers {
        Rule::SpareSweepers
    } else if points::behind(&after, sweepers) < points::behind(row, sweepers) {
        Rule::ClearBehind
    } else {
        Rule::KeepReady
    };
    Some(Decision { step, rule, next: next.map(|(next, _)| next) })
}

/// The moves that cover no sweeper, or else all of them, with the best score first.
fn ranked(row: &Row, rules: Rules, sweepers: Rank) -> Vec<(Move, Row)> {
    let mut moves = moves(row, rules);
    let is_cornered = moves.iter().all(|(step, _)| step.covered.rank() == sweepers);
    moves.retain(|(step, _)| is_cornered || step.covered.rank() != sweepers);
    moves.sort_by_cached_key(|(_, after)| Reverse(points::total(after, sweepers)));
    moves
}

/// Each move and the row that it leaves, in the order that settles ties: from the right end, and
/// a leap before a slide.
fn moves(row: &Row, rules: Rules) -> Vec<(Move, Row)> {
    let mut places: Vec<_> = row.move_places(rules).collect();
    places.sort_unstable_by_key(|&(from, to)| (Reverse(from), to));
    let play = |(from, to)| (Move { mover: row[from], covered: row[to] }, row.moved(from, to));
    places.into_iter().map(play).collect()
}

/// The move that scores best without covering a sweeper, and its score.
fn follow_up(row: &Row, rules: Rules, sweepers: Rank) -> Option<(Move, i32)> {
    (moves(row, rules).into_iter())
        .filter(|(step, _)| step.covered.rank() != sweepers)
        .map(|(step, after)| (step, points::total(&after, sweepers)))
        .min_by_key(|&(_, points)| Reverse(points))
}

/// The move that leads to the fewest piles, in a row of at most [`LAST_PILES`].
pub(crate) fn finishing_move(row: &Row, rules: Rules) -> Option<(Move, Row)> {
    moves(row, rules).into_iter().min_by_key(|(_, after)| fewest_piles(after, rules))
}

/// A row of [`LAST_PILES`] has few enough arrangements to need no budget.
fn fewest_piles(row: &Row, rules: Rules) -> usize {
    let mut fewest = row.len();
    walk::any_row(row, rules, None, usize::MAX, &|| false, |row| {
        fewest = fewest.min(row.len());
        fewest <= rules.winning_piles()
    });
    fewest
}
