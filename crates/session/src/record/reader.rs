//! Reading an export as it arrives.

use serde::de::IgnoredAny;

use super::text::not_json;
use super::{Record, RecordError};
use crate::text;

/// Reads the records of an export, given in pieces. They may stand one a line, spread over lines,
/// or in a JSON array.
///
/// ```
/// let mut reader = accordion_session::ExportReader::default();
/// reader.push("[\n  {\"version\"");
/// assert_eq!(reader.next_record(), Ok(None));
/// assert!(reader.finish().is_err());
/// assert_eq!(reader.line(), 2);
/// ```
#[derive(Debug, Default)]
pub struct ExportReader {
    text: String,
    /// How much of `text` has been read.
    read: usize,
    line_ends: usize,
    /// The line ends before the record last begun.
    line: usize,
    is_in_array: bool,
}

impl ExportReader {
    /// Adds the next piece of the text.
    pub fn push(&mut self, piece: &str) {
        self.text.drain(..std::mem::take(&mut self.read));
        self.text.push_str(piece);
    }

    /// The line on which the last record, or the faulty one, begins.
    pub fn line(&self) -> usize {
        self.line + 1
    }

    /// The next record, or none until more text is pushed.
    pub fn next_record(&mut self) -> Result<Option<Record>, RecordError> {
        self.pass_gap();
        let rest = &self.text[self.read..];
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        match values.next() {
            Some(Ok(_)) => {
                let length = values.byte_offset();
                let is_foreign = || rest[..length].contains("accordion-solve/");
                let named = |error| {
                    if is_foreign() {
                        RecordError::Malformed(text!("record-solve-file"))
                    } else {
                        error
                    }
                };
                let record = rest[..length].parse().map_err(named)?;
                self.pass(length);
                Ok(Some(record))
            }
            Some(Err(_)) if is_wide(rest) => Err(RecordError::Malformed(text!("record-not-utf8"))),
            Some(Err(error)) if !error.is_eof() && error.line() == 1 => {
                // Read alone, a line that is cut short is known for that.
                rest.lines().next().unwrap_or(rest).parse::<Record>().and(Err(not_json(&error)))
            }
            Some(Err(error)) if !error.is_eof() => {
                let line = self.line + error.line();
                Err(RecordError::Malformed(text!("record-broken-lines", line = line)))
            }
            _ if rest.len() > Record::LONGEST => Err(RecordError::TooLong),
            _ => Ok(None),
        }
    }

    /// Checks that the text did not end inside a record or an array.
    pub fn finish(&self) -> Result<(), RecordError> {
        if self.read < self.text.len() || self.is_in_array {
            return Err(RecordError::Malformed(text!("cut-short")));
        }
        Ok(())
    }

    fn pass_gap(&mut self) {
        let length = self.text[self.read..].find(|letter: char| match letter {
            '[' | ']' if self.is_in_array == (letter == ']') => {
                self.is_in_array ^= true;
                false
            }
            _ => !letter.is_whitespace() && !",\u{feff}".contains(letter),
        });
        self.pass(length.unwrap_or(self.text.len() - self.read));
        self.line = self.line_ends;
    }

    fn pass(&mut self, length: usize) {
        self.line_ends += self.text[self.read..][..length].matches('\n').count();
        self.read += length;
    }
}

/// UTF-16 and UTF-32 put NULs between the letters. A long run of them is what a crash leaves.
fn is_wide(text: &str) -> bool {
    text.chars().take(8).collect::<String>().trim_end_matches('\0').contains('\0')
}
