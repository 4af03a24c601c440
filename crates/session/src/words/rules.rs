//! A set of rules in words.

use accordion_core::Rules;

use super::{Prose, either, series};
use crate::record::Terms;
use crate::{say, text};

/// The distances that a pile may move: `one or three`.
pub(crate) fn reach(rules: Rules) -> Prose {
    either(rules.reaches().iter().map(|&number| say!("number", number = number)))
}

/// The name of a variant or a preset, and its sentence.
pub(crate) fn game(id: &str) -> (String, String) {
    (text!(&format!("game-{id}-name")), text!(&format!("game-{id}-about")))
}

/// A short name, which differs for every set of rules: `Open, two-way`.
pub(crate) fn name(rules: Rules) -> String {
    if let Some(preset) = rules.preset_name() {
        return game(preset).0;
    }
    let mut parts = vec![Prose::from(game(&rules.variant().to_string()).0)];
    if rules.free_move() {
        parts.push(say!("rules-free-move"));
    } else if rules.reaches() != Rules::default().reaches() {
        let distances: Vec<_> = rules.reaches().iter().map(ToString::to_string).collect();
        parts.push(say!("rules-reach", distances = distances.join("/")));
    }
    parts.extend(rules.two_way().then(|| say!("rules-two-way")));
    parts.extend(rules.nearest().then(|| say!("rules-nearest")));
    parts.extend(rules.draws_last_card().then(|| say!("rules-drawn-last-card")));
    parts.extend(rules.before_deal().last_card().map(|card| say!("rules-last-card", card = card)));
    series(parts).to_string()
}

/// The rules and the deal: `Classic · Deal 617`.
pub(crate) fn title(terms: &Terms) -> String {
    let rules = name(terms.rules);
    match (terms.daily, terms.number) {
        (Some(date), _) => text!("title-daily", rules = rules, date = date.to_string()),
        (_, Some(number)) if terms.is_short_deal() => {
            let (number, cards) = (number.to_string(), terms.deck.cards().len());
            text!("title-short", rules = rules, number = number, cards = cards)
        }
        (_, Some(number)) => text!("title-numbered", rules = rules, number = number.to_string()),
        _ => text!("title-own-deck", rules = rules),
    }
}

/// How a pile moves.
pub(crate) fn moving(rules: Rules) -> Prose {
    let sentence = say!(
        "how-piles-move",
        reach = reach(rules),
        longest = rules.reaches().last().copied().unwrap_or(0),
        both = rules.two_way()
    );
    let is_choice_removed = rules.nearest() && rules.reaches().len() > 1;
    sentence.then(if is_choice_removed { say!("how-nearest") } else { Prose::default() })
}

/// What it takes to win.
pub(crate) fn winning(rules: Rules) -> Prose {
    let piles = rules.winning_piles();
    match rules.last_card() {
        Some(card) => say!("how-to-win-under", piles = piles, card = card),
        None if rules.draws_last_card() => say!("how-to-win-under-drawn", piles = piles),
        None => say!("how-to-win", piles = piles),
    }
}
