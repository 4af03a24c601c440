//! What is wrong with the input, and where.

use std::fmt;

use super::{DEEPEST, LONGEST, Split};
use crate::{Card, CardSet, NotationError};

/// A line and a column of characters, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    pub fn right(self, columns: usize) -> Self {
        Self { column: self.column + columns as u64, ..self }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Text from the input is held already quoted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("there are no cards")]
    NoCards,
    #[error("there are no cards, only {0}")]
    OnlyTitle(String),
    #[error("{0} is not a card (write rank then suit, as in AS, 10♦ or three of hearts)")]
    NotACard(String),
    #[error("{0} is not a card; if the line is a remark, start it with #")]
    Remark(String),
    #[error("{0} is a joker; Accordion is played without jokers")]
    Joker(String),
    #[error("{card} appears twice (first at {first}){}", missing_clause(*.missing))]
    Repeated { card: Card, first: Place, missing: CardSet },
    #[error("{0} is written with a number among ranks written with letters; is it mistyped?")]
    MixedRanks(String),
    #[error("number {0} comes after {1}; list the cards in the order that they are dealt")]
    OutOfOrder(u64, u64),
    #[error("a card is repeated, so there are several deals, but it is unclear where they end")]
    UnclearEnds,
    #[error("these cards follow a whole deck but do not make another")]
    LeftOver,
    #[error("one deal is needed, but a second starts on line {0}")]
    SeveralDeals(u64),
    #[error("this JSON has {found} where {expected} should be")]
    Json { found: String, expected: &'static str },
    #[error("{0}")]
    Rules(NotationError),
    #[error("{0} is over the limit of {LONGEST} characters")]
    TooLong(&'static str),
    #[error("this JSON is nested over the limit of {DEEPEST} levels")]
    TooDeep,
    #[error("this is {0}, not text; save the cards as plain text or CSV")]
    NotText(&'static str),
    #[error("{0}")]
    Io(String),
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
    pub fn at(self, place: Place) -> ReadError {
        ReadError(Box::new(Details { fault: self, place: Some(place), splits: &[] }))
    }

    pub fn anywhere(self) -> ReadError {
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
    /// The line and column of the fault, counted in characters from 1, if it has a place.
    pub fn place(&self) -> Option<(u64, u64)> {
        self.0.place.map(|place| (place.line, place.column))
    }

    /// If the input is ambiguous, the ways to split it that would settle the matter.
    pub fn settled_by(&self) -> &[Split] {
        self.0.splits
    }

    pub(super) fn or_split(mut self, splits: &'static [Split]) -> Self {
        self.0.splits = splits;
        self
    }

    pub(super) fn fault(&self) -> &Fault {
        &self.0.fault
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.0.place {
            write!(f, "{place}: ")?;
        }
        self.0.fault.fmt(f)
    }
}

impl std::error::Error for ReadError {}
