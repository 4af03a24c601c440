//! Deals, positions, and the table that a strategy sees.

use accordion_core::{Action, Card, CardSet, Rules, read};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFrozenSet, PyType};

use crate::arguments::{self, Integer, bad, parsed, texts, within};
use crate::pickle::{Reduced, reduce};

/// The cards of a numbered deal, first dealt first. The number may be PySolFC's, as "pysol:24".
#[pyfunction]
#[pyo3(signature = (number, size = Integer(52)), text_signature = "(number, size=52)")]
pub fn deal(number: &Bound<'_, PyAny>, size: Integer) -> PyResult<Vec<String>> {
    let size = within("size", size, 1..=52)? as usize;
    Ok(texts(arguments::deal_number(number)?.deck().first(size).cards()))
}

/// A game at one moment.
#[pyclass(eq, module = "accordion_solitaire")]
pub struct Position {
    pub now: accordion_core::Position,
    /// A pickle holds the deal and these, so that only a legal position can come out of one.
    played: Vec<Action>,
}

/// Positions are equal if the game goes on alike from both, however they were reached.
impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.now.table() == other.now.table() && self.now.stock() == other.now.stock()
    }
}

impl Position {
    fn play_line(&mut self, line: Vec<Action>) -> PyResult<()> {
        self.now = self.now.after(&line).map_err(|(_, reason)| bad(reason))?;
        self.played.extend(line);
        Ok(())
    }
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (cards, rules = None, **house_rules))]
    fn new(
        cards: &Bound<'_, PyAny>,
        rules: Option<&str>,
        house_rules: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let (now, moves) = arguments::start(cards, rules, house_rules)?;
        let mut position = Self { now, played: Vec::new() };
        position.play_line(moves)?;
        Ok(position)
    }

    /// The top cards, left to right.
    #[getter]
    fn row(&self) -> Vec<String> {
        texts(self.now.row().iter())
    }

    /// How many piles there are.
    #[getter]
    fn piles(&self) -> usize {
        self.now.piles()
    }

    /// What a player can see of this position.
    #[getter]
    fn table(&self) -> Table {
        Table(self.now.table())
    }

    /// Whether no card is left to deal and no pile can move.
    #[getter]
    fn is_over(&self) -> bool {
        self.now.is_over()
    }

    /// Whether the game is won.
    #[getter]
    fn is_won(&self) -> bool {
        self.now.is_won()
    }

    /// The legal actions: moves such as "6H>6S", and "deal".
    fn actions(&self) -> Vec<String> {
        texts(self.now.actions())
    }

    /// Takes an action, or a whole line as people write them. A bad one changes nothing.
    fn play(&mut self, action: &str) -> PyResult<()> {
        match read::line(action, &self.now, Default::default()).map_err(bad)? {
            line if line.is_empty() => Err(bad("there is no action to play")),
            line => self.play_line(line),
        }
    }

    /// A position that can be played on without changing this one.
    fn copy(&self) -> Self {
        Self { now: self.now, played: self.played.clone() }
    }

    fn __reduce__<'py>(
        &self,
        python: Python<'py>,
    ) -> Reduced<'py, (Vec<String>, String, Vec<String>)> {
        let (cards, rules) = (texts(self.now.deck().cards()), self.now.rules().to_string());
        reduce::<Self, _>(python, (cards, rules, texts(&self.played)))
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        cards: &Bound<'_, PyAny>,
        rules: &str,
        played: Vec<String>,
    ) -> PyResult<Self> {
        let mut position = Self::new(cards, Some(rules), None)?;
        position.play_line(parsed(&played)?)?;
        Ok(position)
    }

    fn __repr__(&self) -> String {
        let (rules, row, stock) = (self.now.rules(), self.now.row(), self.now.stock().len());
        format!("<Position under {rules}: [{row}], {stock} to deal>")
    }
}

/// What a player sees: the row, and which cards are still to come, but not their order.
#[pyclass(frozen, eq, hash, module = "accordion_solitaire")]
#[derive(PartialEq, Hash)]
pub struct Table(pub accordion_core::Table);

impl Table {
    fn new(rules: Rules, row: &[Card], unseen: CardSet) -> PyResult<Self> {
        let buried: Vec<_> =
            unseen.complement().iter().filter(|card| !row.contains(card)).collect();
        accordion_core::Table::new(rules, row, &buried).map(Self).map_err(bad)
    }
}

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
        Self::new(rules, &row, self.0.unseen())
    }

    fn __reduce__<'py>(
        &self,
        python: Python<'py>,
    ) -> Reduced<'py, (String, Vec<String>, Vec<String>)> {
        let (rules, unseen) = (self.0.rules().to_string(), texts(self.0.unseen().iter()));
        reduce::<Self, _>(python, (rules, self.row(), unseen))
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        rules: &str,
        row: Vec<String>,
        unseen: Vec<String>,
    ) -> PyResult<Self> {
        let unseen = parsed::<Card>(&unseen)?.into_iter().collect();
        Self::new(rules.parse().map_err(bad)?, &parsed(&row)?, unseen)
    }

    fn __repr__(&self) -> String {
        format!("<Table [{}], {} unseen>", self.0.row(), self.0.unseen().len())
    }
}
