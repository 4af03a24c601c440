//! Storage for a game in play, where no failure may stop the game.

use std::time::Duration;

use accordion_session::{Command, Lookup, Record};
use serde::{Serialize, de::DeserializeOwned};

use super::{Store, database};
use crate::failure::printable;

/// Saves what it can, remembers what it could not, and says when it is not saving.
pub struct Keeper {
    store: Option<Store>,
    unsaved: Vec<Record>,
    trouble: Option<String>,
}

impl Keeper {
    pub fn open() -> Self {
        let (store, trouble) = match Store::open() {
            Ok(store) => (Some(store), None),
            Err(error) => (None, Some(error.root_cause().to_string())),
        };
        let mut keeper = Self { store, unsaved: Vec::new(), trouble };
        keeper.attempt(|store| {
            // A failed save is tried again with the next, so it need not hold up a key for long.
            store.connection.busy_timeout(Duration::from_secs(1))?;
            // A checkpoint waits for the disk, so it is left to `tidy`.
            Ok(store.connection.pragma_update(None, "wal_autocheckpoint", 0)?)
        });
        keeper
    }

    /// Says why games are not being saved, if they are not.
    pub fn trouble(&self) -> Option<String> {
        let cause = printable(self.trouble.as_ref()?);
        Some(format!("Not saving to the history: {cause}."))
    }

    /// Runs a query. After a failure that may mean damage, the file is left alone.
    pub fn attempt<T>(&mut self, query: impl FnOnce(&Store) -> anyhow::Result<T>) -> Option<T> {
        let store = self.store.as_ref()?;
        let error = match query(store) {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        self.trouble = Some(format!("{} ({})", database::cause(&error), store.path.display()));
        if !database::may_pass(&error) {
            self.store = None;
        }
        None
    }

    pub fn save(&mut self, record: Record) {
        self.unsaved.retain(|unsaved| unsaved.id() != record.id());
        self.unsaved.push(record);
        self.flush();
    }

    fn flush(&mut self) {
        let unsaved = std::mem::take(&mut self.unsaved);
        if self.attempt(|store| store.save(&unsaved)).is_some() {
            self.trouble = None;
        } else if self.store.is_some() {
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
            // This is the last chance, so it outwaits even a long import.
            self.attempt(|store| Ok(store.connection.busy_timeout(Duration::from_secs(120))?));
            self.flush();
        }
    }
}

#[cfg(test)]
impl Keeper {
    pub fn at(path: std::path::PathBuf) -> Self {
        let store = Store { connection: database::open(&path).unwrap(), path };
        Self { store: Some(store), unsaved: Vec::new(), trouble: None }
    }
}
