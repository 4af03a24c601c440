//! What the player can do now, for both the full-screen game and plain mode.

use accordion_session::View;
use accordion_session::view::{PracticeKind, PracticeState};

/// Whether there are moves to make, and not a result to read.
pub fn is_in_play(view: &View) -> bool {
    let is_playing = view.practice.as_ref().is_none_or(|task| task.state == PracticeState::Playing);
    is_playing && view.outcome.is_none()
}

/// A mistake that has been bettered can still be played out.
pub fn takes_moves(view: &View) -> bool {
    let task = view.practice.as_ref().map(|task| (task.kind, task.state));
    let is_bettered = task == Some((PracticeKind::Mistake, PracticeState::Done));
    let can_move = view.board.piles.iter().any(|pile| !pile.targets.is_empty());
    is_in_play(view) || is_bettered && view.board.stock == 0 && can_move
}
