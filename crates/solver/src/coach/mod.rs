//! Hints, and the review of a finished game.
//!
//! While cards are hidden the coach is fair: [`advise`] takes a [`Table`](accordion_core::Table),
//! which knows which cards are left but not their order. Once every card is visible, hints follow
//! [the habits](crate::habits) where they apply and win, and otherwise the solver.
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
mod guard;
mod hints;
mod kinds;
mod mistakes;
mod plans;
mod reachable;
mod reasons;
mod reviews;
mod stuck;
pub(crate) mod sweep;
mod taught;
mod winnable;

use accordion_core::{Position, Rank};

use crate::habits;
use crate::search::Budget;
pub use departures::Departure;
pub(crate) use fair::tops::Tops;
pub use guard::{Cause, Ruling, Stop, guard};
pub use hints::{Choice, Hint, advise, expectations, hint, hint_with, play_out};
pub use kinds::Kind;
pub use mistakes::{Mistake, judge, judge_with};
pub use reachable::Reachable;
pub use reasons::{Merit, Reason};
pub use reviews::{Review, lost_endgame, review, review_with};
pub use winnable::{Winnable, last_winnable};

/// The coach's longest search. A front end may run a hint, a review and a score at once.
const LONGEST: Budget = Budget::DEFAULT.with_memory(MEMORY);
const MEMORY: u64 = 80 << 20;

/// The sweepers for a caller who names none: the deal's first offer, while enough of it is left.
fn offered(position: &Position) -> Option<Rank> {
    habits::kept(habits::offer(position.deck().cards()), position)
}

/// `sweepers`, if the coach plays by the habits in `position`.
fn heeded(position: &Position, sweepers: Option<Rank>) -> Option<Rank> {
    let is_taught = habits::applies(position.rules()) && position.stock().is_empty();
    sweepers.filter(|&rank| is_taught && habits::can_sweep(position, rank))
}
