//! Two strategies on the same deals.

use super::tally::MOST_PILES;
use super::{Estimate, Outcome};

const WIDEST: i32 = MOST_PILES as i32 - 1;

/// Counts of how many more piles one strategy left than another, deal by deal. Pairing takes
/// out the luck that both share, so it tells them apart sooner than two tallies do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison([u64; 2 * MOST_PILES - 1]);

impl Default for Comparison {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Comparison {
    /// A comparison from its stored [`histogram`](Self::histogram). `None` if no games could
    /// have given it.
    pub fn from_counts(histogram: impl IntoIterator<Item = (i32, u64)>) -> Option<Self> {
        let (mut comparison, mut games) = (Self::default(), 0u64);
        for (difference, count) in histogram {
            games = games.checked_add(count)?;
            *comparison.0.get_mut(usize::try_from(difference.checked_add(WIDEST)?).ok()?)? += count;
        }
        Some(comparison)
    }

    /// Counts one deal, unless either outcome is undecided.
    ///
    /// # Panics
    ///
    /// It may, if an outcome's piles are not from 1 to 52.
    #[inline]
    pub fn add(&mut self, outcome: Outcome, baseline: Outcome) {
        if let (Some(piles), Some(baseline)) = (outcome.piles(), baseline.piles()) {
            self.0[WIDEST as usize + piles - baseline] += 1;
        }
    }

    /// Counts the deals of another comparison too.
    pub fn merge(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(count, more)| *count += more);
    }

    /// Each difference that occurred, with its count of deals. Below zero beats the baseline.
    pub fn histogram(&self) -> impl Iterator<Item = (i32, u64)> + Clone {
        (-WIDEST..=WIDEST).zip(self.0).filter(|&(_, count)| count > 0)
    }

    /// The mean difference in piles, if any deals were counted.
    pub fn mean_difference(&self) -> Option<Estimate> {
        let counts = self.histogram().map(|(difference, count)| (difference.into(), count));
        Estimate::mean(counts, ((-WIDEST).into(), WIDEST.into()))
    }
}
