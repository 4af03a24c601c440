//! Listening to the keyboard, the mouse and signals.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use accordion_core::Card;
use accordion_session::words::read_deal;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use super::effect::Control;
use super::wake::Wake;

/// Long enough to find what is already waiting. With no time at all, crossterm does not look.
const GLANCE: Duration = Duration::from_micros(100);
const LONGEST_BURST: usize = 32_768;
/// Fewer could be keys typed ahead: `3d` moves a pile and then deals.
const FEWEST_PASTED_CARDS: usize = 3;

/// Sends keys and the mouse to `wakes` from now on.
pub fn listen(wakes: Sender<Wake>) -> io::Result<()> {
    // The first poll starts watching for resizes, so it must come before the first frame.
    event::poll(Duration::ZERO)?;
    std::thread::spawn(move || {
        while read_burst().is_ok_and(|burst| wakes.send(Wake::Input(burst)).is_ok()) {}
        let _ = wakes.send(Wake::Control(Control::Quit));
    });
    Ok(())
}

#[cfg(unix)]
pub fn forward_signals(wakes: Sender<Wake>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut caught =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    std::thread::spawn(move || {
        caught.forever().all(|number| {
            let call = match number {
                SIGCONT => Control::Redraw,
                SIGTSTP => Control::Suspend,
                _ => Control::Quit,
            };
            wakes.send(Wake::Control(call)).is_ok()
        })
    });
    Ok(())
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

/// The text of a burst that is a paste of cards or of a link. Windows, among others, sends a paste as keys.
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
    burst
        .iter()
        .map(letter)
        .collect::<Option<String>>()
        .filter(|text| has_cards(text) || link_in(text).is_some())
}

/// The link that text is, or that ends it, as in a friend's whole message.
pub fn link_in(text: &str) -> Option<&str> {
    let is_link =
        |word: &&str| word.split_once('#').is_some_and(|(_, fields)| fields.contains('='));
    text.split_whitespace().last().filter(is_link)
}

/// Whether text is meant as a deck, even if it has a slip in it.
pub fn has_cards(text: &str) -> bool {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_ascii_punctuation());
    let named = || words.filter(|word| word.parse::<Card>().is_ok()).count();
    read_deal(text).map_or_else(|_| named(), |deal| deal.deck.cards().len()) >= FEWEST_PASTED_CARDS
}
