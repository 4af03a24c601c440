//! Finds where a long row has split in two.
//!
//! After a move far to the left, the prover comes back to the right only by moves that each
//! depend on the one before. Three neighbouring piles that no such chain can move are a *wall*:
//! they, and all the piles to their right, stay as they are. Whether they are a wall depends only
//! on the piles from them leftward, so one answer serves every arrangement of the rest.

use super::budget::{Meter, Stop};
use super::memo::Memo;
use super::planes::Planes;

/// No move passes over this many piles.
const THICKNESS: u8 = 3;

const TICKS_A_ROW: u64 = 24;

pub struct Walls {
    free_move: bool,
    /// Rows whose rightmost piles are a wall, each tagged with its edge.
    standing: Memo,
    /// Those whose rightmost piles are not.
    fallen: Memo,
}

impl Walls {
    pub fn new(free_move: bool, memory: u64) -> Self {
        Self { free_move, standing: Memo::new(memory / 2), fallen: Memo::new(memory / 2) }
    }

    /// How many of the rightmost piles are shown to be fixed, when the next move must land on
    /// cell `edge` or further left. Each move sets the edge to the cell that it came from.
    #[inline]
    pub fn fixed_piles<const WORDS: usize>(
        &mut self,
        row: Planes<WORDS>,
        piles: usize,
        edge: u8,
        meter: &mut Meter,
    ) -> Result<u8, Stop> {
        // Testing every place finds few more walls than testing every third.
        let mut fixed = edge;
        while fixed > THICKNESS {
            let beyond = fixed - THICKNESS;
            if self.ends_in_wall(
                row.without(beyond),
                piles - usize::from(beyond),
                edge - beyond,
                meter,
            )? {
                return Ok(fixed);
            }
            fixed = beyond;
        }
        Ok(0)
    }

    fn ends_in_wall<const WORDS: usize>(
        &mut self,
        row: Planes<WORDS>,
        piles: usize,
        edge: u8,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let moves = row.moves(piles, self.free_move).reaching(edge);
        if moves.movers() == 0 {
            return Ok(true);
        } else if moves.first().cell < THICKNESS {
            return Ok(false);
        }
        meter.spend(TICKS_A_ROW + self.standing.surcharge() + self.fallen.surcharge())?;
        let key = row.tagged(edge.into());
        if self.standing.contains(key) {
            return Ok(true);
        } else if self.fallen.contains(key) {
            return Ok(false);
        }
        if self.fixed_piles(row, piles, edge, meter)? == 0 {
            for step in moves {
                if !self.ends_in_wall(row.play(step), piles - 1, step.cell, meter)? {
                    self.fallen.insert(key);
                    return Ok(false);
                }
            }
        }
        self.standing.insert(key);
        Ok(true)
    }
}
