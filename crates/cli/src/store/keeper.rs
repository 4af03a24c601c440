//! Storage for a game in play, where no failure may stop the game.

use std::path::PathBuf;
use std::time::Duration;

use accordion_session::{Calendar, Command, Date, Lookup, Record, Shelf, Summary, text};
use rusqlite::MAIN_DB;
use serde::{Serialize, de::DeserializeOwned};

use super::queries::Recalled;
use super::{PATIENCE, Store, database, spill};
use crate::failure::printable;

/// A failed save is tried again with the next, so it need not hold up a key for long.
const PATIENCE_IN_PLAY: Duration = Duration::from_secs(1);
/// A lock that has outlasted that is likely to last longer.
const PATIENCE_IN_TROUBLE: Duration = Duration::from_millis(10);

/// Saves what it can, remembers what it could not, and says when it is not saving.
#[derive(Default)]
pub struct Keeper {
    /// `None` once the file is to be left alone, or if there is nowhere to put one.
    path: Option<PathBuf>,
    store: Option<Store>,
    unsaved: Vec<Record>,
    /// The keys of decks that are yet to be stored as seen.
    unsaved_seen: Vec<String>,
    /// The file that holds `unsaved`, if one could be written.
    spilled: Option<PathBuf>,
    trouble: Option<String>,
    /// SQLite's count of other programs' changes, when last asked.
    changes_seen: Option<i64>,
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

    fn patience(&self) -> Duration {
        if self.trouble.is_some() { PATIENCE_IN_TROUBLE } else { PATIENCE_IN_PLAY }
    }

    fn connect(&mut self, patience: Duration) {
        // Two connections would share one lock file, and so be read-only if either is.
        (self.store, self.changes_seen) = (None, None);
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

    /// After a failure that may mean damage, the file is left alone.
    fn note(&mut self, error: &anyhow::Error) {
        self.trouble = self.path.as_ref().map(|path| database::describe(error, path));
        if !database::may_pass(error) {
            self.store.take().inspect(|store| database::leave_alone(&store.connection));
            self.path = None;
        }
    }

    /// Says why games are not being saved, if they are not.
    pub fn trouble(&self) -> Option<String> {
        let cause = printable(self.trouble.as_ref()?);
        Some(text!("not-saving", cause = cause, kept = self.spilled.is_some()))
    }

    /// Runs a query, and notes any failure.
    pub fn attempt<T>(&mut self, query: impl FnOnce(&Store) -> anyhow::Result<T>) -> Option<T> {
        let store = self.store.as_ref()?;
        let ready = store.connection.busy_timeout(self.patience()).map_err(Into::into);
        ready.and_then(|()| query(store)).inspect_err(|error| self.note(error)).ok()
    }

    pub fn save(&mut self, record: Record) {
        self.unsaved.retain(|unsaved| unsaved.id() != record.id());
        self.unsaved.push(record);
        self.flush();
    }

    fn flush(&mut self) {
        self.reconnect();
        let unsaved = std::mem::take(&mut self.unsaved);
        let save = |store: &Store| {
            store.save(&unsaved).or_else(|error| {
                // On a full disk, emptying the log may make room.
                let has_room =
                    database::is_unwritable(&error) && database::empty_log(&store.connection);
                if has_room { store.save(&unsaved) } else { Err(error) }
            })
        };
        if self.attempt(save).is_some() {
            self.trouble = None;
            self.flush_seen();
            // Left behind, the file would only be saved a second time.
            self.spilled.take().map(std::fs::remove_file);
        } else if let Some(path) = &self.path {
            let file = self.spilled.take().unwrap_or_else(|| spill::path(path));
            self.spilled = spill::write(&file, &unsaved).is_ok().then_some(file);
            self.unsaved = unsaved;
        }
    }

    /// Whether another program may have written to the history since the last call.
    pub fn has_changed(&mut self) -> bool {
        let changes =
            self.attempt(|store| Ok(database::number(&store.connection, "data_version")?));
        std::mem::replace(&mut self.changes_seen, changes) != changes
    }

    /// Answers from the history and from what is waiting to go into it, if either knows anything.
    pub fn recall(&mut self, lookup: Lookup) -> Option<Command> {
        let is_of_the_deck = |record: &&Record| {
            record
                .summary()
                .is_some_and(|it| it.deck_key == lookup.deck_key && it.id != lookup.game)
        };
        let waiting: Vec<_> = self.unsaved.iter().rev().filter(is_of_the_deck).cloned().collect();
        let is_seen = self.unsaved_seen.contains(&lookup.deck_key);
        let stored = self.attempt(|store| store.recall(&lookup));
        let Recalled { earlier, bests, own, seen } =
            stored.or_else(|| (is_seen || !waiting.is_empty()).then(Recalled::default))?;
        Some(lookup.answer_in_full([waiting, earlier].concat(), bests, own, seen || is_seen))
    }

    /// The records that the session asks for, or none if they cannot be read.
    pub fn shelved(&mut self, shelves: &[Shelf]) -> Vec<Record> {
        let read = |shelf: &Shelf| self.attempt(|store| store.latest(&shelf.league, shelf.most));
        shelves.iter().filter_map(read).flatten().collect()
    }

    /// The days whose puzzles have been solved, or none if the history cannot be read.
    pub fn solved_puzzles(&mut self) -> Vec<Date> {
        let attempts = self.attempt(|store| store.latest(Summary::PRACTICE, usize::MAX));
        Calendar::solved_puzzles(&attempts.unwrap_or_default())
    }

    pub fn note_seen(&mut self, deck_key: String) {
        self.unsaved_seen.push(deck_key);
        self.flush_seen();
    }

    fn flush_seen(&mut self) {
        let mut keys = std::mem::take(&mut self.unsaved_seen);
        keys.retain(|key| self.attempt(|store| store.note_seen(key)).is_none());
        self.unsaved_seen = keys;
    }

    pub fn load<T: DeserializeOwned + Default>(&mut self, name: &str) -> T {
        let text = self.attempt(|store| store.kept(name)).flatten();
        text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    pub fn keep(&mut self, name: &str, value: &impl Serialize) {
        self.attempt(|store| store.keep(name, serde_json::to_string(value)?));
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if !self.unsaved.is_empty() {
            self.flush();
        }
    }
}
