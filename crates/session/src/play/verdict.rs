//! The live verdict: can the game still be won?

use accordion_core::Table;

use crate::context::Context;
use crate::game::Game;
use crate::history::summary;
use crate::view::{Best, Verdict, VerdictState};
use crate::work::{Job, Purpose};
use crate::{Settings, text};

#[derive(Debug, Default)]
pub(super) struct Verdicts {
    /// Whether the verdict was switched on here, or an action was taken after its warning.
    pub is_accepted: bool,
    /// Kept for the whole game, so that undo shows its verdict at once.
    known: Vec<(Table, VerdictState, Best)>,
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

    fn of(&self, game: &Game) -> Option<(VerdictState, Best)> {
        let table = game.position.table();
        self.known.iter().find(|(known, ..)| *known == table).map(|&(_, state, best)| (state, best))
    }

    /// Asks for the verdict if it is shown and not known. Says whether it is shown.
    pub fn watch(&self, game: &mut Game, cx: &mut Context) -> bool {
        if !self.is_shown(game, cx.settings) {
            cx.requests.cancel(&[Purpose::Verdict]);
            return false;
        }
        game.record.count_verdict();
        if self.of(game).is_none() && !cx.requests.wants(Purpose::Verdict) {
            cx.requests.ask(Purpose::Verdict, Job::Solve(game.route()));
        }
        true
    }

    pub fn take(&mut self, game: &Game, state: VerdictState, best: Best) {
        self.known.push((game.position.table(), state, best));
    }

    pub fn view(&self, game: &Game, par: Option<Best>, settings: Settings) -> Option<Verdict> {
        let pending = |state, text| Verdict { state, text, can_go_back: false };
        if !self.is_shown(game, settings) {
            let warning = || pending(VerdictState::Unknown, text!("verdict-warning"));
            return is_offered(game, settings).then(warning);
        }
        let Some((state, found)) = self.of(game) else {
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
        let was_winnable = par.is_some_and(|par| par.won || !par.proven);
        Some(Verdict {
            state,
            text,
            can_go_back: state == VerdictState::Unwinnable && was_winnable,
        })
    }
}
