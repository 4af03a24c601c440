//! The loop through a review's mistakes: try each again, and come back to the review.

use super::practising::Subject;
use super::{Refusal, Session};
use crate::replay::Replay;
use crate::say;
use crate::view::PracticeState;

impl Session {
    pub(super) fn try_mistakes(&mut self) -> Result<(), Refusal> {
        let review = self.studied()?.clone();
        let index = review.next_slip().ok_or_else(|| say!("refused-no-mistakes"))?;
        self.begin_mistake(review, index);
        Ok(())
    }

    fn begin_mistake(&mut self, mut review: Replay, index: usize) {
        let step = review.go_to_slip(index);
        let (record, marked) = (&review.record, self.known.marked);
        let (rules, deck) = (record.rules(), record.terms().deck);
        let game = self.attempt("mistake".to_owned(), rules, deck, &record.line()[..step]);
        self.put_in_front(game, Subject::Mistake { review: Box::new(review), index }, step);
        self.known.marked = marked;
    }

    /// Leaves the task. If it was a mistake, gives its review, which knows how it went.
    fn close_task(&mut self) -> Option<(Replay, usize)> {
        let is_done = self.task_state() == Some(PracticeState::Done);
        let is_found = self.practice.as_ref().is_some_and(|practice| practice.is_found);
        let Subject::Mistake { mut review, index } = self.leave_practice()? else { return None };
        review.note_try(index, is_done, is_found);
        Some((*review, index))
    }

    pub(super) fn leave_task(&mut self) {
        match self.close_task() {
            Some((review, _)) => self.replay = Some(review),
            None => self.say(say!("back-to-game", title = self.title())),
        }
    }

    pub(super) fn next_mistake(&mut self) {
        let Some((mut review, index)) = self.close_task() else { return };
        if index + 1 < review.slips().len() {
            return self.begin_mistake(review, index + 1);
        }
        self.say(review.finish_loop());
        self.replay = Some(review);
    }
}
