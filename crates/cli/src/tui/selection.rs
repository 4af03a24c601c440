//! The selected pile, which keys, clicks, drags and hints all share.

use accordion_core::{Action, Move};
use accordion_session::view::{Board, MarkKind, Target};
use accordion_session::{Command, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Selection {
    #[default]
    Nothing,
    /// Where the last action left the cursor.
    Offered(usize),
    /// Picked out by the player, or by a hint.
    Chosen(usize),
    /// Picked up, to go on one of several targets. `aim` is the place of the one for Enter.
    Held { pile: usize, aim: usize },
}

/// The piles, and which of them the cursor stops at.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub board: &'a Board,
    /// Whether any pile can be selected, and not only those that can move.
    pub is_any: bool,
}

impl<'a> Row<'a> {
    pub fn of(view: &'a View) -> Self {
        Self { board: &view.board, is_any: view.settings.hide_arrows }
    }

    pub fn selectable(self) -> impl Iterator<Item = usize> {
        let piles = &self.board.piles;
        (0..piles.len()).filter(move |&place| self.is_any || !piles[place].targets.is_empty())
    }

    /// The next pile that can't move. The first is the last behind a sweeper, as games are lost there.
    pub fn next_stuck(self, from: Option<usize>, is_rightward: bool) -> Option<usize> {
        let piles = &self.board.piles;
        let stuck: Vec<_> = (0..piles.len()).filter(|&it| piles[it].targets.is_empty()).collect();
        let is_behind =
            |it: &usize| self.board.marks_on(piles[*it].card).any(|it| it.kind == MarkKind::Behind);
        let first = stuck.iter().copied().max_by_key(is_behind);
        from.map(|from| next_of(&stuck, from, is_rightward)).or(first)
    }

    fn nearest(self, place: usize) -> Option<usize> {
        self.selectable().min_by_key(|pile| pile.abs_diff(place))
    }
}

/// The next of `places` to the right or the left of `from`, going round at the end.
fn next_of(places: &[usize], from: usize, is_rightward: bool) -> usize {
    let (rightward, leftward) =
        (|&place: &usize| (place <= from, place), |&place: &usize| (place < from, place));
    let places = places.iter().copied();
    if is_rightward { places.min_by_key(rightward) } else { places.max_by_key(leftward) }
        .unwrap_or(from)
}

/// A pile's moves, without those that cover a sweeper or that an arrow warns of.
pub fn inviting(board: &Board, place: usize) -> impl Iterator<Item = &Target> {
    let is_warned_of = move |target: &Target| {
        let ends = (board.piles[place].card, board.piles[target.place].card);
        board.arrows.iter().any(|it| it.kind == MarkKind::Warning && (it.from, it.to) == ends)
    };
    board.piles[place].targets.iter().filter(move |it| !it.is_discouraged && !is_warned_of(it))
}

/// One pile onto another, legal or not: the session explains a refusal.
pub fn attempt(board: &Board, from: usize, to: usize) -> Option<Action> {
    Some(Move { mover: board.piles.get(from)?.card, covered: board.piles.get(to)?.card }.into())
}

impl Selection {
    pub fn offered_near(row: Row, place: usize) -> Self {
        // With the arrows hidden, where the cursor rests must not tell which piles can move.
        let is_shunned = |pile| !row.is_any && inviting(row.board, pile).next().is_none();
        let nearest = row.selectable().min_by_key(|&pile| (is_shunned(pile), pile.abs_diff(place)));
        nearest.map_or(Self::Nothing, Self::Offered)
    }

    pub fn chosen_near(row: Row, place: usize) -> Self {
        row.nearest(place).map_or(Self::Nothing, Self::Chosen)
    }

    /// The pile at `place`, or nothing if it cannot be selected.
    pub fn chosen_at(row: Row, place: usize) -> Self {
        row.selectable().find(|&pile| pile == place).map_or(Self::Nothing, Self::Chosen)
    }

