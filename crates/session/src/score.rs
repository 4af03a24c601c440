//! A game's part in the statistics, as one number.

use accordion_core::Rules;
use serde::{Deserialize, Serialize};

use crate::date::{UNIX_ORDINAL, is_day_somewhere};
use crate::record::Finish;
use crate::{Date, Record};

/// A game's part in the statistics, packed in 53 bits so that long histories load quickly.
/// Stores keep the number as it is; what its bits mean is private.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
pub struct Score(pub u64);

/// The games whose results are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct League {
    /// Counted down from a full deck, so that full games sort first.
    pub missing_cards: usize,
    pub rules: Rules,
}

impl League {
    pub fn size(self) -> usize {
        52 - self.missing_cards
    }

    pub fn key(self) -> String {
        let (rules, size) = (self.rules, self.size());
        if rules.is_standard() {
            format!("{}/{}/{size}", rules.variant(), u8::from(rules.free_move()))
        } else {
            format!("house/{}/{size}", rules.code())
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub piles: usize,
    pub won: bool,
}

/// All that the statistics know of a game.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub league: League,
    /// The finish reached without help, and the best reached with it. A game may have both.
    pub endings: [Option<Ending>; 2],
    /// Whether the game as a whole is assisted, which places it even when it is unfinished.
    pub assisted: bool,
    pub replayed: bool,
    /// The day of a daily deal that counts towards the streak.
    pub daily_ordinal: Option<u32>,
}

impl Entry {
    pub fn of(record: &Record) -> Self {
        let (first, best) = (record.first_finish(), record.best_finish());
        // Any finish after the first had the help of knowing how that went.
        let assisted = best.filter(|best| best.assisted || Some(*best) != first);
        let finishes = [first.filter(|first| !first.assisted), assisted];
        let ending = |finish: &Finish| Ending { piles: finish.piles, won: finish.won };
        let terms = record.terms();
        let day = terms.daily.map(Date::ordinal);
        Self {
            league: League {
                missing_cards: 52 - terms.deck.cards().len(),
                rules: terms.rules.before_deal(),
            },
            endings: finishes.map(|finish| finish.map(ending)),
            assisted: best.map_or(record.help().is_used(), |_| assisted.is_some()),
            replayed: record.is_replayed(),
            daily_ordinal: day.filter(|&day| is_day_somewhere(day, record.at())),
        }
    }

    /// The game's result: its later ending, which is its better.
    pub fn ending(&self) -> Option<Ending> {
        self.endings[1].or(self.endings[0])
    }

    /// The endings that may set a best. A replayed deal sets no unaided one.
    pub fn contenders(&self) -> [Option<Ending>; 2] {
        [self.endings[0].filter(|_| !self.replayed), self.endings[1]]
    }
}

/// The rules that a score names by their place in this list.
const LISTED_RULES: [Rules; 6] = [
    Rules::CLASSIC,
    Rules::CLASSIC.with_free_move(true),
    Rules::LENIENT,
    Rules::LENIENT.with_free_move(true),
    Rules::OPEN,
    Rules::OPEN.with_free_move(true),
];
/// In the rules' field, marks the low five bits of a [`Rules::code`].
const CODED: u64 = 32;
/// Added to a number of piles that would have won but for the last card.
const WRONG_CARD: usize = 52;
const SHORT_DAY_BITS: u32 = 17;

// From the low end, a score has four fields of six bits (the two endings, the missing cards and
// the rules), two flags, and 27 bits for the day. Coded rules count the day from 1970 instead,
// which leaves ten of those bits for the rest of their code.
impl Score {
    /// The score of a lesson or a puzzle. It names no rules, so no release counts it.
    pub const NOTHING: Self = Self((CODED - 1) << 18);

    /// The score of a game that is shelved at this [time](crate::Summary::at). Scores stored by
    /// version 0.1 need this, since they count a daily deal whenever it was finished.
    #[must_use]
    pub fn as_of(self, at: u64) -> Self {
        let is_untimely =
            |it: &Entry| it.daily_ordinal.is_some_and(|day| !is_day_somewhere(day, at));
        let untimely = (self.0 >> 26 > 0).then(|| self.unpack().filter(is_untimely)).flatten();
        untimely.map_or(self, |entry| Self::pack(&Entry { daily_ordinal: None, ..entry }))
    }

    pub(crate) fn pack(entry: &Entry) -> Self {
        let League { missing_cards, rules } = entry.league;
        let [unaided, assisted] = entry.endings.map(|ending| match ending {
            Some(Ending { piles, won: false }) if piles <= rules.winning_piles() => {
                (WRONG_CARD + piles) as u64
            }
            _ => ending.map_or(0, |ending| ending.piles as u64),
        });
        let day = u64::from(entry.daily_ordinal.unwrap_or(0));
        let (rules, rest) = match LISTED_RULES.iter().position(|&listed| listed == rules) {
            Some(place) => (place as u64, day),
            None => {
                let (code, day) =
                    (u64::from(rules.code()), day.saturating_sub(UNIX_ORDINAL.into()));
                let day = if day >> SHORT_DAY_BITS == 0 { day } else { 0 };
                (CODED + code % CODED, day | (code / CODED) << SHORT_DAY_BITS)
            }
        };
        let flags = u64::from(entry.assisted) << 24 | u64::from(entry.replayed) << 25;
        Self(
            unaided
                | assisted << 6
                | (missing_cards as u64) << 12
                | rules << 18
                | flags
                | rest << 26,
        )
    }

    pub(crate) fn unpack(self) -> Option<Entry> {
        let [unaided, assisted, missing_cards, rules] =
            [0, 6, 12, 18].map(|low| (self.0 >> low & 63) as usize);
        let rest = (self.0 >> 26) as u32;
        let (rules, daily_ordinal) = match (rules as u64).checked_sub(CODED) {
            None => (*LISTED_RULES.get(rules)?, Some(rest).filter(|&day| day > 0)),
            Some(low) => {
                let code = u64::from(rest >> SHORT_DAY_BITS) * CODED + low;
                let day = Some(rest % (1 << SHORT_DAY_BITS)).filter(|&day| day > 0);
                (Rules::from_code(code.try_into().ok()?)?, day.map(|day| day + UNIX_ORDINAL))
            }
        };
        let ending = |field: usize| match field {
            0 => None,
            1..=WRONG_CARD => Some(Ending { piles: field, won: field <= rules.winning_piles() }),
            _ => Some(Ending { piles: field - WRONG_CARD, won: false }),
        };
        (missing_cards < 52).then(|| Entry {
            league: League { missing_cards, rules },
            endings: [unaided, assisted].map(ending),
            assisted: self.0 >> 24 & 1 == 1,
            replayed: self.0 >> 25 & 1 == 1,
            daily_ordinal,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_of_rules_has_its_own_score_that_javascript_can_hold() {
        let all: Vec<_> = (0..=u16::MAX).filter_map(Rules::from_code).collect();
        assert!(all.len() > 30_000);
        for rules in all {
            let (piles, won) = (rules.winning_piles(), !rules.draws_last_card());
            let entry = Entry {
                league: League { missing_cards: 3, rules },
                endings: [Some(Ending { piles: 52, won: false }), Some(Ending { piles, won })],
                assisted: true,
                replayed: false,
                daily_ordinal: "2300-12-31".parse().ok().map(Date::ordinal),
            };
            let score = Score::pack(&entry);
            assert!(score.0 < 1 << 53);
            assert_eq!(score.unpack(), Some(entry));
        }
    }
}
