//! Each ruling of the guard, and each cause that it gives, checked by playing every line.

use std::collections::HashSet;
use std::mem::discriminant;

use accordion_core::{Card, Move, Position, Rank, Row, Rules, Variant};
use accordion_solver::coach::{Cause, Ruling, Stop, guard};
use accordion_solver::habits;
use accordion_solver::puzzles::puzzle;
use accordion_solver::search::Solver;

use crate::plain::{Fewest, NEVER, after, house_rules, later_moves, random_game, settled, start};

fn is_true(
    stop: &Stop,
    before: &Position,
    step: Move,
    rank: Option<Rank>,
    plain: &mut Fewest,
) -> bool {
    let (lost, cards) = (after(before, &[step.into()]), &stop.cards[..]);
    let (row, rules) = (lost.row(), lost.rules());
    let plays =
        |moves: Vec<Move>| moves.iter().any(|it| [it.mover, it.covered].contains(&cards[0]));
    let mut wins = |step: Move| !plain.score(&after(before, &[step.into()])).0;
    match stop.cause {
        Cause::CoversLastCard => cards == [step.covered] && rules.last_card() == Some(step.covered),
        Cause::CutOff => {
            let others: Vec<&Card> = row.iter().filter(|card| !cards.contains(card)).collect();
            !others.is_empty()
                && others.iter().all(|it| cards.iter().all(|card| !it.matches(*card)))
        }
        Cause::NoMove => lost.is_over(),
        Cause::CoversSweeper => {
            (cards, Some(step.covered.rank())) == (&[step.covered], rank)
                && before.moves().any(|other| Some(other.covered.rank()) != rank && wins(other))
        }
        Cause::Stuck => row.contains(&cards[0]) && !plays(later_moves(&lost, None)),
        Cause::StuckBehind => {
            rank.is_some_and(|rank| habits::behind(row, rank).contains(cards[0]))
                && plays(later_moves(before, rank))
                && !plays(later_moves(&lost, rank))
        }
        Cause::NeverCovered => {
            let ends = settled(row, rules);
            cards.len() > rules.winning_piles()
                && ends.iter().all(|end| cards.iter().all(|card| end.contains(card)))
        }
        Cause::LosesMove => before.moves().any(|other| {
            other.mover == cards[0] && wins(other) && lost.after(&[other.into()]).is_err()
        }),
        Cause::OtherMove => {
            cards == [step.mover] && before.moves().any(|it| it.mover == step.mover && wins(it))
        }
        Cause::TooSoon => cards == [step.mover] && stop.line[1..].contains(&step.into()),
        Cause::EndsAs => {
            plain.of(&lost) == cards.len()
                && Row::new(cards).is_ok_and(|end| settled(row, rules).contains(&end))
        }
        Cause::Leaves(piles) => plain.of(&lost) >= piles,
    }
}

#[test]
fn every_ruling_is_that_of_a_plain_search_and_every_cause_is_true() {
    let open = Rules::all()
        .chain(house_rules())
        .chain("relaxed, drawn last card".parse())
        .filter(|rules| rules.variant() == Variant::Open);
    let deals = open.flat_map(|rules| (0..15).map(move |number| start(rules, number, 10)));
    let puzzles = (4..=7).flat_map(|level| (1..=25).filter_map(move |it| puzzle(level, it)));
    let starts = deals.chain(puzzles.map(|deck| Position::new(Rules::OPEN, deck)));
    let (solver, mut causes) = (&mut Solver::new(), HashSet::new());
    for (seed, start) in (0..).zip(starts) {
        let ((line, positions), plain) = (random_game(start, seed), &mut Fewest::default());
        let mut known = Vec::new();
        for (index, before) in positions.iter().enumerate() {
            let rank = habits::sweepers(&start, &line[..index], None);
            for step in before.moves() {
                let next = after(before, &[step.into()]);
                let are_lost = [before, &next].map(|position| plain.score(position).0);
                match (guard(solver, before, step, rank, &known, NEVER), are_lost) {
                    (Ruling::Keeps(line), [false, false]) => {
                        assert!(after(&next, &line).is_won());
                        known = line;
                    }
                    (Ruling::Loses(stop), [false, true]) => {
                        assert!(after(before, &stop.line).is_won());
                        assert!(
                            is_true(&stop, before, step, rank, plain),
                            "{step} in {before:?}: {stop:?}"
                        );
                        causes.insert(discriminant(&stop.cause));
                    }
                    (Ruling::WasLost, [true, true]) => {}
                    wrong => panic!("{step} in {before:?}: {wrong:?}"),
                }
            }
        }
    }
    assert!(causes.len() >= 11, "{causes:?}");
}

#[test]
fn a_known_win_needs_no_search_and_a_cancelled_search_no_verdict() {
    let (position, solver) = (start(Rules::OPEN, 617, 52), &mut Solver::new());
    let step = position.moves().next().unwrap();
    assert_eq!(guard(solver, &position, step, None, &[], &|| true), Ruling::Unknown);
    let ruling = guard(solver, &position, step, None, &[], NEVER);
    let (Ruling::Keeps(known), spent) = (&ruling, solver.nodes_spent()) else {
        panic!("{ruling:?}")
    };
    assert_eq!(guard(solver, &position, step, None, known, NEVER), ruling);
    assert_eq!(solver.nodes_spent(), spent);
}
