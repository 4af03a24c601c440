//! Rates the moves on a table without seeing the order of the stock.
//!
//! Under the classic rules a player moves until the row is *settled*, with no move left, and only
//! then sees a new card. So the real choice is among settled rows.

mod chains;
mod exact;
mod features;
mod general;
mod learned;
mod lookahead;
pub(super) mod tops;
mod value;

use accordion_core::{Move, Row, Table};

use crate::tuned::Tuned;

/// A legal move, with what the fair coach expects of it.
#[derive(Clone, Debug)]
pub(super) struct Rated {
    pub expected_piles: f64,
    /// How much of its gap to the best move could be the chance of sampling.
    pub margin: f64,
    /// Under rules with a last card this outranks the piles, and 0 means that no win is left. It
    /// is the orders of the stock that win if those were counted, and otherwise 1 while the last
    /// card is not covered.
    pub hope: u32,
    /// The moves that the coach has in mind before the next deal, this one first.
    pub chain: Vec<Move>,
    /// The row that `chain` leaves.
    pub settled: Row,
}

/// Every legal move, best first. The stock must not be empty. Once `cancelled`, it may leave out
/// all but one.
pub(super) fn rate(table: &Table, cancelled: &dyn Fn() -> bool) -> Vec<Rated> {
    match Tuned::of(table.rules()) {
        _ if !table.row().can_move(table.rules()) => Vec::new(),
        Some(tuned) => learned::rate(table, tuned, cancelled),
        None => general::rate(table, cancelled),
    }
}

/// The move that [`rate`] puts first, found with less work when there is no real choice.
pub(super) fn choose(table: &Table, cancelled: &dyn Fn() -> bool) -> Option<Move> {
    let mut moves = table.row().moves(table.rules());
    let first = moves.next()?;
    Some(match Tuned::of(table.rules()) {
        _ if moves.next().is_none() => first,
        Some(tuned) => learned::choose(table, tuned, cancelled),
        None => general::choose(table, cancelled),
    })
}
