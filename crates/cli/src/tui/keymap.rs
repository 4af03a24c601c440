//! Every key. The handler, the key bar and the help all read these tables.

use accordion_session::{text, words};
use ratatui::crossterm::event::KeyCode::{self, *};

use super::intent::{Intent, Page};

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
    Restarting,
    Review,
    Learn,
    Daily,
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
    /// A message's id. Neighbours with the same one share a button in the key bar.
    label: &'static str,
    /// A message's id. Neighbours with the same one share a line on the help page.
    help: &'static str,
}

const fn button(intent: Intent, keys: &'static [KeyCode], label: &'static str) -> Binding {
    Binding { intent, keys, label, help: "" }
}

/// Bindings, grouped under the line of help that they share.
macro_rules! explained {
    ($($help:literal: $(($intent:expr, $keys:expr, $label:literal)),+;)+) => {
        &[$($(Binding { intent: $intent, keys: &$keys, label: $label, help: $help }),+),+]
    };
}

const TABLE: &[Binding] = explained! {
    "manual-deal": (Intent::Deal, [Char(' '), Char('d')], "key-deal");
    "manual-move": (Intent::Confirm, [Enter], "key-move");
    "manual-move-by-key":
        (Intent::Type('1'), [Char('1')], ""),
        (Intent::Type('2'), [Char('2')], ""),
        (Intent::Type('3'), [Char('3')], "");
    "manual-select":
        (Intent::Left, [Left, BackTab], "key-pile"),
        (Intent::Right, [Right, Tab], "key-pile"),
        (Intent::Up, [Up], ""),
        (Intent::Down, [Down], "");
    "manual-spell": (Intent::Spell, [Char('/')], "key-spell");
    "manual-ends": (Intent::First, [Home], ""), (Intent::Last, [End], "");
    "manual-quick": (Intent::QuickPlay, [Char('f')], "key-quick");
    "manual-undo":
        (Intent::Undo, [Char('u'), Char('z'), Backspace], "key-undo"),
        (Intent::Redo, [Char('r'), Char('y')], "key-redo");
    "manual-mark": (Intent::Mark, [Char('m')], "key-mark");
    "manual-hint": (Intent::Hint, [Char('h')], "key-hint");
    "manual-plan": (Intent::Plan, [Char('p')], "key-plan");
    "manual-coach":
        (Intent::Autoplay, [Char('a')], "key-auto"),
        (Intent::CoachStep, [Char('.')], "");
    "manual-verdict":
        (Intent::Verdict, [Char('w')], "key-verdict"),
        (Intent::BackToWinnable, [Char('b')], "");
    "manual-review":
        (Intent::Review, [Char('v')], "key-review"),
        (Intent::CopyResult, [Char('c')], "key-copy");
    "manual-share":
        (Intent::CopyLink, [Char('x')], "key-link"),
        (Intent::SavePicture, [Char('i')], "key-picture");
    "manual-new":
        (Intent::NextGame, [Char('n')], "key-new"),
        (Intent::Restart, [Char('R')], "key-restart");
    "manual-setup":
        (Intent::Open(Page::NewGame), [Char('g')], "key-setup");
    "manual-learn": (Intent::Learn, [Char('l')], "key-learn");
    "manual-daily": (Intent::Open(Page::Daily), [Char('t')], "key-daily");
    "manual-statistics":
        (Intent::Open(Page::Statistics), [Char('s')], "key-statistics"),
        (Intent::Open(Page::Options), [Char('o')], "key-options");
    "manual-help": (Intent::Open(Page::Help), [Char('?'), F(1)], "key-help");
    "manual-back": (Intent::Back, [Esc], "");
    "manual-quit": (Intent::Quit, [Char('q')], "key-quit");
};

/// While cards are being typed these keys name them, or a target, whatever else they do.
const RANK_KEYS: &str = "a234567891t0jqk-=";
const SUIT_KEYS: &str = "cdhs";

const AUTOPLAY: &[Binding] = &[
    button(Intent::Back, &[Char(' ')], "key-pause"),
    button(Intent::Next, &[Right], "key-sooner"),
    button(Intent::Quit, &[Char('q')], "key-quit"),
];

const MARKING: &[Binding] = &[button(Intent::Back, &[Esc], "key-no-mark")];

const RESTARTING: &[Binding] = &[
    button(Intent::Confirm, &[Enter], "key-restart"),
    button(Intent::Back, &[Esc], "key-play-on"),
];

