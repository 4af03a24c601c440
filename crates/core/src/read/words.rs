//! Cuts a line into words, and says what each could be.

use super::error::Place;
use super::spelling::{self, Part};

/// Words that add nothing to a list of cards.
const FILLERS: &[&str] = &["of", "the", "and", "then"];

#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    /// The line from this word on.
    pub tail: &'a str,
    pub place: Place,
    pub part: Option<Part>,
}

impl<'a> Word<'a> {
    pub fn is_card(&self) -> bool {
        matches!(self.part, Some(Part::Card(..)))
    }

    pub fn is_rank(&self) -> bool {
        matches!(self.part, Some(Part::Rank(..)))
    }

    pub fn is_suit(&self) -> bool {
        matches!(self.part, Some(Part::Suit(_)))
    }

    pub fn lower(&self) -> String {
        let letters = self.text.chars().filter(|&letter| !spelling::is_invisible(letter));
        letters.flat_map(char::to_lowercase).map(spelling::plain).collect()
    }

    pub fn number(&self) -> Option<u64> {
        (!self.is_card() && self.text.starts_with(char::is_numeric))
            .then(|| self.lower().parse().ok())?
    }

    pub fn after(&self) -> &'a str {
        &self.tail[self.text.len()..]
    }

    /// Whether one of `marks` comes straight after the word.
    pub fn is_before(&self, marks: &str) -> bool {
        self.after().starts_with(|letter| marks.contains(spelling::plain(letter)))
    }

    /// The text from this word to a later one, as it was written.
    pub fn through(&self, last: &Self) -> &'a str {
        &self.tail[..self.tail.len() - last.after().len()]
    }
}

/// A line without its comment.
pub(super) fn before_comment(line: &str) -> &str {
    const SHEET_ERRORS: &[&str] = &["N/A", "REF!", "VALUE!", "NAME?", "DIV/0!", "NUM!", "NULL!"];
    let opens_comment = |&at: &usize| {
        // `#12` numbers a deal or a card, but `#2S` is a card commented out.
        let rest = &line[at + 1..];
        let after_digits = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let is_number = after_digits != rest && after_digits.chars().take(1).all(is_separator);
        !is_number && !SHEET_ERRORS.iter().any(|error| rest.starts_with(error))
    };
    let hash = line.match_indices('#').map(|(at, _)| at).find(opens_comment);
    let slashes = if line.trim_start().starts_with("//") { Some(0) } else { line.find(" // ") };
    &line[..hash.into_iter().chain(slashes).min().unwrap_or(line.len())]
}

/// The words of some text that starts at `place`. Cards that are run together become a word each.
pub(super) fn words(mut tail: &str, mut place: Place) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    while let Some(first) = tail.chars().next() {
        // An arrow or a quotation mark parts cards, but `6H>6S` is a move.
        let is_gap = is_separator(first) || first == '>' || spelling::is_invisible(first);
        let gap = if is_gap { Some(first.len_utf8()) } else { colour_code(tail) };
        let mut length = gap.unwrap_or_else(|| word_length(tail));
        if gap.is_none() {
            push_word(&mut words, Word { text: &tail[..length], tail, place, part: None });
            // Spreadsheets write 9 as 9.0.
            let is_decimal =
                tail[length..].strip_prefix(".0").is_some_and(|rest| word_length(rest) == 0);
            length +=
                if is_decimal && tail.as_bytes()[length - 1].is_ascii_digit() { 2 } else { 0 };
        }
        (tail, place) = (&tail[length..], place.after(&tail[..length]));
    }
    words
}

fn word_length(text: &str) -> usize {
    let ends_word = |&(at, letter): &(usize, char)| match letter {
        '\'' | '’' | '\u{fffd}' => {
            let is_possessive =
                matches!(text.as_bytes()[at + letter.len_utf8()..], [b's'] | [b's', b' ', ..]);
            !(is_possessive && text[..at].ends_with(char::is_alphabetic))
        }
        _ => is_separator(letter) || colour_code(&text[at..]).is_some(),
    };
    text.char_indices().find(ends_word).map_or(text.len(), |(at, _)| at)
}

fn push_word<'a>(words: &mut Vec<Word<'a>>, word: Word<'a>) {
    let (before, mut rest) = (words.len(), word);
    while let Some((card, after)) = spelling::leading_card(rest.text) {
        let (text, tail) = rest.tail.split_at(rest.text.len() - after.len());
        words.push(Word { text, part: Some(card), ..rest });
        rest = Word { text: after, tail, place: rest.place.after(text), part: None };
    }
    // Many words start like a card, as "Saturday" does; three cards are no accident.
    if !rest.text.is_empty() && words.len() < before + 3 {
        words.truncate(before);
        // A zero is a ten only where it touches its suit.
        let whole = spelling::leading_part(word.text)
            .filter(|(_, after)| after.is_empty() && word.text != "0");
        rest = Word { part: whole.map(|(part, _)| part), ..word };
    }
    if !rest.text.is_empty() && !FILLERS.iter().any(|it| spelling::strip(word.text, it) == Some(""))
    {
        words.push(rest);
    }
}

/// The length of a terminal's colour code, which may be copied along with the cards.
fn colour_code(text: &str) -> Option<usize> {
    let code = text.strip_prefix("\x1b[")?;
    let rest = code.trim_start_matches(|letter| matches!(letter, '0'..='9' | ';'));
    Some(text.len() - rest.strip_prefix('m')?.len())
}

/// U+FFFD stands for a byte that is not UTF-8, such as a quotation mark in Windows-1252.
fn is_separator(letter: char) -> bool {
    const MARKS: &str = ",;:.|/\\-_=+*&#()[]{}\"'`\0\x1a‘’“”„«»–—−•·→、。\u{fffd}";
    !letter.is_ascii_alphanumeric()
        && (letter.is_whitespace() || MARKS.contains(spelling::plain(letter)))
}
