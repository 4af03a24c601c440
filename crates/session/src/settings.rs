//! Choices that outlast a game and mean the same in every front end.

use serde::{Deserialize, Serialize};

/// How the session plays. Colours and sounds belong to the front ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Settings {
    /// Deal on until a move appears.
    pub auto_deal: bool,
    /// Play a move when it is the only thing to do.
    pub auto_move: bool,
    /// Show whether the game can still be won. This marks a game as assisted.
    pub show_verdict: bool,
    /// Which deals a new game draws from.
    pub deals: DealFilter,
}

/// The deals that a new game draws from. Every graded deal is winnable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum DealFilter {
    /// Any shuffle.
    #[default]
    Any,
    /// Only deals that can be won.
    Winnable,
    /// Estimated easy.
    Easy,
    /// Estimated medium.
    Medium,
    /// Estimated hard.
    Hard,
}

impl DealFilter {
    /// Every filter, in the order that menus list them.
    pub const ALL: &[Self] = &[Self::Any, Self::Winnable, Self::Easy, Self::Medium, Self::Hard];

    /// The filter's name in a menu.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Any => "Any deal",
            Self::Winnable => "Winnable",
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }
}
