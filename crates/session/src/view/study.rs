//! What there is to show of a replay and its review.

use accordion_core::{Action, Rank};
use serde::Serialize;

use super::{Best, Board};
use crate::Link;
use crate::words::Prose;

/// A game being replayed and reviewed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Study {
    /// The rules and the deal.
    pub title: String,
    /// The table after `step` actions.
    pub board: Board,
    /// How many actions have been replayed.
    pub step: usize,
    /// How many the line has.
    pub steps: usize,
    /// Whether this is the best line, not the one played.
    pub on_best_line: bool,
    /// What happens next, in sentences.
    pub prose: Prose,
    /// What playing on from here would cost, if anything.
    pub retry_note: Option<String>,
    /// Whether this step has a mistake whose answer is still hidden.
    pub can_reveal: bool,
    /// Whether there are mistakes to try again, with [`crate::Command::StudyTry`].
    pub can_try: bool,
    /// Whether playing on from here could end better than the game did.
    pub can_retry: bool,
    /// The marked rank.
    pub marked: Option<Rank>,
    /// Whether a review is on its way.
    pub reviewing: bool,
    /// The review, once it is ready.
    pub review: Option<Review>,
    /// A link that replays the game.
    pub link: Link,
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
