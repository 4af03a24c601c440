//! Reasons in the words of the habits, and those that say why the coach leaves them.

use accordion_core::{Action, Move, Position, Rank};

use super::{Merit, Reason};
use crate::coach::ending::Ending;
use crate::coach::sweep;
use crate::habits::{self, Question};
use crate::search::Verdict;

/// Why to start `line`, if the habits have something to say. `verdict` judges the position after
/// a move that the line passes over.
pub fn taught(
    position: &Position,
    rank: Rank,
    line: &[Action],
    verdict: impl FnOnce(&Position) -> Verdict,
) -> Option<Reason> {
    let covering = covering(position, rank, line);
    if covering.is_some() || Ending::after(position, line).lost {
        return covering;
    }
    let habits::Choice { step, question } = habits::choose(position, Some(rank))?;
    if line.first() != Some(&step.into()) {
        let proven = verdict(&position.after(&[step.into()]).ok()?) == Verdict::Unwinnable;
        let reason = Reason::LeavesHabits { instead_of: step.into(), rank, proven };
        return (proven || sweep::spares(position, line, rank)).then_some(reason);
    }
    let merit = merit(position, rank, step);
    Some(match (question, merit) {
        (None, _) => Reason::OnlyMove { merit },
        (_, Some(merit)) => Reason::Merit(merit),
        (Some(Question::Spares), None) => Reason::SparesSweepers { rank },
        _ => Reason::Rightmost { rank, stays: step.mover.rank() != rank },
    })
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
