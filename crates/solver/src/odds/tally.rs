//! How many games ended each way.

use super::Estimate;

pub(super) const MOST_PILES: usize = 52;

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// With this many piles, from 1 to 52.
    Piles(usize),
    /// A search proved the deal lost and reached this many piles, but fewer may be possible.
    AtMost(usize),
    /// A search ran out of budget before it knew whether the deal could be won.
    Unknown,
}

impl Outcome {
    /// The piles left, unless the deal is undecided.
    pub const fn piles(self) -> Option<usize> {
        match self {
            Self::Piles(piles) | Self::AtMost(piles) => Some(piles),
            Self::Unknown => None,
        }
    }
}

/// Counts of outcomes. They are whole numbers, so tallies merge exactly and in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Indexed by piles less one.
    counts: [u64; MOST_PILES],
    unknown: u64,
    unproven: u64,
}

impl Default for Tally {
    fn default() -> Self {
        Self { counts: [0; MOST_PILES], unknown: 0, unproven: 0 }
    }
}

impl Tally {
    /// A tally from its stored parts, as [`histogram`](Self::histogram),
    /// [`unknown`](Self::unknown) and [`unproven`](Self::unproven) give them. `None` if no games
    /// could have given them.
    pub fn from_counts(
        histogram: impl IntoIterator<Item = (usize, u64)>,
        unknown: u64,
        unproven: u64,
    ) -> Option<Self> {
        let mut tally = Self { unknown, unproven, ..Self::default() };
        let mut games = unknown;
        for (piles, count) in histogram {
            games = games.checked_add(count)?;
            *tally.counts.get_mut(piles.checked_sub(1)?)? += count;
        }
        (unproven <= games - unknown).then_some(tally)
    }

    /// Counts one game.
    ///
    /// # Panics
    ///
    /// If the outcome's piles are not from 1 to 52.
    #[inline]
    pub fn add(&mut self, outcome: Outcome) {
        self.unproven += u64::from(matches!(outcome, Outcome::AtMost(_)));
        match outcome.piles() {
            Some(piles) => self.counts[piles - 1] += 1,
            None => self.unknown += 1,
        }
    }

    /// Counts the games of another tally too.
    pub fn merge(&mut self, other: &Self) {
        self.counts.iter_mut().zip(other.counts).for_each(|(count, more)| *count += more);
        self.unknown += other.unknown;
        self.unproven += other.unproven;
    }

    /// Every game, the undecided included.
    pub fn games(&self) -> u64 {
        self.counts.iter().sum::<u64>() + self.unknown
    }

    /// Games that ended in one pile.
    pub fn wins(&self) -> u64 {
        self.counts[0]
    }

    /// Undecided games, which are in neither the histogram nor the mean.
    pub fn unknown(&self) -> u64 {
        self.unknown
    }

    /// Games in the histogram that might have ended in fewer piles, though not in one.
    pub fn unproven(&self) -> u64 {
        self.unproven
    }

    /// Each number of piles that occurred, fewest first, with its count of games.
    pub fn histogram(&self) -> impl Iterator<Item = (usize, u64)> + Clone {
        (1..=MOST_PILES).zip(self.counts).filter(|&(_, count)| count > 0)
    }

    /// The share of games won, if there are any games.
    pub fn win_rate(&self) -> Option<Estimate> {
        self.share_within(1)
    }

    /// The share of games that ended with at most `piles`. Undecided games count against it,
    /// except at the top of the interval.
    pub fn share_within(&self, piles: usize) -> Option<Estimate> {
        let within = self.counts.iter().take(piles).sum();
        let high = Estimate::share(within + self.unknown, self.games())?.high;
        Some(Estimate { high, ..Estimate::share(within, self.games())? })
    }

    /// The mean piles of the decided games, if there are any.
    pub fn mean_piles(&self) -> Option<Estimate> {
        let counts = self.histogram().map(|(piles, count)| (piles as f64, count));
        Estimate::mean(counts, (1.0, MOST_PILES as f64))
    }
}

impl FromIterator<Outcome> for Tally {
    fn from_iter<I: IntoIterator<Item = Outcome>>(outcomes: I) -> Self {
        let mut tally = Self::default();
        outcomes.into_iter().for_each(|outcome| tally.add(outcome));
        tally
    }
}
