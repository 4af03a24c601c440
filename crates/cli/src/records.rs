//! Files of saved games: one record a line, as `accordion export` writes them.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use accordion_session::{Record, RecordError};

use crate::failure::bad_input;
use crate::lines::{self, Line};

const MOST_GAMES: usize = 1_000_000;
const MOST_BYTES: u64 = 4 << 30;

pub struct Records {
    input: io::Take<Box<dyn BufRead>>,
    name: String,
    line: usize,
    games: usize,
}

impl Records {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let (input, name): (Box<dyn BufRead>, _) = if path.as_os_str() == "-" {
            (Box::new(lines::decoded(io::stdin())), "standard input".to_owned())
        } else {
            let name = path.display().to_string();
            let file =
                File::open(path).map_err(|error| bad_input(format_args!("{name}: {error}")))?;
            (Box::new(lines::decoded(file)), name)
        };
        Ok(Self { input: input.take(MOST_BYTES), name, line: 0, games: 0 })
    }

    /// The only record in a file. It may be spread over lines, as a JSON formatter leaves it.
    pub fn one(path: &Path) -> anyhow::Result<Record> {
        let mut records = Self::open(path)?;
        let name = &records.name;
        let mut bytes = Vec::new();
        let read = (&mut records.input).take(Record::LONGEST as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| bad_input(format_args!("{name}: {error}")))?;
        let text = String::from_utf8_lossy(&bytes);
        text.parse().map_err(|error: RecordError| {
            if text.lines().next().is_some_and(|first| first.parse::<Record>().is_ok()) {
                bad_input(format_args!("{name} holds more than one game; give one line of it"))
            } else {
                bad_input(format_args!("{name}: {error}"))
            }
        })
    }

    /// The line of the last record read.
    pub fn line(&self) -> usize {
        self.line
    }

    pub fn fault_at(&self, line: usize, cause: impl Display) -> anyhow::Error {
        bad_input(format_args!("{}, line {line}: {cause}", self.name))
    }

    fn fault(&self, cause: impl Display) -> anyhow::Error {
        self.fault_at(self.line, cause)
    }

    pub fn next(&mut self) -> anyhow::Result<Option<Record>> {
        loop {
            self.line += 1;
            let line =
                lines::read(&mut self.input, Record::LONGEST).map_err(|error| self.fault(error))?;
            if self.input.limit() == 0 {
                return Err(self.fault(format_args!("a file may hold {} GiB", MOST_BYTES >> 30)));
            }
            match line {
                None => return Ok(None),
                Some(Line::TooLong) => return Err(self.fault(RecordError::TooLong)),
                Some(_) if self.games == MOST_GAMES || self.line > 2 * MOST_GAMES => {
                    return Err(self.fault(format_args!("a file may hold {MOST_GAMES} games")));
                }
                Some(Line::Text(text)) if text.is_empty() => {}
                Some(Line::Text(text)) => {
                    self.games += 1;
                    return text.parse().map(Some).map_err(|error| self.fault(error));
                }
            }
        }
    }
}
