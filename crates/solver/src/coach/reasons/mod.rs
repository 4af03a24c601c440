//! Why an action is advised: facts that are true of the position under its rules.

pub(super) mod blind;
pub(super) mod by_method;
mod reason;
pub(super) mod sighted;

use accordion_core::Card;

pub use reason::{Merit, Reason};

/// How many of the last `piles` of `row` are `wanted`.
fn among_last(row: &[Card], piles: usize, wanted: impl Fn(Card) -> bool) -> usize {
    row.iter().rev().take(piles).filter(|&&card| wanted(card)).count()
}
