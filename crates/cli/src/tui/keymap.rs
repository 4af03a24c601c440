//! Every key. The handler, the key bar and the help all read these tables.

use ratatui::crossterm::event::KeyCode::{self, *};

use super::intent::{Intent, Page};

/// Which keys are in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keymap {
    Table,
    Autoplay,
    Marking,
    Restarting,
    Review,
    NewGame,
    Typing,
    Options,
    Help,
    Statistics,
    TooSmall,
}

struct Binding {
    intent: Intent,
    /// The first is the one that is shown.
    keys: &'static [KeyCode],
    /// Neighbours with the same label share a button in the key bar.
    label: &'static str,
    /// Neighbours with the same help share a line on the help page.
    help: &'static str,
}

const fn unlisted(intent: Intent, keys: &'static [KeyCode]) -> Binding {
    button(intent, keys, "")
}

const fn button(intent: Intent, keys: &'static [KeyCode], label: &'static str) -> Binding {
    Binding { intent, keys, label, help: "" }
}

/// Gives the bindings that share a line of help.
macro_rules! explained {
    ($($help:literal: $(($intent:expr, $keys:expr, $label:literal)),+;)+) => {
        &[$($(Binding { intent: $intent, keys: &$keys, label: $label, help: $help }),+),+]
    };
}

const TABLE: &[Binding] = explained! {
    "Deal a card": (Intent::Deal, [Char(' '), Char('d')], "deal");
    "Move the selected pile": (Intent::Confirm, [Enter], "move");
    "Move it that many places":
        (Intent::MoveBy(1), [Char('1')], ""),
        (Intent::MoveBy(2), [Char('2')], ""),
        (Intent::MoveBy(3), [Char('3')], "");
    "Select another pile that can move":
        (Intent::Left, [Left, BackTab], "pile"),
        (Intent::Right, [Right, Tab], "pile"),
        (Intent::Up, [Up], ""),
        (Intent::Down, [Down], "");
    "": (Intent::First, [Home], ""), (Intent::Last, [End], "");
    "Undo, redo":
        (Intent::Undo, [Char('u'), Char('z'), Backspace], "undo"),
        (Intent::Redo, [Char('r'), Char('y')], "redo");
    "Mark every card of a rank": (Intent::Mark, [Char('m')], "mark");
    "Hint: the pile; again for the move and why": (Intent::Hint, [Char('h')], "hint");
    "The coach plays on, or takes one step":
        (Intent::Autoplay, [Char('a')], "auto"),
        (Intent::CoachStep, [Char('.')], "");
    "Can I still win? Go back to where I could":
        (Intent::Verdict, [Char('w')], "winnable?"),
        (Intent::BackToWinnable, [Char('b')], "");
    "Review the finished game; copy its result":
        (Intent::Review, [Char('v')], "review"),
        (Intent::CopyResult, [Char('c')], "copy result");
    "New deal; restart this one":
        (Intent::NextGame, [Char('n')], "new"),
        (Intent::Restart, [Char('R')], "restart");
    "Setup: choose the rules, the daily deal, a number":
        (Intent::Open(Page::NewGame), [Char('g')], "setup");
    "Statistics and past games; options":
        (Intent::Open(Page::Statistics), [Char('s')], "stats"),
        (Intent::Open(Page::Options), [Char('o')], "options");
    "": (Intent::Open(Page::Help), [Char('?'), F(1)], "help");
    "Put a pile down; go back": (Intent::Back, [Esc], "");
    "Quit. The game is saved after every action": (Intent::Quit, [Char('q')], "quit");
};

const AUTOPLAY: &[Binding] =
    &[button(Intent::Back, &[Char(' ')], "pause"), button(Intent::Quit, &[Char('q')], "quit")];

const MARKING: &[Binding] = &[button(Intent::Back, &[Esc], "no mark")];

const RESTARTING: &[Binding] =
    &[button(Intent::Confirm, &[Enter], "restart"), button(Intent::Back, &[Esc], "play on")];

const REVIEW: &[Binding] = &[
    button(Intent::Back, &[Esc, Char('q'), Char('v')], "back"),
    button(Intent::Left, &[Left, Up, Backspace], "step"),
    button(Intent::Right, &[Right, Down, Enter, Char(' ')], "step"),
    button(Intent::Next, &[Char('n'), Tab], "next mistake"),
    button(Intent::PlayOn, &[Char('t')], "try from here"),
    button(Intent::BestLine, &[Char('b')], "best line"),
    button(Intent::OwnLine, &[Char('b')], "your line"),
    button(Intent::Reveal, &[Char('a')], "answer"),
    unlisted(Intent::Previous, &[Char('p'), BackTab]),
    unlisted(Intent::PageUp, &[PageUp]),
    unlisted(Intent::PageDown, &[PageDown]),
    unlisted(Intent::First, &[Home]),
    unlisted(Intent::Last, &[End]),
];

