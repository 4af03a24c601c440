//! Reasons for the first move of a plan, with every card visible.

use accordion_core::{Action, Card, Move, Position, Rank, Row};

use super::{Merit, Reason, among_last};
use crate::coach::ending::Ending;
use crate::coach::sweep::sweepers;

/// How many piles count as the end of a long row.
const END: usize = 8;
/// No sweepers are named in a row of this many piles.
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

/// The next step, if `plan` folds a row that is too short for sweepers into one pile.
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
pub fn corrected(position: &Position, plan: &[Action]) -> Reason {
    keeps(position, plan, merit(position, plan))
}

fn keeps(position: &Position, plan: &[Action], merit: Option<Merit>) -> Reason {
    let Ending { lost, piles } = Ending::after(position, plan);
    if lost { Reason::KeepsFinish { piles, merit } } else { Reason::KeepsWin { merit } }
}

/// What the first move does for the plan.
fn merit(position: &Position, plan: &[Action]) -> Option<Merit> {
    let &Action::Move(first) = plan.first()? else { return None };
    let after = position.after(&plan[..1]).ok()?;
    let rank = sweepers(position.row(), plan);
    let links = chain(position, plan);
    match (rank, plan.get(1)) {
        (Some(rank), _) if first.mover.rank() == rank => {
            Some(Merit::Sweeps { covered: first.covered, rank })
        }
        _ if links >= 3 => Some(Merit::Chain { links }),
        (_, Some(&next)) if links == 2 => Some(Merit::SetsUp { next }),
        _ => (rank.and_then(|rank| for_sweepers(rank, position.row(), after.row())))
            .or_else(|| Some(Merit::OpensUp { later: opened(position, &after, plan)?.into() })),
    }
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

fn for_sweepers(rank: Rank, before: &Row, after: &Row) -> Option<Merit> {
    let from_the_end = |row: &Row, card: Card| row.iter().rev().position(|&top| top == card);
    let sweepers: Vec<_> = after.iter().copied().filter(|card| card.rank() == rank).collect();
    let is_nearer = |&&card: &&Card| from_the_end(after, card) < from_the_end(before, card);
    let nearer: Vec<_> = sweepers.iter().filter(is_nearer).collect();
    let count = sweepers.len();
    match nearer[..] {
        _ if among_last(after, END, |card| card.rank() == rank) == count => {
            Some(Merit::SweepersNearEnd { count, rank })
        }
        [] => None,
        [&card] => Some(Merit::BringsSweeper { card }),
        _ => Some(Merit::GathersSweepers { count, rank }),
    }
}
