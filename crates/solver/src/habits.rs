//! A way to win under the open rules that needs only eyes.
//!
//! The game [offers](offer) one rank as *sweepers*, and the player keeps them. Any other card to
//! the right of a sweeper is *behind* them. Each [`Question`] in turn keeps the moves for which
//! the answer is yes, unless there are none. The last eight piles are worked out.
//!
//! ```
//! use accordion_core::{DealNumber, Position, Rules};
//! use accordion_solver::habits;
//!
//! let start = Position::new(Rules::OPEN, DealNumber::new(1).deck());
//! let (mut position, mut line) = (start, Vec::new());
//! while let Some(choice) = habits::choose(&position, habits::sweepers(&start, &line, None)) {
//!     println!("{:#}, by {:?}", choice.step, choice.question);
//!     position.play(choice.step.into())?;
//!     line.push(choice.step.into());
//! }
//! assert!(position.is_over());
//! # Ok::<(), accordion_core::IllegalAction>(())
//! ```

use std::cmp::Reverse;

use accordion_core::{Action, Card, CardSet, Move, Position, Rank, Rules, Variant};

pub use crate::method::LAST_PILES;
use crate::method::finishing_move;

/// The fewest cards of a rank that are offered as sweepers.
const FEWEST: usize = 3;
/// What a card behind each sweeper costs, from the last sweeper to the first. One behind them
/// all is the hardest to clear.
const BURDENS: [usize; 4] = [6, 2, 1, 1];

/// What to ask of each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Question {
    /// Does it leave every sweeper uncovered?
    Spares,
    /// Does it move or cover a card behind the sweepers?
    Clears,
    /// Can a card behind the sweepers move next, without covering one?
    Readies,
    /// Do the sweepers stay where they are?
    Stays,
    /// Is it the furthest to the right? Of one pile's moves, the shorter is.
    Rightmost,
}

impl Question {
    /// The questions, in the order in which they are asked.
    pub const ALL: [Self; 5] =
        [Self::Spares, Self::Clears, Self::Readies, Self::Stays, Self::Rightmost];

    /// Those of `moves`, which are legal in `position`, for which the answer is yes.
    pub fn keeps(self, position: &Position, sweepers: Rank, moves: &[Move]) -> Vec<Move> {
        let last = moves.iter().copied().max_by_key(|&step| places(position, step));
        let is_yes = |&step: &Move| match self {
            Self::Spares => step.covered.rank() != sweepers,
            Self::Clears => clears(position, sweepers, step),
            Self::Readies => readied(position, sweepers, step).is_some(),
            Self::Stays => step.mover.rank() != sweepers,
            Self::Rightmost => Some(step) == last,
        };
        moves.iter().copied().filter(is_yes).collect()
    }
}

/// The habits' move in one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub step: Move,
    /// The question that left no other. `None` means that it is the only move, or that the last
    /// piles were worked out.
    pub question: Option<Question>,
}

/// Whether the game offers sweepers under `rules`: the open and lenient ones, with no house rule
/// but free move.
pub fn applies(rules: Rules) -> bool {
    rules.is_standard() && rules.variant() != Variant::Classic
}

/// The sweepers that the game offers for `row`: of the ranks with most cards showing, the one that
/// lies nearest the right end. There are none in the last piles, or without three of a rank.
pub fn offer(row: &[Card]) -> Option<Rank> {
    best_rank(row).map(|(rank, _)| rank).filter(|_| row.len() > LAST_PILES)
}

/// The rank to offer, and the burden of the cards behind it.
#[inline]
pub(crate) fn best_rank(row: &[Card]) -> Option<(Rank, usize)> {
    let mut tallies = [(0, 0); 13];
    for (passed, card) in row.iter().rev().enumerate() {
        let (showing, burden) = &mut tallies[usize::from(card.rank().index())];
        *burden += BURDENS[*showing % 4] * (passed - *showing);
        *showing += 1;
    }
    let ranks = Rank::all().zip(tallies);
    let (rank, (showing, burden)) =
        ranks.max_by_key(|&(_, (showing, burden))| (showing, Reverse(burden)))?;
    (showing >= FEWEST).then_some((rank, burden))
}

/// The one rank of sweepers in force after the legal beginning of `line`.
///
/// It is the `marked` rank while one of its cards shows. Otherwise, where the habits
/// [apply](applies), it is the first [`offer`] once every card is dealt, and a new offer only if
/// fewer than three are left. There are none in the last eight piles.
pub fn sweepers(start: &Position, line: &[Action], marked: Option<Rank>) -> Option<Rank> {
    sweepers_along(start, line, marked).pop()?
}

