//! What to do next.

use accordion_core::{Action, Deck, Move, Position, Rank, Table, Variant};

use super::ending::Ending;
use super::reasons::{Reason, blind, by_habits, sighted};
use super::{fair, heeded, offered, plans, taught};
use crate::habits;
use crate::search::{Budget, Solution, Solver};

/// The search behind each move that the plan does not take.
const SIDE_GLANCE: u64 = 100_000;
/// The nodes that those share. House rules can give a row hundreds of moves.
const SIDE_GLANCES: u64 = 3_000_000;
/// The nodes after which [`play_out`] stops looking for a better line than the one that it has.
const PLAY_OUT: u64 = 40_000_000;

/// A legal action, and where it is likely to lead.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The action.
    pub action: Action,
    /// The mean number of piles at the end, for a player who follows the coach from there. With
    /// no cards to come, it is the fewest piles found. Under house rules a simpler player stands
    /// in for the coach until the last few cards.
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
    /// `reason`, as data.
    pub why: Reason,
    /// Under the classic rules, every legal move, best first. Otherwise empty. Where the rules
    /// name a last card, the chance of a win comes before the piles.
    pub choices: Vec<Choice>,
    /// Under the lenient rules, the best move and its reason for one who plays as the cards come.
    pub meanwhile: Option<(Move, String)>,
    /// The reason in `meanwhile`, as data.
    pub meanwhile_why: Option<Reason>,
    /// With every card visible, the line being followed, from `action` to the end of the game.
    pub plan: Vec<Action>,
}

impl Hint {
    fn new(action: Action, why: Reason) -> Self {
        let (reason, choices, plan) = (why.to_string(), Vec::new(), Vec::new());
        Self { action, reason, why, choices, meanwhile: None, meanwhile_why: None, plan }
    }
}

/// Advises a player who cannot see the order of the stock. `None` means that the game is over.
pub fn advise(table: &Table) -> Option<Hint> {
    let is_taught = habits::applies(table.rules());
    let sweepers = habits::offer(table.row()).filter(|_| is_taught);
    advise_with(&mut Solver::new(), table, sweepers, &[], &|| false)
}

