//! Cards and actions with nothing between them, as links and side lines are written.

use accordion_core::{Action, Card, Move};

use super::{LinkError, broken, misspelt};
use crate::say;

pub(crate) fn spell_cards(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect()
}

pub(crate) fn spell_line(line: &[Action]) -> String {
    let spell = |action: &Action| match *action {
        Action::Deal => "x".to_owned(),
        Action::Move(Move { mover, covered }) => spell_cards(&[mover, covered]),
    };
    line.iter().map(spell).collect()
}

fn take_card(text: &mut &str) -> Result<Card, LinkError> {
    let (card, rest) = text.split_at_checked(2).unwrap_or((text, ""));
    *text = rest;
    if card.is_empty() { Err(broken(say!("cut-short"))) } else { card.parse().map_err(misspelt) }
}

pub(super) fn read_cards(mut text: &str) -> Result<Vec<Card>, LinkError> {
    let mut cards = Vec::new();
    while !text.is_empty() {
        cards.push(take_card(&mut text)?);
    }
    Ok(cards)
}

pub(crate) fn read_line(mut text: &str) -> Result<Vec<Action>, LinkError> {
    let mut line = Vec::new();
    while !text.is_empty() {
        line.push(if let Some(rest) = text.strip_prefix('x') {
            text = rest;
            Action::Deal
        } else {
            Move { mover: take_card(&mut text)?, covered: take_card(&mut text)? }.into()
        });
    }
    Ok(line)
}
