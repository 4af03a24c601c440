//! What the player has learnt. It is worked out from their records, so it merges as they do.

use std::collections::BTreeMap;

use accordion_solver::puzzles::LEVELS;

use super::score::{Attempt, Category, GameScore};
use crate::daily::PUZZLES;
use crate::practice::{Topic, first_lessons};
use crate::record::HelpLevel;
use crate::{Date, DealFilter, Start};

/// How many puzzles in a row, all clean or all missed, move the level.
const RUN: i8 = 2;
/// The lessons' own rows are harder than the levels below this.
const LEVEL_AFTER_LESSONS: u8 = 4;
/// The grades of full deal that follow the last level.
const GRADES: [DealFilter; 3] = [DealFilter::Easy, DealFilter::Medium, DealFilter::Hard];
/// The guard offers hints, so a guided win with a few is still the player's own.
const MOST_GUIDED_HINTS: u32 = 5;

/// What has been won of full open deals.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wins {
    /// The fewest stops of any guided win. A hint counts as one.
    pub fewest_stops: Option<u32>,
    /// Whether a first try has been won with at most undo: of any deal, a medium and a hard one.
    pub alone: [bool; 3],
}

impl Wins {
    pub fn add(&mut self, game: &GameScore) {
        let Some(help) = game.won_with.filter(|_| game.category == Category::OPEN) else { return };
        if let Some((stops, hints @ ..=MOST_GUIDED_HINTS)) = game.guided {
            self.fewest_stops =
                self.fewest_stops.into_iter().chain([stops.saturating_add(hints)]).min();
        }
        if help <= HelpLevel::Undo && !game.replayed {
            self.alone[0] = true;
            self.alone[GRADES.iter().position(|&it| Some(it) == game.grade).unwrap_or(0)] = true;
        }
    }
}

/// A lesson, a puzzle or an endgame that has been tried.
#[derive(Debug, Default)]
struct Tried {
    is_solved: bool,
    /// Whether it has moved the level, which it does only once.
    is_counted: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Progress {
    /// From 1. One more than the last level means that full deals are next.
    pub level: u8,
    /// Clean puzzles in a row at this level or, below zero, missed ones.
    pub run: i8,
    /// The highest that the level has been.
    best_level: u8,
    pub wins: Wins,
    /// How many puzzles have been begun since the last endgame.
    pub puzzles_since_endgame: usize,
    tried: BTreeMap<Topic, Tried>,
    latest: Option<Topic>,
}

impl Progress {
    /// `attempts` are oldest first.
    pub fn of<'a>(attempts: impl Iterator<Item = &'a Attempt>, wins: Wins) -> Self {
        let mut progress = Self { level: 1, wins, ..Self::default() };
        attempts.for_each(|attempt| progress.add(attempt));
        progress
    }

    pub fn add(&mut self, attempt: &Attempt) {
        let topic = &attempt.topic;
        let tried = self.tried.entry(topic.clone()).or_default();
        tried.is_solved |= attempt.solved || matches!(topic, Topic::Lesson(_));
        let counts = (attempt.is_missed() || tried.is_solved)
            && !std::mem::replace(&mut tried.is_counted, true);
        match topic {
            Topic::Exercise(id, _) if !self.has_passed(id) => {}
            Topic::Lesson(_) => {
                let is_taught = counts && first_lessons().iter().all(|it| self.has_passed(&it.id));
                if is_taught && self.level < LEVEL_AFTER_LESSONS {
                    (self.level, self.run) = (LEVEL_AFTER_LESSONS, 0);
                }
            }
            &Topic::Puzzle(level, _) => {
                self.puzzles_since_endgame += usize::from(self.latest.as_ref() != Some(topic));
                if counts {
                    self.count(level, attempt.is_missed());
                }
            }
            Topic::Endgame(_) => {
                self.puzzles_since_endgame = 0;
                return;
            }
            Topic::Exercise(..) | Topic::Friend(..) | Topic::DailyPuzzle(..) => return,
        }
        self.best_level = self.best_level.max(self.level);
        self.latest = Some(topic.clone());
    }

    /// A clean puzzle of a higher level proves that level. A missed one proves nothing.
    fn count(&mut self, level: u8, is_missed: bool) {
        if level > self.level && !is_missed {
            (self.level, self.run) = (level, 0);
        }
        if level == self.level {
            self.run = if is_missed { self.run.min(0) - 1 } else { self.run.max(0) + 1 };
        }
        if self.run.abs() == RUN {
            self.level = self.level.saturating_add_signed(self.run.signum()).max(1);
            self.run = 0;
        }
    }

