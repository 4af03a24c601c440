//! How hard a deal is, by how a model player fares on it.

use accordion_core::{Action, Position, Random};

/// An estimate of how hard a winnable deal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// The model player leaves few piles.
    Easy,
    /// Between easy and hard.
    Medium,
    /// The model player leaves many piles.
    Hard,
}

impl Grade {
    pub(super) fn of(start: &Position) -> Self {
        const GAMES: usize = 16;
        let mut random = Random::new(0);
        let total: usize = (0..GAMES).map(|_| play_at_random(*start, &mut random)).sum();
        let (easy, hard) = if start.rules().free_move() { (3, 4) } else { (10, 13) };
        match total {
            total if total <= easy * GAMES => Self::Easy,
            total if total >= hard * GAMES => Self::Hard,
            _ => Self::Medium,
        }
    }
}

fn play_at_random(mut position: Position, random: &mut Random) -> usize {
    loop {
        let moves: Vec<_> = position.moves().collect();
        let step = moves.get(random.below(moves.len() as u32) as usize);
        if position.play(step.map_or(Action::Deal, |&step| step.into())).is_err() {
            return position.piles();
        }
    }
}
