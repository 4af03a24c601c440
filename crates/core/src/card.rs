//! One playing card.

use std::{fmt, str::FromStr};

use crate::notation::{Expected, NotationError, serde_as_text};

/// One of the four suits.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

impl Suit {
    /// The suits in index order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// The letter used in notation: `C`, `D`, `H` or `S`.
    pub const fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }

    /// The symbol used on screens.
    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    /// The plural name, in lower case.
    pub const fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }
}

/// One of the thirteen ranks, written `A`, `2` to `9`, `T`, `J`, `Q` or `K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Rank(u8);

const RANK_LETTERS: &[u8; 13] = b"A23456789TJQK";

impl Rank {
    /// The ranks from ace to king.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..13).map(Self)
    }

    /// 0 for the ace up to 12 for the king.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The rank as screens show it, with `10` for the ten.
    pub const fn label(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][self.0 as usize]
    }

    /// The rank as a lower-case word.
    pub const fn name(self) -> &'static str {
        [
            "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
            "queen", "king",
        ][self.0 as usize]
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, RANK_LETTERS[self.0 as usize].into())
    }
}

impl FromStr for Rank {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let index = match text.as_bytes() {
            b"10" => Some(9),
            [letter] => RANK_LETTERS.iter().position(|known| known.eq_ignore_ascii_case(letter)),
            _ => None,
        };
        index.map(|index| Self(index as u8)).ok_or_else(|| NotationError::new(text, Expected::Rank))
    }
}

serde_as_text!(Rank);

/// One card of the 52, written rank then suit: `{}` gives `TD`, and `{:#}` gives `10♦`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Card(u8);

impl Card {
    /// Every card in index order: the aces of clubs, diamonds, hearts and spades, then the twos.
    pub const ALL: [Self; 52] = {
        let mut cards = [Self(0); 52];
        let mut index = 0;
        while index < 52 {
            cards[index] = Self(index as u8);
            index += 1;
        }
        cards
    };

    /// The card of this rank and suit.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(rank.0 * 4 + suit as u8)
    }

    /// The card's place in [`Card::ALL`]: four times its rank's index, plus its suit's.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The card's rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank(self.0 / 4)
    }

    /// The card's suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.0 % 4) as usize]
    }

    /// Whether the two cards share suit or rank.
    #[inline]
    pub const fn matches(self, other: Self) -> bool {
        let difference = self.0 ^ other.0;
        (difference < 4) | difference.is_multiple_of(4)
    }

    pub(crate) fn letters(self) -> [u8; 2] {
        [RANK_LETTERS[usize::from(self.rank().0)], self.suit().letter() as u8]
    }

    /// The card in words, as in `ten of diamonds`.
    pub fn name(self) -> String {
        format!("{} of {}", self.rank().name(), self.suit().name())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            write!(f, "{}{}", self.rank().label(), self.suit().symbol())
        } else {
            // One write a card, since spelling cards is much of the work in a batch of deals.
            f.write_str(str::from_utf8(&self.letters()).map_err(|_| fmt::Error)?)
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// Reads either displayed form, in either case. [`crate::read`] takes looser spellings.
impl FromStr for Card {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut letters = text.chars();
        let last = letters.next_back().map(|letter| letter.to_ascii_uppercase());
        let suit = Suit::ALL
            .into_iter()
            .find(|suit| last == Some(suit.letter()) || last == Some(suit.symbol()));
        match (letters.as_str().parse(), suit) {
            (Ok(rank), Some(suit)) => Ok(Self::new(rank, suit)),
            _ => Err(NotationError::new(text, Expected::Card)),
        }
    }
}

serde_as_text!(Card);
