//! The time, the date and a seed: what the libraries leave to their front end.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use accordion_session::Date;
use jiff::{Timestamp, Zoned, tz::TimeZone};

/// Unix milliseconds.
pub fn now() -> u64 {
    Timestamp::now().as_millisecond().try_into().unwrap_or(0)
}

/// The date on the player's own calendar.
pub fn today() -> anyhow::Result<Date> {
    date_at(Timestamp::now(), TimeZone::system())
}

fn date_at(time: Timestamp, zone: TimeZone) -> anyhow::Result<Date> {
    Ok(Zoned::new(time, zone).date().to_string().parse()?)
}

pub fn year_month_day(date: Date) -> anyhow::Result<(u16, u8, u8)> {
    let date: jiff::civil::Date = date.to_string().parse()?;
    Ok((date.year() as u16, date.month() as u8, date.day() as u8))
}

/// The time until the player's calendar turns.
pub fn until_tomorrow() -> Option<Duration> {
    until_day_after(&Zoned::now())
}

fn until_day_after(now: &Zoned) -> Option<Duration> {
    let midnight = now.tomorrow().ok()?.start_of_day().ok()?;
    now.duration_until(&midnight).try_into().ok()
}

/// A stored time on the player's clock: `2026-12-25 18:30`.
pub fn local(milliseconds: u64) -> String {
    let time = Timestamp::from_millisecond(milliseconds as i64).unwrap_or(Timestamp::MAX);
    time.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// The standard library seeds its hashers from the operating system.
pub fn seed() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_date_turns_at_local_midnight_across_clock_changes() {
        let new_york = "EST5EDT,M3.2.0,M11.1.0";
        let cases = [
            (new_york, "2027-03-14T04:59:59Z", "2027-03-13"),
            (new_york, "2027-03-14T05:00:00Z", "2027-03-14"),
            (new_york, "2027-03-15T03:59:59Z", "2027-03-14"),
            (new_york, "2027-03-15T04:00:00Z", "2027-03-15"),
            (new_york, "2026-11-02T04:59:59Z", "2026-11-01"),
            (new_york, "2026-11-02T05:00:00Z", "2026-11-02"),
            ("<+14>-14", "2026-12-24T10:00:00Z", "2026-12-25"),
        ];
        for (zone, time, date) in cases {
            let found = date_at(time.parse().unwrap(), TimeZone::posix(zone).unwrap()).unwrap();
            assert_eq!(found.to_string(), date, "{time} in {zone}");
        }
    }

    #[test]
    fn a_day_on_which_the_clocks_change_is_an_hour_shorter_or_longer() {
        let zone = TimeZone::posix("EST5EDT,M3.2.0,M11.1.0").unwrap();
        for (midnight, hours) in [("2027-03-14T05:00:00Z", 23), ("2026-11-01T04:00:00Z", 25)] {
            let now = Zoned::new(midnight.parse().unwrap(), zone.clone());
            assert_eq!(until_day_after(&now), Some(Duration::from_secs(hours * 3_600)));
        }
    }
}
