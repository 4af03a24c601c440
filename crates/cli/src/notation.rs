//! Reading a card, a move, a number or a date, with a sentence for a slip.

use accordion_core::NotationError;
use accordion_session::words::{self, Prose};
use accordion_session::{Date, DateError, say};

use crate::clock;

pub fn read<T: std::str::FromStr<Err = NotationError>>(text: &str) -> Result<T, Prose> {
    text.parse().map_err(|error| say!("clause-as-sentence", clause = words::notation_error(&error)))
}

/// The date that some words name; with none, today.
pub fn date(words: &[&str]) -> Result<Date, Prose> {
    let slip = |error: DateError| say!("clause-as-sentence", clause = error.to_string());
    match words {
        [] | ["today"] => clock::today().map_err(|_| say!("terminal-no-date")),
        _ => words.join(" ").parse().map_err(slip),
    }
}
