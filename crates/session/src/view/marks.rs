//! What is drawn on the table besides the cards. A front end draws each kind once, so a new
//! lesson, hint or warning needs no change there.

use accordion_core::{Action, Card, Move, Rank};
use serde::{Deserialize, Serialize};

use super::Board;
use crate::text;
use crate::words::Prose;

/// What a mark or an arrow means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum MarkKind {
    /// One of the rank that is kept for last.
    Sweeper,
    /// It lies to the right of a sweeper.
    Behind,
    /// One of the rank that the player has marked.
    Marked,
    /// The pile to look at, or the move to make.
    Hint,
    /// Where that pile goes, or might.
    Target,
    /// Something is wrong here.
    Warning,
    /// A move of this pile wins.
    Wins,
    /// The label says where the best move of this pile leads.
    Outcome,
}

/// A sign on a pile. A pile may have several, of different kinds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Mark {
    /// The pile's top card.
    pub card: Card,
    /// What it means.
    pub kind: MarkKind,
    /// Its meaning in a few words, for a screen reader or a key.
    pub words: String,
    /// Up to four characters to draw on the pile. It is usually empty.
    pub label: String,
}

/// An arrow from one pile to another, which need not be a legal move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Arrow {
    /// The top card of the pile that it leaves.
    pub from: Card,
    /// The top card of the pile that it points at.
    pub to: Card,
    /// What it means.
    pub kind: MarkKind,
    /// Its meaning in a few words, for a screen reader.
    pub words: String,
}

impl MarkKind {
    fn words(self) -> String {
        match self {
            Self::Sweeper => text!("sign-sweeper"),
            Self::Behind => text!("sign-behind"),
            Self::Marked => text!("sign-marked"),
            Self::Hint => text!("sign-hint"),
            Self::Target => text!("sign-target"),
            Self::Warning => text!("sign-warning"),
            Self::Wins | Self::Outcome => String::new(),
        }
    }
}

impl Mark {
    pub(crate) fn new(card: Card, kind: MarkKind) -> Self {
        Self { card, kind, words: kind.words(), label: String::new() }
    }

    pub(crate) fn stranded(card: Card) -> Self {
        Self { words: text!("sign-stranded"), ..Self::new(card, MarkKind::Warning) }
    }
}

impl Board {
    /// The marks on the pile that `card` tops.
    pub fn marks_on(&self, card: Card) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(move |mark| mark.card == card)
    }

    /// The first pile with a mark of this kind.
    pub fn marked(&self, kind: MarkKind) -> Option<Card> {
        self.marks.iter().find(|mark| mark.kind == kind).map(|mark| mark.card)
    }

    /// Adds those of the marks whose cards are showing.
    pub(crate) fn add_marks(&mut self, marks: impl IntoIterator<Item = Mark>) {
        for mark in marks {
            let is_new = self.marks_on(mark.card).all(|old| old.kind != mark.kind);
            if is_new && self.place_of(mark.card).is_some() {
                self.marks.push(mark);
            }
        }
    }

    pub(crate) fn add_arrow(&mut self, step: Move, kind: MarkKind) {
        let (from, to, words) = (step.mover, step.covered, Prose::from(step).spoken());
        let is_new = self.arrows.iter().all(|old| (old.from, old.to) != (from, to));
        if is_new && self.place_of(from).and(self.place_of(to)).is_some() {
            self.arrows.push(Arrow { from, to, kind, words });
        }
    }

    /// Shows a move. A deal has nothing to point at.
    pub(crate) fn point_at(&mut self, action: Action) {
        if let Action::Move(step) = action {
            self.add_marks([Mark::new(step.mover, MarkKind::Hint)]);
            self.add_marks([Mark::new(step.covered, MarkKind::Target)]);
            self.add_arrow(step, MarkKind::Hint);
        }
    }

    /// Marks the sweepers with the cards behind them, and the player's own rank if it is another.
    pub(crate) fn mark_ranks(&mut self, sweepers: Option<Rank>, marked: Option<Rank>) {
        let mut is_behind = false;
        for pile in &self.piles {
            let is_sweeper = Some(pile.rank) == sweepers;
            is_behind |= is_sweeper;
            let kinds = [
                (MarkKind::Sweeper, is_sweeper),
                (MarkKind::Behind, is_behind && !is_sweeper),
                (MarkKind::Marked, Some(pile.rank) == marked && !is_sweeper),
            ];
            let kinds = kinds.into_iter().filter(|&(_, applies)| applies);
            self.marks.extend(kinds.map(|(kind, _)| Mark::new(pile.card, kind)));
        }
    }
}
