//! Animation. It is derived from states that are already final, so it can be dropped at any time.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use accordion_core::Action;
use accordion_session::Step;
use accordion_session::view::Board;

const FRAME: Duration = Duration::from_millis(16);

/// One action, part of the way through.
pub struct Flight<'a> {
    pub before: &'a Board,
    pub step: &'a Step,
    /// From 0 to 1.
    pub progress: f32,
}

pub struct Motion {
    before: Board,
    steps: VecDeque<Step>,
    began: Instant,
    now: Instant,
    is_foreseen: bool,
}

fn duration(step: &Step) -> Duration {
    Duration::from_millis(if step.action == Action::Deal { 80 } else { 150 })
}

impl Motion {
    /// `is_by_hand` says whether the player chose the first step.
    pub fn new(before: Board, steps: Vec<Step>, is_by_hand: bool, now: Instant) -> Self {
        let is_foreseen = is_by_hand && steps.len() == 1;
        // Starting a frame in means that the first frame after a key already shows movement.
        let began = now.checked_sub(FRAME).unwrap_or(now);
        Self { before, steps: steps.into(), began, now, is_foreseen }
    }

    /// Whether cards are on their way to a position that the player has yet to see.
    pub fn hides_the_end(&self) -> bool {
        !self.is_foreseen && !self.steps.is_empty()
    }

    pub fn advance(&mut self, now: Instant) {
        self.now = now;
        while let Some(step) = self.steps.pop_front_if(|step| now >= self.began + duration(step)) {
            self.began += duration(&step);
            self.before = step.board;
        }
    }

    pub fn next_frame(&self) -> Option<Instant> {
        (!self.steps.is_empty()).then(|| self.now + FRAME)
    }

    pub fn flight(&self) -> Option<Flight<'_>> {
        let step = self.steps.front()?;
        let left = 1.0 - (self.now - self.began).div_duration_f32(duration(step)).min(1.0);
        Some(Flight { before: &self.before, step, progress: 1.0 - left * left })
    }
}
