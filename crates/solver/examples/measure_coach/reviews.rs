//! How long a review takes, and how much of it is proven.

use std::ops::Range;

use accordion_core::{DealNumber, IllegalAction, Position, Random, Rules};
use accordion_solver::{coach::review, search::Solver};

use crate::players::{at_random, play, sparing};
use crate::sample::Sample;

pub fn measure(only: Option<Rules>, numbers: Range<u64>) -> Result<(), IllegalAction> {
    let mut solver = Solver::new();
    for rules in only.map_or_else(|| Rules::all().collect(), |rules| vec![rules]) {
        let (mut times, mut mistakes) = (Sample::default(), Sample::default());
        let (mut proven, mut first_loss_proven) = (0, 0);
        for number in numbers.clone() {
            let start = Position::new(rules, DealNumber::new(number).deck());
            let mut random = Random::new(number);
            // Players who move at random, who keep to the left, and who spare a rank.
            let (line, _) = play(start, |position| match number % 3 {
                0 => at_random(position, &mut random),
                1 => position.moves().next(),
                _ => sparing(&start, position, &mut random),
            });
            let review = times.time(|| review(&mut solver, &start, &line, &|| false));
            let review = review.map_err(|(_, reason)| reason)?;
            proven += usize::from(review.reachable.iter().all(|point| point.proven));
            let first_loss = review.reachable.iter().find(|point| point.piles > review.par.piles);
            first_loss_proven += usize::from(first_loss.is_none_or(|point| point.proven));
            mistakes.add(review.mistakes.len() as f64);
        }
        println!("{rules}: {}", times.as_times());
        println!(
            "  {proven} wholly proven, {first_loss_proven} with the first loss proven; {:.1} mistakes a game",
            mistakes.mean()
        );
    }
    Ok(())
}
