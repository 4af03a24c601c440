//! The cards of one deal, in order.

use std::fmt;

use crate::{Card, Row};

/// From 1 to 52 distinct cards, in the order that they are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deck(pub(crate) Row);

/// Why some cards do not make a deck or a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DeckError {
    /// A deck needs at least one card.
    #[error("there are no cards")]
    Empty,
    /// No card may appear twice.
    #[error("{0} appears twice")]
    Repeated(Card),
    /// The rules draw their last card with the deal, and a table does not show which it was.
    #[error("the last card is drawn with the deal, so it must be named")]
    LastCardUnknown,
}

impl Deck {
    /// Checks that `cards` make a deck.
    pub fn new(cards: &[Card]) -> Result<Self, DeckError> {
        if cards.is_empty() { Err(DeckError::Empty) } else { Row::new(cards).map(Self) }
    }

    /// The cards, first dealt first.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    /// The deck cut down to its first `size` cards; at least one is kept.
    #[inline]
    #[must_use]
    pub fn first(mut self, size: usize) -> Self {
        self.0.truncate(size.max(1));
        self
    }
}

/// The cards parted by spaces; `{:#}` shows suit symbols.
impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl serde::Serialize for Deck {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cards().serialize(serializer)
    }
}

impl<'de> serde::Deserialize<'de> for Deck {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(&Vec::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
