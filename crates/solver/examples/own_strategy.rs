//! Measures a strategy of your own against `leap-first`, on the same deals.
//!
//! `cargo run --release -p accordion-solver --example own_strategy`

use accordion_core::{Action, DealNumber, IllegalAction, Move, Rules, Table};
use accordion_solver::odds::{self, Builtin, Comparison, Player, Strategy, Tally};

/// Makes the move that leaves the most moves.
struct KeepMoving;

impl Strategy for KeepMoving {
    fn choose(&mut self, table: &Table) -> Action {
        let rules = table.rules();
        let moves_after = |&step: &Move| {
            let mut row = *table.row();
            row.play(rules, step).map_or(0, |_| row.moves(rules).count())
        };
        table.row().moves(rules).max_by_key(moves_after).map_or(Action::Deal, Action::Move)
    }
}

fn main() -> Result<(), IllegalAction> {
    let mut leap_first = Player::new(Builtin::LeapFirst, Rules::CLASSIC);
    let (mut tally, mut comparison) = (Tally::default(), Comparison::default());
    for number in 1..=20_000 {
        let deck = DealNumber::new(number).deck();
        let outcome = odds::play(&mut KeepMoving, Rules::CLASSIC, &deck)?;
        tally.add(outcome);
        comparison.add(outcome, leap_first.play(&deck, &|| false));
    }
    if let (Some(piles), Some(gap)) = (tally.mean_piles(), comparison.mean_difference()) {
        println!("{:.2} piles on average, and {} wins", piles.value, tally.wins());
        println!("{:+.2} to {:+.2} piles against leap-first", gap.low, gap.high);
    }
    Ok(())
}
