//! Winning lines that keep to the habits for as long as they win.

use accordion_core::{Action, Position, Rank};

use super::ending::Ending;
use super::plans::{self, winning_remainder};
use super::sweep::{self, NARROW};
use crate::habits::{self, LAST_PILES};
use crate::search::{Budget, Solver, Verdict};

/// The search for a win after the habits' move.
pub(super) const CHECK: Budget = Budget::nodes(100_000);
/// The search after each other move.
const GLANCE: Budget = Budget::nodes(4_000);
/// The nodes that a line may cost before every search becomes a glance, so that a hint is prompt.
const ALLOWANCE: u64 = 200_000;
/// The beams that look for a win that spares the sweepers. The last is for the first position, and
/// for the habits' move in a short row.
const WIDTHS: [usize; 3] = [NARROW, 80, 600];
const SHORT_ROW: usize = 18;
/// The piles at which a search may take over from the habits. A short row is the cheapest to search.
const HANDOVERS: [usize; 6] = [LAST_PILES, 12, 16, 21, 27, 36];

/// The line to follow from a position with no stock. `plan` is kept if it wins, spares the
/// sweepers and goes on with the habits' move.
pub(super) fn line(
    solver: &mut Solver,
    position: &Position,
    sweepers: Rank,
    plan: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Vec<Action> {
    let limit = solver.nodes_spent() + ALLOWANCE;
    let mut scout = Scout { solver, sweepers, cancelled, limit };
    let favourite = habits::favourites(position, sweepers).next().map(Action::Move);
    let known = match scout.sparing_win(position, plan, &WIDTHS) {
        Some(kept) if plan.ends_with(&kept) && kept.first() == favourite.as_ref() => return kept,
        Some(found) => found,
        None => plans::best(scout.solver, position, plan, cancelled),
    };
    if !Ending::after(position, &known).lost {
        scout.steer(*position, known)
    } else if sweep::spares(position, &known[..known.len().min(1)], sweepers) {
        known
    } else {
        plans::preferred(solver, position, Some(sweepers), known, cancelled)
    }
}

/// Searches for wins, more briefly once the solver has spent up to `limit`.
struct Scout<'a> {
    solver: &'a mut Solver,
    sweepers: Rank,
    cancelled: &'a dyn Fn() -> bool,
    limit: u64,
}

impl Scout<'_> {
    /// Takes at each turn the habits' most favoured move that wins, and never gives up a win that
    /// spares the sweepers for one that does not. `known` is always a win from the position reached.
    fn steer(&mut self, mut position: Position, mut known: Vec<Action>) -> Vec<Action> {
        let mut line = Vec::new();
        while position.piles() > LAST_PILES && !(self.cancelled)() {
            let is_sparing = sweep::spares(&position, &known, self.sweepers);
            let is_urgent = !sweep::spares(&position, &known[..1], self.sweepers);
            let found = habits::favourites(&position, self.sweepers).enumerate().find_map(
                |(index, step)| {
                    let after = position.after(&[step.into()]).ok()?;
                    let rest = if is_sparing {
                        let widths = match (index, position.piles()) {
                            (0, ..=SHORT_ROW) => &WIDTHS,
                            (0, _) => &WIDTHS[..2],
                            _ => &WIDTHS[..1],
                        };
                        (step.covered.rank() != self.sweepers)
                            .then(|| self.sparing_win(&after, &known, widths))?
                    } else {
                        (self.sparing_win(&after, &known, &WIDTHS[..1]))
                            .or_else(|| self.any_win(&after, &known, index == 0 || is_urgent))
                    };
                    Some((step, after, rest?))
                },
            );
            let Some((step, after, rest)) = found else { break };
            line.push(step.into());
            (position, known) = (after, rest);
        }
        line.extend(known);
        line
    }

    fn sparing_win(
        &self,
        position: &Position,
        plan: &[Action],
        widths: &[usize],
    ) -> Option<Vec<Action>> {
        let is_keen = widths.len() > 1;
        let mut widths = widths.iter().take_while(|_| !(self.cancelled)());
        (winning_remainder(position, plan))
            .filter(|rest| sweep::spares(position, rest, self.sweepers))
            .or_else(|| is_keen.then(|| self.win_by_habit(position))?)
            .or_else(|| widths.find_map(|&width| sweep::win(position, self.sweepers, width)))
    }

    /// A win that spares the sweepers, and starts with a run of the habits' own moves.
    fn win_by_habit(&self, position: &Position) -> Option<Vec<Action>> {
        let (mut line, mut end) = (Vec::new(), *position);
        while end.piles() > LAST_PILES
            && let Some(step) = { habits::favourites(&end, self.sweepers).next() }
            && step.covered.rank() != self.sweepers
        {
            end.play(step.into()).ok()?;
            line.push(step.into());
        }
        HANDOVERS.into_iter().take_while(|_| !(self.cancelled)()).find_map(|piles| {
            let run = line.get(..position.piles().checked_sub(piles)?)?;
            Some([run, &sweep::win(&position.after(run).ok()?, self.sweepers, NARROW)?].concat())
        })
    }

    fn any_win(
        &mut self,
        position: &Position,
        plan: &[Action],
        is_keen: bool,
    ) -> Option<Vec<Action>> {
        winning_remainder(position, plan).or_else(|| {
            let is_long = is_keen && self.solver.nodes_spent() < self.limit;
            let budget = if is_long { CHECK } else { GLANCE };
            let found = self.solver.decide(position, budget, self.cancelled);
            (found.verdict == Verdict::Winnable).then_some(found.line)
        })
    }
}
