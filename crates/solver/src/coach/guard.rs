//! The guard of a guided game: whether a move throws the win away, and what shows it.

use accordion_core::{Action, Card, Move, Position, Rank, Row};

use super::mistakes::{BRIEF, PROMPT};
use super::plans;
use super::stuck::Prospects;
use crate::habits;
use crate::search::{Solver, Verdict};

/// More cards than this are too many to take in from a sentence.
const MOST_CARDS: usize = 4;

/// What a move does to the win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// The game can still be won, by this line.
    Keeps(Vec<Action>),
    /// The game could be won before the move, and cannot after it.
    Loses(Stop),
    /// The game could not be won before the move either.
    WasLost,
    /// The search could not tell within its budget or was cancelled, or the move is illegal.
    Unknown,
}

/// Why a move is stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stop {
    /// What would be true after the move.
    pub cause: Cause,
    /// The cards that the cause speaks of, from left to right. All show before the move.
    pub cards: Vec<Card>,
    /// A win from before the move.
    pub line: Vec<Action>,
}

/// A fact about a losing move. Where several hold, the first is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// It covers the card that must be on top at the end.
    CoversLastCard,
    /// Up to four cards would match none of the others.
    CutOff,
    /// No move would be left. It speaks of no card.
    NoMove,
    /// It covers this sweeper, though a move that spares them wins.
    CoversSweeper,
    /// The card could never move or be covered.
    Stuck,
    /// The card lies behind the sweepers, and could no longer move or be covered while they are spared.
    StuckBehind,
    /// None of these cards could ever be covered, and they are one more than a win leaves.
    NeverCovered,
    /// The card has a move that wins, and this would spoil it.
    LosesMove,
    /// The card that moved has another move, which wins.
    OtherMove,
    /// A win makes this move of the card later.
    TooSoon,
    /// The best row to end in would be these cards, which are up to four.
    EndsAs,
    /// No line would win, and at least this many piles would be left. It speaks of no card.
    Leaves(usize),
}

/// Rules on `step`, under any rules, in a position with no stock.
///
/// `known` is the line of an earlier ruling or hint, or empty. While it still wins, no search is
/// needed. Otherwise each of two searches has 2 million nodes and 16 MiB.
///
/// ```
/// use accordion_core::{Position, Rules};
/// use accordion_solver::coach::{Cause, Ruling, guard};
/// use accordion_solver::search::Solver;
///
/// let position = Position::new(Rules::OPEN, "2C 2H 9H".parse()?);
/// let step = position.moves().last().expect("9H can move");
/// let Ruling::Loses(stop) = guard(&mut Solver::new(), &position, step, None, &[], &|| false) else {
///     panic!("9H onto 2H loses")
/// };
/// assert_eq!((stop.cause, stop.cards), (Cause::CutOff, vec!["2C".parse()?]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn guard(
    solver: &mut Solver,
    before: &Position,
    step: Move,
    sweepers: Option<Rank>,
    known: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Ruling {
    let after = before.after(&[step.into()]).ok().filter(|after| after.stock().is_empty());
    let Some(after) = after else { return Ruling::Unknown };
    let mut win = |position: &Position| match plans::winning_remainder(position, known) {
        Some(line) => Ok(line),
        None => {
            let found = solver.decide(position, PROMPT, cancelled);
            if found.verdict == Verdict::Winnable { Ok(found.line) } else { Err(found.verdict) }
        }
    };
    let line = match win(&after) {
        Ok(line) => return Ruling::Keeps(line),
        Err(Verdict::Unwinnable) => match win(before) {
            Ok(line) => plans::preferred(solver, before, sweepers, line, cancelled),
            Err(Verdict::Unwinnable) => return Ruling::WasLost,
            Err(_) => return Ruling::Unknown,
        },
        Err(_) => return Ruling::Unknown,
    };
    let (cause, cards) = (plain_cause(&after, step, sweepers, &line))
        .or_else(|| lasting_cause(before, &after, sweepers, &line, cancelled))
        .or_else(|| missed_move(&after, step, &line))
        .unwrap_or_else(|| ending(solver, &after, cancelled));
    Ruling::Loses(Stop { cause, cards, line })
}

