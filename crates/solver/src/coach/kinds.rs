//! What kind of mistake a move is, once every card is visible.
//!
//! Each kind is a fact that can be checked. Where several hold, the plainest is named.

use accordion_core::{Action, Card, Move, Position, Rank};

use super::ending::Ending;
use super::reasons::sighted;
use super::stuck::{Prospects, partners, played_cards};
use crate::habits;
use crate::search::{Budget, Solver};

/// The search after each swap of two moves.
const SWAP_SEARCH: Budget = Budget::nodes(50_000).with_memory(4 << 20);
/// The nodes for all of those.
const SWAP_NODES: u64 = 1_000_000;
/// A chain this long explains a mistake better than a stuck card does.
const LONG_CHAIN: usize = 3;

/// What was wrong with a move. [`Mistake::better`](super::Mistake::better) starts "the better line".
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// It covered one of the [sweepers](habits::sweepers) before the last piles, and the
    /// better move covers none.
    CoveredSweeper {
        /// The sweeper.
        card: Card,
    },
    /// After it, a card can never move or be covered, whatever is played. The better line moves
    /// or covers that card.
    Stranded {
        /// The card, which tops a pile after the move.
        card: Card,
    },
    /// It broke up the chain that starts the better line, in which each move opens the next. With
    /// cards to come, the better move starts a longer run of moves before the next deal.
    MissedChain {
        /// The moves in the chain: two or more.
        links: usize,
    },
    /// It came too soon: the better line makes the very same move later.
    WrongOrder,
    /// None of those.
    Other,
}

impl Kind {
    /// The kind's name in JSON, as in `stranded_card`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::CoveredSweeper { .. } => "covered_sweeper",
            Self::Stranded { .. } => "stranded_card",
            Self::MissedChain { .. } => "missed_chain",
            Self::WrongOrder => "wrong_order",
            Self::Other => "other",
        }
    }
}

/// The kind of mistake that `step` is, and the better line that shows it. That line ends at
/// least as well as `best`, which must be better than any that starts with `step`.
pub(super) fn diagnose(
    solver: &mut Solver,
    position: &Position,
    step: Move,
    sweepers: Option<Rank>,
    best: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> (Kind, Vec<Action>) {
    let Ok(after) = position.after(&[step.into()]) else { return (Kind::Other, best.to_vec()) };
    // What such a move does to the other cards is beside the point.
    if Some(step.covered) == position.rules().last_card() || after.piles() == 1 {
        return (Kind::Other, best.to_vec());
    }
    let plainest = (played_cards(after.row(), best).find(|&card| partners(after.row(), card) == 0))
        .map(|card| Kind::Stranded { card })
        .or_else(|| covered_sweeper(position, step, sweepers, best, 4));
    if let Some(kind) = plainest {
        return (kind, best.to_vec());
    }
    let ending = Ending::after(position, best);
    if let Some(line) = swapped(solver, position, step, sweepers, ending, cancelled) {
        return (Kind::WrongOrder, line);
    }

    let links = sighted::chain(position, best);
    let chain =
        (links > 1 && after.after(&best[..links]).is_err()).then_some(Kind::MissedChain { links });
    // Where the game is over every card is stuck, and naming one says little.
    let kind = (chain.filter(|_| links >= LONG_CHAIN && after.is_over()))
        .or_else(|| {
            let card = Prospects::of(&after, None, cancelled).loneliest(after.row(), best)?;
            Some(Kind::Stranded { card })
        })
        .or_else(|| covered_sweeper(position, step, sweepers, best, 3))
        .or(chain.filter(|_| links >= LONG_CHAIN))
        .or(best.contains(&step.into()).then_some(Kind::WrongOrder))
        .or(chain);
    (kind.unwrap_or(Kind::Other), best.to_vec())
}

/// The sweeper that `step` covers, if there are at least `fewest` of them.
fn covered_sweeper(
    position: &Position,
    step: Move,
    sweepers: Option<Rank>,
    best: &[Action],
    fewest: usize,
) -> Option<Kind> {
    let (rank, &Action::Move(better)) = (sweepers?, best.first()?) else { return None };
    let covers = |step: Move| step.covered.rank() == rank;
    (habits::showing(position.row(), rank) >= fewest && covers(step) && !covers(better))
        .then_some(Kind::CoveredSweeper { card: step.covered })
}

/// A line that makes one other move that spares the sweepers, then `step`, and still ends as well as `ending`.
fn swapped(
    solver: &mut Solver,
    position: &Position,
    step: Move,
    sweepers: Option<Rank>,
    ending: Ending,
    cancelled: &dyn Fn() -> bool,
) -> Option<Vec<Action>> {
    let limit = solver.nodes_spent() + SWAP_NODES;
    position.moves().filter(|first| Some(first.covered.rank()) != sweepers).find_map(|first| {
        let swap = [first.into(), step.into()];
        let after = position.after(&swap).ok().filter(|_| solver.nodes_spent() < limit)?;
        if position.after(&[swap[1], swap[0]]).is_ok_and(|same| same.row() == after.row()) {
            return None;
        }
        let found = solver.solve(&after, SWAP_SEARCH, cancelled);
        (Ending::found(&found) == ending).then(|| [&swap, &found.line[..]].concat())
    })
}
