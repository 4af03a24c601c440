//! The search for wins: after each move, keep only the rows that the judge likes best.
//!
//! A beam proves nothing by failing, so it may drop rows on a hash alone.

use super::budget::{Meter, Stop};
use super::judge::{self, Weights};
use super::kernel::{Kernel, with_kernel};
use super::line::{Best, Step};
use super::list::at_least;
use super::narrow;
use super::planes::{LONG, Moves, Planes};
use super::window::{CELLS, Window};

/// A ranking holds a score above an index of this many bits.
const INDEX_BITS: u32 = 19;

pub const MAX_WIDTH: usize = (1 << INDEX_BITS) / <Planes<LONG>>::CHILDREN;

/// An upper bound on the memory of a beam and of one an eighth as wide with [`Scope::Row`], for
/// each row of its width.
pub const BYTES_A_ROW: u64 = 1024;

/// What a move beyond the window is worth, in the judge's units.
const MOVE_BONUS: i32 = 20;

/// Which piles a beam may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Those within the window. This is the quicker.
    Window,
    /// All of them.
    Row,
}

/// One beam search.
#[derive(Clone, Copy, Debug)]
pub struct Attempt<'a> {
    /// The codes of the row to search, cell 0 first.
    pub cells: &'a [u8],
    /// The moves that led to it.
    pub opening: &'a [Step],
    pub free_move: bool,
    pub scope: Scope,
    pub width: usize,
}

/// A row as a beam holds it.
trait BeamRow: Copy + Default {
    /// The cost of making and judging one.
    const TICKS: u64;
    /// Room for children, for each row of a beam's width. Any more are dropped.
    const CHILDREN: usize;
    fn new(cells: &[u8]) -> Self;
    /// Visits each move with the row that it leaves. `incoming` is the card that enters the window.
    fn each_child(
        self,
        kernel: impl Kernel,
        piles: usize,
        free_move: bool,
        incoming: Window,
        visit: impl FnMut(u8, Self),
    );
    /// The move that [`Self::each_child`] gave this number.
    fn step(number: u8) -> Step;
    fn score(self, kernel: impl Kernel, piles: usize, weights: &Weights) -> i32;
    fn hash(self) -> u64;
}

impl BeamRow for Window {
    const TICKS: u64 = 6;
    const CHILDREN: usize = 16;

    fn new(cells: &[u8]) -> Self {
        Window::new(cells)
    }

    #[inline(always)]
    fn each_child(
        self,
        kernel: impl Kernel,
        piles: usize,
        free_move: bool,
        incoming: Window,
        mut visit: impl FnMut(u8, Self),
    ) {
        let mut moves = self.moves(kernel, piles, free_move);
        while moves != 0 {
            let bit = moves.trailing_zeros();
            visit(bit as u8, self.play(kernel, bit).with(incoming));
            moves &= moves - 1;
        }
    }

    #[inline(always)]
    fn step(number: u8) -> Step {
        Window::step(number.into())
    }

    #[inline(always)]
    fn score(self, kernel: impl Kernel, _: usize, weights: &Weights) -> i32 {
        kernel.judge(self, weights)
    }

    #[inline(always)]
    fn hash(self) -> u64 {
        Window::hash(self)
    }
}

impl BeamRow for Planes<LONG> {
    const TICKS: u64 = 14;
    const CHILDREN: usize = 32;

    fn new(cells: &[u8]) -> Self {
        Planes::new(cells)
    }

    #[inline(always)]
    fn each_child(
        self,
        _: impl Kernel,
        piles: usize,
        free_move: bool,
        _: Window,
        mut visit: impl FnMut(u8, Self),
    ) {
        for step in self.moves(piles, free_move) {
            visit(step.reach * 64 + step.cell, self.play(step));
        }
    }

    #[inline(always)]
    fn step(number: u8) -> Step {
        Step { cell: number % 64, reach: number / 64 }
    }

    /// Beyond the judge's sight, a row is as good as it has moves.
    #[inline(always)]
    fn score(self, kernel: impl Kernel, piles: usize, weights: &Weights) -> i32 {
        let Moves([slides, _, leaps]) = self.moves(piles, false);
        let unseen = (slides >> (CELLS - 1)).count_ones() + (leaps >> (CELLS - 3)).count_ones();
        kernel.judge(self.into(), weights) + MOVE_BONUS * unseen as i32
    }

    #[inline(always)]
    fn hash(self) -> u64 {
        Planes::hash(self)
    }
}

/// How a row came from one in the level before.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(4))]
struct Origin {
    parent: u16,
    number: u8,
}

/// The memory that beams reuse.
#[derive(Debug, Default)]
pub struct Beam {
    windows: [Vec<Window>; 2],
    rows: [Vec<Planes<LONG>>; 2],
    ledger: Ledger,
}

#[derive(Debug, Default)]
struct Ledger {
    /// The links of every row kept, level after level.
    trail: Vec<Origin>,
    /// Where each level starts in `trail`.
    levels: Vec<usize>,
    origins: Vec<Origin>,
    rankings: Vec<u32>,
    /// Hashes of recent children.
    seen: Vec<u32>,
}

