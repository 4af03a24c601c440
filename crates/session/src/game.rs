//! One game: a record, and the position at its cursor.

use accordion_core::{Action, IllegalAction, Position};

use crate::record::{Finish, LAST_TIME};
use crate::{Record, Settings};

/// A longer wait between actions is a break, not play.
const LONGEST_THOUGHT_MS: u64 = 60_000;

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub record: Record,
    pub position: Position,
}

impl Game {
    pub fn new(record: Record) -> Self {
        let mut game = Self { position: record.start(), record };
        game.seek(game.record.0.cursor);
        game
    }

    /// Honest mode holds back undo, hints and the verdict until the game has been finished.
    pub fn forbids_help(&self) -> bool {
        self.record.0.honest && self.record.0.result.is_none()
    }

    pub fn play(&mut self, action: Action, now: u64) -> Result<(), IllegalAction> {
        self.position.play(action)?;
        let fields = &mut *self.record.0;
        // Repeating what was undone keeps the rest of it to be redone.
        if fields.actions.get(fields.cursor) != Some(&action) {
            fields.actions.truncate(fields.cursor);
            fields.actions.push(action);
        }
        fields.cursor += 1;
        fields.updated_at = fields.updated_at.max(now);
        self.note_finish();
        Ok(())
    }

    /// Records the finish if the game is over, as a deal with no move is from the start.
    pub fn note_finish(&mut self) {
        if self.position.is_over() {
            self.record.offer(Finish {
                piles: self.position.piles(),
                assisted: self.record.0.help.is_used(),
                at: self.record.0.updated_at,
                line: self.record.standing().to_vec(),
            });
        }
    }

    /// Dates a change, and counts the time since `before` if that was this game under way.
    pub fn stamp(&mut self, before: Option<&Record>, now: u64) {
        let is_under_way = |before: &&Record| {
            before.id() == self.record.id() && before.is_touched() && before.piles().is_none()
        };
        let since = before.filter(is_under_way).map_or(now, |before| before.0.updated_at);
        let fields = &mut *self.record.0;
        let thought = now.saturating_sub(since).min(LONGEST_THOUGHT_MS);
        fields.played_ms = (fields.played_ms + thought).min(LAST_TIME);
        fields.updated_at = fields.updated_at.max(now);
        fields.revision = fields.revision.saturating_add(1);
    }

    pub fn redoable(&self) -> Option<Action> {
        self.record.0.actions.get(self.record.0.cursor).copied()
    }

    /// The action that quick play takes here. The first action is always the player's, so that
    /// an untouched deal stays untouched.
    pub fn automatic_action(&self, settings: Settings) -> Option<Action> {
        let mut actions = self.position.actions();
        let only =
            actions.next().filter(|_| self.record.0.cursor > 0 && actions.next().is_none())?;
        let is_wanted = if only == Action::Deal { settings.auto_deal } else { settings.auto_move };
        is_wanted.then_some(only)
    }

    /// Goes back to the last position where the player acted.
    pub fn undo(&mut self, settings: Settings) {
        self.go_back_to(self.record.0.cursor.saturating_sub(1));
        while self.automatic_action(settings).is_some() {
            self.seek(self.record.0.cursor - 1);
        }
    }

    pub fn go_back_to(&mut self, cursor: usize) {
        self.record.0.help.undos = self.record.0.help.undos.saturating_add(1);
        self.seek(cursor);
    }

    /// Takes the game to the end of `line`, which is legal from the start.
    pub fn go_to(&mut self, line: &[Action]) {
        if !self.record.0.actions.starts_with(line) {
            self.record.0.actions = line.to_vec();
        }
        self.go_back_to(line.len());
    }

    fn seek(&mut self, cursor: usize) {
        let line = self.record.0.actions.get(..cursor);
        if let Some(Ok(position)) = line.map(|line| self.record.start().after(line)) {
            (self.position, self.record.0.cursor) = (position, cursor);
        }
    }
}
