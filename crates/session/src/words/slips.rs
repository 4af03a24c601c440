//! What a wrong move cost, and why it fails.

use accordion_core::Action;

use super::Prose;
use crate::say;
use crate::work::Slip;

/// An action as the subject of a sentence.
pub(super) fn subject(action: Action) -> Prose {
    if action == Action::Deal { say!("dealing") } else { action.into() }
}

/// What playing `action` cost, in a sentence.
pub(crate) fn cost(slip: &Slip, action: Action) -> Prose {
    let (action, proven) = (subject(action), slip.proven);
    match slip.cost / 100 {
        _ if slip.loses_win => {
            say!("mistake-loses-win", action = action, proven = proven || slip.is_average)
        }
        _ if slip.is_average => {
            let cost = super::tenths(f64::from(slip.cost) / 100.0);
            say!("mistake-on-average", action = action, cost = cost)
        }
        piles => say!("mistake-exact", action = action, piles = piles, proven = proven),
    }
}

/// Why `action`, which is on the table, fails, and where it leads.
pub(crate) fn failure(slip: &Slip, action: Action) -> Prose {
    let verdict = if slip.loses_win && !slip.is_average && slip.proven {
        say!("task-spoiled", action = subject(action))
    } else {
        cost(slip, action)
    };
    let ending = (slip.stranded.is_none() && slip.ending.len() > 1)
        .then(|| say!("task-ending", cards = super::all_of(slip.ending.iter().copied())));
    verdict.then(&slip.cause.0).then(ending.unwrap_or_default())
}
