//! A game's part in the statistics, as one number.

use accordion_core::Rules;
use serde::{Deserialize, Serialize};

use crate::date::{UNIX_ORDINAL, is_day_somewhere, since_utc_midnight};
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
pub(crate) struct Scored {
    pub league: League,
    /// The finish reached without help, and the best reached with it. A game may have both.
    pub endings: [Option<Ending>; 2],
    /// Whether the game as a whole is assisted, which places it even when it is unfinished.
    pub assisted: bool,
    pub replayed: bool,
    pub daily: Option<Daily>,
}

/// The day whose deal a game was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    pub ordinal: u32,
    /// Whether it was played after its day, and so does not count towards the streak.
    pub caught_up: bool,
}

impl Daily {
    /// A deal that was finished before its day is no result of that day.
    fn as_of(self, at: u64) -> Option<Self> {
        if is_day_somewhere(self.ordinal, at) {
            return Some(self);
        }
        (since_utc_midnight(self.ordinal, at) > 0).then_some(Self { caught_up: true, ..self })
    }
}

impl Scored {
    pub fn of(record: &Record) -> Self {
        let (first, best) = (record.first_finish(), record.best_finish());
        // Any finish after the first had the help of knowing how that went.
        let assisted = best.filter(|best| best.assisted || Some(*best) != first);
        let finishes = [first.filter(|first| !first.assisted), assisted];
        let ending = |finish: &Finish| Ending { piles: finish.piles, won: finish.won };
        let terms = record.terms();
        let daily =
            |date: Date| Daily { ordinal: date.ordinal(), caught_up: record.is_caught_up() };
        Self {
            league: League {
                missing_cards: 52 - terms.deck.cards().len(),
                rules: terms.rules.before_deal(),
            },
            endings: finishes.map(|finish| finish.map(ending)),
            assisted: best.map_or(record.help().is_used(), |_| assisted.is_some()),
            replayed: record.is_replayed(),
            daily: terms.daily.and_then(|date| daily(date).as_of(record.at())),
        }
    }

    /// The game's result: its later ending, which is its better.
    pub fn ending(&self) -> Option<Ending> {
        self.endings[1].or(self.endings[0])
    }

    pub fn first_ending(&self) -> Option<Ending> {
        self.endings[0].or(self.endings[1])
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
const DAY_BITS: u32 = 27;
const SHORT_DAY_BITS: u32 = 17;

// From the low end, a score has four fields of six bits (the two endings, the missing cards and
// the rules), two flags, and 27 bits for the day. Coded rules count the day from 1970 instead,
// which leaves ten of those bits for the rest of their code. Either way, the top bit of the day
// marks one that was caught up.
impl Score {
    /// The score of a lesson or a puzzle. It names no rules, so no release counts it.
    pub const NOTHING: Self = Self((CODED - 1) << 18);

    /// The score of a game that is shelved at this [time](crate::Summary::at). Scores stored by
    /// version 0.1 need this, since they count a daily deal whenever it was finished.
    #[must_use]
    pub fn as_of(self, at: u64) -> Self {
        let Some(scored) = self.may_be_daily().then(|| self.unpack()).flatten() else {
            return self;
        };
        let daily = scored.daily.and_then(|daily| daily.as_of(at));
        if daily == scored.daily { self } else { Self::pack(&Scored { daily, ..scored }) }
    }

    /// A quick test, which passes over most scores without unpacking them.
    pub(crate) fn may_be_daily(self) -> bool {
        self.0 >> 26 > 0
    }

    pub(crate) fn pack(scored: &Scored) -> Self {
        let League { missing_cards, rules } = scored.league;
        let [unaided, assisted] = scored.endings.map(|ending| match ending {
            Some(Ending { piles, won: false }) if piles <= rules.winning_piles() => {
                (WRONG_CARD + piles) as u64
            }
            _ => ending.map_or(0, |ending| ending.piles as u64),
        });
        let (rules, rest) = match LISTED_RULES.iter().position(|&listed| listed == rules) {
            Some(place) => (place as u64, pack_day(scored.daily, 0, DAY_BITS)),
            None => {
                let code = u64::from(rules.code());
                let day = pack_day(scored.daily, UNIX_ORDINAL, SHORT_DAY_BITS);
                (CODED + code % CODED, day | (code / CODED) << SHORT_DAY_BITS)
            }
        };
        let flags = u64::from(scored.assisted) << 24 | u64::from(scored.replayed) << 25;
        Self(
            unaided
                | assisted << 6
                | (missing_cards as u64) << 12
                | rules << 18
                | flags
                | rest << 26,
        )
    }

    pub(crate) fn unpack(self) -> Option<Scored> {
        let [unaided, assisted, missing_cards, rules] =
            [0, 6, 12, 18].map(|low| (self.0 >> low & 63) as usize);
        let rest = (self.0 >> 26) as u32;
        let (rules, daily) = match (rules as u64).checked_sub(CODED) {
            None => (*LISTED_RULES.get(rules)?, unpack_day(rest, 0, DAY_BITS)),
            Some(low) => {
                let code = u64::from(rest >> SHORT_DAY_BITS) * CODED + low;
                let daily = unpack_day(rest, UNIX_ORDINAL, SHORT_DAY_BITS);
                (Rules::from_code(code.try_into().ok()?)?, daily)
            }
        };
        let ending = |field: usize| match field {
            0 => None,
            1..=WRONG_CARD => Some(Ending { piles: field, won: field <= rules.winning_piles() }),
            _ => Some(Ending { piles: field - WRONG_CARD, won: false }),
        };
        (missing_cards < 52).then(|| Scored {
            league: League { missing_cards, rules },
            endings: [unaided, assisted].map(ending),
            assisted: self.0 >> 24 & 1 == 1,
            replayed: self.0 >> 25 & 1 == 1,
            daily,
        })
    }
}

/// A day in `bits` bits, counted from `epoch`. One that does not fit is left out.
fn pack_day(daily: Option<Daily>, epoch: u32, bits: u32) -> u64 {
    let Some(Daily { ordinal, caught_up }) = daily else { return 0 };
    let (day, flag) = (u64::from(ordinal.saturating_sub(epoch)), 1 << (bits - 1));
    if (1..flag).contains(&day) { day + flag * u64::from(caught_up) } else { 0 }
}

fn unpack_day(field: u32, epoch: u32, bits: u32) -> Option<Daily> {
    let flag = 1 << (bits - 1);
    let day = field % flag;
    (day > 0).then(|| Daily { ordinal: day + epoch, caught_up: field & flag > 0 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_of_rules_has_its_own_score_that_javascript_can_hold() {
        let all: Vec<_> = (0..=u16::MAX).filter_map(Rules::from_code).collect();
        assert!(all.len() > 30_000);
        let ordinal = "2149-06-06".parse().map(Date::ordinal).unwrap();
        for (index, rules) in all.into_iter().chain(LISTED_RULES).enumerate() {
            let (piles, won) = (rules.winning_piles(), !rules.draws_last_card());
            let scored = Scored {
                league: League { missing_cards: 3, rules },
                endings: [Some(Ending { piles: 52, won: false }), Some(Ending { piles, won })],
                assisted: true,
                replayed: false,
                daily: Some(Daily { ordinal, caught_up: index % 2 == 0 }),
            };
            let score = Score::pack(&scored);
            assert!(score.0 < 1 << 53);
            assert_eq!(score.unpack(), Some(scored));
        }
    }
}
