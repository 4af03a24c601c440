//! Showing the method's plan on a table.

use accordion_core::{Card, Position, Rank};
use accordion_solver::method::{self, Plan, Stage};

use super::Game;
use crate::say;
use crate::words::Prose;

fn plan_of(position: &Position) -> Option<Plan> {
    let is_planned = method::applies(position.rules()) && !position.is_over();
    Plan::of(position.row()).filter(|_| is_planned)
}

/// The rank to mark. The last piles have no sweepers, as any of them may be covered.
pub(crate) fn sweepers(position: &Position) -> Option<Rank> {
    plan_of(position).filter(|plan| plan.stage != Stage::Finishing).map(|plan| plan.rank)
}

pub(crate) fn is_clearing(position: &Position) -> bool {
    plan_of(position).is_some_and(|plan| plan.stage == Stage::Clearing)
}

/// The player's marked rank, if they keep one on the table, or else the method's choice.
fn chosen(position: &Position, marked: Option<Rank>) -> Option<Rank> {
    let is_showing = |rank: &Rank| position.row().iter().any(|card| card.rank() == *rank);
    sweepers(position).map(|best| marked.filter(is_showing).unwrap_or(best))
}

pub(crate) fn sweepers_of(game: &Game) -> Option<Rank> {
    chosen(&game.position, game.record.marked)
}

/// What to say as the plan is switched on.
pub(crate) fn on_switching(game: &Game) -> Prose {
    if game.forbids_help() {
        say!("plan-honest")
    } else if method::applies(game.record.rules()) {
        stage(&game.position, game.record.marked).unwrap_or_default()
    } else {
        say!("plan-unavailable")
    }
}

/// The method chooses afresh at every move, so a change of sweepers is announced.
pub(crate) fn describe(game: &Game) -> Option<Prose> {
    let (record, marked) = (&game.record, game.record.marked);
    let described = stage(&game.position, marked)?;
    let earlier = record.standing().split_last().map_or(&[][..], |(_, earlier)| earlier);
    let before = record.start().after(earlier).ok()?;
    Some(match chosen(&before, marked).zip(sweepers_of(game)) {
        Some((old, new)) if old != new => say!("plan-changed").then(described),
        _ => described,
    })
}

/// The sweepers and the stage, in words.
fn stage(position: &Position, marked: Option<Rank>) -> Option<Prose> {
    plan_of(position)?;
    let Some(rank) = chosen(position, marked) else {
        return Some(say!("plan-finishing", piles = position.piles()));
    };
    let from_the_first = position.row().iter().skip_while(|card| card.rank() != rank);
    Some(match from_the_first.filter(|card| card.rank() != rank).count() {
        0 => say!("plan-sweeping", rank = rank),
        behind => say!("plan-clearing", rank = rank, cards = behind),
    })
}

/// How many cards of a rank are showing, and the other cards to the right of each, added up.
pub(crate) fn showing_and_behind(row: &[Card], rank: Rank) -> (usize, usize) {
    let places = (0..row.len()).filter(|&place| row[place].rank() == rank);
    let others = |place| row[place..].iter().filter(|card: &&Card| card.rank() != rank).count();
    (places.clone().count(), places.map(others).sum())
}
