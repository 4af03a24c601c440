//! The course and a task's offers, with the command for each.

use accordion_core::Move;
use accordion_session::view::{Course, Entry, MarkKind, Practice, PracticeState};
use accordion_session::words::{self, Prose};
use accordion_session::{ExampleStep, Guide, Habits, PracticeStep, Start, say};

use super::input::STEPS;

/// What to type to start an entry.
fn command(course: &Course, entry: &Entry) -> String {
    match &entry.start {
        Start::Lesson(id) => format!("lesson {}", number(course, id)),
        Start::Guided => "guided".to_owned(),
        Start::Level(level) => format!("puzzle {level}"),
        Start::Endgame => "endgame".to_owned(),
        Start::FullDeal(grade) => format!("full {}", grade.id()),
        _ => "continue".to_owned(),
    }
}

fn number(course: &Course, id: &str) -> usize {
    let is_named = |entry: &Entry| matches!(&entry.start, Start::Lesson(it) if it == id);
    course.lessons.iter().position(is_named).unwrap_or(0) + 1
}

fn listed(course: &Course, entries: &[Entry]) -> impl Iterator<Item = Prose> {
    entries.iter().map(|entry| {
        let state = match entry {
            Entry { is_current: true, .. } => "current",
            Entry { is_done: true, .. } => "done",
            _ => "ahead",
        };
        let (command, Entry { name, about, .. }) = (command(course, entry), entry);
        say!("plain-course-entry", command = command, name = name, about = about, state = state)
    })
}

/// Short, since a screen reader reads it out on every visit.
pub fn overview(course: &Course) -> Vec<Prose> {
    vec![(&course.summary).into(), say!("plain-course", name = &course.next.name)]
}

pub fn path(course: &Course) -> Vec<Prose> {
    listed(course, &course.path).collect()
}

pub fn lessons(course: &Course) -> Vec<Prose> {
    listed(course, &course.lessons).collect()
}

pub fn puzzles(course: &Course) -> Vec<Prose> {
    listed(course, &course.levels).chain(listed(course, &course.more)).collect()
}

/// Each habit, with its picture in words.
pub fn habits(_: &Course) -> Vec<Prose> {
    let Habits { about, steps, .. } = &Guide::default().habits;
    let habit = |(number, ExampleStep { board, prose, .. }): (usize, &ExampleStep)| {
        let [yes, no] = [MarkKind::Hint, MarkKind::Warning].map(|kind| {
            let arrows = board.arrows.iter().filter(|arrow| arrow.kind == kind);
            words::either(arrows.map(|it| Move { mover: it.from, covered: it.to }))
        });
        let row = words::series(board.piles.iter().map(|pile| pile.card));
        say!("plain-habit", number = number, habit = prose, row = row, yes = yes, no = no)
    };
    let opening = Prose::from(about).then(say!("plain-habit-sweepers"));
    [opening].into_iter().chain((1..).zip(steps).map(habit)).collect()
}

/// What can be typed besides a move.
pub fn offers(task: &Practice) -> Prose {
    let word = |step: PracticeStep| match step {
        PracticeStep::Next if task.state != PracticeState::Done => Some("skip"),
        _ => STEPS.iter().find(|it| it.1 == step).map(|it| it.0),
    };
    let offers = task.offers.iter().filter_map(|offer| {
        Some(say!("plain-offer", command = word(offer.step)?, label = &offer.label))
    });
    let is_playing = task.state == PracticeState::Playing;
    let offers = is_playing.then(|| Prose::from("hint")).into_iter().chain(offers);
    say!("plain-offers", offers = words::either(offers), playing = is_playing)
}
