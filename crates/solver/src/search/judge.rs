//! The weights of the learned judge of how promising a window is.
//!
//! The judge is a network with two units for each cell, one counting for the row and one against.
//! A unit sums a weight for every other cell that shares its cell's suit, and another for every
//! one that shares its rank. `examples/train.rs` makes the weights.

use super::window::CELLS;

/// Every score is nearer to zero than this.
pub const LIMIT: i32 = 2048;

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
