//! The window kernel in AVX2. Its results are identical to the portable kernel's.

#![expect(unsafe_code, reason = "vector instructions that are detected at run time")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::line::Step;
use super::window::{CELLS, Kernel, Weights, Window};

/// Proof that the processor has AVX2 and the bit instructions that came with it.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    /// Runs `work` with the instructions enabled in whatever is inlined into it.
    #[inline]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` exists only if these features were detected.
        unsafe { enabled(work) }
    }
}

/// For each reach and cell, the cell that each cell's card comes from. A set top bit is no card.
static SHUFFLES: [[Window; CELLS]; 4] = {
    let mut shuffles = [[[0x80; CELLS]; CELLS]; 4];
    let mut index = 0;
    while index < 4 * CELLS * CELLS {
        let (reach, from, cell) = (index / CELLS / CELLS, index / CELLS % CELLS, index % CELLS);
        if cell + 1 == from + reach {
            shuffles[reach][from][cell] = from as u8;
        } else if cell + 1 < CELLS {
            shuffles[reach][from][cell] = cell as u8 + (cell >= from) as u8;
        }
        index += 1;
    }
    shuffles
};

#[inline(always)]
fn vector(bytes: Window) -> __m128i {
    // SAFETY: both are sixteen bytes, and any bits are valid in each.
    unsafe { transmute(bytes) }
}

#[inline(always)]
fn wide_vector(bytes: [u8; 32]) -> __m256i {
    // SAFETY: both are thirty-two bytes, and any bits are valid in each.
    unsafe { transmute(bytes) }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn movers(self, window: Window, reach: u8) -> u16 {
        let onward = std::array::from_fn(|cell| cell as u8 + 0x70 + reach);
        // SAFETY: `self` exists only if AVX2 was detected.
        unsafe {
            let (cells, zero) = (vector(window), _mm_setzero_si128());
            let targets = _mm_shuffle_epi8(cells, vector(onward));
            let differs = _mm_xor_si128(cells, targets);
            let suit = _mm_and_si128(differs, _mm_set1_epi8(3));
            let least = _mm_min_epu8(suit, _mm_xor_si128(differs, suit));
            let matches =
                _mm_andnot_si128(_mm_cmpeq_epi8(targets, zero), _mm_cmpeq_epi8(least, zero));
            _mm_movemask_epi8(matches) as u16
        }
    }

    #[inline(always)]
    fn play(self, window: Window, step: Step, incoming: u8) -> Window {
        let shuffle = SHUFFLES[usize::from(step.reach) % 4][usize::from(step.cell) % CELLS];
        // SAFETY: `self` exists only if AVX2 was detected, and a vector is sixteen plain bytes.
        unsafe {
            let closed = _mm_shuffle_epi8(vector(window), vector(shuffle));
            transmute(_mm_insert_epi8::<15>(closed, incoming.into()))
        }
    }

    #[inline(always)]
    fn judge(self, window: Window, weights: &Weights) -> i32 {
        // SAFETY: `self` exists only if AVX2 was detected.
        unsafe {
            // Suits in the low half and ranks in the high, as in a block of weights.
            let halves = _mm256_set_m128i(_mm_set1_epi8(!3), _mm_set1_epi8(3));
            let cells = _mm256_and_si256(_mm256_broadcastsi128_si256(vector(window)), halves);
            let zero = _mm256_setzero_si256();
            let (mut rotated, mut good, mut bad) = (cells, zero, zero);
            for &[for_row, against_row] in weights.as_chunks().0 {
                rotated = _mm256_alignr_epi8::<1>(rotated, rotated);
                let shared = _mm256_cmpeq_epi8(cells, rotated);
                good = _mm256_add_epi8(good, _mm256_and_si256(shared, wide_vector(for_row)));
                bad = _mm256_add_epi8(bad, _mm256_and_si256(shared, wide_vector(against_row)));
            }
            let suits = _mm256_permute2x128_si256::<0x20>(good, bad);
            let ranks = _mm256_permute2x128_si256::<0x31>(good, bad);
            let units = _mm256_adds_epi8(_mm256_add_epi8(suits, ranks), wide_vector(weights[30]));
            let sums = _mm256_sad_epu8(_mm256_max_epi8(units, zero), zero);
            let net =
                _mm_sub_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            _mm_cvtsi128_si32(net) + _mm_extract_epi32::<2>(net)
        }
    }
}
