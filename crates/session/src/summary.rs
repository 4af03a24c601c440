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
    /// When the game was finished or last played, in Unix milliseconds. History is in this order.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub at: u64,
    /// Equal for games of the same cards.
    pub deck_key: String,
    /// Equal for games that compete for the same best; none if this one sets no best.
    pub best_key: Option<String>,
    /// The result, once there is one.
    pub piles: Option<usize>,
    /// All that [`crate::Statistics`] needs.
    pub score: Score,
}

/// A game's part in the statistics, packed in 53 bits so that long histories load quickly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
pub struct Score(pub u64);

/// The games whose results are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct League {
    /// Counted down from a full deck, so that full games sort first.
    pub missing_cards: usize,
    pub rules: Rules,
    pub assisted: bool,
}

impl League {
    pub fn key(self) -> String {
        let Self { missing_cards, rules, assisted } = self;
        let flags = [rules.free_move(), assisted].map(u8::from);
        format!("{}/{}/{}/{}", rules.variant(), flags[0], 52 - missing_cards, flags[1])
    }

    pub fn sets_best(self, replayed: bool) -> bool {
        self.assisted || !replayed
    }
}

pub(crate) struct Unpacked {
    pub league: League,
    pub piles: Option<usize>,
    pub replayed: bool,
    pub daily_ordinal: Option<u32>,
}

impl Score {
    /// A byte each for piles, missing cards and rules, a byte of flags, then the day.
    fn pack(game: &Unpacked) -> Self {
        let rules = Rules::all().position(|rules| rules == game.league.rules).unwrap_or(0);
        let flags = u8::from(game.league.assisted) | u8::from(game.replayed) << 1;
        let low =
            [game.piles.unwrap_or(0) as u8, game.league.missing_cards as u8, rules as u8, flags];
        // Two flag bits leave 27 for the day.
        Self(u64::from(u32::from_le_bytes(low)) | u64::from(game.daily_ordinal.unwrap_or(0)) << 26)
    }

    pub(crate) fn unpack(self) -> Option<Unpacked> {
        let [piles, missing_cards, rules, flags] = (self.0 as u32).to_le_bytes().map(usize::from);
        let league =
            League { missing_cards, rules: Rules::all().nth(rules)?, assisted: flags & 1 == 1 };
        (piles <= 52 && missing_cards < 52).then(|| Unpacked {
            league,
            piles: Some(piles).filter(|&piles| piles > 0),
            replayed: flags & 2 == 2,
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

/// FNV-1a, because the key is stored and so must never change.
pub(crate) fn deck_key(deck: &Deck) -> String {
    let hash = deck.cards().iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, card| {
        (hash ^ u64::from(card.index())).wrapping_mul(0x0100_0000_01b3)
    });
    format!("{hash:016x}")
}

impl Record {
    /// What to index. An untouched deal has nothing, and is not part of the history.
    pub fn summary(&self) -> Option<Summary> {
        let (league, piles, replayed) = (self.league(), self.piles(), self.0.replayed);
        let daily_ordinal = self.0.daily.map(crate::Date::ordinal);
        self.is_touched().then(|| Summary {
            id: self.id().to_owned(),
            at: self.at(),
            deck_key: deck_key(&self.0.cards),
            best_key: (piles.is_some() && league.sets_best(replayed)).then(|| league.key()),
            piles,
            score: Score::pack(&Unpacked { league, piles, replayed, daily_ordinal }),
        })
    }

    /// The game as the history lists it. Unfinished, it is abandoned unless it is the current one.
    pub fn describe(&self, is_current: bool) -> PastGame {
        let unfinished = if is_current { "in progress" } else { "abandoned" };
        let marks = [("assisted", self.league().assisted), ("replayed", self.0.replayed)];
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
        self.0.result.as_ref().map(|finish| finish.piles)
    }

    pub(crate) fn league(&self) -> League {
        League {
            missing_cards: 52 - self.0.cards.cards().len(),
            rules: self.rules(),
            assisted: self
                .0
                .result
                .as_ref()
                .map_or(self.0.help.is_used(), |finish| finish.assisted),
        }
    }

    fn at(&self) -> u64 {
        self.0.result.as_ref().map_or(self.0.updated_at, |finish| finish.at)
    }
}
