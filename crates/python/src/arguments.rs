//! Python's values as ours. Whatever cannot be read is a `ValueError`.

use std::ffi::CString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use accordion_core::read::Deal;
use accordion_core::{Action, Card, DealNumber, Deck, Position, Rules};
use pyo3::exceptions::{PyTypeError, PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

pub fn bad(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn texts<T: Display>(things: impl IntoIterator<Item = T>) -> Vec<String> {
    things.into_iter().map(|thing| thing.to_string()).collect()
}

pub fn within(name: &str, Integer(number): Integer, range: RangeInclusive<u64>) -> PyResult<u64> {
    let (least, most) = (range.start(), range.end());
    let found = u64::try_from(number).ok().filter(|number| range.contains(number));
    found.ok_or_else(|| bad(format!("{name} must be from {least} to {most}, not {number}")))
}

/// Any integer, NumPy's included, as a Python `int`.
fn index<'py>(number: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    number.py().import("operator")?.call_method1("index", (number,))
}

pub struct Integer(pub i128);

impl FromPyObject<'_, '_> for Integer {
    type Error = PyErr;

    fn extract(number: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        index(&number)?.extract().map(Self)
    }
}

pub fn deal_number(number: &Bound<'_, PyAny>) -> PyResult<DealNumber> {
    let number = if number.is_instance_of::<PyString>() { number } else { &index(number)? };
    number.str()?.to_cow()?.parse().map_err(bad)
}

pub fn parsed<T: FromStr<Err: Display>>(texts: &[String]) -> PyResult<Vec<T>> {
    texts.iter().map(|text| text.parse().map_err(bad)).collect()
}

/// `name` and the house rules in `keywords`. With no name, they add to `implied`.
pub fn rules(
    name: Option<&str>,
    implied: Option<Rules>,
    keywords: Option<&Bound<'_, PyDict>>,
) -> PyResult<Rules> {
    let named = name.map(str::parse).transpose().map_err(bad)?;
    let mut rules: Rules = named.or(implied).unwrap_or_default();
    for (keyword, value) in keywords.into_iter().flatten() {
        let changed = match &*keyword.str()?.to_cow()? {
            "free_move" | "two_way" | "nearest" if !value.extract::<bool>()? => Ok(rules),
            "reach" | "last_card" if value.is_none() => Ok(rules),
            "free_move" => rules.with_only_reach(&[1, 2, 3]),
            "two_way" => rules.with_two_way(true),
            "nearest" => rules.with_nearest(true),
            "reach" => {
                let reaches = 1..=Rules::LONGEST_REACH as u64;
                let distance = |it| Ok(within("a reach", it, reaches.clone())? as usize);
                let distances = value.extract::<Vec<Integer>>()?.into_iter().map(distance);
                rules.with_only_reach(&distances.collect::<PyResult<Vec<_>>>()?)
            }
            "last_card" => {
                let card: Card = value.extract::<String>()?.parse().map_err(bad)?;
                Ok(rules.with_last_card(Some(card)))
            }
            other => return Err(PyTypeError::new_err(format!("{other:?} is not a house rule"))),
        };
        rules = changed.map_err(bad)?;
    }
    Ok(rules)
}

/// Warns of a file whose moves do not show the win that it claims. Its cards are still of use.
fn check_claim(python: Python<'_>, deal: &Deal) -> PyResult<()> {
    let rules = deal.rules.filter(|_| deal.claims_win && !deal.moves.is_empty());
    let end = rules.and_then(|rules| Position::new(rules, deal.deck).after(&deal.moves).ok());
    let Some(end) = end.filter(|end| !end.is_won()) else { return Ok(()) };
    let fault = if end.is_over() { "end in a loss" } else { "stop short" };
    let message = format!("the file claims a win, but its moves {fault}");
    PyErr::warn(python, &python.get_type::<PyUserWarning>(), &CString::new(message)?, 1)
}

/// The start of a game of `cards`: one text in any form that the program reads, or a list.
/// Also gives any moves that come with the text.
pub fn start(
    cards: &Bound<'_, PyAny>,
    name: Option<&str>,
    keywords: Option<&Bound<'_, PyDict>>,
) -> PyResult<(Position, Vec<Action>)> {
    let (deck, implied, moves) = if cards.is_instance_of::<PyString>() {
        let deal: Deal = cards.extract::<String>()?.parse().map_err(bad)?;
        check_claim(cards.py(), &deal)?;
        (deal.deck, deal.rules, deal.moves)
    } else {
        (Deck::new(&parsed(&cards.extract::<Vec<String>>()?)?).map_err(bad)?, None, Vec::new())
    };
    let rules = rules(name, implied, keywords)?.for_deal(&deck, None).map_err(bad)?;
    Ok((Position::new(rules, deck), moves))
}
