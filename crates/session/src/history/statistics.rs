//! Results over many games.

use std::collections::{BTreeMap, BTreeSet};

use accordion_core::{Rating, Rules};
use serde::Serialize;

use super::score::{Category, GameScore};
use crate::record::HelpLevel;
use crate::{Date, Score, text, words};

const RECENT_GAMES: usize = 20;

/// The whole history, added up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Statistics {
    /// Finished games, each counted once.
    pub games: u32,
    /// Games won.
    pub wins: u32,
    /// Those wins, each under the least help with which it was won.
    pub wins_by_help: WinsByHelp,
    /// Games begun and not finished.
    pub abandoned: u32,
    /// The best of the tallies' bests.
    pub best: Option<usize>,
    /// Days in a row whose daily deal was finished on its day. Today's may still be to come.
    pub daily_streak: Streak,
    /// One tally for each set of rules and deck size played, unaided and assisted apart.
    pub tallies: Vec<Tally>,
    /// The figures to show first, which count every game.
    pub headline: Vec<Figure>,
    /// The wins by help, in a sentence.
    pub caption: String,
}

/// Wins, by the help that they had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct WinsByHelp {
    /// With none.
    pub none: u32,
    /// With undo alone.
    pub undo: u32,
    /// With the guard.
    pub guided: u32,
    /// With a hint, a verdict or autoplay.
    pub coach: u32,
}

impl WinsByHelp {
    pub(crate) fn add(&mut self, game: &GameScore) {
        match game.won_with {
            Some(HelpLevel::None) => self.none += 1,
            Some(HelpLevel::Undo) => self.undo += 1,
            Some(HelpLevel::Guided) => self.guided += 1,
            Some(HelpLevel::Coach) => self.coach += 1,
            None => {}
        }
    }

    pub(crate) fn text(self) -> String {
        let [none, undo, guided, coach] =
            [self.none, self.undo, self.guided, self.coach].map(grouped);
        text!("statistics-wins", none = none, undo = undo, guided = guided, coach = coach)
    }
}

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
fn grouped(count: u32) -> String {
    if count < 1_000 {
        return count.to_string();
    }
    text!("thousands", high = grouped(count / 1_000), low = format!("{:03}", count % 1_000))
}

fn figure(label: &str, value: Option<impl ToString>) -> Figure {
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

    fn add(&mut self, is_success: bool) {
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
struct Count {
    tally: Tally,
    /// A game may be unfinished because it is still being played, so alone it ends no streak.
    is_after_unfinished: bool,
    replays: u32,
    replayed_wins: u32,
}

impl Count {
    fn new(category: Category, assisted: bool) -> Self {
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

    fn add(&mut self, game: &GameScore) {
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

    fn finish(self) -> Tally {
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

impl Statistics {
    /// Adds up scores, given oldest first. Leave out the current game while it is unfinished.
    pub fn of(scores: impl IntoIterator<Item = Score>, today: Date) -> Self {
        let mut counts = BTreeMap::new();
        let mut days = BTreeSet::new();
        let (mut games, mut wins, mut wins_by_help) = (0, 0, WinsByHelp::default());
        for score in scores {
            let Some(game) = score.game() else { continue };
            for assisted in [false, true] {
                if game.endings[usize::from(assisted)].is_some() || assisted == game.assisted {
                    let count = counts.entry((game.category, assisted));
                    count.or_insert_with(|| Count::new(game.category, assisted)).add(game);
                }
            }
            if let Some(ending) = game.ending() {
                games += 1;
                wins += u32::from(ending.won);
                wins_by_help.add(game);
                days.extend(score.daily.filter(|day| !day.caught_up).map(|day| day.ordinal));
            }
        }
        let daily_streak = daily_streak(&days, today.ordinal());
        let headline = vec![
            figure("figure-finished", Some(grouped(games))),
            figure("figure-wins", Some(grouped(wins))),
            figure("figure-daily-streak", Some(daily_streak.current)),
        ];
        let tallies: Vec<Tally> = counts.into_values().map(Count::finish).collect();
        Self {
            games,
            wins,
            wins_by_help,
            abandoned: tallies.iter().map(|tally| tally.abandoned).sum(),
            best: tallies.iter().filter_map(|tally| tally.best).min(),
            daily_streak,
            tallies,
            headline,
            caption: wins_by_help.text(),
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
