//! JSON syntax, as programs and Python's `print` write it.
//!
//! `serde_json` does not say where a value stood, which every error here must; nor can it go on
//! after a bad line, or take single quotes, trailing commas and comments.

use std::io::BufRead;

use super::chars::Chars;
use super::error::{Fault, Place, ReadError};
use super::{DEEPEST, LONGEST};
use crate::quoted;

pub(super) struct Node {
    pub place: Place,
    pub value: Value,
}

pub(super) enum Value {
    /// A string, a number or a constant.
    Text(String),
    List(Vec<Node>),
    /// Keys are in lower case.
    Object(Vec<(String, Node)>),
}

/// Reads about one deal's worth of JSON, and no more than the limit.
pub(super) struct Parser<'a, R> {
    chars: &'a mut Chars<R>,
    start: Place,
    limit: u64,
}

impl<'a, R: BufRead> Parser<'a, R> {
    pub fn new(chars: &'a mut Chars<R>) -> Self {
        Self { start: chars.place, limit: chars.taken + LONGEST, chars }
    }

    pub fn place(&self) -> Place {
        self.chars.place
    }

    pub fn take(&mut self) -> Result<Option<char>, ReadError> {
        if self.chars.taken >= self.limit {
            return Err(Fault::TooLong("this JSON").at(self.start));
        }
        Ok(self.chars.take())
    }

    /// The next character after any white space, comments and Markdown fences.
    pub fn peek(&mut self) -> Result<Option<char>, ReadError> {
        loop {
            match self.chars.peek(0) {
                Some('#' | '/' | '`') => while self.take()?.is_some_and(|letter| letter != '\n') {},
                Some(letter) if letter.is_whitespace() => _ = self.take()?,
                next => return Ok(next),
            }
        }
    }

    pub fn take_if(&mut self, wanted: char) -> Result<bool, ReadError> {
        Ok(self.peek()? == Some(wanted) && self.take()?.is_some())
    }

    /// Passes over a damaged value, up to the next line that opens a new one.
    pub fn recover(&mut self) -> Result<(), ReadError> {
        while self.chars.peek(0).is_some() && !self.opens_line() {
            self.take()?;
        }
        Ok(())
    }

    fn opens_line(&mut self) -> bool {
        self.place().column == 1 && matches!(self.chars.peek(0), Some('{' | '['))
    }

    pub fn unexpected(&mut self, expected: &'static str) -> ReadError {
        let found = self.chars.peek(0).map(|letter| quoted(&letter.to_string()));
        Fault::Json { found: found.unwrap_or_else(|| "its end".to_owned()), expected }
            .at(self.place())
    }

    pub fn node(&mut self, depth: usize) -> Result<Node, ReadError> {
        let next = self.peek()?;
        let mut place = self.place();
        let value = match next {
            Some('[' | '{') if depth == DEEPEST => return Err(Fault::TooDeep.at(place)),
            Some('[') => {
                self.take()?;
                Value::List(self.rest_of_list(Vec::new(), depth + 1)?)
            }
            Some('{') => Value::Object(self.object(depth + 1)?),
            _ => {
                place = place.right(next.is_some_and(is_quote).into());
                Value::Text(self.text()?)
            }
        };
        Ok(Node { place, value })
    }

    /// Steps to a list's next item, and says whether there is one.
    pub fn has_item(&mut self, is_first: bool) -> Result<bool, ReadError> {
        if !is_first && !self.take_if(',')? && self.peek()? != Some(']') {
            return Err(self.unexpected("a comma or ]"));
        }
        Ok(!self.take_if(']')?)
    }

    pub fn rest_of_list(
        &mut self,
        mut items: Vec<Node>,
        depth: usize,
    ) -> Result<Vec<Node>, ReadError> {
        while self.has_item(items.is_empty())? {
            // A line that was cut short must not swallow the deal on the next.
            if matches!(items.last(), Some(Node { value: Value::Text(_), .. })) && self.opens_line()
            {
                return Err(self.unexpected("the rest of the last line"));
            }
            items.push(self.node(depth)?);
        }
        Ok(items)
    }

    fn object(&mut self, depth: usize) -> Result<Vec<(String, Node)>, ReadError> {
        let mut fields = Vec::new();
        self.take()?;
        while !self.take_if('}')? {
            let key = self.text()?.trim().to_ascii_lowercase();
            if !self.take_if(':')? {
                return Err(self.unexpected("a colon"));
            }
            fields.push((key, self.node(depth)?));
            if !self.take_if(',')? && self.peek()? != Some('}') {
                return Err(self.unexpected("a comma or }"));
            }
        }
        Ok(fields)
    }

    fn text(&mut self) -> Result<String, ReadError> {
        if self.peek()?.is_some_and(is_quote) {
            return self.string();
        }
        let mut text = String::new();
        let is_bare = |letter: char| !letter.is_whitespace() && !",:[]{}\"".contains(letter);
        while self.chars.peek(0).is_some_and(is_bare) {
            text.extend(self.take()?);
        }
        if text.is_empty() { Err(self.unexpected("a value")) } else { Ok(text) }
    }

    fn string(&mut self) -> Result<String, ReadError> {
        let closer = match self.take()? {
            Some('“') => Some('”'),
            Some('‘') => Some('’'),
            opener => opener,
        };
        // Escapes count in UTF-16, where a playing-card character takes two.
        let mut units = Vec::new();
        while self.chars.peek(0) != closer {
            if matches!(self.chars.peek(0), None | Some('\n')) {
                return Err(self.unexpected("a closing quote"));
            }
            match self.take()?.unwrap_or_default() {
                '\\' => units.push(self.escape()?),
                letter => units.extend_from_slice(letter.encode_utf16(&mut [0; 2])),
            }
        }
        self.take()?;
        Ok(String::from_utf16_lossy(&units))
    }

    fn escape(&mut self) -> Result<u16, ReadError> {
        let digits = match self.take()? {
            Some('u') => 4,
            Some('x') => 2,
            Some('b' | 'f' | 'n' | 'r' | 't') => return Ok(b' '.into()),
            other => return Ok(other.map_or(0, |letter| u16::try_from(letter).unwrap_or(0xfffd))),
        };
        (0..digits).try_fold(0, |unit, _| {
            let digit = self.chars.peek(0).and_then(|letter| letter.to_digit(16));
            let digit = digit.ok_or_else(|| self.unexpected("a hexadecimal digit"))?;
            self.take()?;
            Ok(unit << 4 | digit as u16)
        })
    }
}

pub(super) fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '\'' | '“' | '‘')
}