const NEW_GAME: &[Binding] = &[
    button(Intent::Confirm, &[Enter], "start"),
    button(Intent::Back, &[Esc, Char('q')], "back"),
    button(Intent::Up, &[Up, BackTab], "row"),
    button(Intent::Down, &[Down, Tab], "row"),
    button(Intent::Left, &[Left], "change"),
    button(Intent::Right, &[Right, Char(' ')], "change"),
    unlisted(Intent::Erase, &[Backspace]),
    unlisted(Intent::Clear, &[Delete]),
];

const OPTIONS: &[Binding] = &[
    button(Intent::Back, &[Esc, Char('q')], "back"),
    button(Intent::Up, &[Up, BackTab], "row"),
    button(Intent::Down, &[Down, Tab], "row"),
    button(Intent::Left, &[Left], "change"),
    button(Intent::Right, &[Right, Char(' '), Enter], "change"),
];

const HELP: &[Binding] = &[
    button(Intent::Back, &[Esc, Char('q'), Char('?')], "back"),
    button(Intent::Next, &[Tab], "next page"),
    button(Intent::Left, &[Left], "step"),
    button(Intent::Right, &[Right, Enter, Char(' ')], "step"),
    button(Intent::Up, &[Up], "scroll"),
    button(Intent::Down, &[Down], "scroll"),
    unlisted(Intent::Previous, &[BackTab]),
];

const STATISTICS: &[Binding] = &[
    button(Intent::Back, &[Esc, Char('q'), Char('s')], "back"),
    button(Intent::Left, &[Left, BackTab], "rules"),
    button(Intent::Right, &[Right, Tab], "rules"),
    button(Intent::Up, &[Up], "game"),
    button(Intent::Down, &[Down], "game"),
    button(Intent::Confirm, &[Enter], "replay"),
    button(Intent::PlayOn, &[Char('p')], "play on"),
    unlisted(Intent::PageUp, &[PageUp]),
    unlisted(Intent::PageDown, &[PageDown]),
];

const TOO_SMALL: &[Binding] = &[unlisted(Intent::Quit, &[Char('q')])];

/// Keys as they are shown, with what they do.
pub struct Legend {
    pub keys: String,
    pub text: &'static str,
}

impl Keymap {
    fn bindings(self) -> &'static [Binding] {
        match self {
            Self::Table => TABLE,
            Self::Autoplay => AUTOPLAY,
            Self::Marking => MARKING,
            Self::Restarting => RESTARTING,
            Self::Review => REVIEW,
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
            (Self::Typing | Self::Marking, Char(letter), _) => Some(Intent::Type(letter)),
            (Self::Autoplay | Self::Marking | Self::Restarting, _, None) => Some(Intent::Back),
            (.., binding) => binding.map(|binding| binding.intent),
        }
    }

    /// The key bar's button for an intent.
    pub fn button(self, intent: Intent) -> Option<Legend> {
        let mut buttons = self.bindings().chunk_by(|one, next| one.label == next.label);
        let shared =
            buttons.find(|shared| shared.iter().any(|binding| binding.intent == intent))?;
        Some(Legend { keys: names(shared), text: shared[0].label })
    }

    /// The lines of the help page.
    pub fn help(self) -> impl Iterator<Item = Legend> {
        let lines = self.bindings().chunk_by(|one, next| one.help == next.help);
        lines
            .filter(|shared| !shared[0].help.is_empty())
            .map(|shared| Legend { keys: names(shared), text: shared[0].help })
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
        // On macOS crossterm calls this key Return.
        Enter => "Enter".to_owned(),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_and_only_restart_needs_shift() {
        let all =
            [TABLE, AUTOPLAY, MARKING, RESTARTING, REVIEW, NEW_GAME, OPTIONS, HELP, STATISTICS];
        for bindings in all {
            let meanings = bindings.iter().filter(|binding| binding.intent != Intent::OwnLine);
            let keys: Vec<_> = meanings.flat_map(|binding| binding.keys).collect();
            for (index, key) in keys.iter().enumerate() {
                assert!(!keys[..index].contains(key), "{key}");
                assert!(**key == Char('R') || !key.as_char().is_some_and(char::is_uppercase));
            }
        }
    }
}
