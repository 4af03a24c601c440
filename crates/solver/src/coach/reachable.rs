//! The best result still open at each point of a game.
//!
//! That result never improves as a game goes on. So a line found at one point serves every
//! earlier point, a proof serves every later one, and bisection finds where it changes.

use accordion_core::{Action, IllegalAction, Position};

use super::MEMORY;
use super::ending::Ending;
use crate::search::{Budget, Solution, Solver, Verdict};

/// The nodes for a whole review.
const NODES: u64 = 12_000_000;
/// The nodes for each search while the changes are being found.
const FIRST_LOOK: u64 = 500_000;

/// The best result that a position allows when every card is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reachable {
    /// The piles left by the best line found.
    pub piles: usize,
    /// Whether that line wins. Few enough piles under the wrong last card do not.
    pub won: bool,
    /// Whether no line is better.
    pub proven: bool,
}

impl Reachable {
    pub(super) fn found(solution: &Solution) -> Self {
        let won = solution.verdict == Verdict::Winnable;
        Self { piles: solution.piles, won, proven: solution.proven }
    }
}

/// The position before each action of `line`, and the one after the last.
pub(super) fn positions(
    start: &Position,
    line: &[Action],
) -> Result<Vec<Position>, (usize, IllegalAction)> {
    let mut position = *start;
    let mut positions = vec![position];
    for (index, &action) in line.iter().enumerate() {
        position.play(action).map_err(|reason| (index, reason))?;
        positions.push(position);
    }
    Ok(positions)
}

/// What is known of one position of a game.
#[derive(Clone, Debug)]
pub(super) struct Point {
    /// The best line found from here to the end of the game.
    pub line: Vec<Action>,
    /// How `line` ends.
    pub ending: Ending,
    /// No line ends better than this.
    floor: Ending,
    is_searched: bool,
}

impl Point {
    pub fn reachable(&self) -> Reachable {
        let Ending { lost, piles } = self.ending;
        Reachable { piles, won: !lost, proven: self.ending == self.floor }
    }
}

struct Survey<'a> {
    solver: &'a mut Solver,
    positions: &'a [Position],
    line: &'a [Action],
    cancelled: &'a dyn Fn() -> bool,
    points: Vec<Point>,
    nodes_left: u64,
}

/// One [`Point`] for each of `positions`, which `line` passes through.
pub(super) fn survey(
    solver: &mut Solver,
    positions: &[Position],
    line: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Vec<Point> {
    let floor = Ending::ideal(&positions[0]);
    let unknown = Point { line: Vec::new(), ending: Ending::NONE, floor, is_searched: false };
    let points = vec![unknown; positions.len()];
    let mut survey = Survey { solver, positions, line, cancelled, points, nodes_left: NODES };
    survey.search(line.len(), FIRST_LOOK);
    survey.search(0, NODES / 4);
    survey.bisect();
    // Later positions are smaller, so their doubts are the cheapest to clear.
    for index in (0..=line.len()).rev() {
        let is_step = index == 0 || survey.points[index - 1].ending < survey.points[index].ending;
        let nodes = survey.nodes_left / 3 * 2;
        if is_step && !survey.points[index].reachable().proven && nodes > FIRST_LOOK {
            survey.search(index, nodes);
            survey.bisect();
        }
    }
    survey.points
}

impl Survey<'_> {
    /// Searches until each change in the result lies between two neighbours that were searched.
    fn bisect(&mut self) {
        loop {
            let searched: Vec<_> =
                (0..self.points.len()).filter(|&index| self.points[index].is_searched).collect();
            let has_change = |span: &&[usize]| {
                span[1] - span[0] > 1 && self.points[span[0]].ending < self.points[span[1]].ending
            };
            let Some(span) = searched.windows(2).rfind(has_change) else { return };
            self.search(span[0].midpoint(span[1]), FIRST_LOOK.min(self.nodes_left / 4));
        }
    }

    /// Whether the action at `index` cannot have changed the result: a deal, or the only move.
    fn is_harmless(&self, index: usize) -> bool {
        self.line[index] == Action::Deal || self.positions[index].actions().nth(1).is_none()
    }

    fn search(&mut self, index: usize, nodes: u64) {
        let first = (0..index).rfind(|&at| !self.is_harmless(at)).map_or(0, |at| at + 1);
        let last =
            (index..self.line.len()).find(|&at| !self.is_harmless(at)).unwrap_or(self.line.len());
        self.points[first..=last].iter_mut().for_each(|point| point.is_searched = true);
        if self.points[last].reachable().proven {
            return;
        }
        let budget = Budget::nodes(nodes).with_memory(MEMORY);
        let found = self.solver.solve(&self.positions[last], budget, self.cancelled);
        self.nodes_left = self.nodes_left.saturating_sub(found.nodes);
        let ending = Ending::found(&found);
        if found.proven {
            for point in &mut self.points[first..] {
                point.floor = point.floor.max(ending);
            }
        }
        let (from, rest) = self.furthest_use(last, found.line);
        for (earlier, point) in self.points[..=from].iter_mut().enumerate() {
            if ending < point.ending {
                point.line = [&self.line[earlier..from], &rest].concat();
                point.ending = ending;
            }
        }
    }

    /// The latest position of the game at which a line found at `index` still serves, and what
    /// is left of it there.
    fn furthest_use(&self, index: usize, mut found: Vec<Action>) -> (usize, Vec<Action>) {
        for at in index..self.line.len() {
            // The player may have taken one of the line's later actions early.
            let Some(taken) = found.iter().position(|&action| action == self.line[at]) else {
                return (at, found);
            };
            let rest = [&found[..taken], &found[taken + 1..]].concat();
            if !self.positions[at + 1].after(&rest).is_ok_and(|end| end.is_over()) {
                return (at, found);
            }
            found = rest;
        }
        (self.line.len(), found)
    }
}
