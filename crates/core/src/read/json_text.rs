//! Cuts one deal's JSON out of the stream, since the parser takes only a whole value in memory.
//!
//! On the way, Python's and YAML's bare words gain quotes, and comments are left out.

use jsonc_parser::ParseOptions;
use jsonc_parser::ast::Value;
use jsonc_parser::errors::ParseErrorKind;

use super::DEEPEST;
use super::error::{Fault, Place, ReadError};
use super::spelling::is_invisible;
use super::text::{Source, Text};
use super::vocabulary::Vocabulary;
use crate::quoted;

/// Each opening quote, the quote that closes it, and the one that the parser is given for both.
const QUOTES: [[char; 3]; 4] = [['"'; 3], ['\''; 3], ['“', '”', '"'], ['‘', '’', '\'']];

#[derive(Default)]
pub(super) struct JsonText {
    /// How to read the cards in its strings.
    pub vocabulary: Vocabulary,
    json: String,
    /// Where each token starts, here and in the input, and its first character there.
    tokens: Vec<(usize, (Place, char))>,
    /// The brackets that are still open.
    pub open: String,
}

impl JsonText {
    /// Text from the middle of a top-level list.
    pub fn in_list(place: Place) -> Self {
        Self {
            json: "[".to_owned(),
            tokens: vec![(0, (place, '['))],
            open: "[".to_owned(),
            ..Self::default()
        }
    }

    /// Copies to the end of the value or, with `one_item`, of one item in a top-level list. That
    /// leaves the list open, and closes only the copy.
    pub fn copy(&mut self, text: &mut Text<impl Source>, one_item: bool) -> Result<(), ReadError> {
        if self.json.ends_with(']') {
            self.json.replace_range(self.json.len() - 1.., ",");
        }
        loop {
            let (next, place) = (next_token(text)?, text.place);
            self.tokens.extend(next.map(|first| (self.json.len(), (place, first))));
            match next {
                None => return Err(unexpected(next, "a closing bracket", place)),
                Some('[' | '{') if self.open.len() == DEEPEST => {
                    return Err(Fault::TooDeep.at(place));
                }
                // A line that was cut short must not swallow the deal on the next.
                Some('[' | '{') if place.column == 1 && !self.may_nest() => {
                    return Err(unexpected(next, "the rest of the last line", place));
                }
                Some(mark @ ('[' | '{' | ']' | '}' | ',' | ':')) => {
                    text.pass(mark);
                    let ends_item = one_item && mark == ',' && self.open == "[";
                    self.json.push(if ends_item { ']' } else { mark });
                    match mark {
                        '[' | '{' => self.open.push(mark),
                        ']' | '}' => _ = self.open.pop(),
                        _ => {}
                    }
                    if ends_item || self.open.is_empty() {
                        return Ok(());
                    }
                }
                Some(first) => self.copy_text(text, first)?,
            }
        }
    }

    fn may_nest(&self) -> bool {
        let follows_value = self.json.ends_with("],") || self.json.ends_with("},");
        self.json.is_empty()
            || self.json.ends_with(['[', ':'])
            || follows_value && self.open.ends_with('[')
    }

    fn copy_text(&mut self, text: &mut Text<impl Source>, first: char) -> Result<(), ReadError> {
        let Some(&[_, closer, quote]) = QUOTES.iter().find(|quotes| quotes[0] == first) else {
            self.json.push('"');
            text.take_while(&mut self.json, |letter| {
                !is_blank(letter) && !",:[]{}\"".contains(letter)
            })?;
            self.json.push('"');
            return Ok(());
        };
        text.pass(first);
        self.json.push(quote);
        let mut is_escaped = false;
        let end = text.take_while(&mut self.json, |letter| {
            let is_inside = letter != '\n' && (is_escaped || letter != closer);
            is_escaped = !is_escaped && letter == '\\';
            is_inside
        })?;
        if end != Some(closer) {
            return Err(unexpected(end, "a closing quote", text.place));
        }
        text.pass(closer);
        self.json.push(quote);
        Ok(())
    }

    pub fn parse(&self) -> Result<Value<'_>, ReadError> {
        let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
        let parsed = jsonc_parser::parse_to_ast(&self.json, &Default::default(), &options);
        let parsed = parsed.map_err(|error| {
            let (place, found) = self.token(error.range().start);
            match error.kind() {
                ParseErrorKind::ExpectedColonAfterObjectKey => {
                    unexpected(Some(found), "a colon", place)
                }
                ParseErrorKind::ExpectedComma => unexpected(Some(found), "a comma", place),
                ParseErrorKind::String(_) => Fault::Json("a bad escape".into(), "text").at(place),
                _ => unexpected(Some(found), "a value", place),
            }
        })?;
        parsed.value.ok_or_else(|| Fault::NoCards.anywhere())
    }

    /// The place in the input of the value at this offset or, for a string, of what it holds.
    pub fn place(&self, offset: usize) -> Place {
        let (place, first) = self.token(offset);
        if is_quote(first) { place.after("\"") } else { place }
    }

    fn token(&self, offset: usize) -> (Place, char) {
        self.tokens[self.tokens.partition_point(|token| token.0 <= offset) - 1].1
    }
}

pub(super) fn is_quote(letter: char) -> bool {
    QUOTES.iter().any(|quotes| quotes[0] == letter)
}

/// The next character after any white space, comments and Markdown fences.
pub(super) fn next_token(text: &mut Text<impl Source>) -> Result<Option<char>, ReadError> {
    let mut in_comment = false;
    text.take_while(&mut String::new(), |letter| {
        in_comment = letter != '\n' && (in_comment || matches!(letter, '#' | '/' | '`'));
        in_comment || is_blank(letter) || letter == '\0'
    })
}

pub(super) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == char::REPLACEMENT_CHARACTER || is_invisible(letter)
}

pub(super) fn unexpected(found: Option<char>, expected: &'static str, place: Place) -> ReadError {
    Fault::Json(found.map_or("its end".to_owned(), |it| quoted(&it.to_string())), expected)
        .at(place)
}
