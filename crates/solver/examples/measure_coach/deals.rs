//! Whether other players agree with the grades, and how long a deal takes to find.

use std::error::Error;
use std::ops::Range;

use accordion_core::{Action, Position, Random, Rules, Variant};
use accordion_solver::coach::advise;
use accordion_solver::deals::{Grade, daily, find};
use accordion_solver::search::Solver;

use crate::players::{play, sparing};
use crate::sample::Sample;

/// How many times the player that moves at random plays each deal.
const GAMES: usize = 20;

/// Finds as many deals of each grade as there are `numbers`, from the first of them on.
pub fn grades(numbers: Range<u64>) -> Result<(), Box<dyn Error>> {
    let mut solver = Solver::new();
    let mut random = Random::new(0);
    // `guided` measures the open rules, and lenient deals are graded exactly as open ones are.
    for rules in Rules::all().filter(|&it| it != Rules::OPEN && it.variant() != Variant::Lenient) {
        let mut times = Sample::default();
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
            let (mut casual, mut coached) = (Sample::default(), Sample::default());
            let mut from = numbers.start;
            for _ in numbers.clone() {
                let deal = times.time(|| find(&mut solver, rules, Some(grade), from, &|| false));
                let deal = deal.ok_or("no deal was found")?;
                from = deal.to_string().parse::<u64>()?.wrapping_add(1);
                let start = Position::new(rules, deal.deck());
                let game = |_| play(start, |position| sparing(&start, position, &mut random)).1;
                casual.add((0..GAMES).map(game).sum::<usize>() as f64 / GAMES as f64);
                if rules.variant() == Variant::Classic {
                    coached.add(play(start, coach).1 as f64);
                }
            }
            print!("{rules}, {grade:?}: at random {casual}");
            if rules.variant() == Variant::Classic {
                print!(", the coach {coached}");
            }
            println!();
        }
        println!("  finding one: {}", times.as_times());
    }
    Ok(())
}

fn coach(position: &Position) -> Option<accordion_core::Move> {
    match advise(&position.table())?.action {
        Action::Move(step) => Some(step),
        Action::Deal => None,
    }
}

/// Times the first 28 days of each month from January 2027 on.
pub fn dailies(count: u64) {
    let mut solver = Solver::new();
    let mut times = Sample::default();
    for index in 0..count {
        let (year, month, day) = (2027 + index / 28 / 12, 1 + index / 28 % 12, 1 + index % 28);
        times.time(|| daily(&mut solver, year as u16, month as u8, day as u8));
    }
    println!("the daily deal: {}", times.as_times());
}
