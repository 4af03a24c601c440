//! Whether one action is a mistake.

use accordion_core::{Action, Position, Rank, Table, Variant};

use super::ending::Ending;
use super::kinds::{Kind, diagnose};
use super::reachable::Reachable;
use super::reasons::{Reason, blind, sighted};
use super::{fair, heeded, offered, plans};
use crate::search::{Budget, Solver, Verdict};

/// The expected piles by which a choice must trail the fair coach's to be clearly worse.
const CLEARLY_WORSE: f64 = 0.25;
/// Each search for whether a win is left, while the player waits.
pub(super) const PROMPT: Budget = Budget::nodes(2_000_000).with_memory(16 << 20);
/// Each search for the fewest piles once no win is left, which matters less.
pub(super) const BRIEF: Budget = Budget::nodes(300_000).with_memory(16 << 20);

/// An action that a better player would not have taken.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The action's index in the line.
    pub index: usize,
    /// What was wrong with it.
    pub kind: Kind,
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
    fn certain(kind: Kind, better: Action, why: Reason, loss: &Loss) -> Self {
        let Loss { before, after, .. } = loss;
        Self {
            index: 0,
            kind,
            better,
            reason: why.to_string(),
            why,
            cost: after.piles.saturating_sub(before.piles) as f64,
            is_average: false,
            loses_win: before.won && !after.won,
            proven: before.proven && after.proven,
        }
    }
}

/// How an action worsened the best result.
pub(super) struct Loss {
    pub before: Reachable,
    pub after: Reachable,
    /// A line that reaches `before`.
    pub best: Vec<Action>,
}

/// The mistake that `action` is, as a [`review`](super::review) would find it, with index 0.
///
/// `None` means that it is sound or illegal, or that a short search could not show it to be bad.
/// In a game that is already lost, only a move that loses further piles is a mistake.
///
/// ```
/// use accordion_core::{Position, Rules};
/// use accordion_solver::{coach::judge, search::Solver};
///
/// let position = Position::new(Rules::OPEN, "2C 2H 9H".parse()?);
/// let mistake = judge(&mut Solver::new(), &position, "2H>2C".parse()?, &|| false);
/// assert!(mistake.is_none());
/// let mistake = judge(&mut Solver::new(), &position, "9H>2H".parse()?, &|| false);
/// assert_eq!(mistake.map(|mistake| mistake.kind.id()), Some("stranded_card"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn judge(
    solver: &mut Solver,
    position: &Position,
    action: Action,
    cancelled: &dyn Fn() -> bool,
) -> Option<Mistake> {
    judge_with(solver, position, action, offered(position), cancelled)
}

/// Like [`judge`], for a player whose [sweepers](crate::habits::sweepers) are these.
pub fn judge_with(
    solver: &mut Solver,
    position: &Position,
    action: Action,
    sweepers: Option<Rank>,
    cancelled: &dyn Fn() -> bool,
) -> Option<Mistake> {
    let after = position.after(&[action]).ok()?;
    if action == Action::Deal || position.actions().nth(1).is_none() {
        return None;
    }
    let loss = if is_blind(position) { None } else { loss(solver, position, &after, cancelled) };
    assess(solver, position, action, sweepers, loss.as_ref(), cancelled)
}

/// Whether a move must be chosen before the cards to come are seen.
fn is_blind(position: &Position) -> bool {
    position.rules().variant() == Variant::Classic && !position.stock().is_empty()
}

/// The loss between two positions, if one is proven.
fn loss(
    solver: &mut Solver,
    before: &Position,
    after: &Position,
    cancelled: &dyn Fn() -> bool,
) -> Option<Loss> {
    let refuted = solver.decide(after, PROMPT, cancelled);
    if refuted.verdict != Verdict::Unwinnable {
        return None;
    }
    let mut best = solver.decide(before, PROMPT, cancelled);
    if !best.proven {
        best = solver.solve(before, BRIEF, cancelled);
    }
    let left = if refuted.proven { refuted } else { solver.solve(after, BRIEF, cancelled) };
    let is_proven = left.proven || best.verdict == Verdict::Winnable;
    (is_proven && Ending::found(&best) < Ending::found(&left)).then(|| Loss {
        before: Reachable::found(&best),
        after: Reachable::found(&left),
        best: best.line,
    })
}

/// The mistake that `action` is, given what it lost in this very deal.
pub(super) fn assess(
    solver: &mut Solver,
    position: &Position,
    action: Action,
    sweepers: Option<Rank>,
    loss: Option<&Loss>,
    cancelled: &dyn Fn() -> bool,
) -> Option<Mistake> {
    let Action::Move(step) = action else { return None };
    if is_blind(position) {
        return fair_mistake(&position.table(), action, cancelled);
    }
    // Under the lenient rules a move can always wait, so only one that did harm is judged.
    let loss = loss?;
    if position.stock().is_empty() {
        let sweepers = heeded(position, sweepers);
        let best = plans::preferred(solver, position, sweepers, loss.best.clone(), cancelled);
        let (kind, line) = diagnose(solver, position, step, sweepers, &best, cancelled);
        let why = sighted::corrected(position, sweepers, &line);
        return Some(Mistake::certain(kind, *line.first()?, why, loss));
    }
    // Whoever could have dealt instead needed no foresight to spare the last card.
    let buries = Some(step.covered) == position.rules().last_card();
    (buries || fair_mistake(&position.table(), action, cancelled).is_some())
        .then(|| Mistake::certain(Kind::Other, Action::Deal, Reason::DealOn, loss))
}

/// The mistake that `action` is, if the fair coach rates it clearly worse than the best.
fn fair_mistake(table: &Table, action: Action, cancelled: &dyn Fn() -> bool) -> Option<Mistake> {
    table.row().moves(table.rules()).nth(1)?;
    let rated = Some(fair::rate(table, cancelled)).filter(|_| !cancelled())?;
    let (best, taken) = (&rated[0], rated.iter().find(|rated| action == rated.chain[0].into())?);
    let cost = (taken.expected_piles - best.expected_piles).max(0.0);
    let loses_win = best.hope > 0 && taken.hope == 0;
    (loses_win || cost >= CLEARLY_WORSE.max(taken.margin)).then(|| {
        let (better, why) = (best.chain[0].into(), blind::rather_than(table, best, taken));
        let (reason, links) = (why.to_string(), best.chain.len());
        let kind =
            if links > taken.chain.len() { Kind::MissedChain { links } } else { Kind::Other };
        Mistake {
            index: 0,
            kind,
            better,
            reason,
            why,
            cost,
            is_average: true,
            loses_win,
            proven: false,
        }
    })
}
