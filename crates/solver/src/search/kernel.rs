//! The work that a processor's own vector instructions can speed up.

use wide::{i8x16, i16x16};

use super::judge::Weights;
use super::window::{CELLS, SUIT_BITS, Window};

pub trait Kernel: Copy {
    /// The byte at each of `indexes`, or zero for a negative one.
    fn shuffle(self, bytes: i8x16, indexes: i8x16) -> i8x16;
    /// [`Window::matches`] for one place, and from bit 32 for three.
    fn slides_and_leaps(self, window: Window) -> u64;
    /// Higher is more likely to be won.
    fn judge(self, window: Window, weights: &Weights) -> i32;
}

/// Evaluates an expression with the processor's quickest kernel, whose instructions reach only
/// the functions that are inlined into it.
macro_rules! with_kernel {
    (|$kernel:ident| $work:expr) => {
        'done: {
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = $crate::search::avx2::Avx2::detect() {
                break 'done $kernel.run(
                    #[inline(always)]
                    || $work,
                );
            }
            let $kernel = $crate::search::kernel::Portable;
            break 'done $work;
        }
    };
}
pub(super) use with_kernel;

/// The kernel for any processor. It uses SSE2, NEON or WebAssembly's vectors if the build has them.
#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn shuffle(self, bytes: i8x16, indexes: i8x16) -> i8x16 {
        bytes.shuffle_zeroing(bytemuck::cast(indexes))
    }

    #[inline(always)]
    fn slides_and_leaps(self, window: Window) -> u64 {
        window.matches::<1>(self) | window.matches::<3>(self) << 32
    }

    #[inline(always)]
    fn judge(self, Window(cells): Window, weights: &Weights) -> i32 {
        let twice: [u8; 2 * CELLS] = bytemuck::cast([cells; 2]);
        let (suits, ranks) = (cells & SUIT_BITS, cells & !SUIT_BITS);
        let mut sums = [i8x16::ZERO; 2];
        for (rotation, blocks) in (1..CELLS).zip(weights.as_chunks::<2>().0) {
            let rotated = vector(&twice[rotation..]);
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

/// The first sixteen bytes.
#[inline(always)]
fn vector(bytes: &[u8]) -> i8x16 {
    bytemuck::pod_read_unaligned(&bytes[..CELLS])
}
