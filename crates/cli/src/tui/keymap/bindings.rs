//! Every key. The handler, the key bar and the help all read these tables.

use ratatui::crossterm::event::KeyCode::{self, *};

use crate::tui::intent::{Intent, Page};

pub struct Binding {
    pub intent: Intent,
    /// The first is the one that is shown.
    pub keys: &'static [KeyCode],
    /// A message's id. Neighbours with the same one share a button in the key bar.
    pub label: &'static str,
    /// A message's id. Neighbours with the same one share a line on the help page.
    pub help: &'static str,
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

pub const TABLE: &[Binding] = explained! {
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
    "manual-spell": (Intent::TypeCards, [Char('/')], "key-spell");
    "manual-ends": (Intent::First, [Home], ""), (Intent::Last, [End], "");
    "manual-quick": (Intent::QuickPlay, [Char('f')], "key-quick");
    "manual-undo":
        (Intent::Undo, [Char('u'), Char('z'), Backspace], "key-undo"),
        (Intent::Redo, [Char('r'), Char('y')], "key-redo");
    "manual-mark": (Intent::Mark, [Char('m')], "key-mark");
    "manual-hint": (Intent::Hint, [Char('h')], "key-hint");
    "manual-plan": (Intent::Plan, [Char('p')], "key-plan");
    "manual-guard": (Intent::Guard, [Char('e')], "key-guard");
    "manual-stuck":
        (Intent::StuckLeft, [Char('j')], "key-stuck"),
        (Intent::StuckRight, [Char('k')], "key-stuck");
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
pub const RANK_KEYS: &str = "a234567891t0jqk-=";
pub const SUIT_KEYS: &str = "cdhs";

pub const AUTOPLAY: &[Binding] = &[
    button(Intent::Back, &[Char(' ')], "key-pause"),
    button(Intent::Next, &[Right], "key-sooner"),
    button(Intent::Quit, &[Char('q')], "key-quit"),
];

pub const MARKING: &[Binding] = &[button(Intent::Back, &[Esc], "key-no-mark")];

/// The table's other keys work too.
pub const ASKING: &[Binding] =
    &[button(Intent::Yes, &[Char('y')], ""), button(Intent::Back, &[Esc], "key-back")];

pub const RESTARTING: &[Binding] = &[
    button(Intent::Confirm, &[Enter], "key-restart"),
    button(Intent::Back, &[Esc], "key-play-on"),
];

pub const REVIEW: &[Binding] = &[
    button(Intent::Back, &[Esc, Char('q'), Char('v')], "key-back"),
    button(Intent::Left, &[Left, Backspace, Char('u')], "key-step"),
    button(Intent::Right, &[Right, Char(' ')], "key-step"),
    button(Intent::Up, &[Up], "key-choose"),
    button(Intent::Down, &[Down], "key-choose"),
    button(Intent::Confirm, &[Enter], "key-move"),
    button(Intent::Deal, &[Char('d')], "key-deal"),
    button(Intent::TypeCards, &[Char('/')], "key-spell"),
    button(Intent::Hint, &[Char('h')], "key-advice"),
    button(Intent::Next, &[Char('n'), Tab], "key-next-mistake"),
    button(Intent::FindBetter, &[Char('f')], "key-find-better"),
    button(Intent::LeftMethod, &[Char('l')], "key-left-method"),
    button(Intent::BestLine, &[Char('b')], "key-best-line"),
    button(Intent::OwnLine, &[Char('b')], "key-own-line"),
    button(Intent::Reveal, &[Char('a')], "key-answer"),
    button(Intent::NextLine, &[Char('s')], "key-side-lines"),
    button(Intent::ForgetLine, &[Delete], "key-forget"),
    button(Intent::Review, &[Char('r')], "key-review"),
    button(Intent::PlayOn, &[Char('t')], "key-play"),
    button(Intent::CopyResult, &[Char('c')], "key-copy-moves"),
    button(Intent::CopyLink, &[Char('x')], "key-copy-position"),
    button(Intent::Mark, &[Char('m')], "key-mark"),
    button(Intent::Previous, &[Char('p'), BackTab], "key-previous-mistake"),
    button(Intent::PageUp, &[PageUp], "key-ten-steps"),
    button(Intent::PageDown, &[PageDown], "key-ten-steps"),
    button(Intent::First, &[Home], "key-ends"),
    button(Intent::Last, &[End], "key-ends"),
];

/// The board, while letters are typed.
pub const PROMPT: &[Binding] = &[
    button(Intent::Confirm, &[Enter], "key-move"),
    button(Intent::Back, &[Esc], "key-back"),
    button(Intent::Hint, &[Tab], "key-advice"),
    button(Intent::Left, &[Left], "key-step"),
    button(Intent::Right, &[Right], "key-step"),
    button(Intent::Up, &[Up], "key-choose"),
    button(Intent::Down, &[Down], "key-choose"),
    button(Intent::Erase, &[Backspace], "key-erase"),
];

pub const LEARN: &[Binding] = &[
    button(Intent::Confirm, &[Enter, Char(' ')], "key-start"),
    button(Intent::Back, &[Esc, Char('q'), Char('l')], "key-back"),
    button(Intent::Up, &[Up], "key-choose"),
    button(Intent::Down, &[Down], "key-choose"),
    button(Intent::Left, &[Left, BackTab], "key-page"),
    button(Intent::Right, &[Right, Tab], "key-page"),
];

pub const DAILY: &[Binding] = &[
    button(Intent::Confirm, &[Enter, Char(' ')], "key-play"),
    button(Intent::Back, &[Esc, Char('q'), Char('t')], "key-back"),
    button(Intent::Up, &[Up], "key-choose"),
    button(Intent::Down, &[Down], "key-choose"),
    button(Intent::CopyResult, &[Char('c')], "key-copy"),
    button(Intent::Toggle, &[Char('r')], "key-rules"),
    button(Intent::Guard, &[Char('e')], "key-guard"),
    button(Intent::Next, &[Tab, BackTab], "key-calendar"),
    button(Intent::Left, &[Left], "key-day"),
    button(Intent::Right, &[Right], "key-day"),
    button(Intent::PageUp, &[PageUp], "key-month"),
    button(Intent::PageDown, &[PageDown], "key-month"),
];

pub const NEW_GAME: &[Binding] = &[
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

pub const OPTIONS: &[Binding] = &[
    button(Intent::Back, &[Esc, Char('q')], "key-back"),
    button(Intent::Up, &[Up, BackTab], "key-row"),
    button(Intent::Down, &[Down, Tab], "key-row"),
    button(Intent::Left, &[Left], "key-change"),
    button(Intent::Right, &[Right, Char(' '), Enter], "key-change"),
];

pub const HELP: &[Binding] = &[
    button(Intent::Back, &[Esc, Char('q'), Char('?')], "key-back"),
    button(Intent::Next, &[Tab], "key-next-page"),
    button(Intent::Left, &[Left], "key-step"),
    button(Intent::Right, &[Right, Enter, Char(' ')], "key-step"),
    button(Intent::Up, &[Up], "key-scroll"),
    button(Intent::Down, &[Down], "key-scroll"),
    button(Intent::PageUp, &[PageUp], "key-page"),
    button(Intent::PageDown, &[PageDown], "key-page"),
    button(Intent::Previous, &[BackTab], "key-previous-page"),
];

pub const STATISTICS: &[Binding] = &[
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

pub const TOO_SMALL: &[Binding] = &[button(Intent::Quit, &[Char('q')], "key-quit")];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_and_only_restart_needs_shift() {
        let all = [
            TABLE, AUTOPLAY, MARKING, ASKING, RESTARTING, REVIEW, LEARN, DAILY, NEW_GAME, OPTIONS,
            HELP, STATISTICS, PROMPT,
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
