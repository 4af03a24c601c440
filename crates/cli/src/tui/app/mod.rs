//! The state of the full-screen game. It draws the screen on show, and routes intents to it.

mod effects;
mod events;

use std::time::Instant;

use accordion_session::view::Target;
use accordion_session::{Answer, Command, Date, Request, Update, View, say};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Hits};
use super::day::Day;
use super::effect::{Control, Effect, Notice};
use super::glyphs::in_ascii;
use super::intent::{Intent, Page};
use super::keymap::Keymap;
use super::mouse::Mouse;
use super::screens::{
    Daily, Help, Learn, NewGame, Options, Reviewer, Scoreboard, Table, too_small,
};
use super::theme::{Abilities, Looks, Theme};
use crate::daily;
use crate::engine::Engine;
use crate::store::Store;

const LOOKS: &str = "terminal";

/// What is in front of the table. A review and the course, which the session owns, go in front
/// of both.
enum Screen {
    NewGame(NewGame),
    Daily(Box<Daily>),
    Options(Options),
    Help(Help),
    Statistics(Scoreboard),
}

pub struct App {
    pub view: View,
    pub requests: Vec<Request>,
    pub pending: Vec<u32>,
    pub controls: Vec<Control>,
    engine: Engine,
    table: Table,
    reviewer: Reviewer,
    learn: Learn,
    screen: Option<Screen>,
    notice: Notice,
    looks: Looks,
    abilities: Abilities,
    area: Rect,
    now: Instant,
    /// The date at `now`, if the clock gives one.
    day: Option<Day>,
    /// The day whose puzzle was opened from the Daily screen.
    puzzle_day: Option<Date>,
    hits: Hits,
    mouse: Mouse,
    /// Whether the last letter was a capital that needed no Shift, as under Caps Lock.
    is_in_capitals: bool,
}

impl App {
    pub fn new(mut engine: Engine, update: Update, abilities: Abilities) -> Self {
        let is_newcomer = engine.saver.attempt(Store::has_no_games) == Some(true);
        let mut app = Self {
            view: update.view.clone(),
            requests: Vec::new(),
            pending: Vec::new(),
            controls: Vec::new(),
            looks: engine.saver.load(LOOKS),
            engine,
            table: Table::new(&update.view, is_newcomer),
            reviewer: Reviewer::default(),
            learn: Learn::default(),
            screen: None,
            notice: Notice::default(),
            abilities,
            area: Rect::default(),
            now: Instant::now(),
            day: Day::now(),
            puzzle_day: None,
            hits: Hits::default(),
            mouse: Mouse::default(),
            is_in_capitals: false,
        };
        if update.view.touched && update.view.outcome.is_none() {
            app.apply([Effect::tell(say!("terminal-welcome-back"))]);
        }
        app.take(update, false);
        if app.view.notice.is_some() && !app.view.touched {
            app.notice = Notice::default();
        }
        app.note_due();
        app
    }

    /// Shows today, if it is still to be played and there is no game to go on with.
    pub fn greet(&mut self) {
        if self.table.is_daily_due && daily::is_between_games(&mut self.engine.saver, &self.view) {
            self.open(Page::Daily);
        }
    }

    /// Why games are not being saved, if they are not.
    pub fn trouble(&self) -> Option<String> {
        self.engine.saver.trouble()
    }

    /// When to wake without input: for what is moving, for midnight, and for a countdown on show.
    pub fn next_wake(&self) -> Option<Instant> {
        let is_counting = matches!(self.screen, Some(Screen::Daily(_)));
        let wait = self.day.map(|day| if is_counting { day.until_next_minute() } else { day.left });
        self.next_tick().into_iter().chain(wait.map(|wait| self.now + wait)).min()
    }

    pub fn set_day(&mut self, day: Option<Day>) {
        let before = std::mem::replace(&mut self.day, day).map(|day| day.date);
        if let Some(day) = day.filter(|day| Some(day.date) != before) {
            let update = self.engine.send(Command::Today(day.date));
            self.take(update, false);
            self.note_due();
            if let Some(Screen::Daily(_)) = self.screen {
                self.open(Page::Daily);
            }
        }
    }

