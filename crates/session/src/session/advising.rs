//! Hints, the game playing itself, and the live verdict.

use accordion_core::{Action, Rank, Table};
use accordion_solver::method;

use super::requests::Purpose;
use super::{Refusal, Session};
use crate::view::{Best, Hint, Pointer, Verdict, VerdictState};
use crate::words::{self, Prose};
use crate::work::{Advice, Job, Route};
use crate::{Settings, plan, say, summary, text};

/// How much of the advice the player has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Asked {
    #[default]
    Nothing,
    Pile,
    Move,
    PlayIt,
}

#[derive(Debug, Default)]
pub(super) struct Coaching {
    asked: Asked,
    advice: Option<Advice>,
    /// The rest of the coach's line, for as long as the player follows it.
    plan: Vec<Action>,
    /// Why the coach made the last move.
    pub commentary: Option<Prose>,
    /// Whether the verdict was switched on here, or an action was taken after its warning.
    pub is_verdict_accepted: bool,
    /// Kept for the whole game, so that undo shows its verdict at once.
    verdicts: Vec<(Table, VerdictState, Best)>,
}

impl Session {
    /// Forgets what was said of the last position. `action` is how it was left, unless by a jump.
    pub(super) fn moved_on(&mut self, action: Option<Action>) {
        let coaching = &mut self.known.coaching;
        (coaching.asked, coaching.advice, coaching.commentary) = (Asked::Nothing, None, None);
        if action.is_some() && coaching.plan.first() == action.as_ref() {
            coaching.plan.remove(0);
        } else {
            coaching.plan.clear();
        }
        self.requests.cancel(&[Purpose::Advice, Purpose::Verdict, Purpose::Rewind]);
    }

    pub(super) fn hint(&mut self) -> Result<(), Refusal> {
        let is_first = self.known.coaching.asked == Asked::Nothing;
        self.ask_coach(if is_first { Asked::Pile } else { Asked::Move })
    }

    pub(super) fn coach_step(&mut self) -> Result<(), Refusal> {
        self.ask_coach(Asked::PlayIt)
    }

    pub(super) fn show_move(&mut self) -> Result<(), Refusal> {
        self.ask_coach(Asked::Move)
    }

    pub(super) fn keep_advice_on_show(&mut self) {
        if self.known.coaching.asked == Asked::Nothing {
            // A refusal means that there is nothing to advise on.
            let _ = self.show_move();
        }
    }

    pub(super) fn is_move_shown(&self) -> bool {
        self.known.coaching.asked == Asked::Move && self.known.coaching.advice.is_some()
    }

    pub(super) fn advised_line(&self) -> &[Action] {
        &self.known.coaching.plan
    }

    pub(super) fn advised_sweepers(&self) -> Option<Rank> {
        self.known.coaching.advice.as_ref().filter(|_| self.is_move_shown())?.sweepers
    }

    fn here(&self) -> Route {
        Route::new(&self.game.record, self.game.record.standing())
    }

    pub(super) fn allow_hint(&self) -> Result<(), Refusal> {
        self.allow_help("refused-honest-hint")?;
        self.allow_action()
    }

    fn ask_coach(&mut self, asked: Asked) -> Result<(), Refusal> {
        self.allow_hint()?;
        if std::mem::replace(&mut self.known.coaching.asked, asked) == Asked::Nothing {
            self.game.record.count_hint();
        }
        if let Some(advice) = self.known.coaching.advice.take() {
            return self.take_advice(advice);
        }
        if !self.requests.wants(Purpose::Advice) {
            let job = Job::Advise(self.here(), self.known.coaching.plan.clone());
            self.requests.ask(Purpose::Advice, job);
        }
        Ok(())
    }

    pub(super) fn take_advice(&mut self, advice: Advice) -> Result<(), Refusal> {
        self.known.coaching.plan.clone_from(&advice.plan);
        if self.known.coaching.asked == Asked::PlayIt {
            self.play(advice.action)?;
            // A task has given the reason already, as its hint.
            if advice.action != Action::Deal && self.practice.is_none() {
                self.say(advice.reason.0.clone());
                self.known.coaching.commentary = Some(advice.reason.0);
            }
            return Ok(());
        }
        self.known.coaching.advice = Some(advice);
        // A task says its hint itself.
        let hint = self.hint_view().filter(|_| self.practice.is_none());
        self.news.sentences.extend(hint.map(|hint| hint.prose));
        Ok(())
    }

    pub(super) fn cancel(&mut self) {
        if self.requests.wants(Purpose::Advice) {
            self.known.coaching.asked = Asked::Nothing;
        }
        self.stop_awaiting();
        self.requests.cancel(&[Purpose::Advice, Purpose::Rewind, Purpose::Deal]);
    }

