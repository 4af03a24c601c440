//! What PySolFC deals for its game numbers.

use crate::{Card, Suit};

pub(crate) const LAST_MICROSOFT: u64 = (1 << 33) - 1;
pub(crate) const FIRST_TWISTER: u128 = 32_000;

pub(crate) struct PysolDeal {
    pub row: [Card; 52],
    /// The card that must end on top in Accordion's Revenge.
    pub last_card: Card,
}

pub(crate) fn game(number: u128) -> PysolDeal {
    if number < FIRST_TWISTER { microsoft_game(number as u64) } else { twister_game(number) }
}

pub(crate) fn microsoft_game(number: u64) -> PysolDeal {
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

fn twister_game(number: u128) -> PysolDeal {
    let by_suit = std::array::from_fn(|place| card(place as u32 / 13, place as u32 % 13));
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

/// The card that PySolFC gives these numbers.
fn card(suit: u32, rank: u32) -> Card {
    let suits = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds];
    Card::new(Card::ALL[rank as usize * 4].rank(), suits[suit as usize])
}

fn shuffled(mut row: [Card; 52], mut below: impl FnMut(u32) -> u32) -> PysolDeal {
    for place in (1..52).rev() {
        row.swap(place as usize, below(place + 1) as usize);
    }
    row.reverse();
    loop {
        let last_card = card(below(4), below(13));
        if !row[..2].contains(&last_card) {
            return PysolDeal { row, last_card };
        }
    }
}
