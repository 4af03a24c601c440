//! How many games ended each way.

use accordion_core::{Position, Rules};

use super::Estimate;

pub(super) const MOST_PILES: usize = 52;

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// With this many piles, from 1 to 52. It is a win if that is one.
    Piles(usize),
    /// A search proved the deal lost and reached this many piles, but fewer may be possible.
    AtMost(usize),
    /// A search ran out of budget before it knew whether the deal could be won.
    Unknown,
    /// In a win, under rules that let this many piles win.
    WonWith(usize),
    /// In one pile, but no win, as the last card is not on top.
    WrongCard,
}

impl Outcome {
    /// The outcome of a game that left `piles`.
    #[inline]
    pub const fn new(piles: usize, won: bool) -> Self {
        match (piles, won) {
            (1, false) => Self::WrongCard,
            (2.., true) => Self::WonWith(piles),
            _ => Self::Piles(piles),
        }
    }

    #[inline]
    pub(super) fn of(end: &Position) -> Self {
        Self::new(end.piles(), end.is_won())
    }

    /// Whether the game was won.
    #[inline]
    pub const fn is_win(self) -> bool {
        matches!(self, Self::Piles(1) | Self::AtMost(1) | Self::WonWith(_))
    }

    /// The piles left, unless the deal is undecided.
    pub const fn piles(self) -> Option<usize> {
        match self {
            Self::Piles(piles) | Self::AtMost(piles) | Self::WonWith(piles) => Some(piles),
            Self::WrongCard => Some(1),
            Self::Unknown => None,
        }
    }
}

/// Counts of outcomes. They are whole numbers, so tallies merge exactly and in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Indexed by piles less one.
    counts: [u64; MOST_PILES],
    wins: u64,
    unknown: u64,
    unproven: u64,
}

impl Default for Tally {
    fn default() -> Self {
        Self { counts: [0; MOST_PILES], wins: 0, unknown: 0, unproven: 0 }
    }
}

impl Tally {
    /// A tally from its stored parts, as [`histogram`](Self::histogram),
    /// [`unknown`](Self::unknown) and [`unproven`](Self::unproven) give them. `None` if no games
    /// could have given them. One pile counts as a win, unless [`with_wins`](Self::with_wins) follows.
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
        tally.wins = tally.counts[0];
        (unproven <= games - unknown).then_some(tally)
    }

    /// This tally with its stored [`wins`](Self::wins). `None` if its games could not have given so
    /// many under `rules`, or so few.
    pub fn with_wins(self, wins: u64, rules: Rules) -> Option<Self> {
        let most: u64 = self.counts.iter().take(rules.winning_piles()).sum();
        let names_card = rules.last_card().is_some() || rules.draws_last_card();
        (wins == most || wins < most && names_card).then_some(Self { wins, ..self })
    }

    /// Counts one game.
    ///
    /// # Panics
    ///
    /// If the outcome's piles are not from 1 to 52.
    #[inline]
    pub fn add(&mut self, outcome: Outcome) {
        self.wins += u64::from(outcome.is_win());
        self.unproven += u64::from(matches!(outcome, Outcome::AtMost(_)));
        match outcome.piles() {
            Some(piles) => self.counts[piles - 1] += 1,
            None => self.unknown += 1,
        }
    }

    /// Counts the games of another tally too.
    pub fn merge(&mut self, other: &Self) {
        self.counts.iter_mut().zip(other.counts).for_each(|(count, more)| *count += more);
        self.wins += other.wins;
        self.unknown += other.unknown;
        self.unproven += other.unproven;
    }

    /// Every game, the undecided included.
    pub fn games(&self) -> u64 {
        self.counts.iter().sum::<u64>() + self.unknown
    }

    /// Games that were won.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// Undecided games, which are in neither the histogram nor the mean.
    pub fn unknown(&self) -> u64 {
        self.unknown
    }

    /// Games in the histogram that might have ended in fewer piles, though not in a win.
    pub fn unproven(&self) -> u64 {
        self.unproven
    }

    /// Each number of piles that occurred, fewest first, with its count of games.
    pub fn histogram(&self) -> impl Iterator<Item = (usize, u64)> + Clone {
        (1..=MOST_PILES).zip(self.counts).filter(|&(_, count)| count > 0)
    }

    /// The share of games won, if there are any games.
    pub fn win_rate(&self) -> Option<Estimate> {
        self.share(self.wins)
    }

    /// The share of games that ended with at most `piles`. Undecided games count against it,
    /// except at the top of the interval.
    pub fn share_within(&self, piles: usize) -> Option<Estimate> {
        self.share(self.counts.iter().take(piles).sum())
    }

    fn share(&self, count: u64) -> Option<Estimate> {
        let high = Estimate::share(count + self.unknown, self.games())?.high;
        Some(Estimate { high, ..Estimate::share(count, self.games())? })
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
