//! Decks as people write them.
//!
//! One reader takes lists, grids, spreadsheets and JSON, in UTF-8, UTF-16, UTF-32 or
//! Windows-1252, with cards spelled `TD`, `10♦`, `d10`, `🃊` or `Ten of Diamonds`.
//!
//! ```
//! use accordion_core::read::{self, Reader};
//!
//! let deal = read::one(b"Friday night\n1. Ace of Spades\n2. 10h\n")?;
//! assert_eq!(deal.deck.to_string(), "AS TH");
//!
//! // A bad deal is reported, and the rest still follow.
//! let deals: Vec<_> = Reader::new(&b"AS KD 4C\nAS 7X 4C\nKD AS 4C\n"[..]).collect();
//! assert!(deals[0].is_ok() && deals[2].is_ok());
//! assert_eq!(deals[1].as_ref().unwrap_err().place(), Some((2, 4)));
//! # Ok::<(), read::ReadError>(())
//! ```

mod chars;
mod columns;
mod error;
mod json;
mod json_lines;
mod line;
mod lines;
mod spelling;
mod split;
mod titles;
mod words;

use std::{io::BufRead, str::FromStr};

use crate::{Deck, Rules};
use error::Fault;
pub use error::ReadError;

/// The most characters in a line of text, in one deal's JSON, or between two cards.
const LONGEST: u64 = 250_000;
/// The most JSON lists and objects that may be open at once.
const DEEPEST: usize = 32;
const WHOLE_DECK: usize = 52;

/// One deal that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The cards, which may be fewer than 52.
    pub deck: Deck,
    /// The rules that the input names or implies. Solvitaire's JSON implies the open rules.
    pub rules: Option<Rules>,
    /// The line of the first card, counted from 1.
    pub line: u64,
    /// The first title or label that was passed over, quoted for display. If the deck is short,
    /// show it: it might have been meant as a card.
    pub skipped: Option<String>,
}

/// Where one deal ends and the next begins, for input that leaves it in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Split {
    /// At the end of every line.
    Lines,
    /// At blank lines and headings.
    Blocks,
    /// After every 52 cards.
    Decks,
}

/// The deals in a stream of bytes, in order and in constant memory.
///
/// An error usually stands for one bad deal, and the rest follow. After an error that leaves
/// the rest unreadable, the iterator ends. Input with no cards yields one error.
pub struct Reader<R>(split::Splitter<R>);

impl<R: BufRead> Reader<R> {
    /// A reader that works out where the deals end. Cards with no repeat are one deal;
    /// otherwise the input holds whole decks, or one deal a line.
    pub fn new(input: R) -> Self {
        Self(split::Splitter::new(input, None))
    }

    /// A reader that is told where the deals end.
    pub fn with_split(input: R, split: Split) -> Self {
        Self(split::Splitter::new(input, Some(split)))
    }

    /// The only deal. More than one is an error.
    pub fn only(mut self) -> Result<Deal, ReadError> {
        let deal = self.next().unwrap_or_else(|| Err(Fault::NoCards.anywhere()))?;
        match self.next().transpose()? {
            None => Ok(deal),
            Some(second) => Err(Fault::SeveralDeals(second.line).anywhere()),
        }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Deal, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next_deal()
    }
}

/// Reads a file's bytes that hold exactly one deal.
pub fn one(bytes: &[u8]) -> Result<Deal, ReadError> {
    Reader::new(bytes).only()
}

/// Reads text that holds exactly one deal, in any form that [`Reader`] takes.
impl FromStr for Deck {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        one(text.as_bytes()).map(|deal| deal.deck)
    }
}
