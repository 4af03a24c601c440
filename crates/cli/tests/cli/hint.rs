//! `accordion hint`, as a user runs it.

use accordion_core::{Action, Card, Deck, Position, Rules};
use assert_cmd::{assert::Assert, cargo::cargo_bin_cmd};
use serde_json::{Value, json};

fn run(arguments: &[&str]) -> Assert {
    cargo_bin_cmd!("accordion").arg("hint").args(arguments).assert()
}

fn text(arguments: &[&str]) -> String {
    String::from_utf8_lossy(&run(arguments).success().stderr("").get_output().stdout).into_owned()
}

fn report(arguments: &[&str]) -> Value {
    let line = text(&[arguments, &["--json"]].concat());
    assert_eq!(line.lines().count(), 1);
    serde_json::from_str(&line).expect("the output is JSON")
}

/// Every card that `shown` does not name.
fn all_but(shown: &str) -> String {
    let cards = Card::ALL.map(|card| card.to_string());
    cards.into_iter().filter(|card| !shown.contains(card)).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_last_card_decides_between_two_moves() {
    // The last card is KC, which can move only if KH is still on top.
    let buried = all_but("6S 9D KH 6H KC");
    assert_eq!(
        text(&["--row", "6S 9D KH 6H", "--buried", &buried]),
        "6♥ onto 6♠ leaves a move for the last card.\n\n\
         Expected piles at the end, with 1 card to come:\n  \
         6♥ onto 6♠      3.0\n  \
         6♥ onto K♥      4.0\n"
    );
    let report = report(&["--row", "6S 9D KH 6H", "--buried", &buried]);
    assert_eq!((&report["action"], &report["stock"]), (&json!("6H>6S"), &json!(1)));
    assert_eq!(report["reason"], "leaves a move for the last card");
    assert_eq!(report["choices"][1], json!({"action": "6H>KH", "expected_piles": 4.0}));
}

#[test]
fn with_no_move_the_advice_is_to_deal() {
    assert_eq!(text(&["--row", "6S 9D"]), "Dealing is all you can do, as no pile can move.\n");
    assert_eq!(report(&["--row", "6S 9D KH", "--free-move"])["action"], "deal");
    assert_eq!(report(&["--row", "6S 9D 6H", "--free-move"])["action"], "6H>6S");
}

#[test]
fn lenient_deals_on_and_offers_a_move() {
    let arguments = ["--rules", "lenient", "--row", "6S 6H"];
    let report = report(&arguments);
    assert_eq!(report["action"], "deal");
    assert_eq!(report["meanwhile"], json!({"action": "6H>6S", "reason": "is the only move"}));
    assert!(text(&arguments).starts_with("Dealing never loses anything"));
}

#[test]
fn an_open_row_comes_with_a_line_that_wins() {
    let row = "5C 8D 8H 5H KH 8C";
    let report = report(&["--rules", "open", "--row", row]);
    let plan: Vec<Action> = serde_json::from_value(report["plan"].clone()).unwrap();
    let start = Position::new(Rules::OPEN, row.parse::<Deck>().unwrap());
    assert_eq!(start.after(&plan).unwrap().piles(), 1);
    assert_eq!(report["action"], plan[0].to_string());
}

#[test]
fn a_finished_game_is_an_answer() {
    let arguments = ["--row", "6S 9D", "--buried", &all_but("6S 9D")];
    assert_eq!(text(&arguments), "The game is over, with 2 piles (excellent).\n");
    assert_eq!(report(&arguments)["action"], Value::Null);
    assert_eq!(
        text(&["--rules", "open", "--row", "AS"]),
        "The game is over, with 1 pile (a win).\n"
    );
}

#[test]
fn cards_may_be_written_loosely_and_none_need_be_buried() {
    let plain = report(&["--row", "6S TD KH 6H"]);
    assert_eq!(report(&["--row", "6♠, 10♦, k♥, 6h", "--buried", " "]), plain);
    assert_eq!(report(&["--row", r#"["6S", "TD", "KH", "6H"]"#, "--buried", "[]"]), plain);
}

#[test]
fn bad_cards_are_named_with_their_option() {
    for (row, buried, words) in [
        ("6S 9X KH", "", ["--row", "9X"]),
        ("6S KH 6S", "", ["--row", "twice"]),
        ("", "", ["--row", "no cards"]),
        ("6S", "2C 2Z 3C", ["--buried", "2Z"]),
        ("6S 9D", "9D", ["9D", "both"]),
    ] {
        let refusal = run(&["--row", row, "--buried", buried]).code(2).stdout("");
        let message = String::from_utf8_lossy(&refusal.get_output().stderr);
        assert!(words.iter().all(|word| message.contains(word)), "{message}");
    }
}
