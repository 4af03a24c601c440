//! `leap-first` and `slide-first` under the standard rules, without a branch that depends on the cards.
//!
//! The leftmost pile that can move is the same whether or not the cards to its right have been
//! dealt, so one loop serves every way of dealing.

use std::hint::select_unpredictable as select;

use accordion_core::{Card, Deck};

use crate::tuned::Tuned;

/// One bit for the suit and one for the rank, so that cards match when they share a bit.
const BITS: [u32; 64] = {
    let mut bits = [0; 64];
    let mut index = 0;
    while index < Card::ALL.len() {
        let card = Card::ALL[index];
        bits[index] = 1 << card.suit() as u8 | 16 << card.rank().index();
        index += 1;
    }
    bits
};

/// Empty cells before the row, which match nothing and so spare a test for its left end.
const MARGIN: usize = 3;

pub(super) fn leap_first(tuned: Tuned, deck: &Deck) -> usize {
    if tuned.free_move() { play(deck, [3, 2, 1]) } else { play(deck, [3, 1]) }
}

pub(super) fn slide_first(tuned: Tuned, deck: &Deck) -> usize {
    if tuned.free_move() { play(deck, [1, 2, 3]) } else { play(deck, [1, 3]) }
}

/// The row is two stacks that meet at the pile under consideration: `stuck` piles on its left,
/// and `waiting` ones on its right. Indexes are taken modulo 64 only to drop the bounds checks.
#[inline(always)]
fn play<const N: usize>(deck: &Deck, preferred_reaches: [usize; N]) -> usize {
    let (mut stuck, mut waiting) = ([0; 64], [0; 64]);
    for (cell, card) in waiting[MARGIN..].iter_mut().zip(deck.cards()) {
        *cell = BITS[usize::from(card.index()) % 64];
    }
    let end = MARGIN + deck.cards().len();
    let (mut left, mut right) = (MARGIN, MARGIN);
    let mut mover = waiting[right];
    while right < end {
        let behind = |places: usize| stuck[left.wrapping_sub(places) % 64];
        let reach = preferred_reaches
            .iter()
            .rfold(0, |other, &reach| select(mover & behind(reach) != 0, reach, other));
        let next = waiting[(right + 1) % 64];
        // The piles that a leap passes over must be considered again. If the mover stays, or
        // passes over fewer, these cells are never read.
        waiting[right % 64] = behind(1);
        waiting[right.wrapping_sub(1) % 64] = behind(2);
        stuck[left % 64] = mover;
        mover = select(reach == 0, next, mover);
        left = select(reach == 0, left + 1, left - reach);
        right = right + 1 - reach;
    }
    left - MARGIN
}
