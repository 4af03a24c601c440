//! A solver, strategies and a fair coach for Accordion solitaire.

pub mod coach;
pub mod deals;
pub mod habits;
pub mod method;
pub mod odds;
pub mod puzzles;
pub mod search;
mod tuned;
mod walk;
