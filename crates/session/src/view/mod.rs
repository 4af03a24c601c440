//! What there is to show. A view carries meaning and wording, and never the stock's order.

mod board;
mod foresight;
mod marks;
mod practice;
mod prospects;
mod study;

use accordion_core::{Action, Rank, Rating, Rules};
use serde::{Deserialize, Serialize};

use crate::words::Prose;
use crate::{Date, Link, Settings, Skill};
pub use board::{Board, LastCard, LastCardState, Pile, Side, Target, Way};
pub use foresight::{Preview, Unseen};
pub use marks::{Arrow, Mark, MarkKind};
pub use practice::{Course, Entry, Offer, Practice, PracticeKind, PracticeState};
pub(crate) use prospects::Worth;
pub use study::{Line, Listed, Mistake, Prospect, Review, Study};

/// The session at one moment.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct View {
    /// The id of the game, or of the task, on the table.
    pub game: String,
    /// The game being played, even while a task stands in front of it.
    pub current: Current,
    /// The rules and the deal: `Classic · Deal 617`.
    pub title: String,
    /// The rules in force.
    pub rules: Rules,
    /// How piles move under them and, unless one pile is all it takes, how to win.
    pub rules_prose: Prose,
    /// Whether they deal from a stock.
    pub has_stock: bool,
    /// The [`crate::Tally::category`] that this game counts in.
    pub category: String,
    /// The date, if this is a daily deal.
    pub daily: Option<Date>,
    /// Whether the game is in honest mode.
    pub honest: bool,
    /// Whether undo, the guard or the coach was used.
    pub assisted: bool,
    /// Whether these cards were played before.
    pub replayed: bool,
    /// The kind of deal, honest mode, the help taken and a replay, as far as they apply.
    pub badges: Vec<String>,
    /// Something worth knowing before the first action.
    pub notice: Option<String>,
    /// Whether any action has been taken.
    pub touched: bool,
    /// How many actions stand.
    pub steps: usize,
    /// The piles and the stock.
    pub board: Board,
    /// Whether a card may be dealt.
    pub can_deal: bool,
    /// Whether undo would do anything.
    pub can_undo: bool,
    /// Whether there is a game to go back to, with [`crate::Command::PreviousGame`]. Before the
    /// first action, undo does the same.
    pub can_return: bool,
    /// The id of the game that this one replaced. Keep it, and give its record to the next
    /// session with [`crate::Command::SetAside`].
    pub previous: Option<String>,
    /// Whether redo would do anything.
    pub can_redo: bool,
    /// Whether the coach may be asked.
    pub can_hint: bool,
    /// The marked rank.
    pub marked: Option<Rank>,
    /// The settings in force.
    pub settings: Settings,
    /// What the player is waiting for, if anything: `Finding a deal…`.
    pub waiting: Option<String>,
    /// The hint on show.
    pub hint: Option<Hint>,
    /// Whether the game can still be won, while that is switched on and allowed.
    pub verdict: Option<Verdict>,
    /// The result, while the game is over.
    pub outcome: Option<Outcome>,
    /// A link that opens this deal under these rules, or this lesson or puzzle. It may name the
    /// cards, so share it and don't show it.
    pub link: Link,
    /// A link that opens this position and its moves on the analysis board, if that is allowed.
    pub position_link: Option<Link>,
    /// How the moves that were tried from this position ended; empty if none was.
    pub tried: Prose,
    /// The analysis board, while it is in front of the game.
    pub study: Option<Study>,
    /// The lesson, puzzle or mistake on the table. The game waits behind it.
    pub practice: Option<Practice>,
    /// The menu of Learn, while it is open.
    pub course: Option<Course>,
    /// How many cards the deal has.
    pub size: usize,
    /// Whether [`Settings::show_plan`] applies to these cards.
    pub can_plan: bool,
    /// The sweepers and the stage of the game, while the plan is shown.
    pub plan: Option<Prose>,
    /// Why the coach made the last move, if it did.
    pub commentary: Option<Prose>,
    /// Whether cards are dealt, and forced moves made, by themselves.
    pub quick_play: bool,
    /// Whether to offer quick play. Set [`Settings::quick_offered`] on either answer.
    pub offers_quick_play: bool,
    /// The cards still to come, while [`Settings::show_tally`] is on and allowed.
    pub unseen: Option<Unseen>,
    /// A move that waits for [`crate::Command::Confirm`].
    pub question: Option<Question>,
    /// The guard, while it is on.
    pub guard: Option<Guard>,
    /// Whether the guard can be switched on, with [`crate::Command::Guide`].
    pub can_guide: bool,
    /// What a friend's link asks of the player: `Can you beat 4 piles?`
    pub challenge: Option<String>,
}

