//! Opening the SQLite file without ever harming one that we don't understand.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use accordion_session::text;
use anyhow::{Context, bail};
use etcetera::BaseStrategy;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

/// "ACRD", so that another program's database is not taken for an empty one of ours.
const APPLICATION_ID: i32 = 0x4143_5244;
const VERSION: i32 = 2;
/// Checking a longer history would delay the first frame. Its damage is found on use.
const MOST_PAGES_CHECKED: i64 = 1_000;
/// The log is moved into the database once it has this many pages, so that play needs well
/// under a megabyte to spare.
const MOST_LOG_PAGES: i64 = 100;
const MOST_LOG_BYTES: i64 = 512 << 10;

const SCHEMA: &str = "
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        at INTEGER NOT NULL,
        deck_key TEXT NOT NULL,
        league TEXT NOT NULL,
        honest_piles INTEGER,
        assisted_piles INTEGER,
        piles INTEGER,
        score BLOB NOT NULL,
        record TEXT NOT NULL
    );
    CREATE INDEX games_by_deck ON games (deck_key, at);
    CREATE INDEX honest_bests ON games (league, honest_piles) WHERE honest_piles NOTNULL;
    CREATE INDEX assisted_bests ON games (league, assisted_piles) WHERE assisted_piles NOTNULL;
    CREATE TABLE kept (name TEXT PRIMARY KEY, value TEXT NOT NULL);
";

/// These may also be run on a database of version 1.
const ADDED_IN_VERSION_2: &str = "
    DROP INDEX IF EXISTS rivals;
    DROP INDEX IF EXISTS games_by_time;
    CREATE INDEX games_by_time ON games (at, id, league, piles, score);
    CREATE INDEX IF NOT EXISTS games_by_league ON games (league, at);
";

pub fn path() -> anyhow::Result<PathBuf> {
    let home = match std::env::var_os("ACCORDION_HOME").filter(|home| !home.is_empty()) {
        Some(home) => home.into(),
        None => etcetera::base_strategy::choose_native_strategy()
            .with_context(|| text!("history-no-home"))?
            .data_dir()
            .join("accordion"),
    };
    Ok(home.join("accordion.db"))
}

/// Also says whether the file seems sound. If not, it has been left as it was.
pub fn open(path: &Path, patience: Duration) -> anyhow::Result<(Connection, bool)> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).with_context(|| text!("history-no-folder"))?;
    }
    match open_to_write(path, patience) {
        Err(error) if is_unwritable(&error) && path.is_file() => open_to_read(path).or(Err(error)),
        opened => opened,
    }
}

fn open_to_write(path: &Path, patience: Duration) -> anyhow::Result<(Connection, bool)> {
    let mut connection = Connection::open(path)?;
    leave_alone(&connection);
    connection.busy_timeout(patience)?;
    // With a write-ahead log this survives any crash of the program, without waiting for the
    // disk on every action.
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    // Any page at all is ours, with its tables, or another program's.
    if number(&connection, "page_count")? == 0 {
        create(&mut connection)?;
    }
    if !check(&connection)? {
        return Ok((connection, false));
    }
    use_log(&connection)?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    connection.pragma_update(None, "wal_autocheckpoint", MOST_LOG_PAGES)?;
    connection.pragma_update(None, "journal_size_limit", MOST_LOG_BYTES)?;
    Ok((connection, true))
}

/// Stops SQLite from moving a leftover log into the file when the connection closes.
pub fn leave_alone(connection: &Connection) {
    // It fails only for an option that SQLite does not know.
    let _ = connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
}

/// Moves the log into the database, and says whether it could.
pub fn empty_log(connection: &Connection) -> bool {
    connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").is_ok()
}

/// Whether `file` is the database or one that SQLite keeps beside it, by whatever path.
pub fn is_own_file(file: &Path) -> bool {
    let resolved = |file: &Path| {
        let file = file.canonicalize().or_else(|_| std::path::absolute(file)).ok()?;
        Some((file.parent()?.canonicalize().ok()?, file.file_name()?.to_ascii_lowercase()))
    };
    let own = path().ok().as_deref().and_then(resolved);
    own.zip(resolved(file)).is_some_and(|((home, database), (folder, name))| {
        let ending = name.as_encoded_bytes().strip_prefix(database.as_encoded_bytes());
        home == folder && matches!(ending, Some(b"" | b"-wal" | b"-shm" | b"-journal"))
    })
}

