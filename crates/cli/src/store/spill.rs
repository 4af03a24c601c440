//! Games that the database could not take, kept in a file beside it until it can.

use std::fs;
use std::path::{Path, PathBuf};

use accordion_session::Record;

use super::Store;
use crate::whole_file;

const EXTENSION: &str = "unsaved";

/// A name that no other run uses.
pub fn path(database: &Path) -> PathBuf {
    database.with_extension(format!("{:016x}.{EXTENSION}", crate::clock::seed()))
}

pub fn write(path: &Path, records: &[Record]) -> anyhow::Result<()> {
    whole_file::write(path, |out| Ok(records.iter().try_for_each(|it| writeln!(out, "{it}"))?))
}

/// Saves what other runs have spilled. A file that cannot be read stays where it is.
pub fn recover(store: &Store) -> anyhow::Result<()> {
    let Some(Ok(entries)) = store.path.parent().map(fs::read_dir) else { return Ok(()) };
    for path in entries.flatten().map(|entry| entry.path()) {
        if path.extension().is_some_and(|extension| extension == EXTENSION)
            && let Ok(text) = fs::read_to_string(&path)
            && let Ok(records) = text.lines().map(str::parse).collect::<Result<Vec<_>, _>>()
        {
            store.save(&records)?;
            fs::remove_file(path)?;
        }
    }
    Ok(())
}
