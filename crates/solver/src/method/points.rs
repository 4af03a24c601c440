//! The points that a row scores, for one rank of sweepers.

use accordion_core::{Card, Rank};

/// The row's score.
pub(super) fn total(row: &[Card], sweepers: Rank) -> i32 {
    ready(row, sweepers) - behind(row, sweepers)
}

/// The other cards to the right of each sweeper, added up.
pub(super) fn behind(row: &[Card], sweepers: Rank) -> i32 {
    let (mut passed, mut sum) = (0, 0);
    for card in row {
        if card.rank() == sweepers {
            passed += 1;
        } else {
            sum += passed;
        }
    }
    sum
}

/// The points for piles that can move, or nearly can, without covering a sweeper.
fn ready(row: &[Card], sweepers: Rank) -> i32 {
    let points = |(place, card): (usize, &Card)| {
        let matches = |distance| {
            let other = place.checked_sub(distance).map(|place| row[place]);
            other.is_some_and(|other| card.matches(other) && other.rank() != sweepers)
        };
        // A sweeper's leap leaves cards behind it, so its slide is the better move.
        let (best, next_best) = if card.rank() == sweepers {
            (matches(1), matches(3))
        } else {
            (matches(3), matches(1) | matches(4))
        };
        if best { 2 } else { i32::from(next_best) }
    };
    row.iter().enumerate().map(points).sum()
}
