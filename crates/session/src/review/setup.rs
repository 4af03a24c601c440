//! Real cards, as the player has named them.

use accordion_core::{Action, Card, CardSet, Deck, Position, Row, Rules, Variant};
use serde::{Deserialize, Serialize};

use crate::context::Refusal;
use crate::{say, words};

/// A real table: the row as it was first seen, and the cards turned since.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Setup {
    /// The rules. Whether there is a stock follows from the cards.
    pub rules: Rules,
    /// The top cards, left to right.
    pub row: Vec<Card>,
    /// The cards turned from the stock after that, in order.
    pub turned: Vec<Card>,
    /// Cards that were under the row's, as far as they are known.
    pub buried: Vec<Card>,
    /// Whether cards are still to come.
    pub more: bool,
}

/// Where the board's lines start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cards {
    pub start: Position,
    /// How many cards at the bottom of the stock only stand in for a real one's, in no true order.
    pub unknown: usize,
}

impl Cards {
    pub fn known(start: Position) -> Self {
        Self { start, unknown: 0 }
    }

    /// Whether the next card has yet to be named.
    pub fn needs_card(&self, position: &Position) -> bool {
        (1..=self.unknown).contains(&position.stock().len())
    }

    /// As much of a line as can be played.
    pub fn legal_part<'a>(&self, line: &'a [Action]) -> &'a [Action] {
        let mut position = self.start;
        let mut fails = |&action: &Action| {
            action == Action::Deal && self.needs_card(&position) || position.play(action).is_err()
        };
        &line[..line.iter().position(&mut fails).unwrap_or(line.len())]
    }

    /// Whether they are a deal from its start, as a record can hold.
    pub fn are_a_deal(&self) -> bool {
        let (rules, deck) = (self.start.rules(), self.start.deck());
        let is_fresh = rules.variant() == Variant::Open || self.start.row().is_empty();
        self.unknown == 0 && is_fresh && rules.for_deal(deck, None) == Ok(rules)
    }
}

impl Setup {
    /// The same table, with two cards in each other's place. Usually only `old` is on it.
    #[must_use]
    pub fn corrected(mut self, old: Card, new: Card) -> Self {
        for card in self.row.iter_mut().chain(&mut self.turned).chain(&mut self.buried) {
            *card = swapped(*card, old, new);
        }
        self
    }

    /// Whether the card is in the row, has been turned, or is buried.
    pub fn has(&self, card: Card) -> bool {
        [&self.row, &self.turned, &self.buried].iter().any(|cards| cards.contains(&card))
    }

    pub(super) fn dealt(&self) -> Vec<Card> {
        [&self.row[..], &self.turned].concat()
    }

    /// A fault is given as a clause.
    pub(crate) fn cards(&self) -> Result<Cards, Refusal> {
        let mut deck = self.dealt();
        let seen = Row::new(&[&deck[..], &self.buried].concat()).map_err(words::deck_error)?;
        let unseen = seen.iter().copied().collect::<CardSet>().complement();
        let unknown = if self.more || deck.is_empty() { unseen.len() } else { 0 };
        if self.more && unknown > 0 && self.rules.draws_last_card() {
            return Err(say!("setup-needs-last-card"));
        }
        deck.extend(unseen.iter().take(unknown));
        let deck = Deck::new(&deck).map_err(words::deck_error)?;
        // A whole pack under rules with a stock is a deal, in its order.
        let is_pack = self.row.len() == Card::ALL.len() && self.rules.variant() != Variant::Open;
        let laid = if is_pack { 0 } else { self.row.len() };
        let variant = match self.rules.variant() {
            _ if laid == deck.cards().len() => Variant::Open,
            Variant::Open => Variant::Classic,
            variant => variant,
        };
        let rules = self.rules.before_deal().with_variant(variant);
        Ok(Cards { start: Position::laid_out(rules, deck, laid), unknown })
    }
}

pub(super) fn swapped(card: Card, one: Card, other: Card) -> Card {
    match card {
        _ if card == one => other,
        _ if card == other => one,
        _ => card,
    }
}
