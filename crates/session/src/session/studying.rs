//! Opening a replay or review, and playing on from it.

use super::requests::Purpose;
use super::{Refusal, Session};
use crate::game::Game;
use crate::study::Study;
use crate::work::{Job, Line};
use crate::{Link, Record};

impl Session {
    pub(super) fn open_study(&mut self, record: Option<Record>) -> Result<(), Refusal> {
        if record.is_none() && self.game.record.piles().is_none() {
            return Err("the review comes when the game is over".into());
        }
        let record = record.unwrap_or_else(|| self.latest_finish());
        self.show_study(record);
        Ok(())
    }

    /// The current game with the finish on the table, which may not be the one that counts.
    fn latest_finish(&self) -> Record {
        let mut game = self.game.clone();
        if game.position.is_over() {
            (game.record.0.result, game.record.0.better) = (None, None);
            game.note_finish();
        }
        game.record
    }

    pub(super) fn study_link(&mut self, link: &Link) {
        let mut game = Game::new(self.record_of(link.rules, &link.deal));
        game.go_to(&link.line);
        game.note_finish();
        self.show_study(game.record).hold();
    }

    fn show_study(&mut self, record: Record) -> &mut Study {
        self.close_study();
        // A review shows the whole deal, so an unfinished game is only replayed.
        if record.piles().is_some() {
            self.requests.ask(Purpose::Review, Job::Review(Line::new(&record, record.line())));
        }
        self.study.insert(Study::new(record))
    }

    pub(super) fn studied(&mut self) -> Result<&mut Study, Refusal> {
        self.study.as_mut().ok_or_else(|| "no game is being reviewed".into())
    }

    pub(super) fn close_study(&mut self) {
        self.study = None;
        self.requests.cancel(&[Purpose::Review]);
    }

    pub(super) fn retry(&mut self) -> Result<(), Refusal> {
        let study = self.studied()?.clone();
        if study.record.start().after(study.replayed()).is_ok_and(|position| position.is_over()) {
            return Err("the game is over here; step back to try again".into());
        }
        if study.record.is_same_game(&self.game.record) {
            self.allow_help("undo")?;
            self.close_study();
        } else {
            let mut record = self.another_try_at(&study.record);
            record.0.honest = false;
            self.begin(record);
        }
        self.game.go_to(study.replayed());
        self.moved_on(None);
        self.say("your move");
        Ok(())
    }
}
