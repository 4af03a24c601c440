//! `accordion puzzles`

use std::io::{self, Write};

use accordion_core::{Deck, Rules};
use accordion_session::Date;
use accordion_solver::puzzles::{LEVELS, of_day, puzzle};
use anyhow::Context;

use crate::clock;
use crate::failure::bad_input;
use crate::options::{RulesJson, parse_positive_count};

/// Print puzzles: rows that fold into one pile under the open rules
#[derive(clap::Args)]
#[command(after_help = "To play them, use `accordion learn`.

Examples:
  accordion puzzles --level 3
  accordion puzzles --daily --json
  accordion puzzles --level 6 --from 101 --count 20 | accordion solve --rules open -")]
pub struct Args {
    /// The level, from 1 to 10
    #[arg(long, value_name = "L", value_parser = parse_level)]
    #[arg(required_unless_present_any = ["daily", "date"])]
    level: Option<u8>,
    /// The number of the first puzzle
    #[arg(long, value_name = "K", value_parser = parse_number, default_value_t = 1)]
    from: u32,
    /// How many to print
    #[arg(long, value_name = "N", value_parser = parse_positive_count, default_value_t = 1)]
    count: u64,
    /// Today's three, easiest first
    #[arg(long, conflicts_with_all = ["level", "from", "count"])]
    daily: bool,
    /// The three of another day
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["level", "from", "count"])]
    date: Option<Date>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct PuzzleJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    number: u32,
    #[serde(flatten)]
    rules: RulesJson,
    cards: Deck,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let Self { level, from, json, .. } = self;
        let date = self.date.map(Ok).or_else(|| self.daily.then(clock::today)).transpose()?;
        let day = date.map(clock::year_month_day).transpose()?;
        let count = if day.is_some() { 3 } else { self.count };
        let last = u32::try_from(count - 1).ok().and_then(|more| from.checked_add(more));
        let last = last.ok_or_else(|| {
            bad_input(format_args!("--count runs past the last puzzle, number {}", u32::MAX))
        })?;
        let mut out = io::stdout().lock();
        for number in from..=last {
            let cards = match day {
                Some((year, month, day)) => of_day(year, month, day, number as u8 - 1),
                None => level.and_then(|level| puzzle(level, number)),
            };
            let cards = cards.context("there is no such puzzle")?;
            if json {
                let rules = Rules::OPEN.into();
                serde_json::to_writer(&mut out, &PuzzleJson { level, date, number, rules, cards })?;
                writeln!(out)?;
            } else {
                writeln!(out, "{cards}")?;
            }
        }
        Ok(())
    }
}

pub fn parse_level(text: &str) -> Result<u8, String> {
    let level = text.parse().ok().filter(|level| (1..=LEVELS).contains(level));
    level.ok_or_else(|| format!("levels run from 1 to {LEVELS}"))
}

pub fn parse_number(text: &str) -> Result<u32, String> {
    let number = parse_positive_count(text).ok().and_then(|number| number.try_into().ok());
    number.ok_or_else(|| format!("puzzles are numbered from 1 to {}", u32::MAX))
}
