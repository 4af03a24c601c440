//! Cards on the table: a record, the position at its cursor, and the hint on show. Play and
//! practice each own one.

mod choosing;
mod hints;
mod needs;
pub(crate) mod plan;
mod view;

use accordion_core::{Action, Position, Rank};

use crate::context::{Context, Refusal};
use crate::record::SideLines;
use crate::work::{Purpose, Route};
use crate::{Record, Settings, say, words};
use choosing::Attention;
pub(crate) use choosing::move_of;
pub(crate) use hints::{Asked, Hints};
pub(crate) use needs::Needs;

#[derive(Debug)]
pub(crate) struct Game {
    pub record: Record,
    pub position: Position,
    pub hints: Hints,
    attention: Option<Attention>,
    /// The record as it was last given out to be saved.
    saved: Option<Record>,
}

impl Game {
    /// A game that is yet to be saved.
    pub fn new(record: Record) -> Self {
        Self {
            position: record.position(),
            record,
            hints: Hints::default(),
            attention: None,
            saved: None,
        }
    }

    /// A game as the store has it.
    pub fn stored(record: Record) -> Self {
        Self { saved: Some(record.clone()), ..Self::new(record) }
    }

    /// The one rule of saving: a record that differs in any way from its last save is saved.
    pub fn take_changes(&mut self, cx: &Context) -> Option<Record> {
        if let Some(today) = cx.today {
            self.record.note_date(self.saved.as_ref(), today);
        }
        if self.saved.as_ref() == Some(&self.record) {
            return None;
        }
        self.record.stamp(self.saved.as_ref(), cx.now);
        self.saved = Some(self.record.clone());
        self.saved.clone()
    }

    /// Takes in another copy of this game.
    pub fn catch_up(&mut self, copy: Record, cx: &mut Context) {
        self.record = self.record.clone().caught_up(&[copy]);
        self.position = self.record.position();
        self.forget_advice(None, cx);
    }

    /// How many actions stand.
    pub fn steps(&self) -> usize {
        self.record.standing().len()
    }

    /// The position, for a worker.
    pub fn route(&self) -> Route {
        Route::new(&self.record, self.record.standing())
    }

    /// Honest mode holds back undo, hints and the verdict until the game has been finished.
    pub fn forbids_help(&self) -> bool {
        self.record.terms().honest && !self.record.is_finished()
    }

    pub fn allow_action(&self) -> Result<(), Refusal> {
        if self.position.is_over() { Err(say!("refused-game-over")) } else { Ok(()) }
    }

    pub fn play(&mut self, action: Action, cx: &mut Context) -> Result<(), Refusal> {
        self.allow_action()?;
        self.position.play(action).map_err(words::illegal)?;
        let has_room = self.record.is_practice() || self.record.keep_undone(action);
        self.record.advance(action, cx.now);
        // The guard may yet take a losing move back.
        if !self.record.guided || self.position.is_won() {
            self.record.note_finish(&self.position);
        }
        self.forget_advice(Some(action), cx);
        cx.say(match (action, self.position.row().last()) {
            (Action::Deal, Some(&card)) => say!("dealt", card = card),
            _ => say!("moved", action = action),
        });
        if !has_room {
            cx.say(say!("lines-full", most = SideLines::MOST));
        }
        Ok(())
    }

    /// A hint that was given for other sweepers no longer holds.
    pub fn mark(&mut self, rank: Option<Rank>, cx: &mut Context) {
        let before = plan::sweepers(self);
        (self.record.marked, self.attention) = (rank, None);
        if plan::sweepers(self) != before {
            self.forget_advice(None, cx);
        }
    }

    /// Drops a question, and stops waiting for advice.
    pub fn cancel(&mut self) {
        self.attention = None;
        self.hints.cancel();
    }

    pub fn redoable(&self) -> Result<Action, Refusal> {
        self.record.redoable().ok_or_else(|| say!("refused-nothing-to-redo"))
    }

    /// The action that quick play takes here.
    pub fn automatic_action(&self, settings: Settings) -> Option<Action> {
        automatic_action(&self.position, settings)
    }

    /// Goes back to the last position where the player acted, if more than `floor` actions stand.
    pub fn undo(&mut self, floor: usize, pace: Settings, cx: &mut Context) -> Result<(), Refusal> {
        if self.steps() <= floor {
            return Err(say!("refused-nothing-to-undo"));
        }
        let (start, line) = (self.record.start(), self.record.standing());
        let is_choice = |&steps: &usize| {
            start.after(&line[..steps]).is_ok_and(|it| automatic_action(&it, pace).is_none())
        };
        self.go_back_to((1..line.len()).rfind(is_choice).unwrap_or(0), cx);
        cx.say(say!("undone"));
        Ok(())
    }

    pub fn go_back_to(&mut self, steps: usize, cx: &mut Context) {
        let line = self.record.standing()[..steps].to_vec();
        self.go_to(&line, cx);
    }

    /// Takes the game to the end of a legal line.
    pub fn go_to(&mut self, line: &[Action], cx: &mut Context) {
        self.record.jump_to(line);
        self.position = self.record.position();
        self.forget_advice(None, cx);
    }

    /// Forgets what was said of the last position. `action` is how it was left, unless by a jump.
    pub fn forget_advice(&mut self, action: Option<Action>, cx: &mut Context) {
        self.attention = None;
        self.hints.move_on(action);
        cx.requests.cancel(&[
            Purpose::Advice,
            Purpose::Verdict,
            Purpose::Foresight,
            Purpose::Rewind,
        ]);
    }
}

fn automatic_action(position: &Position, settings: Settings) -> Option<Action> {
    let mut actions = position.actions();
    let only = actions.next().filter(|_| actions.next().is_none())?;
    let is_wanted = if only == Action::Deal { settings.auto_deal } else { settings.auto_move };
    is_wanted.then_some(only)
}
