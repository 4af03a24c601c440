//! What a Web Worker calls.

use std::{fmt::Write, slice};

use accordion_core::{Deck, Rules, read};
use accordion_session::words::Prose;
use accordion_session::{ExportReader, Link, Pasted, Worker, words};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{from_json, to_json, unreadable};

/// A [`Worker`].
#[wasm_bindgen]
#[derive(Default)]
pub struct Searcher(Worker);

#[wasm_bindgen]
impl Searcher {
    /// A searcher that has no memory allocated yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Readies the code that hints and verdicts run.
    #[wasm_bindgen(js_name = warmUp)]
    pub fn warm_up(&mut self) {
        self.0.warm_up();
    }

    /// [`Worker::answer`]. A static site has no shared memory to poll, so the page cancels a
    /// search by ending its worker.
    pub fn answer(&mut self, request: &str) -> Result<String, JsError> {
        to_json(&self.0.answer(&from_json(request)?, &|| false))
    }
}

/// What some text turns out to be.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Reading {
    Cards { cards: Deck, rules: Option<Rules>, skipped: Option<String> },
    Game { link: Link, doubt: Option<Prose> },
    Fault { prose: Prose, place: Option<(u64, u64)> },
}

/// Reads a game or else, for the board with the link `here`, moves or, with none, one deal.
#[wasm_bindgen(js_name = readText)]
pub fn read_text(text: &str, here: Option<String>) -> Result<String, JsError> {
    let here: Option<Link> = here.map(|link| link.parse()).transpose()?;
    to_json(&match here.map(|here| Pasted::read(text, &here)).or_else(|| Pasted::game(text)) {
        Some(Ok(Pasted { link, doubt, .. })) => {
            Reading::Game { link, doubt: doubt.map(|it| it.prose) }
        }
        Some(Err(prose)) => Reading::Fault { prose, place: None },
        None => match read::text(text, words::vocabulary()) {
            Ok(it) => Reading::Cards { cards: it.deck, rules: it.rules, skipped: it.skipped },
            Err(error) => Reading::Fault { prose: words::read_error(&error), place: error.place() },
        },
    })
}

/// [`accordion_solver::search::signature`].
#[wasm_bindgen]
pub fn signature() -> u64 {
    accordion_solver::search::signature()
}

/// An [`ExportReader`].
#[wasm_bindgen]
#[derive(Default)]
pub struct Export(ExportReader);

#[wasm_bindgen]
impl Export {
    /// A reader at the start of a file.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The records that this piece of the file completes, a line each, after a line of JSON. For
    /// each that has its line in the file, its ids, and its summary if it can be stored as it is
    /// in a history that lacks its copies.
    pub fn read(&mut self, piece: &str, is_last: bool) -> Result<String, JsError> {
        self.0.push(piece);
        let (mut facts, mut texts) = (Vec::new(), String::with_capacity(piece.len()));
        while let Some(record) = self.0.next_record().map_err(unreadable)? {
            let (ids, alone) = (record.copy_ids(), record.clone().merge_into(&[]));
            let is_as_it_is = alone.is_some_and(|it| it.put == slice::from_ref(&record));
            let summary = record.summary().filter(|_| is_as_it_is);
            facts.push((self.0.line(), record.id().to_owned(), ids.start, ids.end, summary));
            write!(texts, "\n{record}")?;
        }
        if is_last {
            self.0.finish().map_err(unreadable)?;
        }
        Ok(to_json(&facts)? + &texts)
    }

    /// [`ExportReader::line`].
    pub fn line(&self) -> usize {
        self.0.line()
    }
}
