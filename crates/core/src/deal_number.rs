//! Numbers that name decks.

use std::{fmt, str::FromStr};

use crate::notation::{Expected, NotationError, serde_as_text};
use crate::{Card, Deck, Random, Row, pysol};

/// The name of a deck: a number, or PySolFC's as `pysol:24` or `pysol:ms24`.
///
/// Deal *n* is [`Card::ALL`] after [`Random::shuffle`] with the seed *n*, in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct DealNumber(Series);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Series {
    Own(u64),
    Pysol(u128),
    Microsoft(u64),
}

impl DealNumber {
    /// The project's own deal of this number.
    #[inline]
    pub const fn new(number: u64) -> Self {
        Self(Series::Own(number))
    }

    /// The 52 cards.
    #[inline]
    pub fn deck(self) -> Deck {
        Deck(Row::full(match self.0 {
            Series::Own(number) => {
                let mut cards = Card::ALL;
                Random::new(number).shuffle(&mut cards);
                cards
            }
            Series::Pysol(number) => pysol::game(number).row,
            Series::Microsoft(number) => pysol::microsoft_game(number).row,
        }))
    }

    /// Whether this is one of PySolFC's numbers, whose game lays every card face up.
    pub const fn is_pysol(self) -> bool {
        !matches!(self.0, Series::Own(_))
    }

    /// The one name that a deck with two goes by: below 32,000, `pysol:ms24` is `pysol:24`.
    #[must_use]
    pub fn canonical(self) -> Self {
        match self.0 {
            Series::Microsoft(number) if u128::from(number) < pysol::FIRST_TWISTER => {
                Self(Series::Pysol(number.into()))
            }
            _ => self,
        }
    }

    /// The last card that PySolFC's Revenge draws, if this is its number for `deck`.
    pub(crate) fn pysol_last_card(self, deck: &Deck) -> Option<Card> {
        let game = match self.0 {
            Series::Own(_) => return None,
            Series::Pysol(number) => pysol::game(number),
            Series::Microsoft(number) => pysol::microsoft_game(number),
        };
        (game.row == deck.cards()).then_some(game.last_card)
    }

    /// The deal `count` places later in the same series, if the series is that long.
    #[inline]
    pub fn checked_add(self, count: u64) -> Option<Self> {
        match self.0 {
            Series::Own(number) => number.checked_add(count).map(Series::Own),
            Series::Pysol(number) => number.checked_add(count.into()).map(Series::Pysol),
            Series::Microsoft(number) => number
                .checked_add(count)
                .filter(|&sum| sum <= pysol::LAST_MICROSOFT)
                .map(Series::Microsoft),
        }
        .map(Self)
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Series::Own(number) => write!(f, "{number}"),
            Series::Pysol(number) => write!(f, "pysol:{number}"),
            Series::Microsoft(number) => write!(f, "pysol:ms{number}"),
        }
    }
}

impl FromStr for DealNumber {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut lower = text.trim().to_ascii_lowercase();
        if lower.starts_with("pysol:") {
            // PySolFC shows a number after a #, and passes over these when one is typed.
            lower.retain(|letter| !letter.is_whitespace() && !"#-_.,".contains(letter));
        }
        let (series, expected) = if let Some(digits) = lower.strip_prefix("pysol:ms") {
            let number = digits.parse().ok().filter(|n| (1..=pysol::LAST_MICROSOFT).contains(n));
            (number.map(Series::Microsoft), Expected::MicrosoftNumber)
        } else if let Some(digits) = lower.strip_prefix("pysol:") {
            let number = digits.parse().ok().filter(|&number| number > 0);
            (number.map(Series::Pysol), Expected::PysolNumber)
        } else {
            (lower.parse().ok().map(Series::Own), Expected::DealNumber)
        };
        series.map(Self).ok_or_else(|| NotationError::new(text, expected))
    }
}

serde_as_text!(DealNumber);
