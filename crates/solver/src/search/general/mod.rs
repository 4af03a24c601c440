//! The search for any rules. It knows a game only by `core`'s moves and `core`'s test of a win.
//!
//! Beams look for a win, and take turns with a prover that can rule one out.

mod beam;
mod bounds;
mod key;
mod prover;
#[cfg(test)]
mod tests;
mod walls;

use accordion_core::{Card, Move, Position, Row, Rules};

use super::budget::Meter;
use super::replay::PlayedLine;
use super::{Goal, Proof, deals_first};
use beam::SweeperBeam;
use bounds::Bounds;
use prover::Prover;

/// The prover's turn, for each row of the width of the beams that follow it.
const NODES_A_ROW: u64 = 2000;
/// Rows this short are proved sooner than beams would win them.
const SHORT_ROW: usize = 10;

/// What is left of a game.
#[derive(Clone, Copy)]
pub struct GameLeft<'a> {
    pub rules: Rules,
    pub row: Row,
    /// Cards that are dealt one by one, whenever no move is left.
    pub stock: &'a [Card],
}

impl GameLeft<'_> {
    fn cards(&self) -> usize {
        self.row.len() + self.stock.len()
    }
}

/// The best line so far. Its deals are implied, and it may stop short of the end of the game.
#[derive(Debug, Default)]
pub struct BestMoves {
    pub moves: Vec<Move>,
    pub won: bool,
}

impl BestMoves {
    /// Keeps the line if it wins, or leaves fewer piles, which is to say if it is longer.
    #[inline]
    fn offer(&mut self, moves: &[Move], won: bool) {
        if (won, moves.len()) > (self.won, self.moves.len()) {
            self.moves.clear();
            self.moves.extend_from_slice(moves);
            self.won = won;
        }
    }
}

/// Searches `position` under `rules`, which are its own but for the last card. With a last card,
/// only the verdict can be the goal.
pub(super) fn search(
    position: &Position,
    rules: Rules,
    goal: Goal,
    memory: u64,
    meter: &mut Meter,
) -> (PlayedLine, Proof) {
    let stock = position.stock();
    let (dealt, stock) = stock.split_at(if deals_first(position) { stock.len() } else { 0 });
    let row = dealt.iter().fold(*position.row(), |row, &card| row.dealt(card).unwrap_or(row));
    let game = GameLeft { rules, row, stock };
    let (moves, proof) = search_with_walls(game, goal, memory, prover::WALLS_ABOVE, meter);
    let (piles, mut moves) = (game.cards() - moves.len(), moves.into_iter());
    let line = PlayedLine::new(position, |row| {
        let step = moves.next()?;
        row.place_of(step.mover).zip(row.place_of(step.covered))
    });
    let proof = proof.for_line(line.end.piles() == piles);
    (line, proof)
}

/// [`search`], seeking walls in rows of more than `walls_above` piles.
fn search_with_walls(
    game: GameLeft,
    goal: Goal,
    memory: u64,
    walls_above: usize,
    meter: &mut Meter,
) -> (Vec<Move>, Proof) {
    debug_assert!(goal == Goal::Verdict || game.rules.last_card().is_none());
    let (bounds, beam_memory) = (Bounds::new(game.rules, game.cards()), memory / 8);
    let mut prover = Prover::new(game, &bounds, walls_above, memory - beam_memory);
    let mut best = BestMoves::default();
    // While cards are to come only a last card can rule out a win, so without it a
    // single search serves both goals.
    let has_two_stages = game.stock.is_empty() || game.rules.last_card().is_some();
    if has_two_stages {
        let widest = if game.stock.is_empty() { beam_memory / beam::BYTES_A_ROW } else { 0 };
        if !settle_verdict(game, &bounds, widest, &mut prover, meter, &mut best) {
            return (best.moves, Proof::Nothing);
        } else if best.won || goal == Goal::Verdict {
            return (best.moves, if best.won { Proof::Fewest } else { Proof::NoWin });
        }
    }
    prover.seek_fewest();
    meter.start_turn(u64::MAX);
    let proof = match prover.run(meter, &mut best) {
        true => Proof::Fewest,
        false if has_two_stages => Proof::NoWin,
        false => Proof::Nothing,
    };
    (best.moves, proof)
}

/// Alternates ever wider beams with longer turns of the prover. Says whether the verdict is known.
fn settle_verdict(
    game: GameLeft,
    bounds: &Bounds,
    widest: u64,
    prover: &mut Prover,
    meter: &mut Meter,
    best: &mut BestMoves,
) -> bool {
    let mut width = beam::FIRST_WIDTH;
    while !meter.is_spent() {
        let has_beams = width <= widest.min(beam::MAX_WIDTH) && game.row.len() > SHORT_ROW;
        if has_beams {
            meter.start_turn(u64::MAX);
            SweeperBeam { rules: game.rules, bounds, width: width as usize }
                .search(game.row, meter, best);
        }
        meter.start_turn(if has_beams { width * NODES_A_ROW } else { u64::MAX });
        if best.won || prover.run(meter, best) {
            return true;
        }
        width *= 3;
    }
    false
}
