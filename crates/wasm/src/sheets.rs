//! What only the page's sheets call. It is in the worker's module, which is fetched later.

use accordion_session::{Calendar, Guide, Record, RulesForm, Score, Statistics, Switch, Trend};
use wasm_bindgen::prelude::*;

use crate::{from_json, to_json};

/// [`Record::describe`].
#[wasm_bindgen]
pub fn describe(record: &str, current_id: &str) -> Result<String, JsError> {
    let record = crate::record(record)?;
    to_json(&record.describe(record.id() == current_id))
}

/// [`Statistics::of`]. `scores` has one a line.
#[wasm_bindgen]
pub fn statistics(scores: &str, today: &str) -> Result<String, JsError> {
    to_json(&Statistics::of(Score::read_all(scores), today.parse()?))
}

/// [`Calendar::of`], in weeks that start on `weekday`.
#[wasm_bindgen]
pub fn calendar(scores: &str, month: &str, today: &str, weekday: usize) -> Result<String, JsError> {
    let calendar = Calendar::of(Score::read_all(scores), month.parse()?, today.parse()?);
    to_json(&calendar.starting_on(weekday))
}

fn readable(records: &[String]) -> Vec<Record> {
    records.iter().filter_map(|text| text.parse().ok()).collect()
}

/// [`Calendar::countdown`].
#[wasm_bindgen]
pub fn countdown(minutes: u32) -> String {
    Calendar::countdown(minutes)
}

/// [`Guide::for_rules`].
#[wasm_bindgen]
pub fn guide(rules: &str) -> Result<String, JsError> {
    to_json(&Guide::for_rules(from_json(rules)?))
}

/// [`RulesForm::of`].
#[wasm_bindgen(js_name = rulesForm)]
pub fn rules_form(rules: &str) -> Result<String, JsError> {
    to_json(&RulesForm::of(from_json(rules)?))
}

/// The id, name and sentence of each [`Switch`].
#[wasm_bindgen]
pub fn switches() -> Result<String, JsError> {
    to_json(&Vec::from_iter(Switch::ALL.iter().map(|it| (it.id(), it.name(), it.about()))))
}

/// [`Trend::of`].
#[wasm_bindgen]
pub fn trend(records: Vec<String>) -> Result<String, JsError> {
    to_json(&Trend::of(&readable(&records)))
}

/// [`Trend::GAMES`].
#[wasm_bindgen(js_name = trendGames)]
pub fn trend_games() -> usize {
    Trend::GAMES
}

/// [`Record::picture`].
#[wasm_bindgen]
pub fn picture(record: &str) -> Result<Option<String>, JsError> {
    Ok(crate::record(record)?.picture())
}
