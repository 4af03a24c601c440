//! The sweepers, and how far they have come.

use std::cmp::Reverse;

use accordion_core::{Card, CardSet, Rank, Row};

use super::{LAST_PILES, points};

/// What the method sees in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The rank of the sweepers.
    pub rank: Rank,
    /// The cards of that rank that top a pile.
    pub sweepers: CardSet,
    /// The other cards that lie to the right of a sweeper.
    pub behind: CardSet,
    /// What there is to do now.
    pub stage: Stage,
}

/// A stage of the game. A sweeper's leap can turn sweeping back into clearing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// Cards lie behind the sweepers.
    Clearing,
    /// The sweepers are together at the right end.
    Sweeping,
    /// At most [`LAST_PILES`] are left. They are worked out, and sweepers may be covered.
    Finishing,
}

impl Plan {
    /// The plan for `row`, unless it is empty.
    pub fn of(row: &Row) -> Option<Self> {
        let rank = sweepers(row)?;
        let is_sweeper = |card: &Card| card.rank() == rank;
        let from_the_first = row.iter().copied().skip_while(|card| !is_sweeper(card));
        let behind: CardSet = from_the_first.filter(|card| !is_sweeper(card)).collect();
        let stage = match row.len() {
            ..=LAST_PILES => Stage::Finishing,
            _ if behind.is_empty() => Stage::Sweeping,
            _ => Stage::Clearing,
        };
        let sweepers = row.iter().copied().filter(is_sweeper).collect();
        Some(Self { rank, sweepers, behind, stage })
    }
}

/// Of the ranks with most cards showing, the one with fewest behind; then the one that starts last.
pub(super) fn sweepers(row: &[Card]) -> Option<Rank> {
    Rank::all().filter(|&rank| row.iter().any(|card| card.rank() == rank)).max_by_key(|&rank| {
        let showing = row.iter().filter(|card| card.rank() == rank).count();
        let first = row.iter().position(|card| card.rank() == rank);
        (showing, Reverse(points::behind(row, rank)), first)
    })
}
