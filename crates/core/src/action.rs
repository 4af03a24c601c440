//! What a player can do, and why it may be refused.

use std::{fmt, str::FromStr};

use crate::notation::{Expected, NotationError, serde_as_text};
use crate::{Card, Rules};

/// One pile moving onto another, each named by its top card: `6H>6S`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The top card of the pile that moves.
    pub mover: Card,
    /// The top card of the pile that it lands on.
    pub covered: Card,
}

/// `{}` gives `6H>6S`, and `{:#}` gives `6♥ onto 6♠`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return write!(f, "{:#} onto {:#}", self.mover, self.covered);
        }
        // One write a move, since spelling moves is much of the work in a record or a solution.
        let ([a, b], [c, d]) = (self.mover.letters(), self.covered.letters());
        f.write_str(str::from_utf8(&[a, b, b'>', c, d]).map_err(|_| fmt::Error)?)
    }
}

/// One step of a game, written `deal` or `mover>covered`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum Action {
    /// Turn the next card of the stock onto the right end of the row.
    Deal,
    /// Move a pile.
    Move(Move),
}

impl From<Move> for Action {
    fn from(step: Move) -> Self {
        Self::Move(step)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal => f.write_str("deal"),
            Self::Move(step) => step.fmt(f),
        }
    }
}

impl FromStr for Action {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match text.split_once('>') {
            Some((mover, covered)) => {
                Ok(Move { mover: mover.trim().parse()?, covered: covered.trim().parse()? }.into())
            }
            None if text.eq_ignore_ascii_case("deal") => Ok(Self::Deal),
            None => Err(NotationError::new(text, Expected::Action)),
        }
    }
}

serde_as_text!(Action);

/// Why an action was refused. It displays in a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalAction {
    /// There is no card to deal.
    #[error("there are no cards left to deal")]
    StockEmpty,
    /// The classic rules allow no deal while a move is left.
    #[error("there is still a move to make")]
    MoveLeft,
    /// The card is buried, or not dealt.
    #[error("{0:#} is not on top of a pile")]
    NotOnTop(Card),
    /// The move names one pile twice.
    #[error("{0:#} cannot move onto itself")]
    OntoItself(Card),
    /// The target is to the right of the mover, and these rules move piles only left.
    #[error("{:#} is to the right of {:#}, and piles move left", .0.covered, .0.mover)]
    Rightward(Move),
    /// The target is this many places away, which these rules do not reach.
    #[error("{:#} is {} places away; a pile moves {}", .0.covered, spelled(*.1), reaches(*.2))]
    OutOfReach(Move, usize, Rules),
    /// The two top cards do not match.
    #[error("{:#} and {:#} share neither suit nor rank", .0.mover, .0.covered)]
    NoMatch(Move),
    /// The mover must take its nearest target, which is this card.
    #[error("{:#} must take its nearest match, {:#}", .0.mover, .1)]
    NotNearest(Move, Card),
}

fn spelled(places: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(places).map_or_else(|| places.to_string(), |&word| word.to_owned())
}

fn reaches(rules: Rules) -> String {
    let mut words: Vec<_> = rules.reaches().iter().map(|&reach| spelled(reach)).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} or {last}", words.join(", ")) }
}
