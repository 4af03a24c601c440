//! The card that must end on top, and how one is drawn with a deal.

use super::{Rules, RulesError};
use crate::{Card, DealNumber, Deck, Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum LastCardRule {
    Any,
    ToDraw,
    Drawn(Card),
    Named(Card),
}

impl Rules {
    /// These rules, with a card that must end on top or with none. Either replaces a draw.
    #[must_use]
    pub const fn with_last_card(self, card: Option<Card>) -> Self {
        let last_card =
            if let Some(card) = card { LastCardRule::Named(card) } else { LastCardRule::Any };
        Self { last_card, ..self }
    }

    /// These rules, with a last card that each deal draws anew.
    #[must_use]
    pub const fn with_drawn_last_card(self) -> Self {
        Self { last_card: LastCardRule::ToDraw, ..self }
    }

    /// The card that must be on top of a pile to win, once it is named or drawn.
    #[inline]
    pub const fn last_card(self) -> Option<Card> {
        match self.last_card {
            LastCardRule::Named(card) | LastCardRule::Drawn(card) => Some(card),
            LastCardRule::Any | LastCardRule::ToDraw => None,
        }
    }

    /// Whether the last card comes with the deal, be it drawn yet or not.
    pub const fn draws_last_card(self) -> bool {
        matches!(self.last_card, LastCardRule::ToDraw | LastCardRule::Drawn(_))
    }

    pub(crate) const fn awaits_draw(self) -> bool {
        matches!(self.last_card, LastCardRule::ToDraw)
    }

    /// These rules without the card that a deal drew: what all games of their kind share.
    #[must_use]
    pub const fn before_deal(self) -> Self {
        if self.draws_last_card() { self.with_drawn_last_card() } else { self }
    }

    /// These rules for one deal: a drawn last card is drawn for it, in place of any earlier draw,
    /// and a named one must be in its deck.
    ///
    /// ```
    /// use accordion_core::{DealNumber, Rules};
    ///
    /// let (revenge, number): (Rules, DealNumber) = ("revenge".parse()?, "pysol:24".parse()?);
    /// let rules = revenge.for_deal(&number.deck(), Some(number))?;
    /// assert_eq!(rules.to_string(), "revenge, last card AH");
    /// assert_eq!(rules.before_deal(), revenge);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_deal(self, deck: &Deck, number: Option<DealNumber>) -> Result<Self, RulesError> {
        match self.last_card {
            LastCardRule::Named(card) if !deck.cards().contains(&card) => {
                Err(RulesError::LastCardMissing(card))
            }
            LastCardRule::Any | LastCardRule::Named(_) => Ok(self),
            LastCardRule::ToDraw | LastCardRule::Drawn(_) => Ok(self.drawn_for(deck, number)),
        }
    }

    pub(crate) fn drawn_for(self, deck: &Deck, number: Option<DealNumber>) -> Self {
        let pysols = number.and_then(|number| number.pysol_last_card(deck));
        Self { last_card: LastCardRule::Drawn(pysols.unwrap_or_else(|| draw(deck))), ..self }
    }
}

/// Any card but the first two, or the last of a deck with no other. The cards alone decide, so a
/// deal draws the same card by number and typed out. Links depend on this staying as it is.
fn draw(deck: &Deck) -> Card {
    let cards = deck.cards();
    let mix = |seed: u64, card: &Card| seed.wrapping_mul(53).wrapping_add(card.index().into());
    let mut random = Random::new(cards.iter().fold(0, mix));
    let eligible = &cards[(cards.len() - 1).min(2)..];
    eligible[random.below(eligible.len() as u32) as usize]
}
