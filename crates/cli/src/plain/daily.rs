//! The daily deals: today, and a month's results.

use accordion_session::words::Prose;
use accordion_session::{Calendar, Date, say};

use crate::store::Saver;
use crate::tui::Day;

/// The days of a month that have a result, and today. With no month, this one.
pub fn calendar(saver: &mut Saver, month: Option<Date>) -> Result<Vec<Prose>, Prose> {
    let today = Day::now().ok_or_else(|| say!("terminal-no-date"))?;
    let scores = saver.attempt(|store| store.scores("")).unwrap_or_default();
    let calendar = Calendar::of(scores, month.unwrap_or(today.date), today.date);
    let played = calendar.days.iter().filter(|day| day.piles.is_some()).count();
    let days =
        calendar.days.iter().filter(|day| day.piles.is_some() || day.puzzle_solved || day.is_today);
    let countdown = Calendar::countdown(today.minutes_left());
    let mut lines = vec![say!("plain-month", month = &calendar.title, days = played)];
    lines.extend(days.map(|day| Prose::from(&day.label)));
    lines.push(say!("plain-daily", countdown = countdown, today = today.date.to_string()));
    Ok(lines)
}
