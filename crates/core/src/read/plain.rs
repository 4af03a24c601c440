//! A short cut through lists that hold nothing but cards, as programs write them.
//!
//! Each function gives the slots that the whole reader would, or leaves the text to it.

use super::WHOLE_DECK;
use super::error::Place;
use super::slots::Slot;
use super::spelling::{self, Part};

/// Fewer cards might be English words, or the two halves of one card.
const FEWEST_CARDS: usize = 3;

/// The cards of a line such as `AS 10h, KD`.
pub(super) fn line(text: &str, start: Place) -> Option<Vec<Slot>> {
    let (mut slots, mut at) = (Vec::with_capacity(WHOLE_DECK), 0);
    loop {
        match text.as_bytes().get(at)? {
            b' ' | b',' | b'\t' => at += 1,
            b'\n' => return (slots.len() >= FEWEST_CARDS).then_some(slots),
            _ => at = take_card(text, at, start, &mut slots).filter(|&end| is_gap(text, end))?,
        }
    }
}

fn is_gap(text: &str, at: usize) -> bool {
    matches!(text.as_bytes().get(at), Some(b' ' | b',' | b'\t' | b'\n'))
}

/// The cards of the list that starts `text`, such as `["AS", "10h", "KD"]`, and its length up to
/// the closing bracket.
pub(super) fn json_list(text: &str, start: Place) -> Option<(Vec<Slot>, usize)> {
    let (mut slots, mut at) = (Vec::with_capacity(WHOLE_DECK), 1);
    loop {
        at += match text.as_bytes()[at..] {
            [b'"', ..] => 1,
            [b' ', b'"', ..] => 2,
            _ => return None,
        };
        at = take_card(text, at, start, &mut slots)?;
        match text.as_bytes()[at..] {
            [b'"', b',', ..] => at += 2,
            [b'"', b']', ..] => return (slots.len() >= FEWEST_CARDS).then_some((slots, at + 1)),
            _ => return None,
        }
    }
}

/// Adds the card at byte `at`, and gives its end. The text before it must be ASCII.
#[inline(always)]
fn take_card(text: &str, at: usize, start: Place, slots: &mut Vec<Slot>) -> Option<usize> {
    let (part, length) = match text.as_bytes()[at..] {
        [b'1', b'0', suit, ..] => (Part::TEN.join(spelling::ascii_part(suit)?), 3),
        [first, second, ..] => {
            (spelling::ascii_part(first)?.join(spelling::ascii_part(second)?), 2)
        }
        _ => return None,
    };
    let Part::Card(card, style) = part? else { return None };
    slots.push(Slot::new(Place { column: start.column + at as u64, ..start }, Ok((card, style))));
    Some(at + length)
}
