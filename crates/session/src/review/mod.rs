//! Review: stepping through a game, with the coach's findings once it is finished.

mod mistakes;
mod view;

use accordion_core::Action;

use crate::context::{Context, Refusal};
use crate::session::Next;
use crate::work::{Findings, Job, Purpose, Route, Slip};
use crate::{Command, Record, say};

#[derive(Debug)]
pub(crate) struct Review {
    record: Record,
    /// Whether the game is somebody else's, and so not in the history.
    is_from_link: bool,
    findings: Option<Findings>,
    step: usize,
    /// Whether a step has been chosen. Until then, the findings choose.
    is_steered: bool,
    on_best_line: bool,
    /// The steps of the mistakes whose answers have been shown.
    revealed: Vec<usize>,
    /// How many mistakes the player has bettered without being shown how.
    bettered: usize,
    /// Whether the loop through the mistakes has been finished.
    is_tried: bool,
    /// Whether it has shown, or judged, any move but those that were played.
    has_helped: bool,
}

/// What playing on from a review comes to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Retry {
    /// The current game, at that position.
    Current,
    /// The replayed game, which was left unfinished just there.
    Resumed,
    /// A new game of its cards.
    Another,
}

/// A review shows the whole deal, so an unfinished game is only replayed.
fn ask_for_findings(record: &Record, cx: &mut Context) {
    if record.is_finished() {
        cx.requests.ask(Purpose::Review, Job::Review(Route::new(record, record.line())));
    }
}

impl Review {
    pub fn open(record: Record, is_from_link: bool, cx: &mut Context) -> Self {
        ask_for_findings(&record, cx);
        Self {
            // An empty table would look like a fault, so the first card is dealt already.
            step: usize::from(record.start().row().is_empty() && !record.line().is_empty()),
            record,
            is_from_link,
            findings: None,
            // A friend's game stays at its start when the findings come.
            is_steered: is_from_link,
            on_best_line: false,
            revealed: Vec::new(),
            bettered: 0,
            is_tried: false,
            has_helped: false,
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn has_helped(&self) -> bool {
        self.has_helped
    }

    pub fn apply(&mut self, command: Command, cx: &mut Context) -> Result<Next, Refusal> {
        match command {
            Command::StudyStep(step) => self.go_to(step),
            Command::StudyBestLine(is_on) => self.show_best_line(is_on)?,
            Command::Mark(rank) => {
                // The findings speak of the sweepers, so they are made again for these.
                self.record.marked = rank;
                ask_for_findings(&self.record, cx);
            }
            Command::StudyReveal => {
                let slip = self.slip_here().ok_or_else(|| say!("refused-no-mistake"))?;
                self.revealed.push(slip.step);
                self.has_helped = true;
            }
            Command::StudyTry => {
                let practice = self.try_mistakes(cx)?;
                self.has_helped = true;
                return Ok(Next::Practice(Box::new(practice)));
            }
            Command::StudyRetry => {
                let position = self.record.start().after(self.replayed());
                if position.is_ok_and(|position| position.is_over()) {
                    return Err(say!("refused-retry-at-end"));
                }
                return Ok(Next::PlayOn);
            }
            _ => {}
        }
        Ok(Next::Stay)
    }

    pub fn take_findings(&mut self, findings: Findings) {
        if let Some(first) = findings.slips.first().filter(|_| !self.is_steered) {
            self.go_to(first.step);
        }
        self.findings = Some(findings);
        self.step = self.step.min(self.line().len());
    }

    pub fn retry(&self, current: &Record) -> Retry {
        let is_where_left = !self.record.is_finished() && self.replayed() == self.record.standing();
        if self.record.is_same_game(current) {
            Retry::Current
        } else if is_where_left && !self.is_from_link {
            Retry::Resumed
        } else {
            Retry::Another
        }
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

    fn go_to(&mut self, step: usize) {
        self.is_steered = true;
        self.step = step.min(self.line().len());
    }

    /// Changes line, staying as late as the two lines agree.
    fn show_best_line(&mut self, on_best_line: bool) -> Result<(), Refusal> {
        let findings = self.findings.as_ref().ok_or_else(|| say!("refused-no-best-line"))?;
        let shared = findings.best_line.iter().zip(self.record.line()).take_while(|(a, b)| a == b);
        self.step = self.step.min(shared.count());
        self.on_best_line = on_best_line;
        self.has_helped |= on_best_line;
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
}
