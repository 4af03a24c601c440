//! Animation. It is derived from states that are already final, so it can be dropped at any time.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use accordion_core::Action;
use accordion_session::view::Board;
use accordion_session::words::Prose;
use accordion_session::{Step, say};

const FRAME: Duration = Duration::from_millis(16);

/// One action, part of the way through.
pub struct Flight<'a> {
    pub before: &'a Board,
    pub step: &'a Step,
    /// From 0 to 1; none while the cards wait for the eye to find them.
    pub progress: Option<f32>,
    /// Whether it is one of several that a single key set off.
    pub is_in_run: bool,
}

pub struct Motion {
    before: Board,
    steps: VecDeque<Step>,
    /// How many steps it began with.
    count: usize,
    began: Instant,
    now: Instant,
    is_by_hand: bool,
    /// Whether cards jump to their places, and do not fly.
    is_still: bool,
}

impl Motion {
    /// `is_by_hand` says whether the player chose the first step.
    pub fn new(
        before: Board,
        steps: Vec<Step>,
        is_by_hand: bool,
        is_still: bool,
        now: Instant,
    ) -> Self {
        // Starting a frame in means that the first frame after a key already shows movement.
        let began = now.checked_sub(FRAME).unwrap_or(now);
        let mut motion = Self {
            before,
            count: steps.len(),
            steps: steps.into(),
            began,
            now,
            is_by_hand,
            is_still,
        };
        motion.advance(now);
        motion
    }

    /// How long the next step waits, and how long it then flies. A step of quick play waits, so
    /// that each card can be read and each move seen coming.
    fn timing(&self) -> Option<[Duration; 2]> {
        let (wait, flight) =
            if self.steps.front()?.action == Action::Deal { (140, 80) } else { (300, 150) };
        let wait = if self.steps.len() == self.count { 0 } else { wait };
        Some(
            if self.is_still { [wait * 3 / 2, 0] } else { [wait, flight] }
                .map(Duration::from_millis),
        )
    }

    /// Whether cards are on their way to a position that the player has yet to see.
    pub fn hides_the_end(&self) -> bool {
        !(self.steps.is_empty() || self.is_by_hand && self.count == 1)
    }

    pub fn advance(&mut self, now: Instant) {
        self.now = now;
        while let Some([wait, flight]) = self.timing()
            && now >= self.began + wait + flight
            && let Some(step) = self.steps.pop_front()
        {
            self.began += wait + flight;
            self.before = step.board;
        }
    }

    pub fn next_frame(&self) -> Option<Instant> {
        self.timing().map(|[wait, _]| (self.now + FRAME).max(self.began + wait))
    }

    pub fn flight(&self) -> Option<Flight<'_>> {
        let (step, [wait, flight]) = self.steps.front().zip(self.timing())?;
        let flown = (self.now - self.began).checked_sub(wait);
        let left = flown.map(|flown| 1.0 - flown.div_duration_f32(flight).min(1.0));
        let progress = left.map(|left| 1.0 - left * left);
        Some(Flight { before: &self.before, step, progress, is_in_run: self.count > 1 })
    }
}

/// A step in a few words.
pub fn narration(step: &Step) -> Prose {
    match (step.action, step.board.piles.last()) {
        (Action::Deal, Some(pile)) => say!("dealt", card = pile.card),
        (action, _) => say!("moved", action = action),
    }
}
