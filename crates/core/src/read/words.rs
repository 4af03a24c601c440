//! Cuts a line into words, and says what each could be.

use std::ops::Range;

use super::spelling::{self, Part};

#[derive(Clone, Debug)]
pub(super) struct Word {
    /// Where the word is, as indexes of the line's characters.
    pub span: Range<usize>,
    pub part: Option<Part>,
    pub number: Option<u64>,
    /// The character after the word, or a space at the end.
    pub mark: char,
}

impl Word {
    pub fn is_card(&self) -> bool {
        matches!(self.part, Some(Part::Card(..)))
    }
}

/// A line without its comment.
pub(super) fn before_comment(line: &[char]) -> &[char] {
    let opens_comment = |at: usize| match line[at..] {
        ['/', '/', ..] => line[..at].iter().all(|letter| letter.is_whitespace()),
        ['#', ref rest @ ..] if is_sheet_error(rest) => false,
        ['#', ref rest @ ..] => {
            // `#12` numbers a deal or a card, but `#2S` is a card commented out.
            let digits = rest.iter().take_while(|letter| letter.is_ascii_digit()).count();
            digits == 0 || rest.get(digits).is_some_and(|&next| !is_separator(next))
        }
        _ => false,
    };
    let spaced_slashes = |at: usize| line[at..].starts_with(&[' ', '/', '/', ' ']);
    let end = (0..line.len()).find(|&at| opens_comment(at) || spaced_slashes(at));
    &line[..end.unwrap_or(line.len())]
}

/// Whether `text` follows the `#` of a spreadsheet's error value, which stands for a lost cell.
fn is_sheet_error(text: &[char]) -> bool {
    let errors = ["N/A", "REF!", "VALUE!", "NAME?", "DIV/0!", "NUM!", "NULL!"];
    errors.iter().any(|error| text.iter().copied().take(error.len()).eq(error.chars()))
}

/// The words in `span` of a line. Cards that are run together become a word each.
pub(super) fn words(line: &[char], span: Range<usize>) -> Vec<Word> {
    let line = &line[..span.end];
    let mut words = Vec::with_capacity(span.len().min(160) / 3);
    let (mut letters, mut places) = (Vec::new(), Vec::new());
    let mut at = span.start;
    while at <= line.len() {
        let letter = line.get(at).map_or(' ', |&letter| narrow(letter));
        let unseen = unseen_length(&line[at..], &letters);
        if unseen > 0 {
            at += unseen;
            continue;
        }
        let is_possessive = matches!(letter, '\'' | '’')
            && letters.last().is_some_and(char::is_ascii_alphabetic)
            && matches!(line[at + 1..], ['s'] | ['s', ' ', ..]);
        // An arrow or a quotation mark parts cards, but `6H>6S` is a move.
        let is_arrow = letter == '>' && letters.is_empty();
        if !(is_separator(letter) || is_arrow) || is_possessive {
            letters.push(letter.to_ascii_lowercase());
            places.push(at);
        } else if !letters.is_empty() {
            places.push(at);
            push_word(&mut words, &letters, &places, letter);
            letters.clear();
            places.clear();
        }
        at += 1;
    }
    words
}

/// `places` holds the index of each letter, and then the index of the word's end.
fn push_word(words: &mut Vec<Word>, letters: &[char], places: &[usize], mark: char) {
    let word = |from: usize, to: usize, part| Word {
        span: places[from]..places[to],
        part,
        number: letters[from..to].iter().try_fold(0, |number: u64, letter| {
            Some(number.saturating_mul(10).saturating_add(letter.to_digit(10)?.into()))
        }),
        mark: if to == letters.len() { mark } else { ' ' },
    };
    if matches!(letters, ['o', 'f'] | ['t', 'h', 'e'] | ['a', 'n', 'd'] | ['t', 'h', 'e', 'n']) {
        return;
    }
    let whole = spelling::leading_part(letters).filter(|&(_, length)| length == letters.len());
    if let Some((part, length)) = whole {
        return words.push(word(0, length, Some(part)));
    }
    let (before, mut used) = (words.len(), 0);
    while let Some((card, length)) = spelling::leading_card(&letters[used..]) {
        words.push(word(used, used + length, Some(card)));
        used += length;
    }
    if used < letters.len() {
        // Many words start like a card, as "Saturday" does; three cards are no accident.
        if words.len() < before + 3 {
            words.truncate(before);
            used = 0;
        }
        words.push(word(used, letters.len(), None));
    }
}

/// How many characters at the start of `rest` add nothing to the word so far.
fn unseen_length(rest: &[char], word: &[char]) -> usize {
    match rest {
        ['\u{fe0e}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}', ..] => 1,
        // A terminal's colour code, copied along with the cards.
        ['\x1b', '[', code @ ..] => {
            let length = code.iter().take_while(|&&c| c.is_ascii_digit() || c == ';').count();
            if code.get(length) == Some(&'m') { length + 3 } else { 0 }
        }
        // Spreadsheets write 9 as 9.0.
        ['.', '0', after @ ..]
            if word.last().is_some_and(char::is_ascii_digit)
                && after.first().is_none_or(|&next| is_separator(next)) =>
        {
            2
        }
        _ => 0,
    }
}

/// The ASCII form of a full-width character.
pub(super) fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        _ => letter,
    }
}

fn is_separator(letter: char) -> bool {
    !letter.is_ascii_alphanumeric()
        && (letter.is_whitespace()
            || ",;:.|/\\-_=+*&#()[]{}\"'`\x1a‘’“”„«»–—−•·→、。".contains(letter))
}

/// The text of a word or a run of words, as it was written.
pub(super) fn text(line: &[char], span: &Range<usize>) -> String {
    line[span.clone()].iter().collect()
}
