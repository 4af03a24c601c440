//! How the player has grown, week by week.

use accordion_core::Variant;
use serde::Serialize;

use super::Progress;
use crate::date::since_utc_midnight;
use crate::practice::Topic;
use crate::record::HelpLevel;
use crate::{Date, Score, text, words};

const WEEKS: usize = 8;
const DAY_MS: i64 = 86_400_000;

/// The last weeks, each of seven days, of which the last ends today.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Growth {
    /// Its heading.
    pub title: String,
    /// What to say while there are no series.
    pub empty: String,
    /// Each measure that has anything to show.
    pub series: Vec<Series>,
}

/// One measure over the weeks.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Series {
    /// What it measures, in every language: `level`, `clean`, `stops`, `lead`, or a kind of help.
    pub id: String,
    /// The same in words.
    pub name: String,
    /// Its value in each week that has one, oldest first. It may be below zero.
    pub points: Vec<Option<f64>>,
    /// This week's value beside the one before, in a few words.
    pub text: String,
}

/// A sum and how many values are in it, for each week.
#[derive(Clone, Copy, Default)]
struct Sums([(i64, u32); WEEKS]);

impl Sums {
    fn add(&mut self, week: usize, value: i64) {
        self.0[week] = (self.0[week].0 + value, self.0[week].1 + 1);
    }

    fn means(self) -> Vec<Option<f64>> {
        self.0.map(|(sum, count)| (count > 0).then(|| sum as f64 / f64::from(count))).into()
    }

    /// A count is zero, and not missing, in every week since the first that had any.
    fn counts(self) -> Vec<Option<f64>> {
        let first = self.0.iter().position(|&(_, count)| count > 0).unwrap_or(WEEKS);
        (0..WEEKS).map(|week| (week >= first).then(|| self.0[week].1.into())).collect()
    }
}

fn series(id: &str, points: Vec<Option<f64>>) -> Option<Series> {
    let written = |value: f64| match value.abs() {
        size if size.fract() == 0.0 => format!("{}", value as i64),
        size => format!("{}{}", if value < 0.0 { "-" } else { "" }, words::tenths(size)),
    };
    let (now, earlier) = points.split_last()?;
    let before = earlier.iter().rev().find_map(|point| *point);
    now.or(before)?;
    let now = now.map_or_else(|| text!("figure-none"), written);
    let text = match before {
        Some(before) => text!("growth-change", now = now, before = written(before)),
        None => text!("growth-figure", now = now),
    };
    Some(Series { id: id.to_owned(), name: text!(&format!("growth-{id}-name")), points, text })
}

impl Growth {
    /// `scores` are oldest first.
    pub(super) fn of(scores: &[Score], today: Date) -> Self {
        let (mut progress, mut levels) =
            (Progress::of([].into_iter(), Default::default()), vec![None; WEEKS]);
        let [mut clean, mut stops, mut lead] = [Sums::default(); 3];
        let mut wins = [Sums::default(); 4];
        for score in scores {
            // West of Greenwich, today's evening is tomorrow in UTC. Anything later is a wrong clock's.
            let days_ago = -since_utc_midnight(today.ordinal(), score.at).div_euclid(DAY_MS);
            let week =
                (WEEKS - 1).checked_sub(days_ago.max(0) as usize / 7).filter(|_| days_ago >= -1);
            score.attempt().into_iter().for_each(|attempt| progress.add(attempt));
            let Some(week) = week else { continue };
            if let Some(attempt) = score.attempt() {
                let is_puzzle = matches!(attempt.topic, Topic::Puzzle(..) | Topic::DailyPuzzle(..));
                if is_puzzle && attempt.solved && !attempt.is_missed() {
                    clean.add(week, 1);
                }
                if matches!(attempt.topic, Topic::Puzzle(..)) {
                    levels[week] =
                        Some(progress.level.min(accordion_solver::puzzles::LEVELS).into());
                }
            }
            let Some(game) = score.game() else { continue };
            if let Some(help) = game.won_with {
                wins[help as usize].add(week, 1);
                game.guided.into_iter().for_each(|(count, _)| stops.add(week, count.into()));
            }
            // The coach wins nearly every open deal, so there the wins say it all.
            if let Some(piles) =
                game.lead().filter(|_| game.category.rules.variant() != Variant::Open)
            {
                lead.add(week, piles.into());
            }
        }
        let helps = [HelpLevel::None, HelpLevel::Undo, HelpLevel::Guided, HelpLevel::Coach];
        let wins = helps.map(|help| (help.id(), wins[help as usize].counts()));
        let all = [("level", levels), ("clean", clean.counts()), ("stops", stops.means())];
        let all = all.into_iter().chain(wins).chain([("lead", lead.means())]);
        Self {
            title: text!("growth-title"),
            empty: text!("growth-none"),
            series: all.filter_map(|(id, points)| series(id, points)).collect(),
        }
    }
}
