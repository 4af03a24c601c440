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
//! [`Random`] and the order of [`Card::ALL`], and uses no floats. Better puzzles need a new series.

mod drafts;
mod levels;
mod players;
mod strip;
mod trials;

use accordion_core::{Card, Deck, Random};

use levels::Level;

/// The number of levels, which count from 1.
pub const LEVELS: u8 = 10;

/// Puzzle `number` of a level. It can be won, and it can be spoiled.
///
/// `None` means that the level is not from 1 to [`LEVELS`], or that the number is 0.
pub fn puzzle(level: u8, number: u32) -> Option<Deck> {
    let recipe = levels::LADDER.get(usize::from(level).checked_sub(1)?)?;
    (number > 0).then(|| generate(recipe, u64::from(level) << 32 | u64::from(number)))
}

/// The puzzle of one calendar date: ten cards that forgive most moves.
pub fn daily(year: u16, month: u8, day: u8) -> Deck {
    generate(&levels::DAILY, u64::from(year) << 16 | u64::from(month) << 8 | u64::from(day))
}

/// Tries drafts until one fits the level, or takes the nearest fit of as many as it allows.
fn generate(level: &Level, seed: u64) -> Deck {
    let random = &mut Random::new(seed);
    let size = level.cards[random.below(2) as usize];
    let mut best = None;
    for tried in 1.. {
        let draft = drafts::draft(level.theme, size, random);
        let to_beat = best.map_or(u32::MAX, |(misfit, _)| misfit);
        if let Some(misfit) = trials::misfit(level, draft, to_beat, random) {
            best = Some((misfit, draft));
        }
        if best.is_some_and(|(misfit, _)| misfit == 0 || tried >= level.drafts) {
            break;
        }
    }
    let (_, strip) = best.expect("the loop ends only with a draft");
    let cards: Vec<_> = strip.cards().iter().map(|&card| Card::ALL[usize::from(card)]).collect();
    Deck::new(&cards).expect("a draft uses no card twice")
}
