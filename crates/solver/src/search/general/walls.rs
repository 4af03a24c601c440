//! Finds where a long row has split in two.
//!
//! After a move far to the left, the prover comes back to the right only by moves that each
//! overlap the one before. As many neighbouring piles as the longest reach, none of which any such
//! chain involves, are a *wall*: they, and all the piles to their right, stay as they are. That
//! depends only on the piles from the wall leftward, so one answer serves any piles beyond it.

use accordion_core::{Row, Rules};

use super::key::Key;
use super::prover::Agenda;
use crate::search::budget::{Meter, Stop};
use crate::search::memo::Memo;

const TICKS_A_ROW: u64 = 48;

pub struct Walls {
    rules: Rules,
    thickness: usize,
    /// Rows whose rightmost piles are a wall, each tagged with its frontier.
    standing: Memo,
    /// Those whose rightmost piles are not.
    fallen: Memo,
    agenda: Agenda,
}

impl Walls {
    pub fn new(rules: Rules, memory: u64) -> Self {
        let thickness = rules.offsets().map(isize::unsigned_abs).fold(1, usize::max);
        let (standing, fallen) = (Memo::new(memory / 2), Memo::new(memory / 2));
        Self { rules, thickness, standing, fallen, agenda: Agenda::default() }
    }

    /// How many piles lie left of a wall, if one is found, when the next move must involve one of
    /// the first `frontier` piles.
    pub fn live_piles(
        &mut self,
        row: &Row,
        frontier: usize,
        meter: &mut Meter,
    ) -> Result<Option<usize>, Stop> {
        self.agenda.clear();
        self.first_wall(row, frontier, meter)
    }

    fn first_wall(
        &mut self,
        row: &Row,
        frontier: usize,
        meter: &mut Meter,
    ) -> Result<Option<usize>, Stop> {
        // Testing every place finds few more walls than testing them end to end.
        for piles in (frontier..row.len().saturating_sub(self.thickness)).step_by(self.thickness) {
            if self.ends_in_wall(&row.leftmost(piles + self.thickness), frontier, meter)? {
                return Ok(Some(piles));
            }
        }
        Ok(None)
    }

    /// The frontier must be left of the piles in question.
    fn ends_in_wall(
        &mut self,
        row: &Row,
        frontier: usize,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        meter.spend(TICKS_A_ROW + self.standing.surcharge() + self.fallen.surcharge())?;
        let (wall, mut can_move) = (row.len() - self.thickness, false);
        for (from, to) in row.move_places(self.rules).filter(|&(from, to)| from.min(to) < frontier)
        {
            if from.max(to) >= wall {
                return Ok(false);
            }
            can_move = true;
        }
        if !can_move {
            return Ok(true);
        }
        let key = Key::new(row, frontier);
        if key.is_in(&self.standing) {
            return Ok(true);
        } else if key.is_in(&self.fallen) {
            return Ok(false);
        }
        if self.first_wall(row, frontier, meter)?.is_none() {
            for untried in (0..self.agenda.add(self.rules, row, frontier)).rev() {
                let (from, to) = self.agenda.take();
                if !self.ends_in_wall(&row.moved(from, to), from.max(to), meter)? {
                    self.agenda.skip(untried);
                    key.add_to(&mut self.fallen);
                    return Ok(false);
                }
            }
        }
        key.add_to(&mut self.standing);
        Ok(true)
    }
}
