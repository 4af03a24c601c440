//! Results over many games.

use std::collections::BTreeMap;

use serde::Serialize;

use super::score::{Category, GameScore};
use super::tally::{Count, figure, grouped};
use crate::record::HelpLevel;
use crate::{Date, Figure, Growth, Score, Streak, Tally, Trend, daily, text, words};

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
    /// Days in a row that count. Today may still be to come.
    pub daily_streak: Streak,
    /// One tally for each set of rules and deck size played, unaided and assisted apart.
    pub tallies: Vec<Tally>,
    /// The trend under the rules most played of late, with luck taken out.
    pub skill: Option<Trend>,
    /// What to show first.
    pub growth: Growth,
    /// All games, and then those of each set of rules and deck size, which add up to all.
    pub tabs: Vec<Tab>,
}

/// Some games, each counted once. Everything in it is about those games alone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Tab {
    /// Its name: `Open`.
    pub name: String,
    /// The [`Tally::category`] of its tallies. It is empty for all games, which have none.
    pub category: String,
    /// How many of its games are finished.
    pub games: u32,
    /// Its figures, ready to show.
    pub figures: Vec<Figure>,
    /// Its wins by help and, if any game is in both of its tallies, a sentence on that.
    pub caption: String,
    /// The trend of its unaided games.
    pub skill: Option<Trend>,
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
    fn add(&mut self, game: &GameScore) {
        match game.won_with {
            Some(HelpLevel::None) => self.none += 1,
            Some(HelpLevel::Undo) => self.undo += 1,
            Some(HelpLevel::Guided) => self.guided += 1,
            Some(HelpLevel::Coach) => self.coach += 1,
            None => {}
        }
    }

    fn text(self) -> String {
        let [none, undo, guided, coach] =
            [self.none, self.undo, self.guided, self.coach].map(grouped);
        text!("statistics-wins", none = none, undo = undo, guided = guided, coach = coach)
    }
}

/// A tab while its games are being added.
#[derive(Default)]
struct Totals {
    games: u32,
    unfinished: u32,
    wins: u32,
    wins_by_help: WinsByHelp,
    /// The games that have both an unaided result and a better one.
    bettered: u32,
}

impl Totals {
    fn add(&mut self, game: &GameScore) {
        let Some(ending) = game.ending() else { return self.unfinished += 1 };
        self.games += 1;
        self.wins += u32::from(ending.won);
        self.wins_by_help.add(game);
        self.bettered += u32::from(game.endings.iter().all(Option::is_some));
    }

    fn tab(&self, name: String, category: String, skill: Option<Trend>) -> Tab {
        let counts = [
            ("figure-finished", self.games),
            ("figure-wins", self.wins),
            ("figure-unfinished", self.unfinished),
        ];
        let figures = counts.map(|(label, count)| figure(label, Some(grouped(count)))).into();
        let twice = (self.bettered > 0 && !category.is_empty())
            .then(|| text!("statistics-twice", games = self.bettered));
        let wins = (self.wins > 0).then(|| self.wins_by_help.text());
        let caption = Vec::from_iter(wins.into_iter().chain(twice)).join(" ");
        Tab { name, category, games: self.games, figures, caption, skill }
    }
}

impl Statistics {
    /// Adds up scores, given oldest first. Leave out the current game while it is unfinished.
    pub fn of(scores: impl IntoIterator<Item = Score>, today: Date) -> Self {
        let scores = Vec::from_iter(scores);
        let games = || scores.iter().filter_map(Score::game);
        let (mut all, mut counts) = (Totals::default(), BTreeMap::new());
        let mut categories: BTreeMap<Category, Totals> = BTreeMap::new();
        for game in games() {
            for assisted in [false, true] {
                if game.endings[usize::from(assisted)].is_some() || assisted == game.assisted {
                    let count = counts.entry((game.category, assisted));
                    count.or_insert_with(|| Count::new(game.category, assisted)).add(game);
                }
            }
            all.add(game);
            categories.entry(game.category).or_default().add(game);
        }
        let tab = |(category, totals): (Category, Totals)| {
            let name = text!(
                "statistics-tab",
                rules = words::rules::name(category.rules),
                cards = category.size()
            );
            totals.tab(
                name,
                category.key(),
                Trend::of(games().filter(|it| it.category == category)),
            )
        };
        let daily_streak = daily::streak(&scores, today);
        let mut first = all.tab(text!("statistics-all"), String::new(), None);
        first.figures.push(figure("figure-daily-streak", Some(daily_streak.current)));
        let tallies: Vec<Tally> = counts.into_values().map(Count::finish).collect();
        Self {
            games: all.games,
            wins: all.wins,
            wins_by_help: all.wins_by_help,
            abandoned: all.unfinished,
            best: tallies.iter().filter_map(|tally| tally.best).min(),
            daily_streak,
            tallies,
            skill: Trend::of(games()),
            growth: Growth::of(&scores, today),
            tabs: [first].into_iter().chain(categories.into_iter().map(tab)).collect(),
        }
    }
}
