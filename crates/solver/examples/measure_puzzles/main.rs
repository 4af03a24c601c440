//! Measures the puzzles, for the tables in `docs/puzzles.md`.
//!
//! ```sh
//! cargo run --release -p accordion-solver --example measure_puzzles -- levels 1000
//! ```

mod players;

use std::collections::HashMap;
use std::error::Error;
use std::time::Duration;

use accordion_core::{Action, DealNumber, Deck, Position, Random, Rules};
use accordion_solver::coach::review;
use accordion_solver::puzzles::{LEVELS, daily, puzzle};
use accordion_solver::search::{Budget, Solver};

use players::Player;

const USAGE: &str = "usage: measure_puzzles (levels | ideas | times) COUNT";
/// How many times each player plays each puzzle.
const GAMES: usize = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let subject = arguments.next().ok_or(USAGE)?;
    let count: u32 = arguments.next().ok_or(USAGE)?.parse()?;
    let measure = match subject.as_str() {
        "levels" => wins,
        "ideas" => ideas,
        "times" => times,
        _ => return Err(USAGE.into()),
    };
    for level in 1..=LEVELS {
        let mut decks = (1..=count).filter_map(|number| puzzle(level, number));
        println!("level {level:2}: {}", measure(&mut decks));
    }
    if subject == "ideas" {
        for size in [7, 9, 12] {
            let rows = &mut winnable_rows(size).take(count as usize);
            println!("any {size} cards that can be won: {}", ideas(rows));
        }
    }
    let date =
        |day: u32| (2027 + (day / 336) as u16, 1 + (day / 28 % 12) as u8, 1 + (day % 28) as u8);
    let mut decks = (0..count).map(date).map(|(year, month, day)| daily(year, month, day));
    println!("daily:    {}", measure(&mut decks));
    Ok(())
}

/// The beginnings of numbered deals, to set beside the puzzles.
fn winnable_rows(size: usize) -> impl Iterator<Item = Deck> {
    let mut solver = Solver::new();
    (1..).map(move |number| DealNumber::new(number).deck().first(size)).filter(move |&deck| {
        solver.decide(&Position::new(Rules::OPEN, deck), Budget::DEFAULT, &|| false).piles == 1
    })
}

/// The share of games that each player wins.
fn wins(decks: &mut dyn Iterator<Item = Deck>) -> String {
    let (decks, random): (Vec<_>, _) = (decks.collect(), &mut Random::new(0));
    let shares = Player::ALL.map(|player| {
        let games = decks.iter().flat_map(|deck| [deck; GAMES]);
        let won = games.filter(|deck| player.play(deck, random).len() + 1 == deck.cards().len());
        format!("{player:?} {:5.1}%", 100.0 * won.count() as f64 / (GAMES * decks.len()) as f64)
    });
    shares.join(", ")
}

/// Of the games that a careful player loses, the share that go by their puzzle's commonest kind
/// of mistake, and by covering its commonest card.
fn ideas(decks: &mut dyn Iterator<Item = Deck>) -> String {
    let (solver, random) = (&mut Solver::new(), &mut Random::new(0));
    let (mut lost, mut by_kind, mut by_card) = (0_u32, 0, 0);
    for deck in decks {
        let (mut kinds, mut cards) = (HashMap::new(), HashMap::new());
        for _ in 0..GAMES {
            let line = Player::Careful.play(&deck, random);
            let review = review(solver, &Position::new(Rules::OPEN, deck), &line, &|| false);
            if let Some(mistake) = review.iter().flat_map(|review| &review.mistakes).next()
                && let Action::Move(step) = line[mistake.index]
            {
                lost += 1;
                *kinds.entry(mistake.kind.id()).or_insert(0) += 1;
                *cards.entry(step.covered).or_insert(0) += 1;
            }
        }
        by_kind += kinds.into_values().max().unwrap_or(0);
        by_card += cards.into_values().max().unwrap_or(0);
    }
    let percent = |count: u32| 100.0 * f64::from(count) / f64::from(lost.max(1));
    format!(
        "{lost} lost, {:.0}% by one kind, {:.0}% by one card",
        percent(by_kind),
        percent(by_card)
    )
}

/// The processor time to generate each.
fn times(decks: &mut dyn Iterator<Item = Deck>) -> String {
    let timed = || {
        let start = cpu_time::ProcessTime::now();
        decks.next().map(|_| start.elapsed())
    };
    let times: Vec<_> = std::iter::from_fn(timed).collect();
    let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
    let (slowest, number) = times.into_iter().zip(1..).max().unwrap_or_default();
    format!("mean {mean:.2?}, slowest {slowest:.1?} (number {number})")
}
