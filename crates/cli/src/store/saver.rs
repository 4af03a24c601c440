//! Storage for a game in play, where no failure may stop the game.

use std::path::PathBuf;
use std::time::Duration;

use accordion_session::{Loaded, Lookup, LookupResult, Query, Record, text};
use rusqlite::MAIN_DB;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::queries::revealed;
use super::unsaved::{Unsaved, changed};
use super::{PATIENCE, Store, database};
use crate::failure::printable;

/// A failed save is tried again with the next, so it need not hold up a key for long.
const PATIENCE_IN_PLAY: Duration = Duration::from_secs(1);
/// A lock that has outlasted that is likely to last longer.
const PATIENCE_IN_TROUBLE: Duration = Duration::from_millis(10);

/// Saves what it can, remembers what it could not, and says when it is not saving.
#[derive(Default)]
pub struct Saver {
    /// `None` once the file is to be left alone, or if there is nowhere to put one.
    path: Option<PathBuf>,
    store: Option<Store>,
    unsaved: Unsaved,
    /// Whether `unsaved` has had to wait.
    is_late: bool,
    /// The file that holds `unsaved`, if one could be written.
    set_aside: Option<PathBuf>,
    trouble: Option<String>,
    /// SQLite's count of other programs' changes, when last asked.
    last_change: Option<i64>,
}

impl Saver {
    pub fn open() -> Self {
        database::path().map(Self::at).unwrap_or_else(|error| {
            let mut saver = Self::default();
            saver.trouble = Some(error.to_string());
            saver
        })
    }

    pub fn at(path: PathBuf) -> Self {
        let mut saver = Self::default();
        saver.path = Some(path);
        saver.connect(PATIENCE);
        saver
    }

    fn patience(&self) -> Duration {
        if self.trouble.is_some() { PATIENCE_IN_TROUBLE } else { PATIENCE_IN_PLAY }
    }

    fn connect(&mut self, patience: Duration) {
        // Two connections would share one lock file, and so be read-only if either is.
        (self.store, self.last_change) = (None, None);
        let Some(path) = &self.path else { return };
        match Store::open(path, patience) {
            Ok(store) => self.store = Some(store),
            Err(error) => self.note(&error),
        }
    }

    /// Connects afresh if the file could not be opened for writing, since that may have passed.
    fn reconnect(&mut self) {
        let is_writable = |store: &Store| store.connection.is_readonly(MAIN_DB) == Ok(false);
        if !self.store.as_ref().is_some_and(is_writable) {
            self.connect(self.patience());
        }
    }

    /// A damaged file is still read. One that is not understood is left alone.
    fn note(&mut self, error: &anyhow::Error) {
        self.trouble = self.path.as_ref().map(|path| database::describe(error, path));
        match &self.store {
            Some(store) if error.downcast_ref().is_some_and(database::is_damage) => {
                store.note_damage()
            }
            _ if database::may_pass(error) => {}
            _ => {
                self.store.take().inspect(|store| database::leave_alone(&store.connection));
                self.path = None;
            }
        }
    }

    /// Says why games are not being saved, if they are not.
    pub fn trouble(&self) -> Option<String> {
        let cause = printable(self.trouble.as_ref()?);
        Some(text!("not-saving", cause = cause, kept = self.set_aside.is_some()))
    }

    /// Runs a query, and notes any failure.
    pub fn attempt<T>(&mut self, query: impl FnOnce(&Store) -> anyhow::Result<T>) -> Option<T> {
        let store = self.store.as_ref()?;
        let ready = store.connection.busy_timeout(self.patience()).map_err(Into::into);
        let outcome = ready.and_then(|()| query(store));
        if let Err(damage) = store.require_sound() {
            self.note(&damage);
        }
        outcome.inspect_err(|error| self.note(error)).ok()
    }

    /// `current` is the game to resume, if that has changed.
    pub fn save(&mut self, current: Option<Record>, others: Vec<Record>) {
        for record in others.into_iter().chain(current.clone()) {
            self.unsaved.records.retain(|unsaved| unsaved.id() != record.id());
            self.unsaved.records.push(record);
        }
        self.flush(current.as_ref());
    }

