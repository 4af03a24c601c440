//! What workers find of a finished game: its par, its skill, and where the win slipped.

use accordion_core::{Action, Variant};

use crate::Record;
use crate::context::Context;
use crate::game::Game;
use crate::record::StoredSkill;
use crate::view::Best;
use crate::work::{Job, Purpose, Route};

#[derive(Debug, Default)]
pub(super) struct Assessment {
    pub par: Option<Best>,
    /// Whether the player has acted in the game since it was opened.
    pub is_played: bool,
    /// The line of the finish last sent to be scored, and the answer.
    skill: Option<(Vec<Action>, Option<StoredSkill>)>,
    /// Likewise for the number of actions after which it could last be won.
    slip: Option<(Vec<Action>, Option<usize>)>,
}

impl Assessment {
    pub fn watch(&mut self, game: &Game, wants_par: bool, cx: &mut Context) {
        let (record, line, is_over) =
            (&game.record, game.record.standing(), game.position.is_over());
        if (is_over || wants_par) && self.par.is_none() && !cx.requests.wants(Purpose::Par) {
            cx.requests.ask(Purpose::Par, Job::Solve(Route::new(record, &[])));
        }
        // In classic a loss is mostly the stock's doing.
        let is_own_loss =
            is_over && !game.position.is_won() && record.rules().variant() != Variant::Classic;
        if is_own_loss
            && !line.is_empty()
            && self.slip.as_ref().is_none_or(|(asked, _)| asked != line)
        {
            cx.requests.ask(Purpose::Slip, Job::LastWinnable(game.route()));
            self.slip = Some((line.to_vec(), None));
        }
        // The first finish is scored even if the player undoes it at once.
        let is_asked = cx.requests.wants(Purpose::Skill)
            || self.skill.as_ref().is_some_and(|(asked, _)| asked == line);
        if is_over && !line.is_empty() && self.skill_of(record).is_none() && !is_asked {
            cx.requests.ask(Purpose::Skill, Job::Mark(game.route()));
            self.skill = Some((line.to_vec(), None));
        }
    }

    /// Forgets a request that was cancelled, so that it is made again.
    pub fn pause(&mut self) {
        self.skill.take_if(|(_, answer)| answer.is_none());
        self.slip.take_if(|(_, answer)| answer.is_none());
    }

    pub fn take_slip(&mut self, step: usize) {
        self.slip.iter_mut().for_each(|(_, answer)| *answer = Some(step));
    }

    /// The line on the table, up to the move that lost it with every card in view.
    pub fn slip(&self, game: &Game) -> Option<&[Action]> {
        let (line, step) =
            self.slip.as_ref().filter(|(asked, _)| asked == game.record.standing())?;
        let before = game.record.start().after(line.get(..(*step)?)?).ok()?;
        line.get(..=(*step)?).filter(|_| before.stock().is_empty())
    }

    pub fn take_skill(&mut self, skill: StoredSkill, game: &mut Game) {
        let Some((line, answer)) = &mut self.skill else { return };
        // Merely opening a finished game must not change its record.
        if let Some(finish) = game.record.finish_by(line).filter(|_| self.is_played) {
            finish.skill = Some(skill.clone());
        }
        *answer = Some(skill);
    }

    /// How well the line on the table was played, if that is known.
    pub fn skill_of<'a>(&'a self, record: &'a Record) -> Option<&'a StoredSkill> {
        let line = record.standing();
        let finishes = record.first_finish().into_iter().chain(record.best_finish());
        let stored = finishes.filter(|it| it.line == line).find_map(|it| it.skill.as_ref());
        let answered = self.skill.as_ref().filter(|(asked, _)| asked == line);
        stored.or(answered.and_then(|(_, answer)| answer.as_ref()))
    }
}
