//! The analysis board: a game or some real cards, the lines tried from them, and the review.

mod advice;
mod lines;
mod mistakes;
mod opening;
mod setup;
mod view;

use accordion_core::{Action, Card, Position, Rank};

use crate::context::{Context, Refusal};
use crate::game::{Needs, move_of};
use crate::session::Next;
use crate::work::{Findings, Found, Job, Purpose, Route, Slip};
use crate::{Command, Record, say};
use advice::Adviser;
pub(crate) use setup::Cards;
pub use setup::Setup;

#[derive(Debug)]
pub(crate) struct Review {
    /// The player's game, or else a record that only keeps the side lines.
    record: Record,
    source: Source,
    /// The id of a game that a link says is the player's own, until the store has answered.
    sought: Option<String>,
    /// The player's other games of these cards, for which a look is help too.
    games: Vec<Record>,
    cards: Cards,
    /// The game's own line. Real cards have only side lines.
    played: Vec<Action>,
    /// The line on show, and how much of it has been played.
    line: Vec<Action>,
    step: usize,
    /// Whether a step has been chosen. Until then, the findings choose.
    is_steered: bool,
    /// The line that the findings are about.
    reviewed: Vec<Action>,
    findings: Option<Findings>,
    adviser: Adviser,
    marked: Option<Rank>,
    /// The pile whose needs are on show.
    stuck: Option<Card>,
    /// The steps of the mistakes whose answers have been shown.
    revealed: Vec<usize>,
    /// How many mistakes the player has bettered without being shown how.
    bettered: usize,
    /// Whether the loop through the mistakes has been finished.
    is_tried: bool,
    looked: Looked,
    /// Whether the record has changed since it was last given out.
    is_changed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Own,
    Link,
    Real(Setup),
}

/// How far beyond the game itself the player has looked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Looked {
    Nowhere,
    /// Undo would have shown as much.
    AtOtherMoves,
    AtAnswers,
}

impl Review {
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn looked(&self) -> Looked {
        self.looked
    }

    pub fn is_own(&self) -> bool {
        self.source == Source::Own
    }

    pub fn is_real(&self) -> bool {
        matches!(self.source, Source::Real(_))
    }

    /// Whether it shows the cards of a deal in a way that no game of the player's accounts for.
    pub fn gives_away(&self, current: &Record) -> bool {
        let is_current = self.record.terms().deck == current.terms().deck;
        let is_news = self.kept().iter().any(|line| !(is_current && current.has_followed(line)));
        let is_known = self.is_own() || self.sought.is_some();
        !is_known && self.cards.unknown == 0 && (is_news || self.looked > Looked::Nowhere)
    }

    /// The actions that lead to the table on show.
    fn replayed(&self) -> &[Action] {
        &self.line[..self.step]
    }

    pub fn position(&self) -> Position {
        self.cards.start.after(self.replayed()).unwrap_or(self.cards.start)
    }

    fn route(&self, line: &[Action]) -> Route {
        Route::from_start(&self.cards.start, line, self.marked)
    }

