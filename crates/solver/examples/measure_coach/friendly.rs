//! The trials that a friendly deal passes, and how the chosen ones compare with all deals.

use std::error::Error;
use std::ops::Range;

use accordion_core::{DealNumber, Position, Random, Rules};
use accordion_solver::coach::{play_out, review};
use accordion_solver::deals::friendly;
use accordion_solver::search::Solver;

use crate::players::{at_random, play};
use crate::sample::Sample;

/// The games of random moves on each deal.
const GAMES: usize = 200;
/// Nine in ten of them must leave at most this many piles, and the coach at most that many.
const RANDOM_PILES: usize = 6;
const COACH_PILES: usize = 2;
/// Each of the first few must hold this many real choices.
const REVIEWED: usize = 20;
const CHOICES: usize = 6;

/// Prints the numbers that pass.
pub fn select(numbers: Range<u64>) {
    let solver = &mut Solver::new();
    let passed: Vec<_> = numbers.filter(|&number| passes(solver, number)).collect();
    println!("{} pass: {passed:?}", passed.len());
}

fn passes(solver: &mut Solver, number: u64) -> bool {
    let start = Position::new(Rules::CLASSIC, DealNumber::new(number).deck());
    let mut random = Random::new(number);
    let mut game = || play(start, |position| at_random(position, &mut random));
    (0..GAMES).filter(|_| game().1 > RANDOM_PILES).nth(GAMES / 10).is_none()
        && play_out(solver, &start, &|| false).piles() <= COACH_PILES
        && (0..REVIEWED).all(|_| {
            review(solver, &start, &game().0, &|| false)
                .is_ok_and(|review| review.choices.len() >= CHOICES)
        })
}

/// Plays fresh games on as many friendly deals as there are `numbers`, and on those numbers.
pub fn compare(numbers: Range<u64>) -> Result<(), Box<dyn Error>> {
    let chosen: Vec<_> = (0..).zip(numbers.clone()).map(|(index, _)| friendly(index)).collect();
    let (solver, random) = (&mut Solver::new(), &mut Random::new(0));
    for (name, deals) in [("friendly", chosen), ("any", numbers.map(DealNumber::new).collect())] {
        let [mut casual, mut leftmost, mut coach, mut choices] = <[Sample; 4]>::default();
        for deal in deals {
            let start = Position::new(Rules::CLASSIC, deal.deck());
            let (line, piles) = play(start, |position| at_random(position, random));
            let review = review(solver, &start, &line, &|| false).map_err(|(_, why)| why)?;
            casual.add(piles as f64);
            choices.add(review.choices.len() as f64);
            leftmost.add(play(start, |position| position.moves().next()).1 as f64);
            coach.add(play_out(solver, &start, &|| false).piles() as f64);
        }
        println!("{name}: at random {casual}, leftmost first {leftmost}, the coach {coach}");
        println!("  real choices at random: {choices}");
    }
    Ok(())
}
