//! Decks, and [lines of moves](line()), as people write them.
//!
//! One reader takes lists, grids, spreadsheets and JSON, with cards spelled `TD`, `10♦`, `d10`,
//! `🃊` or `Ten of Diamonds`. Text is UTF-8, or UTF-16 with a byte-order mark.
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

// From bytes to deals:
// - `text` decodes and counts places, and `binary` refuses what is not text;
// - `lines` reads a line at a time, with `sheet` for CSV, or hands over to `json`;
// - `words`, `spelling` and `vocabulary` say what each word is, and `titles` which lines are prose;
// - `slots` joins words into cards, and checks a deal;
// - `split` decides where each deal ends.
// `moves` reads a line of moves, from the same words, and `solve_file` a deal that comes with one.
mod binary;
mod error;
mod json;
mod json_text;
mod lines;
mod move_words;
mod moves;
mod sheet;
mod slots;
mod solve_file;
mod spelling;
mod split;
mod text;
mod titles;
mod vocabulary;
mod words;

use std::{io::BufRead, str::FromStr};

use crate::{Action, Deck, Rules};
pub use error::{Fault, ReadError};
pub use moves::{LineError, MoveFault, line};
use split::Splitter;
use text::Decoded;
pub use vocabulary::Vocabulary;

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
    /// The moves that an `accordion-solve/1` file plays. They are legal, and may stop short of the end.
    pub moves: Vec<Action>,
    /// Whether that file says that the deal is won. The reader does not check this.
    pub claims_win: bool,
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
pub struct Reader<R>(Splitter<Decoded<R>>);

impl<R: BufRead> Reader<R> {
    /// A reader that works out where the deals end. Cards with no repeat are one deal;
    /// otherwise the input holds whole decks, or one deal a line.
    pub fn new(input: R) -> Self {
        Self(Splitter::new(Decoded::new(input), None))
    }

    /// A reader that is told where the deals end.
    pub fn with_split(input: R, split: Split) -> Self {
        Self(Splitter::new(Decoded::new(input), Some(split)))
    }

    /// This reader, taking one more language's card names and court letters.
    #[must_use]
    pub fn with_vocabulary(self, vocabulary: Vocabulary) -> Self {
        Self(self.0.with_vocabulary(vocabulary))
    }

    /// The only deal. More than one is an error.
    pub fn only(self) -> Result<Deal, ReadError> {
        self.0.only()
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

/// Reads text that holds exactly one deal, whose cards may be in the language of `vocabulary`.
pub fn text(text: &str, vocabulary: Vocabulary) -> Result<Deal, ReadError> {
    Splitter::new(std::iter::once(Ok(text.to_owned())), None).with_vocabulary(vocabulary).only()
}

/// Reads text that holds exactly one deal, in any form that [`Reader`] takes.
impl FromStr for Deal {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        self::text(text, Vocabulary::default())
    }
}

/// Reads text as [`Deal`] does, and keeps only the cards.
impl FromStr for Deck {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(|deal: Deal| deal.deck)
    }
}
