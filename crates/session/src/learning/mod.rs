//! Lessons, puzzles and the player's progress through them.

mod course;
mod progress;
mod topic;

use serde::{Deserialize, Serialize};

use crate::{Date, DealFilter};
pub(crate) use course::course;
pub(crate) use progress::{Progress, Shelved};
pub(crate) use topic::{Topic, lesson_place};

/// Something behind the Learn door.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Start {
    /// Show the [course](crate::View::course).
    Menu,
    /// Put the course away.
    Close,
    /// Carry on where the player left off.
    Continue,
    /// The lesson with this id, or with this number from 1.
    Lesson(String),
    /// The player's next puzzle of this level.
    Level(u8),
    /// The puzzle with this level and number.
    Puzzle(u8, u32),
    /// The end of one of the player's lost games, from where it could still be won.
    Endgame,
    /// An open game of this grade.
    FullDeal(DealFilter),
    /// The puzzle of this date.
    DailyPuzzle(Date),
}

/// What a player may do in a lesson, a puzzle or a mistake, besides moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum PracticeStep {
    /// Go on to the next one, whether or not this one is done.
    Next,
    /// Start this one again.
    Retry,
    /// Go back to before the wrong move.
    TakeBack,
    /// Show the answer, and then play it.
    Show,
    /// Return to the game, or from a mistake to its review.
    Leave,
}

/// Asks a store for its latest records of one league.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Shelf {
    /// Their [`crate::Summary::league`].
    pub league: String,
    /// The most that are wanted.
    pub most: usize,
}
