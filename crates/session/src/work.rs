//! The searches that a session asks for, and the worker that runs them.

use accordion_core::{Action, DealNumber, Deck, Position, Rules};
use accordion_solver::search::{Budget, Solver, Verdict};
use accordion_solver::{coach, deals};
use serde::{Deserialize, Serialize};

use crate::view::{Reach, VerdictState};
use crate::{Date, DealFilter, Record};

/// A numbered search. It serialises, so that it can cross to a Web Worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SearchRequest"))]
pub struct Request {
    /// The number that [`crate::Update::pending`] lists.
    pub id: u32,
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    pub(crate) job: Job,
}

/// The result of a [`Request`]. The session drops one that it no longer wants.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Answer {
    /// The request's number.
    pub id: u32,
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    pub(crate) found: Option<Found>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Job {
    Advise(Line, Vec<Action>),
    Solve(Line),
    LastWinnable(Line),
    Review(Line),
    FindDeal(Rules, DealFilter, u32),
    Daily(Date),
}

/// A position, as the way to reach it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Line(Rules, Deck, Vec<Action>);

impl Line {
    pub fn new(record: &Record, actions: &[Action]) -> Self {
        Self(record.rules(), record.0.cards, actions.to_vec())
    }

    fn start(&self) -> Position {
        Position::new(self.0, self.1)
    }

    fn end(&self) -> Option<Position> {
        self.start().after(&self.2).ok()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Found {
    Advice(Advice),
    Solved(VerdictState, Reach),
    Step(usize),
    Review(Findings),
    Deal(DealNumber),
}

/// Piles in hundredths: integers cross to a Web Worker and back unchanged.
pub(crate) type Hundredths = u32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub action: Action,
    pub reason: String,
    pub choices: Vec<(Action, Hundredths)>,
    pub meanwhile: Option<(Action, String)>,
    pub plan: Vec<Action>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Findings {
    pub piles: usize,
    pub par: Reach,
    pub best_line: Vec<Action>,
    pub reachable: Vec<Reach>,
    pub slips: Vec<Slip>,
    pub unlucky: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Slip {
    pub step: usize,
    pub better: Action,
    pub reason: String,
    pub cost: Hundredths,
    pub proven: bool,
}

/// A search that runs after every move should neither fill a phone nor hold up a hint.
fn live_budget() -> Budget {
    Budget::DEFAULT.with_memory(8 << 20)
}

/// Answers requests, on whichever thread the front end gives it.
#[derive(Default)]
pub struct Worker(Option<Solver>);

impl Worker {
    /// Runs the search. `cancelled` is polled, and once it is true the answer comes quickly.
    pub fn answer(&mut self, request: &Request, cancelled: &dyn Fn() -> bool) -> Answer {
        let solver = self.0.get_or_insert_with(Solver::new);
        Answer { id: request.id, found: run(solver, &request.job, cancelled) }
    }
}

fn run(solver: &mut Solver, job: &Job, cancelled: &dyn Fn() -> bool) -> Option<Found> {
    Some(match job {
        Job::Advise(line, plan) => {
            Found::Advice(advice(coach::hint(solver, &line.end()?, plan, cancelled)?))
        }
        Job::Solve(line) => {
            let solution = solver.solve(&line.end()?, live_budget(), cancelled);
            let state = match solution.verdict {
                Verdict::Winnable => VerdictState::Winnable,
                Verdict::Unwinnable => VerdictState::Unwinnable,
                Verdict::Unknown => VerdictState::Unknown,
            };
            Found::Solved(state, Reach { piles: solution.piles, proven: solution.proven })
        }
        Job::LastWinnable(line) => {
            Found::Step(coach::last_winnable(solver, &line.start(), &line.2, cancelled)?)
        }
        Job::Review(line) => {
            Found::Review(findings(coach::review(solver, &line.start(), &line.2, cancelled).ok()?))
        }
        &Job::FindDeal(rules, filter, from) => {
            let grade = match filter {
                DealFilter::Any | DealFilter::Winnable => None,
                DealFilter::Easy => Some(deals::Grade::Easy),
                DealFilter::Medium => Some(deals::Grade::Medium),
                DealFilter::Hard => Some(deals::Grade::Hard),
            };
            Found::Deal(deals::find(solver, rules, grade, from.into(), cancelled)?)
        }
        Job::Daily(date) => Found::Deal(deals::daily(solver, date.year, date.month, date.day)),
    })
}

fn hundredths(piles: f64) -> Hundredths {
    (piles * 100.0 + 0.5) as Hundredths
}

fn advice(hint: coach::Hint) -> Advice {
    Advice {
        action: hint.action,
        reason: hint.reason,
        choices: hint
            .choices
            .iter()
            .map(|choice| (choice.action, hundredths(choice.expected_piles)))
            .collect(),
        meanwhile: hint.meanwhile.map(|(step, reason)| (step.into(), reason)),
        plan: hint.plan,
    }
}

fn findings(review: coach::Review) -> Findings {
    let reach = |found: &coach::Reachable| Reach { piles: found.piles, proven: found.proven };
    let slip = |mistake: coach::Mistake| Slip {
        step: mistake.index,
        better: mistake.better,
        reason: mistake.reason,
        cost: hundredths(mistake.cost),
        proven: mistake.proven,
    };
    Findings {
        piles: review.piles,
        par: reach(&review.par),
        best_line: review.best_line,
        reachable: review.reachable.iter().map(reach).collect(),
        slips: review.mistakes.into_iter().map(slip).collect(),
        unlucky: review.unlucky,
    }
}
