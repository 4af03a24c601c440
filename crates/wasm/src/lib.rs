//! The session and the solver, bound for the browser. Values cross as JSON, and errors are thrown.

#[cfg(feature = "page")]
pub mod page;
#[cfg(feature = "page")]
pub mod words;
#[cfg(feature = "worker")]
pub mod worker;

use accordion_session::Record;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

fn to_json(value: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(value)?)
}

fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, JsError> {
    serde_json::from_str(json).map_err(|error| {
        // The page wrote this JSON around the player's text, so a place in it would mislead.
        let message = error.to_string();
        JsError::new(message.rsplit_once(" at line ").map_or(&message, |(cause, _)| cause))
    })
}

/// Checks a record and merges another copy of its game into it. Gives the result's id, text and
/// summary, and whether `other` is a different game.
#[wasm_bindgen]
pub fn merge(record: &str, other: Option<String>) -> Result<String, JsError> {
    let mut record: Record = record.parse()?;
    let other: Option<Record> = other.map(|text| text.parse()).transpose()?;
    let is_clash = other.as_ref().is_some_and(|other| !record.is_same_game(other));
    if let Some(other) = other {
        record = record.merge(other);
    }
    to_json(&(record.id(), &record, record.summary(), is_clash))
}

/// [`Record::rival_of`].
#[wasm_bindgen(js_name = rivalOf)]
pub fn rival_of(record: &str, stored: &str) -> Result<Option<String>, JsError> {
    Ok(record.parse::<Record>()?.rival_of(&stored.parse()?).map(String::from))
}
