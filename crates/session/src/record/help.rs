//! The help that a game has had.

use serde::{Deserialize, Serialize};

/// How much help there was, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum HelpLevel {
    None,
    Undo,
    Guided,
    /// A hint, a verdict or autoplay.
    Coach,
}

impl HelpLevel {
    pub const fn id(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Undo => "undo",
            Self::Guided => "guided",
            Self::Coach => "coach",
        }
    }
}

/// Help taken. Undo does not restore these counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Help {
    pub undos: u32,
    pub hints: u32,
    pub verdict: bool,
    /// Whether a move was made under the guard's eye.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub guarded: bool,
    /// The moves that the guard, or a puzzle, turned back.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub stops: u32,
}

pub(super) fn is_unset<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Help {
    pub fn is_used(self) -> bool {
        self != Self::default()
    }

    pub fn has_hints(self) -> bool {
        self.hints > 0
    }

    /// Whether the coach said anything. Undo alone leaves the thinking to the player.
    pub fn is_coached(self) -> bool {
        self.has_hints() || self.verdict
    }

    pub fn level(self) -> HelpLevel {
        match self {
            _ if self.is_coached() => HelpLevel::Coach,
            Self { guarded: true, .. } => HelpLevel::Guided,
            _ if self.is_used() => HelpLevel::Undo,
            _ => HelpLevel::None,
        }
    }

    /// The help that two copies of a game know of between them.
    pub fn with(self, other: Self) -> Self {
        Self {
            undos: self.undos.max(other.undos),
            hints: self.hints.max(other.hints),
            verdict: self.verdict || other.verdict,
            guarded: self.guarded || other.guarded,
            stops: self.stops.max(other.stops),
        }
    }
}
