//! The full-screen game: its event loop.
//!
//! The keymap or the mouse gives an intent, the screen on show turns it into effects, and the app
//! carries those out. A screen is handed what it needs, and never the app.

mod app;
mod arrow;
mod board;
mod canvas;
mod card;
mod day;
mod effect;
mod form;
mod glyphs;
mod input;
mod intent;
mod key_bar;
mod keymap;
mod layout;
mod motion;
mod mouse;
mod picture;
mod screens;
mod searches;
mod selection;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod wake;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use accordion_session::Command;

use crate::engine::Engine;
use crate::language;
use crate::store::Saver;
use app::App;
pub use day::Day;
use effect::Control;
pub use glyphs::text_in_ascii;
pub use picture::save_picture;
use searches::Searches;
use terminal::Terminal;
use theme::Abilities;
use wake::Wake;

pub fn run(opening: Vec<Command>, ascii: bool) -> anyhow::Result<()> {
    let mut saver = Saver::open();
    language::follow_player(&mut saver);
    let is_resumed = opening.is_empty();
    let (engine, update) = Engine::start(saver, opening, false);
    let mut app = App::new(engine, update, Abilities::detect(ascii));
    if is_resumed {
        app.greet();
    }
    let outcome = play(&mut app);
    app.trouble().into_iter().for_each(crate::failure::warn);
    outcome
}

fn play(app: &mut App) -> anyhow::Result<()> {
    let (sender, wakes) = mpsc::channel();
    let mut searches = Searches::new(sender.clone());
    // A signal must not end the program while it has the terminal.
    #[cfg(unix)]
    input::forward_signals(sender.clone())?;
    let mut terminal = Terminal::open()?;
    input::listen(sender)?;
    loop {
        terminal.draw(|buffer| app.draw(buffer))?;
        searches.run(std::mem::take(&mut app.requests), &app.pending);
        let first = wait(&wakes, app.next_wake());
        app.set_time(Instant::now());
        app.set_day(Day::now());
        // Keys that came during a frame are all handled before the next, and before any timer.
        for wake in first.into_iter().chain(wakes.try_iter()) {
            match wake {
                Wake::Input(burst) => app.handle(burst),
                Wake::Answer(answer) => app.answer(answer),
                Wake::Control(control) => app.controls.push(control),
            }
            for control in app.controls.drain(..) {
                match control {
                    Control::Quit => return Ok(()),
                    Control::Suspend => terminal.suspend()?,
                    Control::Redraw => terminal.redraw()?,
                    Control::Copy(text) => terminal.copy(&text)?,
                }
            }
        }
        app.tick();
    }
}

fn wait(wakes: &Receiver<Wake>, until: Option<Instant>) -> Option<Wake> {
    let received = match until {
        Some(time) => wakes.recv_timeout(time.saturating_duration_since(Instant::now())),
        None => wakes.recv().map_err(RecvTimeoutError::from),
    };
    match received {
        Ok(wake) => Some(wake),
        Err(RecvTimeoutError::Timeout) => None,
        Err(RecvTimeoutError::Disconnected) => Some(Wake::Control(Control::Quit)),
    }
}
