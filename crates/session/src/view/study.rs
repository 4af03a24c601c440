//! What there is to show of the analysis board and its review.

use accordion_core::{Action, Card, Rank};
use serde::Serialize;

use super::{Best, Board};
use crate::words::Prose;
use crate::{Link, Setup};

/// The analysis board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Study {
    /// The rules and the deal.
    pub title: String,
    /// The table after `step` actions.
    pub board: Board,
    /// How many of `moves` have been played. The next has the number `step + 1`.
    pub step: usize,
    /// The line on show.
    pub moves: Vec<Listed>,
    /// Whether that is the review's best line.
    pub on_best_line: bool,
    /// Whether the position is on the line that was reviewed.
    pub on_reviewed: bool,
    /// The moment that mattered most, in a sentence; empty if there was no mistake.
    pub headline: Prose,
    /// What there is to say of this position.
    pub prose: Prose,
    /// Every legal move.
    pub prospects: Vec<Prospect>,
    /// The lines that have been played, for [`crate::Command::StudyLine`].
    pub lines: Vec<Line>,
    /// Whether the coach and the solver are being asked about each position.
    pub is_advising: bool,
    /// What looking would cost the game, if anything.
    pub help_note: Option<String>,
    /// Whether the rules allow a deal.
    pub can_deal: bool,
    /// Whether the next card is a real one, to be named with [`crate::Command::Turn`].
    pub needs_card: bool,
    /// Whether this step has a mistake whose answer is still hidden.
    pub can_reveal: bool,
    /// Whether there are mistakes to try again, with [`crate::Command::StudyTry`].
    pub can_try: bool,
    /// Whether the line on show has ended, and has no review.
    pub can_review: bool,
    /// Whether it is a side line.
    pub can_forget: bool,
    /// The words of the button for [`crate::Command::StudyPlay`], if the cards are a deal.
    pub play: Option<String>,
    /// The marked rank.
    pub marked: Option<Rank>,
    /// The real cards, if the board is of some.
    pub setup: Option<Setup>,
    /// Whether a review is on its way.
    pub reviewing: bool,
    /// The review, once it is ready.
    pub review: Option<Review>,
    /// A link to this position and its line.
    pub link: Link,
    /// One that also finds every side line again, for a reload.
    pub bookmark: Link,
}

/// An action in the board's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Listed {
    /// The action.
    pub action: Action,
    /// The card that it turns, if it is a deal.
    pub dealt: Option<Card>,
    /// Whether the review finds it a mistake.
    pub is_mistake: bool,
    /// Whether another line takes another action here.
    pub is_fork: bool,
}

/// A legal move on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Prospect {
    /// The move.
    pub action: Action,
    /// Where it leads, in a few words; empty if it has been neither tried nor asked about.
    pub text: String,
    /// Whether that is to a win.
    pub wins: bool,
}

/// A line that the board keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Line {
    /// Where it branches off, and how it ends.
    pub name: String,
    /// Whether it is on show.
    pub is_shown: bool,
}

/// A finished game beside the best that it allowed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Review {
    /// The piles left.
    pub piles: usize,
    /// The fewest piles that the deal allows.
    pub par: Best,
    /// The review in a few sentences.
    pub summary: String,
    /// A line from the start that reaches par.
    pub best_line: Vec<Action>,
    /// The best result still open before each action played, and at the end.
    pub reachable: Vec<Best>,
    /// The choices that cost piles, in order.
    pub mistakes: Vec<Mistake>,
    /// In classic, the steps of sound choices that only hindsight condemns.
    pub unlucky: Vec<usize>,
    /// The step at which a lost game first clearly left the method.
    pub left_method: Option<usize>,
    /// What a graph of `reachable` shows, in a sentence.
    pub caption: String,
}

/// A choice that cost piles.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Mistake {
    /// How many actions came before it.
    pub step: usize,
    /// What was played.
    pub played: Action,
    /// The piles lost; in classic with cards to come, on average.
    pub cost: f64,
    /// Whether the cost is certain.
    pub proven: bool,
    /// `covered_sweeper`, `stranded_card`, `missed_chain`, `wrong_order` or `other`.
    pub kind: String,
    /// The move and its cost, without the answer.
    pub prose: Prose,
    /// The better action, once it is revealed.
    pub better: Option<Action>,
    /// The better action and its reason, once it is revealed.
    pub answer: Option<Prose>,
}
