//! What is wrong with the input, and where.

use std::fmt;

use super::{DEEPEST, LONGEST, LineError, Split};
use crate::{Card, CardSet, RulesError};

/// A line and a column of characters, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    /// The place after some text on the same line.
    pub fn after(self, text: &str) -> Self {
        Self { column: self.column + text.chars().count() as u64, ..self }
    }
}

/// What is wrong with some input, for a program that words its own messages.
///
/// Text from the input is already [`quoted`](crate::quoted). Any other text is English detail,
/// which a translation can leave out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The input, or one value in JSON, is empty.
    #[error("there are no cards")]
    NoCards,
    /// There is nothing but this title.
    #[error("there are no cards, only {0}")]
    OnlyTitle(String),
    /// This text stands where a card should.
    #[error("{0} is not a card (write rank then suit, as in AS, 10♦ or three of hearts)")]
    NotACard(String),
    /// This prose stands among the cards.
    #[error("{0} is not a card; if the line is a remark, start it with #")]
    Remark(String),
    /// This text names a joker.
    #[error("{0} is a joker; Accordion is played without jokers")]
    Joker(String),
    /// A card given twice, the line and column of its first place, and the cards not given.
    #[error("{} appears twice (first at line {}, column {}){}", .0, .1.0, .1.1, missing_clause(*.2))]
    Repeated(Card, (u64, u64), CardSet),
    /// This card of a short deck may be a slip, as `1H` for `10H`.
    #[error("{0} is written with a number among ranks written with letters; is it mistyped?")]
    MixedRanks(String),
    /// A card's number in a list, and the higher number before it.
    #[error("number {0} comes after {1}; list the cards in the order that they are dealt")]
    OutOfOrder(u64, u64),
    /// Bars part the cards into piles.
    #[error("the bars make this a pile of several cards; list a deal's cards singly, as dealt")]
    Piles,
    /// The deals could be lines or blocks.
    #[error("a card is repeated, so there are several deals, but it is unclear where they end")]
    UnclearEnds,
    /// A few cards follow the last whole deck.
    #[error("these cards follow a whole deck but do not make another")]
    LeftOver,
    /// One deal was asked for, and a second starts on this line.
    #[error("one deal is needed, but a second starts on line {0}")]
    SeveralDeals(u64),
    /// The JSON is damaged, or is not shaped like a deal. The details are what it has and needs.
    #[error("this JSON has {0} where {1} should be")]
    Json(String, &'static str),
    /// The JSON names rules that do not exist.
    #[error("{0}")]
    Rules(RulesError),
    /// An `accordion-solve` file has this rule or version, which we lack.
    #[error("this file has {0}, which Accordion does not support")]
    Unsupported(String),
    /// One of that file's moves cannot be played.
    #[error("{0}")]
    Line(LineError),
    /// Its two forms of the moves differ at the move with this number.
    #[error("\"moves\" and \"moves_b64\" differ at move {0}")]
    TwoLines(usize),
    /// A line, a JSON value or the text between two cards is over the limit.
    #[error("{0} is over the limit of {LONGEST} characters")]
    TooLong(&'static str),
    /// The JSON is nested over the limit.
    #[error("this JSON is nested over the limit of {DEEPEST} levels")]
    TooDeep,
    /// The file is a workbook, a picture or the like.
    #[error("this is {0}, not text; save the cards as plain text or CSV")]
    NotText(&'static str),
    /// The file is UTF-32, or UTF-16 with no byte-order mark.
    #[error("this file's encoding cannot be read; save it as UTF-8")]
    NotUtf8,
    /// Reading failed, for the system's reason.
    #[error("{0}")]
    Io(String),
    /// This text is a card in the language with this code, whose
    /// [`Vocabulary`](super::Vocabulary) the reader was not given.
    #[error("{0} is a card in another language")]
    OtherLanguage(String, &'static str),
}

/// A repeat in a nearly whole deck stands in for a missing card; in a short one it need not.
fn missing_clause(missing: CardSet) -> String {
    let names: Vec<_> = missing.iter().map(|card| card.to_string()).collect();
    match names.as_slice() {
        [] => ", and the deck is whole without it".to_owned(),
        [name] => format!(", and {name} is missing"),
        _ if names.len() <= 6 => format!(", and {} are missing", names.join(", ")),
        _ => String::new(),
    }
}

impl Fault {
    pub(super) fn at(self, place: Place) -> ReadError {
        ReadError(Box::new(Details { fault: self, place: Some(place), splits: &[] }))
    }

    pub(super) fn anywhere(self) -> ReadError {
        ReadError(Box::new(Details { fault: self, place: None, splits: &[] }))
    }
}

/// Why some input is not a deal. It displays the place and the text found, safely quoted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    fault: Fault,
    place: Option<Place>,
    splits: &'static [Split],
}

impl ReadError {
    /// What is wrong.
    pub fn fault(&self) -> &Fault {
        &self.0.fault
    }

    /// The line and column of the fault, counted in characters from 1, if it has a place.
    pub fn place(&self) -> Option<(u64, u64)> {
        self.0.place.map(|place| (place.line, place.column))
    }

    /// If the input is ambiguous, the ways to split it that would settle the matter.
    pub fn suggested_splits(&self) -> &[Split] {
        self.0.splits
    }

    pub(super) fn or_split(mut self, splits: &'static [Split]) -> Self {
        self.0.splits = splits;
        self
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place() {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.0.fault.fmt(f)
    }
}

impl std::error::Error for ReadError {}
