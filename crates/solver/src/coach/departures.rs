//! Where a game left the habits.

use accordion_core::{Action, Move, Position, Rank};

use super::sweep::{self, NARROW};
use crate::habits;

/// A clear break with [the habits](crate::habits), at a point where their move would have kept a
/// win that spares the sweepers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// The move's index in the line.
    pub index: usize,
    /// The habits' move, which covers no sweeper.
    pub instead: Move,
    /// The rank of the sweepers.
    pub rank: Rank,
    /// Whether the move covered a sweeper. Otherwise it cleared no card from behind them, and
    /// `instead` does.
    pub covers_sweeper: bool,
}

/// The first departure of `line`, whose actions are taken in `positions` with these `sweepers`.
pub(super) fn first_departure(
    positions: &[Position],
    sweepers: &[Option<Rank>],
    line: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Option<Departure> {
    let turns = positions.iter().zip(line).enumerate();
    turns.take_while(|_| !cancelled()).find_map(|(index, (position, &action))| {
        let (Action::Move(step), rank) = (action, sweepers[index]?) else { return None };
        let instead = habits::favourites(position, rank).next()?;
        let clears = |step| habits::clears(position, rank, step);
        let covers_sweeper = step.covered.rank() == rank;
        // Making the habits' move next is only a matter of order.
        let is_put_off = line.get(index + 1) == Some(&instead.into());
        let is_break = covers_sweeper || clears(instead) && !clears(step) && !is_put_off;
        if !is_break || instead.covered.rank() == rank {
            return None;
        }
        // Hints leave the habits where they lose, and a player is right to do the same. A hint
        // may have had only the narrow beam, so a wider one here could blame its move.
        sweep::win(&position.after(&[instead.into()]).ok()?, rank, NARROW)?;
        Some(Departure { index, instead, rank, covers_sweeper })
    })
}
