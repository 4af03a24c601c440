//! Hints, verdicts, reviews and the course, each of which takes several commands to hear.

use accordion_session::view::{Course, Review};
use accordion_session::words::{self, Prose};
use accordion_session::{Command, Start, say};

use super::Dialogue;
use crate::report;

impl Dialogue {
    pub(super) fn hint(&mut self) {
        self.send(Command::Hint);
        // A task says only what is new, and this hint may have been heard already.
        if self.reply.is_empty() {
            self.say_all(self.view.hint.as_ref().map(|hint| hint.prose.clone()));
        }
        if let Some(hint) = self.view.hint.as_ref().filter(|hint| hint.choices.len() > 1) {
            self.say(say!("plain-expected", choices = words::series(&hint.choices)));
        }
    }

    pub(super) fn verdict(&mut self) -> Result<(), Prose> {
        if self.view.outcome.is_some() {
            return Err(say!("plain-already-over"));
        }
        if !self.view.can_hint {
            return Err(say!("refused-honest-verdict"));
        }
        let (settings, mut changed) = (self.view.settings, self.view.settings);
        // Switching it on afresh gets an answer even before the first action.
        for is_on in [false, true] {
            changed.show_verdict = is_on;
            self.send(Command::Configure(changed));
        }
        self.say_verdict();
        if self.view.settings != settings {
            self.send(Command::Configure(settings));
        }
        Ok(())
    }

    pub(super) fn course(&mut self) -> Option<Course> {
        self.send(Command::Learn(Start::Menu));
        let course = self.view.course.clone();
        self.send(Command::Learn(Start::Close));
        course
    }

    pub(super) fn read_course(&mut self, part: fn(&Course) -> Vec<Prose>) {
        let course = self.course();
        self.say_all(course.as_ref().map(part).unwrap_or_default());
    }

    pub(super) fn review(&mut self) -> Option<Review> {
        self.send(if self.is_on_board { Command::StudyReview } else { Command::Study(None) });
        self.view.study.as_ref()?.review.clone()
    }

    pub(super) fn read_review(&mut self) {
        let Some(review) = self.review() else { return };
        self.say_all(report::review(&review));
        self.say_departure(&review);
        self.say_all(review.mistakes.first().map(|_| say!("plain-retry")));
    }

    /// Says where the game left the method, as the review does at that step.
    fn say_departure(&mut self, review: &Review) {
        let Some(step) = review.left_method else { return };
        let before = self.view.study.as_ref().map_or(0, |study| study.step);
        self.send(Command::StudyStep(step));
        let text = self.view.study.as_ref().map(|study| study.prose.clone());
        self.say_all(text.map(|text| say!("plain-at-action", action = step + 1, text = text)));
        self.send(Command::StudyStep(before));
    }

    /// Goes to a mistake of the review, and says whether there is a review.
    pub(super) fn at_mistake(&mut self, number: usize) -> Result<bool, Prose> {
        let Some(review) = self.review() else { return Ok(false) };
        let Some(mistake) = review.mistakes.get(number.wrapping_sub(1)) else {
            return Err(say!("plain-no-such-mistake", mistakes = review.mistakes.len()));
        };
        Ok(self.send(Command::StudyStep(mistake.step)))
    }
}
