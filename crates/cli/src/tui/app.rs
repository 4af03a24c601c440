//! The state of the full-screen game, and the routing of input to its screens.

use std::time::{Duration, Instant};

use accordion_core::Action;
use accordion_session::{Command, Request, Settings, Update, View};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::canvas::{Canvas, Hit, Hits};
use super::motion::Motion;
use super::screens::{self, Screen};
use super::selection::Selection;
use super::theme::{Abilities, Looks, Theme};
use crate::engine::Engine;

const LOOKS: &str = "terminal";
const AUTOPLAY_PAUSE: Duration = Duration::from_millis(500);

/// What only the event loop can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wish {
    Quit,
    Suspend,
    Redraw,
    Copy(String),
}

/// The last thing said to the player.
#[derive(Clone, Debug, Default)]
pub struct Notice {
    pub text: String,
    pub is_refusal: bool,
}

pub struct App {
    pub engine: Engine,
    pub view: View,
    pub screen: Screen,
    pub notice: Notice,
    /// Shown beside the result of a daily deal.
    pub streak: Option<String>,
    pub selection: Selection,
    /// Whether the next key names a rank to mark.
    pub is_marking: bool,
    /// When the coach next acts, while the game is playing itself.
    pub autoplay: Option<Instant>,
    pub motion: Option<Motion>,
    pub looks: Looks,
    pub requests: Vec<Request>,
    pub pending: Vec<u32>,
    pub wish: Option<Wish>,
    pub area: Rect,
    pub now: Instant,
    abilities: Abilities,
    hits: Hits,
    /// The pile on which the mouse button went down.
    grabbed: Option<usize>,
}

impl App {
    pub fn new(mut engine: Engine, update: Update, abilities: Abilities) -> Self {
        let mut app = Self {
            looks: engine.keeper.load(LOOKS),
            engine,
            view: update.view.clone(),
            screen: Screen::Play,
            notice: Notice::default(),
            selection: Selection::near(&update.view.board, 0),
            streak: None,
            is_marking: false,
            autoplay: None,
            motion: None,
            requests: Vec::new(),
            pending: Vec::new(),
            wish: None,
            area: Rect::default(),
            now: Instant::now(),
            abilities,
            hits: Hits::default(),
            grabbed: None,
        };
        if update.view.touched && update.view.outcome.is_none() {
            app.tell("Welcome back. Your game is as you left it.");
        }
        app.take(update);
        app
    }

    pub fn send(&mut self, command: Command) {
        let update = self.engine.send(command);
        self.take(update);
    }

    pub fn configure(&mut self, change: impl Fn(&mut Settings)) {
        let update = self.engine.configure(self.view.settings, change);
        self.take(update);
    }

    pub fn change_looks(&mut self, change: impl FnOnce(&mut Looks)) {
        change(&mut self.looks);
        self.engine.keeper.keep(LOOKS, &self.looks);
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.notice = Notice { text: text.into(), is_refusal: false };
    }

    pub fn refuse(&mut self, text: impl Into<String>) {
        self.notice = Notice { text: text.into(), is_refusal: true };
    }

    fn take(&mut self, update: Update) {
        let Update { view, steps, message, refused, requests, pending, .. } = update;
        let before = std::mem::replace(&mut self.view, view);
        let board = &self.view.board;
        if before.board != *board {
            let focus = match steps.last().map(|step| step.action) {
                Some(Action::Move(step)) => board.place_of(step.mover),
                Some(Action::Deal) => Some(board.piles.len()),
                None => self.selection.pile.filter(|_| before.game == self.view.game),
            };
            (self.selection, self.grabbed) = (Selection::near(board, focus.unwrap_or(0)), None);
            self.motion = (!self.looks.still).then(|| Motion::new(before.board, steps, self.now));
        }
        let hinted = self.view.hint.as_ref().filter(|_| before.hint != self.view.hint);
        if let Some(place) = hinted.and_then(|hint| board.place_of(hint.pointer.mover?)) {
            let covered = hinted.and_then(|hint| board.place_of(hint.pointer.covered?));
            let targets = &board.piles[place].targets;
            let aim = targets.iter().position(|target| Some(target.place) == covered);
            self.selection =
                Selection { pile: Some(place), aim: aim.filter(|_| targets.len() > 1) };
        }
        if !message.is_empty() {
            self.notice = Notice { text: message, is_refusal: refused };
        }
        if refused || self.view.outcome.is_some() {
            self.autoplay = None;
        }
        self.requests.extend(requests);
        self.pending = pending;
        if self.streak.is_none() || self.view.outcome.is_none() {
            self.streak = self.engine.daily_streak(&self.view);
        }
    }

