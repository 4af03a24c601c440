//! The value of a settled row, averaged over every card that the next few deals could bring.

use super::chains::Chains;
use super::exact::{SMALLEST_LEARNED, orders, total_piles};
use super::tops::{Tops, Unseen};
use super::value::{Network, PILE};

/// The most cards that are ever played out in every order.
pub const LARGEST_EXACT: usize = 8;
/// How many rows a chain search keeps, on rows that are only imagined.
const WIDTH: usize = 24;
/// An estimate takes as long as looking at this many rows.
const ESTIMATE_COST: i64 = 4;

/// How far to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// This many deals, and then the learned value.
    Deals(usize),
    /// To the end of the game.
    Exact,
}

impl Depth {
    /// One step further, for a stock of this size.
    pub fn next(self, stock: usize) -> Option<Self> {
        match self {
            Self::Deals(deals) if stock > SMALLEST_LEARNED + deals => Some(Self::Deals(deals + 1)),
            Self::Deals(_) if stock <= LARGEST_EXACT => Some(Self::Exact),
            _ => None,
        }
    }

    /// How many sequences of cards it follows.
    pub fn futures(self, stock: usize) -> i64 {
        let deals = if let Self::Deals(deals) = self { deals } else { stock };
        (stock - deals + 1..=stock).map(|cards| cards as i64).product()
    }
}

pub struct Lookahead {
    network: &'static Network,
    chains: [Chains<()>; LARGEST_EXACT],
    /// The work left, in rows. It bounds the time of a hint without a clock.
    pub fuel: i64,
}

impl Lookahead {
    pub fn new(free_move: bool, fuel: i64) -> Self {
        let chains = std::array::from_fn(|_| Chains::new(free_move, WIDTH));
        Self { network: Network::learned(free_move), chains, fuel }
    }

    pub fn estimate(&mut self, tops: &Tops, unseen: &Unseen) -> i32 {
        self.fuel -= ESTIMATE_COST;
        self.network.value(tops, unseen)
    }

    /// The expected piles at the end of the game, or `None` if the fuel runs out.
    pub fn expect(&mut self, tops: &Tops, unseen: &Unseen, depth: Depth) -> Option<i32> {
        let (total, count) = match depth {
            Depth::Deals(deals) => (self.total(tops, unseen, deals)?, unseen.count() as i64),
            Depth::Exact => {
                let piles = total_piles(&mut self.chains, tops, unseen, &mut self.fuel);
                (i64::from(piles) * i64::from(PILE), orders(unseen).into())
            }
        };
        (self.fuel >= 0).then_some(((total + count / 2) / count) as i32)
    }

    /// The value after each next card, summed. Only the reply that looks best is followed further.
    fn total(&mut self, tops: &Tops, unseen: &Unseen, deals: usize) -> Option<i64> {
        let mut total = 0;
        let mut replies = Vec::new();
        for (card, alike) in unseen.draws(tops, false) {
            let unseen = unseen.without(card);
            replies.clear();
            self.fuel -= i64::from(self.chains[0].deal(tops, card, |tops| replies.push(*tops)));
            let (estimate, best) = match replies[..] {
                [only] if deals > 1 => (0, only),
                _ => (replies.iter().map(|tops| (self.estimate(tops, &unseen), *tops)))
                    .min_by_key(|&(estimate, _)| estimate)?,
            };
            let value = if deals > 1 {
                self.expect(&best, &unseen, Depth::Deals(deals - 1))?
            } else {
                estimate
            };
            total += i64::from(alike) * i64::from(value);
        }
        Some(total)
    }
}
