//! Why an action is advised, in words that are true of the position.
//!
//! Every reason is a clause that has the action as its subject.

pub(super) mod blind;
pub(super) mod sighted;

use accordion_core::{Card, Rank};

pub(super) const MUST_DEAL: &str = "is all you can do, as no pile can move";
pub(super) const DEAL_ON: &str = "never loses anything, as every move will still be there";

/// A small number in words, and a larger one in figures.
fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// Cards of a rank, as in `8s` or `queens`.
fn plural(rank: Rank) -> String {
    let is_number = rank.label().starts_with(|letter: char| letter.is_ascii_digit());
    format!("{}s", if is_number { rank.label() } else { rank.name() })
}

/// How many of the last `piles` of `row` are `wanted`.
fn among_last(row: &[Card], piles: usize, wanted: impl Fn(Card) -> bool) -> usize {
    row.iter().rev().take(piles).filter(|&&card| wanted(card)).count()
}
