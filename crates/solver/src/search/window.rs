//! The sixteen rightmost piles, and the learned judge of how promising they are.
//!
//! The judge is a network with two units for each cell, one counting for the row and one against.
//! A unit sums a weight for every other cell that shares its cell's suit, and another for every
//! one that shares its rank. `examples/train.rs` makes the weights.

use wide::{i8x16, i16x16};

use super::line::Step;
use super::planes::{LONG, Planes};

pub const CELLS: usize = 16;

/// The codes of cells 0 to 15, a byte each.
pub type Window = [u8; CELLS];

/// One set of weights, as signed bytes. For each rotation of the window by 1 to 15 cells, a block
/// for the units that count for the row and a block for those against: sixteen suit weights, then
/// sixteen rank weights. The last block is the biases of the two kinds of unit.
pub type Weights = [[u8; 2 * CELLS]; 31];

/// For each number of piles under 64, the index of its set of weights; then the sets.
#[repr(align(64))]
struct File([u8; 64 + 17 * size_of::<Weights>()]);

static FILE: File = File(*include_bytes!("weights.bin"));

#[inline]
pub fn weights(piles: usize) -> &'static Weights {
    let (stages, sets) = FILE.0.split_at(64);
    &sets.as_chunks().0.as_chunks().0[usize::from(stages[piles])]
}

/// The work on windows, which a processor's vector instructions can speed up.
pub trait Kernel: Copy {
    /// The cells whose cards match the card `reach` cells on, within the window.
    fn movers(self, window: Window, reach: u8) -> u16;
    /// The window after a move within it, with `incoming` in its last cell.
    fn play(self, window: Window, step: Step, incoming: u8) -> Window;
    /// Higher is more likely to be won. The range is within ±2,032.
    fn judge(self, window: Window, weights: &Weights) -> i32;
}

/// The kernel for any processor. It uses SSE2, NEON or WebAssembly's vectors if the build has them.
#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn movers(self, window: Window, reach: u8) -> u16 {
        let targets = vector(&(u128::from_le_bytes(window) >> (8 * reach)).to_le_bytes());
        let differs = vector(&window) ^ targets;
        let is_zero = |bytes: i8x16| bytes.simd_eq(i8x16::ZERO);
        let matches = is_zero(differs & SUIT_BITS) | is_zero(differs & !SUIT_BITS);
        (matches & !is_zero(targets)).to_bitmask() as u16
    }

    #[inline(always)]
    fn play(self, window: Window, step: Step, incoming: u8) -> Window {
        let cells = u128::from_le_bytes(window);
        let unmoved = (1 << (8 * step.cell)) - 1;
        let landing = 0xFF << (8 * (step.target() - 1));
        let closed = cells & unmoved | cells >> 8 & !unmoved | u128::from(incoming) << 120;
        (closed & !landing | cells << (8 * (step.reach - 1)) & landing).to_le_bytes()
    }

    #[inline(always)]
    fn judge(self, window: Window, weights: &Weights) -> i32 {
        let twice = [window; 2];
        let (suits, ranks) = (vector(&window) & SUIT_BITS, vector(&window) & !SUIT_BITS);
        let mut sums = [i8x16::ZERO; 2];
        for (rotation, blocks) in (1..CELLS).zip(weights.as_chunks::<2>().0) {
            let rotated = vector(&twice.as_flattened()[rotation..]);
            let suit = suits.simd_eq(rotated & SUIT_BITS);
            let rank = ranks.simd_eq(rotated & !SUIT_BITS);
            for (sum, block) in sums.iter_mut().zip(blocks) {
                *sum += (suit & vector(block)) + (rank & vector(&block[CELLS..]));
            }
        }
        let units = |kind: usize| {
            sums[kind].saturating_add(vector(&weights[30][kind * CELLS..])).max(i8x16::ZERO)
        };
        i16x16::from_i8x16(units(0) - units(1)).reduce_add().into()
    }
}

const SUIT_BITS: i8x16 = i8x16::from_array([3; CELLS]);

/// The first sixteen bytes.
#[inline(always)]
fn vector(bytes: &[u8]) -> i8x16 {
    bytemuck::pod_read_unaligned(&bytes[..CELLS])
}

/// Each byte's bits, one to a byte.
static SPREAD: [u64; 256] = {
    let mut spread = [0; 256];
    let mut bit = 0;
    while bit < 256 * 8 {
        spread[bit / 8] |= ((bit as u64 / 8) >> (bit % 8) & 1) << (bit % 8 * 8);
        bit += 1;
    }
    spread
};

#[inline]
pub fn of(row: Planes<LONG>) -> Window {
    let eight_from = |cell: u32| {
        let bits = |plane| SPREAD[usize::from((row.plane(plane) >> cell) as u8)] << plane;
        u128::from((0..6).fold(0, |codes, plane| codes | bits(plane)))
    };
    (eight_from(0) | eight_from(8) << 64).to_le_bytes()
}
