//! Which keys are in force, what a key means there, and how it is shown.

mod bindings;

use accordion_session::{text, words};
use ratatui::crossterm::event::KeyCode::{self, *};

use super::intent::Intent;
use bindings::*;

/// Which keys are in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keymap {
    Table,
    /// The table, while cards are being typed. A suit's letter needs a rank before it.
    Spelling {
        has_rank: bool,
    },
    Autoplay,
    Marking,
    /// The table, while a move waits to be confirmed.
    Asking,
    Restarting,
    Review,
    Prompt,
    Learn,
    Daily,
    NewGame,
    Typing,
    Options,
    Help,
    Statistics,
    TooSmall,
}

/// Keys as they are shown, with what they do.
pub struct Legend {
    pub keys: String,
    pub text: String,
}

impl Keymap {
    fn bindings(self) -> &'static [Binding] {
        match self {
            Self::Table | Self::Spelling { .. } => TABLE,
            Self::Autoplay => AUTOPLAY,
            Self::Marking => MARKING,
            Self::Asking => ASKING,
            Self::Restarting => RESTARTING,
            Self::Review => REVIEW,
            Self::Prompt => PROMPT,
            Self::Learn => LEARN,
            Self::Daily => DAILY,
            Self::NewGame | Self::Typing => NEW_GAME,
            Self::Options => OPTIONS,
            Self::Help => HELP,
            Self::Statistics => STATISTICS,
            Self::TooSmall => TOO_SMALL,
        }
    }

    /// A capital with no meaning of its own stands for its small letter, as under Caps Lock.
    pub fn intent(self, key: KeyCode) -> Option<Intent> {
        let find = |key| self.bindings().iter().find(|binding| binding.keys.contains(&key));
        let small = key.as_char().map_or(key, |letter| Char(letter.to_ascii_lowercase()));
        match (self, key, find(key).or(find(small))) {
            (Self::Spelling { .. }, Backspace | Delete, _) => Some(Intent::Erase),
            (Self::Spelling { has_rank }, ..)
                if let Char(letter) = small
                    && (RANK_KEYS.contains(letter) || has_rank && SUIT_KEYS.contains(letter)) =>
            {
                Some(Intent::Type(letter))
            }
            (Self::Typing | Self::Prompt | Self::Marking, Char(letter), _) => {
                Some(Intent::Type(letter))
            }
            (Self::Autoplay | Self::Marking | Self::Restarting, _, None) => Some(Intent::Back),
            (Self::Asking, _, None) => Self::Table.intent(key),
            // The session chooses the keys that targets show.
            (Self::Table, Char(key), None) => Some(Intent::Type(key)),
            (.., binding) => binding.map(|binding| binding.intent),
        }
    }

    /// The binding of an intent, with those that share its button.
    fn shared(self, intent: Intent) -> &'static [Binding] {
        let is_shared = |one: &Binding, next: &Binding| one.label == next.label;
        let mut buttons = self.bindings().chunk_by(is_shared);
        buttons.find(|shared| shared.iter().any(|binding| binding.intent == intent)).unwrap_or(&[])
    }

    pub fn key(self, intent: Intent) -> String {
        let binding = self.bindings().iter().find(|binding| binding.intent == intent);
        binding.map(|binding| name(binding.keys[0])).unwrap_or_default()
    }

    /// The key for an intent, with those that share its button: `←→`.
    pub fn keys(self, intent: Intent) -> String {
        names(self.shared(intent))
    }

    /// The key bar's buttons for those of these intents that have one.
    pub fn buttons(self, intents: &[Intent]) -> Vec<(Intent, Legend)> {
        intents.iter().filter_map(|&intent| Some((intent, self.button(intent)?))).collect()
    }

    fn button(self, intent: Intent) -> Option<Legend> {
        let shared = self.shared(intent);
        let letter = shared.first()?.keys[0].as_char();
        if matches!(self, Self::Spelling { .. }) && letter.is_some_and(|it| RANK_KEYS.contains(it))
        {
            return None;
        }
        Some(Legend { keys: names(shared), text: text!(shared.first()?.label) })
    }

    /// Every key, for the help page. One with no line of help is known by its label.
    pub fn help(self) -> impl Iterator<Item = Legend> {
        let id = |it: &Binding| if it.help.is_empty() { it.label } else { it.help };
        self.bindings().chunk_by(move |one, next| id(one) == id(next)).map(move |shared| {
            let others = shared.iter().flat_map(|binding| &binding.keys[1..]);
            let others: Vec<_> = others.map(|&key| name(key)).collect();
            let (text, count) = (text!(id(&shared[0])), others.len());
            let text =
                text!("manual-key", text = text, count = count, others = words::series(others));
            Legend { keys: names(shared), text }
        })
    }
}

fn names(bindings: &[Binding]) -> String {
    let is_arrow = |binding: &Binding| matches!(binding.keys[0], Left | Right | Up | Down);
    let names: Vec<_> = bindings.iter().map(|binding| name(binding.keys[0])).collect();
    names.join(if bindings.iter().all(is_arrow) { "" } else { " " })
}

fn name(key: KeyCode) -> String {
    match key {
        Left => "←".to_owned(),
        Right => "→".to_owned(),
        Up => "↑".to_owned(),
        Down => "↓".to_owned(),
        Char(' ') => text!("key-space"),
        Enter => text!("key-enter"),
        Esc => text!("key-escape"),
        Tab => text!("key-tab"),
        BackTab => text!("key-back-tab"),
        PageUp => text!("key-page-up"),
        PageDown => text!("key-page-down"),
        other => other.to_string(),
    }
}
