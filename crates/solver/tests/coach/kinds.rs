//! Each claim about a mistake, a choice or a departure, checked by playing every line.

use std::collections::{BTreeMap, HashSet};

use accordion_core::{Action, Card, Move, Position, Rank, Rules, Variant};
use accordion_solver::coach::{Kind, Mistake, hint, judge, judge_with, lost_endgame, review};
use accordion_solver::habits::{self, LAST_PILES};
use accordion_solver::puzzles::puzzle;
use accordion_solver::search::{Budget, Solver};

use crate::plain::{Fewest, NEVER, after, house_rules, random_game, settled, start};

/// Short games under every kind of rules, and puzzles, which have wins and sweepers to lose.
fn starts() -> impl Iterator<Item = Position> {
    let size = |rules: Rules| if rules.variant() == Variant::Classic { 14 } else { 9 };
    let deals = (Rules::all().chain(house_rules()))
        .flat_map(move |rules| (0..12).map(move |number| start(rules, number, size(rules))));
    let puzzles =
        (1..=7).flat_map(|level| (1..=15).filter_map(move |number| puzzle(level, number)));
    deals.chain(puzzles.map(|deck| Position::new(Rules::OPEN, deck)))
}

/// Whether a line from `position` ends as well as any can, and has a move that is `wanted`.
fn best_line_has(position: &Position, wanted: &dyn Fn(Move) -> bool, plain: &mut Fewest) -> bool {
    position.moves().any(|step| {
        let next = after(position, &[step.into()]);
        plain.score(&next) == plain.score(position)
            && (wanted(step) || best_line_has(&next, wanted, plain))
    })
}

fn can_ever_play(position: &Position, card: Card) -> bool {
    let (mut seen, mut waiting) = (HashSet::new(), vec![*position]);
    while let Some(position) = waiting.pop() {
        if position.moves().any(|step| step.mover == card || step.covered == card) {
            return true;
        }
        let next = position.actions().map(|action| after(&position, &[action]));
        waiting.extend(next.filter(|next| seen.insert(*next.row())));
    }
    false
}

/// The sound chains of `links` moves that start with `first`, each move opened by the last.
fn chains(
    position: &Position,
    first: Action,
    links: usize,
    plain: &mut Fewest,
) -> Vec<Vec<Action>> {
    let next = after(position, &[first]);
    if plain.score(&next) != plain.score(position) {
        return Vec::new();
    } else if links == 1 {
        return vec![vec![first]];
    }
    (next.actions().filter(|&action| position.actions().all(|old| old != action)))
        .flat_map(|opened| chains(&next, opened, links - 1, plain))
        .map(|rest| [&[first], &rest[..]].concat())
        .collect()
}

fn check_kind(
    position: &Position,
    step: Move,
    sweepers: Option<Rank>,
    mistake: &Mistake,
    plain: &mut Fewest,
) {
    let (spoiled, mended) = (after(position, &[step.into()]), after(position, &[mistake.better]));
    let Action::Move(better) = mistake.better else { panic!("there is no card to deal") };
    assert_eq!(plain.score(&mended), plain.score(position));
    let is_true = match mistake.kind {
        Kind::CoveredSweeper { card } => {
            position.piles() > LAST_PILES
                && card == step.covered
                && sweepers == Some(card.rank())
                && sweepers != Some(better.covered.rank())
        }
        Kind::Stranded { card } => {
            let plays = |step: Move| step.mover == card || step.covered == card;
            spoiled.row().contains(&card)
                && !can_ever_play(&spoiled, card)
                && (plays(better) || best_line_has(&mended, &plays, plain))
        }
        Kind::MissedChain { links } => {
            let chains = chains(position, mistake.better, links, plain);
            links > 1 && chains.iter().any(|chain| spoiled.after(chain).is_err())
        }
        Kind::WrongOrder => best_line_has(&mended, &|later| later == step, plain),
        _ => true,
    };
    assert!(is_true, "{step} in {} under {}: {mistake:?}", position.row(), position.rules());
}

#[test]
fn every_move_is_judged_as_a_plain_search_judges_it_and_its_kind_is_true() {
    let (mut solver, mut kinds) = (Solver::new(), BTreeMap::new());
    for (seed, start) in (0..).zip(starts()) {
        let plain = &mut Fewest::default();
        let (line, positions) = random_game(start, seed);
        for (index, position) in positions.iter().enumerate().filter(|it| it.1.stock().is_empty()) {
            let sweepers = habits::sweepers(&start, &line[..index], None);
            for step in position.moves() {
                let is_loss = plain.score(position) < plain.score(&after(position, &[step.into()]));
                let mistake = judge_with(&mut solver, position, step.into(), sweepers, NEVER);
                assert_eq!(mistake.is_some(), is_loss, "{step} in {}", position.row());
                if let Some(mistake) = mistake {
                    check_kind(position, step, sweepers, &mistake, plain);
                    *kinds.entry(mistake.kind.id()).or_insert(0) += 1;
                }
            }
        }
    }
    assert!(kinds.len() == 5 && kinds.values().all(|&count| count >= 20), "{kinds:?}");
    assert!(4 * kinds["other"] < kinds.values().sum(), "{kinds:?}");
}

