//! What the page calls. Nothing here searches.

use accordion_session::{Guide, Record, RecordError, Score, Session, Statistics};
use wasm_bindgen::prelude::*;

use crate::{from_json, to_json};

/// A [`Session`].
#[wasm_bindgen]
pub struct Game {
    session: Session,
    opening: String,
}

#[wasm_bindgen]
impl Game {
    /// [`Session::start`].
    #[wasm_bindgen(constructor)]
    pub fn new(
        seed: u64,
        now: f64,
        settings: &str,
        record: Option<String>,
    ) -> Result<Self, JsError> {
        let record = record.map(|text| text.parse()).transpose()?;
        let (session, update) = Session::start(seed, now as u64, from_json(settings)?, record);
        Ok(Self { session, opening: to_json(&update)? })
    }

    /// The update that the session started with.
    pub fn opening(&self) -> String {
        self.opening.clone()
    }

    /// [`Session::apply`].
    pub fn apply(&mut self, command: &str, now: f64) -> Result<String, JsError> {
        to_json(&self.session.apply(from_json(command)?, now as u64))
    }
}

/// Whether a later release wrote this record.
#[wasm_bindgen(js_name = isNewer)]
pub fn is_newer(record: &str) -> bool {
    matches!(record.parse::<Record>(), Err(RecordError::Newer(_)))
}

/// [`Record::describe`].
#[wasm_bindgen]
pub fn describe(record: &str, current_id: &str) -> Result<String, JsError> {
    let record: Record = record.parse()?;
    to_json(&record.describe(record.id() == current_id))
}

/// [`Statistics::of`].
#[wasm_bindgen]
pub fn statistics(scores: &[f64], today: &str) -> Result<String, JsError> {
    to_json(&Statistics::of(scores.iter().map(|&score| Score(score as u64)), today.parse()?))
}

/// The [`Guide`].
#[wasm_bindgen]
pub fn guide() -> Result<String, JsError> {
    to_json(&Guide::default())
}

/// [`accordion_session::spoken`].
#[wasm_bindgen]
pub fn spoken(text: &str) -> String {
    accordion_session::spoken(text)
}

/// [`accordion_core::Rules::reaches`].
#[wasm_bindgen]
pub fn reaches(rules: &str) -> Result<Vec<usize>, JsError> {
    Ok(from_json::<accordion_core::Rules>(rules)?.reaches().to_vec())
}
