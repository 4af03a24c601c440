//! The searches that a session asks for, and the worker that runs them.

use accordion_core::{Action, Card, DealNumber, Deck, Position, Rules};
use accordion_solver::search::{Budget, Solver, Verdict};
use accordion_solver::{coach, deals};
use serde::{Deserialize, Serialize};

use crate::view::{Reach, VerdictState};
use crate::words::{self, Prose, Span};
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
    Advise(Route, Vec<Action>),
    Solve(Route),
    LastWinnable(Route),
    Review(Route),
    FindDeal(Rules, DealFilter, u32),
    Daily(Date),
}

/// A position, as the way to reach it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Route {
    rules: Rules,
    deck: Deck,
    actions: Vec<Action>,
}

impl Route {
    pub fn new(record: &Record, actions: &[Action]) -> Self {
        Self { rules: record.rules(), deck: record.terms().deck, actions: actions.to_vec() }
    }

    fn start(&self) -> Position {
        Position::new(self.rules, self.deck)
    }

    fn end(&self) -> Option<Position> {
        self.start().after(&self.actions).ok()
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

/// A reason in words. The worker words it, which keeps that code out of the page's download.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Pieces", into = "Pieces")]
pub(crate) struct Worded(pub Prose);

type Pieces = Vec<(String, Option<Card>)>;

impl From<Worded> for Pieces {
    fn from(Worded(prose): Worded) -> Self {
        let piece = |span: &Span| match span {
            Span::Text(text) => (text.clone(), None),
            &Span::Card(card) => (String::new(), Some(card)),
        };
        prose.spans().iter().map(piece).collect()
    }
}

impl From<Pieces> for Worded {
    fn from(pieces: Pieces) -> Self {
        Self(Prose::joined(
            pieces.into_iter().map(|(text, card)| card.map_or(text.into(), Prose::from)),
        ))
    }
}

/// Piles in hundredths: integers cross to a Web Worker and back unchanged.
pub(crate) type Hundredths = u32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub action: Action,
    pub reason: Worded,
    pub choices: Vec<(Action, Hundredths)>,
    pub meanwhile: Option<(Action, Worded)>,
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
    pub reason: Worded,
    pub cost: Hundredths,
    pub is_average: bool,
    pub loses_win: bool,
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
        Job::Advise(route, plan) => {
            Found::Advice(advice(coach::hint(solver, &route.end()?, plan, cancelled)?))
        }
        Job::Solve(route) => {
            let solution = solver.solve(&route.end()?, live_budget(), cancelled);
            let state = match solution.verdict {
                Verdict::Winnable => VerdictState::Winnable,
                Verdict::Unwinnable => VerdictState::Unwinnable,
                Verdict::Unknown => VerdictState::Unknown,
            };
            let won = state == VerdictState::Winnable;
            Found::Solved(state, Reach { piles: solution.piles, proven: solution.proven, won })
        }
        Job::LastWinnable(route) => {
            Found::Step(coach::last_winnable(solver, &route.start(), &route.actions, cancelled)?)
        }
        Job::Review(route) => Found::Review(findings(
            coach::review(solver, &route.start(), &route.actions, cancelled).ok()?,
        )),
        &Job::FindDeal(rules, filter, from) => {
            Found::Deal(deals::find(solver, rules, filter.grade(), from.into(), cancelled)?)
        }
        Job::Daily(date) => {
            let (year, month, day) = date.year_month_day();
            Found::Deal(deals::daily(solver, year, month, day))
        }
    })
}

fn hundredths(piles: f64) -> Hundredths {
    (piles * 100.0 + 0.5) as Hundredths
}

fn advice(hint: coach::Hint) -> Advice {
    let meanwhile = hint.meanwhile.zip(hint.meanwhile_why);
    Advice {
        action: hint.action,
        reason: Worded(words::reason(hint.action, &hint.why)),
        choices: hint
            .choices
            .iter()
            .map(|choice| (choice.action, hundredths(choice.expected_piles)))
            .collect(),
        meanwhile: meanwhile
            .map(|((step, _), why)| (step.into(), Worded(words::reason(step.into(), &why)))),
        plan: hint.plan,
    }
}

fn findings(review: coach::Review) -> Findings {
    let reach = |found: &coach::Reachable| Reach {
        piles: found.piles,
        proven: found.proven,
        won: found.won,
    };
    let slip = |mistake: coach::Mistake| Slip {
        step: mistake.index,
        better: mistake.better,
        reason: Worded(words::reason(mistake.better, &mistake.why)),
        cost: hundredths(mistake.cost),
        is_average: mistake.is_average,
        loses_win: mistake.loses_win,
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
