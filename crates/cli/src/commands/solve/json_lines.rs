//! A file's JSON Lines, for each thread to read its own.
//!
//! A line that is a whole deal by itself means the same in the file, if all before it are so too.
//! From the first that is not, the file goes to the one reader that knows places and layouts.

use std::io::{BufRead, Read};

use accordion_core::{Card, read};

use crate::source::{Deal, vocabulary};

/// A solved deal takes under 1,000 bytes.
const LONGEST_LINE: u64 = 4096;
const LONGEST_KEY: usize = 40;

/// The lines that are not blank. One that is too long or unreadable comes out empty.
pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = Vec<u8>> {
    std::iter::from_fn(move || {
        loop {
            let mut line = Vec::new();
            match input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                Ok(0) => return None,
                Ok(length) if length as u64 == LONGEST_LINE => return Some(Vec::new()),
                Ok(_) if line.trim_ascii().is_empty() => {}
                Ok(_) => return Some(line),
                Err(_) => return Some(Vec::new()),
            }
        }
    })
}

/// The deal, if the line is one JSON object with a whole deck. A short deck would need a note.
pub fn whole_deal(line: &[u8]) -> Option<Deal> {
    let text = str::from_utf8(line).ok()?.trim_ascii_end();
    let (key, _) = text.strip_prefix("{\"")?.split_once("\":")?;
    let is_key = key.len() <= LONGEST_KEY && key.chars().all(|it| it.is_alphabetic() || it == '_');
    // A comment could run on into the next line.
    if !is_key || !text.ends_with('}') || text.contains("/*") {
        return None;
    }
    let read::Deal { deck, rules, .. } = read::text(text, vocabulary()).ok()?;
    (deck.cards().len() == Card::ALL.len()).then_some(Deal { deck, number: None, rules })
}
