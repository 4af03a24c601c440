//! What each level asks of its puzzles. Frozen.

/// What a level's puzzles are about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    /// One tempting move spoils the row. A novice grades it.
    Trap,
    /// The method wins the row. An apprentice of the method grades it.
    Sweepers,
}

pub struct Level {
    pub theme: Theme,
    /// The two sizes, which are equally likely.
    pub cards: [usize; 2],
    /// The fewest and the most wins that fit, in the grader's 48 games.
    pub wins: [u32; 2],
    /// The drafts after which the nearest fit is taken. It bounds the time.
    pub drafts: u32,
}

const fn trap(cards: [usize; 2], wins: [u32; 2], drafts: u32) -> Level {
    Level { theme: Theme::Trap, cards, wins, drafts }
}

const fn sweepers(cards: [usize; 2], wins: [u32; 2], drafts: u32) -> Level {
    Level { theme: Theme::Sweepers, cards, wins, drafts }
}

pub const LADDER: [Level; super::LEVELS as usize] = [
    trap([5, 6], [34, 42], 200),
    trap([6, 7], [27, 33], 200),
    trap([7, 8], [21, 26], 150),
    trap([9, 9], [16, 21], 100),
    trap([10, 11], [12, 16], 60),
    trap([12, 13], [8, 12], 40),
    sweepers([15, 16], [28, 38], 14),
    sweepers([18, 19], [21, 29], 12),
    sweepers([22, 23], [14, 21], 10),
    sweepers([26, 26], [7, 14], 8),
];

pub const DAILY: Level = trap([10, 10], [40, 46], 100);
