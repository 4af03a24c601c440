//! Samples as a picture: how each strategy's games end.

use plotters::chart::SeriesLabelPosition;

use super::plot::{self, Plot, Series};
use super::sample::Sample;
use crate::report::counted;

pub fn svg(samples: &[Sample]) -> anyhow::Result<String> {
    let piles = samples.iter().flat_map(|sample| sample.tally.histogram());
    let most = piles.filter(|&(_, games)| games > 0).map(|(piles, _)| piles).max().unwrap_or(1);
    let conditions = |sample: &Sample| {
        format!("{}, {}", sample.conditions.rules, counted(sample.conditions.size, "card"))
    };
    // Merged runs may differ in their rules, which each line must then give for itself.
    let shared = samples
        .first()
        .map(conditions)
        .filter(|first| samples.iter().all(|it| conditions(it) == *first));
    let name = |sample: &Sample| {
        let own =
            if shared.is_some() { String::new() } else { format!(", {}", conditions(sample)) };
        format!("{} ({}{own})", sample.strategy, counted(sample.tally.games(), "game"))
    };
    let names: Vec<_> = samples.iter().map(name).collect();
    let named = || samples.iter().zip(&names);

    let title =
        shared.as_ref().map_or("How games end".to_owned(), |it| format!("How games end: {it}"));
    let exactly = Plot {
        title: &title,
        x_label: "Piles left",
        y_label: "Games with this many piles, %",
        legend: SeriesLabelPosition::UpperRight,
        series: named()
            .map(|(sample, name)| Series { name, shares: shares(sample, most) })
            .collect(),
    };
    let within = named().map(|(sample, name)| Series::within(name, &sample.tally, most)).collect();
    plot::svg(&[exactly, Plot::within("Added up, with 95% bands", within)])
}

/// The share of games that leave each number of piles up to `most`, with no band.
fn shares(sample: &Sample, most: usize) -> Vec<[f64; 3]> {
    let share = |piles| {
        let games = sample.tally.histogram().find(|&(each, _)| each == piles);
        games.map_or(0.0, |(_, games)| games as f64 / sample.tally.games().max(1) as f64)
    };
    (1..=most).map(|piles| [share(piles); 3]).collect()
}