    pub(super) fn hint_view(&self) -> Option<Hint> {
        let Coaching { asked, advice, .. } = &self.known.coaching;
        let Advice { action, reason, choices, meanwhile, .. } = advice.as_ref()?;
        let hint = |prose: Prose, pointer, action, choice_prose: Vec<Prose>| Hint {
            text: prose.to_string(),
            prose,
            pointer,
            action,
            choices: choice_prose.iter().map(Prose::to_string).collect(),
            choice_prose,
        };
        if let (Asked::Pile, Action::Move(step)) = (asked, action) {
            let pointer = Pointer { mover: Some(step.mover), covered: None };
            return Some(hint(say!("hint-pile", card = step.mover), pointer, None, Vec::new()));
        }
        let mut prose = reason.0.clone();
        if let Some((_, reason)) = meanwhile {
            prose = prose.then(say!("hint-meanwhile", reason = &reason.0));
        }
        let has_choice = self.game.position.actions().nth(1).is_some();
        if has_choice && self.shows_verdict() && !self.game.position.stock().is_empty() {
            prose = prose.then(say!("hint-blind"));
        }
        let choice = |&(action, piles): &(Action, u32)| {
            say!("hint-choice", action = action, mean = words::tenths(f64::from(piles) / 100.0))
        };
        let pointer = meanwhile.as_ref().map_or(*action, |(step, _)| *step).into();
        Some(hint(prose, pointer, Some(*action), choices.iter().map(choice).collect()))
    }

    pub(super) fn configure(&mut self, settings: Settings) -> Result<(), Refusal> {
        if settings.show_verdict != self.settings.show_verdict {
            let is_all = settings == Settings { show_verdict: true, ..self.settings };
            if is_all {
                self.allow_help("refused-honest-verdict")?;
            } else if self.game.forbids_help() && !settings.show_verdict {
                self.say(say!("verdict-off-later"));
            }
            self.known.coaching.is_verdict_accepted = settings.show_verdict;
        }
        if settings.show_plan && !self.settings.show_plan {
            let rules = self.game.record.rules();
            match plan::describe(&self.game.position, self.known.marked) {
                _ if self.game.forbids_help() => self.say(say!("plan-honest")),
                Some(plan) if !self.asks_card() => self.say(plan),
                _ if !method::applies(rules) => self.say(say!("plan-unavailable")),
                _ => {}
            }
        }
        self.settings = settings;
        Ok(())
    }

    /// A verdict left on would make this game assisted, so it warns and waits for an action.
    pub(super) fn shows_verdict(&self) -> bool {
        let record = &self.game.record;
        let is_free = record.is_finished() || record.help().is_used();
        self.offers_verdict() && (is_free || self.known.coaching.is_verdict_accepted)
    }

    fn offers_verdict(&self) -> bool {
        let is_under_way = self.practice.is_none() && !self.game.position.is_over();
        self.settings.show_verdict && !self.game.forbids_help() && is_under_way
    }

    fn known_verdict(&self) -> Option<(VerdictState, Best)> {
        let table = self.game.position.table();
        let known = self.known.coaching.verdicts.iter().find(|(known, ..)| *known == table);
        known.map(|&(_, state, reach)| (state, reach))
    }

    pub(super) fn watch_verdict(&mut self) {
        if !self.shows_verdict() {
            return self.requests.cancel(&[Purpose::Verdict]);
        }
        self.game.record.count_verdict();
        if self.known_verdict().is_none() && !self.requests.wants(Purpose::Verdict) {
            self.requests.ask(Purpose::Verdict, Job::Solve(self.here()));
        }
    }

    pub(super) fn take_verdict(&mut self, state: VerdictState, reach: Best) {
        self.known.coaching.verdicts.push((self.game.position.table(), state, reach));
    }

    pub(super) fn verdict_view(&self) -> Option<Verdict> {
        let pending = |state, text| Verdict { state, text, can_go_back: false };
        if !self.shows_verdict() {
            let warning = || pending(VerdictState::Unknown, text!("verdict-warning"));
            return self.offers_verdict().then(warning);
        }
        let Some((state, reach)) = self.known_verdict() else {
            return Some(pending(VerdictState::Thinking, text!("verdict-checking")));
        };
        let position = &self.game.position;
        let best = summary::result(position.rules(), reach.piles, reach.won);
        let peeks = !position.stock().is_empty();
        let text = match state {
            VerdictState::Winnable => text!("verdict-winnable", peeks = peeks),
            VerdictState::Unwinnable => {
                text!("verdict-unwinnable", best = best, proven = reach.proven, peeks = peeks)
            }
            _ => text!("verdict-unknown", best = best, peeks = peeks),
        };
        let was_winnable = self.known.par.is_some_and(|par| par.won || !par.proven);
        let can_go_back = state == VerdictState::Unwinnable && was_winnable;
        Some(Verdict { state, text, can_go_back })
    }

    pub(super) fn ask_for_last_winnable(&mut self) -> Result<(), Refusal> {
        self.allow_help("refused-honest-undo")?;
        // Even "there was none" tells the player something.
        self.game.record.count_verdict();
        self.requests.ask(Purpose::Rewind, Job::LastWinnable(self.here()));
        Ok(())
    }

    pub(super) fn rewind(&mut self, step: usize) -> Result<(), Refusal> {
        let taken_back = self.game.steps().saturating_sub(step);
        if taken_back == 0 {
            return Err(say!("refused-still-winnable", won = self.game.position.is_won()));
        }
        self.game.go_back_to(step);
        self.moved_on(None);
        self.say(say!("rewound", steps = taken_back));
        Ok(())
    }
}
