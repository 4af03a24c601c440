//! Careless players of the open rules. They share no code with those that grade deals.
//!
//! The tests include this file.

use accordion_core::{Move, Position, Random, Rank, Row, Rules};
use accordion_solver::habits::{self, LAST_PILES, Question};
use accordion_solver::method::Plan;

/// Spares its sweepers, takes the move that it likes best but for one time in five, and works out
/// the last piles. Of equals it takes the rightmost.
#[derive(Clone, Copy)]
pub struct Player {
    pub name: &'static str,
    sweepers: fn(&Row) -> Option<Rank>,
    favourite: fn(&Position, Rank, &[Move], &mut Random) -> Option<Move>,
}

pub const PLAYERS: [Player; 4] = [HABITS, OTHER_HABITS, ANYWHERE, SPARING];

pub const HABITS: Player = Player {
    name: "the habits",
    sweepers: |row| habits::offer(row),
    favourite: |position, rank, moves, _| narrowed(position, rank, moves, 5).pop(),
};

/// Chooses its own sweepers, and asks none of the graders' questions.
pub const OTHER_HABITS: Player = Player {
    name: "other habits",
    sweepers: |row| Some(Plan::of(row)?.rank),
    favourite: |position, rank, moves, _| {
        moves.iter().copied().max_by_key(|&step| {
            let mut after = *position.row();
            after.play(Rules::OPEN, step).ok()?;
            let first = after.iter().position(|card| card.rank() == rank)?;
            let movers = after.move_places(Rules::OPEN).filter(|&(_, to)| after[to].rank() != rank);
            let last_mover = movers.last().map(|(from, _)| from + 1);
            let tail = |row: &Row| row.iter().skip_while(|card| card.rank() != rank).count();
            let is_no_longer_tail = tail(&after) <= tail(position.row());
            let ends_well = after.last()?.rank() == rank || last_mover == Some(after.len());
            let has_move_near = last_mover.is_some_and(|place| place + 3 > first);
            Some((is_no_longer_tail, ends_well, has_move_near))
        })
    },
};

pub const ANYWHERE: Player = Player {
    name: "the habits, without the last",
    sweepers: |row| habits::offer(row),
    favourite: |position, rank, moves, random| any(&narrowed(position, rank, moves, 4), random),
};

pub const SPARING: Player = Player {
    name: "only sparing the sweepers",
    sweepers: |row| habits::offer(row),
    favourite: |_, _, moves, random| any(moves, random),
};

fn narrowed(position: &Position, rank: Rank, moves: &[Move], questions: usize) -> Vec<Move> {
    Question::ALL[..questions].iter().fold(moves.to_vec(), |moves, question| {
        Some(question.keeps(position, rank, &moves))
            .filter(|kept| !kept.is_empty())
            .unwrap_or(moves)
    })
}

fn any(moves: &[Move], random: &mut Random) -> Option<Move> {
    moves.get(random.below(moves.len() as u32) as usize).copied()
}

impl Player {
    pub fn choose(
        &self,
        position: &Position,
        rank: Rank,
        moves: &[Move],
        random: &mut Random,
    ) -> Option<Move> {
        let sparing = narrowed(position, rank, moves, 1);
        match random.below(5) {
            0 => any(&sparing, random),
            _ => (self.favourite)(position, rank, &sparing, random),
        }
    }

    pub fn wins(&self, start: &Position, random: &mut Random) -> bool {
        let (mut position, rank) = (*start, (self.sweepers)(start.row()));
        loop {
            let step = match rank.filter(|_| position.piles() > LAST_PILES) {
                Some(rank) => {
                    self.choose(&position, rank, &Vec::from_iter(position.moves()), random)
                }
                None => habits::choose(&position, None).map(|choice| choice.step),
            };
            if step.is_none_or(|step| position.play(step.into()).is_err()) {
                return position.is_won();
            }
        }
    }
}
