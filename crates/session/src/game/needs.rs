//! What a pile that can't move needs. It uses only the cards in view, so it is not help.

use accordion_core::{Card, Move, Position, Rank};

use crate::view::{Board, Mark, MarkKind};
use crate::words::{self, Prose};
use crate::{say, text};

/// A second match that is further from reach than this is no real choice.
const FURTHEST_SECOND: usize = 4;

pub(crate) struct Needs {
    card: Card,
    /// The nearest two cards that it could go onto, each with the piles that must go from between.
    matches: Vec<(usize, Card)>,
    /// Likewise the nearest that could cover it.
    cover: Option<(usize, Card)>,
}

impl Needs {
    /// None if the pile can move, or is not there. Cards of the `protected` rank stay uncovered.
    pub fn of(position: &Position, card: Card, protected: Option<Rank>) -> Option<Self> {
        let (row, rules) = (position.row(), position.rules());
        let place =
            row.place_of(card).filter(|_| position.moves().all(|step| step.mover != card))?;
        let too_far = |from: usize, to: usize| {
            let apart = to as isize - from as isize;
            let fitting = rules
                .offsets()
                .filter(|it| it.signum() == apart.signum() && it.abs() <= apart.abs());
            let is_match = row[from].matches(row[to]) && Some(row[to].rank()) != protected;
            fitting.map(|offset| offset.abs_diff(apart)).min().filter(|_| is_match)
        };
        let nearest = |gap: &dyn Fn(usize) -> Option<usize>| {
            let found = (0..row.len()).filter_map(|it| Some((gap(it)?, it.abs_diff(place), it)));
            found.min().map(|(gap, _, other)| (gap, row[other]))
        };
        let first = nearest(&|to| too_far(place, to));
        let is_other = |to: usize| first.is_some_and(|(_, card)| card != row[to]);
        let second =
            nearest(&|to| too_far(place, to).filter(|&gap| gap <= FURTHEST_SECOND && is_other(to)));
        let matches = first.into_iter().chain(second).collect();
        Some(Self { card, matches, cover: nearest(&|from| too_far(from, place)) })
    }

    pub fn prose(&self) -> Prose {
        let far = |&(piles, card): &(usize, Card)| say!("needs-far", card = card, piles = piles);
        let moving = match &self.matches[..] {
            [] => say!("needs-none", card = self.card),
            matches => say!(
                "needs-matches",
                card = self.card,
                matches = words::series(matches.iter().map(far))
            ),
        };
        let cover = self.cover.map(|(piles, card)| say!("needs-cover", card = card, piles = piles));
        moving.then(cover.unwrap_or_default())
    }

    pub fn mark(&self, board: &mut Board) {
        board.add_marks([Mark {
            words: text!("sign-stuck"),
            ..Mark::new(self.card, MarkKind::Warning)
        }]);
        let onto =
            self.matches.iter().map(|&(gap, it)| (gap, it, Move { mover: self.card, covered: it }));
        let from = self.cover.map(|(gap, it)| (gap, it, Move { mover: it, covered: self.card }));
        for (gap, card, step) in onto.chain(from) {
            let (words, label) = match gap {
                0 => (text!("sign-can-cover"), String::new()),
                _ => (text!("sign-too-far", piles = gap), format!("+{gap}")),
            };
            board.add_marks([Mark { words, label, ..Mark::new(card, MarkKind::Target) }]);
            board.add_arrow(step, MarkKind::Target);
        }
    }
}
