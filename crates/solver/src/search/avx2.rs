//! The kernel in AVX2. Its results are identical to the portable kernel's.

#![expect(unsafe_code, reason = "vector instructions that are detected at run time")]

use std::arch::x86_64::*;

use bytemuck::cast;
use wide::i8x16;

use super::judge::Weights;
use super::kernel::Kernel;
use super::window::{Window, leftward};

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

impl Kernel for Avx2 {
    #[inline(always)]
    fn shuffle(self, bytes: i8x16, indexes: i8x16) -> i8x16 {
        // SAFETY: `self` exists only if AVX2 was detected.
        cast(unsafe { _mm_shuffle_epi8(cast(bytes), cast(indexes)) })
    }

    #[inline(always)]
    fn slides_and_leaps(self, window: Window) -> u64 {
        // By its low bits, the bound that the difference of two matching codes is under.
        let bounds = [[i8::MAX, 4, 4, 4]; 8];
        // SAFETY: `self` exists only if AVX2 and BMI2 were detected.
        unsafe {
            let cells = _mm256_broadcastsi128_si256(cast(window.0));
            let targets = _mm256_shuffle_epi8(cells, cast(const { [leftward(1), leftward(3)] }));
            let differs = _mm256_xor_si256(cells, targets);
            let matches = _mm256_cmpgt_epi8(_mm256_shuffle_epi8(cast(bounds), differs), differs);
            _pdep_u64(u64::from(_mm256_movemask_epi8(matches) as u32), 0xFFFF_0000_FFFF)
        }
    }

    #[inline(always)]
    fn judge(self, window: Window, weights: &Weights) -> i32 {
        // SAFETY: `self` exists only if AVX2 was detected.
        unsafe {
            // Suits in the low half and ranks in the high, as in a block of weights.
            let halves = _mm256_set_m128i(_mm_set1_epi8(!3), _mm_set1_epi8(3));
            let cells = _mm256_and_si256(_mm256_broadcastsi128_si256(cast(window.0)), halves);
            let zero = _mm256_setzero_si256();
            let (mut rotated, mut good, mut bad) = (cells, zero, zero);
            for &[for_row, against_row] in weights.as_chunks().0 {
                rotated = _mm256_alignr_epi8::<1>(rotated, rotated);
                let shared = _mm256_cmpeq_epi8(cells, rotated);
                good = _mm256_add_epi8(good, _mm256_and_si256(shared, cast(for_row)));
                bad = _mm256_add_epi8(bad, _mm256_and_si256(shared, cast(against_row)));
            }
            let suits = _mm256_permute2x128_si256::<0x20>(good, bad);
            let ranks = _mm256_permute2x128_si256::<0x31>(good, bad);
            let units = _mm256_adds_epi8(_mm256_add_epi8(suits, ranks), cast(weights[30]));
            let sums = _mm256_sad_epu8(_mm256_max_epi8(units, zero), zero);
            let net =
                _mm_sub_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            _mm_cvtsi128_si32(net) + _mm_extract_epi32::<2>(net)
        }
    }
}