const REVIEW: &[Binding] = &[
    button(Intent::Back, &[Esc, Char('q'), Char('v')], "key-back"),
    button(Intent::Left, &[Left, Up, Backspace], "key-step"),
    button(Intent::Right, &[Right, Down, Enter, Char(' ')], "key-step"),
    button(Intent::Next, &[Char('n'), Tab], "key-next-mistake"),
    button(Intent::FindBetter, &[Char('f')], "key-find-better"),
    button(Intent::LeftMethod, &[Char('l')], "key-left-method"),
    button(Intent::PlayOn, &[Char('t')], "key-play-on"),
    button(Intent::BestLine, &[Char('b')], "key-best-line"),
    button(Intent::OwnLine, &[Char('b')], "key-own-line"),
    button(Intent::Reveal, &[Char('a')], "key-answer"),
    button(Intent::Mark, &[Char('m')], "key-mark"),
    button(Intent::Previous, &[Char('p'), BackTab], "key-previous-mistake"),
    button(Intent::PageUp, &[PageUp], "key-ten-steps"),
    button(Intent::PageDown, &[PageDown], "key-ten-steps"),
    button(Intent::First, &[Home], "key-ends"),
    button(Intent::Last, &[End], "key-ends"),
];

const LEARN: &[Binding] = &[
    button(Intent::Confirm, &[Enter, Char(' ')], "key-start"),
    button(Intent::Back, &[Esc, Char('q'), Char('l')], "key-back"),
    button(Intent::Up, &[Up], "key-choose"),
    button(Intent::Down, &[Down], "key-choose"),
    button(Intent::Left, &[Left, BackTab], "key-page"),
    button(Intent::Right, &[Right, Tab], "key-page"),
];

const DAILY: &[Binding] = &[
    button(Intent::Confirm, &[Enter, Char(' ')], "key-play"),
    button(Intent::Puzzle, &[Char('p')], "key-puzzle"),
    button(Intent::Back, &[Esc, Char('q'), Char('t')], "key-back"),
    button(Intent::Left, &[Left], "key-day"),
    button(Intent::Right, &[Right], "key-day"),
    button(Intent::Up, &[Up], "key-day"),
    button(Intent::Down, &[Down], "key-day"),
    button(Intent::PageUp, &[PageUp], "key-month"),
    button(Intent::PageDown, &[PageDown], "key-month"),
];

const NEW_GAME: &[Binding] = &[
    button(Intent::Confirm, &[Enter], "key-start"),
    button(Intent::Back, &[Esc, Char('q')], "key-back"),
    button(Intent::Up, &[Up, BackTab], "key-row"),
    button(Intent::Down, &[Down, Tab], "key-row"),
    button(Intent::Left, &[Left], "key-change"),
    button(Intent::Right, &[Right], "key-change"),
    button(Intent::Toggle, &[Char(' ')], "key-toggle"),
    button(Intent::Erase, &[Backspace], "key-erase"),
    button(Intent::Clear, &[Delete], "key-clear"),
];

const OPTIONS: &[Binding] = &[
    button(Intent::Back, &[Esc, Char('q')], "key-back"),
    button(Intent::Up, &[Up, BackTab], "key-row"),
    button(Intent::Down, &[Down, Tab], "key-row"),
    button(Intent::Left, &[Left], "key-change"),
    button(Intent::Right, &[Right, Char(' '), Enter], "key-change"),
];

const HELP: &[Binding] = &[
    button(Intent::Back, &[Esc, Char('q'), Char('?')], "key-back"),
    button(Intent::Next, &[Tab], "key-next-page"),
    button(Intent::Left, &[Left], "key-step"),
    button(Intent::Right, &[Right, Enter, Char(' ')], "key-step"),
    button(Intent::Up, &[Up], "key-scroll"),
    button(Intent::Down, &[Down], "key-scroll"),
    button(Intent::Previous, &[BackTab], "key-previous-page"),
];

const STATISTICS: &[Binding] = &[
    button(Intent::Back, &[Esc, Char('q'), Char('s')], "key-back"),
    button(Intent::Left, &[Left, BackTab], "key-rules"),
    button(Intent::Right, &[Right, Tab], "key-rules"),
    button(Intent::Up, &[Up], "key-game"),
    button(Intent::Down, &[Down], "key-game"),
    button(Intent::Confirm, &[Enter], "key-replay"),
    button(Intent::PlayOn, &[Char('p')], "key-play-on"),
    button(Intent::PageUp, &[PageUp], "key-page"),
    button(Intent::PageDown, &[PageDown], "key-page"),
];

const TOO_SMALL: &[Binding] = &[button(Intent::Quit, &[Char('q')], "key-quit")];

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
            Self::Restarting => RESTARTING,
            Self::Review => REVIEW,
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
            (Self::Typing | Self::Marking, Char(letter), _) => Some(Intent::Type(letter)),
            (Self::Autoplay | Self::Marking | Self::Restarting, _, None) => Some(Intent::Back),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_and_only_restart_needs_shift() {
        let all = [
            TABLE, AUTOPLAY, MARKING, RESTARTING, REVIEW, LEARN, DAILY, NEW_GAME, OPTIONS, HELP,
            STATISTICS,
        ];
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
