//! The table: what keys and clicks do during a game.

mod buttons;
mod draw;
mod foresight;
mod panel;
mod practice;
mod prompt;
mod requests;
mod spelling;
mod welcome;

use std::time::{Duration, Instant};

use accordion_core::Action;
use accordion_session::view::Target;
use accordion_session::words::Prose;
use accordion_session::{Command, PracticeStep, Step, View, say};
use ratatui::layout::Rect;

use crate::tui::effect::Effect;
use crate::tui::intent::Intent;
use crate::tui::keymap::Keymap;
use crate::tui::layout::Room;
use crate::tui::motion::{Flight, Motion};
use crate::tui::selection::{Row, Selection};
pub use practice::OFFER_KEYS;
use requests::request;
use spelling::Spelling;
pub use spelling::rank_of;

/// After an action that was no choice, and while the coach thinks.
const AUTOPLAY_PAUSE: Duration = Duration::from_millis(500);
/// Added for each letter of a reason: about 220 words a minute.
const READING_TIME: Duration = Duration::from_millis(50);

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
    /// Whether the history was empty at launch.
    is_newcomer: bool,
    mode: Mode,
    /// The reason for the coach's last action, which stays on show while it thinks.
    reason: Option<Prose>,
    selection: Selection,
    /// What has been typed, while piles are selected by typing.
    spelling: Option<Spelling>,
    room: Room,
    motion: Option<Motion>,
    /// Whether the last thing asked for was a hint. A late one must not move the player's cursor.
    awaits_hint: bool,
    /// Whether this game took the place of one that was under way.
    has_replaced_game: bool,
}

impl Table {
    pub fn new(view: &View, is_newcomer: bool) -> Self {
        let (selection, room) = (Selection::offered_near(Row::of(view), 0), Room::of(&view.board));
        Self { selection, room, is_newcomer, ..Self::default() }
    }

