//! Where a game's piles were lost, and whether skill or luck lost them.

use accordion_core::{Action, IllegalAction, Position, Table, Variant};

use super::fair;
use super::reachable::{Reachable, positions, survey};
use super::reasons::{Reason, blind, sighted};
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
    /// `reason`, as data.
    pub why: Reason,
    /// The piles that it cost. It may be 0 if it lost the win by leaving the wrong card on top.
    pub cost: f64,
    /// Whether `cost` is a mean over the orders that the stock could have had, as it is under the
    /// classic rules with cards to come. Otherwise it is the piles lost in this very deal.
    pub is_average: bool,
    /// Whether it gave up a win; if `is_average`, the last chance of one.
    pub loses_win: bool,
    /// Whether `cost` is exact. An average is an estimate, and never proven.
    pub proven: bool,
}

impl Mistake {
    /// An action after which the best result was worse.
    fn certain(index: usize, better: Action, why: Reason, [before, after]: [Reachable; 2]) -> Self {
        Self {
            index,
            better,
            reason: why.to_string(),
            why,
            cost: (after.piles - before.piles) as f64,
            is_average: false,
            loses_win: before.won && !after.won,
            proven: before.proven && after.proven,
        }
    }
}

/// A game set beside the best that its deal allowed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The piles at the end of the line.
    pub piles: usize,
    /// Whether the line ends in a win.
    pub won: bool,
    /// The best result that the deal allows when every card is known.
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
        let (position, change) = (&positions[index], [reachable[index], reachable[index + 1]]);
        let is_loss = points[index].ending < points[index + 1].ending;
        if position.stock().is_empty() {
            if is_loss {
                let plan = &points[index].line;
                let why = sighted::corrected(position, plan);
                mistakes.push(Mistake::certain(index, plan[0], why, change));
            }
            continue;
        }
        // Under the lenient rules a move can always wait, so only one that did harm is judged.
        let is_classic = position.rules().variant() == Variant::Classic;
        if !is_loss && (!is_classic || cancelled()) {
            continue;
        }
        // Whoever could have dealt instead needed no foresight to spare the last card.
        let buries =
            matches!(action, Action::Move(step) if Some(step.covered) == start.rules().last_card());
        match fair_mistake(&position.table(), index, action) {
            Some(mistake) if is_classic => mistakes.push(mistake),
            None if is_classic || !buries => unlucky.extend(is_loss.then_some(index)),
            _ => mistakes.push(Mistake::certain(index, Action::Deal, Reason::DealOn, change)),
        }
    }
    Ok(Review {
        piles: positions[line.len()].piles(),
        won: positions[line.len()].is_won(),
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
    let cost = (taken.expected_piles - best.expected_piles).max(0.0);
    let loses_win = best.hope > 0 && taken.hope == 0;
    (loses_win || cost >= CLEARLY_WORSE.max(taken.margin)).then(|| {
        let (better, why) = (best.chain[0].into(), blind::rather_than(table, best, taken));
        let reason = why.to_string();
        Mistake { index, better, reason, why, cost, is_average: true, loses_win, proven: false }
    })
}
