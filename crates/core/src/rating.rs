//! Credit for a result.

use std::fmt;

/// How good a result is. Better ratings sort first.
///
/// The counts below are for rules that one pile wins; [`Rules::rating`](crate::Rules::rating)
/// serves any rules.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rating {
    /// One pile.
    Win,
    /// Two or three piles.
    Excellent,
    /// Four piles.
    VeryGood,
    /// Five piles.
    Good,
    /// Six to ten piles.
    Fair,
    /// Eleven piles or more.
    Long,
}

impl Rating {
    /// The rating of a game that ends with `piles`, where any one pile wins.
    pub const fn of(piles: usize) -> Self {
        match piles {
            0 | 1 => Self::Win,
            2 | 3 => Self::Excellent,
            4 => Self::VeryGood,
            5 => Self::Good,
            6..=10 => Self::Fair,
            _ => Self::Long,
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "a win",
            Self::Excellent => "excellent",
            Self::VeryGood => "very good",
            Self::Good => "good",
            Self::Fair => "fair",
            Self::Long => "a long row",
        })
    }
}
