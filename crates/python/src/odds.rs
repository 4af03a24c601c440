//! Playing many deals with a strategy.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use accordion_core::{DealNumber, Deck, Position, Rules};
use accordion_solver::odds::{Builtin, Estimate, Outcome, Player, Tally};
use accordion_solver::{habits, method};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyType};

use crate::arguments::{self, Integer, bad, texts, within};
use crate::interrupt::interruptibly;
use crate::pickle::{Reduced, reduce};
use crate::position::Table;

/// A value, and its 95% interval.
type Figure = Option<(f64, (f64, f64))>;

/// How some games ended. Intervals are 95% ones.
#[pyclass(frozen, eq, module = "accordion_solitaire")]
#[derive(PartialEq)]
pub struct Odds {
    /// How many games were played.
    #[pyo3(get)]
    games: u64,
    /// How many were won.
    #[pyo3(get)]
    wins: u64,
    /// How many a search left undecided. They are not in the histogram or the mean.
    #[pyo3(get)]
    unknown: u64,
    /// How many games ended with each number of piles.
    #[pyo3(get)]
    histogram: BTreeMap<usize, u64>,
    /// The win rate and the mean piles.
    figures: [Figure; 2],
}

impl From<Tally> for Odds {
    fn from(tally: Tally) -> Self {
        let figure = |it: Estimate| (it.value, (it.low, it.high));
        Self {
            games: tally.games(),
            wins: tally.wins(),
            unknown: tally.unknown(),
            histogram: tally.histogram().collect(),
            figures: [tally.win_rate().map(figure), tally.mean_piles().map(figure)],
        }
    }
}

type Fields = ([u64; 3], BTreeMap<usize, u64>, [Figure; 2]);

#[pymethods]
impl Odds {
    /// The share of games won.
    #[getter]
    fn win_rate(&self) -> Option<f64> {
        Some(self.figures[0]?.0)
    }

    /// The interval of the win rate.
    #[getter]
    fn win_rate_interval(&self) -> Option<(f64, f64)> {
        Some(self.figures[0]?.1)
    }

    /// The mean number of piles left.
    #[getter]
    fn mean_piles(&self) -> Option<f64> {
        Some(self.figures[1]?.0)
    }

    /// The interval of that mean.
    #[getter]
    fn mean_piles_interval(&self) -> Option<(f64, f64)> {
        Some(self.figures[1]?.1)
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one((self.wins, &self.histogram))
    }

    fn __reduce__<'py>(&self, python: Python<'py>) -> Reduced<'py, (Fields,)> {
        let counts = [self.games, self.wins, self.unknown];
        reduce::<Self, _>(python, ((counts, self.histogram.clone(), self.figures),))
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, fields: Fields) -> Self {
        let ([games, wins, unknown], histogram, figures) = fields;
        Self { games, wins, unknown, histogram, figures }
    }

    fn __repr__(&self) -> String {
        let mean = self.mean_piles().map(|mean| format!(", mean piles {mean:.2}"));
        format!("<Odds games {}, wins {}{}>", self.games, self.wins, mean.unwrap_or_default())
    }
}

/// Plays `games` deals from number `first` on. `strategy` is a built-in one's name, or a function
/// that is given a Table and returns an action.
#[pyfunction]
#[pyo3(signature = (strategy, rules = None, *, games = Integer(1000), first = None, size = Integer(52), **house_rules))]
#[pyo3(
    text_signature = "(strategy, rules=None, *, games=1000, first=None, size=52, **house_rules)"
)]
pub fn odds(
    strategy: &Bound<'_, PyAny>,
    rules: Option<&str>,
    games: Integer,
    first: Option<&Bound<'_, PyAny>>,
    size: Integer,
    house_rules: Option<&Bound<'_, PyDict>>,
) -> PyResult<Odds> {
    let rules = arguments::rules(rules, None, house_rules)?;
    let (games, size) = (within("games", games, 1..=u64::MAX)?, within("size", size, 1..=52)?);
    let first = first.map_or(Ok(DealNumber::new(1)), arguments::deal_number)?;
    if first.checked_add(games - 1).is_none() {
        return Err(bad(format!("there are not {games} deals from {first} on")));
    }
    let deals = (0..games).map_while(move |offset| first.checked_add(offset)).map(move |number| {
        let deck = number.deck().first(size as usize);
        let settled = rules.for_deal(&deck, Some(number));
        Ok((number, deck, settled.map_err(|error| bad(format!("in deal {number}, {error}")))?))
    });
    let tally = if strategy.is_instance_of::<PyString>() {
        play_builtin(strategy, rules, deals)
    } else {
        deals.map(|deal| deal.and_then(|deal| play_function(strategy, deal))).collect()
    };
    tally.map(Odds::from)
}

/// A deal's number, its cards, and its rules with any last card drawn.
type Deal = (DealNumber, Deck, Rules);

fn play_builtin(
    name: &Bound<'_, PyAny>,
    rules: Rules,
    deals: impl Iterator<Item = PyResult<Deal>> + Send,
) -> PyResult<Tally> {
    let unknown = |error| bad(format!("{error} ({})", texts(Builtin::ALL).join(", ")));
    let strategy: Builtin = name.extract::<String>()?.parse().map_err(unknown)?;
    if strategy == Builtin::Method && !method::applies(rules) {
        return Err(bad(format!("the method is for the open rules, and not for \"{rules}\"")));
    }
    if strategy == Builtin::Habits && !habits::applies(rules) {
        return Err(bad(format!("the habits are for open or lenient, and not for \"{rules}\"")));
    }
    interruptibly(name.py(), |stop| {
        let mut player = Player::new(strategy, rules);
        let mut play = |(number, deck, _): Deal| player.play_numbered(&deck, number, stop);
        deals.take_while(|_| !stop()).map(|deal| deal.map(&mut play)).collect()
    })?
}

fn play_function(strategy: &Bound<'_, PyAny>, (number, deck, rules): Deal) -> PyResult<Outcome> {
    // A strategy that is not written in Python would never notice Ctrl-C.
    strategy.py().check_signals()?;
    let mut position = Position::new(rules, deck);
    while !position.is_over() {
        let chosen = strategy.call1((Table(position.table()),))?;
        let action = chosen.str()?.to_cow()?.parse().map_err(|error| format!("{error}"));
        let played = action.and_then(|action| position.play(action).map_err(|it| it.to_string()));
        played
            .map_err(|cause| bad(format!("in deal {number} at [{}], {cause}", position.row())))?;
    }
    Ok(Outcome::new(position.piles(), position.is_won()))
}
