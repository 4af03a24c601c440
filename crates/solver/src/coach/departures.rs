//! Where a game left the method.

use accordion_core::{Action, Move, Position, Rank};

use super::taught::GLANCE;
use crate::method::{self, Plan, Stage};
use crate::search::{Solver, Verdict};

/// The points by which a move must trail the method's. Less is too near a tie to count on.
const CLEAR_MARGIN: i32 = 3;

/// A clear break with [the method](crate::method), at a point where its move would have kept a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// The move's index in the line.
    pub index: usize,
    /// The method's move, which covers no sweeper.
    pub instead: Move,
    /// The rank of the sweepers.
    pub rank: Rank,
    /// Whether the move covered a sweeper. Otherwise it scored at least three points less than
    /// `instead`, both at once and after the best move to follow.
    pub covers_sweeper: bool,
}

/// The first departure of `line`, whose actions are taken in `positions`.
pub(super) fn first_departure(
    solver: &mut Solver,
    positions: &[Position],
    line: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Option<Departure> {
    positions.iter().zip(line).enumerate().find_map(|(index, (position, &action))| {
        let departure = departure(index, position, action)?;
        // Making the method's move next is only a matter of order.
        if !departure.covers_sweeper && line.get(index + 1) == Some(&departure.instead.into()) {
            return None;
        }
        // Hints leave the method where it loses, and a player is right to do the same. A hint
        // may have had only a glance, so a longer search here could blame its move.
        let after = position.after(&[departure.instead.into()]).ok()?;
        (solver.decide(&after, GLANCE, cancelled).verdict == Verdict::Winnable).then_some(departure)
    })
}

fn departure(index: usize, position: &Position, action: Action) -> Option<Departure> {
    let (Action::Move(step), row) = (action, position.row()) else { return None };
    let Plan { rank, stage, sweepers, .. } =
        Plan::of(row).filter(|_| method::applies(position.rules()))?;
    // A pair in a short row is nothing to sweep with.
    if stage == Stage::Finishing || sweepers.len() < 3 {
        return None;
    }
    let instead = method::decide(row).filter(|best| best.step.covered.rank() != rank)?.step;
    let covers_sweeper = step.covered.rank() == rank;
    (covers_sweeper || method::shortfall(row, rank, instead, step)? >= CLEAR_MARGIN)
        .then_some(Departure { index, instead, rank, covers_sweeper })
}
