//! Writing a file so that it appears whole or not at all.

use std::fs::{File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Replaces the file at `path` with what `fill` writes, unless that fails. A pipe, a device or
/// standard output cannot be replaced, so it is written to.
pub fn write<T>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    match path.metadata() {
        Ok(found) if is_stdout(&found) => stream(io::stdout().lock(), fill),
        Ok(found) if !found.is_file() => stream(File::create(path)?, fill),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => {
            let mut file = AtomicWriteFile::open(link_target(path))?;
            let filled = stream(&mut file, fill)?;
            file.commit()?;
            Ok(filled)
        }
    }
}

/// Has `fill` write to `out` through a buffer.
pub fn stream<T>(
    out: impl Write,
    fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let mut out = BufWriter::new(out);
    let filled = fill(&mut out)?;
    out.flush()?;
    Ok(filled)
}

/// Whether [`write`] would write to what is at `path`, and replace nothing.
pub fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| is_stdout(&found) || !found.is_file() && !found.is_dir())
}

/// Where a chain of symbolic links ends, even if no file is there yet.
pub fn link_target(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 64;
    let follow = |link: &PathBuf| Some(link.with_file_name(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

/// `/dev/stdout` may lead to a file that the shell has open, and goes on writing to.
#[cfg(unix)]
fn is_stdout(file: &Metadata) -> bool {
    use std::os::{fd::AsFd, unix::fs::MetadataExt};
    let stdout = io::stdout().as_fd().try_clone_to_owned().and_then(|it| File::from(it).metadata());
    stdout.is_ok_and(|stdout| (stdout.dev(), stdout.ino()) == (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn is_stdout(_: &Metadata) -> bool {
    false
}
