//! A position as a player sees it.

use crate::{Card, CardSet, DeckError, Row, Rules, Variant};

/// The row and the *set* of unseen cards. Whoever is given a table cannot peek at the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub(crate) rules: Rules,
    pub(crate) row: Row,
    pub(crate) unseen: CardSet,
}

impl Table {
    /// A table with real cards on it. The rest of a 52-card deck is taken to be in the stock,
    /// except under the open rules, which have none. Rules that draw a last card must have drawn it.
    pub fn new(rules: Rules, row: &[Card], buried: &[Card]) -> Result<Self, DeckError> {
        if rules.awaits_draw() {
            return Err(DeckError::LastCardUnknown);
        }
        let seen: CardSet = Row::new(&[row, buried].concat())?.iter().copied().collect();
        let unseen =
            if rules.variant() == Variant::Open { CardSet::default() } else { seen.complement() };
        Ok(Self { rules, row: Row::new(row)?, unseen })
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The top cards.
    pub const fn row(&self) -> &Row {
        &self.row
    }

    /// The cards still to be dealt.
    pub const fn unseen(&self) -> CardSet {
        self.unseen
    }
}
