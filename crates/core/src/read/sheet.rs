//! Spreadsheets: a header row says which columns hold the cards.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::error::{Place, ReadError};
use super::spelling;
use super::words::{self, Word};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Rank,
    Suit,
    Card,
    Deck,
    Position,
    /// Remarks, which may well name cards.
    Note,
    Other,
}

pub(super) struct Sheet {
    parser: Box<csv_core::Reader>,
    columns: Vec<Column>,
    /// The columns that are read. Where a card is given twice over, one form is enough.
    chosen: &'static [Column],
    /// Where the cells of the current row end.
    ends: Vec<usize>,
}

impl Sheet {
    /// The sheet that a line heads, if it names a column of cards.
    pub fn from_header(line: &str) -> Option<Self> {
        use Column::{Card, Deck, Rank, Suit};
        let delimiter = ['\t', ';', '|', ','].into_iter().find(|&mark| line.contains(mark))?;
        let parser = Box::new(ReaderBuilder::new().delimiter(delimiter as u8).build());
        let mut sheet = Self { parser, columns: Vec::new(), chosen: &[], ends: Vec::new() };
        sheet.cut(&mut line.to_owned(), |_| Ok(false)).ok()?;
        sheet.columns = sheet.cells().map(|cell| column_named(&line[cell])).collect();
        let choices: [&[Column]; 4] = [&[Rank, Suit], &[Card, Suit], &[Card], &[Deck]];
        sheet.chosen =
            choices.into_iter().find(|set| set.iter().all(|it| sheet.columns.contains(it)))?;
        Some(sheet)
    }

    /// Cuts a line into cells. `extend` adds the next line, should a quoted cell run on.
    pub fn cut(
        &mut self,
        row: &mut String,
        mut extend: impl FnMut(&mut String) -> Result<bool, ReadError>,
    ) -> Result<(), ReadError> {
        self.parser.reset();
        self.ends.clear();
        let mut at = 0;
        loop {
            let (outcome, read, _) = self.parser.read_field(&row.as_bytes()[at..], &mut [0; 256]);
            at += read;
            match outcome {
                ReadFieldResult::OutputFull => {}
                ReadFieldResult::Field { record_end: false } => self.ends.push(at),
                ReadFieldResult::InputEmpty if at > 1 && extend(row)? => {}
                _ => break,
            }
        }
        self.ends.push(at);
        Ok(())
    }

    fn cells(&self) -> impl Iterator<Item = Range<usize>> {
        [0].iter().chain(&self.ends).zip(&self.ends).map(|(&start, &end)| start..end)
    }

    /// The words in the card columns of the row last cut, and its position. `None` if it does not
    /// fit the header, which may then have been only a title.
    pub fn row<'a>(&self, row: &'a str, mut place: Place) -> Option<(Vec<Word<'a>>, Option<u64>)> {
        let (mut found, mut position, mut cards_elsewhere) = (Vec::new(), None, 0);
        for (index, cell) in self.cells().enumerate() {
            let mut words = words::words(&row[cell.clone()], place);
            // A card may span cells, so words see to the end of the row.
            words.iter_mut().for_each(|word| word.tail = &row[cell.end - word.tail.len()..]);
            place = place.after(&row[cell]);
            match self.columns.get(index) {
                None if !words.is_empty() => return None,
                None | Some(Column::Note) => {}
                Some(column) if self.chosen.contains(column) => found.extend(words),
                _ if words.iter().all(Word::is_card) => cards_elsewhere += words.len(),
                Some(Column::Position) => position = position.or(words[0].number()),
                _ => {}
            }
        }
        let repeats_the_card = cards_elsewhere == 1 && self.chosen.contains(&Column::Suit);
        (cards_elsewhere == 0 || repeats_the_card).then_some((found, position))
    }
}

fn column_named(cell: &str) -> Column {
    let name: String =
        cell.chars().map(spelling::plain).filter(char::is_ascii_alphabetic).collect();
    match name.strip_prefix("card").unwrap_or(&name) {
        "rank" | "value" | "face" => Column::Rank,
        "suit" | "suite" => Column::Suit,
        "" | "s" | "name" | "code" if name.starts_with("card") => Column::Card,
        "deck" => Column::Deck,
        "position" | "pos" | "order" | "index" => Column::Position,
        "note" | "notes" | "comment" | "comments" | "remark" | "remarks" => Column::Note,
        _ => Column::Other,
    }
}
