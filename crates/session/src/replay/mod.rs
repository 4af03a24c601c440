//! Stepping through a game, and the wording of its review.

mod mistakes;

use accordion_core::{Action, Rank, Variant};

use crate::view::{Best, Board, Mistake, Pointer, Review, Study};
use crate::words::{self, Prose};
use crate::work::{Findings, Slip};
use crate::{Link, Record, plan, say, summary, text};

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub record: Record,
    /// Whether the game is somebody else's, and so not in the history.
    pub is_from_link: bool,
    findings: Option<Findings>,
    step: usize,
    /// Whether a step has been chosen. Until then, the review chooses.
    is_steered: bool,
    on_best_line: bool,
    revealed: Vec<usize>,
    /// The mistakes that the player has bettered without being shown how.
    bettered: Vec<usize>,
    /// Whether the loop through the mistakes has been finished.
    is_tried: bool,
}

/// An action as the subject of a sentence.
pub(crate) fn subject(action: Action) -> Prose {
    if action == Action::Deal { say!("dealing") } else { action.into() }
}

impl Slip {
    /// What playing `action` cost, in a sentence.
    pub fn cost_of(&self, action: Action) -> Prose {
        let (action, proven) = (subject(action), self.proven);
        match self.cost / 100 {
            _ if self.loses_win => {
                say!("mistake-loses-win", action = action, proven = proven || self.is_average)
            }
            _ if self.is_average => {
                let cost = words::tenths(f64::from(self.cost) / 100.0);
                say!("mistake-on-average", action = action, cost = cost)
            }
            piles => say!("mistake-exact", action = action, piles = piles, proven = proven),
        }
    }
}

impl Replay {
    pub fn new(record: Record) -> Self {
        // An empty table would look like a fault, so the first card is dealt already.
        let step = usize::from(record.start().row().is_empty() && !record.line().is_empty());
        Self {
            record,
            is_from_link: false,
            findings: None,
            step,
            is_steered: false,
            on_best_line: false,
            revealed: Vec::new(),
            bettered: Vec::new(),
            is_tried: false,
        }
    }

    /// A friend's game stays at its start when the review comes.
    pub fn from_link(record: Record) -> Self {
        Self { is_from_link: true, is_steered: true, ..Self::new(record) }
    }

    pub fn take_findings(&mut self, findings: Findings) {
        if let Some(first) = findings.slips.first().filter(|_| !self.is_steered) {
            self.go_to(first.step);
        }
        self.findings = Some(findings);
    }

    fn line(&self) -> &[Action] {
        match &self.findings {
            Some(findings) if self.on_best_line => &findings.best_line,
            _ => self.record.line(),
        }
    }

    /// The actions that lead to the table on show.
    pub fn replayed(&self) -> &[Action] {
        &self.line()[..self.step]
    }

    pub fn go_to(&mut self, step: usize) {
        self.is_steered = true;
        self.step = step.min(self.line().len());
    }

    /// Changes line, staying as late as the two lines agree.
    pub fn show_best_line(&mut self, on_best_line: bool) -> Result<(), Prose> {
        let findings = self.findings.as_ref().ok_or_else(|| say!("refused-no-best-line"))?;
        let shared = findings.best_line.iter().zip(self.record.line()).take_while(|(a, b)| a == b);
        self.step = self.step.min(shared.count());
        self.on_best_line = on_best_line;
        Ok(())
    }

    pub fn reveal(&mut self) -> Result<(), Prose> {
        let step = self.slip_here().ok_or_else(|| say!("refused-no-mistake"))?.step;
        if !self.revealed.contains(&step) {
            self.revealed.push(step);
        }
        Ok(())
    }

    /// The findings, unless the best line is on show: they are about the line that was played.
    fn findings_on_show(&self) -> Option<&Findings> {
        self.findings.as_ref().filter(|_| !self.on_best_line)
    }

    fn slip_here(&self) -> Option<&Slip> {
        self.findings_on_show()?.slips.iter().find(|slip| slip.step == self.step)
    }

    /// Whether playing on from a step could end better than the game did.
    fn has_better_from(&self, step: usize) -> bool {
        let Some(findings) = self.findings_on_show() else { return true };
        let (here, end) = (findings.reachable.get(step), findings.reachable.last());
        here.zip(end).is_none_or(|(here, end)| {
            !here.proven || (here.piles, !here.won) < (end.piles, !end.won)
        })
    }

    pub fn view(
        &self,
        reviewing: bool,
        retry_note: Option<String>,
        marked: Option<Rank>,
        shows_plan: bool,
    ) -> Study {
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
            (Some(Mistake { prose, answer_prose, .. }), _) => prose
                .clone()
                .then(answer_prose.clone().unwrap_or_else(|| say!("study-find-better"))),
            (_, Some(action)) => say!("study-next", action = action, unlucky = is_unlucky),
            (_, None) if position.is_over() => {
                say!("study-end", result = self.result(position.piles(), position.is_won()))
            }
            (_, None) => say!("study-left-here"),
        };
        let pointed = mistake.as_ref().and_then(|mistake| mistake.better).or(next);
        let planned = plan::sweepers(&position).filter(|_| shows_plan || departure.is_some());
        let sweepers = slip.and_then(|slip| slip.sweepers).or(planned);
        let stranded = slip.and_then(|slip| slip.stranded);
        let mut board = Board::of(&position).with_roles(sweepers, stranded, marked);
        pointed.into_iter().for_each(|action| board.point_at(action));
        Study {
            title: words::rules::title(self.record.terms()),
            board,
            step: self.step,
            steps: self.line().len(),
            on_best_line: self.on_best_line,
            caption: prose.to_string(),
            prose,
            retry_note: retry_note.filter(|_| !position.is_over()),
            pointer: pointed.map(Pointer::from).unwrap_or_default(),
            can_reveal: mistake.is_some_and(|mistake| mistake.answer.is_none()),
            can_try: !self.slips().is_empty(),
            can_retry: !position.is_over() && self.has_better_from(self.step),
            marked,
            reviewing,
            review: self.findings.as_ref().map(|findings| self.review(findings)),
            link: Link::to_game(&self.record, self.record.line()),
        }
    }

    fn result(&self, piles: usize, won: bool) -> String {
        summary::result(self.record.rules(), piles, won)
    }

    fn mistake(&self, slip: &Slip) -> Option<Mistake> {
        let played = *self.record.line().get(slip.step)?;
        let cost = f64::from(slip.cost) / 100.0;
        let prose = slip.cost_of(played).then(&slip.cause.0);
        let better = self.revealed.contains(&slip.step).then_some(slip.better);
        let answer_prose = better.map(|_| say!("mistake-answer", reason = &slip.reason.0));
        Some(Mistake {
            step: slip.step,
            played,
            cost,
            proven: slip.proven,
            kind: slip.kind.clone(),
            text: prose.to_string(),
            prose,
            better,
            answer: answer_prose.as_ref().map(Prose::to_string),
            answer_prose,
        })
    }

    fn summary(&self, findings: &Findings) -> Prose {
        let Findings { piles, par: Best { piles: par, proven, won: can_win }, .. } = *findings;
        let won = self.record.best_finish().is_some_and(|finish| finish.won);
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

    fn review(&self, findings: &Findings) -> Review {
        Review {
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
