//! Adds up the JSON of runs over separate deals.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use accordion_core::DealNumber;
use anyhow::ensure;

use super::sample::{DealRange, Sample};
use super::saved;
use crate::failure::bad_input;
use crate::lines;

/// About 30,000 runs. More can be merged from several files.
const MOST_BYTES: u64 = 32 << 20;

/// One sample for each strategy and conditions, in the order that they first appear.
pub fn files(paths: &[PathBuf]) -> anyhow::Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for path in paths {
        add_file(&mut samples, path)
            .map_err(|error| bad_input(format_args!("{}: {error:#}", path.display())))?;
    }
    for sample in &mut samples {
        join_ranges(sample)?;
    }
    Ok(samples)
}

fn add_file(samples: &mut Vec<Sample>, path: &Path) -> anyhow::Result<()> {
    let input: Box<dyn Read> =
        if path.as_os_str() == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    lines::decoded(input).take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "it is over the limit of {} MiB", MOST_BYTES >> 20);
    ensure!(!bytes.trim_ascii().is_empty(), "it is empty; did its run finish?");
    ensure!(!bytes.contains(&0), "its encoding cannot be read; save it as UTF-8");
    for sample in saved::samples(&bytes)? {
        match samples
            .iter_mut()
            .find(|it| (it.conditions, it.strategy) == (sample.conditions, sample.strategy))
        {
            None => samples.push(sample),
            Some(total) => {
                ensure!(
                    total.tally.games().checked_add(sample.tally.games()).is_some(),
                    "there are too many games to count"
                );
                total.add_counts(&sample);
                total.ranges.extend(sample.ranges);
            }
        }
    }
    Ok(())
}

/// Sorts the ranges and joins those that touch, so that the result reads as one run's would.
fn join_ranges(sample: &mut Sample) -> anyhow::Result<()> {
    sample.ranges.sort_by_cached_key(|range| (number(range.from), series(range.from)));
    let mut joined: BTreeMap<String, Vec<DealRange>> = BTreeMap::new();
    for &range in &sample.ranges {
        // PySolFC's two series share their first decks, so every series is checked.
        let mut latest = joined.values().filter_map(|ranges| ranges.last());
        if let Some(twin) = latest.find_map(|&before| same_deck(before, range.from)) {
            let (deal, strategy) = (range.from, sample.strategy);
            let alias = if twin == deal { String::new() } else { format!(" (also called {twin})") };
            return Err(bad_input(format_args!(
                "two {strategy} runs include deal {deal}{alias}, which would count twice"
            )));
        }
        let ranges = joined.entry(series(range.from)).or_default();
        match ranges.last_mut() {
            Some(before) if before.from.checked_add(before.games) == Some(range.from) => {
                before.games += range.games
            }
            _ => ranges.push(range),
        }
    }
    sample.ranges = joined.into_values().flatten().collect();
    Ok(())
}

/// The deal in `range` that has the cards of `deal`, if there is one.
fn same_deck(range: DealRange, deal: DealNumber) -> Option<DealNumber> {
    let offset = u64::try_from(number(deal).checked_sub(number(range.from))?).ok()?;
    let twin = range.from.checked_add(offset)?;
    (offset < range.games && twin.canonical() == deal.canonical()).then_some(twin)
}

/// What comes before a deal's digits, such as `pysol:`.
fn series(deal: DealNumber) -> String {
    deal.to_string().trim_end_matches(|letter: char| letter.is_ascii_digit()).to_owned()
}

fn number(deal: DealNumber) -> u128 {
    deal.to_string()[series(deal).len()..].parse().unwrap_or_default()
}
