//! Stepping through a game, and the wording of its review.

use accordion_core::{Action, Variant};

use crate::view::{self, Board, Mistake, Pointer, Review};
use crate::work::{Findings, Slip};
use crate::{Link, Record, wording};

#[derive(Clone, Debug)]
pub(crate) struct Study {
    pub record: Record,
    findings: Option<Findings>,
    step: usize,
    /// Whether a step has been chosen. Until then, the review chooses.
    is_steered: bool,
    on_best_line: bool,
    revealed: Vec<usize>,
}

impl Study {
    pub fn new(record: Record) -> Self {
        // An empty table would look like a fault, so the first card is dealt already.
        let step = usize::from(record.start().row().is_empty() && !record.line().is_empty());
        Self {
            record,
            findings: None,
            step,
            is_steered: false,
            on_best_line: false,
            revealed: Vec::new(),
        }
    }

    /// Stays at the start when the review comes, as a replay from a friend should.
    pub fn hold(&mut self) {
        self.is_steered = true;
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
        self.hold();
        self.step = step.min(self.line().len());
    }

    /// Changes line, staying as late as the two lines agree.
    pub fn show_best_line(&mut self, on_best_line: bool) -> Result<(), &'static str> {
        let findings = self.findings.as_ref().ok_or("the best line comes with the review")?;
        let shared = findings.best_line.iter().zip(self.record.line()).take_while(|(a, b)| a == b);
        self.step = self.step.min(shared.count());
        self.on_best_line = on_best_line;
        Ok(())
    }

    pub fn reveal(&mut self) -> Result<(), &'static str> {
        let step = self.slip_here().ok_or("there is no mistake at this step")?.step;
        if !self.revealed.contains(&step) {
            self.revealed.push(step);
        }
        Ok(())
    }

    fn slip_here(&self) -> Option<&Slip> {
        let findings = self.findings.as_ref().filter(|_| !self.on_best_line)?;
        findings.slips.iter().find(|slip| slip.step == self.step)
    }

    fn is_classic(&self) -> bool {
        self.record.rules().variant() == Variant::Classic
    }

    pub fn view(&self, reviewing: bool) -> view::Study {
        let start = self.record.start();
        let position = start.after(self.replayed()).unwrap_or(start);
        let next = self.line().get(self.step).copied();
        let mistake = self.slip_here().and_then(|slip| self.mistake(slip));
        let is_unlucky = !self.on_best_line
            && self.findings.as_ref().is_some_and(|found| found.unlucky.contains(&self.step));
        let caption = match (&mistake, next) {
            (Some(Mistake { text, answer: Some(answer), .. }), _) => format!("{text} {answer}"),
            (Some(Mistake { text, .. }), _) => format!("{text} Can you find better?"),
            (_, Some(action)) if is_unlucky => {
                format!("Next: {action:#}. A sound choice, but the hidden cards went against it.")
            }
            (_, Some(action)) => format!("Next: {action:#}."),
            (_, None) if position.is_over() => {
                format!("The end: {}.", wording::piles(position.piles()))
            }
            (_, None) => "The game was left here.".to_owned(),
        };
        let pointed = mistake.as_ref().and_then(|mistake| mistake.better).or(next);
        view::Study {
            title: wording::title(&self.record),
            board: Board::of(&position),
            step: self.step,
            steps: self.line().len(),
            on_best_line: self.on_best_line,
            caption,
            pointer: pointed.map(Pointer::from).unwrap_or_default(),
            can_reveal: mistake.is_some_and(|mistake| mistake.answer.is_none()),
            reviewing,
            review: self.findings.as_ref().map(|findings| self.review(findings)),
            link: Link::to_game(&self.record, self.record.line()),
        }
    }

    fn mistake(&self, slip: &Slip) -> Option<Mistake> {
        let played = *self.record.line().get(slip.step)?;
        let cost = f64::from(slip.cost) / 100.0;
        let piles = wording::piles(((slip.cost + 50) / 100) as usize);
        let is_average = self.is_classic() || !slip.cost.is_multiple_of(100);
        let loss = match (is_average, slip.proven) {
            (true, _) => format!("costs about {} piles on average", wording::tenths(cost)),
            (false, true) => format!("cost {piles}"),
            (false, false) => format!("seems to cost {piles} (unproven)"),
        };
        let better = self.revealed.contains(&slip.step).then_some(slip.better);
        Some(Mistake {
            step: slip.step,
            played,
            cost,
            proven: slip.proven,
            text: wording::sentence(format_args!("{played:#} {loss}")),
            better,
            answer: better
                .map(|better| format!("Better: {}.", wording::reasoned(better, &slip.reason))),
        })
    }

    fn review(&self, findings: &Findings) -> Review {
        let Findings { piles, par, .. } = *findings;
        let mut summary = format!("{}, {}.", wording::piles(piles), wording::par(par));
        if !par.proven {
            summary += " Par is unproven.";
        }
        summary += &match findings.slips.len() {
            0 if piles == par.piles && par.proven => " This deal allows no better.".to_owned(),
            0 if piles == par.piles => " No better result was found.".to_owned(),
            0 => " No clear mistakes.".to_owned(),
            count => format!(" {}.", wording::counted(count, "mistake")),
        };
        if self.is_classic() && piles > par.piles {
            summary += &match findings.unlucky.len() {
                0 => " Par takes seeing the stock.".to_owned(),
                count => format!(
                    " {} turned out unlucky; par takes seeing the stock.",
                    wording::counted(count, "sound choice")
                ),
            };
        }
        Review {
            piles,
            par,
            summary,
            best_line: findings.best_line.clone(),
            reachable: findings.reachable.clone(),
            mistakes: findings.slips.iter().filter_map(|slip| self.mistake(slip)).collect(),
            unlucky: findings.unlucky.clone(),
        }
    }
}
