//! The coach playing on by itself, at a pace that lets its reasons be read.

use std::time::{Duration, Instant};

use accordion_session::{Command, View, say};

use super::{Mode, Table, has_choice, send};
use crate::tui::effect::Effect;
use crate::tui::intent::Intent;
use crate::tui::keymap::Keymap;

/// After an action that was no choice, and while the coach thinks.
const AUTOPLAY_PAUSE: Duration = Duration::from_millis(500);
/// Added for each letter of a reason: about 220 words a minute.
const READING_TIME: Duration = Duration::from_millis(50);

impl Table {
    pub fn tick(&mut self, now: Instant) -> Vec<Effect> {
        if !matches!(self.mode, Mode::Autoplay(due) if due <= now) {
            return Vec::new();
        }
        self.mode = Mode::Autoplay(now + AUTOPLAY_PAUSE);
        send(Command::CoachStep)
    }

    /// Puts the next action off until the reason for the last can have been read.
    pub(super) fn pause_for_reason(&mut self, before: &View, view: &View, now: Instant) {
        self.reason.clone_from(&view.commentary);
        let reason = view.commentary.as_ref().filter(|_| has_choice(before));
        let letters = reason.map_or(0, |reason| reason.to_string().chars().count());
        self.mode = Mode::Autoplay(now + AUTOPLAY_PAUSE + READING_TIME * letters as u32);
    }

    /// Stops the coach, if it is playing, and calls off the move that it is thinking about.
    pub fn pause(&mut self) -> Vec<Effect> {
        let Mode::Autoplay(_) = self.mode else { return Vec::new() };
        self.mode = Mode::Playing;
        let [auto, step] = [Intent::Autoplay, Intent::CoachStep].map(|it| Keymap::Table.key(it));
        let paused = say!("terminal-paused", auto = auto, step = step);
        vec![Effect::Send(Command::Cancel), Effect::tell(paused)]
    }
}
