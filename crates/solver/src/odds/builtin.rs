//! The strategies that `accordion odds` offers.

use std::{fmt, str::FromStr};

use accordion_core::{Action, Card, DealNumber, Deck, Move, Position, Random, Rules, quoted};

use super::{Outcome, chain, leftmost};
use crate::search::{Budget, Solution, Solver, Verdict};
use crate::tuned::Tuned;
use crate::{coach, habits, method};

/// The name of a built-in strategy. None but `Coach`, `Perfect` and `Habits` deals while a move is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Builtin {
    /// Makes any legal move, each as likely as the next. The deck is the seed.
    Random,
    /// Moves the leftmost pile that can move, as far as it can.
    LeapFirst,
    /// Moves the leftmost pile that can move, as short a way as it can.
    SlideFirst,
    /// After each card, takes the moves that leave the fewest piles. Under the open rules it
    /// takes in the cards one at a time from the left.
    LongestChain,
    /// Follows every hint of [`coach::hint`].
    Coach,
    /// Knows the order of the stock, and wins if it can or else leaves the fewest piles.
    Perfect,
    /// Follows [the method](method). Under rules to which that does not [apply](method::applies),
    /// it scores their moves by the same points.
    Method,
    /// Follows [the habits](habits), with the sweepers that the game offers.
    Habits,
}

impl Builtin {
    /// Every built-in strategy.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::LeapFirst,
        Self::SlideFirst,
        Self::LongestChain,
        Self::Coach,
        Self::Perfect,
        Self::Method,
        Self::Habits,
    ];

    /// The name, as in `leap-first`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::LeapFirst => "leap-first",
            Self::SlideFirst => "slide-first",
            Self::LongestChain => "longest-chain",
            Self::Coach => "coach",
            Self::Perfect => "perfect",
            Self::Method => "method",
            Self::Habits => "habits",
        }
    }
}

impl fmt::Display for Builtin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that no built-in strategy has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a strategy", quoted(.0))]
pub struct UnknownStrategy(String);

impl FromStr for Builtin {
    type Err = UnknownStrategy;

    fn from_str(text: &str) -> Result<Self, UnknownStrategy> {
        let named = Self::ALL.iter().find(|strategy| strategy.name().eq_ignore_ascii_case(text));
        named.copied().ok_or_else(|| UnknownStrategy(text.to_owned()))
    }
}

/// Plays games with a built-in strategy. An outcome depends on the deck alone, never on the
/// games before it, so a study can be shared out in any way.
#[derive(Debug)]
pub struct Player {
    strategy: Builtin,
    rules: Rules,
    budget: Budget,
    solver: Solver,
}

impl Player {
    /// A player of one strategy under one set of rules.
    pub fn new(strategy: Builtin, rules: Rules) -> Self {
        Self { strategy, rules, budget: Budget::DEFAULT, solver: Solver::new() }
    }

    /// This player, with another budget for each deal of [`Builtin::Perfect`].
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Plays one game. Strategies that search poll `cancelled`; once it is true, the outcome may
    /// be worse than the strategy's own and should be thrown away.
    #[inline]
    pub fn play(&mut self, deck: &Deck, cancelled: &dyn Fn() -> bool) -> Outcome {
        self.play_under(self.rules, deck, cancelled)
    }

    /// Like [`Player::play`], for all or the first cards of a numbered deal. It differs only
    /// where PySolFC's numbers draw a last card of their own.
    #[inline]
    pub fn play_numbered(
        &mut self,
        deck: &Deck,
        number: DealNumber,
        cancelled: &dyn Fn() -> bool,
    ) -> Outcome {
        let drawn = self.rules.draws_last_card().then(|| self.rules.for_deal(deck, Some(number)));
        self.play_under(drawn.and_then(Result::ok).unwrap_or(self.rules), deck, cancelled)
    }

    #[inline]
    fn play_under(&mut self, rules: Rules, deck: &Deck, cancelled: &dyn Fn() -> bool) -> Outcome {
        let start = || Position::new(rules, *deck);
        match (self.strategy, Tuned::of(rules)) {
            (Builtin::LeapFirst, Some(tuned)) => Outcome::Piles(leftmost::leap_first(tuned, deck)),
            (Builtin::SlideFirst, Some(tuned)) => {
                Outcome::Piles(leftmost::slide_first(tuned, deck))
            }
            (Builtin::LeapFirst, None) => play_leftmost(start(), |places| -(places as isize)),
            (Builtin::SlideFirst, None) => play_leftmost(start(), |places| places as isize),
            (Builtin::Random, _) => play_at_random(start()),
            (Builtin::LongestChain, _) => chain::longest_chain(start().rules(), deck, cancelled),
            (Builtin::Coach, _) => {
                Outcome::of(&coach::play_out(&mut self.solver, &start(), cancelled))
            }
            (Builtin::Perfect, _) => self.solve(&start(), cancelled),
            (Builtin::Method, _) => play_by_method(start()),
            (Builtin::Habits, _) => Outcome::of(&habits::play(start())),
        }
    }

    fn solve(&mut self, start: &Position, cancelled: &dyn Fn() -> bool) -> Outcome {
        let Solution { verdict, piles, proven, .. } =
            self.solver.solve(start, self.budget, cancelled);
        match verdict {
            Verdict::Unknown => Outcome::Unknown,
            _ if proven => Outcome::new(piles, verdict == Verdict::Winnable),
            _ => Outcome::AtMost(piles),
        }
    }
}

/// Plays to the end, and deals whenever `choose` has no move.
#[inline]
fn play_by(mut position: Position, mut choose: impl FnMut(&Position) -> Option<Move>) -> Outcome {
    // Only a deal can be refused, and only when the game is over.
    while position.play(choose(&position).map_or(Action::Deal, Action::Move)).is_ok() {}
    Outcome::of(&position)
}

/// Moves the leftmost pile that can move, by the distance that costs least; if two do, leftward.
fn play_leftmost(start: Position, cost: fn(usize) -> isize) -> Outcome {
    play_by(start, |position| {
        let row = position.row();
        let places = row.move_places(position.rules());
        let (from, to) = places.min_by_key(|&(from, to)| (from, cost(from.abs_diff(to))))?;
        Some(Move { mover: row[from], covered: row[to] })
    })
}

fn play_by_method(start: Position) -> Outcome {
    play_by(start, |position| Some(method::decide_under(position.row(), position.rules())?.step))
}

fn play_at_random(start: Position) -> Outcome {
    let mix = |seed: u64, card: &Card| seed.wrapping_mul(53).wrapping_add(card.index().into());
    let mut random = Random::new(start.deck().cards().iter().fold(0, mix));
    let mut moves = Vec::new();
    play_by(start, |position| {
        moves.clear();
        position.moves().for_each(|step| moves.push(step));
        moves.get(random.below(moves.len() as u32) as usize).copied()
    })
}
