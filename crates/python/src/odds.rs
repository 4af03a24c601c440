//! Playing many deals with a strategy.

use std::collections::BTreeMap;

use accordion_core::{DealNumber, Deck, Position, Rules};
use accordion_solver::method;
use accordion_solver::odds::{Builtin, Estimate, Outcome, Player, Tally};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::arguments::{self, bad, texts, within};
use crate::interrupt::interruptibly;
use crate::position::Table;

/// How some games ended. Intervals are 95% ones.
#[pyclass(frozen, module = "accordion_solitaire")]
pub struct Odds(Tally);

fn interval(estimate: Estimate) -> (f64, f64) {
    (estimate.low, estimate.high)
}

#[pymethods]
impl Odds {
    /// How many games were played.
    #[getter]
    fn games(&self) -> u64 {
        self.0.games()
    }

    /// How many were won.
    #[getter]
    fn wins(&self) -> u64 {
        self.0.wins()
    }

    /// How many a search left undecided. They are not in the histogram or the mean.
    #[getter]
    fn unknown(&self) -> u64 {
        self.0.unknown()
    }

    /// The share of games won.
    #[getter]
    fn win_rate(&self) -> Option<f64> {
        self.0.win_rate().map(|rate| rate.value)
    }

    /// The interval of the win rate.
    #[getter]
    fn win_rate_interval(&self) -> Option<(f64, f64)> {
        self.0.win_rate().map(interval)
    }

    /// The mean number of piles left.
    #[getter]
    fn mean_piles(&self) -> Option<f64> {
        self.0.mean_piles().map(|mean| mean.value)
    }

    /// The interval of that mean.
    #[getter]
    fn mean_piles_interval(&self) -> Option<(f64, f64)> {
        self.0.mean_piles().map(interval)
    }

    /// How many games ended with each number of piles.
    #[getter]
    fn histogram(&self) -> BTreeMap<usize, u64> {
        self.0.histogram().collect()
    }

    fn __repr__(&self) -> String {
        let mean = self.mean_piles().map(|mean| format!(", mean piles {mean:.2}"));
        format!("<Odds games {}, wins {}{}>", self.games(), self.wins(), mean.unwrap_or_default())
    }
}

/// Plays `games` deals from number `first` on. `strategy` is a built-in one's name, or a function
/// that is given a Table and returns an action.
#[pyfunction]
#[pyo3(signature = (strategy, rules = None, *, games = 1000, first = None, size = 52, **house_rules))]
pub fn odds(
    strategy: &Bound<'_, PyAny>,
    rules: Option<&str>,
    games: i128,
    first: Option<&Bound<'_, PyAny>>,
    size: i128,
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
    tally.map(Odds)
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
