//! What there is to show of lessons, puzzles and the mistakes loop.

use serde::Serialize;

use crate::words::Prose;
use crate::{Link, PracticeStep, Start};

/// The task on the table. The rest of the view describes its cards, and the game waits behind it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Practice {
    /// What sort of task it is.
    pub kind: PracticeKind,
    /// Which one it is: `Level 3 · Puzzle 17`.
    pub heading: String,
    /// Its place, from 1, among the lesson's tasks or the game's mistakes.
    pub step: usize,
    /// How many of those there are; 0 for a puzzle.
    pub steps: usize,
    /// What to do or, once that is done, what to take from it.
    pub prose: Prose,
    /// The answer to the last move, or the hint on show. It may be empty.
    pub feedback: Prose,
    /// How the task stands.
    pub state: PracticeState,
    /// The piles that a line must hold, when line breaks are the lesson.
    pub line_length: Option<usize>,
    /// Whether there is a win of the player's own to celebrate.
    pub celebrates: bool,
    /// A link that comes back to it, unless it is a mistake, which is not saved.
    pub bookmark: Option<Link>,
    /// What can be done besides moving.
    pub offers: Vec<Offer>,
}

/// A sort of task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum PracticeKind {
    /// Part of a lesson.
    Lesson,
    /// A row to fold into one pile.
    Puzzle,
    /// Such a row from one of the player's lost games.
    Endgame,
    /// A mistake of the game under review, to be bettered.
    Mistake,
}

/// How a task stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum PracticeState {
    /// It is the player's move.
    Playing,
    /// A move has failed, and must be taken back.
    Wrong,
    /// The task is done.
    Done,
}

/// A button beside a task.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Offer {
    /// Its words.
    pub label: String,
    /// What to send in [`crate::Command::Practise`].
    pub step: PracticeStep,
    /// Whether it is the one that most players will want.
    pub is_primary: bool,
}

/// All that there is to learn, and how far the player has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Course {
    /// The player's progress, in a sentence.
    pub summary: String,
    /// The one next step.
    pub next: Entry,
    /// The stages: the lessons, guided wins, and wins alone.
    pub path: Vec<Entry>,
    /// The lessons, in teaching order.
    pub lessons: Vec<Entry>,
    /// The levels of puzzle, easiest first.
    pub levels: Vec<Entry>,
    /// The player's own endgames.
    pub more: Vec<Entry>,
}

/// Something in the course that can be started.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Entry {
    /// Its name.
    pub name: String,
    /// A few words on it.
    pub about: String,
    /// Whether the player has passed it.
    pub is_done: bool,
    /// Whether it is the next lesson or stage, or the player's level.
    pub is_current: bool,
    /// What to send in [`crate::Command::Learn`].
    pub start: Start,
}
