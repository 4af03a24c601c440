//! Listening to the keyboard, the mouse and signals.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc::Sender};
use std::time::Duration;

use accordion_core::{Card, Deck};
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use super::effect::Wish;
use super::wake::Wake;

/// Long enough to find what is already waiting. With no time at all, crossterm does not look.
const GLANCE: Duration = Duration::from_micros(100);
const LONGEST_BURST: usize = 32_768;
/// Fewer could be keys typed ahead: `3d` moves a pile and then deals.
const FEWEST_PASTED_CARDS: usize = 3;

pub struct Input {
    wakes: Sender<Wake>,
    is_interrupted: Arc<AtomicBool>,
    is_released: Arc<AtomicBool>,
}

impl Input {
    /// Catches signals from now on, so call it before taking the terminal.
    pub fn new(wakes: Sender<Wake>) -> io::Result<Self> {
        let input = Self { wakes, is_interrupted: Arc::default(), is_released: Arc::default() };
        #[cfg(unix)]
        input.forward_signals()?;
        Ok(input)
    }

    pub fn listen(&self) -> io::Result<()> {
        // The first poll starts watching for resizes, so it must come before the first frame.
        event::poll(Duration::ZERO)?;
        let (wakes, is_interrupted) = (self.wakes.clone(), Arc::clone(&self.is_interrupted));
        std::thread::spawn(move || {
            while let Ok(burst) = read_burst() {
                let mut keys = burst.iter().filter_map(Event::as_key_event);
                is_interrupted
                    .fetch_or(keys.any(|key| control(key) == Some('c')), Ordering::SeqCst);
                if wakes.send(Wake::Input(burst)).is_err() {
                    return;
                }
            }
            let _ = wakes.send(Wake::Wish(Wish::Quit));
        });
        Ok(())
    }

    /// Whether Ctrl-C or a signal to end has come. It goes ahead of any keys still waiting.
    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(Ordering::SeqCst)
    }

    /// Gives signals their usual effect again, for when the terminal has been given back.
    pub fn release(&self) {
        self.is_released.store(true, Ordering::SeqCst);
    }

    #[cfg(unix)]
    fn forward_signals(&self) -> io::Result<()> {
        use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

        for number in [SIGINT, SIGQUIT, SIGTERM, SIGTSTP] {
            signal_hook::flag::register_conditional_default(number, Arc::clone(&self.is_released))?;
        }
        for number in [SIGINT, SIGQUIT, SIGTERM] {
            signal_hook::flag::register(number, Arc::clone(&self.is_interrupted))?;
        }
        let numbers = [SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP];
        let (mut caught, wakes) =
            (signal_hook::iterator::Signals::new(numbers)?, self.wakes.clone());
        std::thread::spawn(move || {
            caught.forever().all(|number| {
                let wish = match number {
                    SIGCONT => Wish::Redraw,
                    SIGTSTP => Wish::Suspend,
                    _ => Wish::Quit,
                };
                wakes.send(Wake::Wish(wish)).is_ok()
            })
        });
        Ok(())
    }
}

fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    while burst.len() < LONGEST_BURST && event::poll(GLANCE)? {
        burst.push(event::read()?);
    }
    burst.retain(|event| !event.is_key_release());
    Ok(burst)
}

/// The letter that was pressed with Control.
pub fn control(key: KeyEvent) -> Option<char> {
    // Windows reports AltGr, which types letters, as Control with Alt.
    let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    key.code.as_char().filter(|_| held == KeyModifiers::CONTROL).map(|key| key.to_ascii_lowercase())
}

/// The text of a burst that is a paste of cards. Windows, among others, sends a paste as keys.
pub fn pasted_cards(burst: &[Event]) -> Option<String> {
    let letter = |event: &Event| {
        let key = event.as_key_event()?;
        match (key.code, control(key)) {
            (KeyCode::Enter, _) | (_, Some('j')) => Some('\n'),
            (KeyCode::Tab, _) => Some('\t'),
            (code, None) => code.as_char(),
            _ => None,
        }
    };
    burst.iter().map(letter).collect::<Option<String>>().filter(|text| has_cards(text))
}

/// Whether text is meant as a deck, even if it has a slip in it.
pub fn has_cards(text: &str) -> bool {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_ascii_punctuation());
    let named = || words.filter(|word| word.parse::<Card>().is_ok()).count();
    text.parse::<Deck>().map_or_else(|_| named(), |deck| deck.cards().len()) >= FEWEST_PASTED_CARDS
}
