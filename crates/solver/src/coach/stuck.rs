//! What can never happen to a card again, whatever is played.

use accordion_core::{Action, Card, CardSet, Position, Rank, Row};

use crate::walk;

/// The most moves to try.
const NODES: usize = 100_000;

/// The cards that the lines from a position with no stock can move, and can cover.
#[derive(Default)]
pub(super) struct Prospects {
    moved: CardSet,
    covered: CardSet,
    /// Whether every line was tried, so that no other card can be.
    is_whole: bool,
}

impl Prospects {
    /// Follows only the moves that cover no card of the `spared` rank.
    pub fn of(position: &Position, spared: Option<Rank>, cancelled: &dyn Fn() -> bool) -> Self {
        let (row, rules, mut found) = (position.row(), position.rules(), Self::default());
        let walked = walk::any_row(row, rules, spared, NODES, cancelled, |later| {
            for step in later.moves(rules).filter(|step| Some(step.covered.rank()) != spared) {
                found.moved.insert(step.mover);
                found.covered.insert(step.covered);
            }
            found.covered.len() == row.len()
        });
        Self { is_whole: walked.is_some(), ..found }
    }

    /// Whether a line was found that moves or covers `card`.
    pub fn plays(&self, card: Card) -> bool {
        self.moved.contains(card) || self.covered.contains(card)
    }

    pub fn is_stuck(&self, card: Card) -> bool {
        self.is_whole && !self.plays(card)
    }

    pub fn stays_on_top(&self, card: Card) -> bool {
        self.is_whole && !self.covered.contains(card)
    }

    /// Of the stuck cards of `row` that `line` plays, the one with fewest partners.
    pub fn loneliest(&self, row: &Row, line: &[Action]) -> Option<Card> {
        let stuck = played_cards(row, line).filter(|&card| self.is_stuck(card));
        stuck.min_by_key(|&card| partners(row, card))
    }
}

/// The cards of `row` that `line` moves or covers.
pub(super) fn played_cards(row: &Row, line: &[Action]) -> impl Iterator<Item = Card> {
    row.iter().copied().filter(|&card| {
        line.iter().any(
            |action| matches!(action, Action::Move(step) if step.mover == card || step.covered == card),
        )
    })
}

/// How many other cards of `row` match `card`.
pub(super) fn partners(row: &Row, card: Card) -> usize {
    row.iter().filter(|&&other| other != card && other.matches(card)).count()
}
