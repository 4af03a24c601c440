//! Reading text whose encoding and length we do not control.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use accordion_session::text;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::bad_input;

pub enum Line {
    Text(String),
    /// The rest of the line has not been read.
    TooLong,
}

/// The input as UTF-8, even if it is the UTF-16 that PowerShell's `>` writes.
pub fn decoded(input: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(input))
}

/// A file's text, or for `-` that of standard input, and its name for a message.
pub fn open(path: &Path) -> anyhow::Result<(Box<dyn BufRead>, String)> {
    if path.as_os_str() == "-" {
        return Ok((Box::new(decoded(io::stdin())), text!("standard-input")));
    }
    let name = path.display().to_string();
    let file = File::open(path).map_err(|error| bad_input(format_args!("{name}: {error}")))?;
    Ok((Box::new(decoded(file)), name))
}

/// The next line without its line end, or none at the end of the input.
pub fn read(input: &mut impl BufRead, longest: usize) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.take(longest as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > longest && bytes.last() != Some(&b'\n') {
        return Ok(Some(Line::TooLong));
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok(Some(Line::Text(text.trim_start_matches('\u{feff}').trim().to_owned())))
}
