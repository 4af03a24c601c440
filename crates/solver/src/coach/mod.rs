//! Hints, and the review of a finished game.
//!
//! While cards are hidden the coach is fair: [`advise`] takes a [`Table`](accordion_core::Table),
//! which knows which cards are left but not their order. Once every card is visible, hints follow
//! [the method](crate::method) where it applies and wins, and otherwise the solver.
//!
//! ```
//! use accordion_core::{Deck, Rules, Table};
//! use accordion_solver::coach::advise;
//!
//! let row: Deck = "6S 9D KH 6H".parse()?;
//! let table = Table::new(Rules::CLASSIC, row.cards(), &[])?;
//! let hint = advise(&table).expect("the game is not over");
//! assert_eq!(hint.choices.len(), 2);
//! println!("{:#} {}", hint.action, hint.reason);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod departures;
mod ending;
mod fair;
mod hints;
mod kinds;
mod mistakes;
mod plans;
mod reachable;
mod reasons;
mod reviews;
pub(crate) mod sweep;
mod taught;

use crate::search::Budget;
pub use departures::Departure;
pub(crate) use fair::tops::Tops;
pub use hints::{Choice, Hint, advise, hint, play_out};
pub use kinds::Kind;
pub use mistakes::{Mistake, judge};
pub use reachable::{Reachable, last_winnable};
pub use reasons::{Merit, Reason};
pub use reviews::{Review, lost_endgame, review};

/// The coach's longest search. A front end may run a hint, a review and a score at once.
const LONGEST: Budget = Budget::DEFAULT.with_memory(MEMORY);
const MEMORY: u64 = 80 << 20;
