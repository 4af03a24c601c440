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

    /// The mistake that lost the win, or else the first of those that cost most.
    pub(super) fn key_slip(&self) -> Option<&Slip> {
        self.slips().iter().rev().max_by_key(|slip| (slip.loses_win, slip.cost))
    }

    /// Whether playing on from a step could end better than the game did.
    fn has_better_from(&self, step: usize) -> bool {
        let reachable = self.findings.as_ref().map_or(&[][..], |findings| &findings.reachable);
        reachable.get(step).zip(reachable.last()).is_none_or(|(here, end)| {
            !here.proven || (here.piles, !here.won) < (end.piles, !end.won)
        })
    }

    /// Tries the mistake on show, or else the next, or else the first.
    pub(super) fn try_mistakes(&mut self, cx: &mut Context) -> Result<Practice, Refusal> {
        let index = self.slips().iter().position(|slip| slip.step >= self.step).unwrap_or(0);
        self.try_mistake(index, cx).ok_or_else(|| say!("refused-no-mistakes"))
    }

    fn try_mistake(&mut self, index: usize, cx: &mut Context) -> Option<Practice> {
        let slip = self.slips().get(index).filter(|_| self.cards.are_a_deal())?.clone();
        self.line.clone_from(&self.reviewed);
        self.go_to(slip.step);
        let played = *self.reviewed.get(slip.step)?;
        let blind = !self.position().stock().is_empty();
        let task = say!("mistake-task", wins = slip.loses_win && !blind, blind = blind);
        let mistake = Mistake {
            index,
            count: self.slips().len(),
            played,
            task: words::slips::cost(&slip, played).then(task),
            prospect: blind.then(|| say!("task-prospect", open = self.has_better_from(slip.step))),
            slip,
        };
        let mut game = self.record.clone();
        game.marked = self.marked;
        Some(Practice::mistake(mistake, &game, self.replayed(), cx))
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
