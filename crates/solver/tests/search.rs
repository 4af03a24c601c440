//! The solver's promises, checked through its public interface.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::cell::Cell;
use std::collections::HashMap;

use accordion_core::{Card, DealNumber, Deck, Position, Random, Row, Rules, Variant};
use accordion_solver::search::{Budget, Solution, Solver, Verdict, signature};

const UNBOUNDED: Budget = Budget::nodes(u64::MAX);

/// The fewest piles, by trying every action that `core` allows.
fn fewest(position: Position, known: &mut HashMap<(Row, usize), usize>) -> usize {
    let key = (*position.row(), position.stock().len());
    if let Some(&piles) = known.get(&key) {
        return piles;
    }
    let children = position.actions().map(|action| position.after(&[action]).unwrap());
    let piles = children.map(|child| fewest(child, known)).min().unwrap_or(position.piles());
    known.insert(key, piles);
    piles
}

/// Checks that the line ends as claimed, and that nothing false is claimed about `fewest`.
fn check(position: &Position, solution: &Solution, fewest: usize) {
    let end = position.after(&solution.line).unwrap();
    assert!(end.is_over() && end.piles() == solution.piles, "{position:?}");
    assert_eq!(solution.verdict == Verdict::Winnable, solution.piles == 1, "{position:?}");
    assert!(solution.verdict != Verdict::Unwinnable || fewest > 1, "{position:?}");
    assert!(!solution.proven || solution.piles == fewest, "{position:?}");
    assert!(!solution.proven || solution.verdict != Verdict::Unknown, "{position:?}");
}

fn deal(rules: Rules, number: u64, size: usize) -> Position {
    Position::new(rules, DealNumber::new(number).deck().first(size))
}

fn after_random_play(mut position: Position, actions: u32, random: &mut Random) -> Position {
    for _ in 0..actions {
        let choices: Vec<_> = position.actions().collect();
        if !choices.is_empty() {
            position.play(choices[random.below(choices.len() as u32) as usize]).unwrap();
        }
    }
    position
}

#[test]
fn every_known_answer_is_proved_at_the_default_budget() {
    let mut solver = Solver::new();
    let rows: Vec<_> =
        include_str!("../../core/tests/data/fewest-piles.tsv").lines().skip(1).collect();
    assert!(rows.len() > 300);
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let rules = Rules::new(fields[0].parse().unwrap()).with_free_move(fields[1] == "yes");
        let start = Position::new(rules, fields[2].parse().unwrap());
        let solution = solver.solve(&start, Budget::DEFAULT, &|| false);
        check(&start, &solution, fields[3].parse().unwrap());
        assert!(solution.proven, "{row}");
    }
}

#[test]
fn mid_game_answers_agree_with_trying_everything_at_any_budget() {
    let (mut solver, mut random) = (Solver::new(), Random::new(1));
    for rules in Rules::all() {
        for number in 0..120 {
            let largest = if rules.variant() == Variant::Classic { 52 } else { 13 };
            let size = 1 + random.below(largest);
            let start = deal(rules, number, size as usize);
            let position = after_random_play(start, random.below(size), &mut random);
            let fewest = fewest(position, &mut HashMap::new());

            let exact = solver.solve(&position, UNBOUNDED, &|| false);
            check(&position, &exact, fewest);
            assert!(exact.proven);
            let decided = solver.decide(&position, UNBOUNDED, &|| false);
            check(&position, &decided, fewest);
            assert_eq!(decided.verdict, exact.verdict);
            for nodes in [0, 1, exact.nodes / 2, exact.nodes.saturating_sub(3)] {
                check(&position, &solver.solve(&position, Budget::nodes(nodes), &|| false), fewest);
            }
        }
    }
}