#[test]
fn a_review_finds_what_the_judge_does_and_counts_only_real_choices() {
    let (mut solver, mut forced_after_all) = (Solver::new(), 0);
    for (seed, start) in (0..).zip(starts()) {
        let (line, positions) = random_game(start, seed);
        let review = review(&mut solver, &start, &line, NEVER).expect("the line is legal");
        let plain = &mut Fewest::default();
        for (index, (position, &action)) in positions.iter().zip(&line).enumerate() {
            let reviewed = review.mistakes.iter().find(|mistake| mistake.index == index);
            let judged = judge(&mut solver, position, action, NEVER);
            let damage = |mistake: &Mistake| (mistake.cost, mistake.loses_win, mistake.is_average);
            assert_eq!(judged.as_ref().map(damage), reviewed.map(damage));

            let has_two_moves = action != Action::Deal && position.moves().nth(1).is_some();
            let is_real = has_two_moves && settled(position.row(), start.rules()).len() > 1;
            assert_eq!(review.choices.contains(&index), is_real || reviewed.is_some());
            forced_after_all += usize::from(has_two_moves && !is_real);
            if let (Some(mistake), Action::Move(step), []) = (reviewed, action, position.stock()) {
                check_kind(
                    position,
                    step,
                    habits::sweepers(&start, &line[..index], None),
                    mistake,
                    plain,
                );
            }
        }
    }
    assert!(forced_after_all > 0);
}

#[test]
fn with_cards_to_come_a_missed_chain_can_be_played_before_the_next_deal() {
    fn can_move(position: &Position, times: usize) -> bool {
        times == 0 || position.moves().any(|it| can_move(&after(position, &[it.into()]), times - 1))
    }
    let (mut solver, mut missed) = (Solver::new(), 0);
    for number in 0..30 {
        let (line, positions) = random_game(start(Rules::CLASSIC, number, 52), number);
        for (position, &action) in positions.iter().zip(&line).filter(|it| !it.0.stock().is_empty())
        {
            match judge(&mut solver, position, action, NEVER).map(|it| (it.kind, it.better)) {
                Some((Kind::MissedChain { links }, better)) => {
                    assert!(links > 1 && can_move(&after(position, &[better]), links - 1));
                    missed += 1;
                }
                other => assert!(other.is_none_or(|(kind, _)| kind == Kind::Other)),
            }
        }
    }
    assert!(missed > 0);
}

#[test]
fn an_illegal_action_or_a_cancelled_search_is_no_mistake() {
    let position = Position::new(Rules::OPEN, "2C 2H 9H".parse().unwrap());
    for action in
        "deal 9H>2C AS>2C".split_whitespace().map(|it| it.parse().unwrap()).collect::<Vec<Action>>()
    {
        assert_eq!(judge(&mut Solver::new(), &position, action, NEVER), None);
    }
    let position = start(Rules::OPEN, 1, 52);
    for action in position.actions() {
        assert_eq!(judge(&mut Solver::new(), &position, action, &|| true), None);
    }
}

#[test]
fn a_game_leaves_the_habits_only_for_a_move_that_they_would_not_make() {
    let (mut solver, mut seen) = (Solver::new(), [0, 0]);
    for number in 1..=40 {
        let start = Position::new(Rules::OPEN, puzzle(8, number).unwrap());
        let (line, positions) = random_game(start, number.into());
        let review = review(&mut solver, &start, &line, NEVER).unwrap();
        let Some(left) = review.left_method else { continue };
        let (position, Action::Move(step)) = (&positions[left.index], line[left.index]) else {
            panic!("there is no card to deal")
        };
        assert_eq!(habits::choose(position, Some(left.rank)).unwrap().step, left.instead);
        assert_eq!(habits::sweepers(&start, &line[..left.index], None), Some(left.rank));
        assert!(step != left.instead && left.instead.covered.rank() != left.rank);
        assert_eq!(left.covers_sweeper, step.covered.rank() == left.rank);
        assert!(left.covers_sweeper || line.get(left.index + 1) != Some(&left.instead.into()));
        let mended = after(position, &[left.instead.into()]);
        assert_eq!(solver.decide(&mended, Budget::DEFAULT, NEVER).piles, 1);
        seen[usize::from(left.covers_sweeper)] += 1;
    }
    assert!(seen[0] > 0 && seen[1] > 0, "{seen:?}");
}

#[test]
fn following_hints_never_leaves_the_habits() {
    let mut solver = Solver::new();
    let leaves = |&number: &u64| {
        let start = start(Rules::OPEN, number, 52);
        let (mut line, mut plan) = (Vec::new(), Vec::new());
        while let Some(hint) = hint(&mut solver, &after(&start, &line), &plan, NEVER) {
            line.push(hint.action);
            plan = hint.plan;
        }
        review(&mut solver, &start, &line, NEVER).unwrap().left_method.is_some()
    };
    let departures: Vec<_> = (1..=40).filter(leaves).collect();
    assert!(departures.is_empty(), "{departures:?}");
}

#[test]
fn a_lost_endgame_is_the_last_row_that_could_be_won() {
    let (mut solver, mut found) = (Solver::new(), 0);
    for (seed, start) in (0..).zip(starts()) {
        let (line, positions) = random_game(start, seed);
        let mut plain = Fewest::default();
        let last = positions.iter().rfind(|position| !plain.score(position).0);
        let last =
            last.filter(|last| start.rules() == Rules::OPEN && (5..=26).contains(&last.piles()));
        let endgame = lost_endgame(&mut solver, &start, &line, NEVER);
        assert_eq!(endgame.map(|deck| deck.to_string()), last.map(|it| it.row().to_string()));
        assert_eq!(lost_endgame(&mut solver, &start, &[], NEVER), None);
        found += usize::from(endgame.is_some());
    }
    assert!(found > 20);
}
