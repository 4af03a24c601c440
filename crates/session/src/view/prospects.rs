//! What is known of where a move leads: from the player's own tries, or from the solver.

use accordion_core::{Action, Position};
use serde::{Deserialize, Serialize};

use super::{Best, Board, Mark, MarkKind};
use crate::history::summary;
use crate::{text, words};

/// What a move leads to, with the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Worth {
    Wins,
    /// The fair coach's mean, in hundredths of a pile.
    Expected(u32),
    Thinking,
    Unknown,
    /// No win is left. These are the fewest piles found, and whether fewer are still possible.
    Leaves(usize, bool),
    /// A line that was left before its end, with so many piles.
    Left(usize),
}

impl Worth {
    pub fn of_line(end: &Position) -> Self {
        match end {
            _ if end.is_won() => Self::Wins,
            _ if end.is_over() => Self::Leaves(end.piles(), false),
            _ => Self::Left(end.piles()),
        }
    }

    pub fn of_search(best: Best, is_decided: bool) -> Self {
        match best {
            Best { won: true, .. } => Self::Wins,
            _ if is_decided => Self::Leaves(best.piles, !best.proven),
            _ => Self::Unknown,
        }
    }

    fn label(self) -> String {
        match self {
            Self::Wins => "✓".to_owned(),
            Self::Expected(mean) => words::tenths(f64::from(mean) / 100.0),
            Self::Leaves(piles, false) => format!("={piles}"),
            Self::Leaves(piles, true) => format!("≤{piles}"),
            Self::Unknown => "?".to_owned(),
            Self::Thinking | Self::Left(_) => "…".to_owned(),
        }
    }

    pub fn words(self, position: &Position) -> String {
        match self {
            Self::Wins => text!("worth-wins"),
            Self::Expected(_) => text!("worth-expected", mean = self.label()),
            Self::Leaves(piles, is_open) => {
                let result = summary::result(position.rules(), piles, false);
                text!("worth-leaves", result = result, proven = !is_open)
            }
            Self::Unknown => text!("worth-unknown"),
            Self::Thinking => text!("worth-thinking"),
            Self::Left(piles) => text!("worth-left", piles = piles),
        }
    }
}

impl Board {
    /// Labels each pile with the best of its moves. An arrow tells which, where it has several.
    pub(crate) fn mark_worths(&mut self, worths: &[(Action, Worth)], position: &Position) {
        for pile in self.piles.clone() {
            let is_its =
                |(action, _): &&(Action, Worth)| pile.targets.iter().any(|it| it.action == *action);
            let Some(&(Action::Move(step), worth)) =
                worths.iter().filter(is_its).min_by_key(|it| it.1)
            else {
                continue;
            };
            let kind = if worth == Worth::Wins { MarkKind::Wins } else { MarkKind::Outcome };
            let (words, label) = (worth.words(position), worth.label());
            self.add_marks([Mark { card: pile.card, kind, words, label }]);
            if pile.targets.len() > 1 && worth != Worth::Thinking {
                self.add_arrow(step, kind);
            }
        }
    }
}
