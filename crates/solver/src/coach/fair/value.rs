//! The learned value of a settled row: a small network, in integers so that every platform
//! agrees. `examples/train_coach` makes its weights.

use std::sync::LazyLock;

use super::exact::SMALLEST_LEARNED;
use super::features::{self, FEATURES, FIRST, SECOND};
use super::tops::{Tops, Unseen};

/// One pile, in the units of a value.
pub const PILE: i32 = 1 << SHIFT;
const SHIFT: u32 = 10;
/// The size of a file of weights. One of another shape does not compile.
const BYTES: usize = (FEATURES + SECOND) * (FIRST + 1) + (1 + 52) * (SECOND + 1);

/// Two rectified layers and a linear output for each size of stock.
pub struct Network {
    first: Vec<[i16; FIRST]>,
    second: Vec<[i16; FIRST]>,
    /// The second layer's biases, then the output weights for each size of stock.
    last: Vec<[i16; SECOND]>,
}

/// Takes `count` rows from `bytes`. Each is a multiplier, then a byte a weight.
fn rows<const N: usize>(bytes: &mut &[u8], count: usize) -> Vec<[i16; N]> {
    let (taken, rest) = bytes.split_at(count * (N + 1));
    *bytes = rest;
    let row =
        |row: &[u8]| std::array::from_fn(|at| i16::from(row[0]) * i16::from(row[at + 1] as i8));
    taken.chunks(N + 1).map(row).collect()
}

// Sums stay far from their limits. They wrap only so that builds with overflow checks still
// get vector instructions.
#[inline]
fn dot<const N: usize>(left: &[i16; N], right: &[i16; N]) -> i32 {
    let mut lanes = [0_i32; 4];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        let products: [i32; 8] =
            std::array::from_fn(|at| i32::from(left[at]) * i32::from(right[at]));
        for (lane, sum) in lanes.iter_mut().enumerate() {
            *sum = sum.wrapping_add(products[2 * lane].wrapping_add(products[2 * lane + 1]));
        }
    }
    lanes.into_iter().fold(PILE / 2, i32::wrapping_add) >> SHIFT
}

impl Network {
    /// The network for games with or without free move.
    pub fn learned(free_move: bool) -> &'static Self {
        static NETWORKS: LazyLock<[Network; 2]> = LazyLock::new(|| {
            [include_bytes!("standard.bin"), include_bytes!("free-move.bin")].map(Network::read)
        });
        &NETWORKS[usize::from(free_move)]
    }

    fn read(bytes: &[u8; BYTES]) -> Self {
        let mut bytes = bytes.as_slice();
        let first = rows(&mut bytes, FEATURES);
        Self { first, second: rows(&mut bytes, SECOND), last: rows(&mut bytes, 1 + 52) }
    }

    /// The expected piles at the end of the game, from a row with no move.
    pub fn value(&self, tops: &Tops, unseen: &Unseen) -> i32 {
        let piles = tops.piles() as i32 * PILE;
        if unseen.count() < SMALLEST_LEARNED {
            // This stands only for a row with too many chains to play out.
            return piles + unseen.count() as i32 * PILE / 4;
        }
        let mut first = [0_i16; FIRST];
        features::flags(tops, unseen, |flag| {
            for (sum, &weight) in first.iter_mut().zip(&self.first[flag]) {
                *sum = sum.wrapping_add(weight);
            }
        });
        features::amounts(tops, unseen, |feature, amount| {
            for (sum, &weight) in first.iter_mut().zip(&self.first[feature]) {
                *sum = sum.wrapping_add(weight.wrapping_mul(amount));
            }
        });
        first.iter_mut().for_each(|sum| *sum = (*sum).max(0));
        let mut second = self.last[0];
        for (unit, row) in second.iter_mut().zip(&self.second) {
            *unit = (i32::from(*unit) + dot(&first, row)).clamp(0, i16::MAX.into()) as i16;
        }
        (piles + dot(&second, &self.last[1 + unseen.count()])).max(PILE)
    }
}
