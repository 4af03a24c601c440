//! What there is to show. A view carries meaning and wording, and never the stock's order.

use accordion_core::{Action, Card, Move, Position, Rank, Rating, Rules, Suit};
use serde::{Deserialize, Serialize};

use crate::{Date, Link, Settings};

/// The session at one moment.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct View {
    /// The id of the current game.
    pub game: String,
    /// The rules and the deal: `Classic · Deal 617`.
    pub title: String,
    /// The rules in force.
    pub rules: Rules,
    /// The date, if this is a daily deal.
    pub daily: Option<Date>,
    /// Whether the game is in honest mode.
    pub honest: bool,
    /// Whether undo, a hint or the live verdict was used.
    pub assisted: bool,
    /// Whether these cards were played before.
    pub replayed: bool,
    /// Whether any action has been taken.
    pub touched: bool,
    /// The piles and the stock.
    pub board: Board,
    /// Whether a card may be dealt.
    pub can_deal: bool,
    /// Whether undo would do anything.
    pub can_undo: bool,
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
    /// A link that opens this deal under these rules. It names the cards, so share it and
    /// don't show it.
    pub link: Link,
    /// The replay or review on show, in front of the game.
    pub study: Option<Study>,
}

/// The table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Board {
    /// The piles, left to right.
    pub piles: Vec<Pile>,
    /// How many cards are left to deal.
    pub stock: usize,
}

impl Board {
    /// What can be seen of a position.
    pub fn of(position: &Position) -> Self {
        let row = position.row();
        let pile = |(&card, depth): (&Card, usize)| {
            let (rank, suit) = (card.rank(), card.suit());
            Pile { card, rank, suit, name: card.name(), depth, targets: Vec::new() }
        };
        let mut piles: Vec<Pile> = row.iter().zip(position.depths()).map(pile).collect();
        for step in position.moves() {
            if let (Some(from), Some(place)) =
                (row.place_of(step.mover), row.place_of(step.covered))
            {
                piles[from].targets.push(Target { place, action: step.into() });
            }
        }
        Self { piles, stock: position.stock().len() }
    }

    /// The place of the pile that `card` tops.
    pub fn place_of(&self, card: Card) -> Option<usize> {
        self.piles.iter().position(|pile| pile.card == card)
    }
}

/// One pile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Pile {
    /// The top card.
    pub card: Card,
    /// The top card's rank.
    pub rank: Rank,
    /// The top card's suit.
    pub suit: Suit,
    /// The top card in words: `ten of diamonds`.
    pub name: String,
    /// How many cards the pile holds.
    pub depth: usize,
    /// Where the pile may move, nearest first.
    pub targets: Vec<Target>,
}

/// A legal move of a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Target {
    /// The place that it lands on, from 0 at the left.
    pub place: usize,
    /// The action that makes the move.
    pub action: Action,
}

/// The piles that some advice or a replayed action is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Pointer {
    /// The pile that moves; none for a deal.
    pub mover: Option<Card>,
    /// The pile that it lands on, once that is shown.
    pub covered: Option<Card>,
}

impl From<Action> for Pointer {
    fn from(action: Action) -> Self {
        match action {
            Action::Deal => Self::default(),
            Action::Move(Move { mover, covered }) => {
                Self { mover: Some(mover), covered: Some(covered) }
            }
        }
    }
}

/// Advice on the current position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// The advice, in sentences.
    pub text: String,
    /// The piles to point at.
    pub pointer: Pointer,
    /// The advised action; none while only the pile is shown.
    pub action: Option<Action>,
    /// In classic, each move with its expected final piles, best first: `6♥ onto 6♠: 8.4`.
    pub choices: Vec<String>,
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
pub struct Reach {
    /// The piles that the best known line leaves.
    pub piles: usize,
    /// Whether no line leaves fewer.
    pub proven: bool,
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
    /// The result in a sentence: `4 piles: very good!`
    pub headline: String,
    /// Whether no earlier comparable game did as well.
    pub new_best: bool,
    /// How the result stands beside the player's best, in a sentence; may be empty.
    pub standing: String,
    /// Par, once a worker has found it.
    pub par: Option<Reach>,
    /// Par in a sentence; empty until it is found.
    pub par_text: String,
    /// A few lines to copy, which give no card or move away.
    pub share: String,
    /// A link that replays this game.
    pub replay_link: Link,
}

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
    pub caption: String,
    /// The piles that the caption is about.
    pub pointer: Pointer,
    /// Whether this step has a mistake whose answer is still hidden.
    pub can_reveal: bool,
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
    pub par: Reach,
    /// The review in a few sentences.
    pub summary: String,
    /// A line from the start that reaches par.
    pub best_line: Vec<Action>,
    /// The best result still open before each action played, and at the end.
    pub reachable: Vec<Reach>,
    /// The choices that cost piles, in order.
    pub mistakes: Vec<Mistake>,
    /// In classic, the steps of sound choices that only hindsight condemns.
    pub unlucky: Vec<usize>,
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
    /// The piles lost; in classic, on average.
    pub cost: f64,
    /// Whether the cost is certain.
    pub proven: bool,
    /// The move and its cost, without the answer.
    pub text: String,
    /// The better action, once it is revealed.
    pub better: Option<Action>,
    /// The better action and its reason, once it is revealed.
    pub answer: Option<String>,
}
