//! The two ways that a flood holds a row: as a window if it fits in one, and otherwise as planes.

use crate::search::kernel::Kernel;
use crate::search::line::Step;
use crate::search::planes::{MEDIUM, Moves, Planes};
use crate::search::window::Window;

/// A row as a flood holds it. Its moves are a word: a bit for each cell that can move one place,
/// and from bit 32 a bit for each that can move three.
pub trait FloodRow: Copy + Default + PartialEq {
    /// The cost of making and sorting one.
    const TICKS: u64;
    fn moves(self, kernel: impl Kernel, piles: usize) -> u64;
    fn play(self, kernel: impl Kernel, bit: u32) -> Self;
    fn deal(self, kernel: impl Kernel, code: u8) -> Self;
    fn hash(self) -> u64;
}

impl FloodRow for Window {
    const TICKS: u64 = 2;

    #[inline(always)]
    fn moves(self, kernel: impl Kernel, piles: usize) -> u64 {
        Window::moves(self, kernel, piles, false)
    }

    #[inline(always)]
    fn play(self, kernel: impl Kernel, bit: u32) -> Self {
        Window::play(self, kernel, bit)
    }

    #[inline(always)]
    fn deal(self, kernel: impl Kernel, code: u8) -> Self {
        self.make_way(kernel).with(Window::lone(code, 0))
    }

    #[inline(always)]
    fn hash(self) -> u64 {
        Window::hash(self)
    }
}

pub type LongRow = Planes<MEDIUM>;

impl FloodRow for LongRow {
    const TICKS: u64 = 4;

    #[inline(always)]
    fn moves(self, _: impl Kernel, piles: usize) -> u64 {
        let Moves([slides, _, leaps]) = Planes::moves(self, piles, false);
        slides | leaps << 32
    }

    #[inline(always)]
    fn play(self, _: impl Kernel, bit: u32) -> Self {
        Planes::play(self, step(bit))
    }

    #[inline(always)]
    fn deal(self, _: impl Kernel, code: u8) -> Self {
        Planes::deal(self, code)
    }

    #[inline(always)]
    fn hash(self) -> u64 {
        Planes::hash(self)
    }
}

/// The move that a bit of [`FloodRow::moves`] stands for.
#[inline(always)]
pub fn step(bit: u32) -> Step {
    Step::new(bit % 32, 1 + bit / 32 * 2)
}
