//! The ways of dealing.

use std::{fmt, str::FromStr};

use crate::notation::{Expected, NotationError, serde_as_text};

/// How the cards reach the row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Variant {
    /// One card at a time, and never while a move is left. Also read as `idle-year`.
    #[default]
    Classic,
    /// One card at a time, whenever the player likes.
    Lenient,
    /// All cards face up from the start. Also read as `deal-it-all`.
    Open,
}

impl Variant {
    /// Every variant, in the order that menus list them.
    pub const ALL: &[Self] = &[Self::Classic, Self::Lenient, Self::Open];
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "classic",
            Self::Lenient => "lenient",
            Self::Open => "open",
        })
    }
}

impl FromStr for Variant {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match text.to_ascii_lowercase().as_str() {
            "classic" | "idle-year" => Ok(Self::Classic),
            "lenient" => Ok(Self::Lenient),
            "open" | "deal-it-all" => Ok(Self::Open),
            _ => Err(NotationError::new(text, Expected::Variant)),
        }
    }
}

serde_as_text!(Variant);
