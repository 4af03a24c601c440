//! Results over many games.

use std::collections::{BTreeMap, BTreeSet};

use accordion_core::{Rating, Rules};
use serde::Serialize;

use crate::summary::{League, Unpacked};
use crate::{Date, Score, wording};

const RECENT_GAMES: usize = 20;

/// The whole history, added up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Statistics {
    /// Finished games, each counted once.
    pub games: u32,
    /// Games that ended in one pile.
    pub wins: u32,
    /// Games begun and left.
    pub abandoned: u32,
    /// The best of the tallies' bests.
    pub best: Option<usize>,
    /// Days in a row whose daily deal was finished. Today's may still be to come.
    pub daily_streak: Streak,
    /// One tally for each set of rules and deck size played, honest and assisted apart.
    pub tallies: Vec<Tally>,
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
    fn add(&mut self, is_success: bool) {
        self.current = if is_success { self.current + 1 } else { 0 };
        self.longest = self.longest.max(self.current);
    }
}

/// Results that can fairly be compared. A game that was finished unaided, then undone and
/// bettered, has one result in the honest tally and one in the assisted.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Tally {
    /// The tally's name: `Classic · honest`.
    pub title: String,
    /// The rules played.
    pub rules: Rules,
    /// The cards in the deck.
    pub size: usize,
    /// Whether these games used undo, hints or the live verdict.
    pub assisted: bool,
    /// Finished games.
    pub games: u32,
    /// Games that ended in one pile.
    pub wins: u32,
    /// Games begun and left. They end a streak, and are otherwise not counted.
    pub abandoned: u32,
    /// The fewest piles. A replayed deal sets no honest best.
    pub best: Option<usize>,
    /// The mean of the final piles.
    pub mean: Option<f64>,
    /// Wins in a row.
    pub win_streak: Streak,
    /// Games in a row of five piles or fewer.
    pub good_streak: Streak,
    /// Games by final piles, from one pile up to the most seen.
    pub histogram: Vec<u32>,
    /// The last twenty results, oldest first.
    pub recent: Vec<usize>,
    /// The recent results against the earlier ones, in a sentence.
    pub trend: Option<String>,
}

impl Tally {
    fn new(League { missing_cards, rules }: League, assisted: bool) -> Self {
        let size = 52 - missing_cards;
        let short = if size < 52 {
            format!(" · {}", wording::counted(size, "card"))
        } else {
            String::new()
        };
        let help = if assisted { "assisted" } else { "honest" };
        let title = format!("{}{short} · {help}", wording::rules(rules));
        Self { title, rules, size, assisted, ..Self::default() }
    }

    fn add(&mut self, game: &Unpacked) {
        let kind = usize::from(self.assisted);
        let piles = game.results[kind];
        self.win_streak.add(piles == Some(1));
        self.good_streak.add(piles.is_some_and(|piles| Rating::of(piles) <= Rating::Good));
        let Some(piles) = piles else {
            self.abandoned += 1;
            return;
        };
        self.games += 1;
        self.wins += u32::from(piles == 1);
        if game.contenders()[kind].is_some() {
            self.best = Some(self.best.map_or(piles, |best| best.min(piles)));
        }
        self.histogram.resize(self.histogram.len().max(piles), 0);
        self.histogram[piles - 1] += 1;
        if self.recent.len() == RECENT_GAMES {
            self.recent.remove(0);
        }
        self.recent.push(piles);
    }

    fn finish(mut self) -> Self {
        let total: f64 =
            (1..).zip(&self.histogram).map(|(piles, &n)| f64::from(piles) * f64::from(n)).sum();
        self.mean = (self.games > 0).then(|| total / f64::from(self.games));
        let half = self.recent.len() / 2;
        if half >= 3 {
            let mean = |results: &[usize]| results.iter().sum::<usize>() as f64 / half as f64;
            let (before, last) = self.recent[self.recent.len() - 2 * half..].split_at(half);
            let (before, last) = (wording::tenths(mean(before)), wording::tenths(mean(last)));
            self.trend = Some(format!(
                "Last {half} games: {last} piles on average. The {half} before: {before}."
            ));
        }
        self
    }
}

impl Statistics {
    /// Adds up scores, given oldest first. Leave out the current game while it is unfinished, or
    /// it will count as abandoned.
    pub fn of(scores: impl IntoIterator<Item = Score>, today: Date) -> Self {
        let mut leagues = BTreeMap::new();
        let mut days = BTreeSet::new();
        let (mut games, mut wins) = (0, 0);
        for game in scores.into_iter().filter_map(Score::unpack) {
            for assisted in [false, true] {
                if game.results[usize::from(assisted)].is_some() || assisted == game.assisted {
                    let tally = leagues.entry((game.league, assisted));
                    tally.or_insert_with(|| Tally::new(game.league, assisted)).add(&game);
                }
            }
            if let Some(piles) = game.piles() {
                games += 1;
                wins += u32::from(piles == 1);
                days.extend(game.daily_ordinal);
            }
        }
        let tallies: Vec<Tally> = leagues.into_values().map(Tally::finish).collect();
        Self {
            games,
            wins,
            abandoned: tallies.iter().map(|tally| tally.abandoned).sum(),
            best: tallies.iter().filter_map(|tally| tally.best).min(),
            daily_streak: daily_streak(&days, today.ordinal()),
            tallies,
        }
    }
}

fn daily_streak(days: &BTreeSet<u32>, today: u32) -> Streak {
    let mut streak = Streak::default();
    let mut next = 0;
    // A player who has travelled west may already have finished tomorrow's.
    for &day in days.range(..=today + 1) {
        streak.add(day == next);
        if day != next {
            streak.add(true);
        }
        next = day + 1;
    }
    if next < today {
        streak.add(false);
    }
    streak
}
