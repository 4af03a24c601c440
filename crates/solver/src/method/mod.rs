//! A way to win under the open rules that a person can follow, with no solver.
//!
//! 1. Take as *sweepers* the fullest rank with the fewest cards behind it, and never cover one.
//! 2. A row loses a point for each other card to the right of each sweeper.
//! 3. It gains a point or two for each pile that can move, or nearly can.
//! 4. Of the four moves that score best, make the one with the best move to follow.
//! 5. With eight piles left, work the rest out.
//!
//! All of it depends on the row alone, so it can be taken up in any position.
//!
//! ```
//! use accordion_core::{DealNumber, Position, Rules};
//! use accordion_solver::method::{self, Plan, Stage};
//!
//! let mut position = Position::new(Rules::OPEN, DealNumber::new(1).deck());
//! let plan = Plan::of(position.row()).expect("the row has cards");
//! assert_eq!((plan.sweepers.len(), plan.stage), (4, Stage::Clearing));
//!
//! while let Some(decision) = method::decide(position.row()) {
//!     println!("{:#}, by {:?}", decision.step, decision.rule);
//!     position.play(decision.step.into())?;
//! }
//! assert!(position.is_over());
//! # Ok::<(), accordion_core::IllegalAction>(())
//! ```

mod decision;
mod plan;
mod points;

use accordion_core::Rules;

pub use decision::{Decision, Rule, decide};
pub(crate) use decision::{decide_under, finishing_move};
pub use plan::{Plan, Stage};

/// A row of at most this many piles is worked out exactly.
pub const LAST_PILES: usize = 8;

/// Whether the method was made for `rules`: the open ones, with no free move or house rule.
pub fn applies(rules: Rules) -> bool {
    rules == Rules::OPEN
}
