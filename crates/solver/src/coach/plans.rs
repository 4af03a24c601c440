//! Following a line to the end of the game, once every card is visible.

use accordion_core::{Action, Position, Rank};

use super::ending::Ending;
use super::{LONGEST, MEMORY};
use crate::habits;
use crate::search::{Budget, Solver};

/// The search for a better line, when a plan that does not win is already being followed.
const SECOND_LOOK: Budget = Budget::nodes(4_000_000).with_memory(MEMORY);
/// The search after each move that might be preferred, and the nodes for all of those.
const ALTERNATIVE: Budget = Budget::nodes(100_000).with_memory(8 << 20);
const ALTERNATIVES: u64 = 1_000_000;

/// What is left of `plan`, if that still plays `position` to the end. Moves that have been made
/// are passed over, even if they were made out of order.
fn remainder(position: &Position, plan: &[Action]) -> Option<Vec<Action>> {
    let is_ahead = |action: &Action| matches!(action, Action::Move(step) if position.row().contains(&step.covered));
    let rest: Vec<_> = plan.iter().copied().filter(is_ahead).collect();
    position.after(&rest).ok()?.is_over().then_some(rest)
}

/// What is left of `plan`, if that still wins.
pub(super) fn winning_remainder(position: &Position, plan: &[Action]) -> Option<Vec<Action>> {
    remainder(position, plan).filter(|rest| !Ending::after(position, rest).lost)
}

/// The line to follow from a position with no stock: the rest of `plan`, unless a better is found.
pub(super) fn best(
    solver: &mut Solver,
    position: &Position,
    plan: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Vec<Action> {
    let (kept, budget) = match remainder(position, plan) {
        Some(kept) if kept.is_empty() || !Ending::after(position, &kept).lost => return kept,
        Some(kept) => (kept, SECOND_LOOK),
        None => (Vec::new(), LONGEST),
    };
    let found = solver.solve(position, budget, cancelled);
    if Ending::found(&found) < Ending::after(position, &kept) { found.line } else { kept }
}

/// A line that ends as well as `line`, and starts with a move that the habits favour as much or more.
pub(super) fn preferred(
    solver: &mut Solver,
    position: &Position,
    sweepers: Option<Rank>,
    line: Vec<Action>,
    cancelled: &dyn Fn() -> bool,
) -> Vec<Action> {
    let Some(rank) = sweepers else { return line };
    let (ending, limit) = (Ending::after(position, &line), solver.nodes_spent() + ALTERNATIVES);
    let favoured = habits::favourites(position, rank).map(Action::Move);
    let found = favoured.take_while(|action| Some(action) != line.first()).find_map(|action| {
        let after = position.after(&[action]).ok().filter(|_| solver.nodes_spent() < limit)?;
        let found = match ending.lost {
            true => solver.solve(&after, ALTERNATIVE, cancelled),
            false => solver.decide(&after, ALTERNATIVE, cancelled),
        };
        (Ending::found(&found) == ending).then(|| [&[action], &found.line[..]].concat())
    });
    found.unwrap_or(line)
}
