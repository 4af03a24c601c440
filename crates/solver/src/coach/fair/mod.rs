//! Rates the moves on a table without seeing the order of the stock.

use accordion_core::{Move, Row, Rules, Table};

/// A legal move, with what the fair coach expects of it.
#[derive(Clone, Debug)]
pub(super) struct Rated {
    pub expected_piles: f64,
    /// The moves that the coach would make before the next deal, this one first.
    pub chain: Vec<Move>,
}

/// Every legal move, best first.
pub(super) fn rate(table: &Table) -> Vec<Rated> {
    let growth = table.unseen().len() as f64 / 7.0;
    let mut rated: Vec<_> = table
        .row()
        .moves(table.rules())
        .map(|step| {
            let chain = longest_chain(*table.row(), table.rules(), step, &mut 2000);
            Rated { expected_piles: (table.row().len() - chain.len()) as f64 + growth, chain }
        })
        .collect();
    rated.sort_by(|a, b| a.expected_piles.total_cmp(&b.expected_piles));
    rated
}

fn longest_chain(mut row: Row, rules: Rules, first: Move, nodes: &mut u32) -> Vec<Move> {
    let mut rest = Vec::new();
    if row.play(rules, first).is_ok() {
        for step in row.moves(rules) {
            if *nodes == 0 && !rest.is_empty() {
                break;
            }
            *nodes = nodes.saturating_sub(1);
            let chain = longest_chain(row, rules, step, nodes);
            if chain.len() > rest.len() {
                rest = chain;
            }
        }
    }
    rest.insert(0, first);
    rest
}
