//! Turns a search's moves into a whole line, under the rules of `core`.

use accordion_core::{Action, Position, Row};

/// A line from a position to the end of the game.
pub struct PlayedLine {
    pub actions: Vec<Action>,
    pub end: Position,
}

impl PlayedLine {
    /// Deals whenever it may, and takes the places of each move from `next_move`. Once those run out, or one is
    /// illegal, it takes any move that is left.
    #[inline]
    pub fn new(
        start: &Position,
        mut next_move: impl FnMut(&Row) -> Option<(usize, usize)>,
    ) -> Self {
        let actions = Vec::with_capacity(start.piles() + 2 * start.stock().len());
        let mut replay = Self { actions, end: *start };
        loop {
            while !replay.end.stock().is_empty() && replay.play(Action::Deal) {}
            let places = next_move(replay.end.row());
            let Some(step) = places.and_then(|(from, to)| replay.end.play_places(from, to)) else {
                break;
            };
            replay.actions.push(step.into());
        }
        while let Some(action) = { replay.end.actions().next() } {
            replay.play(action);
        }
        replay
    }

    #[inline]
    fn play(&mut self, action: Action) -> bool {
        self.end.play(action).map(|()| self.actions.push(action)).is_ok()
    }
}
