//! The card in the manual, restated plainly and with parts that can be left out. It shares no code
//! with the library's method, which the tests hold to it.

use std::cmp::Reverse;

use accordion_core::{Card, Move, Rank};

/// Which parts of the card a player keeps to.
#[derive(Clone, Copy)]
pub struct Habits {
    pub chooses_again: bool,
    pub spares_sweepers: bool,
    pub clears_behind: bool,
    pub keeps_ready: bool,
    pub counts_four_away: bool,
    /// How many moves get a second look. With one, the player looks only one move ahead.
    pub shortlist: usize,
    pub last_piles: usize,
}

/// Every move and the row that it leaves, rightmost pile first and a leap before a slide.
fn moves(row: &[Card]) -> Vec<(Move, Vec<Card>)> {
    let mut moves = Vec::new();
    for from in (0..row.len()).rev() {
        for distance in [3, 1] {
            if from >= distance && row[from].matches(row[from - distance]) {
                let mut after = row.to_vec();
                after[from - distance] = after.remove(from);
                moves.push((Move { mover: row[from], covered: row[from - distance] }, after));
            }
        }
    }
    moves
}

fn fewest_piles(row: &[Card]) -> usize {
    moves(row).iter().map(|(_, after)| fewest_piles(after)).min().unwrap_or(row.len())
}

fn places(row: &[Card], rank: Rank) -> impl Iterator<Item = usize> {
    (0..row.len()).filter(move |&place| row[place].rank() == rank)
}

fn behind(row: &[Card], rank: Rank) -> usize {
    let others = |place: usize| row[place..].iter().filter(|card| card.rank() != rank).count();
    places(row, rank).map(others).sum()
}

/// The rank to take as sweepers.
pub fn sweepers(row: &[Card]) -> Option<Rank> {
    Rank::all().max_by_key(|&rank| {
        (places(row, rank).count(), Reverse(behind(row, rank)), places(row, rank).next())
    })
}

impl Habits {
    /// The whole card.
    pub const ALL: Self = Self {
        chooses_again: true,
        spares_sweepers: true,
        clears_behind: true,
        keeps_ready: true,
        counts_four_away: true,
        shortlist: 4,
        last_piles: 8,
    };

    /// The moves of a whole game.
    pub fn play(self, start: &[Card]) -> Vec<Move> {
        let (mut row, mut line) = (start.to_vec(), Vec::new());
        while let Some(rank) = sweepers(if self.chooses_again { &row } else { start })
            && let Some((step, after)) = self.choose(&row, rank)
        {
            line.push(step);
            row = after;
        }
        line
    }

    fn choose(self, row: &[Card], rank: Rank) -> Option<(Move, Vec<Card>)> {
        if row.len() <= self.last_piles {
            return moves(row).into_iter().min_by_key(|(_, after)| fewest_piles(after));
        }
        let mut choices = self.allowed(row, rank);
        if choices.is_empty() {
            choices = moves(row);
        }
        choices.sort_by_cached_key(|(_, after)| -self.score(after, rank));
        choices.into_iter().take(self.shortlist).min_by_key(|(_, after)| {
            Reverse(self.allowed(after, rank).iter().map(|(_, end)| self.score(end, rank)).max())
        })
    }

    fn allowed(self, row: &[Card], rank: Rank) -> Vec<(Move, Vec<Card>)> {
        let mut moves = moves(row);
        moves.retain(|(step, _)| !self.spares_sweepers || step.covered.rank() != rank);
        moves
    }

    fn score(self, row: &[Card], rank: Rank) -> i32 {
        let lost = if self.clears_behind { behind(row, rank) as i32 } else { 0 };
        let piles = (0..row.len()).filter(|_| self.keeps_ready);
        piles.map(|place| self.points(row, place, rank)).sum::<i32>() - lost
    }

    fn points(self, row: &[Card], place: usize, rank: Rank) -> i32 {
        let (slide, leap, four_away) = if row[place].rank() == rank {
            (2, 1, 0)
        } else {
            (1, 2, i32::from(self.counts_four_away))
        };
        let mut best = 0;
        for (distance, points) in [(1, slide), (3, leap), (4, four_away)] {
            if place >= distance {
                let other = row[place - distance];
                best = best
                    .max(points * i32::from(row[place].matches(other) & (other.rank() != rank)));
            }
        }
        best
    }
}
