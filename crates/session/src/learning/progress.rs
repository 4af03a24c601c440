//! What the player has learnt. It is worked out from their records, so it merges as they do.

use std::sync::OnceLock;

use accordion_core::Rules;
use accordion_solver::puzzles::LEVELS;

use super::{Shelf, Start, Topic};
use crate::lesson::scripts;
use crate::score::League;
use crate::{DealFilter, Record, Summary};

/// How many puzzles in a row, all clean or all missed, move the level.
const RUN: i8 = 2;
/// The lessons' own rows are harder than the levels below this.
const LEVEL_AFTER_LESSONS: u8 = 4;
/// Some years of daily practice.
const MOST_ATTEMPTS: usize = 20_000;
/// How many of the latest open games are looked through for endgames and wins.
const MOST_GAMES: usize = 30;
/// The grades of full deal that follow the last level.
pub(super) const GRADES: [DealFilter; 3] = [DealFilter::Easy, DealFilter::Medium, DealFilter::Hard];

/// The records that progress is read from.
#[derive(Debug, Default)]
pub(crate) struct Shelved {
    /// What the store last gave, newest first in each league.
    stored: Vec<Record>,
    /// This session's own attempts, oldest first. They count even if they cannot be saved.
    own: Vec<Record>,
    /// It is boxed, as a cell in place would take the released `Freeze` from a session.
    progress: Box<OnceLock<Progress>>,
}

impl Shelved {
    pub fn shelves() -> Vec<Shelf> {
        let open = League { missing_cards: 0, rules: Rules::OPEN };
        vec![
            Shelf { league: Summary::PRACTICE.to_owned(), most: MOST_ATTEMPTS },
            Shelf { league: open.key(), most: MOST_GAMES },
        ]
    }

    pub fn note(&mut self, attempt: &Record) {
        match self.own.iter_mut().find(|own| own.id() == attempt.id()) {
            Some(own) => *own = attempt.clone(),
            None => self.own.push(attempt.clone()),
        }
        self.progress.take();
    }

    /// Takes the store's records, which supersede this session's copies of them.
    pub fn take(&mut self, stored: Vec<Record>) {
        self.own.retain(|own| {
            let is_as_late = |it: &Record| it.id() == own.id() && it.is_later_than(own);
            !stored.iter().any(is_as_late)
        });
        self.stored = stored;
        self.progress.take();
    }

    /// Every attempt, oldest first.
    fn attempts(&self) -> impl DoubleEndedIterator<Item = (Topic, &Record)> {
        let latest = |old| self.own.iter().find(|own| own.is_same_game(old)).unwrap_or(old);
        let is_new = |own: &&Record| self.stored.iter().all(|old| old.id() != own.id());
        let all = self.stored.iter().rev().map(latest).chain(self.own.iter().filter(is_new));
        all.filter_map(|record| Some((Topic::read(record.notes.practice.as_ref()?)?, record)))
    }

    /// The latest attempt at `topic`, if it was left under way.
    pub fn unfinished(&self, topic: &Topic) -> Option<&Record> {
        let (_, latest) = self.attempts().rfind(|(it, _)| it == topic)?;
        (!latest.is_won()).then_some(latest)
    }

    /// The task at which a lesson was left, with its attempt, unless it has been passed since.
    pub fn place_in(&self, lesson: &str) -> Option<(usize, &Record)> {
        let start = Start::Lesson(lesson.to_owned());
        match self.attempts().rfind(|(topic, _)| topic.start() == start)? {
            (Topic::Exercise(_, task), attempt) => Some((task, attempt)),
            _ => None,
        }
    }

    fn games(&self) -> impl Iterator<Item = &Record> {
        self.stored.iter().filter(|game| !game.is_practice() && game.is_finished())
    }

    /// The open games that were lost, and whose ends have not been won since. Newest first.
    pub fn lost_games(&self) -> Vec<&Record> {
        let is_mended = |game: &Record| self.progress().endgames.iter().any(|id| id == game.id());
        self.games().filter(|game| !game.is_won() && !is_mended(game)).collect()
    }

    pub fn progress(&self) -> &Progress {
        self.progress.get_or_init(|| self.work_out_progress())
    }

    fn work_out_progress(&self) -> Progress {
        let mut progress = Progress { level: 1, ..Progress::default() };
        self.attempts().for_each(|(topic, attempt)| progress.add(topic, attempt));
        progress.grades_won = GRADES.map(|grade| {
            let is_graded = |game: &&Record| game.notes.kind.as_deref() == Some(grade.id());
            let is_unaided_win =
                |it: &Record| it.is_won() && !it.help().is_coached() && !it.is_replayed();
            self.games().filter(is_graded).any(is_unaided_win)
        });
        progress
    }
}

/// One puzzle that has been tried.
#[derive(Debug)]
struct Tried {
    number: u32,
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
    lessons: Vec<String>,
    /// The ids of the games whose endgames have been won.
    endgames: Vec<String>,
    puzzles: [Vec<Tried>; LEVELS as usize],
    latest: Option<Topic>,
}

impl Progress {
    fn add(&mut self, topic: Topic, attempt: &Record) {
        match &topic {
            Topic::Exercise(id, _) if self.has_passed(id) => return,
            Topic::Exercise(..) => {}
            Topic::Lesson(id) => self.add_lesson(id),
            &Topic::Puzzle(level, number) => self.add_puzzle(level, number, attempt),
            Topic::Endgame(id) => {
                return self.endgames.extend(attempt.is_won().then(|| id.clone()));
            }
            Topic::DailyPuzzle(_) => return,
        }
        self.latest = Some(topic);
    }

    fn add_lesson(&mut self, id: &str) {
        if self.has_passed(id) {
            return;
        }
        self.lessons.push(id.to_owned());
        let is_taught = scripts().iter().all(|script| self.has_passed(&script.id));
        if is_taught && self.level < LEVEL_AFTER_LESSONS {
            (self.level, self.run) = (LEVEL_AFTER_LESSONS, 0);
        }
    }

    fn add_puzzle(&mut self, level: u8, number: u32, attempt: &Record) {
        let tried = &mut self.puzzles[usize::from(level) - 1];
        let place = tried.iter().rposition(|it| it.number == number).unwrap_or_else(|| {
            tried.push(Tried { number, is_solved: false, is_counted: false });
            tried.len() - 1
        });
        let (puzzle, is_missed) = (&mut tried[place], attempt.help().is_coached());
        puzzle.is_solved |= attempt.is_won();
        if (is_missed || puzzle.is_solved) && !std::mem::replace(&mut puzzle.is_counted, true) {
            self.count(level, is_missed);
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
        self.lessons.iter().any(|id| id == lesson)
    }

    pub fn solved(&self, level: u8) -> usize {
        self.puzzles[usize::from(level) - 1].iter().filter(|it| it.is_solved).count()
    }

    /// The first puzzle of a level that has been neither solved nor missed, from `from` on.
    pub fn next_number(&self, level: u8, from: u32) -> u32 {
        let tried = &self.puzzles[usize::from(level) - 1];
        let is_new = |&number: &u32| !tried.iter().any(|it| it.number == number && it.is_counted);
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
        let mut lessons = scripts().iter();
        match &self.latest {
            Some(begun @ Topic::Exercise(..)) => return begun.start(),
            Some(Topic::Lesson(id)) => drop(lessons.find(|script| script.id == *id)),
            Some(_) => return self.next_challenge(),
            None => {}
        }
        let unpassed = lessons.find(|script| !self.has_passed(&script.id));
        unpassed.map_or_else(|| self.next_challenge(), |script| Start::Lesson(script.id.clone()))
    }
}
