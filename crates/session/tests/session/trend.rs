//! Which games a trend counts, and what it says.

use crate::support::{CARDS, LOSS, Player, WIN};
use accordion_core::Rules;
use accordion_session::{Direction, Record, Statistics, Trend};
use serde_json::{Value, json};

/// A finished game of two choices, in which the coach left `coach` piles.
fn game(line: &str, coach: u8, mistakes: &[u8], change: impl Fn(&mut Value)) -> Record {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.play(line);
    let mut record: Value = serde_json::from_str(&player.saved.to_string()).unwrap();
    record["result"]["skill"] = json!({ "choices": 2, "mistakes": mistakes, "coach_piles": coach });
    change(&mut record);
    record.to_string().parse().unwrap()
}

fn trend(runs: &[(&Record, usize)]) -> Trend {
    let oldest_first = runs.iter().flat_map(|&(record, games)| vec![record.clone(); games]);
    skill(oldest_first).unwrap()
}

fn skill(games: impl IntoIterator<Item = Record>) -> Option<Trend> {
    let scores = games.into_iter().map(|game| game.summary().unwrap().score);
    Statistics::of(scores, "2027-01-15".parse().unwrap()).skill
}

#[test]
fn later_games_are_set_against_earlier_ones_once_there_are_enough() {
    let (poor, good) = (game(LOSS, 1, &[0], |_| ()), game(WIN, 1, &[], |_| ()));
    let better = trend(&[(&poor, 10), (&good, 10)]);
    assert_eq!(
        (&*better.title, better.direction),
        ("Skill in Open · 5 cards", Direction::Improving)
    );
    assert_eq!(better.points, [[-1; 10], [0; 10]].concat());
    assert_eq!(
        better.text,
        "You are improving. Last 10 games: level with the coach, and 100% good choices. \
         The 10 before: 1.0 piles more than the coach, and 50% good choices."
    );
    assert_eq!(trend(&[(&good, 11), (&poor, 10)]).direction, Direction::Slipping);

    let early = trend(&[(&poor, 9), (&good, 10)]);
    assert_eq!((early.direction, early.earlier, early.later.games), (Direction::TooFew, None, 19));
    assert!(early.text.starts_with("Too few games to show a trend: it takes one more"));
}

#[test]
fn easier_deals_are_not_improvement() {
    let (hard, easy) = (game(LOSS, 2, &[], |_| ()), game(WIN, 1, &[], |_| ()));
    assert_eq!(trend(&[(&hard, 30), (&easy, 30)]).direction, Direction::Unclear);
}

#[test]
fn only_measured_unaided_first_tries_under_one_set_of_rules_count() {
    let changes: [fn(&mut Value); 4] = [
        |record| record["result"]["skill"] = Value::Null,
        |record| record["replayed"] = json!(true),
        |record| (record["result"]["assisted"], record["help"]["hints"]) = (json!(true), json!(1)),
        |record| (record["practice"], record["version"]) = (json!("puzzle 1-1"), json!(2)),
    ];
    assert_eq!(skill(changes.map(|change| game(WIN, 1, &[], change))), None);

    let usual = game(LOSS, 1, &[0], |_| ());
    let other = game(WIN, 1, &[], |record| record["free_move"] = json!(true));
    assert_eq!(trend(&[(&usual, 3), (&other, 2)]).points, [-1; 3]);
}
