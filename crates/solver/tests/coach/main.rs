//! The coach and the deals, checked against plain searches that use only the rules.

mod deals;
mod hints;
mod plain;
mod reasons;
mod reviews;
