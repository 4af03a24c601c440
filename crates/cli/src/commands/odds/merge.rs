//! Adds up the JSON of runs over separate deals.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use accordion_core::DealNumber;
use anyhow::{Context, ensure};

use super::json::Json;
use super::study::{Range, Study};
use crate::failure::bad_input;
use crate::lines;

/// About 30,000 runs. More can be merged from several files.
const MOST_BYTES: u64 = 32 << 20;

/// One study for each strategy and setting, in the order that they first appear.
pub fn files(paths: &[PathBuf]) -> anyhow::Result<Vec<Study>> {
    let mut studies = Vec::new();
    for path in paths {
        add_file(&mut studies, path)
            .map_err(|error| bad_input(format_args!("{}: {error:#}", path.display())))?;
    }
    for study in &mut studies {
        join_ranges(study)?;
    }
    Ok(studies)
}

fn add_file(studies: &mut Vec<Study>, path: &Path) -> anyhow::Result<()> {
    let input: Box<dyn Read> =
        if path.as_os_str() == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    lines::decoded(input).take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "it is over the limit of {} MiB", MOST_BYTES >> 20);
    ensure!(!bytes.trim_ascii().is_empty(), "it is empty; did its run finish?");
    for json in serde_json::Deserializer::from_slice(&bytes).into_iter::<Json>() {
        let study =
            Study::try_from(json.context("this is not the output of accordion odds --json")?)?;
        match studies
            .iter_mut()
            .find(|it| (it.setting, it.strategy) == (study.setting, study.strategy))
        {
            None => studies.push(study),
            Some(total) => {
                ensure!(
                    total.tally.games().checked_add(study.tally.games()).is_some(),
                    "there are too many games to count"
                );
                total.add_counts(&study);
                total.ranges.extend(study.ranges);
            }
        }
    }
    Ok(())
}

/// Sorts the ranges and joins those that touch, so that the result reads as one run's would.
fn join_ranges(study: &mut Study) -> anyhow::Result<()> {
    study.ranges.sort_by_cached_key(|range| order(range.from));
    let mut joined: Vec<Range> = Vec::new();
    for &range in &study.ranges {
        match joined.last_mut() {
            Some(before) if before.last().is_some_and(|last| order(last) >= order(range.from)) => {
                let (deal, strategy) = (range.from, study.strategy);
                return Err(bad_input(format_args!(
                    "two {strategy} runs include deal {deal}, which would count twice"
                )));
            }
            Some(before) if before.from.checked_add(before.games) == Some(range.from) => {
                before.games += range.games
            }
            _ => joined.push(range),
        }
    }
    study.ranges = joined;
    Ok(())
}

/// A deal's series, such as `pysol:`, and its number there.
fn order(deal: DealNumber) -> (String, u128) {
    let text = deal.to_string();
    let series = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (series.to_owned(), text[series.len()..].parse().unwrap_or_default())
}
