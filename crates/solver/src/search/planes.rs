//! A row as six bit planes, one for each bit of a card's code.
//!
//! Shifting the planes compares every card with its neighbour at once. The planes are packed into
//! as few words as the row's length allows, and those words are the row's exact key.

use super::line::Step;

/// Words for rows of up to 20, 31 and 52 piles.
pub const SHORT: usize = 2;
pub const MEDIUM: usize = 3;
pub const LONG: usize = 6;

/// Plane `p` is lane `p / WORDS` of word `p % WORDS`. Bit `c` of a lane belongs to cell `c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planes<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Default for Planes<WORDS> {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

/// The cells that can move one, two and three places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves(pub [u64; 3]);

impl Moves {
    #[inline]
    pub fn movers(self) -> u64 {
        self.0[0] | self.0[1] | self.0[2]
    }

    /// The moves that land on cell `edge` or further left.
    #[inline]
    pub fn reaching(self, edge: u8) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & u64::MAX << edge >> (index + 1)))
    }

    /// Whether there are two moves or more.
    #[inline]
    pub fn is_choice(self) -> bool {
        let ([one, two, three], movers) = (self.0, self.movers());
        (movers & movers.wrapping_sub(1)) | (one & two) | ((one | two) & three) != 0
    }

    /// The longest move of the rightmost pile that has one. There must be one.
    #[inline]
    pub fn first(self) -> Step {
        let cell = self.movers().trailing_zeros() % 64;
        let has = |reach: usize| (self.0[reach - 1] >> cell & 1) as u32;
        Step::new(cell, 1 + (has(3) * 2).max(has(2)))
    }
}

/// Rightmost pile first, and for each pile its longest move first.
impl Iterator for Moves {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        (self.movers() != 0).then(|| {
            let step = self.first();
            for (reach, cells) in (1..).zip(&mut self.0) {
                *cells &= !(u64::from(reach == step.reach) << step.cell);
            }
            step
        })
    }
}

impl<const WORDS: usize> Planes<WORDS> {
    const LANE: usize = 64 * WORDS / 6;
    /// The most piles that fit. The last cell is kept for [`Self::tagged`].
    pub const CAPACITY: usize = Self::LANE - 1;
    /// Cell 0 of every lane in a word.
    const FIRST: u64 = Self::CARDS[63][0];
    /// Each code alone in cell 0.
    const CARDS: [[u64; WORDS]; 64] = {
        let mut cards = [[0; WORDS]; 64];
        let mut bit = 0;
        while bit < 64 * 6 {
            let (code, plane) = (bit / 6, bit % 6);
            cards[code][plane % WORDS] |=
                (code as u64 >> plane & 1) << (plane / WORDS * Self::LANE);
            bit += 1;
        }
        cards
    };

    /// The row with these codes, cell 0 first.
    pub fn new(cells: &[u8]) -> Self {
        cells.iter().rev().fold(Self([0; WORDS]), |row, &code| row.deal(code))
    }

    /// One plane in the low bits, with other planes above it.
    #[inline]
    pub fn plane(self, plane: usize) -> u64 {
        self.0[plane % WORDS] >> (plane / WORDS * Self::LANE)
    }

    #[inline]
    pub fn code(self, cell: u8) -> u8 {
        if WORDS == SHORT {
            // Each lane has two bits of the code, and one product brings the lanes together.
            let pairs = (self.0[0] >> cell & Self::FIRST) | (self.0[1] >> cell & Self::FIRST) << 1;
            return (pairs.wrapping_mul(1 << 58 | 1 << (60 - 21) | 1 << (62 - 42)) >> 58) as u8;
        }
        (0..6).fold(0, |code, plane| code | ((self.plane(plane) >> cell & 1) as u8) << plane)
    }

    /// The same row of `piles` piles in another number of words.
    #[inline]
    pub fn resize<const OTHER: usize>(self, piles: usize) -> Planes<OTHER> {
        let mut words = [0; OTHER];
        for plane in 0..6 {
            let cells = self.plane(plane) & ((1 << piles) - 1);
            words[plane % OTHER] |= cells << (plane / OTHER * Planes::<OTHER>::LANE);
        }
        Planes(words)
    }

    #[inline]
    fn map(self, change: impl Fn(u64, usize) -> u64) -> Self {
        Self(std::array::from_fn(|index| change(self.0[index], index)))
    }

    #[inline]
    pub fn deal(self, code: u8) -> Self {
        let card = &Self::CARDS[usize::from(code % 64)];
        self.map(|word, index| word << 1 | card[index])
    }

    /// The row without its `count` rightmost piles.
    #[inline]
    pub fn without(self, count: u8) -> Self {
        let dropped = (Self::FIRST << count) - Self::FIRST;
        self.map(|word, _| (word & !dropped) >> count)
    }

    /// The row with a number under 64 in its spare cell, to tell keys apart.
    #[inline]
    pub fn tagged(self, tag: usize) -> Self {
        let tag = &Self::CARDS[tag % 64];
        self.map(|word, index| word | tag[index] << Self::CAPACITY)
    }

    #[inline]
    pub fn moves(self, piles: usize, free_move: bool) -> Moves {
        let movers = |reach: u32| {
            let differs = self.map(|word, _| word ^ word >> reach);
            let suit = differs.plane(0) | differs.plane(1);
            let rank = differs.plane(2) | differs.plane(3) | differs.plane(4) | differs.plane(5);
            !(suit & rank) & ((1 << piles) - 1) >> reach
        };
        Moves([movers(1), if free_move { movers(2) } else { 0 }, movers(3)])
    }

    #[inline]
    pub fn play(self, step: Step) -> Self {
        let unmoved = (Self::FIRST << step.cell) - Self::FIRST;
        let landing = Self::FIRST << (step.target() - 1);
        let shifted = !(unmoved | landing | Self::FIRST << Self::CAPACITY);
        self.map(|word, _| {
            word & unmoved | word << (step.reach - 1) & landing | word >> 1 & shifted
        })
    }

    /// A hash whose high bits are the best.
    #[inline]
    pub fn hash(self) -> u64 {
        let mix = |hash: u64, word: &u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        self.0.iter().fold(0, mix)
    }
}
