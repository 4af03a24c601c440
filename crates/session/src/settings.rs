//! Choices that outlast a game and mean the same in every front end.

use accordion_solver::deals::{Grade, supports};
use serde::{Deserialize, Serialize};

use crate::text;

/// Makes [`Settings`] and [`Switch::ALL`] from one table. A row is a field, and the word for it
/// in plain mode. The catalogue has `switch-FIELD-name` and `switch-FIELD-about`.
macro_rules! switches {
    ($($(#[$about:meta])* $field:ident: $word:literal,)*) => {
        /// How the session plays. Colours and sounds belong to the front ends.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[non_exhaustive]
        pub struct Settings {
            $($(#[$about])* pub $field: bool,)*
            /// Which deals a new game draws from.
            pub deals: DealFilter,
            /// Whether quick play has been offered, which it is only once.
            pub quick_offered: bool,
        }

        impl Switch {
            /// Every switch, in the order that menus list them.
            pub const ALL: &[Self] =
                &[$(Self { id: stringify!($field), word: $word, field: |it| &mut it.$field }),*];
        }
    };
}

switches! {
    /// Deal on until a move appears.
    auto_deal: "auto-deal",
    /// Play a move when it is the only thing to do.
    auto_move: "auto-move",
    /// Show whether the game can still be won. This marks a game as assisted.
    show_verdict: "verdict",
    /// Mark the sweepers, and say what stage the game is in.
    show_plan: "plan",
    /// Count the cards still to come.
    show_tally: "tally",
    /// Leave the player to spot the matches.
    hide_arrows: "hide-moves",
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug)]
pub struct Switch {
    id: &'static str,
    word: &'static str,
    field: fn(&mut Settings) -> &mut bool,
}

impl Switch {
    /// The switch that plain mode calls by this word.
    pub fn called(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|switch| switch.word == word)
    }

    /// What plain mode calls it.
    pub const fn word(self) -> &'static str {
        self.word
    }

    /// The name of its field in [`Settings`].
    pub const fn id(self) -> &'static str {
        self.id
    }

    /// Its name in a menu.
    pub fn name(self) -> String {
        text!(&format!("switch-{}-name", self.id))
    }

    /// What it does, in a sentence or two.
    pub fn about(self) -> String {
        text!(&format!("switch-{}-about", self.id))
    }

    /// Whether it is on in these settings.
    pub fn is_on(self, mut settings: Settings) -> bool {
        *(self.field)(&mut settings)
    }

    /// Switches it on or off.
    pub fn set(self, settings: &mut Settings, is_on: bool) {
        *(self.field)(settings) = is_on;
    }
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

    /// The filter with this [id](Self::id).
    pub fn called(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|filter| filter.id() == id)
    }

    /// Its name in settings, records, commands and the catalogue.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Winnable => "winnable",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub(crate) const fn grade(self) -> Option<Grade> {
        match self {
            Self::Any | Self::Winnable => None,
            Self::Easy => Some(Grade::Easy),
            Self::Medium => Some(Grade::Medium),
            Self::Hard => Some(Grade::Hard),
        }
    }

    /// Why no such deal can be found under these rules, if none can.
    pub(crate) fn refusal(self, rules: accordion_core::Rules) -> Option<String> {
        let exists = self == Self::Any || supports(rules, self.grade());
        (!exists).then(|| text!("deals-unavailable", graded = self.grade().is_some()))
    }
}