    pub fn keymap(&self, view: &View) -> Keymap {
        match self.mode {
            Mode::Playing if practice::asks_card(view) => Keymap::Spelling { has_rank: false },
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
        let row = Row::of(view);
        let (board, is_same_game) = (&view.board, before.game == view.game);
        if !is_same_game {
            self.has_replaced_game =
                before.touched && before.outcome.is_none() && before.practice.is_none();
            self.room = Room::default();
        }
        steps.iter().map(|step| &step.board).chain([board]).for_each(|it| self.room.hold(it));
        self.room.line_length = view.practice.as_ref().and_then(|task| task.line_length);
        if before.board != *board || !is_same_game || Row::of(before).is_any != row.is_any {
            let focus = match steps.last().map(|step| step.action) {
                Some(Action::Move(step)) => board.place_of(step.mover),
                Some(Action::Deal) => Some(board.piles.len()),
                None if practice::asks_card(view) && !is_same_game => Some(board.piles.len()),
                None => self.selection.pile().filter(|_| is_same_game),
            };
            self.selection = Selection::offered_near(row, focus.unwrap_or(0));
            self.motion = None;
            self.forget_typed();
        }
        let pointer =
            |view: &View| Some(view.practice.as_ref()?.pointer).filter(|it| it.mover.is_some());
        let is_news = !is_same_game || pointer(before) != pointer(view);
        if let Some(pointer) =
            pointer(view).filter(|_| is_news && matches!(self.selection, Selection::Offered(_)))
        {
            self.selection = Selection::hinted(row, pointer);
        }
        if let Some(hint) = view.hint.as_ref().filter(|_| self.awaits_hint) {
            self.selection = Selection::hinted(row, hint.pointer);
        }
        if matches!(self.mode, Mode::Autoplay(_)) && !steps.is_empty() {
            self.reason.clone_from(&view.commentary);
            let reason = view.commentary.as_ref().filter(|_| has_choice(before));
            let letters = reason.map_or(0, |reason| reason.to_string().chars().count());
            self.mode = Mode::Autoplay(now + AUTOPLAY_PAUSE + READING_TIME * letters as u32);
        }
        let has_stopped = is_refused || !is_in_play(view);
        if !is_same_game || has_stopped && matches!(self.mode, Mode::Autoplay(_)) {
            self.mode = Mode::Playing;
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

    pub fn tick(&mut self, now: Instant) -> Vec<Effect> {
        if !matches!(self.mode, Mode::Autoplay(due) if due <= now) {
            return Vec::new();
        }
        self.mode = Mode::Autoplay(now + AUTOPLAY_PAUSE);
        send(Command::CoachStep)
    }

    /// Stops the coach, if it is playing, and calls off the move that it is thinking about.
    pub fn pause(&mut self) -> Vec<Effect> {
        let Mode::Autoplay(_) = self.mode else { return Vec::new() };
        self.mode = Mode::Playing;
        let [auto, step] = [Intent::Autoplay, Intent::CoachStep].map(|it| Keymap::Table.key(it));
        let paused = say!("terminal-paused", auto = auto, step = step);
        vec![Effect::Send(Command::Cancel), Effect::tell(paused)]
    }

    pub fn update(&mut self, intent: Intent, view: &View, area: Rect, now: Instant) -> Vec<Effect> {
        let is_unseen = self.motion.take().is_some_and(|motion| motion.hides_the_end());
        self.awaits_hint = intent == Intent::Hint;
        if let Mode::Autoplay(due) = &mut self.mode {
            if intent == Intent::Next {
                *due = now;
                return Vec::new();
            }
            return self.pause();
        }
        match (std::mem::take(&mut self.mode), intent) {
            (Mode::Marking, Intent::Pile(place) | Intent::MarkLike(place)) => {
                send(Command::Mark(Some(view.board.piles[place].rank)))
            }
            (Mode::Marking, Intent::Type(letter)) => send(Command::Mark(rank_of(letter))),
            (Mode::Marking, _) => send(Command::Mark(None)),
            (Mode::Restarting, Intent::Confirm) => send(Command::Restart),
            (Mode::Restarting, _) => Vec::new(),
            _ if let Some(step) =
                view.practice.as_ref().and_then(|it| practice::offer(it, intent)) =>
            {
                practice::take(step)
            }
            (_, Intent::Type(letter)) if practice::asks_card(view) => {
                send(Command::Mark(rank_of(letter)))
            }
            (_, Intent::Type(letter)) if self.spelling.is_some() && is_in_play(view) => {
                self.spell(letter, view)
            }
            // The key only brings the cards to rest, so that the choice can be seen.
            (_, Intent::Deal | Intent::Confirm | Intent::Type(_))
                if is_unseen && has_choice(view) =>
            {
                Vec::new()
            }
            _ => self.play(intent, view, area, now),
        }
    }

    fn play(&mut self, intent: Intent, view: &View, area: Rect, now: Instant) -> Vec<Effect> {
        let typed = self.spelling.filter(|typed| typed.rank.is_some());
        // Enter must not stand in for the rest of a card.
        if intent == Intent::Confirm && typed.is_some() && self.selection == Selection::Nothing {
            return Vec::new();
        }
        self.forget_typed();
        let columns = self.grid(view, area).columns;
        let (board, row, selection) = (&view.board, Row::of(view), &mut self.selection);
        let asks_card = practice::asks_card(view);
        let pick = |place: usize| send(Command::Mark(Some(board.piles[place].rank)));
        match intent {
            Intent::Type(_) if !takes_moves(view) => {}
            Intent::Confirm if asks_card => return selection.pile().map(pick).unwrap_or_default(),
            Intent::Pile(place) if asks_card => return pick(place),
            Intent::Spell => self.spelling = self.spelling.xor(Some(Spelling::default())),
            Intent::Erase => *selection = Selection::Nothing,
            Intent::Left | Intent::Right => selection.step(row, intent == Intent::Right),
            Intent::Up | Intent::Down => {
                selection.change_line(row, columns, intent == Intent::Down)
            }
            Intent::First => *selection = Selection::chosen_near(row, 0),
            Intent::Last => *selection = Selection::chosen_near(row, board.piles.len()),
            Intent::Back if view.waiting.is_some() => return send(Command::Cancel),
            Intent::Back => {
                // Each press undoes one thing: a card in hand, typing, and then the task itself.
                let pointed = view.practice.as_ref().map(|it| Selection::hinted(row, it.pointer));
                let is_held = selection.aim().is_some() && pointed != Some(*selection);
                let was_typing = |it: &mut Option<_>| is_in_play(view) && it.take().is_some();
                let is_used = typed.is_some() || is_held || was_typing(&mut self.spelling);
                if !is_used && view.practice.is_some() {
                    return practice::take(PracticeStep::Leave);
                }
                *selection = Selection::offered_near(row, selection.pile().unwrap_or(0))
            }
            Intent::Lift(place) => *selection = Selection::chosen_at(row, place),
            Intent::Autoplay => (self.mode, self.reason) = (Mode::Autoplay(now), None),
            Intent::Mark => self.mode = Mode::Marking,
            Intent::Restart => self.mode = Mode::Restarting,
            Intent::Confirm => return self.confirm(view),
            Intent::Type(key) => return self.move_by_key(view, key),
            Intent::Pile(place) if takes_moves(view) => {
                return selection.click(row, place).map(send).unwrap_or_default();
            }
            _ => return request(intent, view),
        }
        Vec::new()
    }

    fn spell(&mut self, letter: char, view: &View) -> Vec<Effect> {
        let Some(spelling) = &mut self.spelling else { return Vec::new() };
        self.selection = spelling.take(letter, Row::of(view), self.selection);
        match spelling.card {
            // It cannot move, so this is refused with the reason.
            Some(card) if self.selection == Selection::Nothing => {
                send(Command::MovePile { card, key: None })
            }
            _ => Vec::new(),
        }
    }

    fn confirm(&mut self, view: &View) -> Vec<Effect> {
        match self.selection.confirm(Row::of(view)) {
            None if self.selection == Selection::Nothing && view.outcome.is_none() => {
                vec![Effect::refuse(say!("terminal-no-move"))]
            }
            // With the arrows hidden, the cursor may be on a pile that is stuck.
            None if let Some(pile) =
                self.selection.pile().map(|place| &view.board.piles[place])
                && pile.targets.is_empty() =>
            {
                send(Command::MovePile { card: pile.card, key: None })
            }
            action => action.map(play).unwrap_or_default(),
        }
    }

    /// A digit that no target shows is still taken as a distance, so that it gets its reason.
    fn move_by_key(&mut self, view: &View, key: char) -> Vec<Effect> {
        let is_shown = self.selection.targets(&view.board).iter().any(|target| target.key == key);
        match self.selection.pile() {
            _ if !is_shown && !key.is_ascii_digit() => Vec::new(),
            Some(pile) => {
                send(Command::MovePile { card: view.board.piles[pile].card, key: Some(key) })
            }
            None => self.confirm(view),
        }
    }
}

fn send(command: Command) -> Vec<Effect> {
    vec![Effect::Send(command)]
}

fn play(action: Action) -> Vec<Effect> {
    send(Command::Play(action))
}

/// Whether there are moves to make, and not a result to read.
fn is_in_play(view: &View) -> bool {
    view.outcome.is_none() && view.practice.as_ref().is_none_or(practice::is_playing)
}

/// A mistake that has been bettered can still be played out.
fn takes_moves(view: &View) -> bool {
    let is_bettered = view.practice.as_ref().is_some_and(practice::is_bettered);
    is_in_play(view)
        || is_bettered && view.board.stock == 0 && Row::of(view).selectable().count() > 0
}

fn has_choice(view: &View) -> bool {
    let moves: usize = view.board.piles.iter().map(|pile| pile.targets.len()).sum();
    moves + usize::from(view.can_deal) > 1
}
