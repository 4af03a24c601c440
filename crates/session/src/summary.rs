//! What a store keeps beside each record, so that it never has to read the whole history.

use accordion_core::{Deck, Rating, Rules};
use serde::{Deserialize, Serialize};

use crate::{Record, wording};

/// The columns that a store indexes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Summary {
    /// The record's id.
    pub id: String,
    /// When the game was first finished or last played, in Unix milliseconds. History is in this order.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub at: u64,
    /// Equal for games of the same cards.
    pub deck_key: String,
    /// Equal for games that compete for the same bests.
    pub league: String,
    /// The result that competes for the honest best, if there is one.
    pub honest_piles: Option<usize>,
    /// The result that competes for the assisted best, if there is one.
    pub assisted_piles: Option<usize>,
    /// The result, once there is one.
    pub piles: Option<usize>,
    /// All that [`crate::Statistics`] needs.
    pub score: Score,
}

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
    pub fn key(self) -> String {
        let Self { missing_cards, rules } = self;
        format!("{}/{}/{}", rules.variant(), u8::from(rules.free_move()), 52 - missing_cards)
    }
}

pub(crate) struct Unpacked {
    pub league: League,
    /// The finish reached without help, and the best reached with it. A game may have both.
    pub results: [Option<usize>; 2],
    /// Whether the game as a whole is assisted, which places it even when it is abandoned.
    pub assisted: bool,
    pub replayed: bool,
    pub daily_ordinal: Option<u32>,
}

impl Unpacked {
    pub fn piles(&self) -> Option<usize> {
        self.results.into_iter().flatten().min()
    }

    /// The results that may set a best. A replayed deal sets no honest one.
    pub fn contenders(&self) -> [Option<usize>; 2] {
        [self.results[0].filter(|_| !self.replayed), self.results[1]]
    }
}

/// A score holds its rules' place in this list, so new ones go at the end.
const STORED_RULES: [Rules; 6] = [
    Rules::CLASSIC,
    Rules::CLASSIC.with_free_move(true),
    Rules::LENIENT,
    Rules::LENIENT.with_free_move(true),
    Rules::OPEN,
    Rules::OPEN.with_free_move(true),
];

impl Score {
    /// From the low end: four fields of six bits, two flags, and the day.
    fn pack(game: &Unpacked) -> Self {
        let rules = STORED_RULES.iter().position(|&rules| rules == game.league.rules).unwrap_or(0);
        let [honest, assisted] = game.results.map(|piles| piles.unwrap_or(0));
        let fields = honest | assisted << 6 | game.league.missing_cards << 12 | rules << 18;
        let flags = u64::from(game.assisted) << 24 | u64::from(game.replayed) << 25;
        Self(fields as u64 | flags | u64::from(game.daily_ordinal.unwrap_or(0)) << 26)
    }

    pub(crate) fn unpack(self) -> Option<Unpacked> {
        let [honest, assisted, missing_cards, rules] =
            [0, 6, 12, 18].map(|low| (self.0 >> low & 63) as usize);
        let league = League { missing_cards, rules: *STORED_RULES.get(rules)? };
        (missing_cards < 52).then(|| Unpacked {
            league,
            results: [honest, assisted].map(|piles| Some(piles).filter(|&piles| piles > 0)),
            assisted: self.0 >> 24 & 1 == 1,
            replayed: self.0 >> 25 & 1 == 1,
            daily_ordinal: Some((self.0 >> 26) as u32).filter(|&day| day > 0),
        })
    }
}

/// One line of the list of past games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PastGame {
    /// The record's id.
    pub id: String,
    /// When the game was finished or last played, in Unix milliseconds.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub at: u64,
    /// The rules and the deal: `Classic · Deal 617`.
    pub title: String,
    /// The final piles, once the game is finished.
    pub piles: Option<usize>,
    /// The credit for those piles.
    pub rating: Option<Rating>,
    /// `4 piles`, `in progress` or `abandoned`.
    pub result: String,
    /// Whichever apply of `assisted` and `replayed`.
    pub marks: Vec<String>,
    /// The time played: `2:07`.
    pub duration: String,
}

/// FNV-1a, because the result is stored and so must never change.
pub(crate) fn fingerprint(bytes: impl Iterator<Item = u8>) -> String {
    let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    format!("{hash:016x}")
}

pub(crate) fn deck_key(deck: &Deck) -> String {
    fingerprint(deck.cards().iter().map(|card| card.index()))
}

impl Record {
    /// What to index. An untouched deal has nothing, and is not part of the history.
    pub fn summary(&self) -> Option<Summary> {
        let game = self.unpacked();
        let [honest_piles, assisted_piles] = game.contenders();
        self.is_touched().then(|| Summary {
            id: self.id().to_owned(),
            at: self.at(),
            deck_key: deck_key(&self.0.cards),
            league: game.league.key(),
            honest_piles,
            assisted_piles,
            piles: game.piles(),
            score: Score::pack(&game),
        })
    }

    /// The game as the history lists it. Unfinished, it is abandoned unless it is the current one.
    pub fn describe(&self, is_current: bool) -> PastGame {
        let unfinished = if is_current { "in progress" } else { "abandoned" };
        let marks = [("assisted", self.unpacked().assisted), ("replayed", self.0.replayed)];
        let seconds = self.0.played_ms / 1000;
        PastGame {
            id: self.id().to_owned(),
            at: self.at(),
            title: wording::title(self),
            piles: self.piles(),
            rating: self.piles().map(Rating::of),
            result: self.piles().map_or(unfinished.to_owned(), wording::piles),
            marks: marks.iter().filter(|mark| mark.1).map(|mark| mark.0.to_owned()).collect(),
            duration: format!("{}:{:02}", seconds / 60, seconds % 60),
        }
    }

    pub(crate) fn piles(&self) -> Option<usize> {
        self.best_finish().map(|finish| finish.piles)
    }

    pub(crate) fn unpacked(&self) -> Unpacked {
        let (first, best) = (self.0.result.as_ref(), self.best_finish());
        let results = [first.filter(|first| !first.assisted), best.filter(|best| best.assisted)];
        Unpacked {
            league: League { missing_cards: 52 - self.0.cards.cards().len(), rules: self.rules() },
            results: results.map(|finish| finish.map(|finish| finish.piles)),
            assisted: best.map_or(self.0.help.is_used(), |best| best.assisted),
            replayed: self.0.replayed,
            daily_ordinal: self.0.daily.map(crate::Date::ordinal),
        }
    }

    fn at(&self) -> u64 {
        self.0.result.as_ref().map_or(self.0.updated_at, |finish| finish.at)
    }
}
