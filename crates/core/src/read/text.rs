//! The input as text, with places. Every kind of line end becomes `\n`.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::LONGEST;
use super::error::{Fault, Place, ReadError};

/// A longer run of NULs is damage, not the padding of UTF-16 or UTF-32.
const MOST_NULS: u8 = 7;

/// Text of up to this many bytes is quicker to take a character at a time than in bulk.
const SHORT: usize = 16;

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
        Some(count.and_then(|count| {
            Ok(str::from_utf8(&bytes[..count]).map_err(io::Error::other)?.to_owned())
        }))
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
        self.take_until(into, |text| text.find(|letter| !wanted(letter)))
    }

    /// Takes text up to the place that `find` gives, and returns the character there.
    fn take_until(
        &mut self,
        into: &mut String,
        mut find: impl FnMut(&str) -> Option<usize>,
    ) -> Result<Option<char>, ReadError> {
        loop {
            let end = find(&self.buffer[self.at..]).map_or(self.buffer.len(), |at| self.at + at);
            let stop = self.buffer[end..].chars().next();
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
        let passed = &self.buffer[self.at..][..bytes];
        self.at += bytes;
        if bytes > SHORT && !passed.contains('\n') {
            let count = passed.chars().count() as u64;
            (self.place.column, self.taken) = (self.place.column + count, self.taken + count);
            return;
        }
        for letter in passed.chars() {
            self.place.line += u64::from(letter == '\n');
            self.place.column = if letter == '\n' { 1 } else { self.place.column + 1 };
            self.taken += 1;
        }
    }

    /// Adds a line to `line`, with `\n` at its end, and says whether there was one.
    pub fn read_line(&mut self, line: &mut String) -> Result<bool, ReadError> {
        let before = self.taken;
        let end = self.take_until(line, |text| text.find('\n'))?;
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
        for run in piece.split_inclusive('\r') {
            self.tidier.add(run, &mut self.buffer);
        }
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
    /// Adds text that has no `\r` but at its end.
    fn add(&mut self, run: &str, into: &mut String) {
        if self.has_nuls || run.len() <= SHORT || !run.is_ascii() || run.contains('\0') {
            return self.add_each(run, into);
        }
        // Only the ends can change, or affect other text.
        let end = run.len() - self.recent.len();
        self.add_each(&run[..1], into);
        into.push_str(&run[1..end]);
        self.add_each(&run[end..], into);
    }

    fn add_each(&mut self, text: &str, into: &mut String) {
        into.extend(text.chars().filter_map(|letter| self.tidy(letter)));
    }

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
