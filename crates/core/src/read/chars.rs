//! Bytes to characters, with their places. Every kind of line end becomes `\n`.

use std::collections::VecDeque;
use std::io::{BufRead, ErrorKind};

use super::error::{Fault, Place, ReadError};

#[derive(Clone, Copy)]
enum Encoding {
    /// Bytes that are not UTF-8 are taken as Windows-1252.
    Utf8,
    Wide {
        width: usize,
        big_endian: bool,
    },
}

pub(super) struct Chars<R> {
    input: R,
    encoding: Option<Encoding>,
    undecoded: Vec<u8>,
    decoded: VecDeque<char>,
    after_return: bool,
    ended: bool,
    /// Why the input ended early, if it did.
    pub failure: Option<ReadError>,
    /// The place of the next character.
    pub place: Place,
    /// How many characters have been taken.
    pub taken: u64,
}

impl<R: BufRead> Chars<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            encoding: None,
            undecoded: Vec::new(),
            decoded: VecDeque::new(),
            after_return: false,
            ended: false,
            failure: None,
            place: Place { line: 1, column: 1 },
            taken: 0,
        }
    }

    #[inline]
    pub fn peek(&mut self, ahead: usize) -> Option<char> {
        while self.decoded.len() <= ahead && !self.ended {
            self.refill();
        }
        self.decoded.get(ahead).copied()
    }

    #[inline]
    pub fn take(&mut self) -> Option<char> {
        let letter = self.peek(0)?;
        self.decoded.pop_front();
        self.taken += 1;
        self.place = match letter {
            '\n' => Place { line: self.place.line + 1, column: 1 },
            _ => self.place.right(1),
        };
        Some(letter)
    }

    #[cold]
    fn refill(&mut self) {
        match self.input.fill_buf() {
            Ok(bytes) => {
                let count = bytes.len().min(8192);
                self.undecoded.extend_from_slice(&bytes[..count]);
                self.input.consume(count);
                self.ended = count == 0;
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => return,
            Err(error) => return self.fail(Fault::Io(error.to_string())),
        }
        if self.encoding.is_none() && (self.ended || self.undecoded.len() >= 4) {
            match sniff(&self.undecoded) {
                Ok(encoding) => self.encoding = Some(encoding),
                Err(fault) => return self.fail(fault),
            }
        }
        let Some(encoding) = self.encoding else { return };
        let mut used = 0;
        // No character is longer than four bytes, so those that a read cut in two can wait.
        while let Some((letter, length)) = encoding.first(&self.undecoded[used..], self.ended) {
            used += length;
            match letter {
                '\n' if self.after_return => {}
                '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => self.decoded.push_back('\n'),
                // Files joined end to end have byte-order marks in the middle.
                '\u{feff}' => {}
                _ => self.decoded.push_back(letter),
            }
            self.after_return = letter == '\r';
        }
        self.undecoded.drain(..used);
    }

    fn fail(&mut self, fault: Fault) {
        self.failure = Some(fault.anywhere());
        self.ended = true;
    }
}

fn sniff(start: &[u8]) -> Result<Encoding, Fault> {
    let (width, big_endian) = match start {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err(Fault::NotText("a workbook, a document or an archive"));
        }
        [0x1f, 0x8b, ..] => return Err(Fault::NotText("a compressed file")),
        [b'%', b'P', b'D', b'F', ..] => return Err(Fault::NotText("a PDF")),
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
            return Err(Fault::NotText("a picture"));
        }
        [_, _, 0, 0, ..] => (4, false),
        [0, 0, ..] => (4, true),
        // Without a byte-order mark, the high byte of ASCII or of a suit symbol gives it away.
        [0xff, 0xfe, ..] | [_, 0, ..] | [_, 0x26, _, 0, ..] => (2, false),
        [0xfe, 0xff, ..] | [0, ..] | [0x26, _, 0, ..] => (2, true),
        _ => return Ok(Encoding::Utf8),
    };
    Ok(Encoding::Wide { width, big_endian })
}

impl Encoding {
    /// The first character and its length in bytes, or `None` if more bytes are needed.
    #[inline]
    fn first(self, bytes: &[u8], ended: bool) -> Option<(char, usize)> {
        let &lead = bytes.first()?;
        match self {
            Self::Utf8 if lead.is_ascii() => Some((lead.into(), 1)),
            Self::Utf8 => {
                let length = lead.leading_ones() as usize;
                let encoded = bytes.get(..length.min(4));
                let letter = encoded.and_then(|bytes| str::from_utf8(bytes).ok()?.chars().next());
                (encoded.is_some() || ended)
                    .then(|| letter.map_or((windows_1252(lead), 1), |letter| (letter, length)))
            }
            Self::Wide { width, big_endian } => first_wide(bytes, width, big_endian)
                .or_else(|| ended.then_some((char::REPLACEMENT_CHARACTER, bytes.len()))),
        }
    }
}

fn first_wide(bytes: &[u8], width: usize, big_endian: bool) -> Option<(char, usize)> {
    let unit = |index: usize| {
        let bytes = bytes.get(index * width..(index + 1) * width)?.iter();
        let append = |value: u32, &byte: &u8| value << 8 | u32::from(byte);
        Some(if big_endian { bytes.fold(0, append) } else { bytes.rfold(0, append) })
    };
    let first = unit(0)?;
    let letter = if width == 2 && (0xd800..0xdc00).contains(&first) {
        char::decode_utf16([first as u16, unit(1)? as u16]).next()?.ok()
    } else {
        char::from_u32(first)
    };
    let letter = letter.unwrap_or(char::REPLACEMENT_CHARACTER);
    Some((letter, width.max(2 * letter.len_utf16())))
}

/// Only punctuation differs from Latin-1 in ways that matter to a deck.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x91..=0x97 => ['‘', '’', '“', '”', '•', '–', '—'][usize::from(byte - 0x91)],
        0x80..=0x9f => char::REPLACEMENT_CHARACTER,
        _ => byte.into(),
    }
}
