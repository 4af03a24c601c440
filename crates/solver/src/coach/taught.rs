//! Winning lines that start with the habits' move whenever that wins.

use accordion_core::{Action, Position, Rank};

use super::ending::Ending;
use super::plans::{self, winning_remainder};
use super::sweep::{self, NARROW};
use crate::habits::{self, LAST_PILES};
use crate::search::Solver;

/// The beams that look for a win that spares the sweepers, in turn.
const WIDTHS: [usize; 3] = [NARROW, 80, 400];
/// In a row of this many piles even the widest is quick.
const SHORT_ROW: usize = 18;
/// The piles at which a beam may take over from the habits. A short row is the cheapest to search.
const HANDOVERS: [usize; 6] = [LAST_PILES, 12, 16, 21, 27, 36];

/// The line to follow from a position with no stock. It starts with the habits' most favoured move
/// that is found to win, and never gives up a win that spares the sweepers for one that does not.
pub(super) fn line(
    solver: &mut Solver,
    position: &Position,
    rank: Rank,
    plan: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Vec<Action> {
    let scout = Scout { rank, cancelled };
    // A plan that wins by covering a sweeper most likely came after the widest beam had failed.
    let widths = if winning_remainder(position, plan).is_some() { &WIDTHS[..2] } else { &WIDTHS };
    let Some(known) = scout.win(position, plan, widths) else {
        let best = plans::best(solver, position, plan, cancelled);
        let is_lost = Ending::after(position, &best).lost;
        if is_lost && sweep::spares(position, &best[..best.len().min(1)], rank) {
            return best;
        }
        return plans::preferred(solver, position, Some(rank), best, cancelled);
    };
    let sparing = habits::favourites(position, rank).filter(|step| step.covered.rank() != rank);
    let found = sparing.enumerate().find_map(|(index, step)| {
        let widths = match (index, position.piles()) {
            (0, ..=SHORT_ROW) => &WIDTHS,
            (0, _) => &WIDTHS[..2],
            _ => &WIDTHS[..1],
        };
        let rest = scout.win(&position.after(&[step.into()]).ok()?, &known, widths)?;
        Some([&[step.into()], &rest[..]].concat())
    });
    found.unwrap_or(known)
}

/// Looks for wins that spare the sweepers of one rank.
struct Scout<'a> {
    rank: Rank,
    cancelled: &'a dyn Fn() -> bool,
}

impl Scout<'_> {
    fn win(&self, position: &Position, plan: &[Action], widths: &[usize]) -> Option<Vec<Action>> {
        let mut widths = widths.iter().take_while(|_| !(self.cancelled)());
        (winning_remainder(position, plan))
            .filter(|rest| sweep::spares(position, rest, self.rank))
            .or_else(|| self.win_by_habit(position))
            .or_else(|| widths.find_map(|&width| sweep::win(position, self.rank, width)))
    }

    /// A win that starts with a run of the habits' own moves.
    fn win_by_habit(&self, position: &Position) -> Option<Vec<Action>> {
        let (mut line, mut end) = (Vec::new(), *position);
        while end.piles() > LAST_PILES
            && let Some(step) = { habits::favourites(&end, self.rank).next() }
            && step.covered.rank() != self.rank
        {
            end.play(step.into()).ok()?;
            line.push(step.into());
        }
        HANDOVERS.into_iter().take_while(|_| !(self.cancelled)()).find_map(|piles| {
            let run = line.get(..position.piles().checked_sub(piles)?)?;
            Some([run, &sweep::win(&position.after(run).ok()?, self.rank, NARROW)?].concat())
        })
    }
}
