//! The worker that runs a session's searches.

use accordion_core::{DealNumber, Position, Rank, Rules};
use accordion_solver::coach;
use accordion_solver::search::Solver;
use accordion_solver::{deals, habits, puzzles};

use super::judging::{assess, findings, hundredths, judge, ruling};
use super::verdicts::{next_verdicts, verdict, worths};
use super::{Advice, Answer, Found, Job, Request, Route, Worded};
use crate::words;

const WARMING_STRIDE: usize = 4;

/// Answers requests, on whichever thread the front end gives it.
#[derive(Default)]
pub struct Worker(Option<Solver>);

impl Worker {
    /// Runs the search. `cancelled` is polled, and once it is true the answer comes quickly.
    pub fn answer(&mut self, request: &Request, cancelled: &dyn Fn() -> bool) -> Answer {
        let solver = self.0.get_or_insert_with(Solver::new);
        Answer { id: request.id, found: run(solver, &request.job, cancelled) }
    }

    /// Asks itself for hints and verdicts through two games. A browser compiles only the code that
    /// has run, so the player's first hint would otherwise wait for that.
    #[doc(hidden)]
    pub fn warm_up(&mut self) {
        let solver = self.0.get_or_insert_with(Solver::new);
        for rules in [Rules::OPEN, Rules::CLASSIC] {
            let start = Position::new(rules, DealNumber::new(1).deck());
            let mut route = Route::from_start(&start, &[], None);
            // Taking the first action each time loses the game, which the proofs need.
            while let Some(action) = route.end().and_then(|end| end.actions().next()) {
                if route.actions.len().is_multiple_of(WARMING_STRIDE) {
                    run(solver, &Job::Advise(route.clone(), Vec::new()), &|| false);
                    run(solver, &Job::Solve(route.clone()), &|| false);
                }
                route.actions.push(action);
            }
        }
    }
}

fn run(solver: &mut Solver, job: &Job, cancelled: &dyn Fn() -> bool) -> Option<Found> {
    Some(match job {
        Job::Advise(route, plan) => {
            let sweepers = habits::sweepers(&route.start(), &route.actions, route.marked);
            let hint = coach::hint_with(solver, &route.end()?, sweepers, plan, cancelled)?;
            Found::Advice(advice(hint, sweepers))
        }
        Job::Solve(route) => Found::Verdicts(vec![verdict(solver, &route.end()?, cancelled)]),
        Job::Foresee(route) => Found::Verdicts(next_verdicts(solver, &route.end()?, cancelled)),
        Job::LastWinnable(route) => {
            let found = coach::last_winnable(solver, &route.start(), &route.actions, cancelled);
            Found::Winnable { steps: found.steps, proven: found.proven }
        }
        Job::Review(route) => Found::Review(findings(solver, route, cancelled)?),
        &Job::FindDeal(rules, filter, from) => {
            Found::Deal(deals::find(solver, rules, filter.grade(), from.into(), cancelled)?)
        }
        &Job::FindShort(rules, size, from) => {
            Found::Deal(deals::find_short(solver, rules, size, from.into(), cancelled)?)
        }
        &Job::Puzzle(level, number) => Found::Puzzle(puzzles::puzzle(level, number)?),
        &Job::DailyPuzzle(date, place) => {
            let (year, month, day) = date.year_month_day();
            Found::Puzzle(puzzles::of_day(year, month, day, place)?)
        }
        Job::Endgame(games) => games.iter().enumerate().find_map(|(place, game)| {
            let row = coach::lost_endgame(solver, &game.start(), &game.actions, cancelled)?;
            Some(Found::Endgame(place, row))
        })?,
        Job::Judge(route, from) => Found::Judgement(judge(solver, route, *from, cancelled)?),
        Job::Guard(route, known) => Found::Ruling(ruling(solver, route, known, cancelled)?),
        &Job::Weigh(ref route, only) => {
            Found::Worths(worths(solver, &route.end()?, only, cancelled))
        }
        Job::Assess(route) => Found::Assessment(assess(solver, route, cancelled)?),
        Job::Daily(date) => {
            let (year, month, day) = date.year_month_day();
            Found::Deal(deals::daily(solver, year, month, day))
        }
    })
}

fn advice(hint: coach::Hint, sweepers: Option<Rank>) -> Advice {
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
        sweepers,
        plan: hint.plan,
    }
}
