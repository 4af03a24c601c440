//! Decks as people write them.

use std::str::FromStr;

use crate::{Card, Deck, DeckError, NotationError};

/// Why some text is not a deck.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// A word is not a card.
    #[error(transparent)]
    Card(#[from] NotationError),
    /// The cards do not make a deck.
    #[error(transparent)]
    Deck(#[from] DeckError),
}

/// Reads text that holds exactly one deal.
impl FromStr for Deck {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let cards: Vec<Card> = text.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        Ok(Self::new(&cards)?)
    }
}
