//! The top cards on the table, and the rule for moving them.

use std::{fmt, hash, ops::Deref};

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

    /// Every legal move: leftmost mover first, and for each mover its nearest target first.
    #[inline]
    pub fn moves(&self, rules: Rules) -> impl Iterator<Item = Move> {
        (1..self.len()).flat_map(move |from| {
            rules.reaches().iter().filter_map(move |&reach| {
                let step = Move { mover: self[from], covered: self[from.checked_sub(reach)?] };
                step.mover.matches(step.covered).then_some(step)
            })
        })
    }

    /// Makes a move and closes the row. Returns the places that the pile moved from and to.
    pub fn play(&mut self, rules: Rules, step: Move) -> Result<(usize, usize), IllegalAction> {
        let place = |card| self.place_of(card).ok_or(IllegalAction::NotOnTop(card));
        let (from, to) = (place(step.mover)?, place(step.covered)?);
        if from == to {
            return Err(IllegalAction::OntoItself(step.mover));
        }
        let distance = from.checked_sub(to).ok_or(IllegalAction::Rightward(step))?;
        if !rules.reaches().contains(&distance) {
            return Err(IllegalAction::OutOfReach(step, distance, rules));
        }
        if !step.mover.matches(step.covered) {
            return Err(IllegalAction::NoMatch(step));
        }
        self.tops[to] = step.mover;
        self.tops.copy_within(from + 1..usize::from(self.len), from);
        self.len -= 1;
        Ok((from, to))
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
