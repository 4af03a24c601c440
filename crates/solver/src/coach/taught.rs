//! Winning lines that keep to the method for as long as it wins.

use std::iter;

use accordion_core::{Action, Position};

use super::ending::Ending;
use super::plans;
use crate::method;
use crate::search::{Budget, Solver, Verdict};

/// The search for a win after the method's move.
pub(super) const CHECK: Budget = Budget::nodes(100_000);
/// The search after each of its other favourites.
pub(super) const GLANCE: Budget = Budget::nodes(4_000);
/// The nodes that a line may cost before every search becomes a glance, so that a hint is prompt.
const ALLOWANCE: u64 = 200_000;

/// The line to follow from an open position. A winning `plan` is kept if it was followed in order.
pub(super) fn line(
    solver: &mut Solver,
    position: &Position,
    plan: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Vec<Action> {
    if let Some(kept) = winning_remainder(position, plan).filter(|kept| plan.ends_with(kept)) {
        return kept;
    }
    let unaided = unaided(*position);
    if wins(position, &unaided) {
        return unaided;
    }
    let mut scout = Scout { solver, cancelled, allowance: ALLOWANCE };
    let known = (scout.find_win(position, plan, CHECK))
        .unwrap_or_else(|| plans::best(scout.solver, position, plan, cancelled));
    if wins(position, &known) { scout.steer(*position, known) } else { known }
}

/// The method's own moves, to the end of the game.
fn unaided(mut position: Position) -> Vec<Action> {
    let play = || {
        let action = method::decide(position.row())?.step.into();
        position.play(action).ok().map(|()| action)
    };
    iter::from_fn(play).collect()
}

/// Searches for wins, more briefly once a line has cost its allowance.
struct Scout<'a> {
    solver: &'a mut Solver,
    cancelled: &'a dyn Fn() -> bool,
    allowance: u64,
}

impl Scout<'_> {
    /// Takes at each turn the method's most favoured move that wins. `known` is always a win from
    /// the position reached, so there is a move to fall back on.
    fn steer(&mut self, mut position: Position, mut known: Vec<Action>) -> Vec<Action> {
        let mut line = Vec::new();
        while let Some(&fallback) = known.first()
            && !(self.cancelled)()
        {
            let favoured = method::favourites(position.row()).into_iter().map(Action::Move);
            let found = favoured.chain([fallback]).enumerate().find_map(|(index, action)| {
                let after = position.after(&[action]).ok()?;
                let budget = if index == 0 { CHECK } else { GLANCE };
                Some((action, after, self.find_win(&after, &known, budget)?))
            });
            let Some((action, after, rest)) = found else { break };
            line.push(action);
            (position, known) = (after, rest);
        }
        line.extend(known);
        line
    }

    fn find_win(
        &mut self,
        position: &Position,
        plan: &[Action],
        budget: Budget,
    ) -> Option<Vec<Action>> {
        winning_remainder(position, plan).or_else(|| {
            let budget = if self.allowance > 0 { budget } else { GLANCE };
            let found = self.solver.decide(position, budget, self.cancelled);
            self.allowance = self.allowance.saturating_sub(found.nodes);
            (found.verdict == Verdict::Winnable).then_some(found.line)
        })
    }
}

fn winning_remainder(position: &Position, plan: &[Action]) -> Option<Vec<Action>> {
    plans::remainder(position, plan).filter(|rest| wins(position, rest))
}

fn wins(position: &Position, line: &[Action]) -> bool {
    !Ending::after(position, line).lost
}
