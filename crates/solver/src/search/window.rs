//! The sixteen rightmost piles as one vector, a byte for each.

use wide::i8x16;

use super::kernel::Kernel;
use super::line::Step;
use super::planes::{LONG, Planes};

pub const CELLS: usize = 16;

/// The bits of a code that hold its suit.
pub const SUIT_BITS: i8x16 = i8x16::from_array([3; CELLS]);

/// The codes of cells 0 to 15. A cell with no pile holds 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Window(pub i8x16);

/// For each cell, the cell that its card comes from. A negative number leaves it empty.
type Shuffle = [i8; CELLS];

/// The shuffle for each bit of [`Window::moves`].
static PLAYS: [i8x16; 64] = {
    let (mut plays, mut bit) = ([i8x16::ZERO; _], 0);
    while bit < plays.len() {
        let (from, mut shuffle, mut cell) = (bit % CELLS, leftward(1), 0);
        while cell < from {
            shuffle[cell] = cell as i8;
            cell += 1;
        }
        if from + bit / CELLS < CELLS {
            shuffle[from + bit / CELLS] = from as i8;
        }
        plays[bit] = i8x16::from_array(shuffle);
        bit += 1;
    }
    plays
};

/// For each bit of [`Window::moves`], the moves wholly to its right, and those wholly to its left.
static APART: [[u64; 2]; 64] = {
    let (mut apart, mut pair) = ([[0; 2]; _], 0);
    while pair < 64 * 64 {
        let (bit, other) = (pair / 64, pair % 64);
        apart[bit][0] |= ((other % CELLS + other / CELLS + 1 < bit % CELLS) as u64) << other;
        apart[bit][1] |= ((bit % CELLS + bit / CELLS + 1 < other % CELLS) as u64) << other;
        pair += 1;
    }
    apart
};

/// Gives each cell the card that is `distance` cells to its left.
pub const fn leftward(distance: i8) -> Shuffle {
    let (mut shuffle, mut cell) = ([i8::MIN; CELLS], 0);
    while cell < CELLS {
        if let from @ 0..16 = cell as i8 + distance {
            shuffle[cell] = from;
        }
        cell += 1;
    }
    shuffle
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

impl Window {
    /// The right end of the row with these codes, cell 0 first.
    pub fn new(cells: &[u8]) -> Self {
        Self::from_codes(std::array::from_fn(|cell| cells.get(cell).copied().unwrap_or(0)))
    }

    /// One card alone, in `cell`.
    #[inline(always)]
    pub fn lone(code: u8, cell: usize) -> Self {
        Self::from_codes((u128::from(code) << (8 * cell)).to_le_bytes())
    }

    #[inline(always)]
    fn from_codes(codes: [u8; CELLS]) -> Self {
        Self(bytemuck::cast(codes))
    }

    /// The moves within the window of a row of `piles` piles: sixteen bits for each reach in turn.
    #[inline(always)]
    pub fn moves(self, kernel: impl Kernel, piles: usize, free_move: bool) -> u64 {
        let cells = (1 << piles.min(CELLS)) - 1;
        let mut moves = kernel.slides_and_leaps(self);
        if free_move {
            moves |= self.matches::<2>(kernel) << 16;
        }
        moves & (cells >> 1 | cells >> 2 << 16 | cells >> 3 << 32)
    }

    /// The cells whose codes match the code `REACH` cells on, even where one is empty.
    #[inline(always)]
    pub fn matches<const REACH: i8>(self, kernel: impl Kernel) -> u64 {
        let differs = self.0 ^ kernel.shuffle(self.0, const { i8x16::from_array(leftward(REACH)) });
        let same_suit = (differs & SUIT_BITS).simd_eq(i8x16::ZERO);
        (same_suit | differs.simd_lt(i8x16::splat(4))).to_bitmask().into()
    }

    /// The move that a bit of [`Self::moves`] stands for.
    #[inline(always)]
    pub fn step(bit: u32) -> Step {
        Step::new(bit % 16, 1 + bit / 16)
    }

    /// Plays the move that a bit of [`Self::moves`] stands for, which empties the last cell.
    #[inline(always)]
    pub fn play(self, kernel: impl Kernel, bit: u32) -> Self {
        Self(kernel.shuffle(self.0, PLAYS[bit as usize % PLAYS.len()]))
    }

    /// Those of `moves` that share no pile with the move of `bit`, as they are once it is played.
    #[inline(always)]
    pub fn moves_after(moves: u64, bit: u32) -> u64 {
        let [to_the_right, to_the_left] = APART[bit as usize % APART.len()];
        moves & to_the_right | (moves & to_the_left) >> 1
    }

    /// Empties cell 0, for a card that is dealt.
    #[inline(always)]
    pub fn make_way(self, kernel: impl Kernel) -> Self {
        Self(kernel.shuffle(self.0, const { i8x16::from_array(leftward(-1)) }))
    }

    /// Fills an empty cell with a [`Self::lone`] card.
    #[inline(always)]
    pub fn with(self, card: Self) -> Self {
        Self(self.0 | card.0)
    }

    /// A hash whose high bits are the best.
    #[inline(always)]
    pub fn hash(self) -> u64 {
        let cells = u128::from_le_bytes(bytemuck::cast(self.0));
        Planes([(cells as u64) ^ ((cells >> 64) as u64).rotate_left(3)]).hash()
    }
}

/// The right end of the row.
impl<const WORDS: usize> From<Planes<WORDS>> for Window {
    #[inline(always)]
    fn from(row: Planes<WORDS>) -> Self {
        let eight_from = |cell: u32| {
            let bits = |plane| SPREAD[usize::from((row.plane(plane) >> cell) as u8)] << plane;
            u128::from((0..6).fold(0, |codes, plane| codes | bits(plane)))
        };
        Self::from_codes((eight_from(0) | eight_from(8) << 64).to_le_bytes())
    }
}

impl<const WORDS: usize> From<Window> for Planes<WORDS> {
    #[inline(always)]
    fn from(Window(cells): Window) -> Self {
        let plane = |plane: usize| {
            let bit = i8x16::splat(1 << plane);
            (cells & bit).simd_eq(bit).to_bitmask().into()
        };
        Planes::<LONG>(std::array::from_fn(plane)).resize(CELLS)
    }
}
