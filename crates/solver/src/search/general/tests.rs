//! Walls against the search without them.

use accordion_core::{DealNumber, Deck, Random, Row, Rules};

use super::{GameLeft, Goal, Meter, Proof, search_with_walls};
use crate::search::Budget;

/// The moves of the best line, and the nodes that proving it took.
fn prove(rules: Rules, deck: Deck, walls_above: usize) -> (usize, u64) {
    let game = GameLeft { rules, row: Row::new(deck.cards()).unwrap(), stock: &[] };
    let meter = &mut Meter::new(Budget::DEFAULT, &|| false);
    let (moves, proof) = search_with_walls(game, Goal::FewestPiles, 1 << 28, walls_above, meter);
    assert_eq!(proof, Proof::Fewest, "{rules}: {deck}");
    (moves.len(), meter.nodes())
}

#[test]
fn walls_change_no_answer() {
    let mut random = Random::new(1);
    for number in 0..600 {
        let reaches = [&[1][..], &[2], &[1, 2], &[1, 3], &[2, 3], &[3], &[1, 4]];
        let rules = Rules::OPEN.with_reach(reaches[number % 7]).unwrap();
        let rules =
            rules.with_two_way(number % 3 == 1).unwrap().with_nearest(number % 3 == 2).unwrap();
        let size = 8 + random.below(if rules.offsets().count() == 1 { 18 } else { 9 }) as usize;
        let deck = DealNumber::new(number as u64).deck().first(size);
        assert_eq!(prove(rules, deck, 0).0, prove(rules, deck, 52).0, "{rules}: {deck}");
    }
}

#[test]
fn walls_save_work_in_long_rows() {
    let rules = Rules::OPEN.with_reach(&[1]).unwrap();
    let [walled, plain] = [0, 52].map(|walls_above| {
        (0..10)
            .map(|number| prove(rules, DealNumber::new(number).deck().first(30), walls_above).1)
            .sum::<u64>()
    });
    assert!(2 * walled < plain, "{walled} nodes against {plain}");
}
