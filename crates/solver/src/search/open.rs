//! The plan for a row with no stock: beams to find a win, taking turns with the prover.

use super::beam::{self, Attempt, Beam, Scope};
use super::budget::Meter;
use super::line::{Best, Step};
use super::prover::{Prover, Pruning};
use super::window::CELLS;
use super::{Goal, Proof};

/// The first beams, as the width from the start and the width for a second try at its ending.
const QUICK_WIDTHS: [(usize, usize); 3] = [(1, 2), (2, 4), (4, 8)];

/// Most lines that fail go wrong within this many piles of the end.
const ENDING: usize = 26;

/// A beam that leaves more piles than this has probably run out of moves within its window.
const STRANDED: usize = 3;

/// The prover's turn, for each row of the next beam's width. It takes most of the time.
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
        self.try_quick_beams();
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

    fn try_quick_beams(&mut self) {
        for (width, ending_width) in QUICK_WIDTHS {
            let line = self.attempt(Scope::Window, width, &[]);
            self.retry_ending(&line, ending_width);
        }
        let line = self.attempt(Scope::Window, 8, &[]);
        for width in [4, 8] {
            if self.best.piles > STRANDED {
                self.attempt(Scope::Row, width, &[]);
            }
        }
        self.retry_ending(&line, 16);
        self.attempt(Scope::Window, 16, &[]);
    }

    fn retry_ending(&mut self, line: &Best, width: usize) {
        let opening = self.cells.len().saturating_sub(ENDING);
        if (1..line.steps().len()).contains(&opening) {
            self.attempt(Scope::Window, width, &line.steps()[..opening]);
        }
    }

    /// Alternates longer turns of the prover with wider beams. Says whether the verdict is known.
    fn settle_verdict(&mut self, prover: &mut Prover) -> bool {
        let mut width = 64;
        while self.best.piles > 1 {
            if self.meter.is_spent() {
                return false;
            }
            let is_last = !self.can_afford(width);
            self.meter.start_turn(if is_last { u64::MAX } else { width as u64 * NODES_A_ROW });
            if prover.run(self.cells, self.meter, self.best) {
                break;
            }
            self.attempt(Scope::Window, width, &[]);
            self.attempt(Scope::Row, width / 8, &[]);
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

    /// Runs a beam from the row after the `opening`, and returns its line.
    fn attempt(&mut self, scope: Scope, width: usize, opening: &[Step]) -> Best {
        let mut line = Best::new(self.cells.len());
        // The window soon covers all of a row that is barely longer.
        let is_needless =
            self.best.piles == 1 || scope == Scope::Row && self.cells.len() <= CELLS + 4;
        if is_needless || self.meter.is_spent() || !self.can_afford(width) {
            return line;
        }
        let mut codes = [0; 52];
        let start = &mut codes[..self.cells.len()];
        start.copy_from_slice(self.cells);
        let cells = opening.iter().fold(start, |cells, step| step.play(cells));
        self.meter.start_turn(u64::MAX);
        let attempt = Attempt { cells, opening, free_move: self.free_move, scope, width };
        self.beam.run(attempt, self.meter, &mut line);
        self.best.offer(line.steps());
        line
    }
}
