//! Where a game's piles were lost, and whether skill or luck lost them.

use accordion_core::{Action, Deck, IllegalAction, Position, Rank, Row, Variant};

use super::departures::{Departure, first_departure};
use super::heeded;
use super::mistakes::{Loss, Mistake, assess};
use super::reachable::{Reachable, positions, survey};
use super::{last_winnable, play_out};
use crate::search::Solver;
use crate::{habits, method, walk};

/// The piles in a row that is worth setting as a puzzle.
const ENDGAME: std::ops::RangeInclusive<usize> = 5..=26;

/// The moves tried in looking for a second row that a position can end in.
const CHOICE_NODES: usize = 50_000;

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
    /// The indexes of the moves that were real choices: playing on until no move is left is
    /// shown to give more than one row. Every mistake is among them, and the others were good choices.
    pub choices: Vec<usize>,
    /// Where a game that could still be won first broke with [the habits](crate::habits), if they
    /// apply.
    pub left_method: Option<Departure>,
}

impl Review {
    /// The piles that the coach leaves from the game's `start`. Where it may lay every card out
    /// first, that is par.
    pub fn coach_piles(
        &self,
        solver: &mut Solver,
        start: &Position,
        cancelled: &dyn Fn() -> bool,
    ) -> usize {
        match start.rules().variant() {
            Variant::Classic => play_out(solver, start, cancelled).piles(),
            _ => self.par.piles,
        }
    }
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
    review_with(solver, start, line, None, cancelled)
}

/// Like [`review`], for a player who may have `marked` a rank as their [sweepers](habits::sweepers).
///
/// # Errors
///
/// The index of the first illegal action, with the reason.
pub fn review_with(
    solver: &mut Solver,
    start: &Position,
    line: &[Action],
    marked: Option<Rank>,
    cancelled: &dyn Fn() -> bool,
) -> Result<Review, (usize, IllegalAction)> {
    let positions = positions(start, line)?;
    let in_force = positions.iter().zip(habits::sweepers_along(start, line, marked));
    let sweepers: Vec<_> = in_force.map(|(position, rank)| heeded(position, rank)).collect();
    let points = survey(solver, &positions, line, cancelled);
    let reachable: Vec<_> = points.iter().map(|point| point.reachable()).collect();
    let (mut mistakes, mut unlucky, mut choices) = (Vec::new(), Vec::new(), Vec::new());
    for (index, (position, &action)) in positions.iter().zip(line).enumerate() {
        let loss = (points[index].ending < points[index + 1].ending).then(|| Loss {
            before: reachable[index],
            after: reachable[index + 1],
            best: points[index].line.clone(),
        });
        let mistake = assess(solver, position, action, sweepers[index], loss.as_ref(), cancelled);
        if mistake.is_some() || action != Action::Deal && offers_choice(position, cancelled) {
            choices.push(index);
        }
        match mistake {
            Some(mistake) => mistakes.push(Mistake { index, ..mistake }),
            None => unlucky.extend(loss.filter(|_| !cancelled()).map(|_| index)),
        }
    }
    let winnable = reachable.iter().take_while(|point| point.won).count();
    let left_method = first_departure(&positions[..winnable], &sweepers, line, cancelled);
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

/// Whether there are two moves, and two rows are found that playing on without a deal can end in.
fn offers_choice(position: &Position, cancelled: &dyn Fn() -> bool) -> bool {
    let (row, rules) = (position.row(), position.rules());
    if row.count_moves(rules) < 2 || cancelled() {
        return false;
    }
    let end_of = |mut row: Row| {
        while let Some((from, to)) = row.move_places(rules).next() {
            row = row.moved(from, to);
        }
        row
    };
    let first = end_of(*row);
    let is_another_end = |row: &Row| *row != first && !row.can_move(rules);
    // One line for each move finds a choice that the walk would reach only after many others.
    row.move_places(rules).any(|(from, to)| end_of(row.moved(from, to)) != first)
        || walk::any_row(row, rules, None, CHOICE_NODES, cancelled, is_another_end) == Some(true)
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
    let found = last_winnable(solver, &position, ending, cancelled);
    let (sound, fatal) = ending.split_at(found.steps.filter(|_| found.proven)?);
    let position = position.after(sound).ok()?;
    let is_thrown_away = position.after(fatal.get(..1)?).is_ok() && !cancelled();
    Deck::new(position.row()).ok().filter(|_| is_thrown_away && ENDGAME.contains(&position.piles()))
}
