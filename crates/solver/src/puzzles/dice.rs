//! Chance, and the count of work that bounds a puzzle's time. Frozen.

use accordion_core::Random;

/// A seeded generator that counts its draws, since nearly all the work takes one at each step.
pub struct Dice {
    random: Random,
    work: u32,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), work: 0 }
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.work += 1;
        self.random.below(bound)
    }

    pub fn shuffle(&mut self, cards: &mut [u8]) {
        self.work += cards.len() as u32;
        self.random.shuffle(cards);
    }

    /// Counts work that takes no draws.
    pub fn charge(&mut self, work: u32) {
        self.work += work;
    }

    pub fn work(&self) -> u32 {
        self.work
    }
}
