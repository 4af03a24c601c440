//! Everything that wakes the event loop, which otherwise sleeps.

use accordion_session::Answer;
use ratatui::crossterm::event::Event;

use super::effect::Control;

pub enum Wake {
    /// Events that came together, as those of a paste do.
    Input(Vec<Event>),
    Answer(Answer),
    Control(Control),
}
