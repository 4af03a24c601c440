//! The input as text, with places. Every kind of line end becomes `\n`.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::LONGEST;
use super::error::{Fault, Place, ReadError};

/// A longer run of NULs is damage, not the padding of UTF-16 or UTF-32.
const MOST_NULS: u8 = 7;

/// Text in pieces. Bytes and strings are apart so that the browser, which decodes for itself, need
/// not download the decoder's tables.
pub(super) trait Source: Iterator<Item = io::Result<String>> {}

impl<S: Iterator<Item = io::Result<String>>> Source for S {}

pub(super) struct Decoded<R>(DecodeReaderBytes<R, Vec<u8>>);

impl<R: Read> Decoded<R> {
    pub fn new(input: R) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        Self(decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(input))
    }
}

impl<R: Read> Iterator for Decoded<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        // The decoder never cuts a character in two.
        let mut bytes = [0; 8192];
        let count =
            self.0.read(&mut bytes).map(|count| (count > 0).then_some(count)).transpose()?;
        Some(count.map(|count| String::from_utf8_lossy(&bytes[..count]).into()))
    }
}

pub(super) struct Text<S> {
    input: S,
    buffer: String,
    at: usize,
    tidier: Tidier,
    /// The place of the next character.
    pub place: Place,
    /// How many characters have been taken.
    pub taken: u64,
    /// What is being read, where it starts, and how many characters were taken before it.
    reading: (&'static str, Place, u64),
}

impl<S: Source> Text<S> {
    pub fn new(input: S) -> Self {
        let (place, tidier) = (Place { line: 1, column: 1 }, Tidier::default());
        Self {
            input,
            buffer: String::new(),
            at: 0,
            tidier,
            place,
            taken: 0,
            reading: ("", place, 0),
        }
    }

    /// Starts on something that must end within the limit.
    pub fn begin(&mut self, name: &'static str) {
        self.reading = (name, self.place, self.taken);
    }

    /// The text to come. No more is read than is needed, since a pipe may be slow to give it.
    pub fn ahead(&mut self, is_enough: impl Fn(&str) -> bool) -> Result<&str, ReadError> {
        while !is_enough(&self.buffer[self.at..]) && self.refill()? {}
        Ok(&self.buffer[self.at..])
    }

    /// Takes characters until one is not `wanted`, which it returns.
    pub fn take_while(
        &mut self,
        into: &mut String,
        mut wanted: impl FnMut(char) -> bool,
    ) -> Result<Option<char>, ReadError> {
        loop {
            let mut letters = self.buffer[self.at..].chars();
            let stop = letters.find(|&letter| !wanted(letter));
            let end = self.buffer.len() - letters.as_str().len() - stop.map_or(0, char::len_utf8);
            into.push_str(&self.buffer[self.at..end]);
            self.pass(end - self.at);
            let (name, start, before) = self.reading;
            if self.taken - before > LONGEST {
                return Err(Fault::TooLong(name).at(start));
            } else if stop.is_some() || !self.refill()? {
                return Ok(stop);
            }
        }
    }

    /// Moves on by some bytes that have been seen.
    pub fn pass(&mut self, bytes: usize) {
        for letter in self.buffer[self.at..][..bytes].chars() {
            self.place.line += u64::from(letter == '\n');
            self.place.column = if letter == '\n' { 1 } else { self.place.column + 1 };
            self.taken += 1;
        }
        self.at += bytes;
    }

    /// Adds a line to `line`, with `\n` at its end, and says whether there was one.
    pub fn read_line(&mut self, line: &mut String) -> Result<bool, ReadError> {
        let before = self.taken;
        let end = self.take_while(line, |letter| letter != '\n')?;
        self.pass(end.map_or(0, char::len_utf8));
        line.push('\n');
        Ok(self.taken > before)
    }

    fn refill(&mut self) -> Result<bool, ReadError> {
        if self.tidier.is_unreadable {
            return Err(Fault::UnmarkedSymbols.anywhere());
        }
        let piece = match self.input.next() {
            None => return Ok(false),
            Some(Err(error)) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            Some(piece) => piece.map_err(|error| Fault::Io(error.to_string()).anywhere())?,
        };
        self.buffer.drain(..std::mem::take(&mut self.at));
        self.buffer.extend(piece.chars().filter_map(|letter| self.tidier.tidy(letter)));
        Ok(true)
    }
}

/// Passes over NULs and byte-order marks, and makes line ends alike.
#[derive(Default)]
struct Tidier {
    last_kept: char,
    passed_over: u8,
    recent: [char; 4],
    has_nuls: bool,
    is_unreadable: bool,
}

impl Tidier {
    #[inline]
    fn tidy(&mut self, letter: char) -> Option<char> {
        self.recent = [self.recent[1], self.recent[2], self.recent[3], letter];
        self.has_nuls |= letter == '\0';
        self.is_unreadable |= self.has_nuls && has_split_symbol(self.recent);
        if self.is_unreadable {
            return None;
        } else if matches!(letter, '\0' | '\u{feff}') && self.passed_over < MOST_NULS {
            self.passed_over += 1;
            return None;
        } else if !matches!(letter, '\0' | '\u{feff}') {
            self.passed_over = 0;
        }
        match (std::mem::replace(&mut self.last_kept, letter), letter) {
            ('\r', '\n') => None,
            (_, '\r' | '\u{85}' | '\u{2028}' | '\u{2029}') => Some('\n'),
            _ => Some(letter),
        }
    }
}

/// In unmarked UTF-16 a suit symbol is two ASCII characters, so `A♤` would pass for `Ad&`.
fn has_split_symbol(letters: [char; 4]) -> bool {
    let is_symbol =
        |pair: &[char]| matches!(pair, ['`'..='g', '&' | '\''] | ['&' | '\'', '`'..='g']);
    letters.contains(&'\0') && letters.windows(2).any(is_symbol)
}
