//! One game: a record, and the position at its cursor.

use accordion_core::{Action, Position};

use crate::{Record, Settings};

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub record: Record,
    pub position: Position,
}

impl Game {
    pub fn new(record: Record) -> Self {
        let start = record.start();
        Self { position: start.after(record.standing()).unwrap_or(start), record }
    }

    /// How many actions stand.
    pub fn steps(&self) -> usize {
        self.record.standing().len()
    }

    /// Honest mode holds back undo, hints and the verdict until the game has been finished.
    pub fn forbids_help(&self) -> bool {
        self.record.terms().honest && !self.record.is_finished()
    }

    /// Records the finish if the game is over, as a deal with no move is from the start.
    pub fn note_finish(&mut self) {
        if self.position.is_over() {
            self.record.offer(self.record.finish_at(&self.position));
        }
    }

    /// The action that quick play takes here. The first action is always the player's, so that
    /// an untouched deal stays untouched.
    pub fn automatic_action(&self, settings: Settings) -> Option<Action> {
        automatic_action(&self.position, settings).filter(|_| self.steps() > 0)
    }

    /// Goes back to the last position where the player acted.
    pub fn undo(&mut self, settings: Settings) {
        let (start, line) = (self.record.start(), self.record.standing());
        let is_choice = |&steps: &usize| {
            start.after(&line[..steps]).is_ok_and(|it| automatic_action(&it, settings).is_none())
        };
        self.go_back_to((1..line.len()).rfind(is_choice).unwrap_or(0));
    }

    pub fn go_back_to(&mut self, steps: usize) {
        let line = self.record.standing()[..steps].to_vec();
        self.go_to(&line);
    }

    /// Takes the game to the end of `line`, if that is legal from the start.
    pub fn go_to(&mut self, line: &[Action]) {
        if let Ok(position) = self.record.start().after(line) {
            self.record.jump_to(line);
            self.position = position;
        }
    }
}

fn automatic_action(position: &Position, settings: Settings) -> Option<Action> {
    let mut actions = position.actions();
    let only = actions.next().filter(|_| actions.next().is_none())?;
    let is_wanted = if only == Action::Deal { settings.auto_deal } else { settings.auto_move };
    is_wanted.then_some(only)
}
