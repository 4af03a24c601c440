//! Each lesson is solved, and what its words rest on is checked with the solver.

use std::collections::HashSet;

use accordion_core::{Action, Card, Move, Position, Rank, Rules};
use accordion_solver::habits;
use accordion_solver::search::Solver;
use serde::Deserialize;

use super::files::{Task, actions, is_sound, lessons, tasks};

/// Facts about a task's first position.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claims {
    /// All of the sound moves.
    pub sound: Option<String>,
    /// Moves that are mistakes.
    #[serde(default)]
    pub tempting: String,
    /// A line in which every move crosses the line break.
    #[serde(default)]
    crossing: String,
    /// A card, and the only one that matches it.
    #[serde(default)]
    only_match: Vec<(Card, Card)>,
    /// A card, a match to its left, and the places between them.
    #[serde(default)]
    apart: Vec<(Card, Card, usize)>,
    /// The rank that the game offers as sweepers.
    sweepers: Option<Rank>,
    #[serde(default)]
    lines: Vec<Line>,
}

/// Facts about the position after some moves.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    moves: String,
    /// Each of the moves is sound.
    #[serde(default)]
    sound: bool,
    /// Moves that have become legal.
    #[serde(default)]
    opens: String,
    /// The longest run of moves that starts with these.
    chain: Option<usize>,
}

fn place(position: &Position, card: Card) -> usize {
    position.row().iter().position(|&top| top == card).unwrap()
}

fn longest_run(position: &Position) -> usize {
    let run = |step: Move| 1 + longest_run(&position.after(&[step.into()]).unwrap());
    position.moves().map(run).max().unwrap_or(0)
}

fn assert_sound(solver: &mut Solver, mut position: Position, line: &[Action], id: &str) {
    for &action in line {
        assert!(is_sound(solver, &position, action), "{id}: {action}");
        position.play(action).unwrap();
    }
}

#[test]
fn every_open_task_is_won_by_its_guide_and_then_the_habits() {
    let mut solver = Solver::new();
    assert_eq!(lessons().len(), 10);
    for task in tasks() {
        let (start, mut line) = (task.start(), task.guided_line());
        assert_sound(&mut solver, start, &line, &task.say);
        if start.rules() != Rules::OPEN {
            assert!(!start.stock().is_empty() && task.goal == "choose", "{}", task.say);
            continue;
        }
        assert_eq!(habits::offer(start.row()), task.claims.sweepers, "{}", task.say);
        assert_eq!(task.plan, task.claims.sweepers.is_some(), "{}", task.say);
        while let Some(choice) =
            habits::choose(&start.after(&line).unwrap(), habits::sweepers(&start, &line, None))
        {
            line.push(choice.step.into());
        }
        assert!(start.after(&line).unwrap().is_won(), "{}", task.say);
    }
}

#[test]
fn the_sound_moves_are_those_claimed_and_the_tempting_ones_fail() {
    let mut solver = Solver::new();
    for task in tasks() {
        let (start, claims, id) = (task.start(), &task.claims, &task.say);
        if let Some(claimed) = &claims.sound {
            let sound = start.actions().filter(|&action| is_sound(&mut solver, &start, action));
            assert_eq!(sound.collect::<HashSet<_>>(), HashSet::from_iter(actions(claimed)), "{id}");
        }
        for action in actions(&claims.tempting) {
            assert!(!is_sound(&mut solver, &start, action), "{id}: {action}");
        }
        assert!(task.goal != "choose" || !claims.tempting.is_empty(), "{id} has no wrong answer");
    }
}

#[test]
fn the_cards_lie_as_claimed() {
    for task in tasks() {
        let (mut position, claims, id) = (task.start(), &task.claims, &task.say);
        for &(card, only) in &claims.only_match {
            let others = position.row().iter().filter(|&&it| it != card && it.matches(card));
            assert_eq!(others.collect::<Vec<_>>(), [&only], "{id}");
        }
        for &(card, other, places) in &claims.apart {
            assert!(card.matches(other), "{id}");
            assert_eq!(place(&position, card), place(&position, other) + places, "{id}");
        }
        for action in actions(&claims.crossing) {
            let Action::Move(step) = action else { panic!("{id} deals") };
            let line = |card| place(&position, card) / task.line_length.unwrap();
            assert_eq!(line(step.mover), line(step.covered) + 1, "{id}: {action}");
            position.play(action).unwrap();
        }
    }
}

#[test]
fn each_line_leads_where_it_is_claimed_to() {
    let mut solver = Solver::new();
    for task in tasks() {
        task.claims.lines.iter().for_each(|line| check_line(&mut solver, &task, line));
    }
}

fn check_line(solver: &mut Solver, task: &Task, line: &Line) {
    let (start, moves) = (task.start(), actions(&line.moves));
    let (end, id) = (start.after(&moves).unwrap(), &format!("{}: {}", task.say, line.moves));
    if line.sound {
        assert_sound(solver, start, &moves, id);
    }
    let legality = |action| [start, end].map(|position| position.after(&[action]).is_ok());
    assert!(actions(&line.opens).into_iter().all(|it| legality(it) == [false, true]), "{id}");
    assert!(line.chain.is_none_or(|chain| chain == moves.len() + longest_run(&end)), "{id}");
}
