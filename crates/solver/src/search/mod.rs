//! The fewest piles that a position allows, with the evidence.
//!
//! ```
//! use accordion_core::{DealNumber, Position, Rules};
//! use accordion_solver::search::{Budget, Solver, Verdict};
//!
//! let start = Position::new(Rules::OPEN, DealNumber::new(617).deck());
//! let solution = Solver::new().solve(&start, Budget::DEFAULT, &|| false);
//! assert_eq!(solution.verdict, Verdict::Winnable);
//! assert_eq!(start.after(&solution.line).map(|end| end.piles()), Ok(1));
//! ```
//!
//! A search sees the order of the stock. Every line has been replayed under the rules of
//! [`accordion_core`], and a position is unwinnable only when every line has been ruled out.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod beam;
mod budget;
mod classic;
mod groups;
mod line;
mod memo;
mod open;
mod planes;
mod prover;
#[cfg(test)]
mod tests;
mod walls;
mod window;

use std::fmt;

use accordion_core::{Action, DealNumber, Position, Rules, Variant};

use crate::tuned::Tuned;
use beam::Beam;
pub use budget::Budget;
use budget::Meter;
use line::Best;

/// Whether a position can end in one pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// A line to one pile was found.
    Winnable,
    /// Every line was ruled out.
    Unwinnable,
    /// The search ran out of budget, or was cancelled.
    Unknown,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Winnable => "winnable",
            Self::Unwinnable => "unwinnable",
            Self::Unknown => "unknown",
        })
    }
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether one pile can be reached.
    pub verdict: Verdict,
    /// The piles that `line` leaves.
    pub piles: usize,
    /// Whether it is proved that no line leaves fewer.
    pub proven: bool,
    /// The best line found, from the position to the end of the game.
    pub line: Vec<Action>,
    /// The work done, in the units of a [`Budget`].
    pub nodes: u64,
}

/// When a search may stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    Verdict,
    FewestPiles,
}

/// What a search has shown about the lines that it did not find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Proof {
    Nothing,
    /// None wins.
    NoWin,
    /// None is better than the best found.
    Fewest,
}

/// The searches and their scratch memory. An answer never depends on earlier calls.
#[derive(Debug, Default)]
pub struct Solver {
    beam: Beam,
}

impl Solver {
    /// A solver that holds no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Finds the fewest piles.
    ///
    /// `cancelled` is polled about every 4,000 nodes. A search that is cancelled, or runs out of
    /// budget, returns its best line so far, unproven.
    pub fn solve(
        &mut self,
        position: &Position,
        budget: Budget,
        cancelled: &dyn Fn() -> bool,
    ) -> Solution {
        self.search(position, Goal::FewestPiles, budget, cancelled)
    }

    /// Like [`Solver::solve`], but stops once the verdict is known, so an unwinnable position's
    /// line may not be its best.
    pub fn decide(
        &mut self,
        position: &Position,
        budget: Budget,
        cancelled: &dyn Fn() -> bool,
    ) -> Solution {
        self.search(position, Goal::Verdict, budget, cancelled)
    }

    fn search(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: Budget,
        cancelled: &dyn Fn() -> bool,
    ) -> Solution {
        let (rules, undealt) = (position.rules(), position.stock().len());
        let cards = position.row().iter().chain(position.stock());
        let cells: Vec<u8> = cards.rev().copied().map(line::code).collect();
        let meter = &mut Meter::new(budget, cancelled);
        let best = &mut Best::new(cells.len());
        let Some(free_move) = Tuned::of(rules).map(Tuned::free_move) else {
            let (line, piles) = best.replay(position);
            return Solution { verdict: Verdict::Unknown, piles, proven: false, line, nodes: 0 };
        };
        // Dealing never takes a move away, so whoever may deal at will may as well deal first.
        let proof = if rules.variant() == Variant::Classic && undealt > 0 {
            let (stock, row) = cells.split_at(undealt);
            let finished = classic::search(row, stock, free_move, budget.memory, meter, best);
            if finished { Proof::Fewest } else { Proof::Nothing }
        } else {
            let (beam, memory) = (&mut self.beam, budget.memory);
            open::Search { beam, cells: &cells, free_move, memory, meter, best }.run(goal)
        };
        self.beam.trim();

        let (line, piles) = best.replay(position);
        debug_assert!(piles == best.piles || piles < best.piles && proof != Proof::Fewest);
        let verdict = match (piles, proof) {
            (1, _) => Verdict::Winnable,
            (_, Proof::Nothing) => Verdict::Unknown,
            _ => Verdict::Unwinnable,
        };
        let proven = match proof {
            Proof::Nothing => piles == 1,
            Proof::NoWin => piles == 2,
            Proof::Fewest => piles == best.piles,
        };
        Solution { verdict, piles, proven, line, nodes: meter.nodes() }
    }
}

/// The nodes spent on a fixed set of searches that takes about 10 ms.
///
/// It is equal on every platform, and changes when the searches do.
pub fn signature() -> u64 {
    let mut solver = Solver::new();
    let mut nodes = 0;
    for rules in Rules::all() {
        // The shorter decks bring in the wide beams, the prover and its walls.
        for (number, size) in [(1, 52), (2, 52), (3, 40), (4, 25), (37, 24), (5, 18), (6, 12)] {
            let start = Position::new(rules, DealNumber::new(number).deck().first(size));
            let budget = Budget::nodes(100_000).with_memory(1 << 20);
            nodes += solver.solve(&start, budget, &|| false).nodes;
        }
    }
    nodes
}
