//! The searches that a session asks for, and what they find.

mod judging;
mod packed;
mod requests;
mod verdicts;
mod worker;

use accordion_core::{Action, Card, DealNumber, Deck, Position, Rank, Rules};
use serde::{Deserialize, Serialize};

use crate::record::StoredSkill;
use crate::view::{Best, VerdictState, Worth};
use crate::words::{Prose, Span};
use crate::{Date, DealFilter, Record, say};
pub(crate) use requests::{Purpose, Requests};
pub use worker::Worker;

type Cancelled<'a> = &'a dyn Fn() -> bool;

/// A numbered search. It serialises, so that it can cross to a Web Worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SearchRequest"))]
pub struct Request {
    /// The number that [`crate::Update::pending`] lists.
    pub id: u32,
    #[serde(with = "packed")]
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    pub(crate) job: Job,
}

/// The result of a [`Request`]. The session drops one that it no longer wants.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Answer {
    /// The request's number.
    pub id: u32,
    #[serde(with = "packed")]
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    pub(crate) found: Option<Found>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Job {
    Advise(Route, Vec<Action>),
    Solve(Route),
    /// The verdict after each action, as far as a short search proves it.
    Foresee(Route),
    LastWinnable(Route),
    Review(Route),
    FindDeal(Rules, DealFilter, u32),
    /// A deal whose first cards, so many, can be won.
    FindShort(Rules, usize, u32),
    Daily(Date),
    Puzzle(u8, u32),
    DailyPuzzle(Date, u8),
    /// The first of these games that threw away a win near its end.
    Endgame(Vec<Route>),
    /// The first mistake from this step on.
    Judge(Route, usize),
    Assess(Route),
    /// The guard's ruling on the last move, given a line that won from near it.
    Guard(Route, Vec<Action>),
    /// A first look at every move, or a long one at this.
    Weigh(Route, Option<Action>),
}

/// A position, as the way to reach it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Route {
    rules: Rules,
    deck: Deck,
    /// The piles at the start.
    piles: usize,
    actions: Vec<Action>,
    /// The rank that the player has marked.
    marked: Option<Rank>,
}

impl Route {
    pub fn new(record: &Record, actions: &[Action]) -> Self {
        Self::from_start(&record.start(), actions, record.marked)
    }

    pub fn from_start(start: &Position, actions: &[Action], marked: Option<Rank>) -> Self {
        let (rules, deck, piles) = (start.rules(), *start.deck(), start.piles());
        Self { rules, deck, piles, actions: actions.to_vec(), marked }
    }

    fn start(&self) -> Position {
        Position::laid_out(self.rules, self.deck, self.piles)
    }

    fn end(&self) -> Option<Position> {
        self.start().after(&self.actions).ok()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Found {
    Advice(Advice),
    /// Each is of the position after an action or, with none, of the position itself.
    Verdicts(Vec<(Option<Action>, VerdictState, Best)>),
    Winnable {
        steps: Option<usize>,
        proven: bool,
    },
    Review(Findings),
    Deal(DealNumber),
    Puzzle(Deck),
    Endgame(usize, Deck),
    Judgement(Judgement),
    Assessment(Assessment),
    Ruling(Ruling),
    Worths(Vec<(Action, Worth)>),
}

/// What there is to say of a finished game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Assessment {
    pub par: Best,
    /// The step that is shown to have lost the win, with every card in view.
    pub slip: Option<usize>,
    /// A game with no action has none.
    pub skill: Option<StoredSkill>,
}

/// What a move does to the win. Each `win` is a line from the position that then stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Ruling {
    Keeps(Vec<Action>),
    Loses { cause: Worded, cards: Vec<Card>, win: Vec<Action> },
    WasLost,
    Unknown,
}

/// A reason in words. The worker words it, which keeps that code out of the page's download.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Pieces", into = "Pieces")]
pub(crate) struct Worded(pub Prose);

type Pieces = Vec<(String, Option<Card>)>;

impl From<Worded> for Pieces {
    fn from(Worded(prose): Worded) -> Self {
        let piece = |span: &Span| match span {
            Span::Text(text) => (text.clone(), None),
            &Span::Card(card) => (String::new(), Some(card)),
        };
        prose.spans().iter().map(piece).collect()
    }
}

impl From<Pieces> for Worded {
    fn from(pieces: Pieces) -> Self {
        Self(Prose::joined(
            pieces.into_iter().map(|(text, card)| card.map_or(text.into(), Prose::from)),
        ))
    }
}

/// Piles in hundredths: integers cross to a Web Worker and back unchanged.
pub(crate) type Hundredths = u32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub action: Action,
    pub reason: Worded,
    pub choices: Vec<(Action, Hundredths)>,
    pub meanwhile: Option<(Action, Worded)>,
    pub plan: Vec<Action>,
    /// The rank that the reason speaks of as sweepers.
    pub sweepers: Option<Rank>,
}

impl Advice {
    pub fn prose(&self) -> Prose {
        let meanwhile = self.meanwhile.as_ref().map(|it| say!("hint-meanwhile", reason = &it.1.0));
        self.reason.0.clone().then(meanwhile.unwrap_or_default())
    }

    /// The action to point at.
    pub fn shown(&self) -> Action {
        self.meanwhile.as_ref().map_or(self.action, |(step, _)| *step)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Findings {
    pub piles: usize,
    pub par: Best,
    pub best_line: Vec<Action>,
    pub reachable: Vec<Best>,
    pub slips: Vec<Slip>,
    pub unlucky: Vec<usize>,
    /// The step at which the game left the method, and how.
    pub departure: Option<(usize, Worded)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Judgement {
    pub slip: Option<Slip>,
    /// The best that is open after the last action, if no card is hidden.
    pub reach: Option<Best>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Slip {
    pub step: usize,
    pub better: Action,
    pub reason: Worded,
    pub cost: Hundredths,
    pub is_average: bool,
    pub loses_win: bool,
    pub proven: bool,
    pub kind: String,
    /// Its kind in a sentence, which does not give the better action away. It may be empty.
    pub cause: Worded,
    pub stranded: Option<Card>,
    /// The rank of the sweeper that it covered.
    pub sweepers: Option<Rank>,
    /// The best row that it can end in, if that is known and short.
    pub ending: Vec<Card>,
}
