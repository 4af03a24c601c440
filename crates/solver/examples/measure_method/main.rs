//! Measures the method, and what each part of it is worth.
//!
//! `cargo run --release -p accordion-solver --example measure_method -- 10000`

mod card;

use accordion_core::{DealNumber, Deck, Rules};
use accordion_solver::odds::{Builtin, Outcome, Player, Tally};
use clap::Parser;

use card::Habits;

const ALL: Habits = Habits::ALL;
const CHANGES: [(&str, Habits); 11] = [
    ("Keeps the first sweepers all game", Habits { chooses_again: false, ..ALL }),
    ("Covers sweepers freely", Habits { spares_sweepers: false, ..ALL }),
    ("Ignores the cards behind", Habits { clears_behind: false, ..ALL }),
    ("Ignores ready piles", Habits { keeps_ready: false, ..ALL }),
    ("Ignores matches four places away", Habits { counts_four_away: false, ..ALL }),
    ("Looks one move ahead", Habits { shortlist: 1, ..ALL }),
    ("Gives two moves a second look", Habits { shortlist: 2, ..ALL }),
    ("Gives three moves a second look", Habits { shortlist: 3, ..ALL }),
    ("Gives every move a second look", Habits { shortlist: usize::MAX, ..ALL }),
    ("Works out only the last six piles", Habits { last_piles: 6, ..ALL }),
    ("Works nothing out", Habits { last_piles: 0, ..ALL }),
];

/// Measure the method, whole and with each part left out
#[derive(Parser)]
struct Args {
    /// How many deals to play, from deal 1
    games: u64,
}

fn main() {
    let Args { games } = Args::parse();
    let mut method = Player::new(Builtin::Method, Rules::OPEN);
    println!("| Player | Won, % | 95% interval |\n| --- | --- | --- |");
    measure("The whole method", games, |deck| method.play(deck, &|| false));
    for (name, habits) in CHANGES {
        measure(name, games, |deck| {
            Outcome::Piles(deck.cards().len() - habits.play(deck.cards()).len())
        });
    }
}

fn measure(name: &str, games: u64, mut play: impl FnMut(&Deck) -> Outcome) {
    let tally: Tally = (1..=games).map(|number| play(&DealNumber::new(number).deck())).collect();
    if let Some(rate) = tally.win_rate() {
        let [value, low, high] = [rate.value, rate.low, rate.high].map(|share| 100.0 * share);
        println!("| {name} | {value:.1} | {low:.1} to {high:.1} |");
    }
}
