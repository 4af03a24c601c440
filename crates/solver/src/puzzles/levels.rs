//! What each level asks of its puzzles. Frozen.

use super::players::Player::{self, Apprentice, Newcomer, Novice};

pub struct Level {
    /// The two sizes, which are equally likely.
    pub cards: [usize; 2],
    pub grader: Player,
    /// The fewest and the most wins that fit, in the grader's 48 games.
    pub wins: [u32; 2],
}

impl Level {
    /// Whether its puzzles turn on sweeping with one rank. The others turn on a trap: one card
    /// that must not be covered at the wrong time.
    pub fn has_sweepers(&self) -> bool {
        matches!(self.grader, Apprentice)
    }

    /// The work after which the nearest fit is taken. A step in a long row takes longer.
    pub fn allowance(&self) -> u32 {
        if self.has_sweepers() { 35_000 } else { 130_000 }
    }
}

pub const LADDER: [Level; super::LEVELS as usize] = [
    Level { cards: [5, 6], grader: Newcomer, wins: [29, 38] },
    Level { cards: [6, 7], grader: Newcomer, wins: [18, 24] },
    Level { cards: [7, 8], grader: Newcomer, wins: [11, 16] },
    Level { cards: [9, 9], grader: Newcomer, wins: [7, 11] },
    Level { cards: [10, 11], grader: Novice, wins: [13, 19] },
    Level { cards: [12, 13], grader: Novice, wins: [9, 14] },
    Level { cards: [14, 15], grader: Apprentice, wins: [32, 41] },
    Level { cards: [18, 19], grader: Apprentice, wins: [26, 34] },
    Level { cards: [22, 23], grader: Apprentice, wins: [16, 23] },
    Level { cards: [26, 26], grader: Apprentice, wins: [7, 14] },
];
