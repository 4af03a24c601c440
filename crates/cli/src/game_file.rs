//! A file that holds one game: a record, a copied list, or an `accordion-solve/1` file.

use std::io::{BufRead, Cursor, Read};
use std::path::Path;

use accordion_core::{Action, Position};
use accordion_session::{Command, Doubt, Pasted, Record, text};

use crate::failure::bad_input;
use crate::lines;
use crate::records::Records;

/// Anything longer can only be an export, or many deals.
const LONGEST: u64 = 1 << 20;

pub struct Game {
    pub start: Position,
    pub line: Vec<Action>,
    /// What opens it on the analysis board.
    pub opening: Option<Command>,
    pub doubt: Option<Doubt>,
}

impl From<Record> for Game {
    fn from(record: Record) -> Self {
        let (start, line) = (record.start(), record.line().to_vec());
        Self { start, line, opening: Some(Command::Study(Some(record))), doubt: None }
    }
}

impl Game {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let (mut input, name) = lines::open(path)?;
        let beginning = beginning(&mut input, &name)?;
        let Some(Pasted { link, doubt, .. }) =
            game_in(&beginning, &name)?.filter(|it| it.is_foreign)
        else {
            return Ok(Records::of(Box::new(Cursor::new(beginning).chain(input)), name)
                .only()?
                .into());
        };
        let (start, line) = link.game().ok_or_else(|| bad_input(text!("link-no-cards")))?;
        Ok(Self {
            start,
            line: line.to_vec(),
            opening: Some(Command::OpenLink(link.clone())),
            doubt,
        })
    }
}

/// The game in a file, unless it is only cards.
pub fn pasted(path: &Path) -> anyhow::Result<Option<Pasted>> {
    let (mut input, name) = lines::open(path)?;
    game_in(&beginning(&mut input, &name)?, &name)
}

fn beginning(input: &mut impl BufRead, name: &str) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = input.take(LONGEST).read_to_end(&mut bytes);
    read.map_err(|error| bad_input(format_args!("{name}: {error}")))?;
    Ok(bytes)
}

fn game_in(bytes: &[u8], name: &str) -> anyhow::Result<Option<Pasted>> {
    let game = Pasted::game(&String::from_utf8_lossy(bytes)).transpose();
    game.map_err(|cause| bad_input(format_args!("{name}: {cause}")))
}
