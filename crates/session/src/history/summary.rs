//! What a store keeps beside each record, so that it never has to read the whole history.

use accordion_core::{Deck, Rating, Rules};
use serde::Serialize;

use super::score::GameScore;
use crate::record::HelpLevel;
use crate::{Record, Score, text, words};

/// The columns that a store indexes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
    #[serde(rename = "league")]
    pub category: String,
    /// The result that competes for the unaided best, if there is one.
    pub honest_piles: Option<usize>,
    /// The result that competes for the assisted best, if there is one.
    pub assisted_piles: Option<usize>,
    /// The result, once there is one.
    pub piles: Option<usize>,
    /// All that statistics, the calendar and progress need.
    #[serde(serialize_with = "as_text")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub score: Score,
}

fn as_text<S: serde::Serializer>(score: &Score, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(score)
}

impl Summary {
    /// The [`Summary::category`] of every attempt at a lesson or a puzzle.
    pub const PRACTICE: &str = "practice";

    /// The [`Summary::deck_key`] of these cards.
    pub fn deck_key_of(deck: &Deck) -> String {
        fingerprint(deck.cards().iter().map(|card| card.index()))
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
    /// The help that it had, and whether it was replayed.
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

/// The help that a game had, and whether it was replayed, in words.
pub(crate) fn marks(help: HelpLevel, replayed: bool) -> Vec<String> {
    let help = (help > HelpLevel::None).then(|| text!("mark-help", help = help.id()));
    help.into_iter().chain(replayed.then(|| text!("mark-replayed"))).collect()
}

/// A result in a few words, which say so if only the last card kept it from winning.
pub(crate) fn result(rules: Rules, piles: usize, won: bool) -> String {
    text!("result", piles = piles, wrong = !won && piles <= rules.winning_piles())
}

impl Record {
    /// What to index. An untouched deal has nothing, and is not part of the history.
    pub fn summary(&self) -> Option<Summary> {
        let game = (!self.is_practice()).then(|| GameScore::of(self));
        let contenders = game.as_ref().map(GameScore::contenders).unwrap_or_default();
        let [honest_piles, assisted_piles] = contenders.map(|it| it.map(|ending| ending.piles));
        self.is_in_history().then(|| Summary {
            id: self.id().to_owned(),
            at: self.at(),
            deck_key: self.deck_key(),
            category: game.as_ref().map_or(Summary::PRACTICE.to_owned(), |it| it.category.key()),
            honest_piles,
            assisted_piles,
            piles: game.and_then(|game| game.ending()).map(|ending| ending.piles),
            score: Score::of(self),
        })
    }

    /// A puzzle's cards are kept apart from a game's, so that neither makes the other a replay.
    pub(crate) fn deck_key(&self) -> String {
        Summary::deck_key_of(&self.terms().deck) + if self.is_practice() { "p" } else { "" }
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
                // A game that was bettered shows both results, as the statistics count both.
                Some(best)
                    if let Some(first) =
                        self.first_finish().filter(|it| !it.assisted && *it != best) =>
                {
                    let [first, best] = [first, best].map(|it| result(rules, it.piles, it.won));
                    text!("result-then", first = first, result = best)
                }
                Some(finish) => result(rules, finish.piles, finish.won),
                None => text!("result-unfinished", current = is_current),
            },
            marks: marks(
                finish.map_or(self.help().level(), |it| self.help_at(it)),
                self.is_replayed(),
            ),
            duration: format!("{}:{:02}", seconds / 60, seconds % 60),
        }
    }
}
