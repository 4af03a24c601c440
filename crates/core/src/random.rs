//! The generator behind deal numbers. Its output is frozen: a change would renumber every deal.

/// SplitMix64: a small seeded generator that gives the same values on every platform.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    /// A generator whose state is the first SplitMix64 output for `seed`, so that related seeds
    /// start far apart.
    #[inline]
    pub const fn new(seed: u64) -> Self {
        Self(Self(seed).next_u64())
    }

    /// The next 64 bits.
    #[inline]
    pub const fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    }

    /// An exactly uniform value under `bound`, by Lemire's method; 0 if `bound` is 0.
    #[inline]
    pub const fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = (self.next_u64() >> 32) * bound as u64;
            let low = product as u32;
            // The first test spares the division almost always.
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// A Fisher–Yates shuffle from the left.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len().saturating_sub(1) {
            let offset = self.below((items.len() - place) as u32);
            items.swap(place, place + offset as usize);
        }
    }
}
