//! Writing a file so that it appears whole or not at all.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Replaces the file at `path` with what `fill` writes, unless that fails.
pub fn write<T>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    // A link keeps pointing where it did.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut out = BufWriter::new(AtomicWriteFile::open(path)?);
    let filled = fill(&mut out)?;
    out.into_inner().map_err(io::Error::from)?.commit()?;
    Ok(filled)
}
