//! What the database could not take, kept in files beside it until it can.

use std::fs;
use std::path::{Path, PathBuf};

use accordion_session::Record;
use serde_json::{Map, Value};

use super::Store;
use crate::whole_file;

/// The records are an export, so that they can be imported anywhere.
const RECORDS: &str = "unsaved";
const VALUES: &str = "unsaved-values";

#[derive(Default)]
pub struct Unsaved {
    pub records: Vec<Record>,
    /// Changes to the kept values, by name.
    pub values: Map<String, Value>,
}

/// A change to an object has only the fields that changed, so that it undoes no other.
pub fn changed(old: Option<Value>, change: Value) -> Value {
    match (old, change) {
        (Some(Value::Object(mut old)), Value::Object(change)) => {
            old.extend(change);
            old.into()
        }
        (_, change) => change,
    }
}

impl Unsaved {
    pub fn is_empty(&self) -> bool {
        self.records.is_empty() && self.values.is_empty()
    }

    /// A name that no other run uses.
    pub fn path(database: &Path) -> PathBuf {
        database.with_extension(format!("{:016x}.{RECORDS}", crate::clock::seed()))
    }

    pub fn write(&self, path: &Path) -> anyhow::Result<()> {
        let values = path.with_extension(VALUES);
        whole_file::write(&values, |out| Ok(serde_json::to_writer(out, &self.values)?))?;
        whole_file::write(path, |out| {
            Ok(self.records.iter().try_for_each(|it| writeln!(out, "{it}"))?)
        })
    }

    fn read(path: &Path) -> Option<Self> {
        let records = fs::read_to_string(path)
            .ok()?
            .lines()
            .map(|it| it.parse().ok())
            .collect::<Option<_>>()?;
        let values = fs::read(path.with_extension(VALUES)).unwrap_or_default();
        Some(Self { records, values: serde_json::from_slice(&values).unwrap_or_default() })
    }

    pub fn remove(path: &Path) {
        // Left behind, the files would only be saved a second time.
        let _ = [path, &path.with_extension(VALUES)].map(fs::remove_file);
    }
}

/// Saves what other runs have left, oldest first. A file that cannot be read stays where it is.
pub fn recover(store: &Store) -> anyhow::Result<()> {
    let Some(Ok(entries)) = store.path.parent().map(fs::read_dir) else { return Ok(()) };
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == RECORDS));
    paths.sort_by_key(|path| path.metadata().and_then(|file| file.modified()).ok());
    for path in paths {
        if let Some(unsaved) = Unsaved::read(&path) {
            store.save_late(&unsaved)?;
            Unsaved::remove(&path);
        }
    }
    Ok(())
}
