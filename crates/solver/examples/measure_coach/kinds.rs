//! How often a lost win is named by kind, and how long a move takes to judge.

use std::collections::BTreeMap;
use std::error::Error;
use std::ops::Range;

use accordion_core::{Action, DealNumber, Deck, Move, Position, Random, Rules};
use accordion_solver::coach::{judge, lost_endgame, review};
use accordion_solver::search::Solver;
use accordion_solver::{method, puzzles};

use crate::players::{at_random, play, sparing};
use crate::sample::Sample;

type Player = fn(&Position, &Position, &mut Random) -> Option<Move>;

pub fn measure(numbers: Range<u64>) -> Result<(), Box<dyn Error>> {
    let random: Player = |_, position, random| at_random(position, random);
    let slipping: Player = |_, position, random| match random.below(5) {
        0 => at_random(position, random),
        _ => Some(method::decide(position.row())?.step),
    };
    let deals: Vec<_> = numbers.clone().map(|number| DealNumber::new(number).deck()).collect();
    let puzzles = |first: u8, levels: u64| -> Vec<Deck> {
        let puzzle = |number| puzzles::puzzle(first + (number % levels) as u8, number as u32);
        numbers.clone().filter_map(puzzle).collect()
    };
    games("puzzles of levels 1 to 6, at random", &puzzles(1, 6), random)?;
    games("puzzles of levels 7 to 10, at random", &puzzles(7, 4), random)?;
    games("full deals, at random", &deals, random)?;
    games("full deals, sparing one rank", &deals, sparing)?;
    games("full deals, by the method with one move in five at random", &deals, slipping)
}

fn games(name: &str, decks: &[Deck], player: Player) -> Result<(), Box<dyn Error>> {
    let (solver, random) = (&mut Solver::new(), &mut Random::new(0));
    let (mut kinds, mut times) = (BTreeMap::new(), Sample::default());
    let (mut lost, mut judged, mut endgames, mut departures) = (0, 0, 0, Sample::default());
    for &deck in decks {
        let start = Position::new(Rules::OPEN, deck);
        let (line, _) = play(start, |position| player(&start, position, random));
        let review = review(solver, &start, &line, &|| false).map_err(|(_, why)| why)?;
        let Some(fatal) = review.mistakes.iter().find(|mistake| mistake.loses_win) else {
            continue;
        };
        lost += 1;
        *kinds.entry(fatal.kind.id()).or_insert(0) += 1;
        judged += usize::from(first_judged(solver, start, &line, &mut times)? == Some(fatal.index));
        endgames += usize::from(lost_endgame(solver, &start, &line, &|| false).is_some());
        if let Some(departure) = review.left_method {
            departures.add((fatal.index - departure.index) as f64);
        }
    }
    println!("{name}: {lost} lost, by {kinds:?}");
    println!("  {judged} caught at once; judging a move: {}", times.as_times());
    println!("  {endgames} give an endgame; {} left the habits", departures.count());
    println!("  moves from there to the loss: {departures}");
    Ok(())
}

/// The index of the first move that is judged a mistake. Every move is timed.
fn first_judged(
    solver: &mut Solver,
    mut position: Position,
    line: &[Action],
    times: &mut Sample,
) -> Result<Option<usize>, Box<dyn Error>> {
    let mut first = None;
    for (index, &action) in line.iter().enumerate() {
        first = first.or(times.time(|| judge(solver, &position, action, &|| false)).map(|_| index));
        position.play(action)?;
    }
    Ok(first)
}
