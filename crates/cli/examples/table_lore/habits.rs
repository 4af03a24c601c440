//! Players who follow one piece of lore, and otherwise move at random.

use accordion_core::{Action, Move, Random, Rank, Row, Table};
use accordion_solver::odds::Strategy;

#[derive(Clone, Copy)]
pub enum Habit {
    None,
    Leap,
    Slide,
    KeepRightRank,
    KeepLeftRank,
}

impl Habit {
    pub const NAMED: [(&str, Self); 5] = [
        ("None", Self::None),
        ("Leap whenever there is a leap", Self::Leap),
        ("Slide whenever there is a slide", Self::Slide),
        ("Keep a rank near the right end", Self::KeepRightRank),
        ("Keep a rank near the left end", Self::KeepLeftRank),
    ];
}

pub struct Habitual {
    habit: Habit,
    random: Random,
    kept: Option<Rank>,
}

impl Habitual {
    /// A player for one game.
    pub fn new(habit: Habit, random: Random) -> Self {
        Self { habit, random, kept: None }
    }

    /// Lower is better. A kept rank is covered last of all, and moved only just before that.
    fn reluctance(&self, row: &Row, step: Move) -> u8 {
        let is_slide =
            || row.place_of(step.mover) == row.place_of(step.covered).map(|place| place + 1);
        match self.habit {
            Habit::None => 0,
            Habit::Leap => is_slide().into(),
            Habit::Slide => (!is_slide()).into(),
            _ if Some(step.covered.rank()) == self.kept => 2,
            _ => (Some(step.mover.rank()) == self.kept).into(),
        }
    }

    /// The rank with the most cards near the habit's end of the row.
    fn rank_to_keep(&self, row: &Row) -> Option<Rank> {
        let weight = |place: usize| match self.habit {
            Habit::KeepRightRank => place + 1,
            _ => row.len() - place,
        };
        let places = |rank| (0..row.len()).filter(move |&place| row[place].rank() == rank);
        Rank::all().max_by_key(|&rank| places(rank).map(weight).sum::<usize>())
    }
}

impl Strategy for Habitual {
    fn choose(&mut self, table: &Table) -> Action {
        let row = table.row();
        let mut moves: Vec<_> = row.moves(table.rules()).collect();
        if moves.len() > 1 {
            // While cards are still coming, the best rank to keep changes.
            let keeps = matches!(self.habit, Habit::KeepRightRank | Habit::KeepLeftRank);
            if keeps && (self.kept.is_none() || !table.unseen().is_empty()) {
                self.kept = self.rank_to_keep(row);
            }
            self.random.shuffle(&mut moves);
        }
        moves
            .into_iter()
            .min_by_key(|&step| self.reluctance(row, step))
            .map_or(Action::Deal, Action::Move)
    }
}
