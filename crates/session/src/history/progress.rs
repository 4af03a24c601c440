//! What the player has learnt. It is worked out from their records, so it merges as they do.

use std::collections::{BTreeMap, BTreeSet};

use accordion_solver::puzzles::LEVELS;

use super::score::Attempt;
use crate::practice::{Topic, lessons};
use crate::{DealFilter, Start};

/// How many puzzles in a row, all clean or all missed, move the level.
const RUN: i8 = 2;
/// The lessons' own rows are harder than the levels below this.
const LEVEL_AFTER_LESSONS: u8 = 4;
/// The grades of full deal that follow the last level.
pub(crate) const GRADES: [DealFilter; 3] = [DealFilter::Easy, DealFilter::Medium, DealFilter::Hard];

/// One puzzle that has been tried.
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
    pub grades_won: [bool; 3],
    /// How many puzzles have been begun since the last endgame.
    pub puzzles_since_endgame: usize,
    lessons: BTreeSet<String>,
    /// The ids of the games whose endgames have been won.
    pub endgames: BTreeSet<String>,
    puzzles: BTreeMap<(u8, u32), Tried>,
    latest: Option<Topic>,
}

impl Progress {
    /// `attempts` are oldest first.
    pub fn of<'a>(attempts: impl Iterator<Item = &'a Attempt>, grades_won: [bool; 3]) -> Self {
        let mut progress = Self { level: 1, grades_won, ..Self::default() };
        attempts.for_each(|attempt| progress.add(attempt));
        progress
    }

    fn add(&mut self, attempt: &Attempt) {
        match &attempt.topic {
            Topic::Exercise(id, _) if self.has_passed(id) => return,
            Topic::Exercise(..) => {}
            Topic::Lesson(id) => self.add_lesson(id),
            &Topic::Puzzle(level, number) => self.add_puzzle(level, number, attempt),
            Topic::Endgame(id) => {
                self.puzzles_since_endgame = 0;
                return self.endgames.extend(attempt.solved.then(|| id.clone()));
            }
            Topic::DailyPuzzle(_) => return,
        }
        self.latest = Some(attempt.topic.clone());
    }

    fn add_lesson(&mut self, id: &str) {
        let is_new = self.lessons.insert(id.to_owned());
        let is_taught = is_new && lessons().iter().all(|lesson| self.has_passed(&lesson.id));
        if is_taught && self.level < LEVEL_AFTER_LESSONS {
            (self.level, self.run) = (LEVEL_AFTER_LESSONS, 0);
        }
    }

    fn add_puzzle(&mut self, level: u8, number: u32, attempt: &Attempt) {
        self.puzzles_since_endgame += usize::from(self.latest.as_ref() != Some(&attempt.topic));
        let puzzle = self.puzzles.entry((level, number)).or_default();
        puzzle.is_solved |= attempt.solved;
        if (attempt.missed || puzzle.is_solved) && !std::mem::replace(&mut puzzle.is_counted, true)
        {
            self.count(level, attempt.missed);
        }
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

    pub fn has_passed(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    /// Whether a puzzle that was begun at this level has just passed the last one.
    pub fn has_graduated_from(&self, level: u8) -> bool {
        level <= LEVELS && self.level > LEVELS
    }

    pub fn solved(&self, level: u8) -> usize {
        self.puzzles.range((level, 0)..(level + 1, 0)).filter(|(_, it)| it.is_solved).count()
    }

    /// The first puzzle of a level that has been neither solved nor missed, from `from` on.
    pub fn next_number(&self, level: u8, from: u32) -> u32 {
        let is_new = |&it: &u32| self.puzzles.get(&(level, it)).is_none_or(|it| !it.is_counted);
        (from..=u32::MAX).find(is_new).unwrap_or(1)
    }

    /// The next puzzle's level, or the grade of full deal that comes after the levels.
    pub fn next_challenge(&self) -> Start {
        if self.level <= LEVELS {
            return Start::Level(self.level);
        }
        let unwon = self.grades_won.iter().position(|is_won| !is_won);
        Start::FullDeal(GRADES[unwon.unwrap_or(GRADES.len() - 1)])
    }

    /// More of what the player did last: the lessons in order, and then puzzles.
    pub fn next(&self) -> Start {
        let mut lessons = lessons().iter();
        match &self.latest {
            Some(Topic::Exercise(id, _)) => return Start::Lesson(id.clone()),
            Some(Topic::Lesson(id)) => drop(lessons.find(|lesson| lesson.id == *id)),
            Some(_) => return self.next_challenge(),
            None => {}
        }
        let unpassed = lessons.find(|lesson| !self.has_passed(&lesson.id));
        unpassed.map_or_else(|| self.next_challenge(), |lesson| Start::Lesson(lesson.id.clone()))
    }
}