/// On a read-only or full disk SQLite cannot make its lock file, but the history can be shown.
fn open_to_read(path: &Path) -> anyhow::Result<(Connection, bool)> {
    let escaped =
        path.to_string_lossy().replace('%', "%25").replace('?', "%3F").replace('#', "%23");
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    // A crash leaves the last games in the log, which an immutable database would not read.
    let has_log = path.with_extension("db-wal").metadata().is_ok_and(|log| log.len() > 0);
    let mode = if has_log { "readonly_shm" } else { "immutable" };
    let connection = Connection::open_with_flags(format!("file:{escaped}?{mode}=1"), flags)?;
    check(&connection).map(|is_sound| (connection, is_sound))
}

pub fn number(connection: &Connection, pragma: &str) -> rusqlite::Result<i64> {
    connection.pragma_query_value(None, pragma, |row| row.get(0))
}

fn create(connection: &mut Connection) -> anyhow::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // A second first run may have come first.
    if number(&transaction, "schema_version")? == 0 {
        transaction.execute_batch(SCHEMA)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        upgrade(&transaction)?;
    }
    Ok(transaction.commit()?)
}

pub fn is_up_to_date(connection: &Connection) -> rusqlite::Result<bool> {
    Ok(number(connection, "user_version")? == i64::from(VERSION))
}

pub fn upgrade(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch(ADDED_IN_VERSION_2)?;
    connection.pragma_update(None, "user_version", VERSION)
}

fn use_log(connection: &Connection) -> rusqlite::Result<()> {
    let switch = || connection.pragma_update(None, "journal_mode", "WAL");
    // SQLite does not wait for this lock, which a second first run may hold.
    for _ in 0..200 {
        match switch() {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                std::thread::sleep(Duration::from_millis(10));
            }
            outcome => return outcome,
        }
    }
    switch()
}

/// Fails unless the file is ours to use, and says whether it seems sound.
fn check(connection: &Connection) -> anyhow::Result<bool> {
    let version = number(connection, "user_version")?;
    if number(connection, "application_id")? != i64::from(APPLICATION_ID) || version < 1 {
        bail!(text!("history-foreign"));
    }
    if version > VERSION.into() {
        bail!(text!("history-newer", format = version as u64));
    }
    if number(connection, "page_count")? > MOST_PAGES_CHECKED {
        return Ok(true);
    }
    match connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0)) {
        Err(error) if is_damage(&error) => Ok(false),
        finding => Ok(finding? == "ok"),
    }
}

fn code(error: &anyhow::Error) -> Option<ErrorCode> {
    error.downcast_ref::<rusqlite::Error>()?.sqlite_error_code()
}

pub fn damage() -> rusqlite::Error {
    rusqlite::Error::SqliteFailure(rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_CORRUPT), None)
}

pub fn is_damage(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt)
}

pub fn is_unwritable(error: &anyhow::Error) -> bool {
    use ErrorCode::{CannotOpen, DiskFull, ReadOnly, SystemIoFailure};
    matches!(code(error), Some(CannotOpen | DiskFull | ReadOnly | SystemIoFailure))
}

/// Whether trying again later could work, and could do no harm.
pub fn may_pass(error: &anyhow::Error) -> bool {
    is_unwritable(error) || code(error) == Some(ErrorCode::DatabaseBusy) || error.is::<io::Error>()
}

/// The cause of a failure, in a player's words and never SQLite's.
pub fn describe(error: &anyhow::Error, path: &Path) -> String {
    let cause = match code(error) {
        Some(ErrorCode::DiskFull) => text!("history-disk-full"),
        Some(ErrorCode::SystemIoFailure) => text!("history-disk-failing"),
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
            text!("history-read-only")
        }
        Some(ErrorCode::DatabaseBusy) => text!("history-busy"),
        _ if error.is::<rusqlite::Error>() => text!("history-damaged"),
        _ => format!("{error:#}"),
    };
    text!("history-cause", cause = cause, path = path.display().to_string())
}
