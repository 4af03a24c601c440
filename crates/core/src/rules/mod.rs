//! The choices that make one set of rules.

mod code;
mod last_card;
mod presets;
mod text;
mod variant;

use crate::{Card, Rating, quoted};
use last_card::LastCardRule;
pub use variant::Variant;

/// A set of rules: a [`Variant`], and the house rules that go with it.
///
/// Its text is canonical, and reads back as the same rules.
///
/// ```
/// use accordion_core::Rules;
///
/// assert_eq!(Rules::CLASSIC.reaches(), [1, 3]);
/// assert_eq!(Rules::OPEN.with_free_move(true).to_string(), "open, free move");
///
/// let rules = Rules::LENIENT.with_reach(&[2, 4])?.with_two_way(true)?;
/// assert_eq!(rules.to_string(), "lenient, reach 2/4, two-way");
/// assert_eq!(rules.winning_piles(), 2);
/// assert_eq!("relaxed".parse(), Rules::OPEN.with_two_way(true));
/// # Ok::<(), accordion_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Rules {
    variant: Variant,
    /// Bit `n` is set if a pile may move `n + 1` places. At least one is.
    reach: u8,
    targets: Targets,
    last_card: LastCardRule,
}

/// Which of the matching piles in reach a pile may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Targets {
    Left,
    NearestLeft,
    EitherSide,
}

/// Why some choices do not make a set of rules, or do not fit a deal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The list of distances is empty.
    #[error("a pile needs at least one distance to move")]
    NoReach,
    /// A distance is 0, or more than [`Rules::LONGEST_REACH`].
    #[error("a pile can reach from 1 to {} places, not {}", Rules::LONGEST_REACH, .0)]
    ReachOutOfRange(usize),
    /// Two different reaches were asked for.
    #[error("two different reaches are named")]
    TwoReaches,
    /// A pile that moves both ways may have no one nearest target.
    #[error("nearest cannot go with two-way, where two matches may be equally near")]
    NearestAndTwoWay,
    /// The named last card is not among the cards dealt.
    #[error("the last card, {0:#}, is not in the deck")]
    LastCardMissing(Card),
    /// The text starts with no variant or preset.
    #[error("{} is not a set of rules ({})", quoted(.0), text::names())]
    UnknownName(String),
    /// This part of the text is no house rule.
    #[error("{} is not a house rule ({})", quoted(.0), text::HOUSE_RULES)]
    UnknownHouseRule(String),
}

const STANDARD_REACH: u8 = 0b101;
const FREE_REACH: u8 = 0b111;

/// The distances of each value of `reach`, nearest first, and how many there are.
static REACHES: [([usize; Rules::LONGEST_REACH], usize); 1 << Rules::LONGEST_REACH] = {
    let mut lists = [([0; _], 0); _];
    let mut reach = 0;
    while reach < lists.len() {
        let (mut bits, mut count) = (reach, 0);
        while bits != 0 {
            lists[reach].0[count] = bits.trailing_zeros() as usize + 1;
            (bits, count) = (bits & (bits - 1), count + 1);
        }
        lists[reach].1 = count;
        reach += 1;
    }
    lists
};

impl Rules {
    /// [`Variant::Classic`] with no house rule.
    pub const CLASSIC: Self = Self::new(Variant::Classic);
    /// [`Variant::Lenient`] with no house rule.
    pub const LENIENT: Self = Self::new(Variant::Lenient);
    /// [`Variant::Open`] with no house rule.
    pub const OPEN: Self = Self::new(Variant::Open);

    /// The furthest that any rules let a pile move.
    pub const LONGEST_REACH: usize = 6;

    /// The plain rules of a variant.
    pub const fn new(variant: Variant) -> Self {
        Self {
            variant,
            reach: STANDARD_REACH,
            targets: Targets::Left,
            last_card: LastCardRule::Any,
        }
    }

    /// The six standard sets of rules: each variant without, then with, free move.
    pub fn all() -> impl Iterator<Item = Self> {
        Variant::ALL
            .iter()
            .flat_map(|&variant| [false, true].map(|free| Self::new(variant).with_free_move(free)))
    }

