//! The session and the solver, bound for the browser. Values cross as JSON, and errors are thrown.

#[cfg(feature = "page")]
pub mod page;
#[cfg(feature = "worker")]
pub mod sheets;
pub mod words;
#[cfg(feature = "worker")]
pub mod worker;

use accordion_session::{Record, RecordError, text};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

fn to_json(value: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(value)?)
}

fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, JsError> {
    Ok(serde_json::from_str(json)?)
}

fn unreadable(error: RecordError) -> JsError {
    JsError::new(&error.prose().to_string())
}

fn record(text: &str) -> Result<Record, JsError> {
    text.parse().map_err(unreadable)
}

/// Reads stored records. A damaged one is passed over, so that it costs no other.
fn sound(texts: &[String]) -> Result<Vec<Record>, JsError> {
    let read = texts.iter().map(|text| text.parse());
    let read = read.filter(|it| matches!(it, Ok(_) | Err(RecordError::Newer(_))));
    read.collect::<Result<_, _>>().map_err(unreadable)
}

/// Checks a record. Gives its id, its text and its [`Record::copy_ids`].
#[wasm_bindgen]
pub fn check(text: &str) -> Result<String, JsError> {
    let record = record(text)?;
    let ids = record.copy_ids();
    to_json(&(record.id(), &record, ids.start, ids.end))
}

/// [`Record::merge_into`]. Gives the records to write with their summaries, the ids to delete, and
/// whether the game is new.
#[wasm_bindgen]
pub fn merge(text: &str, stored: Vec<String>) -> Result<String, JsError> {
    let record = record(text)?;
    let id = record.id().to_owned();
    let changes = record.merge_into(&sound(&stored)?);
    let changes =
        changes.ok_or_else(|| JsError::new(&text!("record-clash", id = id, alone = true)))?;
    let rows: Vec<_> = changes.put.iter().map(|record| (record, record.summary())).collect();
    to_json(&(rows, &changes.remove, changes.is_new))
}
