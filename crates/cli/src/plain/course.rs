//! The course and a task's offers, with the command for each.

use accordion_session::view::{Course, Entry, Practice, PracticeState};
use accordion_session::words::{self, Prose};
use accordion_session::{PracticeStep, Start, say};

use super::input::STEPS;

/// What to type to start an entry. `number` is its place in its list, from 1.
fn command(entry: &Entry, number: usize) -> String {
    match &entry.start {
        Start::Lesson(_) => format!("lesson {number}"),
        Start::Level(level) => format!("puzzle {level}"),
        Start::Endgame => "endgame".to_owned(),
        Start::FullDeal(grade) => format!("full {}", grade.id()),
        _ => "continue".to_owned(),
    }
}

fn listed(entries: &[Entry]) -> impl Iterator<Item = Prose> {
    (1..).zip(entries).map(|(number, entry)| {
        let state = match entry {
            Entry { is_current: true, .. } => "current",
            Entry { is_done: true, .. } => "done",
            _ => "ahead",
        };
        let (command, Entry { name, about, .. }) = (command(entry, number), entry);
        say!("plain-course-entry", command = command, name = name, about = about, state = state)
    })
}

/// Short, since a screen reader reads it out on every visit.
pub fn overview(course: &Course) -> Vec<Prose> {
    vec![(&course.summary).into(), say!("plain-course", name = &course.next.name)]
}

pub fn lessons(course: &Course) -> Vec<Prose> {
    listed(&course.lessons).collect()
}

pub fn puzzles(course: &Course) -> Vec<Prose> {
    listed(&course.levels).chain(listed(&course.more)).collect()
}

pub fn method(course: &Course) -> Vec<Prose> {
    let rule = |(number, rule): (usize, _)| say!("plain-rule", number = number, rule = rule);
    (1..).zip(course.habits.steps.iter().map(|step| &step.prose)).map(rule).collect()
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
