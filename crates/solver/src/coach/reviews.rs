//! Where a game's piles were lost, and whether skill or luck lost them.

use accordion_core::{Action, IllegalAction, Position, Table, Variant};

use super::fair;
use super::reachable::{Reachable, positions, survey};
use super::reasons::{DEAL_ON, blind, sighted};
use crate::search::Solver;

/// The expected piles by which a choice must trail the fair coach's to be clearly worse.
const CLEARLY_WORSE: f64 = 0.25;

/// An action that a better player would not have taken.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The action's index in the line.
    pub index: usize,
    /// What to do instead.
    pub better: Action,
    /// Why `better` is better, worded as [`Hint::reason`](super::Hint::reason) is.
    pub reason: String,
    /// The piles that it cost; under the classic rules with cards to come, the expected piles.
    pub cost: f64,
    /// Whether `cost` is exact. An expected cost is an estimate, and never proven.
    pub proven: bool,
}

/// A game set beside the best that its deal allowed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The piles at the end of the line.
    pub piles: usize,
    /// The fewest piles that the deal allows when every card is known.
    pub par: Reachable,
    /// A line from the start that reaches par.
    pub best_line: Vec<Action>,
    /// The best result still open before each action, and then at the end.
    pub reachable: Vec<Reachable>,
    /// The mistakes, in the order that they were made.
    pub mistakes: Vec<Mistake>,
    /// The indexes of sound choices, made with cards to come, that only hindsight condemns.
    pub unlucky: Vec<usize>,
}

/// Reviews the game that `line` plays from `start`. It need not be over.
///
/// # Errors
///
/// The index of the first illegal action, with the reason.
pub fn review(
    solver: &mut Solver,
    start: &Position,
    line: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Result<Review, (usize, IllegalAction)> {
    let positions = positions(start, line)?;
    let points = survey(solver, &positions, line, cancelled);
    let reachable: Vec<_> = points.iter().map(|point| point.reachable()).collect();
    let (mut mistakes, mut unlucky) = (Vec::new(), Vec::new());
    for (index, &action) in line.iter().enumerate() {
        let (position, before, after) = (&positions[index], reachable[index], reachable[index + 1]);
        let lost = (after.piles - before.piles) as f64;
        let proven = before.proven && after.proven;
        if position.stock().is_empty() {
            if lost > 0.0 {
                let plan = &points[index].line;
                let reason = sighted::corrected(position, plan);
                mistakes.push(Mistake { index, better: plan[0], reason, cost: lost, proven });
            }
            continue;
        }
        // Under the lenient rules a move can always wait, so only one that lost piles is judged.
        let is_classic = position.rules().variant() == Variant::Classic;
        if lost == 0.0 && (!is_classic || cancelled()) {
            continue;
        }
        match fair_mistake(&position.table(), index, action) {
            Some(mistake) if is_classic => mistakes.push(mistake),
            Some(_) => {
                let reason = DEAL_ON.to_owned();
                mistakes.push(Mistake { index, better: Action::Deal, reason, cost: lost, proven });
            }
            None if lost > 0.0 => unlucky.push(index),
            None => {}
        }
    }
    Ok(Review {
        piles: positions[line.len()].piles(),
        par: reachable[0],
        best_line: points[0].line.clone(),
        reachable,
        mistakes,
        unlucky,
    })
}

/// The mistake that `action` is, if the fair coach rates it clearly worse than the best.
fn fair_mistake(table: &Table, index: usize, action: Action) -> Option<Mistake> {
    table.row().moves(table.rules()).nth(1)?;
    let rated = fair::rate(table);
    let (best, taken) = (&rated[0], rated.iter().find(|rated| action == rated.chain[0].into())?);
    let cost = taken.expected_piles - best.expected_piles;
    (cost >= CLEARLY_WORSE).then(|| {
        let reason = blind::rather_than(table, best, taken);
        Mistake { index, better: best.chain[0].into(), reason, cost, proven: false }
    })
}
