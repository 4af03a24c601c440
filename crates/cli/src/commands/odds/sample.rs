//! One strategy's results, and the deals that they cover.

use accordion_core::{DealNumber, Rules};
use accordion_solver::odds::{Builtin, Comparison, Estimate, Tally};

/// What must be equal for results to be added up or compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conditions {
    pub rules: Rules,
    pub size: u8,
    pub budget: Option<u64>,
}

/// Consecutive deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct DealRange {
    pub from: DealNumber,
    pub games: u64,
}

impl DealRange {
    /// `None` for an empty range, or one that runs off the end of its series.
    pub fn last(self) -> Option<DealNumber> {
        self.from.checked_add(self.games.checked_sub(1)?)
    }
}

#[derive(Clone, Debug)]
pub struct Sample {
    pub conditions: Conditions,
    pub strategy: Builtin,
    pub ranges: Vec<DealRange>,
    pub tally: Tally,
    /// How this strategy did against another on the same deals.
    pub versus: Option<(Builtin, Comparison)>,
}

impl Sample {
    /// Adds the counts of other deals. A comparison is kept only while it covers every deal.
    pub fn add_counts(&mut self, other: &Self) {
        self.tally.merge(&other.tally);
        match (&mut self.versus, &other.versus) {
            (Some((baseline, ours)), Some((same, theirs))) if baseline == same => {
                ours.merge(theirs)
            }
            _ => self.versus = None,
        }
    }

    pub fn mean_piles(&self) -> Option<Estimate> {
        let Conditions { rules, size, .. } = self.conditions;
        let least = rules.winning_piles().min(size.into());
        Some(within(self.tally.mean_piles()?, least as f64, size.into()))
    }

    /// How many more piles this strategy left than the other, on average.
    pub fn mean_difference(&self) -> Option<Estimate> {
        let widest = f64::from(self.conditions.size - 1);
        Some(within(self.versus.as_ref()?.1.mean_difference()?, 0.0 - widest, widest))
    }

    /// The deals in words, as in `1 to 500, 801 to 900`.
    pub fn deals(&self) -> String {
        let words = |range: &DealRange| match range.last() {
            Some(last) if range.games > 1 => format!("{} to {last}", range.from),
            _ => range.from.to_string(),
        };
        self.ranges.iter().map(words).collect::<Vec<_>>().join(", ")
    }
}

/// Tallies allow for 52 piles, which a short deck cannot leave.
fn within(mut estimate: Estimate, least: f64, most: f64) -> Estimate {
    (estimate.low, estimate.high) = (estimate.low.max(least), estimate.high.min(most));
    estimate
}
