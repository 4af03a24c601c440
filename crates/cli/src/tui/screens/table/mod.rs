//! The table: its own state, kept in step with the session.

mod autoplay;
mod buttons;
mod draw;
mod foresight;
mod input;
mod panel;
mod practice;
mod prompt;
mod requests;
mod spelling;
mod welcome;

use std::time::Instant;

use accordion_core::Action;
use accordion_session::view::MarkKind;
use accordion_session::view::Target;
use accordion_session::words::Prose;
use accordion_session::{Command, Step, View};

use crate::tui::effect::Effect;
use crate::tui::keymap::Keymap;
use crate::tui::layout::Room;
use crate::tui::motion::{Flight, Motion};
use crate::tui::selection::{Row, Selection};
use crate::turn::is_in_play;
pub use practice::OFFER_KEYS;
use spelling::Spelling;
pub use spelling::rank_of;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Playing,
    /// The coach next acts at this time.
    Autoplay(Instant),
    /// The next key names a rank.
    Marking,
    /// Restart waits for Enter, because under Caps Lock the key for redo is the same.
    Restarting,
}

#[derive(Default)]
pub struct Table {
    /// Shown beside the result of a daily deal.
    pub streak: Option<String>,
    /// Whether nothing of today's is done, which puts a dot on Daily.
    pub is_daily_due: bool,
    /// Whether the history was empty at launch.
    is_newcomer: bool,
    mode: Mode,
    /// The reason for the coach's last action, which stays on show while it thinks.
    reason: Option<Prose>,
    selection: Selection,
    /// What has been typed, while piles are selected by typing.
    spelling: Option<Spelling>,
    /// The place of the stuck pile whose needs are on show.
    stuck: Option<usize>,
    room: Room,
    motion: Option<Motion>,
    /// Whether the last thing asked for was a hint. A late one must not move the player's cursor.
    awaits_hint: bool,
    /// Whether this game took the place of one that was under way.
    has_replaced_game: bool,
}

impl Table {
    pub fn new(view: &View, is_newcomer: bool) -> Self {
        let (selection, room) =
            (Selection::offered_near(Row::of(view), start(view)), Room::of(&view.board));
        Self { selection, room, is_newcomer, ..Self::default() }
    }

    pub fn keymap(&self, view: &View) -> Keymap {
        match self.mode {
            Mode::Playing if view.question.is_some() => Keymap::Asking,
            Mode::Playing if let Some(spelling) = self.spelling.filter(|_| is_in_play(view)) => {
                Keymap::Spelling { has_rank: spelling.rank.is_some() }
            }
            Mode::Playing => Keymap::Table,
            Mode::Autoplay(_) => Keymap::Autoplay,
            Mode::Marking => Keymap::Marking,
            Mode::Restarting => Keymap::Restarting,
        }
    }

    /// Keeps up with the session. `steps` are the actions that it has just taken.
    pub fn follow(
        &mut self,
        before: &View,
        view: &View,
        steps: &[Step],
        is_refused: bool,
        now: Instant,
    ) {
        if before.game != view.game {
            self.has_replaced_game =
                before.touched && before.outcome.is_none() && before.practice.is_none();
            (self.mode, self.room) = (Mode::Playing, Room::default());
        }
        self.is_newcomer &= view.practice.is_none() && view.outcome.is_none();
        steps.iter().map(|step| &step.board).chain([&view.board]).for_each(|it| self.room.hold(it));
        self.room.line_length = view.practice.as_ref().and_then(|task| task.line_length);
        self.place_cursor(before, view, steps.last());
        match self.mode {
            Mode::Autoplay(_) if is_refused || !is_in_play(view) => self.mode = Mode::Playing,
            Mode::Autoplay(_) if !steps.is_empty() => self.pause_for_reason(before, view, now),
            _ => {}
        }
    }

    fn place_cursor(&mut self, before: &View, view: &View, last: Option<&Step>) {
        let (row, board, is_same_game) = (Row::of(view), &view.board, before.game == view.game);
        if before.board.piles != board.piles
            || before.board.stock != board.stock
            || !is_same_game
            || Row::of(before).is_any != row.is_any
        {
            let focus = match last.map(|step| step.action) {
                Some(Action::Move(step)) => board.place_of(step.mover),
                Some(Action::Deal) => Some(board.piles.len()),
                None if is_same_game => self.selection.pile(),
                None => None,
            };
            self.selection = Selection::offered_near(row, focus.unwrap_or(start(view)));
            if practice::leaves_finding(view, is_same_game) {
                self.selection = Selection::Nothing;
            }
            (self.motion, self.stuck) = (None, None);
            self.forget_typed();
        }
        // A task's hint may come late, and must not take the cursor from the player.
        let is_news = !is_same_game
            || Selection::hinted(Row::of(before)) != Selection::hinted(row)
            || before.steps != view.steps;
        let is_free = matches!(self.selection, Selection::Offered(_) | Selection::Nothing)
            && self.spelling.is_none_or(|typed| typed.rank.is_none());
        let is_pointing = view.practice.is_some() && board.marked(MarkKind::Hint).is_some();
        if is_pointing && is_news && is_free || view.hint.is_some() && self.awaits_hint {
            self.selection = Selection::hinted(row);
        }
    }

    fn forget_typed(&mut self) {
        self.spelling = self.spelling.map(|_| Spelling::default());
    }

    pub fn set_in_motion(&mut self, motion: Motion) {
        self.motion = Some(motion);
    }

    fn flight(&self) -> Option<Flight<'_>> {
        self.motion.as_ref()?.flight()
    }

    /// The moves to preview: the selected pile's, or the one aimed at, unless the player is to
    /// spot them.
    pub fn foreseen<'a>(&self, view: &'a View) -> impl Iterator<Item = &'a Target> {
        let (is_shown, aim) = (self.shows_targets(view) && is_in_play(view), self.selection.aim());
        let targets = self.selection.targets(&view.board).iter();
        targets.filter(move |target| is_shown && aim.is_none_or(|aim| aim == target.place))
    }

    pub fn animate(&mut self, now: Instant) {
        if let Some(motion) = &mut self.motion {
            motion.advance(now);
        }
    }

    pub fn next_tick(&self) -> Option<Instant> {
        let coach = if let Mode::Autoplay(due) = self.mode { Some(due) } else { None };
        self.motion.as_ref().and_then(Motion::next_frame).into_iter().chain(coach).min()
    }
}

/// Where the cursor begins. The plan works from the right.
fn start(view: &View) -> usize {
    if view.plan.is_some() { view.board.piles.len() } else { 0 }
}

fn send(command: Command) -> Vec<Effect> {
    vec![Effect::Send(command)]
}

fn play(action: Action) -> Vec<Effect> {
    send(Command::Play(action))
}

fn has_choice(view: &View) -> bool {
    let moves: usize = view.board.piles.iter().map(|pile| pile.targets.len()).sum();
    moves + usize::from(view.can_deal) > 1
}