impl Beam {
    /// Offers `best` the longest line that the attempt finds.
    pub fn run(&mut self, attempt: Attempt, meter: &mut Meter, best: &mut Best) {
        let mut steps = [Step::default(); 52];
        let (opening, found) = steps.split_at_mut(attempt.opening.len());
        opening.copy_from_slice(attempt.opening);
        let Self { windows, rows, ledger } = self;
        let count = with_kernel!(|kernel| match (attempt.scope, attempt.width) {
            (Scope::Window, 1) => narrow::search::<1>(kernel, attempt, meter, found),
            (Scope::Window, 2) => narrow::search::<2>(kernel, attempt, meter, found),
            (Scope::Window, 4) => narrow::search::<4>(kernel, attempt, meter, found),
            (Scope::Window, 8) => narrow::search::<8>(kernel, attempt, meter, found),
            (Scope::Window, _) => ledger.search(kernel, windows, attempt, meter, found),
            (Scope::Row, _) => ledger.search(kernel, rows, attempt, meter, found),
        });
        best.offer(&steps[..attempt.opening.len() + count]);
    }

    /// Gives back the memory of a wide beam.
    pub fn trim(&mut self) {
        if self.ledger.seen.capacity() > 1 << 13 {
            *self = Self::default();
        }
    }
}

/// The card that enters the window with the next move, once `made` have been made.
#[inline(always)]
pub fn incoming(cells: &[u8], made: usize) -> Window {
    Window::lone(cells.get(made + CELLS).copied().unwrap_or(0), CELLS - 1)
}

impl Ledger {
    /// Fills `steps` with the longest line found, and says how long it is.
    #[inline(always)]
    fn search<N: BeamRow>(
        &mut self,
        kernel: impl Kernel,
        rows: &mut [Vec<N>; 2],
        attempt: Attempt,
        meter: &mut Meter,
        steps: &mut [Step],
    ) -> usize {
        // A beam that is stopped still has a line to offer.
        let _ = self.descend(kernel, rows, attempt, meter);
        let mut index = 0;
        for (step, level) in steps.iter_mut().zip(&self.levels).rev() {
            let link = self.trail[level + index];
            (*step, index) = (N::step(link.number), link.parent.into());
        }
        self.levels.len()
    }

    #[inline(always)]
    fn descend<N: BeamRow>(
        &mut self,
        kernel: impl Kernel,
        [level, children]: &mut [Vec<N>; 2],
        attempt: Attempt,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let Attempt { cells, width, free_move, .. } = attempt;
        let room = (width * N::CHILDREN).next_power_of_two();
        self.trail.clear();
        self.levels.clear();
        let children = at_least(children, room);
        let origins = at_least(&mut self.origins, room);
        let rankings = at_least(&mut self.rankings, room);
        let seen = at_least(&mut self.seen, 2 * room);
        seen.fill(0);
        level.clear();
        level.push(N::new(cells));
        for (made, piles) in (2..=cells.len()).rev().enumerate() {
            let (incoming, mut count) = (incoming(cells, made), 0);
            for (parent, row) in (0..).zip(level.iter()) {
                let before = count;
                row.each_child(
                    kernel,
                    piles,
                    free_move,
                    incoming,
                    #[inline(always)]
                    |number, child| {
                        if count < children.len() {
                            (children[count], origins[count]) = (child, Origin { parent, number });
                            count += usize::from(is_new(seen, child.hash()));
                        }
                    },
                );
                meter.spend((count - before + 1) as u64 * N::TICKS)?;
            }
            if count == 0 {
                break;
            }
            let weights = judge::weights(piles - 1);
            for ((index, child), slot) in (0..).zip(&children[..count]).zip(&mut *rankings) {
                *slot = ranking(child.score(kernel, piles - 1, weights), index);
            }
            self.levels.push(self.trail.len());
            level.clear();
            for ranking in highest(&mut rankings[..count], width) {
                let index = (ranking % (1 << INDEX_BITS)) as usize;
                self.trail.push(origins[index]);
                level.push(children[index]);
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn ranking(score: i32, index: u32) -> u32 {
    ((score + judge::LIMIT) as u32) << INDEX_BITS | index
}

/// Records a hash in a table whose length is a power of two.
#[inline(always)]
pub fn is_new(seen: &mut [u32], hash: u64) -> bool {
    let mark = (hash >> 8) as u32 | 1;
    std::mem::replace(&mut seen[(hash >> 40) as usize & (seen.len() - 1)], mark) != mark
}

/// The highest rankings, in an order that does not depend on the standard library's version.
#[inline(always)]
fn highest(rankings: &mut [u32], width: usize) -> &[u32] {
    let width = width.min(rankings.len());
    rankings.select_nth_unstable_by(width - 1, |one, other| other.cmp(one));
    rankings[..width].sort_unstable_by(|one, other| other.cmp(one));
    &rankings[..width]
}
