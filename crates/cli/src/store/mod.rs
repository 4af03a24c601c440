//! The history and the settings, in SQLite.

mod damage;
mod database;
mod import;
mod merging;
mod queries;
mod saver;
mod unsaved;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use accordion_session::{RecordError, text};
use anyhow::anyhow;
use rusqlite::{Connection, Transaction, TransactionBehavior};

use crate::failure::warn;
use damage::DamagedRecord;
pub use database::is_own_file;
pub use queries::LeftOut;
pub use saver::Saver;

const CURRENT: &str = "current";
/// The id of the game last finished here, since a clock may go back.
const FINISHED: &str = "finished";
/// How long to wait for another program's lock.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Store {
    connection: Connection,
    path: PathBuf,
    /// Whether a page of the file is damaged.
    is_damaged: Cell<bool>,
    /// The records that could not be read, by id or by the name that they are kept under.
    damaged: RefCell<BTreeMap<String, DamagedRecord>>,
}

impl Store {
    /// Runs a command on a sound history.
    pub fn with<T>(command: impl FnOnce(&Self) -> anyhow::Result<T>) -> anyhow::Result<T> {
        Self::with_any(|store| {
            store.require_sound()?;
            command(store).and_then(|done| store.require_sound().map(|()| done))
        })
    }

    /// Runs a command on what can be read, and then names any damaged record that it passed over.
    pub fn with_any<T>(command: impl FnOnce(&Self) -> anyhow::Result<T>) -> anyhow::Result<T> {
        let path = database::path()?;
        let unusable = |error: anyhow::Error| {
            anyhow!(text!("history-unusable", cause = database::describe(&error, &path)))
        };
        let store = Self::open(&path, PATIENCE).map_err(unusable)?;
        let outcome = command(&store);
        for (id, DamagedRecord { cause, .. }) in store.damaged.take() {
            let (current, cause) = (id == CURRENT, cause.to_string());
            warn(text!("history-damaged-game", current = current, id = id, cause = cause));
        }
        outcome.map_err(|error| {
            if !error.is::<rusqlite::Error>() && !error.is::<RecordError>() {
                return error;
            }
            if !database::may_pass(&error) {
                database::leave_alone(&store.connection);
            }
            unusable(error)
        })
    }

    fn open(path: &Path, patience: Duration) -> anyhow::Result<Self> {
        let (connection, is_sound) = database::open(path, patience)?;
        let (is_damaged, damaged) = (Cell::new(!is_sound), RefCell::default());
        let store = Self { connection, path: path.to_owned(), is_damaged, damaged };
        // Tidying can wait for another time, so it waits for no lock.
        store.connection.busy_timeout(Duration::ZERO)?;
        match store.tidy() {
            Err(error) if error.downcast_ref().is_some_and(database::is_damage) => {
                store.note_damage()
            }
            Err(error) if !database::may_pass(&error) => {
                database::leave_alone(&store.connection);
                return Err(error);
            }
            _ => {}
        }
        store.connection.busy_timeout(patience)?;
        Ok(store)
    }

    fn tidy(&self) -> anyhow::Result<()> {
        // This fails if a newer release has played here, and then nothing may be written.
        self.current()?;
        self.upgrade()?;
        unsaved::recover(self)
    }

    fn require_sound(&self) -> anyhow::Result<()> {
        if self.is_damaged.get() { Err(database::damage().into()) } else { Ok(()) }
    }

    fn kept(&self, name: &str) -> anyhow::Result<Option<String>> {
        let mut query = self.connection.prepare_cached("SELECT value FROM kept WHERE name = ?")?;
        let mut rows = query.query([name])?;
        let value = rows.next()?.map(|row| row.get_ref(0)).transpose()?;
        Ok(value.map(|value| String::from_utf8_lossy(damage::bytes(value)).into_owned()))
    }

    fn keep(&self, name: &str, value: impl rusqlite::ToSql) -> anyhow::Result<()> {
        let mut statement = self.connection.prepare_cached("REPLACE INTO kept VALUES (?, ?)")?;
        statement.execute((name, value))?;
        Ok(())
    }

    /// Every write goes through this. It holds the lock, so that nothing comes between reading a
    /// record and merging it, and it is dropped if the reading finds damage.
    fn write<T>(&self, change: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
        self.require_sound()?;
        let transaction =
            Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        let done = change()?;
        self.require_sound()?;
        transaction.commit()?;
        Ok(done)
    }
}
