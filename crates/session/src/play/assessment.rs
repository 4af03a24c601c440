//! What a worker finds of a finished game: its par, its skill, and where the win slipped.

use accordion_core::Action;

use crate::Record;
use crate::context::Context;
use crate::game::Game;
use crate::record::StoredSkill;
use crate::work::{Assessment, Job, Purpose, Route};

/// It outlives a game, since a score is kept even if the player has left by the time it comes.
#[derive(Debug, Default)]
pub(super) struct Assessments {
    /// The game that a worker has, and the line that finished it.
    asked: Option<(Record, Vec<Action>)>,
    /// The answers, by the game's id and the line.
    known: Vec<(String, Vec<Action>, Option<Assessment>)>,
}

impl Assessments {
    /// Asks about the finish on the table, and then about any that was stored without its score.
    pub fn watch(&mut self, game: &Game, previous: Option<&Record>, cx: &mut Context) {
        let records = || std::iter::once(&game.record).chain(previous);
        if let Some((asked, _)) = &mut self.asked {
            // The copy that will carry the score must not be behind the game.
            if let Some(latest) = records().find(|it| it.id() == asked.id()) {
                asked.clone_from(latest);
            }
            return;
        }
        self.known.retain(|(id, ..)| records().any(|record| record.id() == id));
        let on_table = game.position.is_over().then(|| (&game.record, game.record.standing()));
        let unscored = records().flat_map(|record| {
            let finishes = record.first_finish().into_iter().chain(record.best_finish());
            finishes.filter(|it| it.skill.is_none()).map(move |it| (record, &it.line[..]))
        });
        let mut finishes = on_table.into_iter().chain(unscored);
        if let Some((record, line)) = finishes.find(|&(it, line)| self.answer(it, line).is_none()) {
            cx.requests.ask(Purpose::Assess, Job::Assess(Route::new(record, line)));
            self.asked = Some((record.clone(), line.to_vec()));
        }
    }

    /// `played` is the game on the table, if the player has acted in it. Any other game's score
    /// goes straight to the history, so that the game is neither dated anew nor made current.
    pub fn take(
        &mut self,
        found: Option<Assessment>,
        played: Option<&mut Record>,
        cx: &mut Context,
    ) {
        let Some((mut record, line)) = self.asked.take() else { return };
        let skill = found.as_ref().and_then(|found| found.skill.as_ref());
        let score = |record: &mut Record| {
            let finish = record.finish_by(&line).filter(|finish| finish.skill.is_none());
            finish.zip(skill).map(|(finish, skill)| finish.skill = Some(skill.clone())).is_some()
        };
        let id = record.id().to_owned();
        if let Some(played) = played.filter(|played| played.id() == id) {
            score(played);
        } else if score(&mut record) {
            cx.news.records.push(record);
        }
        self.known.push((id, line, found));
    }

    /// The outer `None` means that no answer has come.
    fn answer(&self, record: &Record, line: &[Action]) -> Option<Option<&Assessment>> {
        let known = self.known.iter().find(|(id, asked, _)| id == record.id() && asked == line);
        known.map(|(.., found)| found.as_ref())
    }

    /// Whether the line on the table has yet to be assessed.
    pub fn is_awaited(&self, record: &Record) -> bool {
        self.answer(record, record.standing()).is_none()
    }

    /// What was found of the line on the table.
    pub fn of(&self, record: &Record) -> Option<&Assessment> {
        self.answer(record, record.standing())?
    }

    /// The line on the table, up to the move that lost it with every card in view.
    pub fn slip<'a>(&self, record: &'a Record) -> Option<&'a [Action]> {
        record.standing().get(..=self.of(record)?.slip?)
    }

    /// How well the line on the table was played, if that is known.
    pub fn skill_of<'a>(&'a self, record: &'a Record) -> Option<&'a StoredSkill> {
        let finishes = record.first_finish().into_iter().chain(record.best_finish());
        let mut here = finishes.filter(|finish| finish.line == record.standing());
        here.find_map(|finish| finish.skill.as_ref()).or_else(|| self.of(record)?.skill.as_ref())
    }
}
