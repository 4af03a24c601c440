//! The ways to spell a rank, a suit or a card within one word.

use crate::{Card, Rank, Suit};

/// How a rank was written. `1S` is an ace beside `13D`, but likely a slip beside `KD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// 1, 11, 12 or 13.
    Number,
    /// A letter or a name.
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

/// The card at the start of a lower-case word and its length, as in `10h`, `h10` or `aceofclubs`.
pub(super) fn leading_card(word: &[char]) -> Option<(Part, usize)> {
    let (first, mut length) = leading_part(word)?;
    if let Part::Card(..) = first {
        return Some((first, length));
    }
    if word[length..].starts_with(&['o', 'f']) {
        length += 2;
    }
    let (second, more) = leading_part(&word[length..])?;
    Some((first.join(second)?, length + more))
}

/// The longest rank, suit or playing-card character at the start of a lower-case word.
pub(super) fn leading_part(word: &[char]) -> Option<(Part, usize)> {
    let single = |part| Some((part, 1));
    let by_letter = |number| single(Part::Rank(rank(number), Style::Letters));
    if let Some(named) = leading_name(word) {
        return Some(named);
    }
    match *word {
        ['1', units @ '0'..='3', ..] => Some((by_number(10 + units as u8 - b'0'), 2)),
        ['0', units @ '1'..='9', ..] => Some((by_number(units as u8 - b'0'), 2)),
        [digit @ '1'..='9', ..] => single(by_number(digit as u8 - b'0')),
        ['a', ..] => by_letter(1),
        ['t', ..] => by_letter(10),
        ['j', ..] => by_letter(11),
        ['q', ..] => by_letter(12),
        ['k', ..] => by_letter(13),
        ['c' | '♣' | '♧', ..] => single(Part::Suit(Suit::Clubs)),
        ['d' | '♦' | '♢' | '◆' | '◇', ..] => single(Part::Suit(Suit::Diamonds)),
        ['h' | '♥' | '♡' | '❤', ..] => single(Part::Suit(Suit::Hearts)),
        ['s' | '♠' | '♤', ..] => single(Part::Suit(Suit::Spades)),
        [other, ..] => single(Part::Card(glyph(other)?, Style::Either)),
        [] => None,
    }
}

/// Every rank and suit that is spelled as a word, each plural before its singular.
pub(super) fn names() -> impl Iterator<Item = (&'static str, Part)> {
    let ranks = Rank::all().map(|rank| (rank.name(), rank));
    let old_ranks = [("deuce", rank(2)), ("knave", rank(11))];
    let suits = Suit::ALL.into_iter().flat_map(|suit| {
        [suit.name(), suit.name().trim_end_matches('s')].map(|name| (name, Part::Suit(suit)))
    });
    ranks.chain(old_ranks).map(|(name, rank)| (name, Part::Rank(rank, Style::Letters))).chain(suits)
}

fn leading_name(word: &[char]) -> Option<(Part, usize)> {
    // Most words are two-letter cards, which this spares the search.
    if word.len() < 3 || !word[0].is_ascii_alphabetic() {
        return None;
    }
    let follows = |name: &str| word.iter().copied().take(name.len()).eq(name.chars());
    let (name, part) = names().find(|(name, _)| follows(name))?;
    Some((part, name.len()))
}

fn rank(number: u8) -> Rank {
    Card::ALL[usize::from(number - 1) * 4].rank()
}

fn by_number(number: u8) -> Part {
    Part::Rank(rank(number), if (2..=10).contains(&number) { Style::Either } else { Style::Number })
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

pub(super) fn is_joker(word: &str) -> bool {
    word.contains("joker") || matches!(word, "jk" | "jkr") || word.contains(['🃏', '🃟', '🂿'])
}
