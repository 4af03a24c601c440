//! The odds: strategies that play whole games, and tallies of how the games end.
//!
//! ```
//! use accordion_core::{DealNumber, Rules};
//! use accordion_solver::odds::{Builtin, Player, Tally};
//!
//! let mut player = Player::new(Builtin::LeapFirst, Rules::CLASSIC);
//! let tally: Tally = (1..=1000).map(|n| player.play(&DealNumber::new(n).deck(), &|| false)).collect();
//!
//! let piles = tally.mean_piles().expect("some games were played");
//! assert!(piles.low < 11.77 && 11.77 < piles.high);
//! ```
//!
//! To measure a way of playing of your own, implement [`Strategy`].

mod builtin;
mod chain;
mod comparison;
mod estimate;
mod leftmost;
mod strategy;
mod tally;

pub use builtin::{Builtin, Player, UnknownStrategy};
pub use comparison::Comparison;
pub use estimate::Estimate;
pub use strategy::{Strategy, play};
pub use tally::{Outcome, Tally};
