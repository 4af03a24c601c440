//! The state of the full-screen game. It routes intents to the screen on show, and carries out
//! the effects that come back.

use std::time::Instant;

use accordion_session::view::Target;
use accordion_session::{Answer, Command, Link, Request, Update, View, say};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::canvas::{Canvas, Hits};
use super::day::Day;
use super::effect::{Effect, Notice, Wish};
use super::glyphs::in_ascii;
use super::input;
use super::intent::{Intent, Page};
use super::keymap::Keymap;
use super::motion::{Motion, narration};
use super::mouse::Mouse;
use super::picture::save_picture;
use super::screens::{
    Daily, Help, Learn, NewGame, Options, Reviewer, Scoreboard, Table, too_small,
};
use super::theme::{Abilities, Looks, Theme};
use crate::engine::Engine;
use crate::store::Store;

const LOOKS: &str = "terminal";

/// What is in front of the table. A review and the Learn door, which the session owns, go in front
/// of both.
enum Screen {
    NewGame(NewGame),
    Daily(Daily),
    Options(Options),
    Help(Help),
    Statistics(Scoreboard),
}

pub struct App {
    pub view: View,
    pub requests: Vec<Request>,
    pub pending: Vec<u32>,
    pub wishes: Vec<Wish>,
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
    hits: Hits,
    mouse: Mouse,
    /// Whether the last letter was a capital that needed no Shift, as under Caps Lock.
    is_in_capitals: bool,
}

