//! The rows that PySolFC's Accordion shows for its game numbers.

use crate::{Card, Suit};

pub(crate) const LAST_MICROSOFT: u64 = (1 << 33) - 1;
const FIRST_TWISTER: u128 = 32_000;

pub(crate) fn deal(number: u128) -> [Card; 52] {
    if number < FIRST_TWISTER { microsoft_deal(number as u64) } else { twister_deal(number) }
}

pub(crate) fn microsoft_deal(number: u64) -> [Card; 52] {
    let mut state = number as u32;
    shuffled(Card::ALL, |bound| {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        let high = state >> 16;
        let value = match number >> 31 {
            0 => high & 0x7fff,
            1 => high | 0x8000,
            _ => high + 1,
        };
        value % bound
    })
}

fn twister_deal(number: u128) -> [Card; 52] {
    let suits = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds];
    let by_suit =
        std::array::from_fn(|place| Card::new(Card::ALL[place % 13 * 4].rank(), suits[place / 13]));
    // Python seeds from just the words that the number needs.
    let words = (u128::BITS - number.leading_zeros()).div_ceil(32);
    let mut twister =
        rand_mt::Mt::new_with_key((0..words).map(|word| (number >> (32 * word)) as u32));
    shuffled(by_suit, |bound| {
        let high = u64::from(twister.next_u32() >> 5);
        let low = u64::from(twister.next_u32() >> 6);
        let fraction = (high << 26 | low) as f64 / (1u64 << 53) as f64;
        (fraction * f64::from(bound)) as u32
    })
}

fn shuffled(mut cards: [Card; 52], mut below: impl FnMut(u32) -> u32) -> [Card; 52] {
    for place in (1..52).rev() {
        cards.swap(place as usize, below(place + 1) as usize);
    }
    cards.reverse();
    cards
}
