//! What the session asks of a store, and the answers.

use serde::{Deserialize, Deserializer, Serialize};

use crate::{Record, Score};

/// What the history says of one game's cards, in terms of [`crate::Summary`]. The game itself is
/// left out of the answers to its questions.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Lookup {
    /// The id of the game that asks.
    pub game: String,
    /// Which are the latest games with this `deck_key`?
    pub deck_key: String,
    /// The most of those games that are wanted.
    pub most: usize,
    /// What are the least `honest_piles` and `assisted_piles` in this `category`?
    pub category: String,
    /// And in this one, which is that of full open games?
    pub open_category: String,
}

/// How many earlier games of a daily deal are searched for one under the same rules.
const MOST_DAILY_TRIES: usize = 24;

impl Lookup {
    /// The questions about this game.
    pub fn of(record: &Record) -> Self {
        Self {
            game: record.id().to_owned(),
            deck_key: record.deck_key(),
            most: if record.terms().daily.is_some() { MOST_DAILY_TRIES } else { 1 },
            category: super::GameScore::of(record).category.key(),
            open_category: super::Category::OPEN.key(),
        }
    }
}

/// The answer to a [`Lookup`].
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LookupResult {
    /// The id of the game that asked.
    pub game: String,
    /// Other games of its cards, newest first.
    pub earlier: Vec<Record>,
    /// The unaided and the assisted best.
    pub bests: [Option<usize>; 2],
    /// Those of full open games. A store that gives none leaves a newcomer's first one unguided.
    pub open_bests: Option<[Option<usize>; 2]>,
    /// The store's copy of the game, which another window may have changed.
    pub own: Option<Record>,
    /// Whether [`crate::Update::revealed`] ever named its cards.
    pub revealed: bool,
}

impl LookupResult {
    /// Help that the record has already is most likely what revealed the cards.
    pub(crate) fn gives_away(&self, record: &Record) -> bool {
        self.revealed && !record.help().is_used()
    }
}

/// Asks a store for its latest records of one category.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Query {
    /// Their [`crate::Summary::category`].
    pub category: String,
    /// The most that are wanted.
    pub most: usize,
}

/// The answer to some [queries](Query).
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Loaded {
    /// The records, newest first in each category.
    pub records: Vec<Record>,
    /// Every score in the history. In JSON they are one text, a score a line.
    #[serde(deserialize_with = "lines")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub scores: Vec<Score>,
}

fn lines<'de, D: Deserializer<'de>>(text: D) -> Result<Vec<Score>, D::Error> {
    Ok(String::deserialize(text)?.lines().filter_map(|line| line.parse().ok()).collect())
}
