//! The shelf of records, their summaries, and settings.

mod database;
mod import;
mod keeper;
mod queries;
mod shelving;
mod spill;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use accordion_session::{Record, RecordError, text};
use anyhow::anyhow;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, Transaction, TransactionBehavior};

use crate::failure::{printable, warn};
pub use database::is_own_file;
pub use keeper::Keeper;

const CURRENT: &str = "current";
/// The id of the game last finished here, since a clock may go back.
const FINISHED: &str = "finished";
/// How long to wait for another program's lock.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Store {
    connection: Connection,
    path: PathBuf,
    /// The records that could not be read, by id or by the name that they are kept under.
    damaged: RefCell<BTreeMap<String, Damage>>,
}

struct Damage {
    bytes: Vec<u8>,
    cause: RecordError,
}

impl Store {
    /// Runs a command on the history, and then names any damaged record that it passed over.
    pub fn with<T>(command: impl FnOnce(&Self) -> anyhow::Result<T>) -> anyhow::Result<T> {
        let path = database::path()?;
        let unusable = |error: anyhow::Error| {
            anyhow!(text!("history-unusable", cause = database::describe(&error, &path)))
        };
        let store = Self::open(&path, PATIENCE).map_err(unusable)?;
        let outcome = command(&store);
        for (id, Damage { cause, .. }) in store.damaged.take() {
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
        let connection = database::open(path, patience)?;
        let store = Self { connection, path: path.to_owned(), damaged: RefCell::default() };
        // Tidying can wait for another time, so it waits for no lock.
        store.connection.busy_timeout(Duration::ZERO)?;
        match store.tidy() {
            Err(error) if !database::may_pass(&error) => {
                database::leave_alone(&store.connection);
                return Err(error);
            }
            _ => store.connection.busy_timeout(patience)?,
        }
        Ok(store)
    }

    fn tidy(&self) -> anyhow::Result<()> {
        // This fails if a newer release has played here, and then nothing may be written.
        self.current()?;
        spill::recover(self)?;
        // Earlier releases keep an index up to date without knowing of it.
        let index = "CREATE INDEX IF NOT EXISTS games_by_league ON games (league, at)";
        self.connection.execute_batch(index)?;
        self.mend_rivals()
    }

    fn kept(&self, name: &str) -> anyhow::Result<Option<String>> {
        let mut query = self.connection.prepare_cached("SELECT value FROM kept WHERE name = ?")?;
        let mut rows = query.query([name])?;
        let value = rows.next()?.map(|row| row.get_ref(0)).transpose()?;
        Ok(value.map(|value| String::from_utf8_lossy(bytes(value)).into_owned()))
    }

    fn keep(&self, name: &str, value: impl rusqlite::ToSql) -> anyhow::Result<()> {
        let mut statement = self.connection.prepare_cached("REPLACE INTO kept VALUES (?, ?)")?;
        statement.execute((name, value))?;
        Ok(())
    }

    /// A stored record. One that is damaged is noted and passed over, so that it costs no other.
    fn read(&self, id: &[u8], bytes: &[u8]) -> Result<Option<Record>, RecordError> {
        match String::from_utf8_lossy(bytes).parse() {
            Ok(record) => Ok(Some(record)),
            Err(newer @ RecordError::Newer(_)) => Err(newer),
            Err(cause) => {
                let id = printable(&String::from_utf8_lossy(id));
                self.damaged.borrow_mut().insert(id, Damage { bytes: bytes.to_vec(), cause });
                Ok(None)
            }
        }
    }

    /// The sound records that a clause picks from `games`.
    fn records(&self, clause: &str, values: impl rusqlite::Params) -> anyhow::Result<Vec<Record>> {
        let mut query =
            self.connection.prepare_cached(&format!("SELECT id, record FROM games {clause}"))?;
        let (mut rows, mut records) = (query.query(values)?, Vec::new());
        while let Some(row) = rows.next()? {
            records.extend(self.read(bytes(row.get_ref(0)?), bytes(row.get_ref(1)?))?);
        }
        Ok(records)
    }

    /// Holds the write lock, so that nothing comes between reading a record and merging it.
    fn transaction(&self) -> rusqlite::Result<Transaction<'_>> {
        Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)
    }
}

/// Damage may have changed a value's type, too.
fn bytes(value: ValueRef<'_>) -> &[u8] {
    value.as_bytes().unwrap_or_default()
}
