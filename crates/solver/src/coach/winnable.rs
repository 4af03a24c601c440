//! The last point of a game at which it could be won.

use accordion_core::{Action, Position};

use super::MEMORY;
use super::reachable::positions;
use crate::search::{Budget, Solver, Verdict};

/// The nodes for all the searches.
const NODES: u64 = 16_000_000;
/// The nodes for each search of the first round. Each later round has four times as many.
const FIRST_LOOK: u64 = 100_000;

/// How long a game could be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Winnable {
    /// The most actions after which a win is shown, or `None` if none is shown even at the start.
    pub steps: Option<usize>,
    /// Whether every later position is shown to be lost.
    pub proven: bool,
}

/// How long the game that `line` plays could be won. It looks at the stock. Only the legal
/// beginning of `line` counts.
pub fn last_winnable(
    solver: &mut Solver,
    start: &Position,
    line: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Winnable {
    let positions = positions(start, line).or_else(|(legal, _)| positions(start, &line[..legal]));
    let positions = positions.unwrap_or_default();
    // Every position before `won` can be won, and none from `lost` on. Short searches narrow the
    // gap first, so that the long ones go where they matter.
    let (mut won, mut lost) = (0, positions.len());
    let (limit, mut nodes) = (solver.nodes_spent() + NODES, FIRST_LOOK);
    while won < lost && solver.nodes_spent() < limit && nodes < 4 * NODES && !cancelled() {
        let mut unsure = lost;
        while won < unsure {
            let middle = won.midpoint(unsure);
            let budget = Budget::nodes(nodes.min(limit.saturating_sub(solver.nodes_spent())));
            match solver.decide(&positions[middle], budget.with_memory(MEMORY), cancelled).verdict {
                Verdict::Winnable => won = middle + 1,
                Verdict::Unwinnable => (unsure, lost) = (middle, middle),
                Verdict::Unknown => unsure = middle,
            }
        }
        nodes *= 4;
    }
    Winnable { steps: won.checked_sub(1), proven: won == lost }
}
