//! The input's lines of cards, with comments, titles, labels and numbering taken out.

use std::io::BufRead;

use super::chars::Chars;
use super::columns::Columns;
use super::error::{Fault, Place, ReadError};
use super::json_lines::{self, JsonLines};
use super::line::{self, Line, Slot};
use super::words::{self, Word};
use super::{LONGEST, WHOLE_DECK, titles};
use crate::quoted;

pub(super) struct Lines<R> {
    chars: Chars<R>,
    json: Option<JsonLines>,
    text: Vec<char>,
    columns: Option<Columns>,
    has_cards: bool,
    /// The first word of the last title, which later headings may repeat.
    title_word: String,
    /// The last line's number in a list, and how many cards it had.
    numbering: Option<(u64, usize)>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            chars: Chars::new(input),
            json: None,
            text: Vec::new(),
            columns: None,
            has_cards: false,
            title_word: String::new(),
            numbering: None,
        }
    }

    /// The next line with cards. After an error, nothing more can be read.
    pub fn next_line(&mut self) -> Result<Option<Line>, ReadError> {
        let mut line = Line::default();
        let outcome = self.fill(&mut line);
        if let Some(failure) = self.chars.failure.take() {
            return Err(failure);
        }
        outcome?;
        if let Some(doubt) = line.unless_whole.take_if(|_| line.slots.is_empty()) {
            line.slots.push(Slot { place: self.chars.place, card: Err(doubt), number: None });
        }
        self.has_cards |= !line.slots.is_empty();
        if !self.has_cards {
            return Err(line.skipped.map_or(Fault::NoCards, Fault::OnlyTitle).anywhere());
        }
        Ok((!line.slots.is_empty()).then_some(line))
    }

    fn fill(&mut self, line: &mut Line) -> Result<(), ReadError> {
        let (first_place, first_taken) = (self.chars.place, self.chars.taken);
        while line.slots.is_empty() {
            if !self.has_cards && self.json.is_none() && json_lines::starts(&mut self.chars) {
                self.json = Some(JsonLines::default());
            }
            if let Some(json) = &mut self.json {
                *line = json.next_line(&mut self.chars)?.unwrap_or_default();
                break;
            }
            if self.chars.taken - first_taken > LONGEST {
                return Err(Fault::TooLong("the text before the next card").at(first_place));
            }
            let start = self.chars.place;
            if !self.read_text()? {
                break;
            }
            if is_binary(&self.text) {
                return Err(Fault::NotText("binary data").at(start));
            }
            let text = std::mem::take(&mut self.text);
            self.interpret(&text, start, line);
            self.text = text;
            line.starts_block |= line.slots.is_empty();
        }
        Ok(())
    }

    /// Reads one line, or one row of a sheet, whose quoted cells may hold line ends.
    fn read_text(&mut self) -> Result<bool, ReadError> {
        let start = self.chars.place;
        let mut in_cell = false;
        self.text.clear();
        while let Some(letter) = self.chars.take() {
            if letter == '"' && self.columns.is_some() {
                in_cell = !in_cell && self.text.last().is_none_or(|&last| "\t;|,\"".contains(last));
            } else if letter == '\n' && !in_cell {
                return Ok(true);
            }
            if self.text.len() as u64 == LONGEST {
                return Err(Fault::TooLong("this line").at(start));
            }
            self.text.push(letter);
        }
        Ok(!self.text.is_empty())
    }

    fn interpret(&mut self, whole: &[char], start: Place, line: &mut Line) {
        let text = words::before_comment(whole);
        let words = words::words(text, 0..text.len());
        let is_fence =
            text.starts_with(&['`'; 3]) && matches!(&words[..], [name] if !name.is_card());
        let Some(first) = words.first().filter(|_| !is_fence) else { return };
        let is_title = titles::is_title(text, &words);
        if is_title && let Some(columns) = Columns::from_header(whole) {
            self.columns = Some(columns);
            return;
        }
        let is_heading = is_title
            && (titles::is_label(text, first)
                || text.last() == Some(&':')
                || self.title_word == titles::lower(text, first));
        let may_be_title = line.starts_block || !self.has_cards;
        let row = self.columns.as_ref().and_then(|columns| columns.row(whole));
        let is_only_a_note = is_title && row.as_ref().is_some_and(|row| row.words.is_empty());
        if let Some(row) = row.filter(|row| !row.words.is_empty() && !is_heading) {
            line.slots = line::slots(whole, start, &row.words, false);
            line.slots[0].number = row.position;
        } else if !is_title && may_be_title && titles::may_head_a_whole_deck(text, &words) {
            let doubt = line::slots(text, start, &words, false)
                .into_iter()
                .find_map(|slot| slot.card.err());
            line.unless_whole = line.unless_whole.take().or(doubt);
        } else if !is_title {
            self.interpret_cards(text, start, &words, line);
        } else if is_heading || may_be_title || is_only_a_note {
            self.title_word = titles::lower(text, first);
            skip(text, &words, line);
        } else {
            // Straight after some cards, prose is more likely a damaged deal than a title.
            let found = quoted(words::text(text, &(first.span.start..text.len())).trim_end());
            line.slots.push(Slot::bad(start.right(first.span.start), Fault::Remark(found)));
        }
    }

    fn interpret_cards(&mut self, text: &[char], start: Place, words: &[Word], line: &mut Line) {
        let (label, words) = words.split_at(label_length(text, words));
        skip(text, label, line);
        let words = without_remark(text, words);
        let is_sound = |slots: &[Slot]| slots.iter().all(|slot| slot.card.is_ok());
        let previous = self.numbering.take();
        line.slots = line::slots(text, start, words, false);
        let [first @ Word { number: Some(number), .. }, rest @ ..] = words else { return };
        if rest.is_empty() {
            return;
        }

        // The number could also be a card that has lost its suit, so it takes evidence.
        let numbered = line::slots(text, start, rest, true);
        let continues = previous.is_some_and(|(last, cards)| {
            number.checked_sub(last).is_some_and(|step| step == 1 || step == cards as u64)
        });
        let is_listed = ".)".contains(first.mark) && text.get(first.span.end + 1) == Some(&' ');
        let is_marked = ".):".contains(first.mark) || text[..first.span.start].ends_with(&['#']);
        let is_likely = is_marked || !label.is_empty() || *number <= 1;
        let is_needed = !is_sound(&line.slots) && is_sound(&numbered);
        let is_whole = numbered.len() == WHOLE_DECK;
        let is_stray = line.slots[0].card.is_err();
        if continues || is_listed || (is_needed || is_stray) && (is_likely || is_whole) {
            if !is_marked && !continues {
                skip(text, &words[..1], line);
            }
            line.slots = numbered;
            line.slots[0].number = Some(*number);
            self.numbering = Some((*number, line.slots.len()));
        }
    }
}

