//! Why an action is advised: facts that are true of the position under its rules.

pub(super) mod blind;
pub(super) mod by_habits;
mod reason;
pub(super) mod sighted;

pub use reason::{Merit, Reason};