    /// Whether these are among the six of [`Rules::all`].
    #[inline]
    pub fn is_standard(self) -> bool {
        self == Self::new(self.variant).with_free_move(self.free_move())
    }

    /// These house rules, with another way of dealing.
    #[must_use]
    pub const fn with_variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// These rules with a reach of one, two or three; or, if they have it, back at one or three.
    #[must_use]
    pub const fn with_free_move(self, free_move: bool) -> Self {
        match (free_move, self.free_move()) {
            (true, _) => Self { reach: FREE_REACH, ..self },
            (false, true) => Self { reach: STANDARD_REACH, ..self },
            (false, false) => self,
        }
    }

    /// These rules, with piles that move just these distances, given in any order.
    pub fn with_reach(self, distances: &[usize]) -> Result<Self, RulesError> {
        let reach = distances.iter().try_fold(0, |bits, &distance| match distance {
            1..=Self::LONGEST_REACH => Ok(bits | 1 << (distance - 1)),
            _ => Err(RulesError::ReachOutOfRange(distance)),
        })?;
        if reach == 0 { Err(RulesError::NoReach) } else { Ok(Self { reach, ..self }) }
    }

    /// These rules, with moves to the right allowed or not.
    pub fn with_two_way(self, two_way: bool) -> Result<Self, RulesError> {
        self.with_targets(two_way, self.nearest())
    }

    /// These rules, with a pile bound to take its nearest target or not.
    pub fn with_nearest(self, nearest: bool) -> Result<Self, RulesError> {
        self.with_targets(self.two_way(), nearest)
    }

    fn with_targets(self, two_way: bool, nearest: bool) -> Result<Self, RulesError> {
        let targets = match (two_way, nearest) {
            (true, true) => return Err(RulesError::NearestAndTwoWay),
            (true, false) => Targets::EitherSide,
            (false, true) => Targets::NearestLeft,
            (false, false) => Targets::Left,
        };
        Ok(Self { targets, ..self })
    }

    /// How the cards reach the row.
    #[inline]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// Whether the reach is one, two or three.
    #[inline]
    pub const fn free_move(self) -> bool {
        self.reach == FREE_REACH
    }

    /// Whether a pile may also move right.
    #[inline]
    pub const fn two_way(self) -> bool {
        matches!(self.targets, Targets::EitherSide)
    }

    /// Whether a pile with several targets must take the nearest.
    #[inline]
    pub const fn nearest(self) -> bool {
        matches!(self.targets, Targets::NearestLeft)
    }

    /// How many places a pile may move, nearest first.
    #[inline]
    pub const fn reaches(self) -> &'static [usize] {
        let (distances, count) = &REACHES[self.reach as usize];
        distances.split_at(*count).0
    }

    /// What a move may add to a pile's place: those to the left, which are negative, and then
    /// any to the right. Each side has its nearest first.
    #[inline]
    pub fn offsets(self) -> impl Iterator<Item = isize> + Clone {
        let rightward = if self.two_way() { self.reaches() } else { &[] };
        let leftward = self.reaches().iter().map(|&reach| -(reach as isize));
        leftward.chain(rightward.iter().map(|&reach| reach as isize))
    }

    /// Whether `distance`, which must be from 1 to 64, is one of the reaches.
    #[inline]
    pub(crate) const fn has_reach(self, distance: usize) -> bool {
        self.reach as u64 >> (distance - 1) & 1 == 1
    }

    /// The most piles that a win leaves. It is the shortest reach, as a row so short has no move.
    #[inline]
    pub const fn winning_piles(self) -> usize {
        self.reach.trailing_zeros() as usize + 1
    }

    /// Whether a game that ends with these top cards is won.
    #[inline]
    pub fn is_win(self, row: &[Card]) -> bool {
        row.len() <= self.winning_piles() && self.last_card().is_none_or(|card| row.contains(&card))
    }

    /// The credit for a result, counted from the winning number of piles. Few enough piles under
    /// the wrong card are the best result short of a win.
    pub const fn rating(self, piles: usize, won: bool) -> Rating {
        match Rating::of(piles.saturating_sub(self.winning_piles() - 1)) {
            Rating::Win if !won => Rating::Excellent,
            rating => rating,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}
