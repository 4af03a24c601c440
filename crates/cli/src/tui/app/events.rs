//! Turning keys, clicks and pastes into intents.

use accordion_session::{Command, Link, Pasted};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::{App, Screen};
use crate::tui::effect::{Control, Effect, Notice};
use crate::tui::input;
use crate::tui::intent::{Intent, Page};
use crate::tui::keymap::Keymap;

impl App {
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
                _ if self.controls.contains(&Control::Quit) => return,
                Event::Key(key) => self.press(key),
                Event::Mouse(mouse) => self.point(mouse),
                Event::Paste(text) => self.paste(&text),
                _ => {}
            }
        }
    }

    fn press(&mut self, key: KeyEvent) {
        let code = match (input::control(key), key.code) {
            (Some('c'), _) => return self.controls.push(Control::Quit),
            (Some('z'), _) => return self.controls.push(Control::Suspend),
            (Some('l'), _) => return self.controls.push(Control::Redraw),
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

    /// Pasted text is only ever cards, moves or a link. Taken as keys, it would play at random.
    fn paste(&mut self, text: &str) {
        use Keymap::{Asking, Daily, Spelling, Table};
        if let Some(study) = self.view.study.as_ref().filter(|_| self.view.course.is_none()) {
            self.notice = Notice::default();
            let effects = self.reviewer.enter(study, text);
            return self.apply(effects);
        }
        let is_at_table = matches!(self.keymap(), Table | Asking | Spelling { .. } | Daily);
        let may_open = is_at_table || matches!(self.screen, Some(Screen::NewGame(_)));
        if let Some(game) =
            Pasted::game(text).filter(|it| may_open && it.as_ref().map_or(true, |it| it.is_foreign))
        {
            self.notice = Notice::default();
            return self.apply(game.map_or_else(|cause| vec![Effect::refuse(cause)], Effect::open));
        }
        if is_at_table {
            if let Some(link) = input::link_in(text) {
                self.notice = Notice::default();
                let opening = link.parse::<Link>().map(Command::OpenLink);
                self.screen.take_if(|_| opening.is_ok());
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
}