    /// What a hint points at, so that Enter plays no move but the hinted one.
    pub fn hinted(row: Row) -> Self {
        let board = row.board;
        let place = |card: Option<_>| board.place_of(card?);
        let arrow = board.arrows.iter().find(|arrow| arrow.kind == MarkKind::Hint);
        match (place(board.marked(MarkKind::Hint)), place(arrow.map(|arrow| arrow.to))) {
            (Some(pile), Some(aim)) if board.piles[pile].targets.len() > 1 => {
                Self::Held { pile, aim }
            }
            (Some(pile), _) => Self::chosen_at(row, pile),
            (None, _) => Self::Nothing,
        }
    }

    pub fn pile(self) -> Option<usize> {
        match self {
            Self::Nothing => None,
            Self::Offered(pile) | Self::Chosen(pile) | Self::Held { pile, .. } => Some(pile),
        }
    }

    pub fn aim(self) -> Option<usize> {
        if let Self::Held { aim, .. } = self { Some(aim) } else { None }
    }

    pub fn targets(self, board: &Board) -> &[Target] {
        self.pile().map_or(&[], |pile| &board.piles[pile].targets)
    }

    /// The move that Enter would make.
    pub fn action(self, board: &Board) -> Option<Action> {
        match self.targets(board) {
            [only] => Some(only.action),
            targets => Some(targets.iter().find(|target| Some(target.place) == self.aim())?.action),
        }
    }

    /// Goes to the next pile that can move, or with a pile in hand to its next target.
    pub fn step(&mut self, row: Row, is_rightward: bool) {
        let board = row.board;
        *self = match *self {
            Self::Nothing => Self::chosen_near(row, board.piles.len()),
            Self::Held { pile, aim } => {
                let places: Vec<_> =
                    self.targets(board).iter().map(|target| target.place).collect();
                Self::Held { pile, aim: next_of(&places, aim, is_rightward) }
            }
            Self::Offered(pile) | Self::Chosen(pile) => {
                Self::Chosen(next_of(&row.selectable().collect::<Vec<_>>(), pile, is_rightward))
            }
        };
    }

    /// Goes to the nearest pile that can move on a higher or lower line.
    pub fn change_line(&mut self, row: Row, columns: usize, is_downward: bool) {
        let Some(place) = self.pile() else { return self.step(row, is_downward) };
        let line = place / columns;
        let beyond = row
            .selectable()
            .filter(|pile| if is_downward { pile / columns > line } else { pile / columns < line });
        let distance = |pile: &usize| {
            ((pile / columns).abs_diff(line), (pile % columns).abs_diff(place % columns))
        };
        *self = Self::Chosen(beyond.min_by_key(distance).unwrap_or(place));
    }

    /// The selected pile's move, if there is no choice left to make. Otherwise picks it up.
    pub fn confirm(&mut self, row: Row) -> Option<Action> {
        let board = row.board;
        let action = self.action(board);
        match (self.pile(), self.targets(board)) {
            (Some(pile), [first, ..]) if action.is_none() => {
                *self =
                    Self::Held { pile, aim: inviting(board, pile).next().unwrap_or(first).place }
            }
            (None, _) => self.step(row, true),
            _ => {}
        }
        action
    }

    /// What a click on the pile at `place` asks for. The session may yet refuse it.
    pub fn click(&mut self, row: Row, place: usize) -> Option<Command> {
        let board = row.board;
        let is_stuck = board.piles[place].targets.is_empty();
        let is_target = self.targets(board).iter().any(|target| target.place == place);
        let mover = match *self {
            Self::Held { pile, .. } if pile == place => {
                *self = Self::Offered(pile);
                return None;
            }
            // After a miss the right target still takes it, and another pile can be played.
            Self::Held { pile, .. } => {
                *self = Self::Chosen(pile);
                pile
            }
            Self::Chosen(pile) if is_target => pile,
            Self::Offered(pile) if is_target && is_stuck && !row.is_any => pile,
            // Refused, with the reason.
            _ if is_stuck => {
                return Some(Command::MovePile { card: board.piles[place].card, key: None });
            }
            _ => {
                *self = Self::Chosen(place);
                return self.confirm(row).map(Command::Play);
            }
        };
        attempt(board, mover, place).map(Command::Play)
    }
}
