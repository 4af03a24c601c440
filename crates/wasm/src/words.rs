//! The catalogue, for the page's own messages.

use accordion_core::Card;
use accordion_session::words::{self, Prose, Value};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::{from_json, to_json};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Given {
    Number(u64),
    Text(String),
    Card(Card),
    Spans(Vec<Given>),
    Or(Vec<Given>),
    And(Vec<Given>),
    Series(Vec<Given>),
}

impl From<Given> for Prose {
    fn from(given: Given) -> Self {
        match given {
            Given::Number(number) => number.to_string().into(),
            Given::Text(text) => text.into(),
            Given::Card(card) => card.into(),
            Given::Spans(spans) => Self::joined(spans.into_iter().map(Self::from)),
            Given::Or(choices) => words::either(choices),
            Given::And(things) => words::all_of(things),
            Given::Series(things) => words::series(things),
        }
    }
}

/// [`words::supply`].
#[wasm_bindgen(js_name = supplyWords)]
pub fn supply_words(translation: String) {
    words::supply(translation.leak());
}

/// [`words::say`]. `values` is a list of names, each with its value.
#[wasm_bindgen]
pub fn say(id: &str, values: &str) -> Result<String, JsError> {
    let value = |given| match given {
        Given::Number(number) => Value::from(number),
        other => Prose::from(other).into(),
    };
    let given: Vec<(&str, Given)> = from_json(values)?;
    let values: Vec<_> = given.into_iter().map(|(name, given)| (name, value(given))).collect();
    to_json(&words::say(id, &values))
}
