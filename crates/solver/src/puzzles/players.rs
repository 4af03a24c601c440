//! The model players who vouch for a puzzle and grade it. Frozen.
//!
//! The method is copied here on purpose, so that improving [`crate::method`] changes no puzzle.

use std::cmp::Reverse;

use super::dice::Dice;
use super::strip::{Step, Strip, matches, rank};

/// Chance adds less than this to a player's liking for a move, in points.
const BLUR: u32 = 4;

/// A player who looks at most one move ahead, and whose judgement is blurred by chance.
#[derive(Clone, Copy)]
pub enum Player {
    /// Makes any move.
    Newcomer,
    /// Likes a row with many moves, and works nothing out.
    Novice,
    /// Spares the sweepers, counts the method's points, and works out the last six piles.
    Apprentice,
}

impl Player {
    /// Plays a game, and says whether it was won. `seen` gets each row with the move made in it,
    /// up to the piles that are worked out.
    pub fn play(
        self,
        mut strip: Strip,
        dice: &mut Dice,
        mut seen: impl FnMut(Strip, Step),
    ) -> bool {
        let last_piles = match self {
            Self::Newcomer | Self::Novice => 1,
            Self::Apprentice => 6,
        };
        let sweepers = sweepers(&strip);
        while strip.piles() > last_piles {
            let liked = strip.steps().max_by_key(|&step| self.liking(&strip, step, sweepers, dice));
            let Some(step) = liked else { return false };
            seen(strip, step);
            strip = strip.after(step);
        }
        strip.folds()
    }

    fn liking(self, strip: &Strip, step: Step, sweepers: u8, dice: &mut Dice) -> (bool, i32) {
        let after = strip.after(step);
        let (spares, points) = match self {
            Self::Newcomer => (true, 0),
            Self::Novice => (true, after.count_steps() as i32),
            Self::Apprentice => (spares(strip, step, sweepers), points(&after, sweepers)),
        };
        // The low bits settle ties evenly.
        (spares, 64 * points + dice.below(64 * BLUR) as i32)
    }
}

/// Whether the method wins without ever being forced to cover a sweeper.
pub fn method_wins(mut strip: Strip) -> bool {
    while strip.piles() > 8 {
        let sweepers = sweepers(&strip);
        let sparing = |strip: Strip| {
            let steps = strip.steps().filter(move |&step| spares(&strip, step, sweepers));
            steps.map(move |step| strip.after(step))
        };
        let mut rows: Vec<_> = sparing(strip).map(|row| (points(&row, sweepers), row)).collect();
        rows.sort_by_key(|&(points, _)| Reverse(points));
        let best_next = |row: &Strip| sparing(*row).map(|next| points(&next, sweepers)).max();
        let best = rows.iter().take(4).min_by_key(|(_, row)| Reverse(best_next(row)));
        let Some(&(_, row)) = best else { return false };
        strip = row;
    }
    strip.folds()
}

/// Of the ranks with most cards, the one with fewest behind; then the one that starts last.
fn sweepers(strip: &Strip) -> u8 {
    // For each rank: its cards, the sum of their places, and the first place.
    let mut ranks = [(0, 0, 0); 13];
    for (place, &card) in strip.cards().iter().enumerate().rev() {
        let (showing, places, first) = &mut ranks[usize::from(rank(card))];
        (*showing, *places, *first) = (*showing + 1, *places + place, place);
    }
    (0..13).max_by_key(|&rank| ranks[usize::from(rank)]).unwrap_or(0)
}

fn spares(strip: &Strip, (_, to): Step, sweepers: u8) -> bool {
    rank(strip.cards()[to]) != sweepers
}

/// The points for ready piles, less those for cards behind the sweepers.
fn points(strip: &Strip, sweepers: u8) -> i32 {
    let cards = strip.cards();
    let (mut points, mut passed) = (0, 0);
    for (place, &card) in cards.iter().enumerate() {
        let reaches = |distance: usize| {
            place >= distance && {
                let other = cards[place - distance];
                matches(card, other) & (rank(other) != sweepers)
            }
        };
        let (best, next_best) = if rank(card) == sweepers {
            passed += 1;
            (reaches(1), reaches(3))
        } else {
            points -= passed;
            (reaches(3), reaches(1) | reaches(4))
        };
        points += i32::from(best) + i32::from(best | next_best);
    }
    points
}
