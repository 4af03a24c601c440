//! The search for wins: after each move, keep only the rows that the judge likes best.
//!
//! A beam proves nothing by failing, so it may drop rows on a hash alone.

use super::budget::{Meter, Stop};
use super::line::{Best, Step};
use super::planes::{LONG, Moves, Planes};
use super::window::{self, CELLS, Kernel, Portable, Window};

/// A ranking holds a score above an index of this many bits.
const INDEX_BITS: u32 = 19;

/// Room for children, for each row of a beam's width. Any more are dropped.
const CHILDREN_A_ROW: usize = 32;

pub const MAX_WIDTH: usize = (1 << INDEX_BITS) / CHILDREN_A_ROW;

/// An upper bound on a beam's memory, for each row of its width.
pub const BYTES_A_ROW: u64 = 1024;

/// Up to this width, keeping the best rankings in order as they come beats selecting them after.
const NARROW: usize = 8;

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
trait BeamRow: Copy {
    /// The cost of making and judging one.
    const TICKS: u64;
    fn new(cells: &[u8]) -> Self;
    fn each_move(self, kernel: impl Kernel, piles: usize, free_move: bool, visit: impl FnMut(Step));
    fn play(self, kernel: impl Kernel, step: Step, incoming: u8) -> Self;
    fn score(self, kernel: impl Kernel, piles: usize, weights: &window::Weights) -> i32;
    fn hash(self) -> u64;
}

impl BeamRow for Window {
    const TICKS: u64 = 6;

    fn new(cells: &[u8]) -> Self {
        std::array::from_fn(|cell| cells.get(cell).copied().unwrap_or(0))
    }

    #[inline(always)]
    fn each_move(
        self,
        kernel: impl Kernel,
        _: usize,
        free_move: bool,
        mut visit: impl FnMut(Step),
    ) {
        // One loop over all reaches mispredicts one exit, not three.
        let mut moves =
            u64::from(kernel.movers(self, 1)) << 16 | u64::from(kernel.movers(self, 3)) << 48;
        if free_move {
            moves |= u64::from(kernel.movers(self, 2)) << 32;
        }
        while moves != 0 {
            visit(Step::new(moves.trailing_zeros() % 16, moves.trailing_zeros() / 16));
            moves &= moves - 1;
        }
    }

    #[inline(always)]
    fn play(self, kernel: impl Kernel, step: Step, incoming: u8) -> Self {
        kernel.play(self, step, incoming)
    }

    #[inline(always)]
    fn score(self, kernel: impl Kernel, _: usize, weights: &window::Weights) -> i32 {
        kernel.judge(self, weights)
    }

    #[inline(always)]
    fn hash(self) -> u64 {
        let cells = u128::from_le_bytes(self);
        Planes([cells as u64, (cells >> 64) as u64]).hash()
    }
}

impl BeamRow for Planes<LONG> {
    const TICKS: u64 = 14;

    fn new(cells: &[u8]) -> Self {
        Planes::new(cells)
    }

    #[inline(always)]
    fn each_move(self, _: impl Kernel, piles: usize, free_move: bool, visit: impl FnMut(Step)) {
        self.moves(piles, free_move).for_each(visit);
    }

    #[inline(always)]
    fn play(self, _: impl Kernel, step: Step, _: u8) -> Self {
        Planes::play(self, step)
    }

    /// Beyond the judge's sight, a row is as good as it has moves.
    #[inline(always)]
    fn score(self, kernel: impl Kernel, piles: usize, weights: &window::Weights) -> i32 {
        let Moves([slides, _, leaps]) = self.moves(piles, false);
        let unseen = (slides >> (CELLS - 1)).count_ones() + (leaps >> (CELLS - 3)).count_ones();
        kernel.judge(window::of(self), weights) + MOVE_BONUS * unseen as i32
    }

    #[inline(always)]
    fn hash(self) -> u64 {
        Planes::hash(self)
    }
}

/// How a row came from one in the level before.
#[derive(Clone, Copy, Debug, Default)]
struct Origin {
    parent: u16,
    step: Step,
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
    children: Vec<Origin>,
    rankings: Vec<u32>,
    /// Hashes of recent children.
    seen: Vec<u32>,
}

impl Beam {
    /// Offers `best` the longest line that the attempt finds.
    pub fn run(&mut self, attempt: Attempt, meter: &mut Meter, best: &mut Best) {
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = super::avx2::Avx2::detect() {
            return kernel.run(
                #[inline(always)]
                || self.run_with(kernel, attempt, meter, best),
            );
        }
        self.run_with(Portable, attempt, meter, best);
    }