/// The [`sweepers`] at the start, and after each action.
pub(crate) fn sweepers_along(
    start: &Position,
    line: &[Action],
    marked: Option<Rank>,
) -> Vec<Option<Rank>> {
    let (mut position, mut offered, mut ranks) = (*start, None, Vec::new());
    let mut actions = line.iter();
    loop {
        offered = kept(offered, &position);
        ranks.push(marked.filter(|&rank| can_sweep(&position, rank)).or(offered));
        if actions.next().is_none_or(|&action| position.play(action).is_err()) {
            return ranks;
        }
    }
}

/// The offer in force in `position`, if `earlier` was in force before it.
pub(crate) fn kept(earlier: Option<Rank>, position: &Position) -> Option<Rank> {
    if !applies(position.rules()) || !position.stock().is_empty() {
        return None;
    }
    let earlier = earlier.filter(|&rank| can_sweep(position, rank));
    let whole = earlier.filter(|&rank| showing(position.row(), rank) >= FEWEST);
    whole.or_else(|| offer(position.row())).or(earlier)
}

pub(crate) fn can_sweep(position: &Position, rank: Rank) -> bool {
    position.piles() > LAST_PILES && showing(position.row(), rank) > 0
}

pub(crate) fn showing(row: &[Card], rank: Rank) -> usize {
    row.iter().filter(|card| card.rank() == rank).count()
}

/// The other cards that lie to the right of a sweeper.
pub fn behind(row: &[Card], sweepers: Rank) -> CardSet {
    let from_the_first = row.iter().copied().skip_while(|card| card.rank() != sweepers);
    from_the_first.filter(|card| card.rank() != sweepers).collect()
}

/// The habits' move. `None` means that no move is left. A long row with no `sweepers` gets its
/// rightmost move.
pub fn choose(position: &Position, sweepers: Option<Rank>) -> Option<Choice> {
    if position.piles() <= LAST_PILES {
        let (step, _) = finishing_move(position.row(), position.rules())?;
        return Some(Choice { step, question: None });
    }
    let mut moves: Vec<_> = position.moves().collect();
    let Some(sweepers) = sweepers else {
        let step = moves.iter().copied().max_by_key(|&step| places(position, step))?;
        return Some(Choice { step, question: (moves.len() > 1).then_some(Question::Rightmost) });
    };
    let question = narrow(position, sweepers, &mut moves);
    Some(Choice { step: *moves.first()?, question })
}

/// Every move: the habits' own, then the one that they would make without it, and so on.
pub(crate) fn favourites(position: &Position, sweepers: Rank) -> impl Iterator<Item = Move> {
    let mut left: Vec<_> = position.moves().collect();
    std::iter::from_fn(move || {
        let mut moves = left.clone();
        narrow(position, sweepers, &mut moves);
        left.retain(|step| !moves.contains(step));
        moves.pop()
    })
}

/// Leaves one of `moves`, and gives the question that did so.
fn narrow(position: &Position, sweepers: Rank, moves: &mut Vec<Move>) -> Option<Question> {
    moves.get(1)?;
    Question::ALL.into_iter().find(|question| {
        let kept = question.keeps(position, sweepers, moves);
        if !kept.is_empty() {
            *moves = kept;
        }
        moves.len() == 1
    })
}

fn places(position: &Position, step: Move) -> [Option<usize>; 2] {
    [step.mover, step.covered].map(|card| position.row().place_of(card))
}

/// Whether `step` moves or covers a card behind the sweepers.
pub(crate) fn clears(position: &Position, sweepers: Rank, step: Move) -> bool {
    let behind = behind(position.row(), sweepers);
    behind.contains(step.mover) || behind.contains(step.covered)
}

/// A move that a card behind the sweepers has after `step`, and that spares them.
pub(crate) fn readied(position: &Position, sweepers: Rank, step: Move) -> Option<Move> {
    let mut after = *position.row();
    after.play(position.rules(), step).ok()?;
    let behind = behind(&after, sweepers);
    let is_ready = |next: &Move| behind.contains(next.mover) && next.covered.rank() != sweepers;
    after.moves(position.rules()).filter(is_ready).last()
}

/// Where the habits end, with the sweepers on offer. They deal whenever they may.
pub(crate) fn play(mut position: Position) -> Position {
    let mut sweepers = None;
    loop {
        sweepers = kept(sweepers, &position);
        let choice = if position.can_deal() { None } else { choose(&position, sweepers) };
        if position.play(choice.map_or(Action::Deal, |choice| choice.step.into())).is_err() {
            return position;
        }
    }
}
