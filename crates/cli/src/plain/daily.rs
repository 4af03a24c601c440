//! The words after `daily`, and a day or a month in sentences.

use accordion_core::{Rules, Variant};
use accordion_session::words::{self, Prose};
use accordion_session::{Calendar, Date, DayChoice, DayView, Score, say, text};

use crate::notation::date;
use crate::tui::Day;

/// What is wanted of a day.
pub enum DayPart {
    Show,
    /// The puzzle at this place, or else the next to be solved.
    Puzzle(Option<usize>),
    Deal,
    Share,
}

pub fn parse(words: &[&str]) -> Result<(DayPart, DayChoice), Prose> {
    let mut choice = DayChoice::default();
    let (part, rest) = match *words {
        ["puzzle", place @ ("1" | "2" | "3"), ref rest @ ..] => {
            (DayPart::Puzzle(place.parse::<usize>().ok().map(|place| place - 1)), rest)
        }
        ["puzzle", ref rest @ ..] => (DayPart::Puzzle(None), rest),
        ["deal", ref rest @ ..] => (DayPart::Deal, rest),
        ["share", ref rest @ ..] => (DayPart::Share, rest),
        _ => (DayPart::Show, words),
    };
    let mut rest = rest.to_vec();
    if let DayPart::Deal = part {
        rest.retain(|&word| {
            match word {
                "guided" | "unguided" => choice.guided = Some(word == "guided"),
                _ if let Ok(rules) = word.parse() => choice.rules = Some(rules),
                _ => return true,
            }
            false
        });
    }
    if choice.guided == Some(true)
        && choice.rules.get_or_insert(Rules::OPEN).variant() != Variant::Open
    {
        return Err(say!("refused-guard-rules"));
    }
    Ok((part, DayChoice { date: Some(date(&rest)?), ..choice }))
}

/// The three puzzles and the deal, with what to type for each.
pub fn day(day: &DayView, today: Date) -> Vec<Prose> {
    let entry = |name: &str, about: &str| say!("figure-line", label = name, value = about);
    let date = if day.date == today { String::new() } else { format!(" {}", day.date) };
    let mut lines = vec![Prose::from(&day.title)];
    lines.extend(day.note.iter().map(Prose::from));
    lines.extend(day.puzzles.iter().map(|puzzle| {
        let friend = puzzle.friend.as_ref().map(|it| entry(&text!("terminal-day-friend"), it));
        entry(&puzzle.name, &puzzle.result).then(friend.unwrap_or_default())
    }));
    lines.extend(day.streak.iter().map(Prose::from));
    if day.puzzles.iter().any(|puzzle| !puzzle.is_solved) {
        lines.push(say!("plain-day-puzzles", date = &date));
    }
    lines.extend(day.share.as_ref().map(|_| say!("plain-day-share", date = &date)));
    let deal = &day.deal;
    let rules = deal.choices.iter().find(|it| it.is_chosen);
    let about = rules.map_or_else(
        || Prose::from(&deal.about),
        |rules| say!("plain-entry", name = &rules.name, about = &deal.about),
    );
    let offer = say!("plain-offer", command = format!("daily deal{date}"), label = &deal.button);
    lines.push(say!("plain-entry", name = offer, about = about));
    if !deal.choices.is_empty() {
        let guard = if deal.guided == Some(true) { "unguided" } else { "guided" };
        let names = deal.choices.iter().map(|it| it.rules.to_string()).chain([guard.to_owned()]);
        lines.push(say!("plain-day-choices", choices = words::either(names)));
    }
    lines.push(say!("plain-day-other", today = today.to_string()));
    lines
}

/// The days of a month that have a result, and today. With no month, this one.
pub fn calendar(scores: &[Score], month: Option<Date>) -> Result<Vec<Prose>, Prose> {
    let today = Day::now().ok_or_else(|| say!("terminal-no-date"))?;
    let calendar = Calendar::of(scores, month.unwrap_or(today.date), today.date);
    let is_played = |day: &&accordion_session::Day| day.piles.is_some() || day.puzzles > 0;
    let played = calendar.days.iter().filter(is_played).count();
    let days = calendar.days.iter().filter(|day| is_played(day) || day.is_today);
    let mut lines = vec![say!("plain-calendar-days", month = &calendar.title, days = played)];
    lines.extend(days.map(|day| Prose::from(&day.label)));
    lines.push(Calendar::countdown(today.minutes_left()).into());
    Ok(lines)
}
