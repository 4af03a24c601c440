//! The method, held to a plain restatement of its card.

#[path = "../examples/measure_method/card.rs"]
mod card;

use accordion_core::{Card, DealNumber, Deck, Move, Position, Random, Row, Rules};
use accordion_solver::method::{Plan, Rule, Stage, applies, decide};
use accordion_solver::odds::{Builtin, Player};

use card::Habits;

fn row(text: &str) -> Row {
    Row::new(text.parse::<Deck>().expect("a deck").cards()).expect("a row")
}

fn decided(text: &str) -> (String, Rule) {
    let decision = decide(&row(text)).expect("a move");
    (decision.step.to_string(), decision.rule)
}

/// The first cards of a deal after a few random moves, so that some ranks are short of cards.
fn seeded_row(seed: u64) -> Row {
    let mut random = Random::new(seed);
    let deck = DealNumber::new(seed).deck().first(1 + random.below(52) as usize);
    let mut row = *Position::new(Rules::OPEN, deck).row();
    for _ in 0..random.below(12) {
        let choice = random.below(row.count_moves(Rules::OPEN) as u32) as usize;
        if let Some((from, to)) = row.move_places(Rules::OPEN).nth(choice) {
            row = row.moved(from, to);
        }
    }
    row
}

#[test]
fn every_move_is_the_one_on_the_card() {
    for seed in 0..150 {
        let start = seeded_row(seed);
        let (mut row, mut line) = (start, Vec::<Move>::new());
        while let Some(decision) = decide(&row) {
            assert_eq!(Plan::of(&row).map(|plan| plan.rank), card::sweepers(&row), "{row}");
            row.play(Rules::OPEN, decision.step).unwrap();
            assert!(decision.next.is_none_or(|next| row.moves(Rules::OPEN).any(|it| it == next)));
            line.push(decision.step);
        }
        assert_eq!(line, Habits::ALL.play(&start), "{start}");
    }
}

#[test]
fn the_strategy_wins_a_known_number_of_deals() {
    let mut player = Player::new(Builtin::Method, Rules::OPEN);
    let mut wins = 0;
    for deck in (1..=40).map(|number| DealNumber::new(number).deck()) {
        let outcome = player.play(&deck, &|| false);
        assert_eq!(outcome.piles(), Some(52 - Habits::ALL.play(deck.cards()).len()));
        wins += u32::from(outcome.is_win());
    }
    assert_eq!(wins, 19);
}

#[test]
fn the_example_in_the_manual_goes_as_it_says() {
    let text = "QH 6C 9D 8C 7D JS 7C 9S 7S 7H";
    let plan = Plan::of(&row(text)).unwrap();
    assert_eq!(plan.sweepers, row("7C 7D 7H 7S").iter().copied().collect());
    assert_eq!(plan.behind, row("JS 9S").iter().copied().collect());
    assert_eq!(decided(text), ("7C>8C".into(), Rule::LookAhead));
    assert_eq!(decide(&row(text)).unwrap().next.unwrap().to_string(), "9S>JS");
    assert_eq!(Habits::ALL.play(&row(text)).len(), 9);
    assert!(Habits { shortlist: 1, ..Habits::ALL }.play(&row(text)).len() < 9);
}

#[test]
fn a_decision_names_its_rule() {
    assert_eq!(decided("2C 3D 4H 5S 6C 7C 7D 7H 7S"), ("7C>6C".into(), Rule::SpareSweepers));
    assert_eq!(decided("6S 9H KC 9C 6H"), ("9C>KC".into(), Rule::Finish));
    assert_eq!(decide(&row("6S 9H")), None);

    let lead = |row: &Row, plan: Plan| -> usize {
        let others = |cards: &[Card]| cards.iter().filter(|card| card.rank() != plan.rank).count();
        let places = plan.sweepers.iter().filter_map(|card| row.place_of(card));
        places.map(|place| others(&row[place..])).sum()
    };
    let mut seen = Vec::new();
    for before in (0..300).map(seeded_row).filter(|row| row.len() > 8) {
        let (Some(decision), Some(plan)) = (decide(&before), Plan::of(&before)) else { continue };
        let mut after = before;
        after.play(Rules::OPEN, decision.step).unwrap();
        let at_a_glance = Habits { shortlist: 1, ..Habits::ALL }.play(&before)[0];
        let sparing = before.moves(Rules::OPEN).filter(|step| step.covered.rank() != plan.rank);
        let expected = match sparing.count() {
            _ if decision.step != at_a_glance => Rule::LookAhead,
            1 => Rule::SpareSweepers,
            _ if lead(&after, plan) < lead(&before, plan) => Rule::ClearBehind,
            _ => Rule::KeepReady,
        };
        assert_eq!(decision.rule, expected, "{before}");
        seen.push(expected);
    }
    let rules = [Rule::SpareSweepers, Rule::ClearBehind, Rule::KeepReady, Rule::LookAhead];
    assert!(rules.iter().all(|rule| seen.contains(rule)));
}

#[test]
fn the_stage_follows_the_row() {
    let stage = |text| Plan::of(&row(text)).unwrap().stage;
    assert_eq!(stage("2C 3D 4H 5S 7C 6C 7D 7H 7S"), Stage::Clearing);
    assert_eq!(stage("2C 3D 4H 5S 6C 7C 7D 7H 7S"), Stage::Sweeping);
    assert_eq!(stage("3D 4H 5S 7C 6C 7D 7H 7S"), Stage::Finishing);
    assert_eq!(Plan::of(&Row::default()), None);
}

#[test]
fn it_applies_only_to_the_plain_open_rules() {
    let house = ["open, two-way", "open, last card AC"].map(|text| text.parse().unwrap());
    let taught: Vec<_> = Rules::all().chain(house).filter(|&rules| applies(rules)).collect();
    assert_eq!(taught, [Rules::OPEN]);
}