    pub fn apply(&mut self, command: Command, cx: &mut Context) -> Result<Next, Refusal> {
        self.stuck = None;
        match command {
            Command::Play(action) => self.play(&[action])?,
            Command::PlayLine(actions) => self.play(&actions)?,
            Command::MovePile { card, key } => self.move_pile(card, key)?,
            Command::Undo => self.go_to(self.step.saturating_sub(1)),
            Command::Redo => self.go_to(self.step + 1),
            Command::StudyStep(step) => self.go_to(step),
            Command::StudyBestLine(is_on) => self.show_best_line(is_on)?,
            Command::StudyLine(place) => self.show_kept(place)?,
            Command::StudyForget => self.forget()?,
            Command::SetUp(setup) => self.set_up(setup, cx)?,
            Command::Turn(card) => self.turn(card, cx)?,
            Command::Hint => self.adviser.is_on = true,
            Command::StudyAdvice(is_on) => self.adviser.is_on = is_on,
            Command::StudyReview if self.can_review() => {
                (self.is_steered, self.looked) = (false, Looked::AtAnswers);
                self.review(self.line.clone(), cx);
            }
            Command::StudyReview if self.line == self.reviewed && self.findings.is_some() => {}
            Command::StudyReview => return Err(say!("refused-review-too-soon")),
            Command::Mark(rank) => {
                // The findings speak of the sweepers, so they are made again for these.
                self.marked = rank;
                self.adviser = Adviser::switched(self.adviser.is_on);
                if self.findings.is_some() || cx.requests.wants(Purpose::Review) {
                    cx.requests.ask(Purpose::Review, Job::Review(self.route(&self.reviewed)));
                }
            }
            Command::StudyReveal => {
                let slip = self.slip_here().ok_or_else(|| say!("refused-no-mistake"))?;
                self.revealed.push(slip.step);
                self.looked = Looked::AtAnswers;
            }
            Command::StudyTry => {
                let practice = self.try_mistakes(cx)?;
                self.looked = Looked::AtAnswers;
                return Ok(Next::Practice(Box::new(practice)));
            }
            Command::StudyPlay if self.cards.are_a_deal() => return Ok(Next::PlayCards),
            Command::StudyPlay => return Err(say!("refused-no-cards")),
            Command::StudyClose => return Ok(Next::Game),
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn move_pile(&mut self, card: Card, key: Option<char>) -> Result<(), Refusal> {
        let position = self.position();
        if let Some(needs) = Needs::of(&position, card, None) {
            self.stuck = Some(card);
            return Err(needs.prose());
        }
        self.play(&[move_of(&position, card, key)?])
    }

    fn go_to(&mut self, step: usize) {
        self.is_steered = true;
        self.step = step.min(self.line.len());
    }

    /// A review shows the whole deal, so only a line that has reached its end gets one.
    fn can_review(&self) -> bool {
        let is_over = self.cards.start.after(&self.line).is_ok_and(|end| end.is_over());
        is_over && self.line != self.reviewed && !self.is_on_best_line()
    }

    fn review(&mut self, line: Vec<Action>, cx: &mut Context) {
        cx.requests.ask(Purpose::Review, Job::Review(self.route(&line)));
        (self.reviewed, self.findings, self.revealed) = (line, None, Vec::new());
        (self.bettered, self.is_tried) = (0, false);
    }

    pub fn take_answer(&mut self, found: Option<Found>) {
        let Some(Found::Review(findings)) = found else { return self.adviser.take(found) };
        self.findings = Some(findings);
        if let Some(step) = self.key_slip().map(|slip| slip.step).filter(|_| !self.is_steered) {
            self.go_to(step);
        }
    }

    /// Asks for whatever the view lacks.
    pub fn watch(&mut self, cx: &mut Context) {
        let position = self.position();
        let shown = (!position.is_over()).then(|| (position.table(), self.route(self.replayed())));
        if self.adviser.is_on {
            self.looked = Looked::AtAnswers;
        }
        self.adviser.watch(shown, cx);
    }

    /// The records that have new side lines or help. Nothing else of them is ever changed here.
    pub fn take_changes(&mut self) -> Vec<Record> {
        let (looked, is_own) = (self.looked, self.is_own());
        let is_helped = |game: &mut Record| !game.is_finished() && game.count_look(looked);
        self.is_changed |= is_own && is_helped(&mut self.record);
        let is_changed = std::mem::take(&mut self.is_changed) && self.cards.are_a_deal();
        let games = self.games.iter_mut().filter_map(|game| is_helped(game).then(|| game.clone()));
        games.chain(is_changed.then(|| self.record.clone())).collect()
    }

    /// Whether the action that comes next is the one that was reviewed there.
    fn is_on_reviewed(&self) -> bool {
        self.line.get(..=self.step).is_some_and(|line| self.reviewed.starts_with(line))
    }

    fn slip_here(&self) -> Option<&Slip> {
        self.slips().iter().find(|slip| slip.step == self.step && self.is_on_reviewed())
    }
}