    fn flush(&mut self, current: Option<&Record>) {
        if self.unsaved.is_empty() {
            return;
        }
        self.reconnect();
        let (unsaved, is_late) =
            (std::mem::take(&mut self.unsaved), self.is_late || self.trouble.is_some());
        let save = |store: &Store| {
            if is_late { store.save_late(&unsaved) } else { store.save(&unsaved, current) }
        };
        let saved = self.attempt(|store| {
            save(store).or_else(|error| {
                // On a full disk, emptying the log may make room.
                let has_room =
                    database::is_unwritable(&error) && database::empty_log(&store.connection);
                if has_room { save(store) } else { Err(error) }
            })
        });
        self.is_late = saved.is_none();
        if saved.is_some() {
            self.trouble = None;
            self.set_aside.take().inspect(|file| Unsaved::remove(file));
            // The session should hear what the history has made of the late games.
            self.last_change.take_if(|_| is_late);
            return;
        }
        if let Some(path) = &self.path {
            let file = self.set_aside.take().unwrap_or_else(|| Unsaved::path(path));
            self.set_aside = unsaved.write(&file).is_ok().then_some(file);
        }
        self.unsaved = unsaved;
    }

    /// Whether another program may have written to the history since the last call.
    pub fn has_changed(&mut self) -> bool {
        self.flush(None);
        let change = self.attempt(|store| Ok(database::number(&store.connection, "data_version")?));
        std::mem::replace(&mut self.last_change, change) != change
    }

    /// Answers from the history and from what is waiting to go into it, if either knows anything.
    pub fn look_up(&mut self, lookup: &Lookup) -> Option<LookupResult> {
        let is_of_the_deck = |record: &&Record| {
            record
                .summary()
                .is_some_and(|it| it.deck_key == lookup.deck_key && it.id != lookup.game)
        };
        let waiting: Vec<_> =
            self.unsaved.records.iter().rev().filter(is_of_the_deck).cloned().collect();
        let is_revealed = self.unsaved.values.contains_key(&revealed(&lookup.deck_key));
        let stored = self.attempt(|store| store.look_up(lookup));
        let stored =
            stored.or_else(|| (is_revealed || !waiting.is_empty()).then(Default::default))?;
        Some(LookupResult {
            game: lookup.game.clone(),
            earlier: [waiting, stored.earlier].concat(),
            revealed: stored.revealed || is_revealed,
            ..stored
        })
    }

    /// What the session asks for, as far as it can be read.
    pub fn answer(&mut self, queries: &[Query]) -> Loaded {
        let read = |query: &Query| self.attempt(|store| store.latest(query));
        let records = queries.iter().filter_map(read).flatten().collect();
        Loaded { records, scores: self.attempt(|store| store.scores("", 0)).unwrap_or_default() }
    }

    pub fn note_revealed(&mut self, deck_key: &str) {
        self.keep(&revealed(deck_key), &true);
    }

    pub fn load<T: DeserializeOwned + Default>(&mut self, name: &str) -> T {
        let stored = self.attempt(|store| store.value(name)).flatten();
        let value = self
            .unsaved
            .values
            .get(name)
            .cloned()
            .into_iter()
            .fold(stored, |old, change| Some(changed(old, change)));
        value.and_then(|value| serde_json::from_value(value).ok()).unwrap_or_default()
    }

    pub fn keep(&mut self, name: &str, value: &impl Serialize) {
        let change = changed(self.unsaved.values.remove(name), json!(value));
        self.unsaved.values.insert(name.to_owned(), change);
        self.flush(None);
    }

    /// Keeps only the fields that differ, since the rest may not be what is stored.
    pub fn keep_change<T: Serialize>(&mut self, name: &str, before: &T, after: &T) {
        if let (before, Value::Object(mut fields)) = (json!(before), json!(after)) {
            fields.retain(|field, value| before[field] != *value);
            self.keep(name, &fields);
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.flush(None);
    }
}