/// A stray control character spoils one deal; many mean that the rest is not worth reporting.
fn is_binary(text: &[char]) -> bool {
    text.iter().filter(|letter| matches!(letter, '\0'..='\x08' | '\x0e'..='\x1a')).count() >= 8
}

/// How many words label the line's cards, as in `Friday: AS KD` or `Card 1, AS`.
fn label_length(text: &[char], words: &[Word]) -> usize {
    let before_cards = words.iter().take_while(|word| !word.is_card()).count().min(words.len() - 1);
    let is_closed = |word: &Word| {
        let after = text[word.span.end..].iter().find(|&&letter| !" \"'".contains(letter));
        matches!(after, Some(':' | '='))
    };
    let closed = words[..before_cards].iter().position(is_closed).map(|last| last + 1);
    // Nothing can be missing from a line with 52 cards, whatever comes before them.
    let before_deck =
        (without_remark(text, &words[before_cards..]).len() == WHOLE_DECK).then_some(before_cards);
    let labelled = (before_cards > 0 && titles::is_label(text, &words[0])).then_some(1);
    let lengths = [closed, before_deck, labelled].into_iter().flatten();
    lengths.into_iter().find(|&it| it > 0 && titles::is_title(text, &words[..it])).unwrap_or(0)
}

/// A whole deck may be followed by a remark, as in a sheet's last column.
fn without_remark<'a>(text: &[char], words: &'a [Word]) -> &'a [Word] {
    match words.split_at_checked(WHOLE_DECK) {
        Some((deck, remark @ [_, ..]))
            if deck.iter().all(Word::is_card) && titles::is_title(text, remark) =>
        {
            deck
        }
        _ => words,
    }
}

fn skip(text: &[char], words: &[Word], line: &mut Line) {
    if let (Some(first), Some(last), None) = (words.first(), words.last(), &line.skipped) {
        line.skipped = Some(quoted(&words::text(text, &(first.span.start..last.span.end))));
    }
}
