//! Samples as CSV, one row each.

use std::io::{self, Write};

use accordion_core::Card;
use accordion_solver::odds::Estimate;

use super::sample::Sample;

pub fn write(out: &mut impl Write, samples: &[Sample]) -> io::Result<()> {
    // The writer's errors would hide a closed pipe, so it writes to memory.
    let mut table = csv::Writer::from_writer(Vec::new());
    for (index, sample) in samples.iter().enumerate() {
        let (headings, values): (Vec<_>, Vec<_>) = cells(sample).into_iter().unzip();
        if index == 0 {
            table.write_record(headings)?;
        }
        table.write_record(values)?;
    }
    table.flush()?;
    out.write_all(table.get_ref())
}

/// Each column's heading and value.
fn cells(sample: &Sample) -> Vec<(String, String)> {
    let Sample { conditions, strategy, tally, versus, .. } = sample;
    let rules = conditions.rules;
    let mut cells = vec![
        cell("strategy", strategy),
        cell("rules", rules.variant()),
        cell("free_move", rules.free_move()),
        cell("size", conditions.size),
        cell("deals", sample.deals()),
        cell("games", tally.games()),
        cell("wins", tally.wins()),
        cell("unknown", tally.unknown()),
        cell("unproven", tally.unproven()),
    ];
    cells.extend(estimate_cells("win_rate", tally.win_rate()));
    cells.extend(estimate_cells("mean_piles", sample.mean_piles()));
    cells.push(cell("versus", versus.as_ref().map_or("", |(baseline, _)| baseline.name())));
    cells.extend(estimate_cells("mean_difference", sample.mean_difference()));
    cells.extend((1..=Card::ALL.len()).map(|piles| {
        let count = tally.histogram().find(|&(each, _)| each == piles);
        cell(&format!("piles_{piles}"), count.map_or(0, |(_, count)| count))
    }));
    // The house rules come last, so that the older columns keep their places.
    let reach: Vec<_> = rules.reaches().iter().map(usize::to_string).collect();
    cells.extend([
        cell("reach", reach.join(" ")),
        cell("two_way", rules.two_way()),
        cell("nearest", rules.nearest()),
        cell("last_card", rules.last_card().map(|card| card.to_string()).unwrap_or_default()),
        cell("draws_last_card", rules.draws_last_card()),
    ]);
    cells
}

fn cell(heading: &str, value: impl ToString) -> (String, String) {
    (heading.to_owned(), value.to_string())
}

fn estimate_cells(heading: &str, estimate: Option<Estimate>) -> [(String, String); 3] {
    let figures = estimate.map(|it| [it.value, it.low, it.high].map(|figure| figure.to_string()));
    let [value, low, high] = figures.unwrap_or_default();
    [
        (heading.to_owned(), value),
        (format!("{heading}_low"), low),
        (format!("{heading}_high"), high),
    ]
}
