//! A short row under the standard open rules, and its exact search. Frozen.

use std::collections::BTreeSet;

/// The most cards in a puzzle.
const CAPACITY: usize = 26;

/// The places that a pile moves from and to.
pub type Step = (usize, usize);

/// Top cards from left to right, each as four times its rank plus its suit.
#[derive(Clone, Copy, Default)]
pub struct Strip {
    cards: [u8; CAPACITY],
    len: u8,
}

pub fn rank(card: u8) -> u8 {
    card / 4
}

pub fn suit(card: u8) -> u8 {
    card % 4
}

pub fn matches(one: u8, other: u8) -> bool {
    (rank(one) == rank(other)) | (suit(one) == suit(other))
}

impl Strip {
    pub fn cards(&self) -> &[u8] {
        &self.cards[..self.piles()]
    }

    pub fn piles(&self) -> usize {
        self.len.into()
    }

    pub fn insert(&mut self, place: usize, card: u8) {
        self.cards.copy_within(place..self.len.into(), place + 1);
        self.cards[place] = card;
        self.len += 1;
    }

    /// The row with `card` at `place`, and the card from there wherever `card` was.
    pub fn with(mut self, place: usize, card: u8) -> Self {
        match self.cards().iter().position(|&top| top == card) {
            Some(other) => self.cards.swap(place, other),
            None => self.cards[place] = card,
        }
        self
    }

    /// Takes back a move that covered `covered`.
    pub fn unplay(&mut self, (from, to): Step, covered: u8) {
        let mover = std::mem::replace(&mut self.cards[to], covered);
        self.insert(from, mover);
    }

    pub fn after(mut self, (from, to): Step) -> Self {
        self.cards[to] = self.cards[from];
        self.cards.copy_within(from + 1..self.len.into(), from);
        self.len -= 1;
        self
    }

    /// Every move: from the right end, and a leap before a slide.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let mut bits = self.step_bits();
        std::iter::from_fn(move || {
            let bit = bits.checked_ilog2()? as usize;
            bits ^= 1 << bit;
            Some((bit / 2, bit / 2 - if bit % 2 == 1 { 3 } else { 1 }))
        })
    }

    pub fn count_steps(&self) -> u32 {
        self.step_bits().count_ones()
    }

    /// Two bits for each place: whether its pile can slide, and whether it can leap.
    fn step_bits(&self) -> u64 {
        let cards = self.cards();
        (1..cards.len()).fold(0, |bits, from| {
            let slides = matches(cards[from], cards[from - 1]);
            let leaps = from >= 3 && matches(cards[from], cards[from - 3]);
            bits | (u64::from(slides) | u64::from(leaps) << 1) << (2 * from)
        })
    }

    /// Whether matches link every card to every other, as a win needs.
    fn is_linked(&self) -> bool {
        let mut suits_of_rank = [0_u8; 13];
        for &card in self.cards() {
            suits_of_rank[usize::from(rank(card))] |= 1 << suit(card);
        }
        // Each pass reaches another suit, or no later one does.
        let mut linked = 1 << suit(self.cards[0]);
        for _ in 1..4 {
            let touching = suits_of_rank.iter().filter(|&&suits| suits & linked != 0);
            linked = touching.fold(linked, |linked, suits| linked | suits);
        }
        suits_of_rank.iter().all(|suits| suits & !linked == 0)
    }

    /// Whether the row folds into one pile. For a few piles only, as it remembers nothing.
    pub fn folds(&self) -> bool {
        self.len == 1 || self.is_linked() && self.steps().any(|step| self.after(step).folds())
    }
}

/// An exact search of rows of up to 16 piles, which remembers those that are lost.
#[derive(Default)]
pub struct Search {
    lost: BTreeSet<u128>,
}

impl Search {
    /// How many rows have been found lost.
    pub fn rows(&self) -> u32 {
        self.lost.len() as u32
    }

    pub fn folds(&mut self, strip: &Strip) -> bool {
        if strip.piles() <= 5 {
            return strip.folds();
        }
        let key = strip.cards().iter().fold(1, |key, &card| key << 6 | u128::from(card));
        if !strip.is_linked() || self.lost.contains(&key) {
            return false;
        }
        let folds = strip.steps().any(|step| self.folds(&strip.after(step)));
        if !folds {
            self.lost.insert(key);
        }
        folds
    }
}
