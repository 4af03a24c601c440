//! The table: what keys and clicks do during a game.

mod draw;
mod panel;
mod spelling;

use std::time::{Duration, Instant};

use accordion_core::Action;
use accordion_session::view::Board;
use accordion_session::{Command, Step, View, say};
use ratatui::layout::Rect;

use crate::tui::effect::{Effect, Wish};
use crate::tui::intent::Intent;
use crate::tui::keymap::Keymap;
use crate::tui::layout::Room;
use crate::tui::motion::Motion;
use crate::tui::selection::{Selection, attempt};
use spelling::Spelling;
pub use spelling::rank_of;

const AUTOPLAY_PAUSE: Duration = Duration::from_millis(500);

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
    mode: Mode,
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
    pub fn new(view: &View) -> Self {
        let (selection, room) = (Selection::offered_near(&view.board, 0), Room::of(&view.board));
        Self { selection, room, ..Self::default() }
    }

    pub fn keymap(&self, view: &View) -> Keymap {
        match self.mode {
            Mode::Playing
                if let Some(spelling) = self.spelling.filter(|_| view.outcome.is_none()) =>
            {
                Keymap::Spelling { has_rank: spelling.rank.is_some() }
            }
            Mode::Playing => Keymap::Table,
            Mode::Autoplay(_) => Keymap::Autoplay,
            Mode::Marking => Keymap::Marking,
            Mode::Restarting => Keymap::Restarting,
        }
    }

    /// Keeps up with the session. `steps` are the actions that it has just taken.
    pub fn follow(&mut self, before: &View, view: &View, steps: &[Step], is_refused: bool) {
        let (board, is_same_game) = (&view.board, before.game == view.game);
        if !is_same_game {
            self.has_replaced_game = before.touched && before.outcome.is_none();
            self.room = Room::default();
        }
        steps.iter().map(|step| &step.board).chain([board]).for_each(|it| self.room.hold(it));
        if before.board != *board || !is_same_game {
            let focus = match steps.last().map(|step| step.action) {
                Some(Action::Move(step)) => board.place_of(step.mover),
                Some(Action::Deal) => Some(board.piles.len()),
                None => self.selection.pile().filter(|_| is_same_game),
            };
            self.selection = Selection::offered_near(board, focus.unwrap_or(0));
            self.motion = None;
            self.forget_typed();
        }
        if let Some(hint) = view.hint.as_ref().filter(|_| self.awaits_hint) {
            self.selection = Selection::hinted(board, hint.pointer);
        }
        let has_stopped = is_refused || view.outcome.is_some();
        if !is_same_game || has_stopped && matches!(self.mode, Mode::Autoplay(_)) {
            self.mode = Mode::Playing;
        }
    }

    fn forget_typed(&mut self) {
        self.spelling = self.spelling.map(|_| Spelling::default());
    }

    pub fn set_in_motion(&mut self, from: Board, steps: Vec<Step>, is_by_hand: bool, now: Instant) {
        self.motion = Some(Motion::new(from, steps, is_by_hand, now));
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

    pub fn tick(&mut self, view: &View, now: Instant) -> Vec<Effect> {
        if !matches!(self.mode, Mode::Autoplay(due) if due <= now) {
            return Vec::new();
        }
        let pause = if view.can_deal { AUTOPLAY_PAUSE / 2 } else { AUTOPLAY_PAUSE };
        self.mode = Mode::Autoplay(now + pause);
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
        if let Mode::Autoplay(_) = self.mode {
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
            (_, Intent::Type(letter)) if self.spelling.is_some() => self.spell(letter, view),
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
        let (board, selection) = (&view.board, &mut self.selection);
        match intent {
            Intent::Spell => self.spelling = self.spelling.xor(Some(Spelling::default())),
            Intent::Erase => *selection = Selection::Nothing,
            Intent::Left | Intent::Right => selection.step(board, intent == Intent::Right),
            Intent::Up | Intent::Down => {
                selection.change_line(board, columns, intent == Intent::Down)
            }
            Intent::First => *selection = Selection::chosen_near(board, 0),
            Intent::Last => *selection = Selection::chosen_near(board, board.piles.len()),
            Intent::Back if view.waiting.is_some() => return send(Command::Cancel),
            Intent::Back => {
                if typed.is_none() && selection.aim().is_none() {
                    self.spelling = None;
                }
                *selection = Selection::offered_near(board, selection.pile().unwrap_or(0))
            }
            Intent::Lift(place) => *selection = Selection::chosen_at(board, place),
            Intent::Autoplay => self.mode = Mode::Autoplay(now),
            Intent::Mark => self.mode = Mode::Marking,
            Intent::Restart => self.mode = Mode::Restarting,
            Intent::Confirm => return self.confirm(view),
            Intent::Type(key) => return self.move_by_key(view, key),
            Intent::Pile(place) if view.outcome.is_none() => {
                return selection.click(board, place).map(send).unwrap_or_default();
            }
            _ => return request(intent, view),
        }
        Vec::new()
    }

    fn spell(&mut self, letter: char, view: &View) -> Vec<Effect> {
        let Some(spelling) = &mut self.spelling else { return Vec::new() };
        self.selection = spelling.take(letter, &view.board, self.selection);
        match spelling.card {
            // It cannot move, so this is refused with the reason.
            Some(card) if self.selection == Selection::Nothing => {
                send(Command::MovePile { card, key: None })
            }
            _ => Vec::new(),
        }
    }

    fn confirm(&mut self, view: &View) -> Vec<Effect> {
        match self.selection.confirm(&view.board) {
            None if self.selection == Selection::Nothing && view.outcome.is_none() => {
                vec![Effect::refuse(say!("terminal-no-move"))]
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

fn has_choice(view: &View) -> bool {
    let moves: usize = view.board.piles.iter().map(|pile| pile.targets.len()).sum();
    moves + usize::from(view.can_deal) > 1
}

/// The effects of an intent that leaves the table's own state alone.
fn request(intent: Intent, view: &View) -> Vec<Effect> {
    match intent {
        Intent::Deal => play(Action::Deal),
        Intent::Drop { from, onto } => {
            attempt(&view.board, from, onto).map(play).unwrap_or_default()
        }
        Intent::MarkLike(place) => {
            let rank = view.board.piles[place].rank;
            send(Command::Mark(Some(rank).filter(|&rank| Some(rank) != view.marked)))
        }
        Intent::Undo => send(Command::Undo),
        Intent::Redo => send(Command::Redo),
        Intent::Hint => send(Command::Hint),
        Intent::CoachStep => send(Command::CoachStep),
        Intent::BackToWinnable => send(Command::BackToWinnable),
        Intent::NextGame => send(Command::NextGame),
        Intent::Review => send(Command::Study(None)),
        Intent::Verdict => toggle_verdict(view),
        Intent::CopyResult => copy_result(view),
        Intent::Open(page) => vec![Effect::Open(page)],
        _ => Vec::new(),
    }
}

fn toggle_verdict(view: &View) -> Vec<Effect> {
    // Here the setting shows nothing, so a change to it would only be a surprise later.
    if !view.can_hint && view.outcome.is_none() {
        return vec![Effect::refuse(say!("refused-honest-verdict"))];
    }
    let is_on = !view.settings.show_verdict;
    vec![
        Effect::configure(move |settings| settings.show_verdict = is_on),
        Effect::tell(say!("terminal-verdict-switched", on = is_on)),
    ]
}

fn copy_result(view: &View) -> Vec<Effect> {
    match &view.outcome {
        Some(outcome) => vec![
            Effect::Wish(Wish::Copy(outcome.share.clone())),
            Effect::tell(say!("terminal-copied")),
        ],
        None => vec![Effect::refuse(say!("terminal-nothing-to-copy"))],
    }
}
