//! A visit to every row that a row can lead to, for questions that the searches do not answer.

use std::collections::HashSet;

use accordion_core::{Rank, Row, Rules};

const NODES_A_POLL: usize = 4096;

/// Whether `is_wanted` holds of `start`, or of a row that moves can make of it. Each row is asked
/// about once, and no move covers a card of the `spared` rank.
///
/// `None` means that it was cancelled, or that `nodes` moves were too few to tell: twenty moves
/// that do not touch each other already make a million rows. It holds at most a row for each node.
pub(crate) fn any_row(
    start: &Row,
    rules: Rules,
    spared: Option<Rank>,
    nodes: usize,
    cancelled: &dyn Fn() -> bool,
    mut is_wanted: impl FnMut(&Row) -> bool,
) -> Option<bool> {
    let (mut seen, mut waiting, mut spent) = (HashSet::new(), vec![*start], 0);
    while let Some(row) = waiting.pop() {
        if is_wanted(&row) {
            return Some(true);
        }
        for (from, to) in row.move_places(rules).filter(|&(_, to)| Some(row[to].rank()) != spared) {
            spent += 1;
            if spent > nodes || spent % NODES_A_POLL == 0 && cancelled() {
                return None;
            }
            let next = row.moved(from, to);
            if seen.insert(next) {
                waiting.push(next);
            }
        }
    }
    Some(false)
}
