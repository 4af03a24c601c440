//! What a front end sends to the session, and what it gets back.

use accordion_core::{Action, Card, DealNumber, Deck, Rank, Rules};
use serde::{Deserialize, Serialize};

use crate::view::Board;
use crate::words::Prose;
use crate::{Answer, Date, DealFilter, Link, Loaded, Lookup, LookupResult, PracticeStep, Query};
use crate::{Record, Request, Settings, Setup, Start, View};

/// Something the player, a worker or a store has to say.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Command {
    /// Deal or move.
    Play(Action),
    /// Take several actions, or none if any is illegal.
    PlayLine(Vec<Action>),
    /// Take back the last choice. Before a new game's first action, return to the last game.
    Undo,
    /// Play again what was taken back.
    Redo,
    /// Start the same cards afresh, as a replayed deal.
    Restart,
    /// Start another deal under the current rules.
    NextGame,
    /// Start a game.
    NewGame {
        /// The rules to play by.
        rules: Rules,
        /// No undo, hints or live verdict until the game is over.
        honest: bool,
        /// The cards.
        deal: DealChoice,
    },
    /// Carry on with a game from the history.
    Resume(Record),
    /// Start a link's deal, or open its game on the analysis board.
    OpenLink(Link),
    /// Change the settings.
    Configure(Settings),
    /// Mark every card of a rank, or none.
    Mark(Option<Rank>),
    /// Show which pile to move; a second time, the move and its reason.
    Hint,
    /// Have the coach take the next action. On a timer, this is the game playing itself.
    CoachStep,
    /// Undo to the last position that could be won.
    BackToWinnable,
    /// Open a past game, or with none the current one, on the analysis board. Moves, undo and hints
    /// then go to the board, and change no result.
    Study(Option<Record>),
    /// Show the board's line after this many actions.
    StudyStep(usize),
    /// Show the best line, or the line that was reviewed.
    StudyBestLine(bool),
    /// Show the answer to the mistake at the current step.
    StudyReveal,
    /// Show one of [`crate::view::Study::lines`], from where it branches off.
    StudyLine(usize),
    /// Forget the side line on show.
    StudyForget,
    /// Switch the coach's advice, and the worth of every move, on or off.
    StudyAdvice(bool),
    /// Review the line on show.
    StudyReview,
    /// Play the board's cards as a game.
    StudyPlay,
    /// Put real cards on the board, or correct those that are there.
    SetUp(Setup),
    /// Deal the real card that has just been turned.
    Turn(Card),
    /// Return to the game.
    StudyClose,
    /// A worker's answer to a request.
    Answer(Answer),
    /// A store's answer to a lookup.
    LookedUp(LookupResult),
    /// Move a pile, or hear why it can't move.
    MovePile {
        /// The pile's top card.
        card: Card,
        /// The [key](crate::view::Target::key) of its move. A pile with one move needs none.
        key: Option<char>,
    },
    /// Make the move of [`View::question`].
    Confirm,
    /// Switch the guard on or off, for this game or the one whose deal is being found.
    Guide(bool),
    /// Go back to the move by which a finished game lost its win.
    BackToSlip,
    /// Stop waiting for a deal, a hint, the coach's action or the last winnable position.
    Cancel,
    /// Ask the store again, as another window may have played these cards.
    Refresh,
    /// Offer a game from the history as the one to go back to: see [`View::previous`].
    SetAside(Record),
    /// Go back to the game that this one replaced.
    PreviousGame,
    /// Open the course, or start something in it.
    Learn(Start),
    /// Steer the lesson, puzzle or mistake on the table.
    Practise(PracticeStep),
    /// Try the studied game's mistakes again, from the one at or after the current step.
    StudyTry,
    /// A store's answer to [`Update::queries`], which is empty if it has failed.
    Loaded(Loaded),
    /// Say what day it is where the player is. Later daily deals are then refused, and earlier
    /// ones marked as caught up.
    Today(Date),
}

/// Where a new game's cards come from.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum DealChoice {
    /// A fresh deal that passes [`Settings::deals`].
    Random,
    /// A fresh deal that passes this filter.
    Graded(DealFilter),
    /// A numbered deal.
    Number(DealNumber),
    /// The player's own cards.
    Cards(#[cfg_attr(feature = "typescript", ts(type = "Array<string>"))] Deck),
    /// The deal of this date.
    Daily(Date),
    /// The first cards of a deal.
    Short {
        /// The deal. With none, a fresh one, which can be won if all its cards are face up.
        number: Option<DealNumber>,
        /// How many cards, from 1 to 52.
        size: usize,
    },
}

impl DealChoice {
    /// The cards, if naming them takes no search.
    pub(crate) fn deck(&self) -> Option<Deck> {
        match self {
            Self::Number(number) => Some(number.deck()),
            Self::Cards(deck) => Some(*deck),
            &Self::Short { number, size } => Some(number?.deck().first(size)),
            Self::Random | Self::Graded(_) | Self::Daily(_) => None,
        }
    }

    pub(crate) fn number(&self) -> Option<DealNumber> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Short { number, .. } => number,
            _ => None,
        }
    }

    /// So many cards of a numbered deal or, with no number, of a fresh one.
    pub(crate) fn sized(number: Option<DealNumber>, size: usize) -> Self {
        match number {
            _ if size != 52 => Self::Short { number, size },
            Some(number) => Self::Number(number),
            None => Self::Random,
        }
    }
}

/// The outcome of a command.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Update {
    /// What to draw.
    pub view: View,
    /// The actions just taken, for animation. Quick play makes several.
    pub steps: Vec<Step>,
    /// What happened, in sentences; empty if there is nothing to say.
    pub prose: Prose,
    /// Whether the command was refused. `prose` says why, and the cards are as they were before it.
    /// The guard's ruling is refused too, when it takes a move back.
    pub refused: bool,
    /// The current game, if it changed. Keep it for the next [`crate::Session::start`], and add it
    /// to the history with [`Record::merge_into`].
    pub save: Option<Record>,
    /// Any other records that changed, such as attempts at [practice](Record::is_practice). They
    /// only go into the history.
    pub records: Vec<Record>,
    /// New searches, each to be answered with [`Command::Answer`].
    pub requests: Vec<Request>,
    /// The ids of the requests that are still wanted. The rest may be cancelled.
    pub pending: Vec<u32>,
    /// A question for the store, to be answered with [`Command::LookedUp`].
    pub lookup: Option<Lookup>,
    /// The `deck_key` of cards that were given away with no game to show for it, as by a hint
    /// before the first action. The store should remember it for [`LookupResult::revealed`].
    pub revealed: Option<String>,
    /// A day to show on the Daily screen: its puzzles are over, or a friend's link has named it.
    pub day: Option<Date>,
    /// Records wanted from the store, to be given with every score in one [`Command::Loaded`].
    pub queries: Vec<Query>,
}

/// An action, and the table that it left.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Step {
    /// The action taken.
    pub action: Action,
    /// The table after it.
    pub board: Board,
}
