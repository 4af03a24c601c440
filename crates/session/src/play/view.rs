//! What there is to show of the game.

use accordion_core::Action;

use super::{Play, deals, outcome};
use crate::game::{Game, plan};
use crate::history::summary;
use crate::record::{HelpLevel, tried};
use crate::view::{Board, Hint, Mark, MarkKind, Worth};
use crate::words::{self, Prose};
use crate::{Link, Settings, View, say, text};

impl Play {
    pub fn view(&self, settings: Settings) -> View {
        let (game, record) = (&self.game, &self.game.record);
        let (help, replayed) = (self.past.help(record), self.past.is_replayed(record));
        let settings = self.settings(settings, true);
        let level = match record.won_with().filter(|_| game.position.is_won()) {
            None if record.guided => help.level().max(HelpLevel::Guided),
            won_with => won_with.unwrap_or(help.level()),
        };
        let badges = (record.notes.kind.as_deref().and_then(deals::kind_name).into_iter())
            .chain(record.terms().honest.then(|| text!("mark-honest")))
            .chain(summary::marks(level, replayed))
            .chain(record.guided.then(|| text!("stops", stops = help.stops)));
        let (table, outcome) = (game.view(self.board(settings), settings), self.outcome());
        let is_untouched = !record.is_touched();
        View {
            assisted: help.is_used(),
            guard: self.guard.view(game),
            can_guide: !table.has_stock && !table.honest,
            replayed,
            badges: badges.collect(),
            notice: self.notice(),
            can_undo: table.can_undo || is_untouched && self.previous.is_some(),
            can_return: self
                .previous
                .as_ref()
                .is_some_and(|it| is_untouched || !it.position().is_over()),
            previous: self.previous.as_ref().map(|record| record.id().to_owned()),
            hint: self.hint(settings),
            verdict: self.verdicts.view(game, settings),
            plan: self.shows_plan(settings).then(|| plan::describe(game)).flatten(),
            commentary: self.commentary.clone(),
            offers_quick_play: table.has_stock
                && outcome.is_some()
                && !(is_untouched || table.quick_play || settings.quick_offered),
            challenge: record.notes.challenge.map(|it| outcome::challenge(record.rules(), it)),
            position_link: (!game.forbids_help() && game.steps() > 0)
                .then(|| Link::to_position(record)),
            tried: self.tried_prose(),
            outcome,
            ..table
        }
    }

    /// The table, with the piles marked that the plan or the hint is about.
    pub(super) fn board(&self, settings: Settings) -> Board {
        let game = &self.game;
        let mut board = game.board(self.shows_plan(settings));
        self.guard.mark(game, &mut board);
        game.hints.mark(&mut board);
        // A label for a line that had no end would only hide the pile's arrows.
        let ended = self.tried().into_iter().filter(|it| !matches!(it.1, Worth::Left(_)));
        board.mark_worths(&Vec::from_iter(ended), &game.position);
        if let (Some(_), Some(Action::Move(step))) =
            (&self.commentary, game.record.standing().last())
            && !game.hints.is_asked()
        {
            board.add_marks([Mark::new(step.mover, MarkKind::Hint)]);
        }
        board
    }

    /// How the actions that were tried from here ended. Where there is no choice, it is no news.
    fn tried(&self) -> Vec<(Action, Worth)> {
        let Game { record, position, .. } = &self.game;
        let lines = record.all_lines().filter(|_| position.actions().nth(1).is_some());
        let tried = tried(&record.start(), position, self.game.steps(), lines);
        // The guard speaks for itself of the moves that it cut short.
        let told = tried.iter().filter(|(_, end)| !record.guided || end.is_over());
        told.map(|(action, end)| (*action, Worth::of_line(end))).collect()
    }

    fn tried_prose(&self) -> Prose {
        let tried = self.tried();
        let end = |&(action, worth): &(Action, Worth)| {
            say!("tried-move", action = action, end = worth.words(&self.game.position))
        };
        let prose = say!("tried", moves = words::series(tried.iter().map(end)));
        if tried.is_empty() { Prose::default() } else { prose }
    }

    pub(super) fn hint(&self, settings: Settings) -> Option<Hint> {
        let (mut hint, position) = (self.game.hints.view()?, &self.game.position);
        let is_blind_choice = position.actions().nth(1).is_some() && !position.stock().is_empty();
        if hint.action.is_some() && is_blind_choice && self.verdicts.is_shown(&self.game, settings)
        {
            hint.prose = hint.prose.then(say!("hint-blind"));
        }
        Some(hint)
    }

    pub(super) fn notice(&self) -> Option<String> {
        let record = &self.game.record;
        self.remark.clone().or_else(|| deals::notice(record)).filter(|_| !record.is_touched())
    }
}
