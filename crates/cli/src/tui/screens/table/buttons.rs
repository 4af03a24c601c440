//! The table's key bar.

use accordion_session::View;
use accordion_session::view::{Outcome, Practice};

use super::{Mode, Table, practice};
use crate::tui::intent::{Intent, Page};
use crate::tui::keymap::{Keymap, Legend};

/// Narrower windows leave the arrows to the prompt.
const AMPLE_WIDTH: u16 = 96;

impl Table {
    pub(super) fn buttons(&self, view: &View, width: u16) -> Vec<(Intent, Legend)> {
        let keymap = self.keymap(view);
        match (self.mode, &view.practice) {
            (Mode::Playing, _) if let Some(question) = &view.question => {
                let yes = Legend { keys: keymap.key(Intent::Yes), text: question.label.clone() };
                [(Intent::Yes, yes)].into_iter().chain(keymap.buttons(&[Intent::Back])).collect()
            }
            (Mode::Playing, Some(task)) => {
                let [playing, always] = in_practice(view, task).map(|it| keymap.buttons(&it));
                let (offers, mut playing) = (practice::buttons(task), playing.into_iter());
                playing.next().into_iter().chain(offers).chain(playing).chain(always).collect()
            }
            (Mode::Playing, None) => {
                let main = view.outcome.iter().flat_map(main_actions);
                let buttons = main.chain(keymap.buttons(&in_play(view, width)));
                let dotted = |(intent, Legend { keys, text })| {
                    (intent, Legend { keys, text: self.dotted(intent, text) })
                };
                buttons.map(dotted).collect()
            }
            (Mode::Autoplay(_), _) => keymap.buttons(&[Intent::Back, Intent::Next, Intent::Quit]),
            (Mode::Marking, _) => keymap.buttons(&[Intent::Back]),
            (Mode::Restarting, _) => keymap.buttons(&[Intent::Confirm, Intent::Back]),
        }
    }

    pub(super) fn dotted(&self, intent: Intent, label: String) -> String {
        if self.is_daily_due && intent == Intent::Open(Page::Daily) { label + "●" } else { label }
    }
}

/// What to do after a game, the likeliest first.
pub(super) fn main_actions(outcome: &Outcome) -> impl Iterator<Item = (Intent, Legend)> {
    let back = outcome.go_back.clone().map(|label| (Intent::Confirm, label));
    let actions = back.into_iter().chain([(Intent::NextGame, outcome.next.clone())]);
    actions.map(|(intent, text)| (intent, Legend { keys: Keymap::Table.key(intent), text }))
}

fn shown(buttons: &[(bool, Intent)]) -> Vec<Intent> {
    buttons.iter().filter_map(|&(is_shown, intent)| is_shown.then_some(intent)).collect()
}

/// The keys for playing the task, and those that always apply.
fn in_practice(view: &View, task: &Practice) -> [Vec<Intent>; 2] {
    let playing = shown(&[
        (true, Intent::Confirm),
        (view.has_stock, Intent::Deal),
        (true, Intent::Right),
        (!view.has_stock, Intent::TypeCards),
        (view.can_undo && practice::offer(task, Intent::Undo).is_none(), Intent::Undo),
        (view.can_hint, Intent::Hint),
        (view.can_plan, Intent::Plan),
    ]);
    let always = vec![Intent::Learn, Intent::Open(Page::Help), Intent::Quit];
    [if practice::is_playing(task) { playing } else { Vec::new() }, always]
}

fn in_play(view: &View, width: u16) -> Vec<Intent> {
    let (is_over, is_wide) = (view.outcome.is_some(), width >= AMPLE_WIDTH);
    // A key stays put while it is briefly idle, so that the bar does not dance under the mouse.
    let may_help = view.can_hint || is_over;
    shown(&[
        (is_over, Intent::Review),
        (is_over, Intent::CopyResult),
        (is_over, Intent::CopyLink),
        (view.outcome.as_ref().is_some_and(|it| it.won), Intent::SavePicture),
        (!is_over && view.has_stock, Intent::Deal),
        (!is_over, Intent::Confirm),
        (!is_over && view.has_stock, Intent::QuickPlay),
        (!is_over && is_wide, Intent::Right),
        (!is_over && !view.has_stock, Intent::TypeCards),
        (may_help || view.can_undo, Intent::Undo),
        (may_help, Intent::Redo),
        (view.can_hint, Intent::Hint),
        (view.can_plan && !is_over, Intent::Plan),
        ((view.can_guide || view.guard.is_some()) && !is_over, Intent::Guard),
        (!is_over && !view.has_stock, Intent::StuckLeft),
        (view.can_hint, Intent::Autoplay),
        (view.can_hint, Intent::Verdict),
        (!is_over, Intent::Mark),
        (true, Intent::Restart),
        (!is_over, Intent::NextGame),
        (true, Intent::Open(Page::NewGame)),
        (true, Intent::Learn),
        (true, Intent::Open(Page::Daily)),
        (true, Intent::Open(Page::Statistics)),
        (true, Intent::Open(Page::Options)),
        (true, Intent::Open(Page::Help)),
        (true, Intent::Quit),
    ])
}
