//! The solver under house rules, against known answers and against trying every action.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::cell::Cell;
use std::collections::HashMap;

use accordion_core::{DealNumber, Position, Row, Rules, Variant};
use accordion_solver::search::{Budget, Solution, Solver, Verdict};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

const UNBOUNDED: Budget = Budget::nodes(u64::MAX);
const NEVER: &dyn Fn() -> bool = &|| false;

/// Whether the game is lost, and its piles. The least is the best.
type Score = (bool, usize);

/// The best score by trying every action, unless there are too many positions.
fn best(position: Position, known: &mut HashMap<(Row, usize), Score>) -> Option<Score> {
    let key = (*position.row(), position.stock().len());
    if let Some(&score) = known.get(&key) {
        return Some(score);
    } else if known.len() > 10_000 {
        return None;
    }
    let mut score =
        if position.is_over() { (!position.is_won(), position.piles()) } else { (true, 52) };
    for action in position.actions() {
        score = score.min(best(position.after(&[action]).unwrap(), known)?);
    }
    known.insert(key, score);
    Some(score)
}

/// Checks that the line ends as claimed, and that nothing false is claimed about `best`.
fn check(position: &Position, solution: &Solution, best: Score) {
    let end = position.after(&solution.line).unwrap();
    assert!(end.is_over() && end.piles() == solution.piles, "{position:?}");
    assert_eq!(solution.verdict == Verdict::Winnable, end.is_won(), "{position:?}");
    assert!(solution.verdict != Verdict::Unwinnable || best.0, "{position:?}");
    assert!(!solution.proven || (!end.is_won(), end.piles()) == best, "{position:?}");
    assert!(!solution.proven || solution.verdict != Verdict::Unknown, "{position:?}");
}

#[test]
fn every_known_answer_is_proved_at_the_default_budget() {
    let rows: Vec<_> =
        include_str!("../../core/tests/data/house-rules.tsv").lines().skip(1).collect();
    assert!(rows.len() > 150);
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let reach: Vec<_> = fields[1].split(',').map(|reach| reach.parse().unwrap()).collect();
        let rules = (Rules::new(fields[0].parse().unwrap()).with_reach(&reach))
            .and_then(|rules| rules.with_two_way(fields[2] == "yes"))
            .and_then(|rules| rules.with_nearest(fields[3] == "yes"))
            .unwrap();
        let start =
            Position::new(rules.with_last_card(fields[4].parse().ok()), fields[5].parse().unwrap());
        let solution = Solver::new().solve(&start, Budget::DEFAULT, NEVER);
        check(&start, &solution, (fields[7] == "no", fields[6].parse().unwrap()));
        assert!(solution.proven, "{row}");
    }
}

/// Any way of dealing and moving, with short reaches the likelier, and half with a last card.
fn any_rules() -> impl Strategy<Value = Rules> {
    let without_card = |rules: &Rules| rules.last_card().is_none() && !rules.draws_last_card();
    let all: Vec<_> = (0..=u16::MAX).filter_map(Rules::from_code).filter(without_card).collect();
    let short = all.iter().copied().filter(|rules| rules.offsets().all(|offset| offset.abs() <= 3));
    let plain =
        prop_oneof![prop::sample::select(short.collect::<Vec<_>>()), prop::sample::select(all)];
    (plain, any::<bool>())
        .prop_map(|(rules, draws)| if draws { rules.with_drawn_last_card() } else { rules })
}

