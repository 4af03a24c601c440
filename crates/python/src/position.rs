//! Deals, positions, and the table that a strategy sees.

use accordion_core::{Action, Card};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFrozenSet};

use crate::arguments::{self, bad, texts, within};

/// The cards of a numbered deal, first dealt first. The number may be PySolFC's, as "pysol:24".
#[pyfunction]
#[pyo3(signature = (number, size = 52))]
pub fn deal(number: &Bound<'_, PyAny>, size: i128) -> PyResult<Vec<String>> {
    let size = within("size", size, 1..=52)? as usize;
    Ok(texts(arguments::deal_number(number)?.deck().first(size).cards()))
}

/// A game at one moment.
#[pyclass(module = "accordion_solitaire")]
pub struct Position(pub accordion_core::Position);

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (cards, rules = None, **house_rules))]
    fn new(
        cards: &Bound<'_, PyAny>,
        rules: Option<&str>,
        house_rules: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        arguments::start(cards, rules, house_rules).map(Self)
    }

    /// The top cards, left to right.
    #[getter]
    fn row(&self) -> Vec<String> {
        texts(self.0.row().iter())
    }

    /// How many piles there are.
    #[getter]
    fn piles(&self) -> usize {
        self.0.piles()
    }

    /// What a player can see of this position.
    #[getter]
    fn table(&self) -> Table {
        Table(self.0.table())
    }

    /// Whether no card is left to deal and no pile can move.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Whether the game is won.
    #[getter]
    fn is_won(&self) -> bool {
        self.0.is_won()
    }

    /// The legal actions: moves such as "6H>6S", and "deal".
    fn actions(&self) -> Vec<String> {
        texts(self.0.actions())
    }

    /// Takes an action. An illegal one changes nothing.
    fn play(&mut self, action: &str) -> PyResult<()> {
        self.0.play(action.parse().map_err(bad)?).map_err(bad)
    }

    /// A position that can be played on without changing this one.
    fn copy(&self) -> Self {
        Self(self.0)
    }

    fn __repr__(&self) -> String {
        let (rules, row, stock) = (self.0.rules(), self.0.row(), self.0.stock().len());
        format!("<Position under {rules}: [{row}], {stock} to deal>")
    }
}

/// What a player sees: the row, and which cards are still to come, but not their order.
#[pyclass(frozen, module = "accordion_solitaire")]
pub struct Table(pub accordion_core::Table);

#[pymethods]
impl Table {
    /// The top cards, left to right.
    #[getter]
    fn row(&self) -> Vec<String> {
        texts(self.0.row().iter())
    }

    /// The cards still to be dealt.
    #[getter]
    fn unseen<'py>(&self, python: Python<'py>) -> PyResult<Bound<'py, PyFrozenSet>> {
        PyFrozenSet::new(python, texts(self.0.unseen().iter()))
    }

    /// The legal moves, from the left. With none, a strategy must return "deal".
    fn moves(&self) -> Vec<String> {
        texts(self.0.row().moves(self.0.rules()))
    }

    /// The table that a move would leave.
    fn after(&self, action: &str) -> PyResult<Self> {
        let Action::Move(step) = action.parse().map_err(bad)? else {
            return Err(bad("a table does not know which card comes next"));
        };
        let (rules, mut row) = (self.0.rules(), *self.0.row());
        row.play(rules, step).map_err(bad)?;
        let gone = self.0.unseen().complement().iter();
        let buried: Vec<Card> = gone.filter(|card| !row.contains(card)).collect();
        accordion_core::Table::new(rules, &row, &buried).map(Self).map_err(bad)
    }

    fn __repr__(&self) -> String {
        format!("<Table [{}], {} unseen>", self.0.row(), self.0.unseen().len())
    }
}
