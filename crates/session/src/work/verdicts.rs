//! The solver's verdicts on a position, and on each of its moves.

use accordion_core::{Action, Position};
use accordion_solver::coach;
use accordion_solver::search::{Budget, Solution, Solver, Verdict};

use super::Cancelled;
use super::judging::hundredths;
use crate::view::{Best, VerdictState, Worth};

/// A search that runs after every move should neither fill a phone nor hold up a hint.
pub(super) const LIVE_MEMORY: u64 = 8 << 20;
/// A first look at all of a position's moves shares these, so that it is over in a moment.
const FIRST_LOOK_NODES: u64 = 600_000;
/// The nodes to spend while the player thinks. A worker that the next move finds busy is lost.
const FORESIGHT_NODES: u64 = 4_000_000;

type Found = (Option<Action>, VerdictState, Best);

pub(super) fn best_of(found: &Solution) -> Best {
    Best { piles: found.piles, proven: found.proven, won: found.verdict == Verdict::Winnable }
}

fn told(action: Option<Action>, found: &Solution) -> Found {
    let state = match found.verdict {
        Verdict::Winnable => VerdictState::Winnable,
        Verdict::Unwinnable => VerdictState::Unwinnable,
        Verdict::Unknown => VerdictState::Unknown,
    };
    (action, state, best_of(found))
}

pub(super) fn verdict(solver: &mut Solver, position: &Position, stop: Cancelled) -> Found {
    told(None, &solver.solve(position, Budget::DEFAULT.with_memory(LIVE_MEMORY), stop))
}

/// The verdicts after those actions for which they are soon proved.
pub(super) fn next_verdicts(
    solver: &mut Solver,
    position: &Position,
    stop: Cancelled,
) -> Vec<Found> {
    let limit = solver.nodes_spent() + FORESIGHT_NODES;
    let after = |action| {
        let budget = Budget::nodes(limit.saturating_sub(solver.nodes_spent()) / 2);
        let next = position.after(&[action]).ok()?;
        let found = solver.solve(&next, budget.with_memory(LIVE_MEMORY), stop);
        found.proven.then(|| told(Some(action), &found))
    };
    position.actions().filter_map(after).collect()
}

/// Where each move leads, or with a longer search the `only` one.
pub(super) fn worths(
    solver: &mut Solver,
    position: &Position,
    only: Option<Action>,
    stop: Cancelled,
) -> Vec<(Action, Worth)> {
    if !position.stock().is_empty() {
        let worth =
            |it: &coach::Choice| (it.action, Worth::Expected(hundredths(it.expected_piles)));
        return coach::expectations(&position.table(), stop).iter().map(worth).collect();
    }
    let share = Budget::nodes(FIRST_LOOK_NODES / position.moves().count().max(1) as u64);
    let budget = if only.is_some() { Budget::DEFAULT } else { share }.with_memory(LIVE_MEMORY);
    let weigh = |action| {
        let found = solver.solve(&position.after(&[action]).ok()?, budget, stop);
        Some((action, Worth::of_search(best_of(&found), found.verdict != Verdict::Unknown)))
    };
    position.actions().filter(|&it| only.is_none_or(|only| only == it)).filter_map(weigh).collect()
}
