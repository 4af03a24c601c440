//! `longest-chain`: after each card, the sequence of moves that leaves the fewest piles.

use std::collections::BTreeSet;

use accordion_core::{Card, Deck, Row, Rules};

pub(super) fn longest_chain(rules: Rules, deck: &Deck) -> usize {
    let mut tops = Vec::with_capacity(deck.cards().len());
    for &card in deck.cards() {
        tops.push(card);
        let can_move =
            |&reach: &usize| tops.iter().rev().nth(reach).is_some_and(|top| top.matches(card));
        if rules.reaches().iter().any(can_move)
            && let Ok(row) = Row::new(&tops)
        {
            let mut search = Search { rules, best: row, forks: BTreeSet::new() };
            search.explore(&row);
            tops.clear();
            tops.extend_from_slice(&search.best);
        }
    }
    tops.len()
}

struct Search {
    rules: Rules,
    /// Of equally short rows, the first in the order of [`Row::moves`].
    best: Row,
    /// Rows with a choice of moves. Many orders of the same moves lead to each.
    forks: BTreeSet<Vec<Card>>,
}

impl Search {
    fn explore(&mut self, row: &Row) {
        if row.len() < self.best.len() {
            self.best = *row;
        }
        let is_fork = row.moves(self.rules).nth(1).is_some();
        if is_fork && !self.forks.insert(row.to_vec()) {
            return;
        }
        for step in row.moves(self.rules) {
            let mut next = *row;
            if self.best.len() > 1 && next.play(self.rules, step).is_ok() {
                self.explore(&next);
            }
        }
    }
}
