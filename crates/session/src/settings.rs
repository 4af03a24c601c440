//! Choices that outlast a game and mean the same in every front end.

use accordion_solver::deals::{Grade, supports};
use serde::{Deserialize, Serialize};

use crate::text;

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
    /// Mark the method's sweepers, and say what stage the game is in.
    pub show_plan: bool,
    /// Leave the player to spot the matches.
    pub hide_arrows: bool,
    /// Count the cards still to come.
    pub show_tally: bool,
    /// Whether quick play has been offered, which it is only once.
    pub quick_offered: bool,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug)]
pub struct Switch {
    id: &'static str,
    field: fn(&mut Settings) -> &mut bool,
}

impl Switch {
    /// [`Settings::auto_deal`].
    pub const AUTO_DEAL: Self = Self { id: "auto_deal", field: |it| &mut it.auto_deal };
    /// [`Settings::auto_move`].
    pub const AUTO_MOVE: Self = Self { id: "auto_move", field: |it| &mut it.auto_move };
    /// [`Settings::show_verdict`].
    pub const SHOW_VERDICT: Self = Self { id: "show_verdict", field: |it| &mut it.show_verdict };
    /// [`Settings::show_plan`].
    pub const SHOW_PLAN: Self = Self { id: "show_plan", field: |it| &mut it.show_plan };
    /// [`Settings::hide_arrows`].
    pub const HIDE_ARROWS: Self = Self { id: "hide_arrows", field: |it| &mut it.hide_arrows };
    /// [`Settings::show_tally`].
    pub const SHOW_TALLY: Self = Self { id: "show_tally", field: |it| &mut it.show_tally };
    /// Every switch, in the order that menus list them.
    pub const ALL: &[Self] = &[
        Self::AUTO_DEAL,
        Self::AUTO_MOVE,
        Self::SHOW_VERDICT,
        Self::SHOW_PLAN,
        Self::SHOW_TALLY,
        Self::HIDE_ARROWS,
    ];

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

    /// Its name in settings, records and the catalogue.
    pub(crate) const fn id(self) -> &'static str {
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

    /// The filter's name in English. [`crate::RulesForm::deals`] has it from the catalogue.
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
