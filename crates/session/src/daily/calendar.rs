//! A month of daily puzzles and deals.

use serde::Serialize;

use super::{Results, first_try, is_finished, of_day};
use crate::date::UNIX_ORDINAL;
use crate::{Date, Score, say, text};

/// A month, with the result of each day's deal. Its weeks start on Monday.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Calendar {
    /// The month and the year: `December 2026`.
    pub title: String,
    /// The heads of the seven columns, of two letters each.
    pub weekdays: Vec<String>,
    /// The empty places before the first day.
    pub blanks: usize,
    /// Every day of the month.
    pub days: Vec<Day>,
    /// A day of the month before, unless that is before 1970.
    pub previous: Option<Date>,
    /// A day of the month after, if that has begun.
    pub next: Option<Date>,
}

/// One day of a [`Calendar`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Day {
    /// Which day it is.
    pub date: Date,
    /// Its number in the month.
    pub number: u8,
    /// The piles of the first try at its deal.
    pub piles: Option<usize>,
    /// Whether those piles are a win.
    pub won: bool,
    /// Whether they were reached with help.
    pub assisted: bool,
    /// Whether all that was finished of it came too late to count for the streak.
    pub caught_up: bool,
    /// How many of its puzzles have been solved.
    pub puzzles: usize,
    /// Whether it is today.
    pub is_today: bool,
    /// Whether it is still to come, so that it cannot be played.
    pub is_future: bool,
    /// All of that in words, for speech.
    pub label: String,
}

impl Calendar {
    /// The month that holds the day `month`, from scores given oldest first.
    pub fn of(scores: &[Score], month: Date, today: Date) -> Self {
        let (year, number, day) = month.year_month_day();
        let first = month.ordinal() + 1 - u32::from(day);
        let dates = (first..).map_while(Date::from_ordinal);
        let dates = dates.take_while(|date| date.year_month_day().1 == number);
        let mut days: Vec<_> = dates.map(|date| Day::unplayed(date, today)).collect();

        let is_shown = |score: &&Score| {
            score.daily.is_some_and(|it| (first..first + 31).contains(&it.ordinal))
        };
        let scores: Vec<_> = scores.iter().filter(is_shown).cloned().collect();
        for day in &mut days {
            day.puzzles = Results::own(&scores, day.date).0.iter().flatten().count();
            let mut finished =
                of_day(&scores, day.date).filter(|score| is_finished(score)).peekable();
            let has_result = finished.peek().is_some();
            day.caught_up =
                has_result && finished.all(|it| it.daily.is_some_and(|it| it.caught_up));
            if let Some((_, game)) = first_try(&scores, day.date)
                && let Some(ending) = game.first_ending()
            {
                (day.piles, day.won, day.assisted) =
                    (Some(ending.piles), ending.won, game.endings[0].is_none());
            }
        }
        days.iter_mut().for_each(|day| day.label = day.spoken());

        let after = first + days.len() as u32;
        Self {
            title: text!("calendar-title", month = number, year = year),
            weekdays: (1..=7_u8).map(|day| text!("calendar-weekday", day = day)).collect(),
            // The first day of year 1 was a Monday.
            blanks: (first as usize - 1) % 7,
            days,
            previous: Date::from_ordinal(first - 1).filter(|_| first > UNIX_ORDINAL),
            next: Date::from_ordinal(after).filter(|_| after <= today.ordinal()),
        }
    }

    /// The same month, in weeks that start on this day, from 1 for Monday to 7 for Sunday.
    #[must_use]
    pub fn starting_on(mut self, weekday: usize) -> Self {
        let days = weekday.saturating_sub(1) % 7;
        self.weekdays.rotate_left(days);
        self.blanks = (self.blanks + 7 - days) % 7;
        self
    }

    /// When the next deal comes, given the minutes until midnight: `Next deal in 3 h 12 min`.
    pub fn countdown(minutes: u32) -> String {
        let minutes = minutes.max(1);
        text!("calendar-countdown", hours = minutes / 60, minutes = minutes % 60)
    }
}

impl Day {
    fn unplayed(date: Date, today: Date) -> Self {
        Self {
            date,
            number: date.year_month_day().2,
            piles: None,
            won: false,
            assisted: false,
            caught_up: false,
            puzzles: 0,
            is_today: date == today,
            is_future: date.ordinal() > today.ordinal(),
            label: String::new(),
        }
    }

    fn spoken(&self) -> String {
        let result = match self.piles {
            Some(piles) => say!(
                "calendar-result",
                piles = piles,
                won = self.won,
                assisted = self.assisted,
                late = self.caught_up,
            ),
            None if self.puzzles > 0 => say!("calendar-no-deal", solved = self.puzzles),
            None => say!("calendar-unplayed", future = self.is_future),
        };
        let has_both = self.piles.is_some() && self.puzzles > 0;
        let result = if has_both {
            say!("calendar-puzzles", result = result, solved = self.puzzles)
        } else {
            result
        };
        let (_, month, day) = self.date.year_month_day();
        text!("calendar-day", day = day, month = month, today = self.is_today, result = result)
    }
}
