//! Showing the method's plan on a table.

use accordion_core::{Card, Position, Rank};
use accordion_solver::method::{self, Plan, Stage};

use crate::view::{Board, Role};
use crate::words::Prose;
use crate::{say, text};

/// Cards of a rank: `8s` or `queens`.
pub(crate) fn ranks(rank: Rank) -> Prose {
    say!("ranks", rank = rank)
}

fn plan_of(position: &Position) -> Option<Plan> {
    let is_planned = method::applies(position.rules()) && !position.is_over();
    Plan::of(position.row()).filter(|_| is_planned)
}

/// The rank to mark. The last piles have no sweepers, as any of them may be covered.
pub(crate) fn sweepers(position: &Position) -> Option<Rank> {
    plan_of(position).filter(|plan| plan.stage != Stage::Finishing).map(|plan| plan.rank)
}

pub(crate) fn is_clearing(position: &Position) -> bool {
    plan_of(position).is_some_and(|plan| plan.stage == Stage::Clearing)
}

/// The player's marked rank, if they keep one on the table, or else the method's choice.
pub(crate) fn chosen(position: &Position, marked: Option<Rank>) -> Option<Rank> {
    let is_showing = |rank: &Rank| position.row().iter().any(|card| card.rank() == *rank);
    sweepers(position).map(|best| marked.filter(is_showing).unwrap_or(best))
}

/// The sweepers and the stage, in words.
pub(crate) fn describe(position: &Position, marked: Option<Rank>) -> Option<Prose> {
    plan_of(position)?;
    let Some(rank) = chosen(position, marked) else {
        return Some(say!("plan-finishing", piles = position.piles()));
    };
    let from_the_first = position.row().iter().skip_while(|card| card.rank() != rank);
    Some(match from_the_first.filter(|card| card.rank() != rank).count() {
        0 => say!("plan-sweeping", rank = rank),
        behind => say!("plan-clearing", rank = rank, cards = behind),
    })
}

/// How many cards of a rank are showing, and the other cards to the right of each, added up.
pub(crate) fn showing_and_behind(row: &[Card], rank: Rank) -> (usize, usize) {
    let places = (0..row.len()).filter(|&place| row[place].rank() == rank);
    let others = |place| row[place..].iter().filter(|card: &&Card| card.rank() != rank).count();
    (places.clone().count(), places.map(others).sum())
}

impl Board {
    /// Marks the sweepers of a rank with the cards behind them, and a stranded card.
    pub(crate) fn with_roles(
        mut self,
        sweepers: Option<Rank>,
        stranded: Option<Card>,
        marked: Option<Rank>,
    ) -> Self {
        self.mark_ranks(sweepers, marked);
        self.add_marks(stranded.map(crate::view::Mark::stranded));
        let mut is_behind = false;
        for pile in &mut self.piles {
            let is_sweeper = Some(pile.rank) == sweepers;
            is_behind |= is_sweeper;
            pile.role = match () {
                () if Some(pile.card) == stranded => Some(Role::Stranded),
                () if is_sweeper => Some(Role::Sweeper),
                () => is_behind.then_some(Role::Behind),
            };
            pile.role_name = pile.role.map(Role::name);
        }
        self
    }
}

impl Role {
    /// The role in a word or two, for speech and keys.
    pub fn name(self) -> String {
        match self {
            Self::Sweeper => text!("role-sweeper"),
            Self::Behind => text!("role-behind"),
            Self::Stranded => text!("role-stranded"),
        }
    }
}
