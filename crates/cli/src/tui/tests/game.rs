//! The app, with a keyboard, a mouse and a clock that tests control.

use std::time::{Duration, Instant};

use accordion_core::{DealNumber, Rules};
use accordion_session::{Command, DealChoice, Worker};
use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers, MouseEvent};
use ratatui::crossterm::event::{MouseButton::Left, MouseEventKind};
use ratatui::layout::Rect;

use crate::engine::Engine;
use crate::store::Saver;
use crate::tui::app::App;
use crate::tui::theme::{Abilities, Colours};

pub type Point = (u16, u16);

pub struct Game {
    pub app: App,
    pub area: Rect,
    now: Instant,
}

/// Arrows are `←→↑↓`, Escape `⎋`, Backspace `⌫`, Home `⇤` and End `⇥`.
fn key(letter: char) -> Event {
    let code = match letter {
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '⎋' => KeyCode::Esc,
        '⌫' => KeyCode::Backspace,
        '⇤' => KeyCode::Home,
        '⇥' => KeyCode::End,
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        letter => KeyCode::Char(letter),
    };
    Event::Key(code.into())
}

impl Game {
    pub fn new(rules: Rules, deal: DealChoice, colours: Colours) -> Self {
        let opening = Command::NewGame { rules, honest: false, deal };
        let (engine, update) = Engine::start(Saver::at(":memory:".into()), vec![opening], false);
        let app = App::new(engine, update, Abilities { colours, unicode: true });
        let mut game = Self { app, area: Rect::new(0, 0, 80, 24), now: Instant::now() };
        game.pass(Duration::ZERO).draw();
        game
    }

    pub fn numbered(rules: Rules, number: u64) -> Self {
        Self::new(rules, DealChoice::Number(DealNumber::new(number)), Colours::Many)
    }

    pub fn of_cards(rules: Rules, cards: &str) -> Self {
        Self::new(rules, DealChoice::Cards(cards.parse().unwrap()), Colours::Many)
    }

    pub fn puzzle(colours: Colours) -> Self {
        Self::new(Rules::OPEN, DealChoice::Cards("6S 9H KC 9C 6H".parse().unwrap()), colours)
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(vec![event]);
        self
    }

    /// Types keys, waiting after each.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for letter in keys.chars() {
            self.send(key(letter)).wait();
        }
        self
    }

    /// Types keys one by one, with no time between them.
    pub fn hurry(&mut self, keys: &str) -> &mut Self {
        for letter in keys.chars() {
            self.send(key(letter));
        }
        self
    }

    /// Sends keys all together, as a terminal without bracketed paste does.
    pub fn paste_as_keys(&mut self, keys: &str) -> &mut Self {
        self.app.handle(keys.chars().map(key).collect());
        self
    }

    pub fn pass(&mut self, time: Duration) -> &mut Self {
        self.now += time;
        self.app.set_time(self.now);
        self.app.tick();
        self
    }

    /// Goes on to the next time that the app wants waking, if there is one.
    pub fn next_frame(&mut self) -> bool {
        self.app.next_tick().map(|time| self.pass(time - self.now)).is_some()
    }

    /// How long the app would wait for input.
    pub fn sleep(&self) -> Option<Duration> {
        self.app.next_wake().map(|time| time - self.now)
    }

    pub fn leave_options(&mut self) -> &mut Self {
        if self.text().contains("Auto move") { self.press("⎋") } else { self }
    }

    pub fn answer(&mut self) -> &mut Self {
        while let Some(request) = self.app.requests.pop() {
            self.app.answer(Worker::default().answer(&request, &|| false));
        }
        self
    }

    /// Lets searches answer and cards come to rest.
    pub fn wait(&mut self) -> &mut Self {
        self.answer().pass(Duration::from_secs(60))
    }

    pub fn mouse(&mut self, kind: MouseEventKind, (column, row): Point) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    pub fn drag_between(&mut self, from: Point, to: Point) -> &mut Self {
        self.mouse(MouseEventKind::Down(Left), from)
            .mouse(MouseEventKind::Drag(Left), to)
            .mouse(MouseEventKind::Up(Left), to)
    }

    pub fn drag(&mut self, from: &str, to: &str) -> &mut Self {
        let (from, to) = (self.find(from), self.find(to));
        self.drag_between(from, to).wait()
    }

    pub fn click(&mut self, text: &str) -> &mut Self {
        self.drag(text, text)
    }

    pub fn double_click(&mut self, text: &str) -> &mut Self {
        let point = self.find(text);
        self.drag_between(point, point).answer().pass(Duration::from_millis(200));
        self.drag_between(point, point)
    }

    pub fn draw(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.area);
        self.app.draw(&mut buffer);
        buffer
    }

    pub fn text(&mut self) -> String {
        let buffer = self.draw();
        let line = |cells: &[Cell]| cells.iter().map(Cell::symbol).collect::<String>();
        let lines = buffer.content.chunks(self.area.width.into());
        lines.map(|cells| line(cells).trim_end().to_owned() + "\n").collect()
    }

    /// The first place where `text` is drawn.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> Point {
        let screen = self.text();
        let column = |line: &str| Some(line[..line.find(text)?].chars().count() as u16);
        let point = (0..).zip(screen.lines()).find_map(|(y, line)| Some((column(line)?, y)));
        point.unwrap_or_else(|| panic!("{text:?} is not on screen:\n{screen}"))
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    pub fn cell(&mut self, text: &str) -> Cell {
        let point = self.find(text);
        self.draw()[point].clone()
    }

    /// The top cards, as in `6S 9H`.
    pub fn row(&self) -> String {
        let tops: Vec<_> =
            self.app.view.board.piles.iter().map(|pile| pile.card.to_string()).collect();
        tops.join(" ")
    }
}
