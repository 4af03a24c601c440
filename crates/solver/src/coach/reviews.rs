//! Where a game's piles were lost, and whether skill or luck lost them.

use std::collections::HashSet;

use accordion_core::{Action, Deck, IllegalAction, Position};

use super::departures::{Departure, first_departure};
use super::mistakes::{Loss, Mistake, assess};
use super::reachable::{Reachable, last_winnable, positions, survey};
use crate::method;
use crate::search::Solver;

/// The piles in a row that is worth setting as a puzzle.
const ENDGAME: std::ops::RangeInclusive<usize> = 5..=26;

/// A game set beside the best that its deal allowed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The piles at the end of the line.
    pub piles: usize,
    /// Whether the line ends in a win.
    pub won: bool,
    /// The best result that the deal allows when every card is known.
    pub par: Reachable,
    /// A line from the start that reaches par.
    pub best_line: Vec<Action>,
    /// The best result still open before each action, and then at the end.
    pub reachable: Vec<Reachable>,
    /// The mistakes, in the order that they were made.
    pub mistakes: Vec<Mistake>,
    /// The indexes of sound choices, made with cards to come, that only hindsight condemns.
    pub unlucky: Vec<usize>,
    /// The indexes of the moves that were real choices: playing on until no move is left could
    /// have given more than one row. Every mistake is among them, and the others were good choices.
    pub choices: Vec<usize>,
    /// Where a game that could still be won first broke with [the method](crate::method), if that
    /// applies.
    pub left_method: Option<Departure>,
}

/// Reviews the game that `line` plays from `start`. It need not be over.
///
/// # Errors
///
/// The index of the first illegal action, with the reason.
pub fn review(
    solver: &mut Solver,
    start: &Position,
    line: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Result<Review, (usize, IllegalAction)> {
    let positions = positions(start, line)?;
    let points = survey(solver, &positions, line, cancelled);
    let reachable: Vec<_> = points.iter().map(|point| point.reachable()).collect();
    let (mut mistakes, mut unlucky, mut choices) = (Vec::new(), Vec::new(), Vec::new());
    for (index, (position, &action)) in positions.iter().zip(line).enumerate() {
        let loss = (points[index].ending < points[index + 1].ending).then(|| Loss {
            before: reachable[index],
            after: reachable[index + 1],
            best: points[index].line.clone(),
        });
        let mistake = assess(solver, position, action, loss.as_ref(), cancelled);
        if mistake.is_some() || action != Action::Deal && offers_choice(position) {
            choices.push(index);
        }
        match mistake {
            Some(mistake) => mistakes.push(Mistake { index, ..mistake }),
            None => unlucky.extend(loss.map(|_| index)),
        }
    }
    let winnable = reachable.iter().take_while(|point| point.won).count();
    let left_method = first_departure(solver, &positions[..winnable], line, cancelled);
    Ok(Review {
        piles: positions[line.len()].piles(),
        won: positions[line.len()].is_won(),
        par: reachable[0],
        best_line: points[0].line.clone(),
        reachable,
        mistakes,
        unlucky,
        choices,
        left_method,
    })
}

/// Whether there are two moves, and two rows that playing on without a deal can end in.
fn offers_choice(position: &Position) -> bool {
    if position.moves().nth(1).is_none() {
        return false;
    }
    let rules = position.rules();
    let (mut seen, mut waiting, mut ends) = (HashSet::new(), vec![*position.row()], 0);
    while let Some(row) = waiting.pop()
        && ends < 2
    {
        let next = row.move_places(rules).map(|(from, to)| row.moved(from, to));
        waiting.extend(next.filter(|&next| seen.insert(next)));
        ends += usize::from(!row.can_move(rules));
    }
    ends == 2
}

/// The row from which `line` threw a win away, if the rules are the standard open ones and that
/// row has from 5 to 26 piles. It can be won as a deck of its own.
pub fn lost_endgame(
    solver: &mut Solver,
    start: &Position,
    line: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Option<Deck> {
    if !method::applies(start.rules()) {
        return None;
    }
    let (opening, ending) = line.split_at_checked(start.piles().saturating_sub(*ENDGAME.end()))?;
    let position = start.after(opening).ok()?;
    let (sound, fatal) = ending.split_at(last_winnable(solver, &position, ending, cancelled)?);
    let position = position.after(sound).ok()?;
    let is_thrown_away = position.after(fatal.get(..1)?).is_ok() && !cancelled();
    Deck::new(position.row()).ok().filter(|_| is_thrown_away && ENDGAME.contains(&position.piles()))
}
