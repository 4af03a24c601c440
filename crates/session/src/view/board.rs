//! What there is to show of the table. Front ends take every direction and distance from here.

use accordion_core::{Action, Card, Position, Rank, Rules, Suit};
use serde::Serialize;

use super::{Arrow, Mark};
use crate::say;
use crate::words::{self, Prose};

/// For moves to the right whose digit is taken by a move to the left.
const SPARE_KEYS: [char; Rules::LONGEST_REACH] = ['7', '8', '9', '0', '-', '='];

/// The table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Board {
    /// The piles, left to right.
    pub piles: Vec<Pile>,
    /// How many cards are left to deal.
    pub stock: usize,
    /// The ways that the rules let a pile move.
    pub ways: Vec<Way>,
    /// The furthest that a pile may move to the left.
    pub reach_left: usize,
    /// The furthest that a pile may move to the right; 0 if it may not.
    pub reach_right: usize,
    /// The card that must end on top, if the rules have one.
    pub last_card: Option<LastCard>,
    /// The signs on its piles.
    pub marks: Vec<Mark>,
    /// The arrows between them.
    pub arrows: Vec<Arrow>,
}

/// One pile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Pile {
    /// The top card.
    pub card: Card,
    /// The top card's rank.
    pub rank: Rank,
    /// The top card's suit.
    pub suit: Suit,
    /// The top card in words: `ten of diamonds`.
    pub name: String,
    /// How many cards the pile holds.
    pub depth: usize,
    /// Whether the top card is the one that must end on top.
    pub is_last: bool,
    /// Where the pile may move: to the left and then to the right, nearest first.
    pub targets: Vec<Target>,
}

/// A legal move of a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Target {
    /// The place of the pile that it lands on, from 0 at the left.
    pub place: usize,
    /// The action that makes the move.
    pub action: Action,
    /// How many places away that pile is.
    pub distance: usize,
    /// The side that it is on.
    pub side: Side,
    /// The key that picks this move: the distance, unless a move to the left has that.
    pub key: char,
    /// Whether it covers a sweeper or a marked card, and so should not catch the eye.
    pub is_discouraged: bool,
}

/// One side of a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Side {
    /// Towards the first pile.
    Left,
    /// Towards the last pile.
    Right,
}

/// A distance and a direction that the rules allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Way {
    /// What it adds to a pile's place.
    pub offset: isize,
    /// How many places that is.
    pub distance: usize,
    /// The side that it leads to.
    pub side: Side,
}

impl Way {
    fn new(offset: isize) -> Self {
        let side = if offset < 0 { Side::Left } else { Side::Right };
        Self { offset, distance: offset.unsigned_abs(), side }
    }
}

/// The card that must end on top.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LastCard {
    /// The card.
    pub card: Card,
    /// Its rank.
    pub rank: Rank,
    /// Its suit.
    pub suit: Suit,
    /// Where it is.
    pub state: LastCardState,
    /// The card and its state, in a few words.
    pub prose: Prose,
}

/// Where the last card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum LastCardState {
    /// Still to be dealt.
    InStock,
    /// On top of a pile.
    OnTop,
    /// Covered, so that the game cannot be won.
    Buried,
}

impl LastCard {
    fn of(position: &Position) -> Option<Self> {
        let card = position.rules().last_card()?;
        let (state, prose) = if position.row().contains(&card) {
            (LastCardState::OnTop, say!("last-card-on-top", card = card))
        } else if position.stock().contains(&card) {
            (LastCardState::InStock, say!("last-card-in-stock", card = card))
        } else {
            (LastCardState::Buried, say!("last-card-buried", card = card))
        };
        Some(Self { card, rank: card.rank(), suit: card.suit(), state, prose })
    }
}

impl Pile {
    fn add_target(&mut self, action: Action, place: usize, Way { distance, side, .. }: Way) {
        let digit = char::from(b'0' + distance as u8);
        let is_free = |key: &char| self.targets.iter().all(|target| target.key != *key);
        let key = [digit].into_iter().chain(SPARE_KEYS).find(is_free).unwrap_or(digit);
        self.targets.push(Target { place, action, distance, side, key, is_discouraged: false });
    }
}

impl Board {
    /// What can be seen of a position.
    pub fn of(position: &Position) -> Self {
        let (row, rules) = (position.row(), position.rules());
        let pile = |(&card, depth): (&Card, usize)| Pile {
            card,
            rank: card.rank(),
            suit: card.suit(),
            name: words::card_name(card),
            depth,
            is_last: rules.last_card() == Some(card),
            targets: Vec::new(),
        };
        let mut piles: Vec<Pile> = row.iter().zip(position.depths()).map(pile).collect();
        for step in position.moves() {
            if let (Some(from), Some(to)) = (row.place_of(step.mover), row.place_of(step.covered)) {
                piles[from].add_target(step.into(), to, Way::new(to as isize - from as isize));
            }
        }
        let ways: Vec<Way> = rules.offsets().map(Way::new).collect();
        let [reach_left, reach_right] = [Side::Left, Side::Right].map(|side| {
            ways.iter().filter(|way| way.side == side).map(|way| way.distance).max().unwrap_or(0)
        });
        let (stock, last_card) = (position.stock().len(), LastCard::of(position));
        let (marks, arrows) = (Vec::new(), Vec::new());
        Self { piles, stock, ways, reach_left, reach_right, last_card, marks, arrows }
    }

    /// Discourages the moves that cover this rank.
    pub(crate) fn protect(&mut self, rank: Option<Rank>) {
        for target in self.piles.iter_mut().flat_map(|pile| &mut pile.targets) {
            target.is_discouraged =
                matches!(target.action, Action::Move(it) if Some(it.covered.rank()) == rank);
        }
    }

    /// The place of the pile that `card` tops.
    pub fn place_of(&self, card: Card) -> Option<usize> {
        self.piles.iter().position(|pile| pile.card == card)
    }
}