/// Advises on a game in progress, and never looks at the order of its stock. `None` means that
/// the game is over.
///
/// `plan` is the [`Hint::plan`] of an earlier hint, or empty. It is kept while it is still good,
/// unless the habits' move is found to win too, and may still hold the moves that have been made since.
///
/// ```
/// use accordion_core::{DealNumber, Position, Rules};
/// use accordion_solver::{coach::hint, search::Solver};
///
/// let mut position = Position::new(Rules::OPEN, DealNumber::new(617).deck());
/// let (mut solver, mut plan) = (Solver::new(), Vec::new());
/// while let Some(hint) = hint(&mut solver, &position, &plan, &|| false) {
///     position.play(hint.action)?;
///     plan = hint.plan;
/// }
/// assert_eq!(position.piles(), 1);
/// # Ok::<(), accordion_core::IllegalAction>(())
/// ```
pub fn hint(
    solver: &mut Solver,
    position: &Position,
    plan: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Option<Hint> {
    hint_with(solver, position, offered(position), plan, cancelled)
}

/// Like [`hint`], for a player whose sweepers are these, as [`habits::sweepers`] gives them. The
/// hint names no other rank, and says so if it covers one.
pub fn hint_with(
    solver: &mut Solver,
    position: &Position,
    sweepers: Option<Rank>,
    plan: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Option<Hint> {
    advise_with(solver, &position.table(), heeded(position, sweepers), plan, cancelled)
}

/// What the fair coach expects of each move, best first. With no cards to come there is nothing
/// to expect, and the list is empty.
pub fn expectations(table: &Table, cancelled: &dyn Fn() -> bool) -> Vec<Choice> {
    if table.unseen().is_empty() { Vec::new() } else { choices(&fair::rate(table, cancelled)) }
}

fn choices(rated: &[fair::Rated]) -> Vec<Choice> {
    let choice =
        |it: &fair::Rated| Choice { action: it.chain[0].into(), expected_piles: it.expected_piles };
    rated.iter().map(choice).collect()
}

/// Where the game ends on taking every [`hint`] from `start`, and so with no sight of the stock's
/// order. It spends no time on words or figures.
pub fn play_out(solver: &mut Solver, start: &Position, cancelled: &dyn Fn() -> bool) -> Position {
    let mut position = *start;
    while !position.stock().is_empty() {
        let step =
            if position.can_deal() { None } else { fair::choose(&position.table(), cancelled) };
        if position.play(step.map_or(Action::Deal, Action::Move)).is_err() {
            break;
        }
    }
    let (mut plan, limit) = (Vec::new(), solver.nodes_spent() + PLAY_OUT);
    loop {
        plan = match solver.nodes_spent() < limit {
            true => line(solver, &position, offered(&position), &plan, cancelled),
            false => plan.split_off(1),
        };
        if plan.first().is_none_or(|&action| position.play(action).is_err()) {
            return position;
        }
    }
}

fn advise_with(
    solver: &mut Solver,
    table: &Table,
    sweepers: Option<Rank>,
    plan: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Option<Hint> {
    if table.unseen().is_empty() {
        advise_sighted(solver, table, sweepers, plan, cancelled)
    } else {
        Some(advise_blind(table, cancelled))
    }
}

fn advise_blind(table: &Table, cancelled: &dyn Fn() -> bool) -> Hint {
    let rated = fair::rate(table, cancelled);
    let Some(best) = rated.first() else { return Hint::new(Action::Deal, Reason::MustDeal) };
    let (step, reason) = (best.chain[0], blind::best_of(table, &rated));
    if table.rules().variant() == Variant::Lenient {
        return Hint {
            meanwhile: Some((step, reason.to_string())),
            meanwhile_why: Some(reason),
            ..Hint::new(Action::Deal, Reason::DealOn)
        };
    }
    Hint { choices: choices(&rated), ..Hint::new(step.into(), reason) }
}

/// With the stock gone, every variant is the open one.
fn laid_open(table: &Table) -> Option<Position> {
    let rules = table.rules().with_variant(Variant::Open);
    Some(Position::new(rules, Deck::new(table.row()).ok()?))
}

/// The line to follow from a position with no stock.
fn line(
    solver: &mut Solver,
    position: &Position,
    sweepers: Option<Rank>,
    plan: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Vec<Action> {
    let Some(rank) = sweepers else { return plans::best(solver, position, plan, cancelled) };
    taught::line(solver, position, rank, plan, cancelled)
}

fn advise_sighted(
    solver: &mut Solver,
    table: &Table,
    sweepers: Option<Rank>,
    plan: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Option<Hint> {
    let position = laid_open(table)?;
    let plan = line(solver, &position, sweepers, plan, cancelled);
    let (&action, ending) = (plan.first()?, Ending::after(&position, &plan));
    if let Some(rank) = sweepers
        && let Some(reason) = by_habits::taught(solver, &position, rank, &plan, cancelled)
    {
        return Some(Hint { plan, ..Hint::new(action, reason) });
    }

    let glance = Budget::nodes(SIDE_GLANCE.min(SIDE_GLANCES / position.moves().count() as u64));
    let mut others = position.actions().filter(|&other| other != action).filter_map(|other| {
        Some((other, solver.solve(&position.after(&[other]).ok()?, glance, cancelled)))
    });
    let is_worse = |(_, found): &(Action, Solution)| found.proven && Ending::found(found) > ending;
    if table.rules().variant() != Variant::Classic {
        let reason = sighted::planned(&position, &plan, others.all(|other| is_worse(&other)));
        return Some(Hint { plan, ..Hint::new(action, reason) });
    }

    let mut others: Vec<_> = others.collect();
    others.sort_by_key(|(_, found)| Ending::found(found));
    let reason = sighted::planned(&position, &plan, others.iter().all(is_worse));
    let choices = std::iter::once((action, ending.piles))
        .chain(others.iter().map(|(other, found)| (*other, found.piles)))
        .map(|(action, piles)| Choice { action, expected_piles: piles as f64 })
        .collect();
    Some(Hint { choices, plan, ..Hint::new(action, reason) })
}

#[cfg(test)]
mod tests {
    use accordion_core::{DealNumber, Rules};

    use super::*;

    #[test]
    fn the_quick_player_ends_as_the_hints_do() {
        let mut solver = Solver::new();
        let house =
            ["classic, two-way", "classic, drawn last card"].map(|text| text.parse().unwrap());
        for rules in Rules::all().chain(house) {
            let games =
                if rules.variant() == Variant::Classic && rules.is_standard() { 100 } else { 3 };
            for number in 0..games {
                let start = Position::new(rules, DealNumber::new(number).deck());
                let (mut position, mut plan) = (start, Vec::new());
                while let Some(hint) = hint(&mut solver, &position, &plan, &|| false) {
                    if !position.stock().is_empty() && !position.can_deal() {
                        assert_eq!(
                            fair::choose(&position.table(), &|| false).map(Action::Move),
                            Some(hint.action)
                        );
                    }
                    position.play(hint.action).unwrap();
                    plan = hint.plan;
                }
                assert_eq!(play_out(&mut solver, &start, &|| false).row(), position.row());
            }
        }
    }
}
