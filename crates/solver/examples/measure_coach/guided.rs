//! The habits, the grades of open deals, and guided games.

use std::collections::BTreeMap;
use std::error::Error;
use std::ops::Range;

use accordion_core::{DealNumber, Move, Position, Random, Rank, Rules};
use accordion_solver::coach::{Ruling, guard};
use accordion_solver::deals::{Grade, find};
use accordion_solver::habits::{self, LAST_PILES};
use accordion_solver::odds::{self, Builtin, Outcome};
use accordion_solver::search::Solver;

use crate::careless::{HABITS, PLAYERS, Player, SPARING};
use crate::sample::Sample;

/// How many times each careless player plays each deal.
const GAMES: usize = 10;

pub fn measure(numbers: Range<u64>) -> Result<(), Box<dyn Error>> {
    let (solver, random) = (&mut Solver::new(), &mut Random::new(1));
    let mut player = odds::Player::new(Builtin::Habits, Rules::OPEN);
    let deals = numbers.start..numbers.start + 30 * (numbers.end - numbers.start);
    let mut won = Sample::default();
    for deck in deals.map(|number| DealNumber::new(number).deck()) {
        won.add(if player.play(&deck, &|| false) == Outcome::Piles(1) { 100.0 } else { 0.0 });
    }
    println!("the habits without a slip, on {} deals: {won}% won", won.count());
    let mut easy = Vec::new();
    for grade in [None, Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard)] {
        let (mut times, mut starts) = (Sample::default(), Vec::new());
        for number in numbers.clone() {
            let deal = times.time(|| find(solver, Rules::OPEN, grade, number << 20, &|| false));
            starts.push(Position::new(Rules::OPEN, deal.map(DealNumber::deck).ok_or("no deal")?));
        }
        println!("{grade:?}: finding one, {}", times.as_times());
        for player in PLAYERS {
            let mut won = Sample::default();
            for start in &starts {
                let wins = (0..GAMES).filter(|_| player.wins(start, random)).count();
                won.add(100.0 * wins as f64 / GAMES as f64);
            }
            println!("  {}: {won}% won", player.name);
        }
        if grade == Some(Grade::Easy) {
            easy = starts;
        }
    }
    [HABITS, SPARING].into_iter().try_for_each(|player| guided(player, &easy))
}

/// Plays with the guard until the last piles. A move that is stopped is not tried again.
fn guided(player: Player, starts: &[Position]) -> Result<(), Box<dyn Error>> {
    let (solver, random) = (&mut Solver::new(), &mut Random::new(2));
    let [mut stops, mut nodes, mut times] = <[Sample; 3]>::default();
    let (mut causes, mut unknown) = (BTreeMap::new(), 0);
    for start in starts {
        let (mut position, mut known, mut stopped) = (*start, Vec::new(), 0);
        let rank: Rank = habits::offer(start.row()).ok_or("no sweepers")?;
        let mut moves: Vec<Move> = position.moves().collect();
        while position.piles() > LAST_PILES
            && let Some(step) = player.choose(&position, rank, &moves, random)
        {
            let spent = solver.nodes_spent();
            let ruling =
                times.time(|| guard(solver, &position, step, Some(rank), &known, &|| false));
            nodes.add((solver.nodes_spent() - spent) as f64);
            match ruling {
                Ruling::Loses(stop) => {
                    *causes.entry(stop.cause).or_insert(0) += 1;
                    moves.retain(|&other| other != step);
                    stopped += 1;
                    continue;
                }
                Ruling::Keeps(line) => known = line,
                Ruling::WasLost | Ruling::Unknown => unknown += 1,
            }
            position.play(step.into())?;
            moves = position.moves().collect();
        }
        stops.add(stopped.into());
    }
    let (median, p90) = (stops.percentile(50), stops.percentile(90));
    println!("guided easy games, {}: {median} stops at the median, {p90} at p90", player.name);
    println!("  causes: {causes:?}; {unknown} of {} rulings undecided", times.count());
    println!("  a ruling: {}; 99% within {} nodes", times.as_times(), nodes.percentile(99));
    Ok(())
}
