//! What to do next.

use accordion_core::{Action, Deck, Move, Position, Rules, Table, Variant};

use super::{fair, reasons};
use crate::search::{Budget, Solver};

/// A legal action, and where it is likely to lead.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The action.
    pub action: Action,
    /// The mean number of piles at the end, for a player who follows the coach from there.
    pub expected_piles: f64,
}

/// The coach's advice on one position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// What to do.
    pub action: Action,
    /// Why: a lower-case clause that starts with a verb, has the action as its subject, and has
    /// no full stop, as in `starts a chain of four`.
    pub reason: String,
    /// Under the classic rules, every legal move, best first. Otherwise empty.
    pub choices: Vec<Choice>,
    /// Under the lenient rules, the best move and its reason for one who plays as the cards come.
    pub meanwhile: Option<(Move, String)>,
    /// With every card visible, the line being followed, from `action` to the end of the game.
    pub plan: Vec<Action>,
}

impl Hint {
    fn new(action: Action, reason: impl Into<String>) -> Self {
        let reason = reason.into();
        Self { action, reason, choices: Vec::new(), meanwhile: None, plan: Vec::new() }
    }
}

/// Advises a player who cannot see the order of the stock. `None` means that the game is over.
pub fn advise(table: &Table) -> Option<Hint> {
    if table.unseen().is_empty() {
        follow_solver(&mut Solver::new(), table, &[], &|| false)
    } else {
        Some(advise_blind(table))
    }
}

/// Advises on a game in progress, and never looks at the order of its stock. `None` means that
/// the game is over.
///
/// `plan` is the [`Hint::plan`] of an earlier hint, or empty. It is kept while it is still good,
/// and may still hold the moves that have been made since.
pub fn hint(
    solver: &mut Solver,
    position: &Position,
    plan: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Option<Hint> {
    let table = position.table();
    if table.unseen().is_empty() {
        follow_solver(solver, &table, plan, cancelled)
    } else {
        Some(advise_blind(&table))
    }
}

fn advise_blind(table: &Table) -> Hint {
    let rated = fair::rate(table);
    let Some(best) = rated.first() else { return Hint::new(Action::Deal, reasons::MUST_DEAL) };
    let (step, reason) = (best.chain[0], reasons::fair(&rated));
    if table.rules().variant() == Variant::Lenient {
        return Hint {
            meanwhile: Some((step, reason)),
            ..Hint::new(Action::Deal, reasons::DEAL_ON)
        };
    }
    let choices = rated
        .iter()
        .map(|rated| Choice { action: rated.chain[0].into(), expected_piles: rated.expected_piles })
        .collect();
    Hint { choices, ..Hint::new(step.into(), reason) }
}

fn follow_solver(
    solver: &mut Solver,
    table: &Table,
    plan: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Option<Hint> {
    let rules = Rules::OPEN.with_free_move(table.rules().free_move());
    let position = Position::new(rules, Deck::new(table.row()).ok()?);
    let is_ahead = |action: &Action| matches!(action, Action::Move(step) if position.row().contains(&step.covered));
    let mut plan: Vec<_> = plan.iter().copied().filter(is_ahead).collect();
    if !position.after(&plan).is_ok_and(|end| end.is_over()) {
        plan.clear();
    }
    if plan.len() + 1 < position.piles() {
        let line = solver.solve(&position, Budget::DEFAULT, cancelled).line;
        if line.len() > plan.len() {
            plan = line;
        }
    }
    let action = *plan.first()?;
    let piles = position.piles() - plan.len();
    let mut choices = Vec::new();
    if table.rules().variant() == Variant::Classic {
        choices.push(Choice { action, expected_piles: piles as f64 });
        for other in position.actions().filter(|&other| other != action) {
            let next = position.after(&[other]).ok()?;
            let piles = solver.solve(&next, Budget::nodes(50_000), cancelled).piles;
            choices.push(Choice { action: other, expected_piles: piles as f64 });
        }
        choices[1..].sort_by(|a, b| a.expected_piles.total_cmp(&b.expected_piles));
    }
    Some(Hint { choices, plan, ..Hint::new(action, reasons::planned(piles)) })
}
