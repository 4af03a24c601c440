//! The full-screen game: its event loop.

mod app;
mod board;
mod canvas;
mod card;
mod form;
mod glyphs;
mod layout;
mod motion;
mod screens;
mod searches;
mod selection;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use accordion_session::{Answer, Command};
use ratatui::crossterm::event::Event;

use crate::engine::Engine;
use crate::store::Keeper;
use app::{App, Wish};
pub use glyphs::in_ascii;
use searches::Searches;
use terminal::Terminal;
use theme::Abilities;

/// Everything that wakes the loop, which otherwise sleeps.
enum Signal {
    Input(Event),
    Answer(Answer),
    Wish(Wish),
}

pub fn run(opening: Option<Command>, ascii: bool) -> anyhow::Result<()> {
    let (engine, update) = Engine::start(Keeper::open(), opening, |_| {});
    let mut app = App::new(engine, update, Abilities::detect(ascii));
    let (sender, signals) = mpsc::channel();
    let mut searches = Searches::new(sender.clone());
    let mut terminal = Terminal::open(sender)?;

    loop {
        terminal.draw(|buffer| app.draw(buffer))?;
        searches.run(std::mem::take(&mut app.requests), &app.pending);
        let first = wait(&signals, app.next_tick());
        app.tick(Instant::now());
        // Keys that came during a frame are all handled before the next.
        for signal in first.into_iter().chain(signals.try_iter()) {
            match signal {
                Signal::Input(event) => app.handle(event),
                Signal::Answer(answer) => app.send(Command::Answer(answer)),
                Signal::Wish(wish) => app.wish = Some(wish),
            }
            match app.wish.take() {
                Some(Wish::Quit) => {
                    drop(terminal);
                    app.engine.keeper.trouble().into_iter().for_each(crate::failure::warn);
                    return Ok(());
                }
                Some(Wish::Suspend) => terminal.suspend()?,
                Some(Wish::Redraw) => terminal.redraw()?,
                Some(Wish::Copy(text)) => terminal.copy(&text)?,
                None => {}
            }
        }
    }
}

fn wait(signals: &Receiver<Signal>, until: Option<Instant>) -> Option<Signal> {
    let received = match until {
        Some(time) => signals.recv_timeout(time.saturating_duration_since(Instant::now())),
        None => signals.recv().map_err(RecvTimeoutError::from),
    };
    match received {
        Ok(signal) => Some(signal),
        Err(RecvTimeoutError::Timeout) => None,
        Err(RecvTimeoutError::Disconnected) => Some(Signal::Wish(Wish::Quit)),
    }
}
