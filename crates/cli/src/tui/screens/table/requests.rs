//! What the table asks of the session, for intents that leave its own state alone.

use accordion_core::Action;
use accordion_session::{Command, Settings, Start, View, say};

use super::{play, send};
use crate::tui::effect::{Control, Effect};
use crate::tui::intent::Intent;
use crate::tui::selection::attempt;

pub fn request(intent: Intent, view: &View) -> Vec<Effect> {
    match intent {
        Intent::Deal => play(Action::Deal),
        Intent::Drop { from, onto } => {
            attempt(&view.board, from, onto).map(play).unwrap_or_default()
        }
        Intent::MarkLike(place) => {
            let rank = view.board.piles[place].rank;
            send(Command::Mark(Some(rank).filter(|&rank| Some(rank) != view.marked)))
        }
        Intent::Undo => send(Command::Undo),
        Intent::Redo => send(Command::Redo),
        Intent::Hint => send(Command::Hint),
        Intent::CoachStep => send(Command::CoachStep),
        Intent::BackToWinnable => send(Command::BackToWinnable),
        Intent::NextGame => send(Command::NextGame),
        Intent::Review => send(Command::Study(None)),
        Intent::Learn => send(Command::Learn(Start::Menu)),
        Intent::Plan => toggle_plan(view),
        Intent::Guard => send(Command::Guide(view.guard.is_none())),
        Intent::Yes => send(Command::Confirm),
        Intent::Verdict => toggle_verdict(view),
        Intent::CopyResult => copy_result(view),
        Intent::CopyLink => copy_link(view),
        Intent::SavePicture => vec![Effect::SavePicture],
        Intent::QuickPlay => toggle_quick_play(view),
        Intent::Open(page) => vec![Effect::Open(page)],
        _ => Vec::new(),
    }
}

fn toggle_verdict(view: &View) -> Vec<Effect> {
    // Here the setting shows nothing, so a change to it would only be a surprise later.
    if !view.can_hint && view.outcome.is_none() {
        return vec![Effect::refuse(say!("refused-honest-verdict"))];
    }
    let is_on = !view.settings.show_verdict;
    vec![
        Effect::configure(move |settings| settings.show_verdict = is_on),
        Effect::tell(say!("terminal-verdict-switched", on = is_on)),
    ]
}

fn toggle_plan(view: &View) -> Vec<Effect> {
    if !view.can_plan {
        return vec![Effect::refuse(say!("terminal-no-plan"))];
    }
    let is_on = !view.settings.show_plan;
    vec![Effect::configure(move |settings| settings.show_plan = is_on)]
}

fn toggle_quick_play(view: &View) -> Vec<Effect> {
    let is_on = !view.quick_play;
    let change = move |settings: &mut Settings| {
        (settings.auto_deal, settings.auto_move, settings.quick_offered) = (is_on, is_on, true);
    };
    vec![Effect::configure(change), Effect::tell(say!("terminal-quick-switched", on = is_on))]
}

/// After a game the link is a challenge, and may be shown, as the cards are no longer a secret.
fn copy_link(view: &View) -> Vec<Effect> {
    let link = format!("#{}", view.outcome.as_ref().map_or(&view.link, |it| &it.challenge_link));
    let said = say!("terminal-link-copied", over = view.outcome.is_some(), link = &link);
    vec![Effect::Control(Control::Copy(link)), Effect::tell(said)]
}

fn copy_result(view: &View) -> Vec<Effect> {
    match &view.outcome {
        Some(outcome) => vec![
            Effect::Control(Control::Copy(outcome.share.clone())),
            Effect::tell(say!("terminal-copied")),
        ],
        None => vec![Effect::refuse(say!("terminal-nothing-to-copy"))],
    }
}
