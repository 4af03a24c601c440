//! The input as a stream of characters with places. Every kind of line end becomes `\n`.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::LONGEST;
use super::error::{Fault, Place, ReadError};

/// Text in pieces. The browser decodes for itself, and so need not download the decoder's tables.
pub(super) trait Source: Iterator<Item = io::Result<String>> {}

impl<S: Iterator<Item = io::Result<String>>> Source for S {}

/// Bytes as UTF-8, or as UTF-16 if a byte-order mark says so.
pub(super) struct Decoded<R>(encoding_rs_io::DecodeReaderBytes<R, Vec<u8>>);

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
        match self.0.read(&mut bytes) {
            Ok(0) => None,
            read => Some(read.map(|count| String::from_utf8_lossy(&bytes[..count]).into_owned())),
        }
    }
}

pub(super) struct Text<S> {
    input: S,
    buffer: String,
    at: usize,
    /// Whether the last piece ended with `\r`, whose `\n` may start the next.
    ends_in_return: bool,
    /// The place of the next character.
    pub place: Place,
    /// How many characters have been taken.
    pub taken: u64,
    /// What is being read, where it starts, and how many characters were taken before it.
    limited: (&'static str, Place, u64),
}

impl<S: Source> Text<S> {
    pub fn new(input: S) -> Self {
        let (buffer, place) = (String::new(), Place { line: 1, column: 1 });
        Self {
            input,
            buffer,
            at: 0,
            ends_in_return: false,
            place,
            taken: 0,
            limited: ("", place, 0),
        }
    }

    /// Starts on something that must end within the limit.
    pub fn begin(&mut self, name: &'static str) {
        self.limited = (name, self.place, self.taken);
    }

    /// The text to come. No more is read than is needed, since a pipe may be slow to give it.
    pub fn peek(&mut self, is_enough: impl Fn(&str) -> bool) -> Result<&str, ReadError> {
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
            let (name, start, taken_before) = self.limited;
            if self.taken - taken_before > LONGEST {
                return Err(Fault::TooLong(name).at(start));
            }
            match self.buffer[self.at..].chars().next() {
                Some(letter) if wanted(letter) => {
                    into.push(letter);
                    self.pass(letter);
                }
                None if self.refill()? => {}
                stop => return Ok(stop),
            }
        }
    }

    /// Moves past `letter`, which is the next character.
    pub fn pass(&mut self, letter: char) {
        let Place { line, column } = self.place;
        self.place = match letter {
            '\n' => Place { line: line + 1, column: 1 },
            _ => Place { line, column: column + 1 },
        };
        self.at += letter.len_utf8();
        self.taken += 1;
    }

    /// Adds a line and any `\n` at its end to `line`, and says whether there was one.
    pub fn read_line(&mut self, line: &mut String) -> Result<bool, ReadError> {
        let taken_before = self.taken;
        if let Some(end) = self.take_while(line, |letter| letter != '\n')? {
            line.push(end);
            self.pass(end);
        }
        Ok(self.taken > taken_before)
    }

    fn refill(&mut self) -> Result<bool, ReadError> {
        let piece = match self.input.next() {
            None => return Ok(false),
            Some(Err(error)) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            Some(piece) => piece.map_err(|error| Fault::Io(error.to_string()).anywhere())?,
        };
        let rest = piece.strip_prefix('\n').filter(|_| self.ends_in_return).unwrap_or(&piece);
        self.ends_in_return = piece.ends_with('\r');
        self.buffer.drain(..std::mem::take(&mut self.at));
        self.buffer +=
            &rest.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
        Ok(true)
    }
}
