//! What only the page's sheets call. It is in the worker's module, which is fetched later.

use accordion_session::{Calendar, DayView, Guide, Link, RulesForm, Score, Statistics, Switch};
use wasm_bindgen::prelude::*;

use crate::{from_json, to_json};

/// [`accordion_session::Record::describe`].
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

/// [`DayView::of`].
#[wasm_bindgen(js_name = dayView)]
pub fn day_view(scores: &str, today: &str, choice: &str) -> Result<String, JsError> {
    to_json(&DayView::of(&Score::read_all(scores), today.parse()?, from_json(choice)?))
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

/// [`Link::listed`].
#[wasm_bindgen]
pub fn listed(link: &str) -> Result<String, JsError> {
    Ok(link.parse::<Link>()?.listed())
}

/// [`accordion_session::Record::picture`].
#[wasm_bindgen]
pub fn picture(record: &str) -> Result<Option<String>, JsError> {
    Ok(crate::record(record)?.picture())
}
