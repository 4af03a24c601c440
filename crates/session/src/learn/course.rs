//! The course, as a menu.

use accordion_solver::puzzles::LEVELS;

use super::Start;
use crate::history::Progress;
use crate::practice::{first_lessons, lessons};
use crate::text;
use crate::view::{Course, Entry};

fn about_lesson(id: &str) -> [String; 2] {
    ["name", "about"].map(|part| text!(&format!("lesson-{id}-{part}")))
}

pub(super) fn course(progress: &Progress) -> Course {
    let (next, stages) = (progress.next(), progress.stages());
    let entry = |[name, about]: [String; 2], is_done, is_current, start| Entry {
        name,
        about,
        is_done,
        is_current,
        start,
    };

    let lessons = lessons().iter().map(|lesson| {
        let start = Start::Lesson(lesson.id.clone());
        let is_done = progress.has_passed(&lesson.id) || lesson.tasks.is_empty() && stages[1].1;
        entry(about_lesson(&lesson.id), is_done, start == next, start)
    });
    let lessons: Vec<_> = lessons.collect();
    let count = first_lessons().len();
    let passed = lessons[..count].iter().filter(|lesson| lesson.is_done).count();
    let best = progress.wins.fewest_stops.map(|stops| text!("path-clean-note", stops = stops));
    let graded = |grade: &str| [text!("course-deal", grade = grade), text!("course-deal-note")];
    let words = [
        [text!("path-lessons"), text!("path-lessons-note", passed = passed, lessons = count)],
        about_lesson("full-deal"),
        [text!("path-clean"), best.unwrap_or_else(|| text!("path-clean-first"))],
        [text!("path-alone"), text!("path-alone-note")],
        graded("medium"),
        graded("hard"),
    ];
    let here = stages.iter().position(|(_, is_done)| !is_done).unwrap_or(stages.len() - 1);
    let stage = |(place, (words, (start, is_done)))| entry(words, is_done, place == here, start);
    let path: Vec<_> = words.into_iter().zip(stages).enumerate().map(stage).collect();

    let level = |level| {
        let words = [
            text!("course-level", level = level),
            text!("course-solved", solved = progress.solved(level)),
        ];
        entry(words, level < progress.level, level == progress.level, Start::Level(level))
    };
    let endgames = [text!("course-endgames"), text!("course-endgames-note")];
    Course {
        summary: match (passed, progress.all_solved()) {
            (0, 0) => text!("course-welcome"),
            (_, solved) => {
                text!("course-summary", passed = passed, lessons = count, solved = solved)
            }
        },
        next: lessons.iter().find(|lesson| lesson.is_current).unwrap_or(&path[here]).clone(),
        path,
        lessons,
        levels: (1..=LEVELS).map(level).collect(),
        more: vec![entry(endgames, false, false, Start::Endgame)],
    }
}
