//! Everything that a player reads or hears, from one catalogue a language, such as `words/en.ftl`,
//! in [Fluent](https://projectfluent.org/)'s syntax. All is English until [`choose`] is called.
//!
//! ```
//! use accordion_core::Card;
//! use accordion_session::{say, words::Span};
//!
//! let card: Card = "TD".parse()?;
//! let prose = say!("dealt", card = card);
//! assert_eq!(prose.to_string(), "Dealt 10♦.");
//! assert_eq!(prose.spoken(), "Dealt ten of diamonds.");
//! assert_eq!(prose.spans()[1], Span::Card(card));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The ids of messages serve this project's front ends, and may change with any release.

mod catalogue;
mod errors;
mod language;
mod prose;
mod reading;
mod reasons;
pub(crate) mod rules;
pub(crate) mod slips;

use accordion_core::{Action, Card, Move, Rank, Suit};

pub(crate) use errors::{deck_error, illegal_clause, rules_clause};
pub use errors::{illegal, notation_error, rules_error};
pub use language::{Language, choose, chosen, supply};
pub use prose::{Prose, Span};
pub use reading::{line_error, read_deal, read_error, vocabulary};
pub(crate) use reasons::{reason, stop};

/// The message with this id, as [`Prose`]: `say!("dealt", card = card)`.
#[macro_export]
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::say($id, &[$((stringify!($name), $crate::words::Value::from($value))),*])
    };
}

/// As [`say!`], for a `String`.
#[macro_export]
macro_rules! text {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::text($id, &[$((stringify!($name), $crate::words::Value::from($value))),*])
    };
}

/// The English catalogue's text, for tools that check it.
pub const SOURCE: &str = include_str!("../../words/en.ftl");

/// What fills a place in a message, or chooses between its forms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A count, which chooses its own number's form, or `one` if it is singular.
    Number(u64),
    /// Words, which choose the form that they name. A `bool` is `yes` or `no`.
    Prose(Prose),
}

macro_rules! numbers_are_values {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number as u64)
            }
        }
    )*};
}
numbers_are_values!(u8, u16, u32, u64, usize);

/// From 1 for an ace to 13 for a king.
impl From<Rank> for Value {
    fn from(rank: Rank) -> Self {
        (rank.index() + 1).into()
    }
}

impl From<bool> for Value {
    fn from(is_so: bool) -> Self {
        Self::from(if is_so { "yes" } else { "no" })
    }
}

impl<T: Into<Prose>> From<T> for Value {
    fn from(words: T) -> Self {
        Self::Prose(words.into())
    }
}

impl From<Move> for Prose {
    fn from(step: Move) -> Self {
        say!("move", mover = step.mover, covered = step.covered)
    }
}

impl From<Action> for Prose {
    fn from(action: Action) -> Self {
        match action {
            Action::Deal => say!("deal"),
            Action::Move(step) => step.into(),
        }
    }
}

/// The message with this id. [`say!`] is the short way to call it.
pub fn say(id: &str, values: &[(&str, Value)]) -> Prose {
    language::catalogue().render(id, values)
}

/// As [`say()`], for a `String`.
pub fn text(id: &str, values: &[(&str, Value)]) -> String {
    say(id, values).to_string()
}

/// Whether the catalogue has this message.
pub fn has(id: &str) -> bool {
    language::catalogue().pattern(id).is_some()
}

/// Choices in a list: `1, 2 or 3`.
pub fn either(choices: impl IntoIterator<Item = impl Into<Prose>>) -> Prose {
    listed("list-or", choices.into_iter().map(Into::into).collect())
}

/// Things in a list: `1, 2 and 3`.
pub fn all_of(things: impl IntoIterator<Item = impl Into<Prose>>) -> Prose {
    listed("list-and", things.into_iter().map(Into::into).collect())
}

/// Things parted by commas: `1, 2, 3`.
pub fn series(things: impl IntoIterator<Item = impl Into<Prose>>) -> Prose {
    listed("list-comma", things.into_iter().map(Into::into).collect())
}

fn listed(last_join: &str, items: Vec<Prose>) -> Prose {
    let last = items.len().saturating_sub(1);
    items.into_iter().enumerate().fold(Prose::default(), |head, (index, tail)| match index {
        0 => tail,
        _ => say!(if index == last { last_join } else { "list-comma" }, head = head, tail = tail),
    })
}

/// A card in words: `ten of diamonds`.
pub fn card_name(card: Card) -> String {
    let name = || text!("card-name", rank = rank_name(card.rank()), suit = suit_name(card.suit()));
    language::catalogue().card_names[usize::from(card.index())].get_or_init(name).clone()
}

/// A rank in words: `ten`.
pub fn rank_name(rank: Rank) -> String {
    text!("rank-name", rank = rank)
}

/// A suit in words: `diamonds`.
pub fn suit_name(suit: Suit) -> String {
    text!("suit-name", suit = suit.name())
}

/// A number to one decimal place, without the float formatter, which is large on the web.
pub fn tenths(value: f64) -> String {
    let tenths = (value * 10.0 + 0.5) as u32;
    text!("decimal", whole = tenths / 10, fraction = tenths % 10)
}
