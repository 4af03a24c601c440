//! What a player could work out from the cards in view, which is therefore not help.

use accordion_core::{Action, Card, Position, Rank, Suit};
use serde::Serialize;

use super::Board;
use crate::say;
use crate::words::{self, Prose};

/// Where a move leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Preview {
    /// The table that it leaves.
    pub board: Board,
    /// The moves that it makes possible.
    pub opened: Vec<Action>,
    /// Those, in a sentence.
    pub prose: Prose,
}

impl Preview {
    /// A deal has none, as it would show a hidden card.
    pub(crate) fn of(position: &Position, action: Action) -> Option<Self> {
        let after = position.after(&[action]).ok().filter(|_| action != Action::Deal)?;
        let is_new = |step: &_| position.moves().all(|old| old != *step);
        let opened: Vec<Action> = after.moves().filter(is_new).map(Action::from).collect();
        let prose = match opened[..] {
            _ if after.is_won() => say!("preview-wins"),
            [] => say!("preview-opens-none", left = after.moves().count()),
            _ => say!("preview-opens", moves = words::all_of(opened.iter().copied())),
        };
        Some(Self { board: Board::of(&after), opened, prose })
    }
}

/// How many cards of each suit and rank are still to come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Unseen {
    /// Every suit, with its count.
    pub suits: Vec<(Suit, usize)>,
    /// Every rank, from the ace, with its count.
    pub ranks: Vec<(Rank, usize)>,
    /// The counts, in sentences.
    pub prose: Prose,
}

impl Unseen {
    pub(crate) fn of(stock: &[Card]) -> Self {
        let count = |has: &dyn Fn(&&Card) -> bool| stock.iter().filter(has).count();
        let suits = Vec::from(Suit::ALL.map(|suit| (suit, count(&|card| card.suit() == suit))));
        let ranks = Vec::from_iter(Rank::all().map(|it| (it, count(&|card| card.rank() == it))));
        let item = |name: Prose, count| say!("unseen-item", name = name, count = count);
        let prose = say!(
            "unseen",
            suits =
                words::series(suits.iter().map(|&(it, n)| item(words::suit_name(it).into(), n))),
            ranks = words::series(ranks.iter().map(|&(it, n)| item(say!("ranks", rank = it), n)))
        );
        Self { suits, ranks, prose }
    }
}
