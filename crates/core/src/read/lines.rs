//! The lines of text that hold cards, with comments, titles, labels and numbering taken out.

use super::error::{Fault, Place, ReadError};
use super::json::{self, JsonDeals};
use super::sheet::Sheet;
use super::slots::{self, Heading, Slot, slots};
use super::text::{Source, Text};
use super::vocabulary::Vocabulary;
use super::words::{self, Word};
use super::{LONGEST, WHOLE_DECK, binary, titles};
use crate::quoted;

pub(super) struct Lines<S> {
    pub vocabulary: Vocabulary,
    text: Text<S>,
    json: Option<JsonDeals>,
    sheet: Option<Sheet>,
    has_cards: bool,
    /// The first word of the last title, which later headings may repeat.
    title_word: String,
    /// The last line's number in a list, and how many cards it had.
    numbering: Option<(u64, usize)>,
}

impl<S: Source> Lines<S> {
    pub fn new(input: S) -> Self {
        let (text, title_word) = (Text::new(input), String::new());
        Self {
            vocabulary: Vocabulary::default(),
            text,
            json: None,
            sheet: None,
            has_cards: false,
            title_word,
            numbering: None,
        }
    }

    /// The next line's slots, of which there is at least one. An error ends the input.
    pub fn next_line(&mut self) -> Result<Option<Vec<Slot>>, ReadError> {
        let mut heading = Heading::default();
        let mut line = self.find_cards(&mut heading)?;
        if let Some((error, _)) = heading.unexplained.take_if(|_| line.is_empty()) {
            line.push(Slot::new(self.text.place, Err(error)));
        }
        let Some(first) = line.first_mut() else {
            let fault = heading.skipped.map_or(Fault::NoCards, Fault::OnlyTitle);
            return if self.has_cards { Ok(None) } else { Err(fault.anywhere()) };
        };
        first.heading = first.heading.take().or_else(|| Some(Box::new(heading)));
        self.has_cards = true;
        Ok(Some(line))
    }

    fn find_cards(&mut self, heading: &mut Heading) -> Result<Vec<Slot>, ReadError> {
        let (first_place, first_taken) = (self.text.place, self.text.taken);
        loop {
            if !self.has_cards && json::starts(&mut self.text)? {
                // JSON says plainly what its cards are, so nothing above it is in doubt.
                (self.json, *heading) = (Some(JsonDeals::new(self.vocabulary)), Heading::default());
            }
            if let Some(json) = &mut self.json {
                return Ok(json.next_line(&mut self.text)?.unwrap_or_default());
            } else if self.text.taken - first_taken > LONGEST {
                return Err(Fault::TooLong("the text before the next card").at(first_place));
            }
            let (start, mut whole) = (self.text.place, String::new());
            self.text.begin("this line");
            if !self.text.read_line(&mut whole)? {
                return Ok(Vec::new());
            }
            binary::refuse(&whole, start)?;
            if let Some(sheet) = &mut self.sheet {
                sheet.cut(&mut whole, |row| self.text.read_line(row))?;
            }
            let found = self.interpret(&whole, start, heading);
            if !found.is_empty() {
                return Ok(found);
            }
            heading.starts_block = true;
        }
    }

    fn interpret(&mut self, whole: &str, start: Place, heading: &mut Heading) -> Vec<Slot> {
        let mut found = Vec::new();
        let text = words::before_comment(whole).trim_end_matches('\n');
        let words = self.vocabulary.apply(words::words(text, start));
        let is_fence = text.starts_with("```") && matches!(&words[..], [name] if !name.is_card());
        let Some(first) = words.first().filter(|_| !is_fence) else { return found };
        let is_title = titles::is_title(&words);
        if is_title && let Some(sheet) = Sheet::from_header(whole) {
            self.sheet = Some(sheet);
            return found;
        }
        let is_surely_title = is_title
            && (titles::is_label(first) || text.ends_with(':') || self.title_word == first.lower());
        let may_be_title = heading.starts_block || !self.has_cards;
        let row = self.sheet.as_ref().and_then(|sheet| sheet.row(whole, start));
        let row = row.map(|(cells, position)| (self.vocabulary.apply(cells), position));
        if let Some((cells, position)) =
            row.as_ref().filter(|row| !row.0.is_empty() && !is_surely_title)
        {
            found = slots(cells, false);
            found[0].number = *position;
        } else if is_title && let Some(refusal) = self.vocabulary.refusal(&words) {
            found.push(refusal);
        } else if is_title && (is_surely_title || may_be_title || row.is_some()) {
            self.title_word = first.lower();
            skip(&words, heading);
        } else if is_title {
            // Straight after some cards, prose is more likely a damaged deal than a title.
            found.push(Slot::bad(first.place, Fault::Remark(quoted(first.tail.trim_end()))));
        } else if may_be_title && let Some(count) = cards_headed_by(&words) {
            let mut doubtful = slots(&words, false);
            self.vocabulary.explain(&words, &mut doubtful);
            let error = doubtful.into_iter().find_map(|slot| slot.card.err());
            heading.unexplained = heading.unexplained.take().or(error.map(|error| (error, count)));
        } else {
            found = self.interpret_cards(text, &words, heading);
            slots::refuse_piles(text, start, &mut found);
        }
        self.vocabulary.explain(&words, &mut found);
        found
    }

