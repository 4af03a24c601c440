//! The wording of the board and of its review.

use accordion_core::{Action, Position, Variant};
use accordion_solver::habits;

use super::lines::{fork_of, shared};
use super::{Review, Source};
use crate::game::Needs;
use crate::history::summary;
use crate::link::Spot;
use crate::record::tried;
use crate::view::{self, Best, Board, Line, Listed, Mark, Mistake, Prospect, Study, Worth};
use crate::words::{self, Prose};
use crate::work::{Findings, Slip};
use crate::{Link, say, text};

impl Review {
    pub fn view(&self, reviewing: bool, shows_plan: bool) -> Study {
        let (position, kept) = (self.position(), self.kept());
        let (worths, mut board) = (self.worths(&position, &kept), Board::of(&position));
        let prose = self.remark(&position, shows_plan, &mut board);
        board.mark_worths(&worths, &position);
        let prospect = |action: Action| {
            let worth = worths.iter().find(|it| it.0 == action).map(|it| it.1);
            let text = worth.map(|it| it.words(&position)).unwrap_or_default();
            Prospect { action, text, wins: worth == Some(Worth::Wins) }
        };
        let setup = if let Source::Real(setup) = &self.source { Some(setup.clone()) } else { None };
        let title = words::rules::title(self.record.terms());
        let rules = self.cards.start.rules();
        let is_open = !self.record.is_finished() && self.is_own();
        Study {
            title: if setup.is_some() {
                text!("board-real", rules = words::rules::name(rules))
            } else {
                title
            },
            board,
            step: self.step,
            moves: self.listed(&kept),
            on_best_line: self.is_on_best_line(),
            on_reviewed: self.reviewed.starts_with(self.replayed()),
            headline: self.headline(),
            prose,
            prospects: position.moves().map(|step| prospect(step.into())).collect(),
            lines: self.lines(&kept),
            is_advising: self.adviser.is_on,
            help_note: (is_open && !self.record.help().is_coached())
                .then(|| text!("board-help-note")),
            can_deal: position.can_deal(),
            needs_card: self.cards.needs_card(&position),
            can_reveal: self.slip_here().is_some_and(|slip| !self.revealed.contains(&slip.step)),
            can_try: !self.slips().is_empty() && self.cards.are_a_deal(),
            can_review: self.can_review(),
            can_forget: self.can_forget(),
            play: self.cards.are_a_deal().then(|| text!("board-play", resumes = is_open)),
            marked: self.marked,
            setup,
            reviewing,
            review: self.findings.as_ref().map(|findings| self.report(findings)),
            link: self.link(),
            bookmark: self.bookmark(),
        }
    }

    /// With advice on, the solver's word on each move. Otherwise, how the player's own tries ended.
    fn worths(&self, position: &Position, kept: &[&[Action]]) -> Vec<(Action, Worth)> {
        if let Some(weighed) = self.adviser.of(position.table()) {
            let thinking = || position.moves().map(|step| (step.into(), Worth::Thinking)).collect();
            return weighed.worths.clone().unwrap_or_else(thinking);
        }
        let tried = tried(&self.cards.start, position, self.step, kept.iter().copied());
        // The list shows where the line on show goes, so only a fork is worth marking.
        let is_news = tried.iter().any(|(action, _)| Some(action) != self.line.get(self.step));
        tried
            .iter()
            .filter(|_| is_news)
            .map(|(action, end)| (*action, Worth::of_line(end)))
            .collect()
    }

    /// What there is to say of the position, which is also marked on `board`.
    fn remark(&self, position: &Position, shows_plan: bool, board: &mut Board) -> Prose {
        let (next, slip) = (self.line.get(self.step).copied(), self.slip_here());
        let found = self.findings.as_ref().filter(|_| self.is_on_reviewed());
        let mistake = slip.and_then(|slip| self.mistake(slip));
        let departure = found.and_then(|found| found.departure.as_ref());
        let departure = departure.filter(|(step, _)| *step == self.step && mistake.is_none());
        let hint = self.adviser.of(position.table()).map(|weighed| weighed.hint.as_ref());
        let prose = match (&mistake, next) {
            _ if position.is_over() => {
                say!("study-end", result = self.result(position.piles(), position.is_won()))
            }
            _ if let Some(hint) = hint.filter(|_| position.moves().next().is_some()) => {
                let advice = hint.map_or_else(|| say!("waiting-for-coach"), |it| it.prose());
                advice.then(self.assumption(position))
            }
            _ if let Some((_, how)) = departure => how.0.clone(),
            (Some(Mistake { prose, answer, .. }), _) => {
                prose.clone().then(answer.clone().unwrap_or_else(|| say!("study-find-better")))
            }
            (_, Some(action)) => {
                let unlucky = found.is_some_and(|found| found.unlucky.contains(&self.step));
                say!("study-next", action = action, unlucky = unlucky)
            }
            _ if self.cards.needs_card(position) && position.can_deal() => say!("study-turn"),
            _ if self.line == self.played && !self.played.is_empty() => say!("study-left-here"),
            _ => say!("study-play-on"),
        };
        let hint = hint.flatten();
        let speaks_of_them = departure.is_some()
            || slip.is_some_and(|slip| slip.sweepers.is_some())
            || hint.is_some_and(|hint| hint.sweepers.is_some())
            || mistake.as_ref().is_some_and(|it| it.answer.is_some());
        let sweepers = habits::sweepers(&self.cards.start, self.replayed(), self.marked);
        board.mark_ranks(sweepers.filter(|_| shows_plan || speaks_of_them), self.marked);
        if let Some(needs) = self.stuck.and_then(|card| Needs::of(position, card, None)) {
            needs.mark(board);
            return prose;
        }
        board.add_marks(slip.and_then(|slip| slip.stranded).map(Mark::stranded));
        let played = next.filter(|_| !self.adviser.is_on);
        let better = hint.map(|hint| hint.shown()).or(mistake.and_then(|mistake| mistake.better));
        better.or(played).into_iter().for_each(|action| board.point_at(action));
        prose
    }

