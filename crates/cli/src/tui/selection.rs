//! The selected pile, which keys, clicks and drags all share.

use accordion_core::{Action, Move};
use accordion_session::view::Board;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub pile: Option<usize>,
    /// Set once the player has picked the pile up: an index into its targets.
    pub aim: Option<usize>,
}

fn movable(board: &Board) -> impl DoubleEndedIterator<Item = usize> + Clone {
    (0..board.piles.len()).filter(|&place| !board.piles[place].targets.is_empty())
}

/// One pile onto another, legal or not: the session explains a refusal.
pub fn attempt(board: &Board, from: usize, to: usize) -> Option<Action> {
    Some(Move { mover: board.piles.get(from)?.card, covered: board.piles.get(to)?.card }.into())
}

impl Selection {
    /// Selects the pile nearest to `place` that can move.
    pub fn near(board: &Board, place: usize) -> Self {
        Self { pile: movable(board).min_by_key(|pile| pile.abs_diff(place)), aim: None }
    }

    /// Goes to the next pile that can move, or while aiming to the next target.
    pub fn step(&mut self, board: &Board, is_rightward: bool) {
        let Some(place) = self.pile else { return };
        let targets = board.piles[place].targets.len();
        if let Some(aim) = self.aim.filter(|_| targets > 0) {
            // Targets run nearest first, which is right to left.
            self.aim = Some((aim + if is_rightward { targets - 1 } else { 1 }) % targets);
            return;
        }
        let (mut all, mut around) = (movable(board), movable(board));
        let pile = if is_rightward {
            all.find(|&pile| pile > place).or(around.next())
        } else {
            all.rfind(|&pile| pile < place).or(around.next_back())
        };
        *self = Self { pile, aim: None };
    }

    /// Goes to the nearest pile that can move on a higher or lower line.
    pub fn change_line(&mut self, board: &Board, columns: usize, is_downward: bool) {
        let Some(place) = self.pile else { return };
        let line = place / columns;
        let beyond = movable(board)
            .filter(|pile| if is_downward { pile / columns > line } else { pile / columns < line });
        let distance = |pile: &usize| {
            ((pile / columns).abs_diff(line), (pile % columns).abs_diff(place % columns))
        };
        *self = Self { pile: beyond.min_by_key(distance).or(self.pile), aim: None };
    }

    /// The selected pile's move, if there is no choice left to make. Otherwise picks it up.
    pub fn confirm(&mut self, board: &Board) -> Option<Action> {
        let targets = &board.piles[self.pile?].targets;
        match (self.aim, &targets[..]) {
            (None, [only]) => Some(only.action),
            (Some(aim), _) => targets.get(aim).map(|target| target.action),
            (None, _) => {
                self.aim = Some(0);
                None
            }
        }
    }

    pub fn click(&mut self, board: &Board, place: usize) -> Option<Action> {
        let can_move = !board.piles.get(place)?.targets.is_empty();
        if let Some(from) = self.pile {
            let is_held = self.aim.is_some();
            let is_target = board.piles[from].targets.iter().any(|target| target.place == place);
            if from == place && is_held {
                *self = Self::near(board, place);
                return None;
            }
            // A pile that is both a target and able to move is the target only of a held pile.
            if is_target && (is_held || !can_move) || is_held && !can_move && place < from {
                return attempt(board, from, place);
            }
        }
        *self = Self { pile: Some(place), aim: None };
        self.confirm(board)
    }
}
