//! The names by which records and links know a lesson or a puzzle.

use std::fmt;

use accordion_solver::puzzles::LEVELS;
use serde::{Deserialize, Serialize};

use super::lesson::lessons;
use crate::daily::{PUZZLES, Results};
use crate::{Date, Record};

/// The place in the course of the lesson with this id, or with this number from 1.
pub(crate) fn lesson_place(name: &str) -> Option<usize> {
    (1..).zip(lessons()).position(|(number, it)| it.id == name || name.parse() == Ok(number))
}

/// What a piece of practice is. As text it is `exercise chains 2`, `lesson chains`,
/// `puzzle 3-17`, `puzzle 2026-12-25`, `puzzle 2026-12-25/2`, `friend 2026-12-25 0.0_2.1_x` or `endgame ID`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Topic {
    /// A task of a lesson, counting from 0. The one that passes the lesson is renamed, and a merge
    /// keeps the name that sorts last.
    Exercise(String, usize),
    Lesson(String),
    Puzzle(u8, u32),
    /// One of a day's three, counting from 0.
    DailyPuzzle(Date, u8),
    /// No practice, but a friend's results of a day, which are kept as an attempt is.
    Friend(Date, Results),
    /// The end of the game with this id.
    Endgame(String),
}

impl Topic {
    /// What a record is an attempt at, unless it is a game or only a later release knows.
    pub fn of(record: &Record) -> Option<Self> {
        match record.notes.practice.as_ref()?.split_once(' ')? {
            ("exercise", name) => {
                let (id, number) = name.split_once(' ')?;
                Some(Self::Exercise(id.to_owned(), number.parse::<usize>().ok()?.checked_sub(1)?))
            }
            ("lesson", id) => Some(Self::Lesson(id.to_owned())),
            ("puzzle", name) => Self::puzzle(name),
            ("friend", name) => {
                let (date, results) = name.split_once(' ')?;
                Some(Self::Friend(date.parse().ok()?, Results::read(results)?))
            }
            ("endgame", id) => Some(Self::Endgame(id.to_owned())),
            _ => None,
        }
    }

    /// The puzzle called `3-17`, `2026-12-25` or `2026-12-25/2`.
    pub fn puzzle(name: &str) -> Option<Self> {
        let (day, place) = name.split_once('/').unwrap_or((name, "1"));
        if let Ok(date) = day.parse() {
            let place = place.parse::<u8>().ok()?.checked_sub(1).filter(|&it| it < PUZZLES)?;
            return Some(Self::DailyPuzzle(date, place));
        }
        let (level, number) = name.split_once('-')?;
        Self::numbered(level.parse().ok()?, number.parse().ok()?)
    }

    /// The lesson with this id, or with this number from 1.
    pub fn lesson(name: &str) -> Option<Self> {
        Some(Self::Lesson(lessons()[lesson_place(name)?].id.clone()))
    }

    pub fn numbered(level: u8, number: u32) -> Option<Self> {
        ((1..=LEVELS).contains(&level) && number > 0).then_some(Self::Puzzle(level, number))
    }

    /// The id of the lesson that it is part of.
    pub fn lesson_id(&self) -> Option<&str> {
        match self {
            Self::Exercise(id, _) | Self::Lesson(id) => Some(id),
            _ => None,
        }
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exercise(id, task) => write!(f, "exercise {id} {}", task + 1),
            Self::Lesson(id) => write!(f, "lesson {id}"),
            Self::Puzzle(level, number) => write!(f, "puzzle {level}-{number}"),
            Self::DailyPuzzle(date, 0) => write!(f, "puzzle {date}"),
            Self::DailyPuzzle(date, place) => write!(f, "puzzle {date}/{}", place + 1),
            Self::Friend(date, results) => write!(f, "friend {date} {results}"),
            Self::Endgame(id) => write!(f, "endgame {id}"),
        }
    }
}
