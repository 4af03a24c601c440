//! What a record says of its game besides the cards and the moves. A release that lacks a note
//! ignores it, so a game that has none is written as it always was.

use accordion_core::Rules;
use serde::{Deserialize, Serialize};

use super::{HelpLevel, SideLines};
use crate::Date;

/// Texts are kept as they are read, so that those of a later release pass through unharmed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// The lesson or puzzle that this is an attempt at, if it is not a game.
    pub practice: Option<String>,
    /// How the deal was chosen.
    pub kind: Option<String>,
    /// The player's own date when a daily deal or puzzle was first finished.
    pub finished_on: Option<Date>,
    /// The best result that a friend's link asked the player to beat.
    pub challenge: Option<Challenge>,
    /// The help that it had when it was first won, if it had any. More may have been taken since.
    pub won_with: Option<HelpLevel>,
    /// Its stops and its hints at that time, if the guard was on.
    pub won_after: Option<(u32, u32)>,
    pub lines: SideLines,
}

impl Notes {
    /// What two copies of a game know between them, whichever comes first.
    pub fn with(self, other: Self) -> Self {
        Self {
            lines: self.lines.with(&other.lines),
            practice: self.practice.max(other.practice),
            kind: self.kind.max(other.kind),
            finished_on: self.finished_on.into_iter().chain(other.finished_on).min(),
            won_with: self.won_with.into_iter().chain(other.won_with).min(),
            won_after: self.won_after.into_iter().chain(other.won_after).min(),
            challenge: self.challenge.into_iter().chain(other.challenge).min(),
        }
    }
}

/// A friend's result. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Challenge {
    pub piles: u8,
    /// Whether only the last card kept so few piles from winning.
    pub wrong_card: bool,
}

impl Challenge {
    pub fn new(rules: Rules, piles: usize, won: bool) -> Self {
        Self { piles: piles as u8, wrong_card: !won && piles <= rules.winning_piles() }
    }

    pub fn is_won(self, rules: Rules) -> bool {
        usize::from(self.piles) <= rules.winning_piles() && !self.wrong_card
    }
}

/// The `kind` of a daily deal or puzzle that was begun after its day.
pub(super) const CAUGHT_UP: &str = "caught-up";
/// And of one that was begun before it, from the link of a friend further east.
pub(super) const EARLY: &str = "early";
/// And of an early one that waited for its day. It sorts later, so that a merge keeps it.
pub(super) const ON_TIME: &str = "on-time";

/// How well a game was played, whatever the luck of its deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Skill {
    /// How often there was a choice to make.
    pub choices: usize,
    /// How many of those choices the review finds no mistake in.
    pub good_choices: usize,
    /// The piles that the coach leaves with the same cards, as blind to the stock as the player.
    pub coach_piles: usize,
    /// Whether each choice in turn was good.
    pub marks: Vec<bool>,
}

/// A [`Skill`] as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct StoredSkill {
    pub choices: u8,
    /// Which of the choices were mistakes, counting from 0.
    pub mistakes: Vec<u8>,
    pub coach_piles: u8,
}

impl StoredSkill {
    pub fn skill(&self) -> Skill {
        let marks: Vec<_> = (0..self.choices).map(|it| !self.mistakes.contains(&it)).collect();
        Skill {
            choices: marks.len(),
            good_choices: marks.iter().filter(|&&is_good| is_good).count(),
            coach_piles: self.coach_piles.into(),
            marks,
        }
    }
}