    /// When to wake without input. None, and so no CPU, while nothing is moving.
    pub fn next_tick(&self) -> Option<Instant> {
        self.motion.as_ref().and_then(Motion::next_frame).into_iter().chain(self.autoplay).min()
    }

    pub fn tick(&mut self, now: Instant) {
        self.now = now;
        if let Some(motion) = &mut self.motion {
            motion.advance(now);
        }
        if self.autoplay.is_some_and(|due| due <= now) {
            let pause = if self.view.can_deal { AUTOPLAY_PAUSE / 2 } else { AUTOPLAY_PAUSE };
            self.autoplay = Some(now + pause);
            self.send(Command::CoachStep);
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        self.area = buffer.area;
        let theme = Theme::new(self.looks, self.abilities);
        let mut canvas = Canvas { buffer, theme, hits: Hits::default() };
        screens::draw(&mut canvas, self);
        self.hits = canvas.hits;
        if theme.ascii {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(cell.symbol().chars().next().map_or(' ', super::in_ascii));
            }
        }
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Mouse(mouse) => self.point(mouse),
            Event::Paste(text) => screens::paste(self, &text),
            _ => {}
        }
    }

    fn press(&mut self, key: KeyEvent) {
        // Windows reports AltGr, which types letters, as Control with Alt.
        let is_control = key.modifiers.contains(KeyModifiers::CONTROL)
            && !key.modifiers.contains(KeyModifiers::ALT);
        match key.code {
            KeyCode::Char('c') if is_control => self.wish = Some(Wish::Quit),
            KeyCode::Char('z') if is_control => self.wish = Some(Wish::Suspend),
            KeyCode::Char('l') if is_control => self.wish = Some(Wish::Redraw),
            KeyCode::Char('j') if is_control => self.act(Hit::Key(KeyCode::Enter)),
            KeyCode::Char('h') if is_control => self.act(Hit::Key(KeyCode::Backspace)),
            _ if is_control => {}
            // Lets the tests see what a real fault does to the terminal.
            #[cfg(debug_assertions)]
            KeyCode::F(12) if std::env::var_os("ACCORDION_TEST_PANIC").is_some() => {
                panic!("asked to")
            }
            code => self.act(Hit::Key(code)),
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        // A click may come before the frame for the last one, and must not land on stale places.
        if matches!(mouse.kind, MouseEventKind::Down(_) | MouseEventKind::Up(_)) {
            self.draw(&mut Buffer::empty(self.area));
        }
        let hit = self.hits.at(Position::new(mouse.column, mouse.row));
        match (mouse.kind, hit) {
            (MouseEventKind::Down(MouseButton::Left), Some(Hit::Pile(place))) => {
                self.grabbed = Some(place)
            }
            (MouseEventKind::Down(MouseButton::Left), Some(hit)) => self.act(hit),
            (MouseEventKind::Drag(MouseButton::Left), _)
                if self.grabbed.is_some() && hit != self.grabbed.map(Hit::Pile) =>
            {
                self.selection = Selection { pile: self.grabbed, aim: None };
            }
            (MouseEventKind::Up(_), hit) => match (self.grabbed.take(), hit) {
                (Some(from), Some(Hit::Pile(to))) if from == to => self.act(Hit::Pile(to)),
                (Some(from), Some(Hit::Pile(to))) => self.act(Hit::Drag(from, to)),
                _ => {}
            },
            (MouseEventKind::Down(MouseButton::Right), Some(Hit::Pile(place))) => {
                self.act(Hit::RankOf(place))
            }
            (MouseEventKind::ScrollUp, _) => self.act(Hit::Key(KeyCode::Up)),
            (MouseEventKind::ScrollDown, _) => self.act(Hit::Key(KeyCode::Down)),
            _ => {}
        }
    }

    fn act(&mut self, hit: Hit) {
        (self.motion, self.notice) = (None, Notice::default());
        screens::act(self, hit);
    }
}