    /// A row that was joined late may hide cards, which the coach then takes to be in the stock.
    fn assumption(&self, position: &Position) -> Prose {
        match &self.source {
            Source::Real(setup) if !setup.row.is_empty() && self.cards.unknown > 0 => {
                say!("study-assumes", cards = position.stock().len(), buried = setup.buried.len())
            }
            _ => Prose::default(),
        }
    }

    fn listed(&self, kept: &[&[Action]]) -> Vec<Listed> {
        let forks: Vec<_> =
            kept.iter().map(|line| (shared(line, &self.line), line.len())).collect();
        let reviewed = shared(&self.reviewed, &self.line);
        let mut stock = self.cards.start.stock().iter().copied();
        let listed = |(step, &action): (usize, &Action)| Listed {
            action,
            dealt: if action == Action::Deal { stock.next() } else { None },
            is_mistake: step < reviewed && self.slips().iter().any(|slip| slip.step == step),
            is_fork: forks.iter().any(|&(fork, length)| fork == step && length > step),
        };
        self.line.iter().enumerate().map(listed).collect()
    }

    fn lines(&self, kept: &[&[Action]]) -> Vec<Line> {
        let line = |(place, &line): (usize, &&[Action])| {
            let (end, fork) = (self.cards.start.after(line).ok()?, fork_of(kept, place));
            let end = Worth::of_line(&end).words(&end);
            let name = match line.get(fork) {
                _ if line == self.played => {
                    text!("board-game-line", own = self.is_own(), end = end)
                }
                next => text!("board-side-line", number = fork + 1, action = *next?, end = end),
            };
            Some(Line { name, is_shown: line == self.line })
        };
        kept.iter().enumerate().filter_map(line).collect()
    }

    fn link(&self) -> Link {
        let setup = if let Source::Real(setup) = &self.source { Some(setup.clone()) } else { None };
        let mut link = Link::to_game(&self.record, &self.played);
        link.rules = setup.as_ref().map_or(link.rules, |setup| setup.rules.before_deal());
        let side = (self.line != self.played).then(|| self.line.clone());
        link.spot = Some(Box::new(Spot { setup, side, at: Some(self.step), ..Spot::default() }));
        link
    }

    pub(super) fn bookmark(&self) -> Link {
        let mut link = self.link();
        if let Some(spot) = &mut link.spot {
            spot.game = self.is_own().then(|| self.record.id().to_owned()).or(self.sought.clone());
            let others = self.record.notes.lines.iter().filter(|&line| line != self.line);
            spot.others = others.filter(|_| !self.cards.are_a_deal()).map(<[_]>::to_vec).collect();
        }
        link
    }

    fn result(&self, piles: usize, won: bool) -> String {
        summary::result(self.cards.start.rules(), piles, won)
    }

    fn headline(&self) -> Prose {
        let moment = |slip: &Slip| {
            let cost = words::slips::cost(slip, *self.reviewed.get(slip.step)?);
            Some(say!("review-moment", number = slip.step + 1, cost = cost))
        };
        self.key_slip().and_then(moment).unwrap_or_default()
    }

    fn mistake(&self, slip: &Slip) -> Option<Mistake> {
        let played = *self.reviewed.get(slip.step)?;
        let better = self.revealed.contains(&slip.step).then_some(slip.better);
        Some(Mistake {
            step: slip.step,
            played,
            cost: f64::from(slip.cost) / 100.0,
            proven: slip.proven,
            kind: slip.kind.clone(),
            prose: words::slips::cost(slip, played).then(&slip.cause.0),
            better,
            answer: better.map(|_| say!("mistake-answer", reason = &slip.reason.0)),
        })
    }

    fn summary(&self, findings: &Findings) -> Prose {
        let Findings { piles, par: Best { piles: par, proven, won: can_win }, .. } = *findings;
        let won = findings.reachable.last().is_some_and(|end| end.won);
        let is_par = (piles, won) == (par, can_win);
        let result =
            say!("review-result", result = self.result(piles, won), par = par, proven = proven);
        let judgement = match findings.slips.len() {
            0 if is_par => say!("review-no-better", proven = proven),
            mistakes => say!("review-mistakes", mistakes = mistakes),
        };
        let luck = (self.cards.start.rules().variant() == Variant::Classic && !is_par)
            .then(|| say!("review-luck", unlucky = findings.unlucky.len()));
        let tried = self.is_tried.then(|| self.tally());
        [result, judgement].into_iter().chain(luck).chain(tried).collect()
    }

    fn report(&self, findings: &Findings) -> view::Review {
        view::Review {
            piles: findings.piles,
            par: findings.par,
            summary: self.summary(findings).to_string(),
            best_line: findings.best_line.clone(),
            reachable: findings.reachable.clone(),
            mistakes: findings.slips.iter().filter_map(|slip| self.mistake(slip)).collect(),
            unlucky: findings.unlucky.clone(),
            left_method: findings.departure.as_ref().map(|(step, _)| *step),
            caption: text!("review-graph", stock = !self.cards.start.stock().is_empty()),
        }
    }
}
