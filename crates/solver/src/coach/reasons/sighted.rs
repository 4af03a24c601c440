//! Reasons for the first move of a plan, with every card visible.

use accordion_core::{Action, Move, Position, Rank};

use super::{Merit, Reason, by_habits};
use crate::coach::ending::Ending;

/// A row of this many piles can be worked out.
const SHORT_ROW: usize = 10;

/// Why to start `plan`, which runs to the end of the game. `is_unique` says that every other move
/// is proven worse.
pub fn planned(position: &Position, plan: &[Action], is_unique: bool) -> Reason {
    let Ending { lost, piles } = Ending::after(position, plan);
    let is_forced = position.moves().nth(1).is_none();
    match (plan.len(), lost) {
        (1, false) => Reason::Wins,
        (1, true) => Reason::Ends { piles },
        _ if is_forced => Reason::OnlyMove { merit: merit(position, plan) },
        (_, false) if is_unique => Reason::OnlyWin,
        (_, true) if is_unique => Reason::OnlyWayDown { piles },
        _ => (merit(position, plan).map(Reason::Merit))
            .or_else(|| works_out(position, plan))
            .or_else(|| clears_way(position, plan).map(Reason::Merit))
            .unwrap_or_else(|| keeps(position, plan, None)),
    }
}

/// The next step, if `plan` folds a short row into one pile.
fn works_out(position: &Position, plan: &[Action]) -> Option<Reason> {
    let (piles, &next) = (position.piles(), plan.get(1)?);
    let folds = Ending::after(position, plan) == Ending { lost: false, piles: 1 };
    (folds && piles <= SHORT_ROW).then_some(Reason::WorksOut { piles, next })
}

/// The first move of `plan` that could not be made if its first were left out.
fn clears_way(position: &Position, plan: &[Action]) -> Option<Merit> {
    let rest = plan.get(1..)?;
    position.after(rest).err().map(|(index, _)| Merit::ClearsWay { later: rest[index] })
}

/// Why the start of `plan` beats a move that led to a worse result.
pub fn corrected(position: &Position, sweepers: Option<Rank>, plan: &[Action]) -> Reason {
    let by_habits = match (sweepers, plan.first()) {
        (Some(rank), Some(&Action::Move(step))) => {
            match by_habits::covering(position, rank, plan) {
                Some(reason) => return reason,
                None => by_habits::merit(position, rank, step),
            }
        }
        _ => None,
    };
    keeps(position, plan, by_habits.or_else(|| merit(position, plan)))
}

fn keeps(position: &Position, plan: &[Action], merit: Option<Merit>) -> Reason {
    let Ending { lost, piles } = Ending::after(position, plan);
    if lost { Reason::KeepsFinish { piles, merit } } else { Reason::KeepsWin { merit } }
}

/// What the first move does for the plan.
fn merit(position: &Position, plan: &[Action]) -> Option<Merit> {
    let after = position.after(plan.get(..1)?).ok()?;
    Some(match chain(position, plan) {
        links @ 3.. => Merit::Chain { links },
        2 => Merit::SetsUp { next: plan[1] },
        _ => Merit::OpensUp { later: opened(position, &after, plan)?.into() },
    })
}

/// How many of the plan's first moves follow on, each made possible by the one before.
pub fn chain(position: &Position, plan: &[Action]) -> usize {
    let mut position = *position;
    let follows = |pair: &&[Action]| {
        let is_new = position.actions().all(|action| action != pair[1]);
        position.play(pair[0]).is_ok() && is_new
    };
    1 + plan.windows(2).take_while(follows).count()
}

/// A later move of the plan that the first one makes possible.
fn opened(before: &Position, after: &Position, plan: &[Action]) -> Option<Move> {
    after.moves().find(|&step| plan.contains(&step.into()) && before.moves().all(|old| old != step))
}
