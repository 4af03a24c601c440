//! How a game ends, in a form that can be compared.

use accordion_core::{Action, Position};

use crate::search::{Solution, Verdict};

/// Better endings sort first: any win, and then the fewest piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ending {
    pub lost: bool,
    pub piles: usize,
}

impl Ending {
    /// Worse than any game.
    pub const NONE: Self = Self { lost: true, piles: usize::MAX };

    pub fn of(end: &Position) -> Self {
        Self { lost: !end.is_won(), piles: end.piles() }
    }

    /// The best that the rules allow from `start`.
    pub fn ideal(start: &Position) -> Self {
        let cards = start.piles() + start.stock().len();
        Self { lost: false, piles: start.rules().winning_piles().min(cards) }
    }

    pub fn found(solution: &Solution) -> Self {
        Self { lost: solution.verdict != Verdict::Winnable, piles: solution.piles }
    }

    pub fn after(position: &Position, line: &[Action]) -> Self {
        position.after(line).map_or(Self::NONE, |end| Self::of(&end))
    }
}
