//! The loop through a review's mistakes: each is tried again as practice.

use super::Review;
use crate::context::{Context, Refusal};
use crate::practice::{Mistake, Practice};
use crate::say;
use crate::words::{self, Prose};
use crate::work::Slip;

impl Review {
    pub(super) fn slips(&self) -> &[Slip] {
        self.findings.as_ref().map_or(&[], |findings| &findings.slips)
    }

    /// Tries the mistake on show, or else the next, or else the first.
    pub(super) fn try_mistakes(&mut self, cx: &mut Context) -> Result<Practice, Refusal> {
        let index = self.slips().iter().position(|slip| slip.step >= self.step).unwrap_or(0);
        self.try_mistake(index, cx).ok_or_else(|| say!("refused-no-mistakes"))
    }

    fn try_mistake(&mut self, index: usize, cx: &mut Context) -> Option<Practice> {
        let slip = self.slips().get(index)?.clone();
        self.on_best_line = false;
        self.go_to(slip.step);
        let played = *self.record.line().get(slip.step)?;
        let blind = !self.record.start().after(self.replayed()).ok()?.stock().is_empty();
        let task = say!("mistake-task", wins = slip.loses_win && !blind, blind = blind);
        let mistake = Mistake {
            index,
            count: self.slips().len(),
            played,
            task: words::slips::cost(&slip, played).then(task),
            prospect: blind.then(|| say!("task-prospect", open = self.has_better_from(slip.step))),
            slip,
        };
        Some(Practice::mistake(mistake, &self.record, cx))
    }

    /// Hears how the try at the mistake on show went.
    pub fn note_try(&mut self, is_done: bool, is_found: bool) {
        if is_found && !self.revealed.contains(&self.step) {
            self.bettered += 1;
        }
        if is_done || is_found {
            self.revealed.push(self.step);
        }
    }

    /// The mistake after the one on show. After the last, the review says how the tries went.
    pub fn next_mistake(&mut self, cx: &mut Context) -> Option<Practice> {
        let index = self.slips().iter().take_while(|slip| slip.step <= self.step).count();
        let next = self.try_mistake(index, cx);
        if next.is_none() {
            self.is_tried = true;
            cx.say(say!("review-loop-over").then(self.tally()));
        }
        next
    }

    pub(super) fn tally(&self) -> Prose {
        say!("review-bettered", bettered = self.bettered, mistakes = self.slips().len())
    }
}
