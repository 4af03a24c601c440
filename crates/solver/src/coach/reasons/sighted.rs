//! Reasons for the first move of a plan, with every card visible.

use accordion_core::{Action, Card, Move, Position, Rank, Row};

use super::{among_last, number, plural};
use crate::coach::sweep::sweepers;

/// How many piles count as the end of a long row.
const END: usize = 8;

/// Why to start `plan`, which runs to the end of the game. `is_unique` says that every other move
/// is proven worse.
pub fn planned(position: &Position, plan: &[Action], is_unique: bool) -> String {
    let piles = position.piles() - plan.len();
    let is_forced = position.moves().nth(1).is_none();
    match (plan.len(), piles) {
        (1, 1) => "wins the game".to_owned(),
        (1, _) => format!("ends the game with {} piles", number(piles)),
        _ if is_forced => also("is the only move", merit(position, plan)),
        (_, 1) if is_unique => "is the only move that still wins".to_owned(),
        _ if is_unique => {
            format!("is the only move that still gets down to {} piles", number(piles))
        }
        _ => merit(position, plan).unwrap_or_else(|| outcome(piles)),
    }
}

/// Why the start of `plan` beats a move that led to more piles.
pub fn corrected(position: &Position, plan: &[Action]) -> String {
    also(&outcome(position.piles() - plan.len()), merit(position, plan))
}

fn also(claim: &str, merit: Option<String>) -> String {
    merit.map_or_else(|| claim.to_owned(), |merit| format!("{claim}, and {merit}"))
}

fn outcome(piles: usize) -> String {
    match piles {
        1 => "keeps a win in reach".to_owned(),
        _ => format!("keeps a finish of {} piles in reach", number(piles)),
    }
}

/// What the first move does for the plan.
fn merit(position: &Position, plan: &[Action]) -> Option<String> {
    let &Action::Move(first) = plan.first()? else { return None };
    let after = position.after(&plan[..1]).ok()?;
    let rank = sweepers(position.row(), plan);
    let links = chain(position, plan);
    match (rank, plan.get(1)) {
        (Some(rank), _) if first.mover.rank() == rank => Some(format!(
            "clears {:#} with one of the {} that you are saving for last",
            first.covered,
            plural(rank)
        )),
        _ if links >= 3 => Some(format!("starts a chain of {}", number(links))),
        (_, Some(next)) if links == 2 => Some(format!("sets up {next:#}")),
        _ => (rank.and_then(|rank| for_sweepers(rank, position.row(), after.row())))
            .or_else(|| opened(position, &after, plan).map(|later| format!("opens up {later:#}"))),
    }
}

/// How many of the plan's first moves follow on, each made possible by the one before.
fn chain(position: &Position, plan: &[Action]) -> usize {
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

fn for_sweepers(rank: Rank, before: &Row, after: &Row) -> Option<String> {
    let from_the_end = |row: &Row, card: Card| row.iter().rev().position(|&top| top == card);
    let sweepers: Vec<_> = after.iter().copied().filter(|card| card.rank() == rank).collect();
    let is_nearer = |&&card: &&Card| from_the_end(after, card) < from_the_end(before, card);
    let nearer: Vec<_> = sweepers.iter().filter(is_nearer).collect();
    let (count, plural) = (number(sweepers.len()), plural(rank));
    match nearer[..] {
        _ if among_last(after, END, |card| card.rank() == rank) == sweepers.len() => {
            Some(format!("keeps your {count} {plural} near the end"))
        }
        [] => None,
        [straggler] => Some(format!("brings {straggler:#} closer to your other {plural}")),
        _ => Some(format!("gathers your {count} {plural} toward the end")),
    }
}
