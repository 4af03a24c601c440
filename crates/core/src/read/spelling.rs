//! The ways to spell a rank, a suit or a card within one word.

use crate::{Card, Rank, Suit};

/// How a rank was written. `1S` is an ace beside `13D`, but likely a slip beside `KD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// This number: 1, or from 11 to 14.
    Number(u8),
    /// A letter, a name, or the 0 that keeps a ten to one character.
    Letters,
    /// 2 to 10, or a playing-card character.
    Either,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Card(Card, Style),
    Rank(Rank, Style),
    Suit(Suit),
}

impl Part {
    /// The card that a rank and a suit make, in either order.
    pub fn join(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Rank(rank, style), Self::Suit(suit))
            | (Self::Suit(suit), Self::Rank(rank, style)) => {
                Some(Self::Card(Card::new(rank, suit), style))
            }
            _ => None,
        }
    }
}

/// The card that starts a word, as in `10h`, `h10` or `AceOfClubs`, and the rest of the word.
pub(super) fn leading_card(word: &str) -> Option<(Part, &str)> {
    let (first, rest) = leading_part(word)?;
    if let Part::Card(..) = first {
        return Some((first, rest));
    }
    let (second, rest) = leading_part(strip(rest, "of").unwrap_or(rest))?;
    Some((first.join(second)?, rest))
}

/// The longest rank, suit or playing-card character that starts a word, and the rest of the word.
pub(super) fn leading_part(word: &str) -> Option<(Part, &str)> {
    let (first, rest) = split_first(word)?;
    if first.is_ascii_alphabetic()
        && rest.len() >= 2
        && let Some(named) = names().find_map(|(name, part)| Some((part, strip(word, name)?)))
    {
        return Some(named);
    }
    match (first, split_first(rest)) {
        ('1', Some((units @ '0'..='4', rest))) => Some((numbered(10, units), rest)),
        ('0', Some((units @ '1'..='9', rest))) => Some((numbered(0, units), rest)),
        _ => Some((single(first)?, rest)),
    }
}

/// The rank, suit or card that one character spells.
fn single(letter: char) -> Option<Part> {
    Some(match letter {
        '1'..='9' => numbered(0, letter),
        'a' => Part::Rank(rank(1), Style::Letters),
        't' | '0' => Part::Rank(rank(10), Style::Letters),
        'j' => Part::Rank(rank(11), Style::Letters),
        'q' => Part::Rank(rank(12), Style::Letters),
        'k' => Part::Rank(rank(13), Style::Letters),
        'c' | '♣' | '♧' => Part::Suit(Suit::Clubs),
        'd' | '♦' | '♢' | '◆' | '◇' => Part::Suit(Suit::Diamonds),
        'h' | '♥' | '♡' | '❤' => Part::Suit(Suit::Hearts),
        's' | '♠' | '♤' => Part::Suit(Suit::Spades),
        _ => Part::Card(glyph(letter)?, Style::Either),
    })
}

/// Every rank and suit that is spelled as a word, each plural before its singular.
pub(super) fn names() -> impl Iterator<Item = (&'static str, Part)> {
    let ranks = Rank::all().map(|rank| (rank.name(), rank));
    let old_ranks = [("deuce", rank(2)), ("trey", rank(3)), ("knave", rank(11))];
    let suits = Suit::ALL.into_iter().flat_map(|suit| {
        [suit.name(), &suit.name()[..suit.name().len() - 1]].map(|name| (name, Part::Suit(suit)))
    });
    ranks.chain(old_ranks).map(|(name, rank)| (name, Part::Rank(rank, Style::Letters))).chain(suits)
}

/// The ace is both 1 and 14.
fn rank(number: u8) -> Rank {
    Card::ALL[(number as usize - 1) % 13 * 4].rank()
}

fn numbered(tens: u8, units: char) -> Part {
    let number = tens + units as u8 - b'0';
    let style = if matches!(number, 2..=10) { Style::Either } else { Style::Number(number) };
    Part::Rank(rank(number), style)
}

/// Unicode gives each suit sixteen places, with a knight between the jack and the queen.
fn glyph(letter: char) -> Option<Card> {
    let offset = u32::from(letter).checked_sub(0x1f0a0)? as usize;
    let suit = *[Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].get(offset / 16)?;
    match (offset % 16) as u8 {
        number @ 1..=11 => Some(Card::new(rank(number), suit)),
        number @ 13..=14 => Some(Card::new(rank(number - 1), suit)),
        _ => None,
    }
}

/// What follows `name` at the start of a word.
pub(super) fn strip<'a>(word: &'a str, name: &str) -> Option<&'a str> {
    name.chars().try_fold(word, |rest, wanted| {
        split_first(rest).and_then(|(letter, rest)| (letter == wanted).then_some(rest))
    })
}

fn split_first(word: &str) -> Option<(char, &str)> {
    let mut letters = word.chars();
    Some((plain(letters.next()?), letters.as_str().trim_start_matches(is_invisible)))
}

/// A character at its ordinary width and, if it is ASCII, in lower case.
pub(super) fn plain(letter: char) -> char {
    let is_wide = matches!(letter, '！'..='～');
    if is_wide { char::from((u32::from(letter) - 0xfee0) as u8) } else { letter }
        .to_ascii_lowercase()
}

/// Such as the mark that makes a suit symbol an emoji.
pub(super) fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{fe0e}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{feff}'
    )
}
