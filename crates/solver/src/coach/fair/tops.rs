//! A row of top cards and the unseen cards, in the forms that the lookahead needs.
//!
//! The trainer includes this file, so it names nothing else in the crate.

use accordion_core::{Card, Move};

/// The top cards by [`Card::index`], left to right. Unused places hold 0, so that equal rows
/// compare equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tops {
    len: u8,
    cards: [u8; 55],
}

impl Tops {
    pub fn new(cards: &[Card]) -> Self {
        cards.iter().fold(Self { len: 0, cards: [0; 55] }, |tops, card| tops.with(card.index()))
    }

    #[inline]
    pub fn cards(&self) -> &[u8] {
        &self.cards[..self.piles()]
    }

    #[inline]
    pub fn piles(&self) -> usize {
        self.len.into()
    }

    /// The row after `card` is dealt.
    #[inline]
    pub fn with(mut self, card: u8) -> Self {
        self.cards[self.piles()] = card;
        self.len += 1;
        self
    }

    /// The row after the pile at `from` moves onto the one at `to`.
    #[inline]
    pub fn after(mut self, from: usize, to: usize) -> Self {
        let piles = self.piles();
        self.cards[to] = self.cards[from];
        self.cards.copy_within(from + 1..=piles, from);
        self.len -= 1;
        self
    }

    pub fn step(&self, from: usize, to: usize) -> Move {
        let card = |place: usize| Card::ALL[usize::from(self.cards[place])];
        Move { mover: card(from), covered: card(to) }
    }

    /// Whether `card` would have a move if it were dealt.
    #[inline]
    pub fn takes(&self, card: u8, free_move: bool) -> bool {
        let matches = |reach| {
            let target = self.piles().checked_sub(reach).map(|place| self.cards[place]);
            target.is_some_and(|target| PARTNERS[usize::from(card % 64)] >> target & 1 == 1)
        };
        matches(1) | matches(3) | (free_move & matches(2))
    }

    /// How many moves there are. The compiler compares many piles at once here.
    pub fn move_count(&self, free_move: bool) -> usize {
        let cards = self.cards();
        let at_reach = |reach: usize| {
            let differences =
                cards.iter().zip(cards.get(reach..).unwrap_or(&[])).map(|(a, b)| a ^ b);
            differences.map(|it| u8::from((it < 4) | (it % 4 == 0))).sum::<u8>()
        };
        usize::from(at_reach(1) + at_reach(3) + if free_move { at_reach(2) } else { 0 })
    }

    /// The legal moves of the piles from place `first` on, as places to move from and to.
    #[inline]
    pub fn moves(&self, first: usize, free_move: bool) -> impl Iterator<Item = (usize, usize)> {
        // Bit 3p + r says that the pile at place `first + p` may move r + 1 places.
        let reaches = if free_move { 0b111 } else { 0b101 };
        let mut starts = (first..self.piles()).step_by(21);
        let (mut start, mut bits) = (0, 0_u64);
        std::iter::from_fn(move || {
            while bits == 0 {
                start = starts.next()?;
                for from in (start..self.piles().min(start + 21)).rev() {
                    let partners = PARTNERS[usize::from(self.cards[from] % 64)];
                    let matches = |reach| partners >> self.cards[from.saturating_sub(reach)] & 1;
                    let in_row = (1 << from.min(3)) - 1;
                    let found = matches(1) | matches(2) << 1 | matches(3) << 2;
                    bits = bits << 3 | found & reaches & in_row;
                }
            }
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some((start + bit / 3, start + bit / 3 - bit % 3 - 1))
        })
    }
}

const CLUBS: u64 = 0x1_1111_1111_1111;

/// For each card, the cards of its suit or rank.
const PARTNERS: [u64; 64] = {
    let mut partners = [0; 64];
    let mut card = 0;
    while card < 52 {
        partners[card] = CLUBS << (card % 4) | 0xf << (card / 4 * 4);
        card += 1;
    }
    partners
};

/// The cards still to be dealt, with their counts by suit and by rank.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unseen {
    bits: u64,
    suits: [u8; 4],
    ranks: [u8; 16],
    count: u8,
}

impl Unseen {
    pub fn new(cards: impl Iterator<Item = Card>) -> Self {
        let mut unseen = Self::default();
        for card in cards {
            unseen.bits |= 1 << card.index();
            unseen.suits[card.suit() as usize] += 1;
            unseen.ranks[usize::from(card.rank().index())] += 1;
            unseen.count += 1;
        }
        unseen
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.count.into()
    }

    /// How many share the suit of `card`.
    #[inline]
    pub fn of_suit(&self, card: u8) -> u8 {
        self.suits[usize::from(card % 4)]
    }

    /// How many share the rank of `card`.
    #[inline]
    pub fn of_rank(&self, card: u8) -> u8 {
        self.ranks[usize::from(card / 4 % 16)]
    }

    #[inline]
    pub fn without(mut self, card: u8) -> Self {
        self.bits &= !(1 << card);
        self.suits[usize::from(card % 4)] -= 1;
        self.ranks[usize::from(card / 4 % 16)] -= 1;
        self.count -= 1;
        self
    }

    /// The cards that may come next, each with the number of cards that it stands for.
    ///
    /// Cards of one suit whose ranks are not in the row, and are equally plentiful, look the same
    /// to the value function, so one stands for all. They may differ in the *suits* left in their
    /// ranks, so a search that must be `exact` merges only the last cards of their ranks.
    #[inline]
    pub fn draws(&self, tops: &Tops, exact: bool) -> impl Iterator<Item = (u8, u8)> + use<> {
        let in_row = tops.cards().iter().fold(0_u64, |bits, card| bits | 0xf << (card & !3));
        // Each rank's four bits hold how many of it are unseen.
        let plenty: u64 = (0..4).map(|suit| self.bits >> suit & CLUBS).sum();
        let mut left = self.bits;
        std::iter::from_fn(move || {
            let card = (left != 0).then(|| left.trailing_zeros() as u8)?;
            let own = plenty >> (card & !3) & 0xf;
            let mut class = 1 << card;
            if in_row & class == 0 && (own == 1 || !exact) {
                let unlike = plenty ^ (own * CLUBS) | in_row;
                class = (!(unlike | unlike >> 1 | unlike >> 2) & CLUBS) << (card % 4) & left;
            }
            left &= !class;
            Some((card, class.count_ones() as u8))
        })
    }
}

#[cfg(test)]
mod tests {
    use accordion_core::DealNumber;

    use super::*;

    #[test]
    fn the_count_of_moves_is_that_of_the_moves() {
        for (size, free_move) in (1..=52).flat_map(|size| [(size, false), (size, true)]) {
            let tops = Tops::new(DealNumber::new(size as u64).deck().first(size).cards());
            assert_eq!(tops.move_count(free_move), tops.moves(0, free_move).count(), "{size}");
        }
    }
}
