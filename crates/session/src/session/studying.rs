//! Opening a replay or review, and playing on from it.

use super::dealing::Wanted;
use super::practising::Subject;
use super::requests::Purpose;
use super::{Refusal, Session};
use crate::game::Game;
use crate::replay::Replay;
use crate::summary::deck_key;
use crate::view::Study;
use crate::work::{Job, Route};
use crate::{Link, PracticeStep, Record, say, text};

/// What playing on from a replay comes to.
enum Retry {
    /// The current game, at that position.
    Current,
    /// The replayed game, which was left unfinished just there.
    Resumed,
    /// A new game of its cards.
    Another,
}

impl Session {
    pub(super) fn open_study(&mut self, record: Option<Record>) -> Result<(), Refusal> {
        let subject = self.practice.as_ref().map(|practice| &practice.subject);
        match (&record, subject) {
            (None, Some(Subject::Mistake { .. })) => return self.practise(PracticeStep::Leave),
            (None, Some(_)) => return Err(say!("refused-practice-review")),
            (None, None) if !self.game.record.is_finished() => {
                return Err(say!("refused-review-too-soon"));
            }
            _ => self.leave_practice(),
        };
        let record = record.unwrap_or_else(|| self.latest_finish());
        self.show_study(Replay::new(record));
        Ok(())
    }

    /// The current game with the finish on the table, which may not be the one that counts.
    fn latest_finish(&self) -> Record {
        let mut game = self.game.clone();
        if game.position.is_over() {
            game.record.forget_finishes();
            game.note_finish();
        }
        game.record
    }

    pub(super) fn study_link(&mut self, link: &Link) -> Result<(), Refusal> {
        let mut game = Game::new(self.record_of(Wanted::new(link.rules, false), &link.deal)?);
        self.leave_practice();
        game.go_to(&link.line);
        game.note_finish();

        let (deck, current) = (game.record.terms().deck, &self.game.record);
        let is_current_deck = deck == current.terms().deck;
        // A link to the player's own moves shows nothing new.
        if !(is_current_deck && current.has_followed(&link.line)) {
            self.known.past.are_cards_known |= is_current_deck;
            self.news.seen = Some(deck_key(&deck));
        }
        self.show_study(Replay::from_link(game.record));
        Ok(())
    }

    fn show_study(&mut self, replay: Replay) {
        self.close_study();
        let record = &replay.record;
        // A review shows the whole deal, so an unfinished game is only replayed.
        if record.is_finished() {
            self.requests.ask(Purpose::Review, Job::Review(Route::new(record, record.line())));
        }
        self.replay = Some(replay);
    }

    pub(super) fn studied(&mut self) -> Result<&mut Replay, Refusal> {
        self.replay.as_mut().ok_or_else(|| say!("refused-no-review"))
    }

    pub(super) fn close_study(&mut self) {
        self.replay = None;
        self.requests.cancel(&[Purpose::Review]);
    }

    fn retry_of(&self, replay: &Replay) -> Retry {
        let record = &replay.record;
        if record.is_same_game(&self.game.record) {
            Retry::Current
        } else if !replay.is_from_link
            && !record.is_finished()
            && replay.replayed() == record.standing()
        {
            Retry::Resumed
        } else {
            Retry::Another
        }
    }

    pub(super) fn study_view(&self) -> Option<Study> {
        let (replay, current) = (self.replay.as_ref()?, &self.game.record);
        let is_help = match self.retry_of(replay) {
            Retry::Current => {
                let is_at_stake = !current.is_finished() && !self.is_assisted();
                is_at_stake && !self.game.forbids_help() && replay.replayed() != current.standing()
            }
            Retry::Resumed => false,
            Retry::Another => !replay.replayed().is_empty(),
        };
        let note = is_help.then(|| text!("study-retry-note"));
        let reviewing = self.requests.wants(Purpose::Review);
        let is_honest =
            self.game.forbids_help() && replay.record.terms().deck == current.terms().deck;
        let shows_plan = self.settings.show_plan && !is_honest;
        Some(replay.view(reviewing, note, self.known.marked, shows_plan))
    }

    pub(super) fn retry(&mut self) -> Result<(), Refusal> {
        let replay = self.studied()?.clone();
        let line = replay.replayed();
        if replay.record.start().after(line).is_ok_and(|position| position.is_over()) {
            return Err(say!("refused-retry-at-end"));
        }
        match self.retry_of(&replay) {
            Retry::Current if line == self.game.record.standing() => {}
            Retry::Current => self.allow_help("refused-honest-undo")?,
            Retry::Resumed => self.resume(replay.record.clone()),
            Retry::Another => {
                let record = self.another_try_at(&replay.record, false);
                self.begin(record);
            }
        }
        self.close_study();
        self.game.go_to(line);
        self.moved_on(None);
        self.say(say!("your-move"));
        Ok(())
    }
}
