//! Spreadsheets: a header row says which columns hold the cards.

use std::ops::Range;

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

pub(super) struct Columns {
    delimiter: char,
    columns: Vec<Column>,
}

/// What one row of a sheet holds.
pub(super) struct Row {
    pub words: Vec<Word>,
    pub position: Option<u64>,
}

impl Columns {
    /// The columns that a line names, if it is a header with a column of cards.
    pub fn from_header(line: &[char]) -> Option<Self> {
        let delimiter = ['\t', ';', '|', ','].into_iter().find(|mark| line.contains(mark))?;
        let mut columns: Vec<_> =
            cells(line, delimiter).into_iter().map(|cell| column_named(&line[cell])).collect();
        // Where a card is given twice over, as in `Card,Rank,Suit`, one form is enough.
        let choices: [&[Column]; 4] = [
            &[Column::Rank, Column::Suit],
            &[Column::Card, Column::Suit],
            &[Column::Card],
            &[Column::Deck],
        ];
        let chosen = choices.into_iter().find(|set| set.iter().all(|it| columns.contains(it)))?;
        for column in &mut columns {
            if !chosen.contains(column) && !matches!(column, Column::Position | Column::Note) {
                *column = Column::Other;
            }
        }
        Some(Self { delimiter, columns })
    }

    /// The words in a row's card columns. `None` if the line does not fit the header, which may
    /// then have been only a title.
    pub fn row(&self, line: &[char]) -> Option<Row> {
        let mut row = Row { words: Vec::new(), position: None };
        let mut cards_elsewhere = 0;
        for (index, cell) in cells(line, self.delimiter).into_iter().enumerate() {
            let words = words::words(line, cell);
            match self.columns.get(index) {
                None if words.is_empty() => {}
                None => return None,
                Some(Column::Position | Column::Other) if words.iter().all(Word::is_card) => {
                    cards_elsewhere += words.len();
                }
                Some(Column::Position) => row.position = row.position.or(words[0].number),
                Some(Column::Note | Column::Other) => {}
                Some(_) => row.words.extend(words),
            }
        }
        let repeats_the_card = cards_elsewhere == 1 && self.columns.contains(&Column::Suit);
        (cards_elsewhere == 0 || repeats_the_card).then_some(row)
    }
}

fn column_named(cell: &[char]) -> Column {
    let letters = cell.iter().map(|&letter| words::narrow(letter).to_ascii_lowercase());
    let name: String = letters.filter(char::is_ascii_alphabetic).collect();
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

fn cells(line: &[char], delimiter: char) -> Vec<Range<usize>> {
    let (mut cells, mut start, mut in_quotes) = (Vec::new(), 0, false);
    for (at, &letter) in line.iter().enumerate() {
        in_quotes ^= letter == '"';
        if letter == delimiter && !in_quotes {
            cells.push(start..at);
            start = at + 1;
        }
    }
    cells.push(start..line.len());
    cells
}
