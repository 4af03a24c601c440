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
mod flood;
mod general;
mod groups;
mod judge;
mod kernel;
mod line;
mod list;
mod memo;
mod narrow;
mod open;
mod planes;
mod prover;
mod replay;
#[cfg(test)]
mod tests;
mod walls;
mod window;

use std::{cell::Cell, fmt};

use accordion_core::{Action, DealNumber, Position, Rules, Variant};

use crate::tuned::Tuned;
use beam::Beam;
pub use budget::Budget;
use budget::Meter;
use flood::Flood;
use line::Best;
use replay::PlayedLine;

/// Whether a position can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// A winning line was found.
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
    /// Whether the game can be won. `line` wins exactly when this says that it can.
    pub verdict: Verdict,
    /// The piles that `line` leaves.
    pub piles: usize,
    /// Whether it is proved that no line is better: a win, or else fewer piles.
    pub proven: bool,
    /// The best line found, from the position to the end of the game.
    pub line: Vec<Action>,
    /// The work done, in the units of a [`Budget`].
    pub nodes: u64,
}

impl Solution {
    /// The verdict is read from the end of the line, as `core` played it.
    fn new(PlayedLine { actions, end }: PlayedLine, proof: Proof, nodes: u64) -> Self {
        let (rules, piles) = (end.rules(), end.piles());
        let least_without_win = rules.winning_piles() + usize::from(rules.last_card().is_none());
        let (verdict, proven) = match proof {
            _ if end.is_won() => (Verdict::Winnable, true),
            Proof::Nothing => (Verdict::Unknown, false),
            Proof::NoWin => (Verdict::Unwinnable, piles <= least_without_win),
            Proof::Fewest => (Verdict::Unwinnable, true),
        };
        Self { verdict, piles, proven, line: actions, nodes }
    }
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

impl Proof {
    /// A line that `core` did not end as the search expected leaves nothing proved of it.
    fn for_line(self, ends_as_expected: bool) -> Self {
        if self == Self::Fewest && !ends_as_expected { Self::Nothing } else { self }
    }
}

/// The searches and their scratch memory. An answer never depends on earlier calls.
#[derive(Debug, Default)]
pub struct Solver {
    beam: Beam,
    flood: Flood,
    nodes: u64,
}

impl Solver {
    /// A solver that holds no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The nodes that all its searches have spent, so that several can share one allowance.
    pub fn nodes_spent(&self) -> u64 {
        self.nodes
    }

    /// Finds a win if there is one, and otherwise the fewest piles.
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
        let rules = position.rules();
        if rules.last_card().is_none() {
            return self.search_piles(position, goal, budget, cancelled);
        }
        // A last card takes no move away, so the search for the fewest piles serves as it is. If
        // that rules out a win, or finds one by chance, there is nothing more to do.
        let was_cancelled = Cell::new(false);
        let cancelled = &|| {
            was_cancelled.set(was_cancelled.get() || cancelled());
            was_cancelled.get()
        };
        let first = Budget { nodes: budget.nodes / 2, ..budget };
        let fewest = self.search_piles(position, goal, first, cancelled);
        if fewest.verdict != Verdict::Unknown {
            return fewest;
        }
        let rest = Budget { nodes: budget.nodes.saturating_sub(fewest.nodes), ..budget };
        let meter = &mut Meter::new(rest, cancelled);
        let (line, proof) = general::search(position, rules, Goal::Verdict, budget.memory, meter);
        self.nodes += meter.nodes();
        let nodes = fewest.nodes + meter.nodes();
        let found = Solution::new(line, proof, nodes);
        if found.verdict == Verdict::Winnable || found.piles < fewest.piles {
            return found;
        }
        let proven = proof != Proof::Nothing && fewest.piles <= rules.winning_piles();
        Solution { verdict: found.verdict, proven, nodes, ..fewest }
    }

    /// Searches as if any card might end on top, though the verdict is true of the real rules.
    fn search_piles(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: Budget,
        cancelled: &dyn Fn() -> bool,
    ) -> Solution {
        let rules = position.rules().with_last_card(None);
        let meter = &mut Meter::new(budget, cancelled);
        let (line, proof) = match Tuned::of(rules) {
            Some(tuned) => self.search_tuned(position, tuned, goal, budget.memory, meter),
            None => general::search(position, rules, goal, budget.memory, meter),
        };
        self.nodes += meter.nodes();
        let is_wrong_card = !line.end.is_won() && line.end.piles() <= rules.winning_piles();
        Solution::new(line, if is_wrong_card { Proof::Nothing } else { proof }, meter.nodes())
    }

    fn search_tuned(
        &mut self,
        position: &Position,
        tuned: Tuned,
        goal: Goal,
        memory: u64,
        meter: &mut Meter,
    ) -> (PlayedLine, Proof) {
        let (free_move, undealt) = (tuned.free_move(), position.stock().len());
        let cards = position.row().iter().chain(position.stock());
        let cells: Vec<u8> = cards.rev().copied().map(line::code).collect();
        let best = &mut Best::new(cells.len());
        let proof = if deals_first(position) {
            open::OpenSearch { beam: &mut self.beam, cells: &cells, free_move, memory, meter, best }
                .run(goal)
        } else {
            // A free move leaves so few rows that a flood would gain nothing.
            let finished = !free_move && self.flood.run(&cells, undealt, memory, meter, best) || {
                let (stock, row) = cells.split_at(undealt);
                classic::search(row, stock, free_move, memory, meter, best)
            };
            if finished { Proof::Fewest } else { Proof::Nothing }
        };
        self.beam.trim();
        let line = best.replay(position);
        let piles = line.end.piles();
        debug_assert!(piles == best.piles || piles < best.piles && proof != Proof::Fewest);
        (line, proof.for_line(piles == best.piles))
    }
}

/// Whether the whole stock may be dealt at once. Dealing never takes a move away, so whoever may
/// deal at will may as well deal first.
fn deals_first(position: &Position) -> bool {
    position.rules().variant() != Variant::Classic || position.stock().is_empty()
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
