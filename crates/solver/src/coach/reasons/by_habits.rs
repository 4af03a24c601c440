//! Reasons in the words of the habits, and those that say why the coach leaves them.

use accordion_core::{Action, Card, Move, Position, Rank};

use super::{Merit, Reason};
use crate::coach::ending::Ending;
use crate::coach::stuck::{Prospects, played_cards};
use crate::coach::sweep;
use crate::habits::{self, LAST_PILES, Question};
use crate::search::{Budget, Solver, Verdict};

/// The search for a proof that the habits' move loses.
const CHECK: Budget = Budget::nodes(100_000);

/// Why to start `line`, if the habits have something to say.
pub fn taught(
    solver: &mut Solver,
    position: &Position,
    rank: Rank,
    line: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Option<Reason> {
    let covering = covering(position, rank, line);
    if covering.is_some() || Ending::after(position, line).lost {
        return covering;
    }
    let habits::Choice { step, question } = habits::choose(position, Some(rank))?;
    if line.first() != Some(&step.into()) {
        let (instead_of, after) = (step.into(), position.after(&[step.into()]).ok()?);
        let is_sparing = sweep::spares(position, line, rank);
        if is_sparing && let Some(card) = stuck_behind(&after, rank, line, cancelled) {
            return Some(Reason::AvertsStuck { instead_of, rank, card });
        }
        let proven = solver.decide(&after, CHECK, cancelled).verdict == Verdict::Unwinnable;
        return (proven || is_sparing).then_some(Reason::LeavesHabits { instead_of, rank, proven });
    }
    let merit = merit(position, rank, step);
    Some(match (question, merit) {
        (None, _) => Reason::OnlyMove { merit },
        (_, Some(merit)) => Reason::Merit(merit),
        (Some(Question::Spares), None) => Reason::SparesSweepers { rank },
        _ => Reason::Rightmost { rank, stays: step.mover.rank() != rank },
    })
}

/// A card that `line` plays before the last piles, and that is stuck behind the sweepers `after`
/// another move.
fn stuck_behind(
    after: &Position,
    rank: Rank,
    line: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Option<Card> {
    let (row, prospects) = (after.row(), Prospects::of(after, Some(rank), cancelled));
    let (behind, early) = (habits::behind(row, rank), line.get(..row.len() + 1 - LAST_PILES)?);
    played_cards(row, early)
        .filter(|&card| behind.contains(card) && prospects.is_stuck(card))
        .last()
}

/// The admission that `line` starts by covering a sweeper, if it does.
pub fn covering(position: &Position, rank: Rank, line: &[Action]) -> Option<Reason> {
    let wins = !Ending::after(position, line).lost;
    (!sweep::spares(position, line.get(..1)?, rank)).then_some(Reason::CoversSweeper { rank, wins })
}

/// What `step` does for the cards behind the sweepers.
pub fn merit(position: &Position, rank: Rank, step: Move) -> Option<Merit> {
    let cleared = habits::clears(position, rank, step).then_some(Merit::ClearsBehind { rank });
    cleared.or_else(|| {
        Some(Merit::ReadiesBehind { rank, next: habits::readied(position, rank, step)?.into() })
    })
}