    fn interpret_cards(&mut self, text: &str, words: &[Word], heading: &mut Heading) -> Vec<Slot> {
        let (label, words) = words.split_at(label_length(words));
        skip(label, heading);
        let words = without_remark(words);
        let previous = self.numbering.take();
        let mut found = slots(words, false);
        let [first, rest @ ..] = words else { return found };
        let Some(number) = first.number().filter(|_| !rest.is_empty()) else { return found };

        // The number could also be a card that has lost its suit, so it takes evidence.
        let numbered = slots(rest, true);
        let continues = previous.is_some_and(|(last, cards)| {
            number.checked_sub(last).is_some_and(|step| step == 1 || step == cards as u64)
        });
        let is_listed = first.is_before(".)") && first.after().chars().nth(1) == Some(' ');
        let is_marked =
            first.is_before(".):") || text[..text.len() - first.tail.len()].ends_with('#');
        let is_likely =
            is_marked || !label.is_empty() || number <= 1 || numbered.len() == WHOLE_DECK;
        let is_sound = |slots: &[Slot]| slots.iter().all(|slot| slot.card.is_ok());
        let is_needed = found[0].card.is_err() || !is_sound(&found) && is_sound(&numbered);
        if continues || is_listed || is_needed && is_likely {
            skip(if is_marked || continues { &[] } else { &words[..1] }, heading);
            found = numbered;
            found[0].number = Some(number);
            self.numbering = Some((number, found.len()));
        }
        found
    }
}

/// How many cards must follow a doubtful line to show that it is a count or a title.
fn cards_headed_by(words: &[Word]) -> Option<usize> {
    match words {
        [word] if let Some(count) = word.number() => count.try_into().ok(),
        _ => titles::may_head_a_whole_deck(words).then_some(WHOLE_DECK),
    }
}

/// How many words label the line's cards, as in `Friday: AS KD` or `Card 1, AS`.
fn label_length(words: &[Word]) -> usize {
    let before_cards = words.iter().take_while(|word| !word.is_card()).count().min(words.len() - 1);
    let is_closed =
        |word: &Word| word.after().trim_start_matches([' ', '"', '\'']).starts_with([':', '=']);
    let closed = words[..before_cards].iter().position(is_closed).map(|last| last + 1);
    // Nothing can be missing from a line with 52 cards, whatever comes before them.
    let before_deck =
        (without_remark(&words[before_cards..]).len() == WHOLE_DECK).then_some(before_cards);
    let labelled = (before_cards > 0 && titles::is_label(&words[0])).then_some(1);
    let mut lengths = [closed, before_deck, labelled].into_iter().flatten();
    lengths.find(|&length| length > 0 && titles::is_title(&words[..length])).unwrap_or(0)
}

/// A whole deck may be followed by a remark, as in a sheet's last column.
fn without_remark<'a>(words: &'a [Word<'a>]) -> &'a [Word<'a>] {
    let (deck, rest) = words.split_at(words.len().min(WHOLE_DECK));
    if deck.iter().all(Word::is_card) && titles::is_title(rest) { deck } else { words }
}

fn skip(words: &[Word], heading: &mut Heading) {
    if let (Some(first), Some(last), None) = (words.first(), words.last(), &heading.skipped) {
        heading.skipped = Some(quoted(first.through(last)));
    }
}