#[test]
fn classic_rows_that_grow_long_and_collapse_are_exact() {
    let mut random = Random::new(2);
    for quiet in [19, 20, 21, 22, 30, 31, 32, 33, 40].repeat(4) {
        let mut rest = Card::ALL.to_vec();
        random.shuffle(&mut rest);
        let mut cards = Vec::new();
        let is_quiet = |cards: &[Card], card| {
            Row::new(&[cards, &[card]].concat()).unwrap().moves(Rules::CLASSIC).next().is_none()
        };
        while cards.len() < quiet
            && let Some(index) = rest.iter().position(|&card| is_quiet(&cards, card))
        {
            cards.push(rest.remove(index));
        }
        let start = Position::new(Rules::CLASSIC, Deck::new(&[cards, rest].concat()).unwrap());
        let solution = Solver::new().solve(&start, UNBOUNDED, &|| false);
        check(&start, &solution, fewest(start, &mut HashMap::new()));
        assert!(solution.proven);
    }
}

#[test]
fn full_open_deals_are_won_in_few_nodes() {
    let (mut solver, mut nodes) = (Solver::new(), 0);
    for number in 1..=2000 {
        let start = deal(Rules::OPEN, number, 52);
        let solution = solver.solve(&start, Budget::DEFAULT, &|| false);
        check(&start, &solution, 1);
        assert_eq!(solution.line.len(), 51);
        nodes += solution.nodes;
    }
    assert!(nodes < 2000 * 600, "{nodes} nodes");
}

#[test]
fn a_deck_in_order_with_the_most_moves_is_won() {
    let mut by_suit = Card::ALL;
    by_suit.sort_by_key(|card| card.suit());
    for rules in [Rules::OPEN, Rules::LENIENT.with_free_move(true)] {
        for cards in [Card::ALL, by_suit] {
            let start = Position::new(rules, Deck::new(&cards).unwrap());
            assert_eq!(Solver::new().solve(&start, Budget::DEFAULT, &|| false).piles, 1);
        }
    }
}

/// A classic deal and an open one that each take at least 50,000 nodes.
fn slow_positions() -> [Position; 2] {
    [(Rules::CLASSIC, 52), (Rules::OPEN, 22)].map(|(rules, size)| {
        let is_slow = |start: &_| Solver::new().decide(start, UNBOUNDED, &|| false).nodes > 50_000;
        (1..).map(|number| deal(rules, number, size)).find(is_slow).unwrap()
    })
}

#[test]
fn a_search_stops_at_its_budget_or_when_cancelled() {
    for start in slow_positions() {
        let mut solver = Solver::new();
        let fewest = solver.solve(&start, UNBOUNDED, &|| false).piles;
        let bounded = solver.solve(&start, Budget::nodes(20_000), &|| false);
        check(&start, &bounded, fewest);
        assert_eq!(bounded.verdict, Verdict::Unknown);
        assert!((20_000..20_100).contains(&bounded.nodes), "{} nodes", bounded.nodes);

        // One request is enough, even if it is then withdrawn.
        for polls_before in 0..4 {
            let polls = Cell::new(0);
            let stopped =
                solver.solve(&start, UNBOUNDED, &|| polls.replace(polls.get() + 1) == polls_before);
            check(&start, &stopped, fewest);
            assert_eq!(stopped.verdict, Verdict::Unknown);
            // A flood polls only between its steps.
            assert!(stopped.nodes < 5000 * polls_before + 100, "{} nodes", stopped.nodes);
        }
    }
}

#[test]
fn little_memory_costs_nodes_but_not_the_answer() {
    for start in slow_positions() {
        let roomy = Solver::new().solve(&start, UNBOUNDED, &|| false);
        let cramped = Solver::new().solve(&start, UNBOUNDED.with_memory(128 << 10), &|| false);
        check(&start, &cramped, roomy.piles);
        assert!(cramped.proven);
    }
}

#[test]
fn answers_do_not_depend_on_earlier_calls() {
    let mut used = Solver::new();
    for (number, rules) in (0..120).zip(Rules::all().collect::<Vec<_>>().into_iter().cycle()) {
        let start = deal(rules, number, 52 - number as usize % 37);
        let solve = |solver: &mut Solver| solver.solve(&start, Budget::nodes(100_000), &|| false);
        assert_eq!(solve(&mut used), solve(&mut Solver::new()));
    }
}

/// A change that is meant to alter the searches updates this number, and no other may.
#[test]
fn the_signature_is_unchanged() {
    assert_eq!(signature(), 167_332);
}
