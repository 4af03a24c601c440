//! Calendar dates, for the daily deal. Front ends say what today is.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::say;

/// The [`Date::ordinal`] of the first day of 1970.
pub(crate) const UNIX_ORDINAL: u32 = 719_163;
/// The Julian day before the first day of year 1.
const JULIAN_OFFSET: i32 = 1_721_425;
const HOUR_MS: i64 = 3_600_000;

/// A day of the calendar, with no time zone, written `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string", rename = "CalendarDate"))]
pub struct Date(time::Date);

/// Text that is not a date.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("not-a-date", found = &self.0))]
pub struct DateError(String);

impl Date {
    /// Counts days, from 1 for the first day of year 1, so that a streak is a run of numbers.
    pub(crate) fn ordinal(self) -> u32 {
        (self.0.to_julian_day() - JULIAN_OFFSET) as u32
    }

    pub(crate) fn from_ordinal(ordinal: u32) -> Option<Self> {
        time::Date::from_julian_day(ordinal as i32 + JULIAN_OFFSET).ok().map(Self)
    }

    pub(crate) fn year_month_day(self) -> (u16, u8, u8) {
        let (year, month, day) = self.0.to_calendar_date();
        (year as u16, month.into(), day)
    }
}

/// Whether it was the day with this ordinal anywhere at `time`. Clocks run from 12 hours behind
/// UTC to 14 ahead.
pub(crate) fn is_day_somewhere(ordinal: u32, time: u64) -> bool {
    (-14 * HOUR_MS..(24 + 12) * HOUR_MS).contains(&since_utc_midnight(ordinal, time))
}

/// The milliseconds from the start of a day in UTC to `time`.
pub(crate) fn since_utc_midnight(ordinal: u32, time: u64) -> i64 {
    time as i64 - (i64::from(ordinal) - i64::from(UNIX_ORDINAL)) * 24 * HOUR_MS
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let year = year.parse().ok().filter(|year| (1000..=9999).contains(year))?;
            let month = month.parse::<u8>().ok()?.try_into().ok()?;
            time::Date::from_calendar_date(year, month, day.parse().ok()?).ok()
        };
        read().map(Self).ok_or_else(|| DateError(accordion_core::quoted(text)))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.year_month_day();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl TryFrom<String> for Date {
    type Error = DateError;

    fn try_from(text: String) -> Result<Self, DateError> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}
