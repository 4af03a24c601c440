//! Following a line to the end of the game, once every card is visible.

use accordion_core::{Action, Position};

use super::ending::Ending;
use super::{LONGEST, MEMORY, sweep};
use crate::search::{Budget, Solver};

/// The search for a better line, when a plan that does not win is already being followed.
const SECOND_LOOK: Budget = Budget::nodes(4_000_000).with_memory(MEMORY);

/// What is left of `plan`, if that still plays `position` to the end. Moves that have been made
/// are passed over, even if they were made out of order.
pub(super) fn remainder(position: &Position, plan: &[Action]) -> Option<Vec<Action>> {
    let is_ahead = |action: &Action| matches!(action, Action::Move(step) if position.row().contains(&step.covered));
    let rest: Vec<_> = plan.iter().copied().filter(is_ahead).collect();
    position.after(&rest).ok()?.is_over().then_some(rest)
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
    sweep::win(position.row(), position.rules(), cancelled).unwrap_or_else(|| {
        let found = solver.solve(position, budget, cancelled);
        if Ending::found(&found) < Ending::after(position, &kept) { found.line } else { kept }
    })
}
