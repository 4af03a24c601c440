//! The player's own date, and when it turns.

use std::time::Duration;

use accordion_session::Date;

use crate::clock;

const MINUTE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug)]
pub struct Day {
    pub date: Date,
    /// The time until midnight.
    pub left: Duration,
}

impl Day {
    pub fn now() -> Option<Self> {
        // In this order, a midnight between the two readings costs only a needless wake.
        let left = clock::until_tomorrow()?;
        Some(Self { date: clock::today().ok()?, left })
    }

    /// The minutes until midnight, rounded up.
    pub fn minutes_left(self) -> u32 {
        self.left.as_millis().div_ceil(MINUTE.as_millis()) as u32
    }

    /// The time until there is one minute less.
    pub fn until_next_minute(self) -> Duration {
        self.left.saturating_sub(MINUTE * self.minutes_left().saturating_sub(1))
    }
}
