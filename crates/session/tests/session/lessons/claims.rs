//! Each lesson is solved, and what its words rest on is checked with the solver.

use std::collections::{BTreeMap, HashSet};

use accordion_core::{Action, Card, Move, Position, Rank, Rules};
use accordion_solver::method::{self, Plan};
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
    /// The method's move.
    method: Option<Action>,
    /// A line in which every move crosses the line break.
    #[serde(default)]
    crossing: String,
    /// A card, and the only one that matches it.
    #[serde(default)]
    only_match: Vec<(Card, Card)>,
    /// A card, a match to its left, and the places between them.
    #[serde(default)]
    apart: Vec<(Card, Card, usize)>,
    /// The rank of the sweepers, which no other ties with.
    pub sweepers: Option<Rank>,
    /// The sweepers all lie within this many places of the end.
    within: Option<usize>,
    /// The method wins, and has these sweepers until the last piles.
    #[serde(default)]
    kept: bool,
    /// The cards behind each card of a rank, added up.
    #[serde(default)]
    counts: BTreeMap<Rank, usize>,
    /// The cards of other ranks behind a card.
    #[serde(default)]
    behind: BTreeMap<Card, usize>,
    /// The sweepers that a card lies behind.
    #[serde(default)]
    costs: BTreeMap<Card, usize>,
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
    row: Option<String>,
    /// Moves that have become legal.
    #[serde(default)]
    opens: String,
    /// Moves that have become illegal.
    #[serde(default)]
    closes: String,
    /// All of the moves that cover no sweeper.
    sparing: Option<String>,
    /// The longest run of moves that starts with these.
    chain: Option<usize>,
    behind: Option<usize>,
    /// The piles that are ready.
    ready: Option<usize>,
    score: Option<usize>,
}

fn place(position: &Position, card: Card) -> usize {
    position.row().iter().position(|&top| top == card).unwrap()
}

fn behind(position: &Position, card: Card) -> usize {
    let rest = &position.row()[place(position, card)..];
    rest.iter().filter(|other| other.rank() != card.rank()).count()
}

fn of_rank(position: &Position, rank: Rank) -> impl Iterator<Item = Card> {
    position.row().iter().copied().filter(move |card| card.rank() == rank)
}

fn count(position: &Position, rank: Rank) -> usize {
    of_rank(position, rank).map(|card| behind(position, card)).sum()
}

/// Each pile's points, as the lessons word them.
fn points(position: &Position, sweepers: Rank) -> Vec<usize> {
    let row = position.row();
    let best = |(place, card): (usize, &Card)| {
        let is_sweeper = card.rank() == sweepers;
        let worth = if is_sweeper { [(1, 2), (3, 1), (4, 0)] } else { [(1, 1), (3, 2), (4, 1)] };
        let fits = |other: Card| card.matches(other) && other.rank() != sweepers;
        let matched = worth.into_iter().filter(|&(gap, _)| gap <= place && fits(row[place - gap]));
        matched.map(|(_, points)| points).max().unwrap_or(0)
    };
    row.iter().enumerate().map(best).collect()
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

#[track_caller]
fn assert_claim<T: PartialEq + std::fmt::Debug>(claim: Option<T>, find: impl Fn() -> T, id: &str) {
    if let Some(claim) = claim {
        assert_eq!(find(), claim, "{id}");
    }
}

fn set(moves: &str) -> HashSet<Action> {
    actions(moves).into_iter().collect()
}

#[test]
fn every_open_task_is_won_by_its_guide_and_then_the_method() {
    let mut solver = Solver::new();
    assert_eq!(lessons().len(), 10);
    for task in tasks() {
        assert_sound(&mut solver, task.start(), &task.guided_line(), &task.say);
        assert!(!task.coached || task.claims.kept, "{} must keep its sweepers", task.say);
        let mut position = task.start().after(&task.guided_line()).unwrap();
        if position.rules() != Rules::OPEN {
            assert!(!position.stock().is_empty() && task.goal == "choose", "{}", task.say);
            continue;
        }
        while let Some(decision) = method::decide(position.row()) {
            if task.claims.kept && position.piles() > method::LAST_PILES {
                assert_eq!(Plan::of(position.row()).map(|plan| plan.rank), task.claims.sweepers);
            }
            position.play(decision.step.into()).unwrap();
        }
        assert!(position.is_won(), "{}", task.say);
    }
}

#[test]
fn the_sound_moves_are_those_claimed_and_the_tempting_ones_fail() {
    let mut solver = Solver::new();
    for task in tasks() {
        let (start, claims, id) = (task.start(), &task.claims, &task.say);
        if let Some(claimed) = &claims.sound {
            let sound = start.actions().filter(|&action| is_sound(&mut solver, &start, action));
            assert_eq!(sound.collect::<HashSet<_>>(), set(claimed), "{id}");
        }
        for action in actions(&claims.tempting) {
            assert!(!is_sound(&mut solver, &start, action), "{id}: {action}");
        }
        assert!(task.goal != "choose" || !claims.tempting.is_empty(), "{id} has no wrong answer");
        assert_claim(claims.method, || method::decide(start.row()).unwrap().step.into(), id);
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
fn the_sweepers_and_their_counts_are_as_claimed() {
    for task in tasks() {
        let (start, claims, id) = (task.start(), &task.claims, &task.say);
        let Some(rank) = claims.sweepers else {
            assert!(!task.plan && task.goal != "sweepers", "{id} must name its sweepers");
            continue;
        };
        assert_eq!(Plan::of(start.row()).map(|it| (it.rank, it.sweepers.len())), Some((rank, 4)));
        for rival in Rank::all().filter(|&it| it != rank && of_rank(&start, it).count() == 4) {
            assert!(count(&start, rival) > count(&start, rank), "{id}: {rival} ties");
        }
        let places = || of_rank(&start, rank).map(|card| place(&start, card));
        assert_claim(claims.within, || start.piles() - places().min().unwrap(), id);
        for (&rank, &claimed) in &claims.counts {
            assert_eq!(count(&start, rank), claimed, "{id}: {rank}");
        }
        for (&card, &claimed) in &claims.behind {
            assert_eq!(behind(&start, card), claimed, "{id}: {card}");
        }
        for (&card, &claimed) in &claims.costs {
            assert_eq!(places().filter(|&it| it < place(&start, card)).count(), claimed, "{id}");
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
    assert!(actions(&line.closes).into_iter().all(|it| legality(it) == [true, false]), "{id}");
    assert_claim(line.row.clone(), || end.row().to_string(), id);
    assert_claim(line.chain, || moves.len() + longest_run(&end), id);

    let rank = || task.claims.sweepers.unwrap();
    let sparing =
        || end.moves().filter(|it| it.covered.rank() != rank()).map(Action::Move).collect();
    assert_claim(line.sparing.as_deref().map(set), sparing, id);
    assert_claim(line.behind, || count(&end, rank()), id);
    assert_claim(line.ready, || points(&end, rank()).iter().filter(|&&it| it > 0).count(), id);
    let score = || points(&end, rank()).iter().sum::<usize>() - count(&end, rank());
    assert_claim(line.score, score, id);
}
