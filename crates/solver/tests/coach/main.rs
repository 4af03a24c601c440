//! The coach and the deals, checked against plain searches that use only the rules.

mod budgets;
#[path = "../../examples/measure_coach/careless.rs"]
mod careless;
mod deals;
mod guard;
mod hints;
mod kinds;
mod plain;
mod reasons;
mod reviews;
mod sweepers;
