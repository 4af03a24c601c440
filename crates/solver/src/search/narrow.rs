//! Beams of a few rows, which win nearly every full deal. They work in registers and on the stack.
//!
//! Judging is most of their work, and a bad move stays bad until its piles change. So a row's
//! descendants shun its bad moves, and do not judge them again.

use super::beam::{self, Attempt};
use super::budget::Meter;
use super::judge;
use super::kernel::Kernel;
use super::line::Step;
use super::window::Window;

/// The cost of making and judging a row.
const TICKS_A_ROW: u64 = 5;

/// A move that lowers the score by more than this is shunned.
const BLUNDER: i32 = 13;

/// With this many piles or fewer, every move is judged afresh.
const CAREFUL_PILES: usize = 13;

/// A row in the beam.
#[derive(Clone, Copy, Default)]
struct Kept {
    row: Window,
    score: i32,
    /// Bits of [`Window::moves`].
    shunned: u64,
}

/// Fills `steps` with the longest line found, and says how long it is.
#[inline(always)]
pub fn search<const WIDTH: usize>(
    kernel: impl Kernel,
    attempt: Attempt,
    meter: &mut Meter,
    steps: &mut [Step],
) -> usize {
    let Attempt { cells, free_move, .. } = attempt;
    let mut level = [Kept { row: Window::new(cells), score: -judge::LIMIT, shunned: 0 }; WIDTH];
    let (mut count, mut made) = (1, 0);
    let (mut trail, mut seen) = ([[0; WIDTH]; 52], [0; 256]);
    for piles in (2..=cells.len()).rev() {
        let (incoming, weights) = (beam::incoming(cells, made), judge::weights(piles - 1));
        // The best rankings, in order. Each is a score, a parent and a move, or zero for none.
        let (mut top, mut judged) = ([0_u32; WIDTH], 0);
        for (parent, Kept { row, score, shunned }) in (0..).zip(&mut level[..count]) {
            let legal = row.moves(kernel, piles, free_move);
            if piles <= CAREFUL_PILES || legal & !*shunned == 0 {
                *shunned = 0;
            }
            let mut moves = legal & !*shunned;
            judged += u64::from(moves.count_ones()) + 1;
            while moves != 0 {
                let bit = moves.trailing_zeros();
                moves &= moves - 1;
                let child = row.play(kernel, bit).with(incoming);
                let child_score = kernel.judge(child, weights);
                *shunned |= u64::from(child_score < *score - BLUNDER) << bit;
                let is_new = WIDTH == 1 || beam::is_new(&mut seen, child.hash());
                let ranking = ((child_score + judge::LIMIT) as u32) << 16 | parent << 8 | bit;
                let mut ranking = ranking * u32::from(is_new);
                for place in &mut top {
                    (*place, ranking) = (ranking.max(*place), ranking.min(*place));
                }
            }
        }
        if meter.spend(judged * TICKS_A_ROW).is_err() || top[0] == 0 {
            break;
        }
        count = top.iter().filter(|&&ranking| ranking > 0).count();
        trail[made] = top.map(|ranking| ranking as u16);
        let parents = level;
        for (kept, ranking) in level.iter_mut().zip(top) {
            let (parent, bit) = (&parents[usize::from((ranking >> 8) as u8) % WIDTH], ranking % 64);
            *kept = Kept {
                row: parent.row.play(kernel, bit).with(incoming),
                score: (ranking >> 16) as i32 - judge::LIMIT,
                shunned: Window::moves_after(parent.shunned, bit),
            };
        }
        made += 1;
    }
    let mut place = 0;
    for (step, links) in steps.iter_mut().zip(&trail[..made]).rev() {
        let [bit, parent] = links[place].to_le_bytes();
        (*step, place) = (Window::step(bit.into()), parent.into());
    }
    made
}
