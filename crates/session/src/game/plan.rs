//! The sweepers, and what there is to do about them.

use accordion_core::Rank;
use accordion_solver::habits::{self, LAST_PILES};

use super::Game;
use crate::say;
use crate::words::Prose;

/// The one rank in force, for the plan, hints and the guard alike.
pub(crate) fn sweepers(game: &Game) -> Option<Rank> {
    habits::sweepers(&game.record.start(), game.record.standing(), game.record.marked)
}

pub(crate) fn is_clearing(game: &Game) -> bool {
    sweepers(game).is_some_and(|rank| !habits::behind(game.position.row(), rank).is_empty())
}

/// What to say as the plan is switched on.
pub(crate) fn on_switching(game: &Game) -> Prose {
    if game.forbids_help() {
        say!("plan-honest")
    } else if game.can_plan() {
        describe(game).unwrap_or_default()
    } else {
        say!("plan-unavailable")
    }
}

/// The sweepers and the stage, in words.
pub(crate) fn describe(game: &Game) -> Option<Prose> {
    let Game { record, position, .. } = game;
    if position.is_over() || position.piles() <= 2 || !position.stock().is_empty() {
        return None;
    } else if position.piles() <= LAST_PILES {
        return Some(say!("plan-finishing", piles = position.piles()));
    }
    let rank = sweepers(game)?;
    let stage = match habits::behind(position.row(), rank).len() {
        0 => say!("plan-sweeping", rank = rank),
        behind => say!("plan-clearing", rank = rank, cards = behind),
    };
    let earlier = &record.standing()[..game.steps().saturating_sub(1)];
    let has_changed =
        habits::sweepers(&record.start(), earlier, record.marked).is_some_and(|it| it != rank);
    Some(if has_changed { say!("plan-changed").then(stage) } else { stage })
}
