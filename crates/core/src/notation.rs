//! What the text forms of cards, actions, rules and deal numbers have in common.

use std::{fmt::Display, marker::PhantomData, str::FromStr};

/// Text that does not spell what was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found} is not {expected}")]
pub struct NotationError {
    found: String,
    expected: Expected,
}

impl NotationError {
    pub(crate) fn new(found: &str, expected: Expected) -> Self {
        Self { found: quoted(found), expected }
    }

    /// The text, already [`quoted`].
    pub fn found(&self) -> &str {
        &self.found
    }

    /// What it should have spelled.
    pub const fn expected(&self) -> Expected {
        self.expected
    }
}

/// A kind of thing that has a notation. It displays with a reminder of how it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// A [`Card`](crate::Card).
    Card,
    /// A [`Rank`](crate::Rank).
    Rank,
    /// An [`Action`](crate::Action).
    Action,
    /// A [`Variant`](crate::Variant).
    Variant,
    /// A [`DealNumber`](crate::DealNumber) of any series.
    DealNumber,
    /// The number after `pysol:`.
    PysolNumber,
    /// The number after `pysol:ms`.
    MicrosoftNumber,
}

impl std::fmt::Display for Expected {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Card => "a card (write rank then suit, as in AS, TD or 3H)",
            Self::Rank => "a rank (A, 2 to 10, J, Q or K)",
            Self::Action => "an action (write deal, or a move as in 6H>6S)",
            Self::Variant => "a set of rules (classic, lenient, open, idle-year or deal-it-all)",
            Self::DealNumber => "a deal number (0 to 18446744073709551615, pysol:24 or pysol:ms24)",
            Self::PysolNumber => "a PySolFC game number (1 and up, at most 38 digits)",
            Self::MicrosoftNumber => "a PySolFC game number from ms1 to ms8589934591",
        })
    }
}

/// Quotes outside text for a message: cut short, and with control characters spelled out so
/// that they cannot drive a terminal.
///
/// ```
/// assert_eq!(accordion_core::quoted("\x1b[2J"), r#""\u{1b}[2J""#);
/// ```
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown = String::from('"');
    for (index, letter) in text.chars().enumerate() {
        let is_invisible = matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
        if index == LONGEST {
            shown.push_str("...");
            break;
        } else if letter.is_control() || is_invisible {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown.push('"');
    shown
}

/// Parses a string where it lies, since a record has hundreds of them.
pub(crate) struct Parsing<T>(pub PhantomData<T>);

impl<T: FromStr<Err: Display>> serde::de::Visitor<'_> for Parsing<T> {
    type Value = T;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// Stores a type as its notation, so that `FromStr` is the one way in.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(crate::notation::Parsing(std::marker::PhantomData))
            }
        }
    };
}
pub(crate) use serde_as_text;
