//! The last few cards, played out in every order.
//!
//! The trainer includes this file, so it names nothing else in the crate but its neighbours.

use super::chains::Chains;
use super::tops::{Tops, Unseen};

/// The smallest stock that the value function learns. Smaller ones are cheap to play out.
pub const SMALLEST_LEARNED: usize = 4;

/// The number of orders that `unseen` can come in.
pub fn orders(unseen: &Unseen) -> u32 {
    (1..=unseen.count() as u32).product()
}

/// The piles left from a settled row by the best play that cannot see ahead, summed over every
/// order of the unseen cards. `chains` needs one search for each card.
///
/// Each row looked at burns one unit of `fuel`, and the answer means nothing once that is negative.
pub fn total_piles(chains: &mut [Chains<()>], tops: &Tops, unseen: &Unseen, fuel: &mut i64) -> u32 {
    let [chain, deeper @ ..] = &mut chains[..unseen.count()] else { return tops.piles() as u32 };
    let mut total = 0;
    for (card, alike) in unseen.draws(tops, true) {
        if *fuel < 0 {
            break;
        }
        let (unseen, mut fewest) = (unseen.without(card), u32::MAX);
        let rows = chain.deal(tops, card, |tops| {
            let piles = match deeper {
                [] => tops.piles() as u32,
                _ => total_piles(deeper, tops, &unseen, fuel),
            };
            fewest = fewest.min(piles);
        });
        *fuel -= i64::from(rows);
        total += u32::from(alike) * fewest;
    }
    total
}
