//! Refuses input that is not text, or not in an encoding that is read.

use super::error::{Fault, Place, ReadError};

/// How some common files start, once decoded.
const SIGNATURES: &[(&str, &str)] = &[
    ("PK\x03\x04", "a workbook, a document or an archive"),
    ("\u{fffd}\u{fffd}\x11\u{fffd}", "a workbook or a document"),
    ("\x1f\u{fffd}", "a compressed file"),
    ("%PDF", "a PDF"),
    ("\u{fffd}PNG", "a picture"),
    ("\u{fffd}\u{fffd}\u{fffd}\u{fffd}\0\x10JFIF", "a picture"),
];

pub(super) fn refuse(line: &str, start: Place) -> Result<(), ReadError> {
    let known = SIGNATURES.iter().find(|(mark, _)| start.line == 1 && line.starts_with(mark));
    // A stray control character spoils one deal; many mean that the rest is not worth reporting.
    let controls = line.bytes().filter(|byte| matches!(byte, 1..=8 | 0x0e..=0x1a)).count();
    match known {
        Some((_, kind)) => Err(Fault::NotText(kind).anywhere()),
        None if controls >= 8 || line.contains("\0\0\0\0\0\0\0\0") => {
            Err(Fault::NotText("binary data").at(start))
        }
        None if has_stray_nul(line) => Err(Fault::NotUtf8.anywhere()),
        None => Ok(()),
    }
}

/// Fixed-width exports pad a cell or a line with NULs. Anywhere else they are UTF-16 or UTF-32.
fn has_stray_nul(line: &str) -> bool {
    let goes_on = |rest: &str| rest.starts_with(|next| !"\n\t,;\"".contains(next));
    // In UTF-16, the one card `♤A` is `d&A` and a NUL.
    let is_one_wide_card = line.ends_with('\0') && line.chars().count() == 4;
    line.starts_with('\0') || line.split('\0').skip(1).any(goes_on) || is_one_wide_card
}
