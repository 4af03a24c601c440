//! The plan for a row with no stock: beams to find a win, taking turns with the prover.

use super::beam::{self, Attempt, Beam, Scope};
use super::budget::Meter;
use super::line::Best;
use super::prover::Prover;
use super::{Goal, Proof};

pub fn search(
    beam: &mut Beam,
    cells: &[u8],
    free_move: bool,
    goal: Goal,
    memory: u64,
    meter: &mut Meter,
    best: &mut Best,
) -> Proof {
    let widest = (memory / 8 / beam::BYTES_A_ROW).clamp(1, beam::MAX_WIDTH as u64) as usize;
    let mut attempt = |scope, width: usize, meter: &mut Meter, best: &mut Best| {
        if best.piles > 1 && width <= widest && !meter.is_spent() {
            meter.start_turn(u64::MAX);
            beam.run(Attempt { cells, opening: &[], free_move, scope, width }, meter, best);
        }
    };
    for width in [1, 4, 16] {
        attempt(Scope::Window, width, meter, best);
    }
    let mut prover = Prover::new(free_move, 2, memory - memory / 8);
    let mut width: usize = 32;
    loop {
        if best.piles == 1 {
            return Proof::Fewest;
        }
        if meter.is_spent() {
            return Proof::Nothing;
        }
        meter.start_turn(if width > widest { u64::MAX } else { (width * 100) as u64 });
        if prover.run(cells, meter, best) {
            break;
        }
        attempt(Scope::Window, width * 2, meter, best);
        attempt(Scope::Row, width, meter, best);
        width *= 4;
    }
    if best.piles <= 2 {
        return Proof::Fewest;
    }
    if goal == Goal::Verdict {
        return Proof::NoWin;
    }
    meter.start_turn(u64::MAX);
    prover = Prover::new(free_move, usize::MAX, memory - memory / 8);
    if prover.run(cells, meter, best) { Proof::Fewest } else { Proof::NoWin }
}