    /// When something next moves. None while the table is at rest.
    pub fn next_tick(&self) -> Option<Instant> {
        let start = if let Some(Screen::NewGame(form)) = &self.screen { form.due() } else { None };
        self.table.next_tick().into_iter().chain(start).min()
    }

    pub fn set_time(&mut self, now: Instant) {
        self.now = now;
        self.table.animate(now);
    }

    /// Does what has fallen due.
    pub fn tick(&mut self) {
        let effects = match &mut self.screen {
            Some(Screen::NewGame(form)) => form.tick(self.now),
            // Nothing may happen to a game that the player cannot see.
            _ if too_small::applies(self.area) => self.table.pause(),
            _ => self.table.tick(self.now),
        };
        self.apply(effects);
    }

    pub fn answer(&mut self, answer: Answer) {
        self.apply([Effect::Send(Command::Answer(answer))]);
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        self.area = buffer.area;
        let (theme, keymap) = (Theme::new(self.looks, self.abilities), self.keymap());
        let mut canvas = Canvas { buffer, theme, keymap, hits: Hits::default() };
        let (view, notice) = (&self.view, &self.notice);
        match (&view.study, &mut self.screen) {
            _ if keymap == Keymap::TooSmall => too_small::draw(&mut canvas),
            _ if let Some(course) = &view.course => self.learn.draw(&mut canvas, course, notice),
            (Some(study), _) => self.reviewer.draw(&mut canvas, study, notice),
            (_, Some(Screen::NewGame(form))) => form.draw(&mut canvas, notice),
            (_, Some(Screen::Options(form))) => {
                form.draw(&mut canvas, view.settings, self.looks, notice)
            }
            (_, Some(Screen::Daily(daily))) => daily.draw(&mut canvas, self.day, notice),
            (_, Some(Screen::Help(help))) => help.draw(&mut canvas),
            (_, Some(Screen::Statistics(scoreboard))) => {
                scoreboard.draw(&mut canvas, &view.current.id)
            }
            (_, None) => {
                let preview =
                    |target: &Target| Some((*target, self.engine.preview(target.action)?));
                let previews: Vec<_> = self.table.foreseen(view).filter_map(preview).collect();
                self.table.draw(&mut canvas, view, notice, &previews, self.engine.saver.trouble());
            }
        }
        self.hits = canvas.hits;
        if theme.ascii {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(cell.symbol().chars().next().map_or(' ', in_ascii));
            }
        }
    }

    fn keymap(&self) -> Keymap {
        match &self.screen {
            _ if too_small::applies(self.area) => Keymap::TooSmall,
            _ if self.view.course.is_some() => Keymap::Learn,
            _ if self.view.study.is_some() => self.reviewer.keymap(),
            Some(Screen::NewGame(form)) if form.is_typing() => Keymap::Typing,
            Some(Screen::NewGame(_)) => Keymap::NewGame,
            Some(Screen::Options(_)) => Keymap::Options,
            Some(Screen::Daily(_)) => Keymap::Daily,
            Some(Screen::Help(_)) => Keymap::Help,
            Some(Screen::Statistics(_)) => Keymap::Statistics,
            None => self.table.keymap(&self.view),
        }
    }

    fn update(&mut self, intent: Intent) {
        self.notice = Notice::default();
        let view = &self.view;
        let effects = match (&view.study, &mut self.screen) {
            _ if intent == Intent::Quit => vec![Effect::Control(Control::Quit)],
            _ if too_small::applies(self.area) => Vec::new(),
            _ if let Some(course) = &view.course => self.learn.update(course, intent),
            (Some(study), _) => self.reviewer.update(study, intent),
            (_, None) => self.table.update(intent, view, self.area, self.now),
            _ if intent == Intent::Back => vec![Effect::Close],
            (_, Some(Screen::NewGame(form))) => form.update(intent, self.now),
            (_, Some(Screen::Options(form))) => form.update(intent, view.settings, self.looks),
            (_, Some(Screen::Daily(daily))) => daily.update(intent),
            (_, Some(Screen::Help(help))) => help.update(intent),
            (_, Some(Screen::Statistics(scoreboard))) => {
                scoreboard.update(intent, &mut self.engine.saver)
            }
        };
        self.apply(effects);
    }
}
