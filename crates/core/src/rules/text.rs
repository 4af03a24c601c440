//! The canonical text of a set of rules.

use std::{fmt, str::FromStr};

use super::{LastCardRule, Rules, RulesError, STANDARD_REACH, Variant};
use crate::notation::serde_as_text;

pub(super) const HOUSE_RULES: &str =
    "free move, reach 2/3, two-way, nearest, last card QH or drawn last card";

/// Every name that rules can start with.
pub(super) fn names() -> String {
    let presets: String = Rules::presets().flat_map(|(name, _)| [", ", name]).collect();
    format!("classic, lenient, open{presets}, idle-year or deal-it-all")
}

impl Rules {
    /// The text without a preset's name, which says what the preset means.
    pub fn spelled_out(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            write!(f, "{}", self.variant)?;
            if self.free_move() {
                f.write_str(", free move")?;
            } else if self.reach != STANDARD_REACH {
                for (index, reach) in self.reaches().iter().enumerate() {
                    write!(f, "{}{reach}", if index == 0 { ", reach " } else { "/" })?;
                }
            }
            let flags = [
                (self.two_way(), ", two-way"),
                (self.nearest(), ", nearest"),
                (self.draws_last_card(), ", drawn last card"),
                (matches!(self.last_card, LastCardRule::Named(_)), ", last card"),
            ];
            flags
                .iter()
                .filter(|(is_set, _)| *is_set)
                .try_for_each(|(_, text)| f.write_str(text))?;
            self.write_card(" ", f)
        })
    }

    fn write_card(self, lead: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(card) = self.last_card() else { return Ok(()) };
        f.write_str(lead)?;
        fmt::Display::fmt(&card, f)
    }

    /// Adds one part of the text, in lower case.
    fn with_part(self, part: &str) -> Result<Self, RulesError> {
        let unknown = || RulesError::UnknownHouseRule(part.to_owned());
        let card = |text: &str| text.parse().map_err(|_| unknown());
        match part.split([' ', '-']).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
            ["free", "move"] => self.with_only_reach(&[1, 2, 3]),
            ["reach", list] => {
                let distances: Result<Vec<_>, _> = list.split('/').map(str::parse).collect();
                self.with_only_reach(&distances.map_err(|_| unknown())?)
            }
            ["two", "way"] => self.with_two_way(true),
            ["nearest"] => self.with_nearest(true),
            ["drawn", "last", "card"] => Ok(self.with_drawn_last_card()),
            ["last", "card", text] if !self.draws_last_card() => {
                Ok(self.with_last_card(Some(card(text)?)))
            }
            ["last", "card", text] | ["drawn", "last", "card", text] => {
                Ok(Self { last_card: LastCardRule::Drawn(card(text)?), ..self })
            }
            _ => Err(unknown()),
        }
    }

    /// Like [`Rules::with_reach`], but refuses to replace a reach other than one or three.
    pub fn with_only_reach(self, distances: &[usize]) -> Result<Self, RulesError> {
        let rules = self.with_reach(distances)?;
        let agrees = [STANDARD_REACH, rules.reach].contains(&self.reach);
        if agrees { Ok(rules) } else { Err(RulesError::TwoReaches) }
    }
}

/// A preset's name, or a variant and its house rules, as in `open, reach 1/4, last card QH`.
/// `{:#}` shows a suit symbol.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(name) = self.preset_name() else { return self.spelled_out().fmt(f) };
        f.write_str(name)?;
        self.write_card(", last card ", f)
    }
}

/// Reads a variant or a preset, then any house rules after commas, in any order and either case.
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut parts = text.split(',').map(str::trim);
        let name = parts.next().unwrap_or_default();
        let preset = Self::presets().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let named = preset.map(|(_, rules)| rules).or(name.parse::<Variant>().ok().map(Self::new));
        let named = named.ok_or_else(|| RulesError::UnknownName(name.to_owned()))?;
        parts.try_fold(named, |rules, part| rules.with_part(&part.to_ascii_lowercase()))
    }
}

serde_as_text!(Rules);
