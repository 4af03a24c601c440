//! The end of a game in words, for the commands that analyse one.

use accordion_core::{Card, Rules};

use crate::report::counted;

/// The piles of a final row, and why they are no win if they are few enough for one.
pub fn piles_left(rules: Rules, row: &[Card]) -> String {
    let is_spoiled = row.len() <= rules.winning_piles() && !rules.is_win(row);
    let card = rules.last_card().filter(|_| is_spoiled);
    let but = card.map(|card| format!(", but {card:#} is not on top")).unwrap_or_default();
    counted(row.len(), "pile") + &but
}
