//! Accordion's relatives. Flags, messages and menus all follow this table.

use super::{LastCardRule, Rules, Targets};

const PRESETS: &[(&str, Rules)] = &[
    ("revenge", Rules { last_card: LastCardRule::ToDraw, ..Rules::OPEN }),
    ("relaxed", Rules { targets: Targets::EitherSide, ..Rules::OPEN }),
    ("23-skidoo", Rules { reach: 0b110, ..Rules::OPEN }),
    ("idle-year-1883", Rules { targets: Targets::NearestLeft, ..Rules::CLASSIC }),
];

impl Rules {
    /// The sets of rules that have names of their own, in the order that menus list them.
    pub fn presets() -> impl Iterator<Item = (&'static str, Self)> + Clone {
        PRESETS.iter().copied()
    }

    /// The name of the preset that these rules are, whichever last card was drawn.
    pub fn preset_name(self) -> Option<&'static str> {
        Self::presets().find(|&(_, rules)| rules == self.before_deal()).map(|(name, _)| name)
    }
}