/// What statistics and the next game go by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Current {
    /// The game's id.
    pub id: String,
    /// Its rules.
    pub rules: Rules,
    /// Whether it is in honest mode.
    pub honest: bool,
    /// How many cards it has.
    pub size: usize,
}

/// A move that covers a sweeper, and takes a deliberate second act.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Question {
    /// What it would do.
    pub prose: Prose,
    /// The words of the button that confirms it.
    pub label: String,
    /// The move.
    pub action: Action,
}

/// The guard of a guided game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Guard {
    /// How many moves it has taken back.
    pub stops: u32,
    /// What it has to say of this position. It is mostly empty.
    pub prose: Prose,
    /// Whether that is why it has just taken a move back.
    pub has_stopped: bool,
    /// Whether it has stopped the player here so often that a hint should be offered.
    pub offers_hint: bool,
    /// Whether it has yet to rule on the last move.
    pub is_checking: bool,
}

/// Advice on the current position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// The advice, in sentences. The board's marks point at its piles.
    pub prose: Prose,
    /// The advised action; none while only the pile is shown.
    pub action: Option<Action>,
    /// In classic, each move with its expected final piles, best first: `6♥ onto 6♠: 8.4`.
    pub choices: Vec<Prose>,
}

/// The answer to "can I still win?"
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Verdict {
    /// The answer.
    pub state: VerdictState,
    /// The answer in words, which says so if it rests on seeing the stock.
    pub text: String,
    /// Whether this position is lost and an earlier one may not have been.
    pub can_go_back: bool,
}

/// What is known about winning from here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum VerdictState {
    /// The search has not answered yet.
    Thinking,
    /// A winning line was found.
    Winnable,
    /// No line wins.
    Unwinnable,
    /// The search ran out of budget.
    Unknown,
}

/// The fewest piles found from some position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Best {
    /// The piles that the best known line leaves.
    pub piles: usize,
    /// Whether no line leaves fewer.
    pub proven: bool,
    /// Whether that line wins.
    #[serde(default)]
    pub won: bool,
}

/// How the game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Outcome {
    /// The piles left.
    pub piles: usize,
    /// The credit for them.
    pub rating: Rating,
    /// Whether the game is won.
    pub won: bool,
    /// Whether this is the game's result, and not a later try that leaves it as it was.
    pub counts: bool,
    /// The result in a sentence: `4 piles: very good!`
    pub prose: Prose,
    /// Whether no earlier comparable game did as well.
    pub new_best: bool,
    /// How the result stands beside the player's best, in a sentence; may be empty.
    pub standing: String,
    /// What to show until par, the skill and the slip have come.
    pub waiting: Option<String>,
    /// Par, once a worker has found it.
    pub par: Option<Best>,
    /// Par in a sentence; empty until it is found.
    pub par_text: String,
    /// The result that counts, in a few lines to copy, which give no card or move away.
    pub share: String,
    /// A link that replays this game.
    pub replay_link: Link,
    /// How well the game was played, once a worker has found it.
    pub skill: Option<Skill>,
    /// `skill` in sentences; empty until it is found.
    pub skill_text: String,
    /// Where a deal that could be won was lost, once a worker has found that. It may be empty.
    pub slip: Prose,
    /// The words of the main button, if that is [`crate::Command::BackToSlip`].
    pub go_back: Option<String>,
    /// The words of the button for [`crate::Command::NextGame`].
    pub next: String,
    /// A link that asks a friend to beat the result, and has no moves.
    pub challenge_link: Link,
    /// How the result stands beside a friend's challenge; may be empty.
    pub challenge_text: String,
}
