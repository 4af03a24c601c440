//! The top cards on the table, and the rule for moving them.

use std::{fmt, hash, ops::Deref};

use crate::moves::{Places, each_reach};
use crate::{Card, CardSet, DeckError, IllegalAction, Move, Rules};

/// The top cards of the piles, left to right. It dereferences to a slice of cards.
#[derive(Clone, Copy)]
pub struct Row {
    tops: [Card; 52],
    len: u8,
}

impl Row {
    pub(crate) const EMPTY: Self = Self { tops: Card::ALL, len: 0 };

    /// A row of up to 52 distinct cards.
    pub fn new(cards: &[Card]) -> Result<Self, DeckError> {
        let mut row = Self::EMPTY;
        let mut seen = CardSet::default();
        for &card in cards {
            if !seen.insert(card) {
                return Err(DeckError::Repeated(card));
            }
            row.push(card);
        }
        Ok(row)
    }

    #[inline]
    pub(crate) const fn full(tops: [Card; 52]) -> Self {
        Self { tops, len: 52 }
    }

    /// The place of the pile that `card` tops, counted from 0 at the left.
    #[inline]
    pub fn place_of(&self, card: Card) -> Option<usize> {
        self.iter().position(|&top| top == card)
    }

    /// Every legal move: leftmost mover first, and each mover's in the order of [`Rules::offsets`].
    #[inline]
    pub fn moves(&self, rules: Rules) -> impl Iterator<Item = Move> {
        self.move_places(rules).map(|(from, to)| Move { mover: self[from], covered: self[to] })
    }

    /// [`Row::moves`], as the places that a pile moves from and to.
    ///
    /// Whether a move is legal depends only on the piles from its mover to its target. Searches
    /// rely on that to play moves that do not overlap in just one order.
    #[inline]
    pub fn move_places(&self, rules: Rules) -> impl Iterator<Item = (usize, usize)> + use<> {
        Places::new(&self.tops, self.len(), rules)
    }

    /// How many legal moves there are.
    #[inline]
    pub fn count_moves(&self, rules: Rules) -> usize {
        let mut count = 0;
        each_reach(&self.tops, self.len(), rules, |_, leftward, rightward| {
            count += leftward.count_ones() + rightward.count_ones();
        });
        count as usize
    }

    /// Whether any pile can move.
    #[inline]
    pub fn can_move(&self, rules: Rules) -> bool {
        let mut movers = 0;
        each_reach(&self.tops, self.len(), rules, |_, leftward, rightward| {
            movers |= leftward | rightward
        });
        movers != 0
    }

    /// The row after one of [`Row::move_places`].
    ///
    /// # Panics
    ///
    /// If either place is outside the row.
    #[inline]
    #[must_use]
    pub fn moved(mut self, from: usize, to: usize) -> Self {
        self.shift(from, to);
        self
    }

    /// The row with `card` dealt onto its right end, unless the card is in it already.
    #[inline]
    pub fn dealt(mut self, card: Card) -> Option<Self> {
        (!self.contains(&card)).then(|| {
            self.push(card);
            self
        })
    }

    /// The row cut down to its first `piles` piles.
    #[inline]
    #[must_use]
    pub fn leftmost(mut self, piles: usize) -> Self {
        self.truncate(piles);
        self
    }

    /// Makes a move and closes the row. Returns the places that the pile moved from and to,
    /// both counted before the row closed.
    pub fn play(&mut self, rules: Rules, step: Move) -> Result<(usize, usize), IllegalAction> {
        let place = |card| self.place_of(card).ok_or(IllegalAction::NotOnTop(card));
        let (from, to) = (place(step.mover)?, place(step.covered)?);
        self.play_places(rules, step, from, to).map(|()| (from, to))
    }

    /// Makes a move whose two cards are known to be at these places.
    #[inline]
    pub(crate) fn play_places(
        &mut self,
        rules: Rules,
        step: Move,
        from: usize,
        to: usize,
    ) -> Result<(), IllegalAction> {
        if from == to {
            return Err(IllegalAction::OntoItself(step.mover));
        }
        if to > from && !rules.two_way() {
            return Err(IllegalAction::Rightward(step));
        }
        let distance = from.abs_diff(to);
        if !rules.has_reach(distance) {
            return Err(IllegalAction::OutOfReach(step, distance, rules));
        }
        if !step.mover.matches(step.covered) {
            return Err(IllegalAction::NoMatch(step));
        }
        if rules.nearest()
            && let Some((_, nearest)) = self.move_places(rules).find(|&(mover, _)| mover == from)
            && nearest != to
        {
            return Err(IllegalAction::NotNearest(step, self[nearest]));
        }
        self.shift(from, to);
        Ok(())
    }

    #[inline]
    fn shift(&mut self, from: usize, to: usize) {
        let tops = &mut self.tops[..usize::from(self.len)];
        tops[to] = tops[from];
        tops.copy_within(from + 1.., from);
        self.len -= 1;
    }

    #[inline]
    pub(crate) const fn push(&mut self, card: Card) {
        self.tops[self.len as usize] = card;
        self.len += 1;
    }

    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        self.len = len.min(self.len()) as u8;
    }
}

/// A row with no piles.
impl Default for Row {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Deref for Row {
    type Target = [Card];

    #[inline]
    fn deref(&self) -> &[Card] {
        &self.tops[..usize::from(self.len)]
    }
}

impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Row {}

impl hash::Hash for Row {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

/// The cards parted by spaces; `{:#}` shows suit symbols.
impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, card) in self.iter().enumerate() {
            if place > 0 {
                f.write_str(" ")?;
            }
            card.fmt(f)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
