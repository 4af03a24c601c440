//! Reasons that give a rule of the method, or say why it is left.

use accordion_core::{Action, CardSet, Move, Position};

use super::Reason;
use crate::coach::ending::Ending;
use crate::method::{self, Plan, Rule};
use crate::search::Verdict;

/// Why to start `line` in an open position, if the method has something to say. `verdict` judges
/// the position after a move that the line passes over.
pub fn taught(
    position: &Position,
    line: &[Action],
    verdict: impl FnOnce(&Position) -> Verdict,
) -> Option<Reason> {
    let &[action, next, ..] = line else { return None };
    if Ending::after(position, line).lost || position.moves().nth(1).is_none() {
        return None;
    }
    let (decision, rank) = (method::decide(position.row())?, Plan::of(position.row())?.rank);
    if decision.rule == Rule::Finish {
        return Some(Reason::WorksOut { piles: position.piles(), next });
    }
    let favourite = decision.step.into();
    let after = position.after(&[favourite]).ok()?;
    if action != favourite {
        let verdict = verdict(&after);
        let proven = verdict != Verdict::Unknown;
        let reason = Reason::LeavesMethod { instead_of: favourite, rank, proven };
        return (verdict != Verdict::Winnable).then_some(reason);
    }
    match decision.rule {
        _ if decision.step.covered.rank() == rank => None,
        Rule::SpareSweepers => Some(Reason::SparesSweepers { rank }),
        Rule::ClearBehind => Some(Reason::ClearsBehind { rank }),
        Rule::LookAhead => Some(Reason::LooksAhead { rank, next: decision.next?.into() }),
        Rule::KeepReady | Rule::Finish => {
            let sparing = || after.moves().filter(|step| step.covered.rank() != rank);
            let is_new = |step: &Move| position.moves().all(|old| old != *step);
            if let Some(opened) = decision.next.into_iter().chain(sparing()).find(is_new) {
                return Some(Reason::ReadiesMove { rank, opened: opened.into() });
            }
            let piles = sparing().map(|step| step.mover).collect::<CardSet>().len();
            (piles > 0).then_some(Reason::KeepsReady { rank, piles })
        }
    }
}
