//! Reading a card, a move or a number, with a sentence for a slip.

use accordion_core::NotationError;
use accordion_session::say;
use accordion_session::words::{self, Prose};

pub fn read<T: std::str::FromStr<Err = NotationError>>(text: &str) -> Result<T, Prose> {
    text.parse().map_err(|error| say!("clause-as-sentence", clause = words::notation_error(&error)))
}
