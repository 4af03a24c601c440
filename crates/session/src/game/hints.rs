//! Asking the coach: which pile, then which move and why, or to play it.

use accordion_core::Action;

use super::Game;
use crate::context::Context;
use crate::view::{Board, Hint, Mark, MarkKind};
use crate::work::{Advice, Job, Purpose};
use crate::{say, words};

/// How much of the advice the player has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Asked {
    #[default]
    Nothing,
    Pile,
    Move,
    PlayIt,
}

#[derive(Debug, Default)]
pub(crate) struct Hints {
    asked: Asked,
    advice: Option<Advice>,
    /// The rest of the coach's line, for as long as the player follows it.
    line: Vec<Action>,
}

impl Game {
    /// Counts a hint, and gives the advice if it is known already. Otherwise a worker brings it.
    pub fn ask_coach(&mut self, asked: Asked, cx: &mut Context) -> Option<Advice> {
        self.attention = None;
        if std::mem::replace(&mut self.hints.asked, asked) == Asked::Nothing {
            self.record.count_hint();
        }
        if self.hints.advice.is_none() && !cx.requests.wants(Purpose::Advice) {
            cx.requests.ask(Purpose::Advice, Job::Advise(self.route(), self.hints.line.clone()));
        }
        self.hints.advice.take()
    }
}

impl Hints {
    /// What one more press of Hint asks for.
    pub fn next(&self) -> Asked {
        if self.asked == Asked::Nothing { Asked::Pile } else { Asked::Move }
    }

    pub fn is_asked(&self) -> bool {
        self.asked != Asked::Nothing
    }

    /// Puts the advice on show, or gives it back if it is to be played.
    pub fn take(&mut self, advice: Advice) -> Option<Advice> {
        self.line.clone_from(&advice.plan);
        self.advice = Some(advice);
        self.advice.take_if(|_| self.asked == Asked::PlayIt)
    }

    /// Stops waiting for advice that has not come.
    pub fn cancel(&mut self) {
        if self.advice.is_none() {
            self.asked = Asked::Nothing;
        }
    }

    pub(super) fn move_on(&mut self, action: Option<Action>) {
        (self.asked, self.advice) = (Asked::Nothing, None);
        if action.is_some() && self.line.first() == action.as_ref() {
            self.line.remove(0);
        } else {
            self.line.clear();
        }
    }

    pub fn is_move_shown(&self) -> bool {
        self.asked == Asked::Move && self.advice.is_some()
    }

    pub fn line(&self) -> &[Action] {
        &self.line
    }

    pub fn advises(&self, action: Action) -> bool {
        self.is_move_shown() && self.advice.as_ref().is_some_and(|advice| advice.action == action)
    }

    pub fn speaks_of_sweepers(&self) -> bool {
        self.is_move_shown() && self.advice.as_ref().is_some_and(|advice| advice.sweepers.is_some())
    }

    pub fn view(&self) -> Option<Hint> {
        let advice @ Advice { action, choices, .. } = self.advice.as_ref()?;
        if let (Asked::Pile, Action::Move(step)) = (self.asked, action) {
            let prose = say!("hint-pile", card = step.mover);
            return Some(Hint { prose, action: None, choices: Vec::new() });
        }
        let choice = |&(action, piles): &(Action, u32)| {
            say!("hint-choice", action = action, mean = words::tenths(f64::from(piles) / 100.0))
        };
        Some(Hint {
            prose: advice.prose(),
            action: Some(*action),
            choices: choices.iter().map(choice).collect(),
        })
    }

    /// Points at as much of the advice as has been asked for.
    pub fn mark(&self, board: &mut Board) {
        let Some(advice) = &self.advice else { return };
        match (self.asked, advice.action) {
            (Asked::Pile, Action::Move(step)) => {
                board.add_marks([Mark::new(step.mover, MarkKind::Hint)]);
            }
            _ => board.point_at(advice.shown()),
        }
    }
}
