//! Lessons, puzzles and mistakes, which are played on the ordinary table.

use accordion_session::view::{Offer, Practice, PracticeKind, PracticeState};
use accordion_session::{Command, PracticeStep, View};

use crate::tui::effect::Effect;
use crate::tui::intent::Intent;
use crate::tui::keymap::{Keymap, Legend};

/// An offer takes the key that does the most like it in a game. Each has its line of help.
pub const OFFER_KEYS: [(PracticeStep, Intent, &str); 5] = [
    (PracticeStep::Next, Intent::NextGame, "manual-offer-next"),
    (PracticeStep::Retry, Intent::Redo, "manual-offer-retry"),
    (PracticeStep::TakeBack, Intent::Undo, "manual-offer-take-back"),
    (PracticeStep::Show, Intent::BackToWinnable, "manual-offer-show"),
    (PracticeStep::Leave, Intent::Back, "manual-offer-leave"),
];

fn intent_of(step: PracticeStep) -> Option<Intent> {
    OFFER_KEYS.iter().find(|it| it.0 == step).map(|it| it.1)
}

pub fn is_playing(practice: &Practice) -> bool {
    practice.state == PracticeState::Playing
}

/// Whether the cursor waits to be placed. Resting on a pile, it would often give the answer away.
pub fn leaves_finding(view: &View, is_under_way: bool) -> bool {
    let is_unaided =
        |task: &Practice| is_playing(task) && (task.kind == PracticeKind::Lesson || !is_under_way);
    view.practice.as_ref().is_some_and(is_unaided) && super::has_choice(view)
}

/// The offer that Enter takes, once there is no move to make with it.
pub fn primary(practice: &Practice) -> Option<&Offer> {
    practice.offers.iter().find(|offer| offer.is_primary && !is_playing(practice))
}

pub fn take(step: PracticeStep) -> Vec<Effect> {
    vec![Effect::Send(Command::Practise(step))]
}

/// The offer that an intent takes. Esc is left to the table, which may have a pile to put down.
pub fn offer(practice: &Practice, intent: Intent) -> Option<PracticeStep> {
    let offer = match intent {
        Intent::Back => None,
        Intent::Confirm => primary(practice),
        Intent::Offer(index) => practice.offers.get(index),
        _ => practice.offers.iter().find(|offer| intent_of(offer.step) == Some(intent)),
    };
    offer.map(|offer| offer.step)
}

pub fn buttons(practice: &Practice) -> impl Iterator<Item = (Intent, Legend)> {
    practice.offers.iter().enumerate().filter_map(|(index, offer)| {
        let is_primary = primary(practice) == Some(offer);
        let intent = if is_primary { Intent::Confirm } else { intent_of(offer.step)? };
        Some((
            Intent::Offer(index),
            Legend { keys: Keymap::Table.key(intent), text: offer.label.clone() },
        ))
    })
}
