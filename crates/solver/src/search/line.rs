//! The searches' own notation, and its way back to actions.
//!
//! A *cell* is a place in the row counted from 0 at the right end, where the play is. A card's
//! *code* has its suit in the low two bits and its rank plus one above them, so 0 is no card.

use accordion_core::{Card, Position};

use super::replay::PlayedLine;

pub fn code(card: Card) -> u8 {
    card.index() + 4
}

/// A move of the pile in `cell`, `reach` places to the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub cell: u8,
    pub reach: u8,
}

impl Step {
    #[inline]
    pub fn new(cell: u32, reach: u32) -> Self {
        Self { cell: cell as u8, reach: reach as u8 }
    }

    /// The cell of the pile that is covered.
    #[inline]
    pub fn target(self) -> u8 {
        self.cell + self.reach
    }

    /// Plays the move on a row's codes, cell 0 first, and returns the shorter row.
    pub fn play(self, cells: &mut [u8]) -> &mut [u8] {
        cells[usize::from(self.target())] = cells[usize::from(self.cell)];
        cells.copy_within(..usize::from(self.cell), 1);
        &mut cells[1..]
    }
}

/// The best line so far. Its deals are implied, and it may stop short of the end of the game.
#[derive(Clone, Debug)]
pub struct Best {
    steps: [Step; 52],
    cards: usize,
    /// The piles left by the line, once the stock is dealt.
    pub piles: usize,
}

impl Best {
    /// No move yet, in a game with this many cards in the row and the stock.
    pub fn new(cards: usize) -> Self {
        Self { steps: [Step::default(); 52], cards, piles: cards }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.cards - self.piles]
    }

    /// Keeps the line if it leaves fewer piles, which is to say if it is longer.
    #[inline]
    pub fn offer(&mut self, steps: &[Step]) {
        if self.cards - steps.len() < self.piles {
            self.piles = self.cards - steps.len();
            self.steps[..steps.len()].copy_from_slice(steps);
        }
    }

    pub fn replay(&self, start: &Position) -> PlayedLine {
        let mut steps = self.steps().iter();
        PlayedLine::new(start, |row| {
            let place = |cell| row.len().checked_sub(usize::from(cell) + 1);
            let step = steps.next()?;
            place(step.cell).zip(place(step.target()))
        })
    }
}
