//! The plan for a row with no stock: beams to find a win, taking turns with the prover.

use super::beam::{self, Attempt, Beam, Scope};
use super::budget::Meter;
use super::line::Best;
use super::prover::{Prover, Pruning};
use super::window::CELLS;
use super::{Goal, Proof};

/// The first beams, as the width from the start and the width for a second try at the ending.
const QUICK_WIDTHS: [(usize, usize); 3] = [(1, 2), (2, 8), (8, 32)];

/// Most lines that fail go wrong within this many piles of the end.
const ENDING: usize = 26;

/// The prover's turn, for each row of the next beam's width. It takes about two thirds of the time.
const NODES_A_ROW: u64 = 100;

pub struct OpenSearch<'a, 'm> {
    pub beam: &'a mut Beam,
    /// The row's codes, cell 0 first.
    pub cells: &'a [u8],
    pub free_move: bool,
    pub memory: u64,
    pub meter: &'a mut Meter<'m>,
    pub best: &'a mut Best,
}

impl OpenSearch<'_, '_> {
    pub fn run(mut self, goal: Goal) -> Proof {
        for (width, ending_width) in QUICK_WIDTHS {
            self.attempt(Scope::Window, width, 0);
            let opening = self.cells.len().saturating_sub(ENDING);
            if (1..self.best.steps().len()).contains(&opening) {
                self.attempt(Scope::Window, ending_width, opening);
            }
        }
        let mut prover =
            Prover::new(self.free_move, Pruning::ALL, self.memory - self.beam_memory());
        if !self.settle_verdict(&mut prover) {
            return Proof::Nothing;
        } else if self.best.piles <= 2 {
            return Proof::Fewest;
        } else if goal == Goal::Verdict {
            return Proof::NoWin;
        }
        prover.seek_fewest();
        self.meter.start_turn(u64::MAX);
        if prover.run(self.cells, self.meter, self.best) { Proof::Fewest } else { Proof::NoWin }
    }

    /// Alternates longer turns of the prover with wider beams. Says whether the verdict is known.
    fn settle_verdict(&mut self, prover: &mut Prover) -> bool {
        let mut width = 32;
        while self.best.piles > 1 {
            if self.meter.is_spent() {
                return false;
            }
            let is_last = !self.can_afford(width);
            self.meter.start_turn(if is_last { u64::MAX } else { width as u64 * NODES_A_ROW });
            if prover.run(self.cells, self.meter, self.best) {
                break;
            }
            self.attempt(Scope::Window, 2 * width, 0);
            // The window soon covers all of a row that is barely longer.
            if self.cells.len() > CELLS + 4 {
                self.attempt(Scope::Row, width, 0);
            }
            width *= 4;
        }
        true
    }

    fn beam_memory(&self) -> u64 {
        self.memory / 8
    }

    fn can_afford(&self, width: usize) -> bool {
        width <= beam::MAX_WIDTH && width as u64 <= (self.beam_memory() / beam::BYTES_A_ROW).max(8)
    }

    /// Runs a beam from the row after the first `opening` moves of the best line.
    fn attempt(&mut self, scope: Scope, width: usize, opening: usize) {
        if self.best.piles == 1 || self.meter.is_spent() || !self.can_afford(width) {
            return;
        }
        let earlier = self.best.clone();
        let opening = &earlier.steps()[..opening];
        let mut codes = [0; 52];
        let start = &mut codes[..self.cells.len()];
        start.copy_from_slice(self.cells);
        let cells = opening.iter().fold(start, |cells, step| step.play(cells));
        self.meter.start_turn(u64::MAX);
        let attempt = Attempt { cells, opening, free_move: self.free_move, scope, width };
        self.beam.run(attempt, self.meter, self.best);
    }
}
