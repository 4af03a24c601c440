//! Reading text whose encoding and length we do not control.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub enum Line {
    Text(String),
    /// The rest of the line has not been read.
    TooLong,
}

/// The input as UTF-8, even if it is the UTF-16 that PowerShell's `>` writes.
pub fn decoded(input: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(input))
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
