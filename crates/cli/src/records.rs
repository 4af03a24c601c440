//! Files of saved games, as `accordion export` writes them or a JSON formatter leaves them.

use std::fmt::Display;
use std::io::BufRead;
use std::path::Path;

use accordion_session::{ExportReader, Record, text};

use crate::failure::bad_input;
use crate::lines;

const MOST_GAMES: usize = 1_000_000;
const MOST_GIB: u64 = 4;

pub struct Records {
    input: Box<dyn BufRead>,
    reader: ExportReader,
    name: String,
    bytes: u64,
    games: usize,
}

impl Records {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let (input, name) = lines::open(path)?;
        Ok(Self::of(input, name))
    }

    pub fn of(input: Box<dyn BufRead>, name: String) -> Self {
        Self { input, reader: ExportReader::default(), name, bytes: 0, games: 0 }
    }

    pub fn only(mut self) -> anyhow::Result<Record> {
        match (self.next()?, self.next()?) {
            (Some(record), None) => Ok(record),
            (first, _) => {
                Err(bad_input(text!("not-one-game", file = self.name, many = first.is_some())))
            }
        }
    }

    /// The line on which the last record began.
    pub fn line(&self) -> usize {
        self.reader.line()
    }

    pub fn fault_at(&self, line: usize, cause: impl Display) -> anyhow::Error {
        bad_input(text!("fault-in-file", file = &self.name, line = line, cause = cause.to_string()))
    }

    pub fn next(&mut self) -> anyhow::Result<Option<Record>> {
        self.read().map_err(|cause| self.fault_at(self.line(), cause))
    }

    fn read(&mut self) -> anyhow::Result<Option<Record>> {
        loop {
            if let Some(record) = self.reader.next_record()? {
                self.games += 1;
                anyhow::ensure!(
                    self.games <= MOST_GAMES,
                    text!("too-many-games", most = MOST_GAMES)
                );
                return Ok(Some(record));
            }
            let piece = self.input.fill_buf()?;
            let length = piece.len();
            if length == 0 {
                self.reader.finish()?;
                return Ok(None);
            }
            self.reader.push(&String::from_utf8_lossy(piece));
            self.input.consume(length);
            self.bytes += length as u64;
            anyhow::ensure!(self.bytes <= MOST_GIB << 30, text!("file-too-large", most = MOST_GIB));
        }
    }
}