    pub fn has_solved(&self, topic: &Topic) -> bool {
        self.tried.get(topic).is_some_and(|it| it.is_solved)
    }

    fn count_solved(&self, is_wanted: &dyn Fn(&Topic) -> bool) -> usize {
        self.tried.iter().filter(|(topic, it)| it.is_solved && is_wanted(topic)).count()
    }

    pub fn has_passed(&self, lesson: &str) -> bool {
        self.has_solved(&Topic::Lesson(lesson.to_owned()))
    }

    /// Whether a puzzle that was begun at this level has just passed the last one.
    pub fn has_graduated_from(&self, level: u8) -> bool {
        level <= LEVELS && self.level > LEVELS
    }

    pub fn solved(&self, level: u8) -> usize {
        self.count_solved(&|topic| matches!(*topic, Topic::Puzzle(at, _) if at == level))
    }

    /// The next of a day's puzzles that is still to be solved.
    pub fn next_of_day(&self, date: Date, after: u8) -> Option<u8> {
        (after + 1..PUZZLES).find(|&place| !self.has_solved(&Topic::DailyPuzzle(date, place)))
    }

    /// Every puzzle solved. The first lesson ends with one.
    pub fn all_solved(&self) -> usize {
        let first = first_lessons().first().is_some_and(|lesson| self.has_passed(&lesson.id));
        self.count_solved(&|topic| matches!(topic, Topic::Puzzle(..) | Topic::DailyPuzzle(..)))
            + usize::from(first)
    }

    /// The first puzzle of a level that has been neither solved nor missed, from `from` on.
    pub fn next_number(&self, level: u8, from: u32) -> u32 {
        let is_new =
            |&it: &u32| self.tried.get(&Topic::Puzzle(level, it)).is_none_or(|it| !it.is_counted);
        (from..=u32::MAX).find(is_new).unwrap_or(1)
    }

    /// The next puzzle's level, or the grade of full deal that comes after the levels.
    pub fn next_challenge(&self) -> Start {
        if self.level <= LEVELS {
            return Start::Level(self.level);
        }
        let unwon = self.wins.alone.iter().position(|is_won| !is_won);
        Start::FullDeal(GRADES[unwon.unwrap_or(GRADES.len() - 1)])
    }

    /// The path: the lessons, a guided win, one with no stops, and a win alone in each grade. Each
    /// stage says whether it is behind the player, as it is once any later one is.
    pub fn stages(&self) -> [(Start, bool); 6] {
        let (lesson, stops, alone) = (self.next_lesson(), self.wins.fewest_stops, self.wins.alone);
        let is_taught = lesson.is_none() || self.best_level >= LEVEL_AFTER_LESSONS;
        let mut stages = [
            (Start::Lesson(lesson.unwrap_or("1").to_owned()), is_taught),
            (Start::Guided, stops.is_some()),
            (Start::Guided, stops == Some(0)),
            (Start::FullDeal(GRADES[0]), alone[0]),
            (Start::FullDeal(GRADES[1]), alone[1]),
            (Start::FullDeal(GRADES[2]), alone[2]),
        ];
        for place in (1..stages.len()).rev() {
            stages[place - 1].1 |= stages[place].1;
        }
        stages
    }

    /// The lesson that was left under way, or else the one after the furthest that is passed.
    fn next_lesson(&self) -> Option<&str> {
        let lessons = first_lessons();
        let is_begun = |id: &&str| matches!(&self.latest, Some(Topic::Exercise(it, _)) if it == id);
        let begun = lessons
            .iter()
            .map(|it| it.id.as_str())
            .find(is_begun)
            .filter(|id| !self.has_passed(id));
        let after = lessons.iter().rposition(|it| self.has_passed(&it.id)).map_or(0, |it| it + 1);
        begun.or(lessons.get(after).map(|it| it.id.as_str()))
    }

    /// The one next step.
    pub fn next(&self) -> Start {
        let ahead = self.stages().into_iter().find(|(_, is_done)| !is_done);
        ahead.map_or(Start::FullDeal(DealFilter::Hard), |(start, _)| start)
    }
}