    #[inline(always)]
    fn run_with(
        &mut self,
        kernel: impl Kernel,
        attempt: Attempt,
        meter: &mut Meter,
        best: &mut Best,
    ) {
        // A beam that is stopped still has a line to offer.
        let _ = match attempt.scope {
            Scope::Window => self.ledger.search(kernel, &mut self.windows, attempt, meter),
            Scope::Row => self.ledger.search(kernel, &mut self.rows, attempt, meter),
        };
        let mut steps = [Step::default(); 52];
        let (opening, found) = steps.split_at_mut(attempt.opening.len());
        opening.copy_from_slice(attempt.opening);
        let mut index = 0;
        for (step, level) in found.iter_mut().zip(&self.ledger.levels).rev() {
            let link = self.ledger.trail[level + index];
            (*step, index) = (link.step, link.parent.into());
        }
        best.offer(&steps[..attempt.opening.len() + self.ledger.levels.len()]);
    }

    /// Gives back the memory of a wide beam.
    pub fn trim(&mut self) {
        if self.ledger.seen.capacity() > 256 * CHILDREN_A_ROW {
            *self = Self::default();
        }
    }
}

impl Ledger {
    #[inline(always)]
    fn search<N: BeamRow>(
        &mut self,
        kernel: impl Kernel,
        [level, next]: &mut [Vec<N>; 2],
        attempt: Attempt,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let Attempt { cells, width, free_move, .. } = attempt;
        let room = (width.max(NARROW) * CHILDREN_A_ROW).next_power_of_two();
        self.trail.clear();
        self.levels.clear();
        self.children.resize(room, Origin::default());
        self.rankings.resize(room, 0);
        self.seen.clear();
        self.seen.resize(room, 0);
        level.clear();
        level.push(N::new(cells));
        for piles in (2..=cells.len()).rev() {
            let incoming = cells.get(cells.len() - piles + CELLS).copied().unwrap_or(0);
            let (children, seen) = (&mut self.children[..room], &mut self.seen[..room]);
            let mut count = 0;
            for (parent, row) in (0..).zip(level.iter()) {
                let before = count;
                row.each_move(
                    kernel,
                    piles,
                    free_move,
                    #[inline(always)]
                    |step| {
                        let Some(child) = children.get_mut(count) else { return };
                        *child = Origin { parent, step };
                        // Only different parents can have the same child.
                        let is_new =
                            width == 1 || is_new(seen, row.play(kernel, step, incoming).hash());
                        count += usize::from(is_new);
                    },
                );
                meter.spend((count - before + 1) as u64 * N::TICKS)?;
            }
            if count == 0 {
                break;
            }
            let (weights, rankings) = (window::weights(piles - 1), &mut self.rankings[..room]);
            for ((index, link), ranking) in (0..).zip(&children[..count]).zip(&mut *rankings) {
                let child = level[usize::from(link.parent)].play(kernel, link.step, incoming);
                let score = child.score(kernel, piles - 1, weights) + 2048;
                *ranking = (score as u32) << INDEX_BITS | index;
            }
            self.levels.push(self.trail.len());
            next.clear();
            for ranking in highest(&mut rankings[..count], width) {
                let link = children[(ranking % (1 << INDEX_BITS)) as usize];
                self.trail.push(link);
                next.push(level[usize::from(link.parent)].play(kernel, link.step, incoming));
            }
            std::mem::swap(level, next);
        }
        Ok(())
    }
}

/// Records a hash in a table whose length is a power of two.
#[inline(always)]
fn is_new(seen: &mut [u32], hash: u64) -> bool {
    let mark = (hash >> 8) as u32 | 1;
    std::mem::replace(&mut seen[(hash >> 40) as usize & (seen.len() - 1)], mark) != mark
}

/// The highest rankings, in an order that does not depend on the standard library's version.
#[inline(always)]
fn highest(rankings: &mut [u32], width: usize) -> &[u32] {
    let width = width.min(rankings.len());
    if width == 1 {
        rankings[0] = rankings.iter().copied().fold(0, u32::max);
    } else if width <= NARROW {
        let mut top = [0; NARROW];
        for &ranking in &*rankings {
            let mut above = [u32::MAX; NARROW];
            above[1..].copy_from_slice(&top[..NARROW - 1]);
            top = std::array::from_fn(|place| top[place].max(above[place].min(ranking)));
        }
        rankings[..width].copy_from_slice(&top[..width]);
    } else {
        rankings.select_nth_unstable_by(width - 1, |one, other| other.cmp(one));
        rankings[..width].sort_unstable_by(|one, other| other.cmp(one));
    }
    &rankings[..width]
}
