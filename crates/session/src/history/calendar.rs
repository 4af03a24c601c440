//! A month of daily deals.

use serde::Serialize;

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
    /// The piles of the first game of its deal to be finished.
    pub piles: Option<usize>,
    /// Whether those piles are a win.
    pub won: bool,
    /// Whether they were reached with help.
    pub assisted: bool,
    /// Whether they were reached after the day, so that they do not count for the streak.
    pub caught_up: bool,
    /// Whether its puzzle has been solved.
    pub puzzle_solved: bool,
    /// Whether it is today.
    pub is_today: bool,
    /// Whether it is still to come, so that it cannot be played.
    pub is_future: bool,
    /// All of that in words, for speech.
    pub label: String,
}

impl Calendar {
    /// The month that holds the day `month`, from scores given oldest first.
    pub fn of(scores: impl IntoIterator<Item = Score>, month: Date, today: Date) -> Self {
        let (year, number, day) = month.year_month_day();
        let first = month.ordinal() + 1 - u32::from(day);
        let dates = (first..).map_while(Date::from_ordinal);
        let dates = dates.take_while(|date| date.year_month_day().1 == number);
        let mut days: Vec<_> = dates.map(|date| Day::unplayed(date, today)).collect();

        for score in scores {
            let Some(daily) = score.daily else { continue };
            let place = daily.ordinal.checked_sub(first);
            let Some(day) = place.and_then(|place| days.get_mut(place as usize)) else { continue };
            day.puzzle_solved |= score.attempt().is_some_and(|attempt| attempt.solved);
            let Some(game) = score.game() else { continue };
            let Some(ending) = game.first_ending() else { continue };
            // Whichever game keeps the streak is the one to show.
            if day.piles.is_none() || day.caught_up && !daily.caught_up {
                (day.piles, day.won) = (Some(ending.piles), ending.won);
                (day.assisted, day.caught_up) = (game.endings[0].is_none(), daily.caught_up);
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
            puzzle_solved: false,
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
            None => say!("calendar-unplayed", future = self.is_future),
        };
        let (_, month, day) = self.date.year_month_day();
        let (today, solved) = (self.is_today, self.puzzle_solved);
        text!(
            "calendar-day",
            day = day,
            month = month,
            today = today,
            result = result,
            solved = solved
        )
    }
}
