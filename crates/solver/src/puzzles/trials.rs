//! How well a draft fits a level, by how a model player fares on it. Frozen.

use accordion_core::Random;

use super::levels::{Level, Theme};
use super::players::Player;
use super::strip::{Search, Step, Strip, rank};

/// The games that the grader plays on each draft.
const GAMES: u32 = 48;
/// What each win outside the level's band adds to a misfit. A stray loss adds 1.
const OFF_BAND: u32 = 4;

/// How far `draft` is from what `level` asks, if that is under `to_beat` and it was ever spoiled.
pub fn misfit(level: &Level, draft: Strip, to_beat: u32, random: &mut Random) -> Option<u32> {
    let player = match level.theme {
        Theme::Trap => Player::Novice,
        Theme::Sweepers => Player::Apprentice { sweepers: full_rank(&draft)? },
    };
    let mut lost_games = Vec::new();
    for _ in 0..GAMES {
        let mut game = Vec::with_capacity(draft.piles());
        if !player.play(draft, random, |strip, step| game.push((strip, step))) {
            lost_games.push(game);
        }
    }
    let (wins, [fewest, most]) = (GAMES - lost_games.len() as u32, level.wins);
    let mut misfit = OFF_BAND * wins.abs_diff(wins.clamp(fewest, most));
    if level.theme == Theme::Trap && misfit < to_beat {
        misfit += stray_losses(&lost_games);
    }
    (wins < GAMES && misfit < to_beat).then_some(misfit)
}

fn full_rank(strip: &Strip) -> Option<u8> {
    (0..13).find(|&wanted| strip.cards().iter().filter(|&&card| rank(card) == wanted).count() == 4)
}

/// How many more of the lost games one move would have to spoil, to account for three in four.
fn stray_losses(games: &[Vec<(Strip, Step)>]) -> u32 {
    let mut search = Search::default();
    let mut fatal: Vec<_> = (games.iter())
        .filter_map(|game| game.iter().rfind(|(strip, _)| search.folds(strip)))
        .map(|&(strip, (from, to))| (strip.cards()[from], strip.cards()[to]))
        .collect();
    fatal.sort_unstable();
    let commonest = fatal.chunk_by(|one, other| one == other).map(<[_]>::len).max().unwrap_or(0);
    (3 * games.len()).div_ceil(4).saturating_sub(commonest) as u32
}
