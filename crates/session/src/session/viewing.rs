//! Putting the view together.

use accordion_core::{Action, Position, Variant};
use accordion_solver::method;

use super::Session;
use super::dealing::kind_name;
use crate::game::Game;
use crate::score::Scored;
use crate::view::{Board, Current, Preview, Unseen};
use crate::words::{self, Prose};
use crate::{Link, View, plan, say, summary, text};

impl Session {
    /// Where a move would lead. It changes nothing, and is not help.
    pub fn preview(&self, action: Action) -> Option<Preview> {
        Preview::of(&self.game.position, action)
    }

    pub(super) fn title(&self) -> String {
        match &self.practice {
            Some(practice) => practice.subject.heading(),
            None => words::rules::title(self.game.record.terms()),
        }
    }

    fn can_plan(&self) -> bool {
        method::applies(self.game.record.rules()) && !self.game.forbids_help() && !self.asks_card()
    }

    fn shows_plan(&self) -> bool {
        let task = self.practice.as_ref().and_then(|practice| practice.task());
        self.can_plan() && (self.settings.show_plan || task.is_some_and(|task| task.plan))
    }

    /// The method chooses afresh at every move, so a change of sweepers is announced.
    fn plan_view(&self) -> Option<Prose> {
        let (Game { record, position }, marked) = (&self.game, self.known.marked);
        let described = self.shows_plan().then(|| plan::describe(position, marked))??;
        let earlier = record.standing().split_last().map_or(&[][..], |(_, earlier)| earlier);
        let before = record.start().after(earlier).ok()?;
        Some(match plan::chosen(&before, marked).zip(plan::chosen(position, marked)) {
            Some((old, new)) if old != new => say!("plan-changed").then(described),
            _ => described,
        })
    }

    /// The table, with the piles marked that the plan, the hint or a wrong move is about.
    pub(super) fn board(&self, position: &Position) -> Board {
        let fault = self.practice.as_ref().and_then(|practice| practice.fault_in(&self.game));
        let sweepers = (fault.and_then(|fault| fault.slip.sweepers))
            .or(self.known.marked.filter(|_| self.asks_card()))
            .or(self.advised_sweepers())
            .or_else(|| self.shows_plan().then(|| plan::chosen(position, self.known.marked))?);
        let stranded = fault.and_then(|fault| fault.slip.stranded);
        Board::of(position).with_roles(sweepers, stranded, self.known.marked)
    }

    pub(super) fn view(&self) -> View {
        let Game { record, position } = &self.game;
        let (terms, may_help) = (record.terms(), !self.game.forbids_help());
        let (is_game, settings) = (self.practice.is_none(), self.settings);
        let (assisted, replayed) = (is_game && self.is_assisted(), is_game && self.is_replayed());
        let marks = (record.notes.kind.as_deref().and_then(kind_name).into_iter())
            .chain(terms.honest.then(|| text!("mark-honest")))
            .chain(summary::marks(assisted, replayed));
        let is_won_as_usual = terms.rules.winning_piles() == 1 && terms.rules.last_card().is_none();
        let winning = (!is_won_as_usual).then(|| words::rules::winning(terms.rules));
        let has_stock = terms.rules.variant() != Variant::Open;
        let (outcome, quick_play) = (self.outcome_view(), settings.auto_deal && settings.auto_move);
        let shows_tally = settings.show_tally && !terms.honest && !position.stock().is_empty();
        let practice = self.practice_view();
        let mut board = self.board(position);
        match practice
            .as_ref()
            .map(|it| it.pointer)
            .or(self.hint_view().map(|it| it.pointer))
            .map(|it| (it.mover, it.covered))
        {
            Some((Some(mover), Some(covered))) => {
                board.point_at(accordion_core::Move { mover, covered }.into())
            }
            Some((Some(card), None)) => {
                board.add_marks([crate::view::Mark::new(card, crate::view::MarkKind::Hint)])
            }
            _ => {}
        }
        let current = &self.real_game().record;
        View {
            current: Current {
                id: current.id().to_owned(),
                rules: current.rules(),
                honest: current.terms().honest,
                size: current.terms().deck.cards().len(),
            },
            game: record.id().to_owned(),
            title: self.title(),
            rules: terms.rules,
            rules_prose: words::rules::moving(terms.rules).then(winning.unwrap_or_default()),
            has_stock,
            league: Scored::of(record).league.key(),
            daily: terms.daily,
            honest: terms.honest,
            assisted,
            replayed,
            marks: marks.collect(),
            notice: self.notice(),
            touched: record.is_touched(),
            board,
            can_deal: position.can_deal() && self.allow_practice_move().is_ok(),
            can_undo: self.can_return_to_previous() || may_help && self.game.steps() > self.floor(),
            can_return: self.can_return_to_previous(),
            previous: self.previous.as_ref().map(|game| game.record.id().to_owned()),
            can_redo: record.redoable().is_some(),
            can_hint: self.allow_hint().is_ok() || practice.as_ref().is_some_and(|it| it.asks_card),
            marked: self.known.marked,
            settings,
            waiting: self.requests.waiting(),
            hint: self.hint_view(),
            verdict: self.verdict_view(),
            link: Link::to_deal(record),
            study: self.study_view(),
            practice,
            course: self.learner.course.clone(),
            size: terms.deck.cards().len(),
            can_plan: self.can_plan(),
            plan: self.plan_view(),
            commentary: self.known.coaching.commentary.clone(),
            quick_play,
            offers_quick_play: has_stock
                && outcome.is_some()
                && record.is_touched()
                && !(quick_play || settings.quick_offered),
            unseen: shows_tally.then(|| Unseen::of(position.stock())),
            challenge: record.notes.beat.map(|piles| text!("challenge", piles = piles)),
            outcome,
        }
    }
}