/// A position that is seldom too large for trying every action.
fn any_position() -> impl Strategy<Value = Position> {
    let choices = prop::collection::vec(any::<Index>(), 0..6);
    (any_rules(), any::<u64>(), 0..8_usize, choices).prop_map(|(rules, number, fewer, choices)| {
        let size = match (rules.variant(), rules.offsets().count()) {
            (Variant::Classic, ..=2) if rules.winning_piles() == 1 => 30,
            (Variant::Classic, ..=4) | (_, 1) => 16,
            (_, ..=2) => 14,
            (_, 3..=4) => 12,
            _ => 9,
        };
        let start = Position::new(rules, DealNumber::new(number).deck().first(size - fewer));
        choices.iter().fold(start, |position, choice| {
            let actions: Vec<_> = position.actions().collect();
            if actions.is_empty() {
                position
            } else {
                position.after(&[*choice.get(&actions)]).unwrap()
            }
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn answers_agree_with_trying_everything_at_any_budget(position in any_position()) {
        let best = best(position, &mut HashMap::new());
        prop_assume!(best.is_some());
        let (mut solver, best) = (Solver::new(), best.unwrap());
        let exact = solver.solve(&position, UNBOUNDED, NEVER);
        check(&position, &exact, best);
        prop_assert!(exact.proven);
        let decided = solver.decide(&position, UNBOUNDED, NEVER);
        check(&position, &decided, best);
        prop_assert_eq!(decided.verdict, exact.verdict);
        // With so little memory there are no beams, so the prover must find the wins too.
        let proved = solver.solve(&position, Budget::nodes(100_000).with_memory(16 << 10), NEVER);
        check(&position, &proved, best);
        for nodes in [0, 1, exact.nodes / 2, exact.nodes.saturating_sub(3)] {
            check(&position, &solver.solve(&position, Budget::nodes(nodes), NEVER), best);
        }
    }
}

#[test]
fn full_deals_of_the_open_presets_are_won_in_few_nodes() {
    for (name, rules) in Rules::presets().filter(|(_, rules)| rules.variant() == Variant::Open) {
        let mut nodes = 0;
        for number in 1..=100 {
            let start = Position::new(rules, DealNumber::new(number).deck());
            let solution = Solver::new().solve(&start, Budget::DEFAULT, NEVER);
            assert!(start.after(&solution.line).unwrap().is_won(), "{name} {number}");
            nodes += solution.nodes;
        }
        assert!(nodes < 100 * 100_000, "{name}: {nodes} nodes");
    }
}

#[test]
fn a_last_card_that_nothing_can_pass_is_lost_at_once() {
    let deck = DealNumber::new(1).deck();
    for &card in &deck.cards()[..2] {
        let start = Position::new(Rules::OPEN.with_last_card(Some(card)), deck);
        let solution = Solver::new().solve(&start, Budget::nodes(10_000), NEVER);
        assert_eq!(
            (solution.verdict, solution.piles, solution.proven),
            (Verdict::Unwinnable, 1, true)
        );
    }
}

/// A change that is meant to alter the general search updates this number, and no other may.
#[test]
fn the_nodes_spent_are_pinned() {
    let games = ["revenge", "relaxed", "23-skidoo", "classic, two-way", "open, reach 1/2, nearest"];
    let nodes = games.iter().flat_map(|rules| {
        [52, 20].map(|size| {
            let start =
                Position::new(rules.parse().unwrap(), DealNumber::new(1).deck().first(size));
            Solver::new().solve(&start, Budget::nodes(100_000), NEVER).nodes
        })
    });
    assert_eq!(nodes.sum::<u64>(), 310_635);
}

#[test]
fn a_search_stops_at_its_budget_or_when_cancelled() {
    for rules in ["open, reach 1/2, nearest", "open, reach 1/2, nearest, drawn last card"] {
        let start = Position::new(rules.parse().unwrap(), DealNumber::new(1).deck());
        let bounded = Solver::new().solve(&start, Budget::nodes(20_000), NEVER);
        assert_eq!(bounded.verdict, Verdict::Unknown);
        assert!((20_000..20_100).contains(&bounded.nodes), "{} nodes", bounded.nodes);

        // One request is enough, even if it is then withdrawn.
        let polls = Cell::new(0);
        let stopped =
            Solver::new().solve(&start, UNBOUNDED, &|| polls.replace(polls.get() + 1) == 2);
        assert!(stopped.nodes < 8_500, "{} nodes", stopped.nodes);
        assert!(start.after(&stopped.line).unwrap().is_over());
    }
}
