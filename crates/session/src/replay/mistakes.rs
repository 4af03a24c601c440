//! A review's part in the loop through its mistakes.

use accordion_core::Action;

use super::Replay;
use crate::say;
use crate::words::Prose;
use crate::work::Slip;

impl Replay {
    pub fn slips(&self) -> &[Slip] {
        self.findings.as_ref().map_or(&[], |findings| &findings.slips)
    }

    /// The place of the mistake on show, or else of the next, or else of the first.
    pub fn next_slip(&self) -> Option<usize> {
        let later = self.slips().iter().position(|slip| slip.step >= self.step);
        later.or((!self.slips().is_empty()).then_some(0))
    }

    /// Shows a mistake, and gives its step.
    pub fn go_to_slip(&mut self, index: usize) -> usize {
        self.on_best_line = false;
        self.go_to(self.slips()[index].step);
        self.step
    }

    /// The mistake, if `line` makes it again.
    pub fn repeated_in(&self, index: usize, line: &[Action]) -> Option<&Slip> {
        let slip = &self.slips()[index];
        (line.get(slip.step) == self.record.line().get(slip.step)).then_some(slip)
    }

    /// Whether the choice was made with cards still to come.
    pub fn is_blind(&self, index: usize) -> bool {
        let before = &self.record.line()[..self.slips()[index].step];
        self.record.start().after(before).is_ok_and(|position| !position.stock().is_empty())
    }

    pub fn task(&self, index: usize) -> Prose {
        let (slip, blind) = (&self.slips()[index], self.is_blind(index));
        let task = say!("mistake-task", wins = slip.loses_win && !blind, blind = blind);
        slip.cost_of(self.record.line()[slip.step]).then(task)
    }

    /// What a better choice, made blind, would have been worth in this very game.
    pub fn prospect(&self, index: usize) -> Prose {
        say!("task-prospect", open = self.has_better_from(self.slips()[index].step))
    }

    pub fn note_try(&mut self, index: usize, is_done: bool, is_found: bool) {
        let step = self.slips()[index].step;
        if is_found && !self.revealed.contains(&step) {
            self.bettered.push(index);
        }
        if is_done || is_found {
            self.revealed.push(step);
        }
    }

    pub fn finish_loop(&mut self) -> Prose {
        self.is_tried = true;
        say!("review-loop-over").then(self.tally())
    }

    pub(super) fn tally(&self) -> Prose {
        say!("review-bettered", bettered = self.bettered.len(), mistakes = self.slips().len())
    }
}
