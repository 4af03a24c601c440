//! What a store keeps beside each record, so that it never has to read the whole history.

use accordion_core::{Deck, Rating, Rules};
use serde::{Deserialize, Serialize};

use crate::score::Scored;
use crate::{Record, Score, text, words};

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
    /// The result that competes for the unaided best, if there is one.
    pub honest_piles: Option<usize>,
    /// The result that competes for the assisted best, if there is one.
    pub assisted_piles: Option<usize>,
    /// The result, once there is one.
    pub piles: Option<usize>,
    /// All that [`crate::Statistics`] needs.
    pub score: Score,
}

impl Summary {
    /// The [`Summary::league`] of every attempt at a lesson or a puzzle.
    pub const PRACTICE: &str = "practice";

    fn of_practice(self) -> Self {
        let (league, score) = (Self::PRACTICE.to_owned(), Score::NOTHING);
        Self { league, score, honest_piles: None, assisted_piles: None, piles: None, ..self }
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
    /// `4 piles`, `in progress` or `unfinished`.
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

/// Whichever apply of `assisted` and `replayed`, in words.
pub(crate) fn marks(assisted: bool, replayed: bool) -> Vec<String> {
    let marks = [(assisted, "mark-assisted"), (replayed, "mark-replayed")];
    marks.into_iter().filter(|(applies, _)| *applies).map(|(_, id)| text!(id)).collect()
}

/// A result in a few words, which say so if only the last card kept it from winning.
pub(crate) fn result(rules: Rules, piles: usize, won: bool) -> String {
    text!("result", piles = piles, wrong = !won && piles <= rules.winning_piles())
}

impl Record {
    /// What to index. An untouched deal has nothing, and is not part of the history.
    pub fn summary(&self) -> Option<Summary> {
        let scored = Scored::of(self);
        let [honest_piles, assisted_piles] =
            scored.contenders().map(|ending| ending.map(|ending| ending.piles));
        let game = Summary {
            id: self.id().to_owned(),
            at: self.at(),
            deck_key: self.deck_key(),
            league: scored.league.key(),
            honest_piles,
            assisted_piles,
            piles: scored.ending().map(|ending| ending.piles),
            score: Score::pack(&scored),
        };
        self.is_touched().then(|| if self.is_practice() { game.of_practice() } else { game })
    }

    /// A puzzle's cards are kept apart from a game's, so that neither makes the other a replay.
    pub(crate) fn deck_key(&self) -> String {
        deck_key(&self.terms().deck) + if self.is_practice() { "p" } else { "" }
    }

    /// The game as the history lists it.
    pub fn describe(&self, is_current: bool) -> PastGame {
        let (rules, finish, seconds) = (self.rules(), self.best_finish(), self.played_ms() / 1000);
        PastGame {
            id: self.id().to_owned(),
            at: self.at(),
            title: words::rules::title(self.terms()),
            piles: finish.map(|finish| finish.piles),
            rating: finish.map(|finish| rules.rating(finish.piles, finish.won)),
            result: match finish {
                Some(finish) => result(rules, finish.piles, finish.won),
                None => text!("result-unfinished", current = is_current),
            },
            marks: marks(Scored::of(self).assisted, self.is_replayed()),
            duration: format!("{}:{:02}", seconds / 60, seconds % 60),
        }
    }
}
