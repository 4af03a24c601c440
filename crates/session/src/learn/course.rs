//! The course, as a menu.

use accordion_solver::puzzles::LEVELS;

use super::Start;
use crate::history::{GRADES, Progress};
use crate::practice::lessons;
use crate::view::{Course, Entry};
use crate::{DealFilter, text};

const METHOD: [&str; 5] =
    ["method-sweepers", "method-behind", "method-ready", "method-ahead", "method-finish"];

pub(super) fn course(progress: &Progress) -> Course {
    let (next, challenge) = (progress.next(), progress.next_challenge());
    let entry = |name, about, is_done, start: Start| {
        let is_current = start == next || start == challenge;
        Entry { name, about, is_done, is_current, start }
    };

    let lessons = lessons().iter().map(|lesson| {
        let [name, about] =
            ["name", "about"].map(|it| text!(&format!("lesson-{}-{it}", lesson.id)));
        entry(name, about, progress.has_passed(&lesson.id), Start::Lesson(lesson.id.clone()))
    });
    let lessons: Vec<_> = lessons.collect();
    let levels = (1..=LEVELS).map(|level| {
        let about = text!("course-solved", solved = progress.solved(level));
        let name = text!("course-level", level = level);
        entry(name, about, level < progress.level, Start::Level(level))
    });
    let levels: Vec<_> = levels.collect();
    let deal = |(grade, is_won): (DealFilter, bool)| {
        let name = text!("course-deal", grade = grade.id());
        entry(name, text!("course-deal-note"), is_won, Start::FullDeal(grade))
    };
    let endgames = text!("course-endgames-note");
    let more: Vec<_> = (GRADES.into_iter().zip(progress.grades_won).map(deal))
        .chain([entry(text!("course-endgames"), endgames, false, Start::Endgame)])
        .collect();

    let found = lessons.iter().chain(&levels).chain(&more).find(|it| it.start == next);
    let mut first = found.unwrap_or(&lessons[0]).clone();
    if let Start::Level(level) = next {
        first.about = text!("course-next-puzzle", number = progress.next_number(level, 1));
    }
    Course {
        summary: summary(progress, &lessons),
        next: first,
        method: METHOD.map(|id| text!(id)).into(),
        lessons,
        levels,
        more,
    }
}

fn summary(progress: &Progress, lessons: &[Entry]) -> String {
    let passed = lessons.iter().filter(|lesson| lesson.is_done).count();
    let solved: usize = (1..=LEVELS).map(|level| progress.solved(level)).sum();
    if passed + solved == 0 {
        return text!("course-welcome");
    }
    text!("course-summary", passed = passed, lessons = lessons.len(), solved = solved)
}
