//! The coach and the deals, checked against plain searches that use only the rules.

mod budgets;
mod deals;
mod hints;
mod kinds;
mod plain;
mod reasons;
mod reviews;
