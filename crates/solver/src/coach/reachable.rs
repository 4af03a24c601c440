//! The best result still open at each point of a game.
//!
//! That result never improves as a game goes on. So a line found at one point serves every
//! earlier point, a proof serves every later one, and bisection finds where it changes.

use accordion_core::{Action, IllegalAction, Position};

use crate::search::{Budget, Solver, Verdict};

/// The most nodes for one search of a review.
const NODES_A_SEARCH: u64 = 300_000;

/// The fewest piles that a position allows when every card is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reachable {
    /// The piles left by the best line found.
    pub piles: usize,
    /// Whether no line leaves fewer.
    pub proven: bool,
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
    /// The piles that `line` leaves.
    piles: usize,
    /// No line leaves fewer piles than this.
    floor: usize,
}

impl Point {
    pub fn reachable(&self) -> Reachable {
        Reachable { piles: self.piles, proven: self.piles == self.floor }
    }
}

/// One [`Point`] for each of `positions`, which `line` passes through.
pub(super) fn survey(
    solver: &mut Solver,
    positions: &[Position],
    line: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Vec<Point> {
    let mut points = vec![Point { line: Vec::new(), piles: usize::MAX, floor: 1 }; positions.len()];
    let mut search = |points: &mut [Point], index: usize| {
        let found = solver.solve(&positions[index], Budget::nodes(NODES_A_SEARCH), cancelled);
        for (earlier, point) in points[..=index].iter_mut().enumerate() {
            if found.piles < point.piles {
                point.line = [&line[earlier..index], &found.line].concat();
                point.piles = found.piles;
            }
        }
        if found.proven {
            points[index..].iter_mut().for_each(|point| point.floor = point.floor.max(found.piles));
        }
    };
    search(&mut points, line.len());
    search(&mut points, 0);
    let mut spans = vec![(0, line.len())];
    while let Some((first, last)) = spans.pop() {
        if last - first > 1 && points[first].piles < points[last].piles {
            let middle = first.midpoint(last);
            search(&mut points, middle);
            spans.extend([(first, middle), (middle, last)]);
        }
    }
    points
}

/// The most actions of `line` after which a win is shown, or `None` if none is shown even at the
/// start. It looks at the stock. Only the legal beginning of `line` counts.
pub fn last_winnable(
    solver: &mut Solver,
    start: &Position,
    line: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Option<usize> {
    let positions = positions(start, line).or_else(|(legal, _)| positions(start, &line[..legal]));
    let won = positions.ok()?.partition_point(|position| {
        solver.decide(position, Budget::DEFAULT, cancelled).verdict == Verdict::Winnable
    });
    won.checked_sub(1)
}
