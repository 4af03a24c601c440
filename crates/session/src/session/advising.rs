//! Hints, the game playing itself, and the live verdict.

use accordion_core::{Action, Table, Variant};

use super::requests::Purpose;
use super::{Refusal, Session};
use crate::view::{Hint, Pointer, Reach, Verdict, VerdictState};
use crate::work::{Advice, Job, Line};
use crate::{Settings, wording};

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
    /// Whether the verdict was switched on in this game, and not left on from the last.
    is_verdict_asked: bool,
    /// Kept for the whole game, so that undo shows its verdict at once.
    verdicts: Vec<(Table, VerdictState, Reach)>,
}

impl Session {
    /// Forgets what was said of the last position. `action` is how it was left, unless by a jump.
    pub(super) fn moved_on(&mut self, action: Option<Action>) {
        let coaching = &mut self.known.coaching;
        (coaching.asked, coaching.advice) = (Asked::Nothing, None);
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

    fn here(&self) -> Line {
        Line::new(&self.game.record, self.game.record.standing())
    }

    fn ask_coach(&mut self, asked: Asked) -> Result<(), Refusal> {
        self.allow_help("hints")?;
        if self.game.position.is_over() {
            return Err("the game is over".into());
        }
        if std::mem::replace(&mut self.known.coaching.asked, asked) == Asked::Nothing {
            let hints = &mut self.game.record.0.help.hints;
            *hints = hints.saturating_add(1);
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
            return self.play(advice.action);
        }
        self.known.coaching.advice = Some(advice);
        self.news.sentences.extend(self.hint_view().map(|hint| hint.text));
        Ok(())
    }

    pub(super) fn hint_view(&self) -> Option<Hint> {
        let Coaching { asked, advice, .. } = &self.known.coaching;
        let Advice { action, reason, choices, meanwhile, .. } = advice.as_ref()?;
        if let (Asked::Pile, Action::Move(step)) = (asked, action) {
            return Some(Hint {
                text: format!("Look at {:#}. Ask again for the move.", step.mover),
                pointer: Pointer { mover: Some(step.mover), covered: None },
                action: None,
                choices: Vec::new(),
            });
        }
        let mut text = wording::sentence(wording::reasoned(*action, reason));
        if let Some((step, reason)) = meanwhile {
            text += &format!(" To play as the cards come, {}.", wording::reasoned(*step, reason));
        }
        let choice = |&(action, piles): &(Action, u32)| {
            format!("{action:#}: {}", wording::tenths(f64::from(piles) / 100.0))
        };
        Some(Hint {
            text,
            pointer: meanwhile.as_ref().map_or(*action, |(step, _)| *step).into(),
            action: Some(*action),
            choices: choices.iter().map(choice).collect(),
        })
    }

    pub(super) fn configure(&mut self, settings: Settings) {
        self.known.coaching.is_verdict_asked |=
            settings.show_verdict && !self.settings.show_verdict;
        self.settings = settings;
    }

    /// A verdict left on waits for the first action, so that there is time to switch it off.
    pub(super) fn shows_verdict(&self) -> bool {
        self.offers_verdict()
            && (self.game.record.is_touched() || self.known.coaching.is_verdict_asked)
    }

    fn offers_verdict(&self) -> bool {
        self.settings.show_verdict && !self.game.forbids_help() && !self.game.position.is_over()
    }

    fn known_verdict(&self) -> Option<(VerdictState, Reach)> {
        let table = self.game.position.table();
        let known = self.known.coaching.verdicts.iter().find(|(known, ..)| *known == table);
        known.map(|&(_, state, reach)| (state, reach))
    }

    pub(super) fn watch_verdict(&mut self) {
        if !self.shows_verdict() {
            return self.requests.cancel(&[Purpose::Verdict]);
        }
        self.game.record.0.help.verdict = true;
        if self.known_verdict().is_none() && !self.requests.wants(Purpose::Verdict) {
            self.requests.ask(Purpose::Verdict, Job::Solve(self.here()));
        }
    }

    pub(super) fn take_verdict(&mut self, state: VerdictState, reach: Reach) {
        self.known.coaching.verdicts.push((self.game.position.table(), state, reach));
    }

    pub(super) fn verdict_view(&self) -> Option<Verdict> {
        let pending =
            |state, text: &str| Verdict { state, text: text.to_owned(), can_go_back: false };
        if !self.shows_verdict() {
            let warning = pending(VerdictState::Unknown, "Verdict on: this game will be assisted");
            return self.offers_verdict().then_some(warning);
        }
        let Some((state, reach)) = self.known_verdict() else {
            return Some(pending(VerdictState::Thinking, "Checking…"));
        };
        let best = wording::piles(reach.piles);
        let mut text = match (state, reach.proven) {
            (VerdictState::Winnable, _) => "Winnable".to_owned(),
            (VerdictState::Unwinnable, true) => format!("Not winnable; best is {best}"),
            (VerdictState::Unwinnable, false) => format!("Not winnable; best found is {best}"),
            _ => format!("Unknown; best found is {best}"),
        };
        let position = &self.game.position;
        if position.rules().variant() != Variant::Open && !position.stock().is_empty() {
            text += " (sees the stock)";
        }
        let was_winnable = self.known.par.is_some_and(|par| par.piles == 1 || !par.proven);
        Some(Verdict {
            state,
            text,
            can_go_back: state == VerdictState::Unwinnable && was_winnable,
        })
    }

    pub(super) fn ask_for_last_winnable(&mut self) -> Result<(), Refusal> {
        self.allow_help("undo")?;
        // Even "there was none" tells the player something.
        self.game.record.0.help.verdict = true;
        self.requests.ask(Purpose::Rewind, Job::LastWinnable(self.here()));
        Ok(())
    }

    pub(super) fn rewind(&mut self, step: usize) -> Result<(), Refusal> {
        let taken_back = self.game.record.0.cursor.saturating_sub(step);
        if taken_back == 0 {
            let is_won = self.game.position.is_over();
            return Err(
                if is_won { "you have won" } else { "this position can still be won" }.into()
            );
        }
        self.game.go_back_to(step);
        self.moved_on(None);
        self.say(format_args!(
            "back {}, to the last winnable position",
            wording::counted(taken_back, "step")
        ));
        Ok(())
    }
}
