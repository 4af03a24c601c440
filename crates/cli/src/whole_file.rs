//! Writing a file so that it appears whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Replaces the file at `path` with what `fill` writes, unless that fails.
pub fn write<T>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    // A link keeps pointing where it did.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let part = tempfile::Builder::new()
        .prefix(".accordion-")
        .suffix(".part")
        .make_in(path.parent().unwrap_or(&path), |name| File::create_new(name))?;
    let mut out = BufWriter::new(part.as_file());
    let filled = fill(&mut out)?;
    out.into_inner().map_err(io::Error::from)?.sync_all()?;
    part.persist(&path).map_err(io::Error::from)?;
    Ok(filled)
}