impl App {
    pub fn new(mut engine: Engine, update: Update, abilities: Abilities) -> Self {
        let is_newcomer = engine.keeper.attempt(Store::count) == Some(0);
        let mut app = Self {
            view: update.view.clone(),
            requests: Vec::new(),
            pending: Vec::new(),
            wishes: Vec::new(),
            looks: engine.keeper.load(LOOKS),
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
        app
    }

    /// Why games are not being saved, if they are not.
    pub fn trouble(&self) -> Option<String> {
        self.engine.keeper.trouble()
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

    /// Handles events that came together, until the player quits.
    pub fn handle(&mut self, burst: Vec<Event>) {
        if let Some(text) = input::pasted_cards(&burst) {
            // It may have been typed over a slow line, and then its last Enter is meant.
            let is_entered = self.keymap() == Keymap::Typing && text.ends_with('\n');
            self.paste(&text);
            if is_entered {
                self.update(Intent::Confirm);
            }
            return;
        }
        for event in burst {
            match event {
                _ if self.wishes.contains(&Wish::Quit) => return,
                Event::Key(key) => self.press(key),
                Event::Mouse(mouse) => self.point(mouse),
                Event::Paste(text) => self.paste(&text),
                _ => {}
            }
        }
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
            (_, Some(Screen::Statistics(scoreboard))) => scoreboard.draw(&mut canvas, &view.game),
            (_, None) => {
                let preview =
                    |target: &Target| Some((*target, self.engine.preview(target.action)?));
                let previews: Vec<_> = self.table.foreseen(view).filter_map(preview).collect();
                self.table.draw(&mut canvas, view, notice, &previews, self.engine.keeper.trouble());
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

    fn press(&mut self, key: KeyEvent) {
        let code = match (input::control(key), key.code) {
            (Some('c'), _) => return self.wishes.push(Wish::Quit),
            (Some('z'), _) => return self.wishes.push(Wish::Suspend),
            (Some('l'), _) => return self.wishes.push(Wish::Redraw),
            (Some('j'), _) => KeyCode::Enter,
            (Some('h'), _) => KeyCode::Backspace,
            (Some(_), _) => return,
            // Lets the tests see what a real fault does to the terminal.
            #[cfg(debug_assertions)]
            (_, KeyCode::F(12)) if std::env::var_os("ACCORDION_TEST_PANIC").is_some() => {
                panic!("asked to")
            }
            (_, code) => code,
        };
        let keymap = self.keymap();
        match keymap.intent(code) {
            Some(Intent::Restart) if self.is_in_capitals && self.view.can_redo => {
                self.update(Intent::Redo)
            }
            Some(intent @ (Intent::Restart | Intent::Type(_))) => self.update(intent),
            Some(intent) => {
                if let Some(letter) = code.as_char().filter(char::is_ascii_alphabetic) {
                    self.is_in_capitals = letter.is_ascii_uppercase();
                }
                self.update(intent);
            }
            None => {}
        }
    }

    fn point(&mut self, event: MouseEvent) {
        // A click may come before the frame for the last one, and must not land on stale places.
        if matches!(event.kind, MouseEventKind::Down(_) | MouseEventKind::Up(_)) {
            self.draw(&mut Buffer::empty(self.area));
        }
        let hit = self.hits.at(Position::new(event.column, event.row));
        if let Some(intent) = self.mouse.intent(event, hit, self.keymap(), self.now) {
            self.update(intent);
        }
    }

    /// Pasted text is only ever a deal or a link. Taken as keys, it would play at random.
    fn paste(&mut self, text: &str) {
        if matches!(self.keymap(), Keymap::Table | Keymap::Spelling { .. }) {
            if input::is_link(text) {
                self.notice = Notice::default();
                let opening = text.trim().parse::<Link>().map(Command::OpenLink);
                self.apply([
                    opening.map_or_else(|error| Effect::refuse(error.prose()), Effect::Send)
                ]);
            } else if input::has_cards(text) {
                self.update(Intent::Open(Page::NewGame));
            }
        }
        if let Some(Screen::NewGame(form)) = &mut self.screen {
            self.notice = Notice::default();
            form.insert(text);
        }
    }

    fn update(&mut self, intent: Intent) {
        self.notice = Notice::default();
        let view = &self.view;
        let effects = match (&view.study, &mut self.screen) {
            _ if intent == Intent::Quit => vec![Effect::Wish(Wish::Quit)],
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
                scoreboard.update(intent, &mut self.engine.keeper)
            }
        };
        self.apply(effects);
    }

    /// Carries out effects in order, as far as the first that the session refuses.
    fn apply(&mut self, effects: impl IntoIterator<Item = Effect>) {
        for effect in effects {
            match effect {
                Effect::Send(command) => {
                    let is_by_hand = matches!(
                        command,
                        Command::Play(_) | Command::MovePile { .. } | Command::Redo
                    );
                    let update = self.engine.send(command);
                    self.take(update, is_by_hand);
                }
                Effect::Configure(change) => {
                    let update = self.engine.configure(self.view.settings, change);
                    self.take(update, false);
                }
                Effect::Restyle(looks) => {
                    self.looks = looks;
                    self.engine.keeper.keep(LOOKS, &looks);
                }
                Effect::Say(notice) => self.notice = notice,
                Effect::Open(page) => self.open(page),
                Effect::Close => self.screen = None,
                Effect::SavePicture => {
                    let saved = save_picture(&mut self.engine.keeper, &self.view);
                    self.apply([saved.map_or_else(Effect::refuse, Effect::tell)]);
                }
                Effect::Wish(wish) => self.wishes.push(wish),
            }
            if self.notice.is_refusal {
                return;
            }
        }
    }

    fn open(&mut self, page: Page) {
        self.screen = match page {
            Page::NewGame => Some(Screen::NewGame(NewGame::new(&self.view))),
            Page::Daily => {
                self.day.map(|day| Screen::Daily(Daily::load(&mut self.engine.keeper, day.date)))
            }
            Page::Options => Some(Screen::Options(Options::default())),
            Page::Help => Some(Screen::Help(Help::new(self.view.rules))),
            Page::Statistics => {
                Scoreboard::load(&mut self.engine.keeper, &self.view).map(Screen::Statistics)
            }
        };
        if self.screen.is_none() {
            self.apply([Effect::refuse(say!(if self.day.is_some() {
                "scoreboard-unreadable"
            } else {
                "terminal-no-date"
            }))]);
        }
    }

    fn take(&mut self, update: Update, is_by_hand: bool) {
        let Update { view, steps, prose, refused, requests, pending, .. } = update;
        let before = std::mem::replace(&mut self.view, view);
        if before.board != self.view.board {
            self.mouse.let_go();
        }
        self.table.follow(&before, &self.view, &steps, refused, self.now);
        if self.view.course.is_none() {
            self.learn = Learn::default();
        }
        self.reviewer.follow(self.view.study.as_ref());
        // The table shows these itself: a result, a task, a reason, and a remark on a new deal.
        let is_shown_anyway = !steps.is_empty()
            && (self.view.outcome.is_some() || self.view.commentary.is_some())
            || !refused && self.view.practice.is_some()
            || before.game != self.view.game && self.view.notice.is_some();
        if is_shown_anyway {
            self.notice = Notice::default();
        } else if let [_, .., last] = &steps[..] {
            self.notice = Notice { prose: narration(last), is_refusal: false };
        } else if !prose.is_empty() {
            self.notice = Notice { prose, is_refusal: refused };
        }
        if !steps.is_empty() {
            let motion = Motion::new(before.board, steps, is_by_hand, self.looks.still, self.now);
            self.table.set_in_motion(motion);
        }
        self.requests.extend(requests);
        self.pending = pending;
        if self.table.streak.is_none() || self.view.outcome.is_none() {
            self.table.streak = self.engine.daily_streak(&self.view);
        }
        // Moving on from the offer declines it.
        if before.offers_quick_play
            && before.game != self.view.game
            && !self.view.settings.quick_offered
        {
            let update = self.engine.configure(self.view.settings, |it| it.quick_offered = true);
            self.view.settings = update.view.settings;
        }
    }
}
