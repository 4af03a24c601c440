//! Samples as JSON, one object a line.

use std::collections::BTreeMap;
use std::io::Write;

use accordion_solver::odds::Estimate;
use serde::Serialize;

use super::sample::{DealRange, Sample};
use crate::options::RulesJson;

#[derive(Serialize)]
struct SampleJson {
    strategy: String,
    #[serde(flatten)]
    rules: RulesJson,
    size: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    budget: Option<u64>,
    ranges: Vec<DealRange>,
    games: u64,
    wins: u64,
    unknown: u64,
    unproven: u64,
    win_rate: Option<f64>,
    win_rate_interval: Option<[f64; 2]>,
    mean_piles: Option<f64>,
    mean_piles_interval: Option<[f64; 2]>,
    histogram: BTreeMap<usize, u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    versus: Option<VersusJson>,
}

#[derive(Serialize)]
struct VersusJson {
    strategy: String,
    mean_difference: Option<f64>,
    mean_difference_interval: Option<[f64; 2]>,
    histogram: BTreeMap<i32, u64>,
}

pub fn write(out: &mut impl Write, samples: &[Sample]) -> anyhow::Result<()> {
    for sample in samples {
        serde_json::to_writer(&mut *out, &SampleJson::from(sample))?;
        writeln!(out)?;
    }
    Ok(())
}

fn parts(estimate: Option<Estimate>) -> (Option<f64>, Option<[f64; 2]>) {
    estimate.map(|estimate| (estimate.value, [estimate.low, estimate.high])).unzip()
}

impl From<&Sample> for SampleJson {
    fn from(sample: &Sample) -> Self {
        let Sample { conditions, strategy, ranges, tally, versus } = sample;
        let (win_rate, win_rate_interval) = parts(tally.win_rate());
        let (mean_piles, mean_piles_interval) = parts(sample.mean_piles());
        let versus = versus.as_ref().map(|(baseline, comparison)| {
            let (mean_difference, mean_difference_interval) = parts(sample.mean_difference());
            let histogram = comparison.histogram().collect();
            VersusJson {
                strategy: baseline.to_string(),
                mean_difference,
                mean_difference_interval,
                histogram,
            }
        });
        Self {
            strategy: strategy.to_string(),
            rules: conditions.rules.into(),
            size: conditions.size,
            budget: conditions.budget,
            ranges: ranges.clone(),
            games: tally.games(),
            wins: tally.wins(),
            unknown: tally.unknown(),
            unproven: tally.unproven(),
            win_rate,
            win_rate_interval,
            mean_piles,
            mean_piles_interval,
            histogram: tally.histogram().collect(),
            versus,
        }
    }
}
