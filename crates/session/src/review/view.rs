//! The wording of a review.

use accordion_core::Variant;
use accordion_solver::habits;

use super::Review;
use crate::history::summary;
use crate::view::{self, Best, Board, Mark, Mistake, Study};
use crate::words::{self, Prose};
use crate::work::{Findings, Slip};
use crate::{Link, say, text};

impl Review {
    /// `retry_is_help` says whether playing on from here would make a game assisted.
    pub fn view(&self, reviewing: bool, retry_is_help: bool, shows_plan: bool) -> Study {
        let start = self.record.start();
        let position = start.after(self.replayed()).unwrap_or(start);
        let next = self.line().get(self.step).copied();
        let (found, slip) = (self.findings_on_show(), self.slip_here());
        let mistake = slip.and_then(|slip| self.mistake(slip));
        let is_unlucky = found.is_some_and(|found| found.unlucky.contains(&self.step));
        let departure = found.and_then(|found| found.departure.as_ref());
        let departure = departure.filter(|(step, _)| *step == self.step && mistake.is_none());
        let prose = match (&mistake, next) {
            _ if let Some((_, how)) = departure => how.0.clone(),
            (Some(Mistake { prose, answer, .. }), _) => {
                prose.clone().then(answer.clone().unwrap_or_else(|| say!("study-find-better")))
            }
            (_, Some(action)) => say!("study-next", action = action, unlucky = is_unlucky),
            (_, None) if position.is_over() => {
                say!("study-end", result = self.result(position.piles(), position.is_won()))
            }
            (_, None) => say!("study-left-here"),
        };
        let speaks_of_them = departure.is_some()
            || slip.is_some_and(|slip| slip.sweepers.is_some())
            || mistake.as_ref().is_some_and(|it| it.answer.is_some());
        let sweepers = habits::sweepers(&start, self.replayed(), self.record.marked);
        let mut board = Board::of(&position);
        board.mark_ranks(sweepers.filter(|_| shows_plan || speaks_of_them), self.record.marked);
        board.add_marks(slip.and_then(|slip| slip.stranded).map(Mark::stranded));
        if let Some(action) = mistake.as_ref().and_then(|mistake| mistake.better).or(next) {
            board.point_at(action);
        }
        Study {
            title: words::rules::title(self.record.terms()),
            board,
            step: self.step,
            steps: self.line().len(),
            on_best_line: self.on_best_line,
            prose,
            retry_note: (retry_is_help && !position.is_over()).then(|| text!("study-retry-note")),
            can_reveal: mistake.is_some_and(|mistake| mistake.answer.is_none()),
            can_try: !self.slips().is_empty(),
            can_retry: !position.is_over() && self.has_better_from(self.step),
            marked: self.record.marked,
            reviewing,
            review: self.findings.as_ref().map(|findings| self.report(findings)),
            link: Link::to_game(&self.record, self.record.line()),
        }
    }

    fn result(&self, piles: usize, won: bool) -> String {
        summary::result(self.record.rules(), piles, won)
    }

    fn mistake(&self, slip: &Slip) -> Option<Mistake> {
        let played = *self.record.line().get(slip.step)?;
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
        let won = self.record.is_won();
        let is_par = (piles, won) == (par, can_win);
        let result =
            say!("review-result", result = self.result(piles, won), par = par, proven = proven);
        let judgement = match findings.slips.len() {
            0 if is_par => say!("review-no-better", proven = proven),
            mistakes => say!("review-mistakes", mistakes = mistakes),
        };
        let luck = (self.record.rules().variant() == Variant::Classic && !is_par)
            .then(|| say!("review-luck", unlucky = findings.unlucky.len()));
        let departure = findings.departure.as_ref();
        let departure = departure.map(|(step, _)| say!("review-left-method", number = step + 1));
        let tried = self.is_tried.then(|| self.tally());
        [result, judgement].into_iter().chain(luck).chain(departure).chain(tried).collect()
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
            caption: text!("review-graph", stock = self.record.rules().variant() != Variant::Open),
        }
    }
}
