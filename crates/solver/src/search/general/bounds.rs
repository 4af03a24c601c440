//! What can be ruled out without playing a row.

use accordion_core::{Card, Row, Rules};

use crate::search::groups::Cards;
use crate::search::line::code;

pub struct Bounds {
    rules: Rules,
    /// For each length of row, the places from which the last card could stay on top to the end
    /// if every card matched every other. Too near the left end, the rest cannot get past it.
    safe_places: [u64; 53],
    moves_right: bool,
}

impl Bounds {
    pub fn new(rules: Rules, cards: usize) -> Self {
        let mut safe_places = [u64::MAX; 53];
        let lengths = (rules.winning_piles() + 1..=cards).filter(|_| rules.last_card().is_some());
        for piles in lengths {
            let moves = (0..piles).rev().flat_map(|from| {
                let places = rules.offsets().map(move |offset| from.wrapping_add_signed(offset));
                places.filter(move |&to| to < piles).map(move |to| (from, to))
            });
            let is_safe = |&place: &usize| {
                let leads_on = |(from, to)| follow(1 << place, from, to) & safe_places[piles - 1];
                moves.clone().any(|step| leads_on(step) != 0)
            };
            safe_places[piles] = (0..piles).filter(is_safe).map(|place| 1 << place).sum();
        }
        Self { rules, safe_places, moves_right: rules.offsets().any(|offset| offset > 0) }
    }

    /// The bit of the last card's place among `cards`, or 0.
    #[inline]
    pub fn last_card_bit<'a>(&self, mut cards: impl Iterator<Item = &'a Card>) -> u64 {
        let place = self.rules.last_card().and_then(|last| cards.position(|&card| card == last));
        place.map_or(0, |place| 1 << place)
    }

    /// Whether the last card's place, as a bit, leaves hope in a row with no stock.
    #[inline]
    pub fn is_safe(&self, piles: usize, last_card_bit: u64) -> bool {
        self.rules.last_card().is_none() || self.safe_places[piles] & last_card_bit != 0
    }

    /// No line leaves fewer piles than this, in a row with no stock.
    #[inline]
    pub fn least_piles(&self, row: &Row) -> usize {
        let Some((&leftmost, rest)) = row.split_first() else { return 0 };
        let rest = rest.iter().fold(Cards::new(&[]), |cards, &card| cards.toggle(code(card)));
        let groups = match self.moves_right {
            true => rest.toggle(code(leftmost)).groups(),
            false => rest.least_piles(code(leftmost)),
        };
        groups.max(self.rules.winning_piles().min(row.len()))
    }
}

/// Where the cards at some `places`, a bit for each, lie after a move. A covered one drops out.
#[inline]
pub fn follow(places: u64, from: usize, to: usize) -> u64 {
    let landed = places & !(1 << to) | (places >> from & 1) << to;
    let left = (1 << from) - 1;
    landed & left | landed >> 1 & !left
}
