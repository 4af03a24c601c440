//! The live verdict: can the game still be won?

use accordion_core::{Action, Position, Table};

use crate::context::Context;
use crate::game::Game;
use crate::history::summary;
use crate::view::{Best, Verdict, VerdictState};
use crate::work::{Job, Purpose, Route};
use crate::{Settings, text};

#[derive(Debug, Default)]
pub(super) struct Verdicts {
    /// Whether the verdict was switched on here, or an action was taken after its warning.
    pub is_accepted: bool,
    /// Kept for the whole game, so that undo shows its verdict at once.
    known: Vec<(Table, VerdictState, Best)>,
    /// The positions whose next verdicts have been sought.
    foreseen: Vec<Table>,
}

fn is_offered(game: &Game, settings: Settings) -> bool {
    settings.show_verdict && !game.forbids_help() && !game.position.is_over()
}

impl Verdicts {
    /// A verdict left on would make this game assisted, so it warns and waits for an action.
    pub fn is_shown(&self, game: &Game, settings: Settings) -> bool {
        let is_free = game.record.is_finished() || game.record.help().is_used();
        is_offered(game, settings) && (is_free || self.is_accepted)
    }

    fn of(&self, position: &Position) -> Option<(VerdictState, Best)> {
        let table = position.table();
        self.known.iter().find(|(known, ..)| *known == table).map(|&(_, state, best)| (state, best))
    }

    /// Asks for the verdict if it is shown, and then, while the player thinks, for those to come.
    pub fn watch(&self, game: &mut Game, cx: &mut Context) {
        if !self.is_shown(game, cx.settings) {
            return cx.requests.cancel(&[Purpose::Verdict, Purpose::Foresight]);
        }
        game.record.count_verdict();
        let mut ask = |purpose, job| {
            if !cx.requests.wants(purpose) {
                cx.requests.ask(purpose, job);
            }
        };
        if self.of(&game.position).is_none() {
            ask(Purpose::Verdict, Job::Solve(game.route()));
        } else if !self.foreseen.contains(&game.position.table()) {
            ask(Purpose::Foresight, Job::Foresee(game.route()));
        }
        if game.steps() > 0 && self.of(&game.record.start()).is_none() {
            ask(Purpose::Par, Job::Solve(Route::new(&game.record, &[])));
        }
    }

    pub fn take(
        &mut self,
        purpose: Purpose,
        found: Vec<(Option<Action>, VerdictState, Best)>,
        game: &Game,
    ) {
        let asked = if purpose == Purpose::Par { game.record.start() } else { game.position };
        if purpose == Purpose::Foresight {
            self.foreseen.push(asked.table());
        }
        for (action, state, best) in found {
            let position = asked.after(action.as_slice()).ok().filter(|it| self.of(it).is_none());
            self.known.extend(position.map(|position| (position.table(), state, best)));
        }
    }

    pub fn view(&self, game: &Game, settings: Settings) -> Option<Verdict> {
        let pending = |state, text| Verdict { state, text, can_go_back: false };
        if !self.is_shown(game, settings) {
            let warning = || pending(VerdictState::Unknown, text!("verdict-warning"));
            return is_offered(game, settings).then(warning);
        }
        let Some((state, found)) = self.of(&game.position) else {
            return Some(pending(VerdictState::Thinking, text!("verdict-checking")));
        };
        let best = summary::result(game.position.rules(), found.piles, found.won);
        let peeks = !game.position.stock().is_empty();
        let text = match state {
            VerdictState::Winnable => text!("verdict-winnable", peeks = peeks),
            VerdictState::Unwinnable => {
                text!("verdict-unwinnable", best = best, proven = found.proven, peeks = peeks)
            }
            _ => text!("verdict-unknown", best = best, peeks = peeks),
        };
        let was_winnable = self
            .of(&game.record.start())
            .is_some_and(|(at_start, _)| at_start != VerdictState::Unwinnable);
        Some(Verdict {
            state,
            text,
            can_go_back: state == VerdictState::Unwinnable && was_winnable,
        })
    }
}
