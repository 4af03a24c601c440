//! The puzzle of each day. Frozen.
//!
//! Rows of ten cards that forgive nearly every move are too rare to find while a player waits. So
//! a day takes the next of these patterns, and draws the ranks and suits that fill it.

use super::dice::Dice;

/// Cards with the same digit share a rank, and those with the same letter a suit.
const PATTERNS: [&[u8; 29]; 61] = [
    b"1a 1b 2c 3c 4d 1d 5c 6c 4c 1c",
    b"1a 2b 3b 1b 4b 5a 4a 6a 5b 6b",
    b"1a 2b 3b 1b 4c 5a 4a 6b 5b 4b",
    b"1a 2b 3b 4b 5b 6b 7c 7b 1c 1b",
    b"1a 2a 3a 4a 5a 6b 7c 6c 8a 6a",
    b"1a 2a 3a 4a 5a 4b 5b 6b 7a 6a",
    b"1a 2a 3a 4b 4c 5a 6d 6a 4d 4a",
    b"1a 2a 3b 4b 5b 3a 6b 6a 4a 5a",
    b"1a 2a 3a 4a 5b 6a 7b 7a 5c 5a",
    b"1a 2a 3a 4b 5b 6b 7b 6a 4a 7a",
    b"1a 2a 3a 4b 5a 6a 7c 7a 4c 4a",
    b"1a 2b 3b 4b 5b 1c 6d 1d 7b 1b",
    b"1a 1b 2c 3c 4c 5c 6d 1d 6c 1c",
    b"1a 2a 3b 4b 5b 6a 7a 4a 3a 5a",
    b"1a 2a 3a 4b 5b 6b 7a 4a 5a 6a",
    b"1a 2b 3b 4b 5b 6c 1c 6b 7b 1b",
    b"1a 2a 2b 3b 4b 5c 4a 5a 1b 5b",
    b"1a 1b 2c 3c 4c 5d 4d 1d 6c 1c",
    b"1a 2a 3a 4a 5b 5c 6a 7c 7a 5a",
    b"1a 1b 2b 3b 4a 3a 5a 6b 4b 5b",
    b"1a 2a 3a 4b 5b 6a 7b 7a 5c 5a",
    b"1a 2b 3b 4b 5b 6c 1d 1c 6b 1b",
    b"1a 2a 3a 4a 3b 4b 5b 6b 5a 6a",
    b"1a 2a 3a 4b 5b 6a 7b 4a 5a 7a",
    b"1a 2a 3a 4a 5b 6a 7c 5c 7a 5a",
    b"1a 2a 3a 3b 4b 5b 4a 6b 6a 5a",
    b"1a 2a 3b 4b 5b 6b 7c 2c 1b 2b",
    b"1a 2a 3b 4b 5b 1b 6c 6b 2c 2b",
    b"1a 2b 3b 1b 4b 5c 4a 5a 6b 5b",
    b"1a 2b 3b 1b 4a 5a 6a 5b 4b 6b",
    b"1a 2a 3b 4b 5b 6b 3a 4a 5a 6a",
    b"1a 2b 3c 3b 4a 5a 6a 7a 2a 3a",
    b"1a 1b 2b 3b 4b 3a 4a 5a 6b 5b",
    b"1a 2b 3b 4b 5b 1c 6d 6b 1d 1b",
    b"1a 2a 3a 4b 5b 6a 7b 7a 4a 5a",
    b"1a 2a 3b 3c 4a 5a 6d 3d 6a 3a",
    b"1a 2b 3b 4b 5c 6c 1c 5b 6b 1b",
    b"1a 2b 3b 4b 5b 6b 7c 1c 7b 1b",
    b"1a 2b 3b 4b 5a 6b 3a 2a 6a 4a",
    b"1a 2a 3a 4a 5b 6b 7c 6c 8a 6a",
    b"1a 2a 3a 4a 5b 6c 7a 6b 5a 6a",
    b"1a 2b 3b 4b 5b 4c 5c 1c 6b 1b",
    b"1a 2a 3a 4b 3b 5b 4a 6b 6a 5a",
    b"1a 2a 3a 4a 5b 6b 7b 8a 5a 7a",
    b"1a 2b 3b 4b 5a 6b 2a 3a 6a 4a",
    b"1a 2a 3b 4b 5b 6a 7a 3a 4a 5a",
    b"1a 2b 3b 4b 5b 6c 6a 7b 1b 6b",
    b"1a 2a 3b 4b 5b 4a 6b 6a 3a 5a",
    b"1a 1b 2c 3c 4c 5d 1d 6c 5c 1c",
    b"1a 2b 3b 4b 1c 5b 6d 6b 1d 1b",
    b"1a 2a 3b 4b 5b 1c 5c 2c 1b 2b",
    b"1a 2b 3b 4b 5b 1b 5a 6a 7b 6b",
    b"1a 2b 3b 4b 1c 5d 1d 6b 7b 1b",
    b"1a 2b 3b 4b 1b 5a 6c 5c 6b 5b",
    b"1a 2b 3b 4b 5c 1c 6b 7b 5b 1b",
    b"1a 2a 3a 4b 5b 6b 5a 7a 4a 6a",
    b"1a 2b 3c 3d 3b 4a 5a 6a 2a 3a",
    b"1a 2a 3b 3c 4a 5a 6d 6a 3d 3a",
    b"1a 2a 3a 4b 4c 5a 6d 4d 6a 4a",
    b"1a 2a 3a 4a 5b 5c 6d 6a 5d 5a",
    b"1a 2a 3a 4a 5b 6c 5c 7a 5d 5a",
];

pub fn cards(year: u16, month: u8, day: u8) -> Vec<u8> {
    let [year, month, day] = [year, month.into(), day.into()].map(u32::from);
    let days = (year * 12 + month) * 31 + day;
    let mut ranks = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
    let mut suits = [0, 1, 2, 3];
    let mut dice = Dice::new(days.into());
    dice.shuffle(&mut ranks);
    dice.shuffle(&mut suits);
    let fill =
        |mark: &[u8]| 4 * ranks[usize::from(mark[0] - b'1')] + suits[usize::from(mark[1] - b'a')];
    PATTERNS[days as usize % PATTERNS.len()].chunks(3).map(fill).collect()
}
