//! The model players who vouch for a puzzle and grade it. Frozen.
//!
//! The method is copied here on purpose, so that improving [`crate::method`] changes no puzzle.

use std::cmp::Reverse;

use accordion_core::Random;

use super::strip::{Step, Strip, matches, rank};

/// A player who looks one move ahead, and whose judgement is blurred by chance.
#[derive(Clone, Copy)]
pub enum Player {
    /// Likes a row with many moves, and works out the last four piles.
    Novice,
    /// Spares the sweepers, counts the method's points, and works out the last six piles.
    Apprentice { sweepers: u8 },
}

impl Player {
    /// Plays a game, and says whether it was won. `seen` gets each row with the move made in it,
    /// up to the piles that are worked out.
    pub fn play(
        self,
        mut strip: Strip,
        random: &mut Random,
        mut seen: impl FnMut(Strip, Step),
    ) -> bool {
        let last_piles = match self {
            Self::Novice => 4,
            Self::Apprentice { .. } => 6,
        };
        while strip.piles() > last_piles {
            let liked = strip.steps().max_by_key(|&step| self.liking(&strip, step, random));
            let Some(step) = liked else { return false };
            seen(strip, step);
            strip = strip.after(step);
        }
        strip.folds()
    }

    fn liking(self, strip: &Strip, step: Step, random: &mut Random) -> (bool, i32) {
        let after = strip.after(step);
        let (spares, points, blur) = match self {
            Self::Novice => (true, after.count_steps() as i32, 4),
            Self::Apprentice { sweepers } => {
                (spares(strip, step, sweepers), points(&after, sweepers), 4)
            }
        };
        (spares, 64 * points + random.below(64 * blur) as i32)
    }
}

/// Whether the method wins without ever being forced to cover a sweeper.
pub fn method_wins(mut strip: Strip, sweepers: u8) -> bool {
    let sparing = |strip: Strip| {
        let steps = strip.steps().filter(move |&step| spares(&strip, step, sweepers));
        steps.map(move |step| strip.after(step))
    };
    while strip.piles() > 8 {
        let mut rows: Vec<_> = sparing(strip).map(|row| (points(&row, sweepers), row)).collect();
        rows.sort_by_key(|&(points, _)| Reverse(points));
        let best_next = |row: &Strip| sparing(*row).map(|next| points(&next, sweepers)).max();
        let best = rows.iter().take(4).min_by_key(|(_, row)| Reverse(best_next(row)));
        let Some(&(_, row)) = best else { return false };
        strip = row;
    }
    strip.folds()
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
