//! The solver and the coach.

use accordion_solver::coach;
use accordion_solver::search::{Budget, Solver};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use crate::arguments::{self, Integer, bad, texts, within};
use crate::interrupt::interruptibly;
use crate::pickle::{Reduced, reduce};
use crate::position::Position;

/// What the solver found.
#[pyclass(frozen, get_all, eq, hash, module = "accordion_solitaire")]
#[derive(PartialEq, Hash)]
pub struct Solution {
    /// "winnable", "unwinnable" or, if the budget ran out, "unknown".
    verdict: String,
    /// The piles that the line leaves.
    piles: usize,
    /// Whether no line is better.
    proven: bool,
    /// The best actions found, to the end of the game.
    line: Vec<String>,
}

#[pymethods]
impl Solution {
    fn __reduce__<'py>(&self, python: Python<'py>) -> Reduced<'py, (&str, usize, bool, &[String])> {
        reduce::<Self, _>(python, (&self.verdict, self.piles, self.proven, &self.line))
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        verdict: String,
        piles: usize,
        proven: bool,
        line: Vec<String>,
    ) -> Self {
        Self { verdict, piles, proven, line }
    }

    fn __repr__(&self) -> String {
        let proof = if self.proven { "proven" } else { "unproven" };
        format!("<Solution {}: piles {}, {proof}>", self.verdict, self.piles)
    }
}

/// Finds a win or else the fewest piles, knowing the order of every card. `cards` may be a
/// Position, to solve from there. `budget` is the most positions to search.
#[pyfunction]
#[pyo3(signature = (cards, rules = None, *, budget = None, **house_rules))]
pub fn solve(
    cards: &Bound<'_, PyAny>,
    rules: Option<&str>,
    budget: Option<Integer>,
    house_rules: Option<&Bound<'_, PyDict>>,
) -> PyResult<Solution> {
    let position = match cards.cast::<Position>() {
        Ok(position) if rules.is_none() && house_rules.is_none() => position.try_borrow()?.now,
        Ok(_) => return Err(bad("a position has its own rules")),
        Err(_) => arguments::start(cards, rules, house_rules)?.0,
    };
    let budget = budget.map(|nodes| within("budget", nodes, 1..=u64::MAX)).transpose()?;
    let budget = budget.map_or(Budget::DEFAULT, Budget::nodes);
    let found = interruptibly(cards.py(), |stop| Solver::new().solve(&position, budget, stop))?;
    let (verdict, line) = (found.verdict.to_string(), texts(found.line));
    Ok(Solution { verdict, piles: found.piles, proven: found.proven, line })
}

/// The coach's advice.
#[pyclass(frozen, get_all, eq, hash, module = "accordion_solitaire")]
#[derive(PartialEq, Hash)]
pub struct Hint {
    /// What to do.
    action: String,
    /// Why, as a clause whose subject is the action.
    reason: String,
}

#[pymethods]
impl Hint {
    fn __reduce__<'py>(&self, python: Python<'py>) -> Reduced<'py, (&str, &str)> {
        reduce::<Self, _>(python, (&self.action, &self.reason))
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, action: String, reason: String) -> Self {
        Self { action, reason }
    }

    fn __repr__(&self) -> String {
        format!("<Hint {} {}>", self.action, self.reason)
    }
}

/// The coach's advice, which never looks at the order of the stock. None if the game is over.
#[pyfunction]
pub fn hint(position: &Bound<'_, Position>) -> PyResult<Option<Hint>> {
    let (python, position) = (position.py(), position.try_borrow()?.now);
    let found =
        interruptibly(python, |stop| coach::hint(&mut Solver::new(), &position, &[], stop))?;
    Ok(found.map(|hint| Hint { action: hint.action.to_string(), reason: hint.reason }))
}
