//! The part of the view that any cards on the table have.

use accordion_core::Variant;
use accordion_solver::habits;

use super::Game;
use crate::history::GameScore;
use crate::view::{Board, Current, Unseen};
use crate::{Link, Settings, View, words};

impl Game {
    pub fn current(&self) -> Current {
        let terms = self.record.terms();
        let (id, size) = (self.record.id().to_owned(), terms.deck.cards().len());
        Current { id, rules: terms.rules, honest: terms.honest, size }
    }

    pub fn can_plan(&self) -> bool {
        habits::applies(self.record.rules()) && !self.forbids_help()
    }

    /// A mode fills in what is its own.
    pub fn view(&self, board: Board, settings: Settings) -> View {
        let Self { record, position, .. } = self;
        let terms = record.terms();
        let is_won_as_usual = terms.rules.winning_piles() == 1 && terms.rules.last_card().is_none();
        let winning = (!is_won_as_usual).then(|| words::rules::winning(terms.rules));
        let shows_tally = settings.show_tally && !terms.honest && !position.stock().is_empty();
        View {
            game: record.id().to_owned(),
            current: self.current(),
            title: words::rules::title(terms),
            rules: terms.rules,
            rules_prose: words::rules::moving(terms.rules).then(winning.unwrap_or_default()),
            has_stock: terms.rules.variant() != Variant::Open,
            category: GameScore::of(record).category.key(),
            daily: terms.daily,
            honest: terms.honest,
            touched: record.is_touched(),
            steps: self.steps(),
            board,
            can_deal: position.can_deal(),
            can_undo: !self.forbids_help() && self.steps() > 0,
            can_redo: record.redoable().is_some(),
            can_hint: !self.forbids_help() && !position.is_over(),
            can_plan: self.can_plan(),
            marked: record.marked,
            settings,
            hint: self.hints.view(),
            link: Link::to_deal(record),
            size: terms.deck.cards().len(),
            quick_play: settings.auto_deal && settings.auto_move,
            unseen: shows_tally.then(|| Unseen::of(position.stock())),
            question: self.question(),
            guard: None,
            can_guide: false,
            assisted: false,
            replayed: false,
            can_return: false,
            offers_quick_play: false,
            badges: Vec::new(),
            notice: None,
            previous: None,
            waiting: None,
            verdict: None,
            outcome: None,
            position_link: None,
            tried: Default::default(),
            study: None,
            practice: None,
            course: None,
            plan: None,
            commentary: None,
            challenge: None,
        }
    }
}
