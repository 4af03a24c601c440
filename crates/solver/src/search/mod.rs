//! The fewest piles that a position allows, with the evidence.

mod budget;

use std::collections::HashSet;
use std::fmt;

use accordion_core::{Action, DealNumber, Position, Row, Rules, Variant};

pub use budget::Budget;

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

/// The searches and their scratch memory. An answer never depends on earlier calls.
#[derive(Debug, Default)]
pub struct Solver {
    seen: HashSet<(Row, u8)>,
    path: Vec<Action>,
    best: Vec<Action>,
    piles: usize,
    nodes: u64,
}

impl Solver {
    /// A solver that holds no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Finds the fewest piles. A cancelled search returns its best so far, unproven.
    pub fn solve(
        &mut self,
        position: &Position,
        budget: Budget,
        cancelled: &dyn Fn() -> bool,
    ) -> Solution {
        let mut start = *position;
        self.path.clear();
        self.seen.clear();
        (self.piles, self.nodes) = (usize::MAX, 0);
        if start.rules().variant() != Variant::Classic {
            while start.play(Action::Deal).is_ok() {
                self.path.push(Action::Deal);
            }
            for width in [30, 300] {
                if self.piles > 1 && self.nodes < budget.nodes {
                    self.beam(start, width);
                }
            }
        }
        let exhausted = self.visit(start, budget, cancelled);
        let verdict = match (self.piles, exhausted) {
            (1, _) => Verdict::Winnable,
            (_, true) => Verdict::Unwinnable,
            _ => Verdict::Unknown,
        };
        let proven = verdict != Verdict::Unknown;
        Solution { verdict, piles: self.piles, proven, line: self.best.clone(), nodes: self.nodes }
    }

    /// Like [`Solver::solve`], but may stop as soon as the verdict is known.
    pub fn decide(
        &mut self,
        position: &Position,
        budget: Budget,
        cancelled: &dyn Fn() -> bool,
    ) -> Solution {
        self.solve(position, budget, cancelled)
    }

    fn beam(&mut self, start: Position, width: usize) {
        let mut level = vec![(0, start, self.path.clone())];
        while !level.is_empty() {
            let mut next = Vec::new();
            let mut seen = HashSet::new();
            for (_, position, line) in &level {
                if position.piles() < self.piles && position.is_over() {
                    (self.piles, self.best) = (position.piles(), line.clone());
                }
                for step in position.moves() {
                    let mut child = *position;
                    if child.play(step.into()).is_ok() && seen.insert(*child.row()) {
                        self.nodes += 4;
                        next.push((score(child.row()), child, [line, &[step.into()][..]].concat()));
                    }
                }
            }
            next.sort_by_cached_key(|entry| std::cmp::Reverse(entry.0));
            next.truncate(width);
            level = next;
        }
    }

    fn visit(&mut self, position: Position, budget: Budget, cancelled: &dyn Fn() -> bool) -> bool {
        if self.piles == 1 || !self.seen.insert((*position.row(), position.stock().len() as u8)) {
            return true;
        }
        self.nodes += 8;
        let spent = self.nodes > budget.nodes || self.seen.len() as u64 * 128 > budget.memory;
        if self.piles != usize::MAX && (spent || cancelled()) {
            return false;
        }
        if position.piles() < self.piles && position.is_over() {
            (self.piles, self.best) = (position.piles(), self.path.clone());
        }
        position.actions().all(|action| {
            let mut child = position;
            self.path.push(action);
            let finished = child.play(action).is_err() || self.visit(child, budget, cancelled);
            self.path.pop();
            finished
        })
    }
}

/// Rewards cards of one rank near the right end.
fn score(row: &Row) -> usize {
    let mut ranks = [0; 13];
    for (place, card) in row.iter().rev().enumerate() {
        ranks[usize::from(card.rank().index())] += 60 - place;
    }
    ranks.into_iter().max().unwrap_or(0)
}

/// The nodes spent on a fixed, quick set of searches. It is equal on every platform.
pub fn signature() -> u64 {
    let mut solver = Solver::new();
    let mut nodes = |rules| {
        let start = Position::new(rules, DealNumber::new(1).deck());
        solver.solve(&start, Budget::nodes(200_000), &|| false).nodes
    };
    Rules::all().map(&mut nodes).sum()
}
