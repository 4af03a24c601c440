//! The one rule for streaks: a day counts if its deal, or any of its puzzles, was begun on that
//! date by the player's clock and finished by the end of the next.

use serde::{Deserialize, Serialize};

use super::Record;
use super::notes::{CAUGHT_UP, EARLY, ON_TIME};
use crate::date::{is_day_somewhere, since_utc_midnight};
use crate::practice::Topic;
use crate::{Date, text};

/// The day whose deal or puzzle a record was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Daily {
    pub ordinal: u32,
    /// Whether it was begun or finished out of time, and so does not count towards the streak.
    pub caught_up: bool,
}

impl Record {
    fn date(&self) -> Option<Date> {
        match Topic::of(self) {
            Some(Topic::DailyPuzzle(date, _)) => Some(date),
            _ => self.terms.daily,
        }
    }

    fn is_kind(&self, kind: &str) -> bool {
        self.notes.kind.as_deref() == Some(kind)
    }

    /// Notes the player's own date, as a daily is begun and as it is finished. `before` is this
    /// record as it was last saved.
    pub(crate) fn note_date(&mut self, before: Option<&Self>, today: Date) {
        let Some(date) = self.date() else { return };
        if self.revision == 0 && !self.is_touched() {
            let kind = if date < today { CAUGHT_UP } else { EARLY };
            self.notes.kind = (date != today).then(|| kind.to_owned());
        } else if self.is_kind(EARLY) && date == today && before.is_some_and(|it| !it.is_touched())
        {
            self.notes.kind = Some(ON_TIME.to_owned());
        }
        if self.is_finished() && before.is_some_and(|before| !before.is_finished()) {
            self.notes.finished_on.get_or_insert(today);
        }
    }

    pub(crate) fn daily(&self) -> Option<Daily> {
        let ordinal = self.date()?.ordinal();
        let is_off_day = self.is_kind(CAUGHT_UP) || self.is_kind(EARLY);
        let began_in_time = !is_off_day && is_day_somewhere(ordinal, self.started_at);
        let caught_up = match (self.notes.finished_on, self.first_finish()) {
            (Some(day), _) => !began_in_time || day.ordinal() > ordinal + 1,
            (None, None) => !began_in_time,
            // Without the player's date, it counts if it was still that date somewhere.
            (None, Some(finish)) if is_day_somewhere(ordinal, finish.at) => is_off_day,
            (None, Some(finish)) if since_utc_midnight(ordinal, finish.at) > 0 => true,
            (None, Some(_)) => return None,
        };
        Some(Daily { ordinal, caught_up })
    }

    pub(crate) fn is_caught_up(&self) -> bool {
        self.is_kind(CAUGHT_UP)
    }

    /// The warning that it will not count, while there is time to give one.
    pub(crate) fn day_warning(&self) -> Option<String> {
        let is_off_day = self.is_kind(CAUGHT_UP) || self.is_kind(EARLY);
        (is_off_day && !self.is_touched())
            .then(|| text!("day-will-not-count", early = self.is_kind(EARLY)))
    }
}
