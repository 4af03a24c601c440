//! `longest-chain`: after each card, the sequence of moves that leaves the fewest piles.

use std::collections::BTreeSet;

use accordion_core::{Card, Deck, Row, Rules};

use super::Outcome;

/// After so many rows with a choice, a search takes only first moves. Some house rules give one
/// card millions of chains.
const MOST_FORKS: usize = 100_000;

pub(super) fn longest_chain(rules: Rules, deck: &Deck, cancelled: &dyn Fn() -> bool) -> Outcome {
    let mut search =
        ChainSearch { rules, best: Row::default(), forks: BTreeSet::new(), is_hurried: false };
    for &card in deck.cards() {
        let row = search.best.dealt(card).unwrap_or(search.best);
        search.best = row;
        search.forks.clear();
        search.is_hurried = cancelled();
        search.explore(&row);
    }
    Outcome::new(search.best.len(), rules.is_win(&search.best))
}

struct ChainSearch {
    rules: Rules,
    /// Of equally short rows, the first in the order of [`Row::moves`].
    best: Row,
    /// Rows with a choice of moves. Many orders of the same moves lead to each.
    forks: BTreeSet<Vec<Card>>,
    /// Whether it was cancelled, and so takes only first moves.
    is_hurried: bool,
}

impl ChainSearch {
    fn explore(&mut self, row: &Row) {
        if row.len() < self.best.len() {
            self.best = *row;
        }
        let moves = row.count_moves(self.rules);
        let is_fork = moves > 1 && !self.is_hurried && self.forks.len() < MOST_FORKS;
        if moves == 0 || is_fork && !self.forks.insert(row.to_vec()) {
            return;
        }
        for (from, to) in row.move_places(self.rules).take(if is_fork { moves } else { 1 }) {
            if self.best.len() > self.rules.winning_piles() {
                self.explore(&row.moved(from, to));
            }
        }
    }
}
