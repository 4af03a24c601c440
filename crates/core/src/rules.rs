//! The choices that make one set of rules.

use std::{fmt, str::FromStr};

use crate::notation::{NotationError, serde_as_text};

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
            _ => Err(NotationError::new(
                text,
                "a set of rules (classic, lenient, open, idle-year or deal-it-all)",
            )),
        }
    }
}

serde_as_text!(Variant);

/// A set of rules. Its fields are private so that it can grow.
///
/// ```
/// use accordion_core::Rules;
///
/// assert_eq!(Rules::CLASSIC.reaches(), [1, 3]);
/// assert_eq!(Rules::OPEN.with_free_move(true).to_string(), "open, free move");
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rules {
    variant: Variant,
    #[serde(default)]
    free_move: bool,
}

impl Rules {
    /// [`Variant::Classic`] without free move.
    pub const CLASSIC: Self = Self::new(Variant::Classic);
    /// [`Variant::Lenient`] without free move.
    pub const LENIENT: Self = Self::new(Variant::Lenient);
    /// [`Variant::Open`] without free move.
    pub const OPEN: Self = Self::new(Variant::Open);

    /// The plain rules of a variant.
    pub const fn new(variant: Variant) -> Self {
        Self { variant, free_move: false }
    }

    /// Every set of rules: each variant without, then with, free move.
    pub fn all() -> impl Iterator<Item = Self> {
        Variant::ALL
            .iter()
            .flat_map(|&variant| [false, true].map(|free| Self::new(variant).with_free_move(free)))
    }

    /// These rules, with moves of two places allowed or not.
    #[must_use]
    pub const fn with_free_move(self, free_move: bool) -> Self {
        Self { free_move, ..self }
    }

    /// How the cards reach the row.
    #[inline]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// Whether a pile may also move two places.
    #[inline]
    pub const fn free_move(self) -> bool {
        self.free_move
    }

    /// How many places to its left a pile may move, nearest first.
    #[inline]
    pub const fn reaches(self) -> &'static [usize] {
        if self.free_move { &[1, 2, 3] } else { &[1, 3] }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.variant, if self.free_move { ", free move" } else { "" })
    }
}
