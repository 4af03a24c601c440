//! Players that share no code with the coach or with the model that grades deals.

use accordion_core::{Action, Move, Position, Random, Rank, Variant};

/// Plays to the end. `choose` is asked whenever a move is legal, and `None` deals.
pub fn play(
    mut position: Position,
    mut choose: impl FnMut(&Position) -> Option<Move>,
) -> (Vec<Action>, usize) {
    let mut line = Vec::new();
    loop {
        let action = position
            .moves()
            .next()
            .and_then(|_| choose(&position))
            .map_or(Action::Deal, Action::Move);
        if position.play(action).is_err() {
            return (line, position.piles());
        }
        line.push(action);
    }
}

pub fn at_random(position: &Position, random: &mut Random) -> Option<Move> {
    let moves: Vec<_> = position.moves().collect();
    moves.get(random.below(moves.len() as u32) as usize).copied()
}

/// Moves at random, but if it may see every card first, it spares the rank whose leftmost card
/// lies furthest right.
pub fn sparing(start: &Position, position: &Position, random: &mut Random) -> Option<Move> {
    if position.rules().variant() == Variant::Classic {
        return at_random(position, random);
    }
    if position.can_deal() {
        return None;
    }
    let leftmost = |&rank: &Rank| start.deck().cards().iter().position(|card| card.rank() == rank);
    let spared = Rank::all().max_by_key(leftmost)?;
    position.moves().min_by_key(|step| (step.covered.rank() == spared, random.next_u64()))
}
