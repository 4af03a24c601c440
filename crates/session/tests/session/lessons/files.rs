//! The lesson files, read apart from the library so that their claims come too.

use std::{fs, path::Path};

use accordion_core::{Action, Card, Position, Rules};
use accordion_solver::{coach, search::Solver};
use serde::Deserialize;

use super::claims::Claims;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub id: String,
    pub tasks: Vec<Task>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    rules: Option<String>,
    deck: String,
    #[serde(default)]
    played: String,
    pub goal: String,
    pub say: String,
    pub done: String,
    #[serde(default)]
    pub guide: Vec<(Action, String)>,
    #[serde(default)]
    pub plan: bool,
    #[serde(default)]
    pub marks: Vec<(Card, String, String)>,
    #[serde(default)]
    pub arrows: Vec<(Card, Card, String)>,
    pub line_length: Option<usize>,
    pub stuck: Option<String>,
    pub claims: Claims,
}

impl Task {
    pub fn start(&self) -> Position {
        let rules = self.rules.as_ref().map_or(Rules::OPEN, |rules| rules.parse().unwrap());
        Position::new(rules, self.deck.parse().unwrap()).after(&actions(&self.played)).unwrap()
    }

    pub fn guided_line(&self) -> Vec<Action> {
        self.guide.iter().map(|(action, _)| *action).collect()
    }
}

pub fn lessons() -> Vec<Lesson> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("lessons");
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let read = |path| serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap();
    paths.iter().map(read).collect()
}

pub fn tasks() -> impl Iterator<Item = Task> {
    lessons().into_iter().flat_map(|lesson| lesson.tasks)
}

pub fn actions(line: &str) -> Vec<Action> {
    line.split_whitespace().map(|it| it.parse().unwrap()).collect::<Vec<Action>>()
}

pub fn is_sound(solver: &mut Solver, position: &Position, action: Action) -> bool {
    assert!(position.after(&[action]).is_ok(), "{action} is illegal in {}", position.row());
    coach::judge(solver, position, action, &|| false).is_none()
}
