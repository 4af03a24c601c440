//! A study as JSON. Only the counts are read back; the figures are worked out again.

use std::collections::BTreeMap;
use std::io::Write;

use accordion_core::{Rules, Variant};
use accordion_solver::odds::{Comparison, Estimate, Tally};
use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::study::{Range, Setting, Study};

#[derive(Serialize, Deserialize)]
pub struct Json {
    strategy: String,
    rules: Variant,
    free_move: bool,
    size: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    budget: Option<u64>,
    ranges: Vec<Range>,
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
    versus: Option<Versus>,
}

#[derive(Serialize, Deserialize)]
struct Versus {
    strategy: String,
    mean_difference: Option<f64>,
    mean_difference_interval: Option<[f64; 2]>,
    histogram: BTreeMap<i32, u64>,
}

pub fn write(out: &mut impl Write, studies: &[Study]) -> anyhow::Result<()> {
    for study in studies {
        serde_json::to_writer(&mut *out, &Json::from(study))?;
        writeln!(out)?;
    }
    Ok(())
}

fn parts(estimate: Option<Estimate>) -> (Option<f64>, Option<[f64; 2]>) {
    estimate.map(|estimate| (estimate.value, [estimate.low, estimate.high])).unzip()
}

impl From<&Study> for Json {
    fn from(Study { setting, strategy, ranges, tally, versus }: &Study) -> Self {
        let (win_rate, win_rate_interval) = parts(tally.win_rate());
        let (mean_piles, mean_piles_interval) = parts(tally.mean_piles());
        let versus = versus.as_ref().map(|(baseline, comparison)| {
            let (mean_difference, mean_difference_interval) = parts(comparison.mean_difference());
            let histogram = comparison.histogram().collect();
            Versus {
                strategy: baseline.to_string(),
                mean_difference,
                mean_difference_interval,
                histogram,
            }
        });
        Self {
            strategy: strategy.to_string(),
            rules: setting.rules.variant(),
            free_move: setting.rules.free_move(),
            size: setting.size,
            budget: setting.budget,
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

impl TryFrom<Json> for Study {
    type Error = anyhow::Error;

    fn try_from(json: Json) -> anyhow::Result<Self> {
        const UNSOUND: &str = "its counts do not agree with each other";
        let tally =
            Tally::from_counts(json.histogram, json.unknown, json.unproven).context(UNSOUND)?;
        let covered = json
            .ranges
            .iter()
            .try_fold(0u64, |sum, range| range.last().and(sum.checked_add(range.games)));
        ensure!(
            covered == Some(json.games) && tally.games() == json.games && tally.wins() == json.wins,
            UNSOUND
        );
        let versus = json.versus.map(|versus| {
            let comparison = Comparison::from_counts(versus.histogram).context(UNSOUND)?;
            ensure!(
                comparison.histogram().map(|(_, count)| count).sum::<u64>() <= json.games,
                UNSOUND
            );
            Ok((versus.strategy.parse()?, comparison))
        });
        let rules = Rules::new(json.rules).with_free_move(json.free_move);
        Ok(Self {
            setting: Setting { rules, size: json.size, budget: json.budget },
            strategy: json.strategy.parse()?,
            ranges: json.ranges,
            tally,
            versus: versus.transpose()?,
        })
    }
}
