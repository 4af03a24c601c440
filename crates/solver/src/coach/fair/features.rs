//! What the value function sees of a settled row. It names no suit or rank, only what matches.
//!
//! The trainer includes this file, so it names nothing else in the crate but its neighbours.

use super::tops::{Tops, Unseen};

/// How many piles, from the right end, have their matches described.
const MATCHED: usize = 16;
/// How many piles, from the right end, have their unseen partners counted.
const COUNTED: usize = 12;
/// Rows of this many piles or more share one feature.
const LONGEST: usize = 27;

const STOCK: usize = MATCHED * 16;
const LENGTH: usize = STOCK + 52;
/// Features before this one are flags, and the rest are amounts.
pub const AMOUNTS: usize = LENGTH + LONGEST + 1;
pub const FEATURES: usize = AMOUNTS + 2 * COUNTED;
/// The widths of the network's two layers. Four times as many units play no better.
pub const FIRST: usize = 32;
pub const SECOND: usize = 16;

/// Calls `flag` with each flag that is set. From 1 to 51 cards must be unseen.
#[inline]
pub fn flags(tops: &Tops, unseen: &Unseen, mut flag: impl FnMut(usize)) {
    flag(STOCK + unseen.count());
    flag(LENGTH + tops.piles().min(LONGEST));

    // Sixteen bits a pile: whether it shares suit, then rank, with those 2 to 9 places to its left.
    let mut matches = [0_u64; MATCHED / 4];
    let (mut suits, mut ranks) = ([0_u64; 4], [0_u64; 16]);
    for (place, &card) in tops.cards().iter().rev().enumerate().rev() {
        let (suit, rank) = (usize::from(card % 4), usize::from(card / 4 % 16));
        if let Some(word) = matches.get_mut(place / 4) {
            let near = |places: u64| places >> (place + 2) & 0xff;
            *word |= (near(suits[suit]) | near(ranks[rank]) << 8) << (place % 4 * 16);
        }
        suits[suit] |= 1 << place;
        ranks[rank] |= 1 << place;
    }
    for (word, mut bits) in matches.into_iter().enumerate() {
        while bits != 0 {
            flag(word * 64 + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}

/// Calls `amount` with how rich the stock is in each pile's suit, and in its rank.
#[inline]
pub fn amounts(tops: &Tops, unseen: &Unseen, mut amount: impl FnMut(usize, i16)) {
    let stock = unseen.count() as i32;
    // A few imagined cards keep the shares from swinging wildly when the stock is nearly out.
    let share = (1 << 16) / (stock + 4);
    let scaled = |excess: i32| ((excess * share + (1 << 15)) >> 16) as i16;
    for (place, &card) in tops.cards().iter().rev().take(COUNTED).enumerate() {
        let (suit, rank) = (i32::from(unseen.of_suit(card)), i32::from(unseen.of_rank(card)));
        amount(AMOUNTS + 2 * place, scaled(24 * (4 * suit - stock)));
        amount(AMOUNTS + 2 * place + 1, scaled(8 * (16 * rank - stock)));
    }
}
