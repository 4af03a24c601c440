//! Storage for a game in play, where no failure may stop the game.

use std::path::PathBuf;
use std::time::Duration;

use accordion_session::{Command, Lookup, Record};
use rusqlite::MAIN_DB;
use serde::{Serialize, de::DeserializeOwned};

use super::{PATIENCE, Store, database};
use crate::failure::printable;

/// A failed save is tried again with the next, so it need not hold up a key for long.
const PATIENCE_IN_PLAY: Duration = Duration::from_secs(1);

/// Saves what it can, remembers what it could not, and says when it is not saving.
#[derive(Default)]
pub struct Keeper {
    /// `None` once the file is to be left alone, or if there is nowhere to put one.
    path: Option<PathBuf>,
    store: Option<Store>,
    unsaved: Vec<Record>,
    trouble: Option<String>,
}

impl Keeper {
    pub fn open() -> Self {
        database::path().map(Self::at).unwrap_or_else(|error| {
            let mut keeper = Self::default();
            keeper.trouble = Some(error.to_string());
            keeper
        })
    }

    pub fn at(path: PathBuf) -> Self {
        let mut keeper = Self::default();
        keeper.path = Some(path);
        keeper.connect(PATIENCE);
        keeper
    }

    fn connect(&mut self, patience: Duration) {
        // Two connections would share one lock file, and so be read-only if either is.
        self.store = None;
        let Some(path) = &self.path else { return };
        match database::open(path, patience) {
            Ok(connection) => self.store = Some(Store { connection }),
            Err(error) => self.note(&error),
        }
        self.attempt(|store| {
            store.connection.busy_timeout(PATIENCE_IN_PLAY)?;
            // A checkpoint waits for the disk, so it is left to `tidy`.
            Ok(store.connection.pragma_update(None, "wal_autocheckpoint", 0)?)
        });
    }

    /// Connects afresh if the file could not be opened for writing, since that may have passed.
    fn reconnect(&mut self) {
        let is_writable = |store: &Store| store.connection.is_readonly(MAIN_DB) == Ok(false);
        if !self.store.as_ref().is_some_and(is_writable) {
            self.connect(PATIENCE_IN_PLAY);
        }
    }

    /// After a failure that may mean damage, the file is left alone.
    fn note(&mut self, error: &anyhow::Error) {
        self.trouble = self.path.as_ref().map(|path| database::describe(error, path));
        if !database::may_pass(error) {
            (self.path, self.store) = (None, None);
        }
    }

    /// Says why games are not being saved, if they are not.
    pub fn trouble(&self) -> Option<String> {
        let cause = printable(self.trouble.as_ref()?);
        Some(format!("Not saving to the history: {cause}."))
    }

    /// Runs a query, and notes any failure.
    pub fn attempt<T>(&mut self, query: impl FnOnce(&Store) -> anyhow::Result<T>) -> Option<T> {
        query(self.store.as_ref()?).inspect_err(|error| self.note(error)).ok()
    }

    pub fn save(&mut self, record: Record) {
        self.unsaved.retain(|unsaved| unsaved.id() != record.id());
        self.unsaved.push(record);
        self.reconnect();
        self.flush();
    }

    fn flush(&mut self) {
        let unsaved = std::mem::take(&mut self.unsaved);
        if self.attempt(|store| store.save(&unsaved)).is_some() {
            self.trouble = None;
        } else if self.path.is_some() {
            self.unsaved = unsaved;
        }
    }

    /// Moves the log into the database. Call it when the player is not waiting.
    pub fn tidy(&mut self) {
        if self.trouble.is_none() {
            self.attempt(|store| {
                Ok(store.connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)")?)
            });
        }
    }

    pub fn recall(&mut self, lookup: &Lookup) -> Option<Command> {
        self.attempt(|store| store.recall(lookup))
    }

    pub fn load<T: DeserializeOwned + Default>(&mut self, name: &str) -> T {
        let text = self.attempt(|store| store.kept(name)).flatten();
        text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    pub fn keep(&mut self, name: &str, value: &impl Serialize) {
        self.attempt(|store| store.keep(name, &serde_json::to_string(value)?));
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if !self.unsaved.is_empty() {
            self.reconnect();
            // This is the last chance, so it outwaits even a long import.
            self.attempt(|store| Ok(store.connection.busy_timeout(Duration::from_secs(120))?));
            self.flush();
        }
    }
}
