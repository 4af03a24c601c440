//! How well each draft fits a level, by how a model player fares on it. Frozen.

use super::dice::Dice;
use super::levels::Level;
use super::strip::{Search, Step, Strip};

/// The games that the grader plays on each draft.
const GAMES: u32 = 48;
/// What each win outside the level's band adds to a misfit. A stray loss adds 1.
const OFF_BAND: u32 = 2;
/// The work of finding one row lost.
const SEARCHED_ROW: u32 = 4;

/// The rows of one game, each with the move made in it.
type Game = Vec<(Strip, Step)>;

/// How far `draft` is from what `level` asks, if that is under `to_beat` and it can be spoiled.
pub fn misfit(level: &Level, draft: Strip, to_beat: u32, dice: &mut Dice) -> Option<u32> {
    let lost_game = |_| {
        let mut game = Vec::with_capacity(draft.piles());
        let won = level.grader.play(draft, dice, |strip, step| game.push((strip, step)));
        (!won).then_some(game)
    };
    let lost_games: Vec<_> = (0..GAMES).filter_map(lost_game).collect();
    let (wins, [fewest, most]) = (GAMES - lost_games.len() as u32, level.wins);
    let mut misfit = OFF_BAND * wins.abs_diff(wins.clamp(fewest, most));
    if !level.has_sweepers() && misfit < to_beat {
        misfit += stray_losses(&lost_games, dice);
    }
    (wins < GAMES && misfit < to_beat).then_some(misfit)
}

/// By how many games the card whose covering loses most falls short of losing three in four.
fn stray_losses(games: &[Game], dice: &mut Dice) -> u32 {
    let (mut search, mut losses) = (Search::default(), [0; 52]);
    for game in games {
        if let Some((strip, (_, to))) = game.iter().rfind(|(strip, _)| search.folds(strip)) {
            losses[usize::from(strip.cards()[*to])] += 1;
        }
    }
    dice.charge(SEARCHED_ROW * search.rows());
    (3 * games.len() as u32).div_ceil(4).saturating_sub(losses.into_iter().max().unwrap_or(0))
}
