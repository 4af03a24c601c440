//! What the page needs to play. Nothing here searches.

use accordion_core::DealNumber;
use accordion_session::words::Language;
use accordion_session::{Link, LinkError, Record, RecordError, Session, text, words};
use wasm_bindgen::prelude::*;

use crate::{from_json, sound, to_json};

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
        let record = record.as_deref().map(crate::record).transpose()?;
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

    /// [`Session::preview`].
    pub fn preview(&self, action: &str) -> Result<String, JsError> {
        to_json(&action.parse().ok().and_then(|action| self.session.preview(action)))
    }
}

/// The code of [`Language::first_spoken`], or else of English.
#[wasm_bindgen(js_name = firstSpoken)]
pub fn first_spoken(locales: Vec<String>) -> String {
    Language::first_spoken(locales).unwrap_or_default().code().to_owned()
}

/// Whether a later release wrote this record.
#[wasm_bindgen(js_name = isNewer)]
pub fn is_newer(record: &str) -> bool {
    matches!(record.parse::<Record>(), Err(RecordError::Newer(_)))
}

/// [`Record::caught_up`].
#[wasm_bindgen(js_name = caughtUp)]
pub fn caught_up(record: &str, stored: Vec<String>) -> Result<String, JsError> {
    Ok(crate::record(record)?.caught_up(&sound(&stored)?).into())
}

/// Throws if the text is not a link.
#[wasm_bindgen(js_name = checkLink)]
pub fn check_link(text: &str) -> Result<(), JsError> {
    let broken = |error: LinkError| JsError::new(&error.prose().to_string());
    text.parse::<Link>().map(drop).map_err(broken)
}

/// Throws if the text is not a deal number.
#[wasm_bindgen(js_name = checkDealNumber)]
pub fn check_deal_number(text: &str) -> Result<(), JsError> {
    text.parse::<DealNumber>().map(drop).map_err(|error| {
        JsError::new(&text!("clause-as-sentence", clause = words::notation_error(&error)))
    })
}

/// The standard allocator is 3 KB more to download.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
