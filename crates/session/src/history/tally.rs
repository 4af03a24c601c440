//! Results that can fairly be compared, added up.

use accordion_core::{Rating, Rules};
use serde::Serialize;

use super::score::{Category, GameScore};
use crate::{text, words};

const RECENT_GAMES: usize = 20;

/// A figure with its label, ready to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Figure {
    /// What it counts.
    pub label: String,
    /// The number, or a dash if there is none.
    pub value: String,
}

/// A count with its thousands set apart: `12,005`.
pub(super) fn grouped(count: u32) -> String {
    if count < 1_000 {
        return count.to_string();
    }
    text!("thousands", high = grouped(count / 1_000), low = format!("{:03}", count % 1_000))
}

pub(super) fn figure(label: &str, value: Option<impl ToString>) -> Figure {
    let value = value.map_or_else(|| text!("figure-none"), |value| value.to_string());
    Figure { label: text!(label), value }
}

/// A run of successes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Streak {
    /// The run that is still going.
    pub current: u32,
    /// The longest run.
    pub longest: u32,
}

impl Streak {
    fn text(self) -> String {
        text!("streak", current = self.current, longest = self.longest)
    }

    pub(crate) fn add(&mut self, is_success: bool) {
        self.current = if is_success { self.current + 1 } else { 0 };
        self.longest = self.longest.max(self.current);
    }
}

/// Results that can fairly be compared. A game that was finished unaided, then undone and
/// bettered, has one result in the unaided tally and one in the assisted.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Tally {
    /// The tally's name: `Classic · unaided`.
    pub title: String,
    /// The rules played.
    pub rules: Rules,
    /// The cards in the deck.
    pub size: usize,
    /// Whether these games used undo, hints or the live verdict.
    pub assisted: bool,
    /// Finished games.
    pub games: u32,
    /// Games won.
    pub wins: u32,
    /// Games begun and not finished. One ends a streak once a later game is finished.
    pub abandoned: u32,
    /// The fewest piles. A replayed deal sets no unaided best.
    pub best: Option<usize>,
    /// The mean of the final piles.
    pub mean: Option<f64>,
    /// Wins in a row.
    pub win_streak: Streak,
    /// Games in a row of `good_piles` or fewer.
    pub good_streak: Streak,
    /// Games by final piles, from one pile up to the most seen.
    pub histogram: Vec<u32>,
    /// The last twenty results, oldest first.
    pub recent: Vec<usize>,
    /// The recent results against the earlier ones, in a sentence.
    pub trend: Option<String>,
    /// Equal for tallies of the same rules and deck size.
    #[serde(rename = "league")]
    pub category: String,
    /// The most piles that are rated good.
    pub good_piles: usize,
    /// The main figures, ready to show.
    pub figures: Vec<Figure>,
    /// The streaks and the unfinished games, ready to show.
    pub streaks: Vec<Figure>,
    /// A sentence on the replayed deals among these games, if there are any.
    pub note: Option<String>,
}

/// A tally while its games are being added.
pub(super) struct Count {
    tally: Tally,
    /// A game may be unfinished because it is still being played, so alone it ends no streak.
    is_after_unfinished: bool,
    replays: u32,
    replayed_wins: u32,
}

impl Count {
    pub fn new(category: Category, assisted: bool) -> Self {
        let (rules, size) = (category.rules, category.size());
        let name = words::rules::name(rules);
        let is_good = |&piles: &usize| rules.rating(piles, true) <= Rating::Good;
        let tally = Tally {
            title: text!("tally-title", rules = name, cards = size, assisted = assisted),
            category: category.key(),
            good_piles: (1..=52).take_while(is_good).count(),
            rules,
            size,
            assisted,
            ..Tally::default()
        };
        Self { tally, is_after_unfinished: false, replays: 0, replayed_wins: 0 }
    }

    pub fn add(&mut self, game: &GameScore) {
        let tally = &mut self.tally;
        let kind = usize::from(tally.assisted);
        let Some(ending) = game.endings[kind] else {
            tally.abandoned += 1;
            self.is_after_unfinished = true;
            return;
        };
        if std::mem::take(&mut self.is_after_unfinished) {
            tally.win_streak.add(false);
            tally.good_streak.add(false);
        }
        let piles = ending.piles;
        tally.win_streak.add(ending.won);
        tally.good_streak.add(piles <= tally.good_piles);
        tally.games += 1;
        tally.wins += u32::from(ending.won);
        if game.contenders()[kind].is_some() {
            tally.best = Some(tally.best.map_or(piles, |best| best.min(piles)));
        } else {
            self.replays += 1;
            self.replayed_wins += u32::from(ending.won);
        }
        tally.histogram.resize(tally.histogram.len().max(piles), 0);
        tally.histogram[piles - 1] += 1;
        if tally.recent.len() == RECENT_GAMES {
            tally.recent.remove(0);
        }
        tally.recent.push(piles);
    }

    pub fn finish(self) -> Tally {
        let Self { mut tally, replays, replayed_wins, .. } = self;
        let total: f64 =
            (1..).zip(&tally.histogram).map(|(piles, &n)| f64::from(piles) * f64::from(n)).sum();
        tally.mean = (tally.games > 0).then(|| total / f64::from(tally.games));
        tally.trend = trend(&tally.recent);
        tally.figures = vec![
            figure("figure-finished", Some(grouped(tally.games))),
            figure("figure-wins", Some(grouped(tally.wins))),
            figure(if replays > 0 { "figure-best-first-try" } else { "figure-best" }, tally.best),
            figure("figure-mean", tally.mean.map(words::tenths)),
        ];
        let good = text!("figure-good-streak", piles = tally.good_piles);
        tally.streaks = vec![
            figure("figure-win-streak", Some(tally.win_streak.text())),
            Figure { label: good, value: tally.good_streak.text() },
            figure("figure-unfinished", Some(grouped(tally.abandoned))),
        ];
        tally.note =
            (replays > 0).then(|| text!("tally-replays", games = replays, wins = replayed_wins));
        tally
    }
}

fn trend(recent: &[usize]) -> Option<String> {
    let half = Some(recent.len() / 2).filter(|&half| half >= 3)?;
    let mean = |games: &[usize]| words::tenths(games.iter().sum::<usize>() as f64 / half as f64);
    let (before, last) = recent[recent.len() - 2 * half..].split_at(half);
    Some(text!("tally-trend", games = half, last = mean(last), before = mean(before)))
}