type Shown = (Cause, Vec<Card>);

/// A cause that takes no looking ahead.
fn plain_cause(
    after: &Position,
    step: Move,
    sweepers: Option<Rank>,
    line: &[Action],
) -> Option<Shown> {
    let (row, rules) = (after.row(), after.rules());
    if Some(step.covered) == rules.last_card() {
        return Some((Cause::CoversLastCard, vec![step.covered]));
    }
    let groups = row.iter().map(|&card| group(row, card));
    let smallest = groups.min_by_key(Vec::len).filter(|_| rules.winning_piles() == 1);
    let covers = |step: &Move| Some(step.covered.rank()) == sweepers;
    match (smallest, line.first()) {
        (Some(cards), _) if cards.len() <= MOST_CARDS.min(row.len() - 1) => {
            Some((Cause::CutOff, cards))
        }
        _ if after.is_over() => Some((Cause::NoMove, Vec::new())),
        (_, Some(Action::Move(better))) if covers(&step) && !covers(better) => {
            Some((Cause::CoversSweeper, vec![step.covered]))
        }
        _ => None,
    }
}

/// The cards of `row` that a chain of matches joins to `card`.
fn group(row: &Row, card: Card) -> Vec<Card> {
    let mut group = vec![card];
    loop {
        let is_joined = |other: &Card| group.iter().any(|card| card.matches(*other));
        let wider: Vec<_> = row.iter().copied().filter(is_joined).collect();
        if wider.len() == group.len() {
            return wider;
        }
        group = wider;
    }
}

/// A cause that holds whatever is played.
fn lasting_cause(
    before: &Position,
    after: &Position,
    sweepers: Option<Rank>,
    line: &[Action],
    cancelled: &dyn Fn() -> bool,
) -> Option<Shown> {
    let (row, prospects) = (after.row(), Prospects::of(after, None, cancelled));
    let stuck_behind = || {
        let behind = habits::behind(row, sweepers?);
        let [was, is] = [before, after].map(|it| Prospects::of(it, sweepers, cancelled));
        row.iter().rfind(|&&card| behind.contains(card) && was.plays(card) && is.is_stuck(card))
    };
    let never_covered = || {
        let too_many = after.rules().winning_piles() + 1;
        let mut cards =
            Vec::from_iter(row.iter().copied().filter(|&it| prospects.stays_on_top(it)));
        Some(cards.split_off(cards.len().checked_sub(too_many).filter(|_| too_many <= MOST_CARDS)?))
    };
    (prospects.loneliest(row, line).map(|card| (Cause::Stuck, vec![card])))
        .or_else(|| Some((Cause::StuckBehind, vec![*stuck_behind()?])))
        .or_else(|| Some((Cause::NeverCovered, never_covered()?)))
}

/// A cause that sets `step` beside the winning `line`.
fn missed_move(after: &Position, step: Move, line: &[Action]) -> Option<Shown> {
    let &Action::Move(better) = line.first()? else { return None };
    if better.mover == step.mover {
        Some((Cause::OtherMove, vec![step.mover]))
    } else if after.after(&line[..1]).is_err() {
        Some((Cause::LosesMove, vec![better.mover]))
    } else {
        line.contains(&step.into()).then(|| (Cause::TooSoon, vec![step.mover]))
    }
}

fn ending(solver: &mut Solver, after: &Position, cancelled: &dyn Fn() -> bool) -> Shown {
    let (found, rules) = (solver.solve(after, BRIEF, cancelled), after.rules());
    match after.after(&found.line) {
        Ok(end) if found.proven && end.piles() <= MOST_CARDS => (Cause::EndsAs, end.row().to_vec()),
        _ if found.proven => (Cause::Leaves(found.piles), Vec::new()),
        _ => {
            let least = rules.winning_piles() + usize::from(rules.last_card().is_none());
            (Cause::Leaves(least), Vec::new())
        }
    }
}
