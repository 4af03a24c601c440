//! What is being practised, and the attempt at it.

use accordion_core::{Action, Deck, Rules};

use super::lesson::{Goal, Task, lessons};
use super::{Practice, Topic};
use crate::Record;
use crate::context::Context;
use crate::game::Game;
use crate::record::{Help, Terms};
use crate::session::Next;
use crate::words::Prose;
use crate::work::Slip;

#[derive(Debug)]
pub(super) enum Subject {
    /// Places in the list of lessons, and among that lesson's tasks.
    Lesson {
        lesson: usize,
        task: usize,
    },
    /// `level` was the player's when it began.
    Puzzle {
        topic: Topic,
        level: u8,
    },
    Mistake(Box<Mistake>),
}

/// A mistake of a reviewed game, to be bettered.
#[derive(Debug)]
pub(crate) struct Mistake {
    /// Its place among the game's mistakes, from 0.
    pub index: usize,
    pub count: usize,
    pub played: Action,
    pub slip: Slip,
    pub task: Prose,
    /// With cards still to come, what a better choice would have been worth in this very game.
    pub prospect: Option<Prose>,
}

impl Subject {
    pub fn task(&self) -> Option<&'static Task> {
        let &Self::Lesson { lesson, task } = self else { return None };
        Some(&lessons()[lesson].tasks[task])
    }

    pub fn goal(&self) -> Goal {
        match self {
            Self::Mistake(_) => Goal::Choose,
            _ => self.task().map_or(Goal::Win, |task| task.goal),
        }
    }

    pub fn is_mistake(&self) -> bool {
        matches!(self, Self::Mistake(_))
    }
}

/// `name` is what its record is stored as, and `set_up` leads to the table where it begins.
fn attempt(name: String, rules: Rules, deck: Deck, set_up: &[Action], cx: &mut Context) -> Record {
    let mut record = cx.new_record(Terms { rules, honest: false, number: None, daily: None, deck });
    record.notes.practice = Some(name);
    record.jump_to(set_up);
    record
}

impl Practice {
    /// The lesson that has no tasks is a guided game.
    pub fn begin_lesson(lesson: usize, cx: &mut Context) -> Next {
        if lessons()[lesson].tasks.is_empty() {
            return Next::GUIDED;
        }
        Next::Practice(Box::new(Self::lesson(lesson, 0, cx)))
    }

    pub(super) fn lesson(lesson: usize, task: usize, cx: &mut Context) -> Self {
        let name = Topic::Exercise(lessons()[lesson].id.clone(), task).to_string();
        let Task { rules, deck, played, .. } = &lessons()[lesson].tasks[task];
        let game = Game::new(attempt(name, *rules, *deck, played, cx));
        Self::new(Subject::Lesson { lesson, task }, game, played.len())
    }

    /// A lesson where this attempt left it. Another release's lesson may have other cards.
    pub fn resumed_lesson(lesson: usize, attempt: &Record) -> Option<Self> {
        let tasks = &lessons()[lesson].tasks;
        let task = match Topic::of(attempt)? {
            Topic::Exercise(_, task) => task,
            _ => tasks.len().checked_sub(1)?,
        };
        let Task { rules, deck, played, .. } = tasks.get(task)?;
        let is_same = (*rules, *deck) == (attempt.rules(), attempt.terms().deck)
            && attempt.standing().starts_with(played);
        let subject = Subject::Lesson { lesson, task };
        is_same.then(|| Self::new(subject, Game::stored(attempt.clone()), played.len()))
    }

    /// `help` is that of a try left unsolved, which starting again does not unlearn.
    pub fn puzzle(topic: Topic, deck: Deck, level: u8, help: Help, cx: &mut Context) -> Self {
        let mut record = attempt(topic.to_string(), Rules::OPEN, deck, &[], cx);
        record.add_help(help);
        Self::new(Subject::Puzzle { topic, level }, Game::new(record), 0)
    }

    pub fn resumed_puzzle(topic: Topic, level: u8, attempt: &Record) -> Self {
        Self::new(Subject::Puzzle { topic, level }, Game::stored(attempt.clone()), 0)
    }

    pub fn mistake(mistake: Mistake, game: &Record, set_up: &[Action], cx: &mut Context) -> Self {
        let mut record = attempt("mistake".into(), game.rules(), game.terms().deck, set_up, cx);
        record.marked = game.marked;
        Self::new(Subject::Mistake(Box::new(mistake)), Game::new(record), set_up.len())
    }
}
