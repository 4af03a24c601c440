//! The coach's verdicts on what was played, put into words.

use accordion_core::{Action, Card, Position, Variant};
use accordion_solver::coach::{self, Kind};
use accordion_solver::habits;
use accordion_solver::search::{Budget, Solver};

use super::verdicts::{LIVE_MEMORY, best_of};
use super::{Assessment, Cancelled, Findings, Hundredths, Judgement, Route, Ruling, Slip, Worded};
use crate::record::StoredSkill;
use crate::say;
use crate::view::Best;
use crate::words::{self, Prose};

/// A move must be answered at once, and one that is not known to fail is accepted.
const JUDGING_NODES: u64 = 300_000;
/// A longer row is too much to take in from a sentence.
const LONGEST_ENDING: usize = 4;

pub(super) fn hundredths(piles: f64) -> Hundredths {
    (piles * 100.0 + 0.5) as Hundredths
}

fn reach(found: &coach::Reachable) -> Best {
    Best { piles: found.piles, proven: found.proven, won: found.won }
}

fn slip(mistake: coach::Mistake, step: usize) -> Slip {
    let (cause, stranded, sweepers) = match mistake.kind {
        Kind::CoveredSweeper { card } => {
            let cause = say!("kind-covered-sweeper", card = card, rank = card.rank());
            (cause, None, Some(card.rank()))
        }
        Kind::Stranded { card } => (say!("kind-stranded", card = card), Some(card), None),
        Kind::MissedChain { links } => (say!("kind-missed-chain", number = links), None, None),
        Kind::WrongOrder => (say!("kind-wrong-order"), None, None),
        _ => (Prose::default(), None, None),
    };
    Slip {
        step,
        better: mistake.better,
        reason: Worded(words::reason(mistake.better, &mistake.why)),
        cost: hundredths(mistake.cost),
        is_average: mistake.is_average,
        loses_win: mistake.loses_win,
        proven: mistake.proven,
        kind: mistake.kind.id().to_owned(),
        cause: Worded(cause),
        stranded,
        sweepers,
        ending: Vec::new(),
    }
}

pub(super) fn findings(solver: &mut Solver, game: &Route, stop: Cancelled) -> Option<Findings> {
    let review =
        coach::review_with(solver, &game.start(), &game.actions, game.marked, stop).ok()?;
    let departure = review.left_method.filter(|_| !review.won).map(|left| {
        let prose = say!(
            "left-method",
            action = game.actions[left.index],
            instead = Action::from(left.instead),
            rank = left.rank,
            covers = left.covers_sweeper
        );
        (left.index, Worded(prose))
    });
    let mut explained = |mistake: &coach::Mistake| {
        let slip = slip(mistake.clone(), mistake.index);
        let after = game.start().after(&game.actions[..=mistake.index]).ok();
        // A mistake of no known kind is at least shown where it leads.
        let after = after.filter(|_| slip.cause.0.is_empty());
        match after.map(|after| ending(solver, &after, stop)) {
            Some(cards) if cards.len() > 1 => {
                Slip { cause: Worded(say!("task-ending", cards = words::all_of(cards))), ..slip }
            }
            _ => slip,
        }
    };
    Some(Findings {
        piles: review.piles,
        par: reach(&review.par),
        reachable: review.reachable.iter().map(reach).collect(),
        slips: review.mistakes.iter().map(&mut explained).collect(),
        best_line: review.best_line,
        unlucky: review.unlucky,
        departure,
    })
}

/// The best that is open from a position with no hidden card, and the position that it ends in.
fn prospect(solver: &mut Solver, position: &Position, stop: Cancelled) -> Option<(Best, Position)> {
    if !position.stock().is_empty() {
        return None;
    }
    let budget = Budget::nodes(JUDGING_NODES).with_memory(LIVE_MEMORY);
    let found = solver.solve(position, budget, stop);
    Some((best_of(&found), position.after(&found.line).ok()?))
}

/// The best row that a position can end in, if that is proven and short.
fn ending(solver: &mut Solver, position: &Position, stop: Cancelled) -> Vec<Card> {
    let is_telling = |(reach, _): &(Best, _)| reach.proven && reach.piles <= LONGEST_ENDING;
    let end = prospect(solver, position, stop).filter(is_telling);
    end.map(|(_, end)| end.row().to_vec()).unwrap_or_default()
}

pub(super) fn judge(
    solver: &mut Solver,
    route: &Route,
    from: usize,
    stop: Cancelled,
) -> Option<Judgement> {
    let reach = prospect(solver, &route.end()?, stop).map(|(reach, _)| reach);
    let mut position = route.start().after(route.actions.get(..from)?).ok()?;
    // If the end can be won, and no card was hidden, every action on the way was sound.
    let is_sound = position.stock().is_empty() && reach.is_some_and(|reach| reach.won);
    for (step, &action) in route.actions.iter().enumerate().skip(from).filter(|_| !is_sound) {
        let sweepers = habits::sweepers(&route.start(), &route.actions[..step], route.marked);
        let mistake = coach::judge_with(solver, &position, action, sweepers, stop);
        position.play(action).ok()?;
        if let Some(mistake) = mistake {
            let ending = ending(solver, &position, stop);
            return Some(Judgement { slip: Some(Slip { ending, ..slip(mistake, step) }), reach });
        }
    }
    Some(Judgement { slip: None, reach })
}

pub(super) fn ruling(
    solver: &mut Solver,
    route: &Route,
    known: &[Action],
    stop: Cancelled,
) -> Option<Ruling> {
    let (&Action::Move(step), before) = route.actions.split_last()? else { return None };
    let sweepers = habits::sweepers(&route.start(), before, route.marked);
    Some(
        match coach::guard(solver, &route.start().after(before).ok()?, step, sweepers, known, stop)
        {
            coach::Ruling::Keeps(win) => Ruling::Keeps(win),
            coach::Ruling::Loses(why) => {
                Ruling::Loses { cause: Worded(words::stop(&why)), cards: why.cards, win: why.line }
            }
            coach::Ruling::WasLost => Ruling::WasLost,
            coach::Ruling::Unknown => Ruling::Unknown,
        },
    )
}

pub(super) fn assess(solver: &mut Solver, game: &Route, stop: Cancelled) -> Option<Assessment> {
    let (start, line) = (game.start(), &game.actions);
    let review = coach::review(solver, &start, line, stop).ok()?;
    let is_mistake = |&(_, &step): &(u8, &usize)| review.mistakes.iter().any(|it| it.index == step);
    let skill = (!line.is_empty()).then(|| StoredSkill {
        choices: review.choices.len() as u8,
        mistakes: (0..).zip(&review.choices).filter(is_mistake).map(|(choice, _)| choice).collect(),
        coach_piles: review.coach_piles(solver, &start, stop) as u8,
    });
    // In classic a loss is mostly the stock's doing.
    let is_own = |&step: &usize| {
        start.rules().variant() != Variant::Classic
            && start.after(&line[..step]).is_ok_and(|before| before.stock().is_empty())
    };
    let loses = |pair: &[coach::Reachable]| pair[0].won && !pair[1].won && pair[1].proven;
    let slip = review.reachable.windows(2).position(loses).filter(is_own);
    // A search that was cut short finds too few mistakes.
    (!stop()).then(|| Assessment { par: reach(&review.par), slip, skill })
}
