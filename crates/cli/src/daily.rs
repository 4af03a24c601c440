//! What the full-screen game, plain mode and `--daily` all do with a day.

use accordion_session::words::Prose;
use accordion_session::{Command, Date, DayChoice, DayView, DealChoice, Score, View, say};

use crate::clock;
use crate::store::{Saver, Store};

/// Whatever was finished today, in any zone, is younger than this.
const RECENT_MS: u64 = 3 * 86_400_000;

/// Without the history the days have no results, but can still be played.
pub fn scores(saver: &mut Saver) -> Vec<Score> {
    saver.attempt(|store| store.scores("", 0)).unwrap_or_default()
}

/// Whether nothing of today's is done. It takes no longer as the history grows.
pub fn is_due(saver: &mut Saver, today: Date) -> bool {
    let since = clock::now().saturating_sub(RECENT_MS);
    let scores = saver.attempt(|store| store.scores("", since)).unwrap_or_default();
    DayView::of(&scores, today, DayChoice::default()).is_due
}

/// Whether this is a player who has been here before, and has no game in progress.
pub fn is_between_games(saver: &mut Saver, view: &View) -> bool {
    (!view.touched || view.outcome.is_some())
        && saver.attempt(Store::is_empty) == Some(false)
        && saver.attempt(|store| Ok(store.is_current_damaged())) == Some(false)
}

/// The streak in a sentence, when a daily deal has just been finished.
pub fn streak(saver: &mut Saver, view: &View) -> Option<String> {
    let today = clock::today().ok().filter(|_| view.daily.is_some() && view.outcome.is_some())?;
    DayView::of(&scores(saver), today, DayChoice::default()).streak
}

/// Begins the day's deal, or takes up its first try. The guard overrides honest mode.
pub fn play_deal(day: &DayView, honest: bool) -> Vec<Command> {
    let (rules, guided) = (day.deal.rules, day.deal.guided);
    let honest = honest && guided != Some(true);
    let game = Command::NewGame { rules, honest, deal: DealChoice::Daily(day.date) };
    [game].into_iter().chain(guided.map(Command::Guide)).collect()
}

pub fn share(day: &DayView) -> Result<String, Prose> {
    let (text, link) = day.share.as_ref().ok_or_else(|| say!("terminal-day-unshared"))?;
    Ok(format!("{text}\n#{link}"))
}
