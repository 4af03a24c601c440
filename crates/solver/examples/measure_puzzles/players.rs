//! Model players that share no code with the generator's graders.

use accordion_core::{Action, Deck, Move, Random, Row, Rules};
use accordion_solver::method::{self, Plan};

#[derive(Clone, Copy, Debug)]
pub enum Player {
    /// Makes any move.
    Random,
    /// Looks three moves ahead, and makes any move that leads to no dead end and leaves no card
    /// without a match.
    Careful,
    /// Is careful, and spares the sweepers until the last piles.
    Sparing,
    /// Plays so one time in four, and otherwise makes the method's move.
    Student,
    /// Plays the method without a slip.
    Method,
}

impl Player {
    pub const ALL: [Self; 5] =
        [Self::Random, Self::Careful, Self::Sparing, Self::Student, Self::Method];

    /// The moves of one game.
    pub fn play(self, deck: &Deck, random: &mut Random) -> Vec<Action> {
        let mut row = Row::new(deck.cards()).unwrap_or_default();
        let next = || {
            let step = self.choose(&row, random)?;
            row.play(Rules::OPEN, step).ok().map(|_| step.into())
        };
        std::iter::from_fn(next).collect()
    }

    fn choose(self, row: &Row, random: &mut Random) -> Option<Move> {
        let sweepers = || Plan::of(row).filter(|_| row.len() > method::LAST_PILES);
        let (depth, spared) = match self {
            Self::Random => (0, None),
            Self::Careful => (3, None),
            Self::Sparing => (3, sweepers().map(|plan| plan.rank)),
            Self::Student if random.below(4) == 0 => return Self::Sparing.choose(row, random),
            Self::Student | Self::Method => return Some(method::decide(row)?.step),
        };
        let (from, to) = row.move_places(Rules::OPEN).max_by_key(|&(from, to)| {
            let is_safe = depth == 0 || survives(&row.moved(from, to), depth - 1);
            (is_safe, Some(row[to].rank()) != spared, random.next_u64())
        })?;
        Some(Move { mover: row[from], covered: row[to] })
    }
}

/// Whether the row is won, or can go on for `depth` moves with a match left for every card.
fn survives(row: &Row, depth: usize) -> bool {
    let has_match = |&card| row.iter().any(|&other| other != card && other.matches(card));
    let goes_on = |(from, to)| survives(&row.moved(from, to), depth - 1);
    row.len() == 1
        || row.iter().all(has_match) && (depth == 0 || row.move_places(Rules::OPEN).any(goes_on))
}
