//! Short rows to fold into one pile under the open rules, in ten levels without end.
//!
//! ```
//! use accordion_core::{Position, Rules};
//! use accordion_solver::puzzles::puzzle;
//! use accordion_solver::search::{Budget, Solver};
//!
//! let start = Position::new(Rules::OPEN, puzzle(3, 17).expect("there is a level 3"));
//! assert_eq!(Solver::new().solve(&start, Budget::DEFAULT, &|| false).piles, 1);
//! ```
//!
//! A puzzle is the same in every release, because links and saved progress name it by number. So
//! this module is frozen. It has its own rows, search and players, takes from elsewhere only
//! [`Random`](accordion_core::Random) and the order of [`Card::ALL`], and uses no floats. Better puzzles need a new series.

mod dailies;
mod dice;
mod drafts;
mod levels;
mod players;
mod strip;
mod trials;

use accordion_core::{Card, Deck};

use dice::Dice;
use levels::Level;
use strip::Strip;

/// The number of levels, which count from 1.
pub const LEVELS: u8 = 10;

/// Puzzle `number` of a level. It can be won, and it can be spoiled.
///
/// `None` means that the level is not from 1 to [`LEVELS`], or that the number is 0.
pub fn puzzle(level: u8, number: u32) -> Option<Deck> {
    let recipe = levels::LADDER.get(usize::from(level).checked_sub(1)?)?;
    (number > 0).then(|| generate(recipe, u64::from(level) << 32 | u64::from(number)))
}

/// The puzzle of one calendar date: ten cards that a little care is enough to win.
pub fn daily(year: u16, month: u8, day: u8) -> Deck {
    deck(&dailies::cards(year, month, day))
}

/// The levels of a day's second and third puzzles.
const DAILY_LEVELS: [usize; 2] = [6, 8];

/// One of a date's three puzzles, counting from 0. The first is [`daily`], and each is longer
/// than the last.
pub fn of_day(year: u16, month: u8, day: u8, place: u8) -> Option<Deck> {
    let Some(later) = place.checked_sub(1) else { return Some(daily(year, month, day)) };
    let level = &levels::LADDER[DAILY_LEVELS.get(usize::from(later))? - 1];
    // No numbered puzzle's seed has its top byte set.
    let [high, low] = year.to_be_bytes();
    Some(generate(level, u64::from_be_bytes([place, 0, 0, 0, high, low, month, day])))
}

/// Tries drafts until one fits the level, or takes the nearest fit when the work allowed is done.
fn generate(level: &Level, seed: u64) -> Deck {
    let dice = &mut Dice::new(seed);
    let size = level.cards[dice.below(2) as usize];
    // The draft that fits best so far, and its misfit.
    let mut best: Option<(Strip, u32)> = None;
    loop {
        let draft = match best {
            Some((strip, misfit)) if misfit == 0 || dice.work() >= level.allowance() => {
                return deck(strip.cards());
            }
            Some((strip, _)) if !level.has_sweepers() && dice.below(4) == 0 => {
                drafts::altered(strip, dice)
            }
            _ => drafts::fresh(level, size, dice),
        };
        let to_beat = best.map_or(u32::MAX, |(_, misfit)| misfit);
        best = trials::misfit(level, draft, to_beat, dice).map(|misfit| (draft, misfit)).or(best);
    }
}

fn deck(cards: &[u8]) -> Deck {
    let cards: Vec<_> = cards.iter().map(|&card| Card::ALL[usize::from(card)]).collect();
    Deck::new(&cards).expect("a puzzle uses no card twice")
}
