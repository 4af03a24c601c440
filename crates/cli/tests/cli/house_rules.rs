//! House rules and presets in the commands that analyse.

use crate::support::Home;
use accordion_core::{Action, Deck, Position, Rules};
use serde_json::{Value, json};

fn fields(answer: &Value) -> Value {
    json!(
        ["rules", "free_move", "reach", "two_way", "nearest", "last_card"]
            .map(|name| { answer.get(name).unwrap_or_else(|| panic!("no {name} in {answer}")) })
    )
}

#[test]
fn every_command_writes_the_house_rules_in_its_json() {
    let flags = ["--rules", "lenient", "--reach", "4,2", "--two-way", "--last-card", "10♥"];
    let commands: [&[&str]; 5] = [
        &["solve", "--cards", "TS 2C TH"],
        &["hint", "--row", "TS 2C TH"],
        &["replay", "--cards", "TS 2C TH", "--line", "deal"],
        &["deal", "--deal", "1"],
        &["odds", "--games", "5"],
    ];
    for command in commands {
        let answer = Home::new().json(&[command, &flags].concat());
        assert_eq!(fields(&answer), json!(["lenient", false, [2, 4], true, false, "TH"]));
        let answer = Home::new().json(&[command, &["--reach", "1,2,3", "--nearest"]].concat());
        assert_eq!(fields(&answer), json!(["classic", true, [1, 2, 3], false, true, null]));
    }
}

#[test]
fn each_preset_is_in_the_help_and_is_solved_under_its_own_rules() {
    let home = Home::new();
    for (name, rules) in Rules::presets() {
        assert!(home.run(&["solve", "--help"], "").contains(name));
        let answer = home.json(&["solve", "--rules", name, "--deal", "617"]);
        let deck: Deck = serde_json::from_value(answer["cards"].clone()).unwrap();
        let line: Vec<Action> = serde_json::from_value(answer["line"].clone()).unwrap();
        let end = Position::new(rules, deck).after(&line).unwrap();
        assert!(end.is_over() && answer["proven"] == true, "{name}");
        assert_eq!(answer["verdict"] == "winnable", end.is_won());
        assert_eq!(answer["last_card"], json!(end.rules().last_card()));
    }
}

#[test]
fn pysols_last_card_survives_a_pipe() {
    let home = Home::new();
    let args = ["deal", "--rules", "revenge", "--deal", "pysol:#24"];
    let text = home.run(&args, "");
    assert!(text.ends_with(" # last card AH\n"), "{text}");
    assert_eq!(home.run(&["deal", "-"], &text), home.run(&["deal", "--deal", "pysol:24"], ""));
    let solved = home.run(&["solve", "--json", "-"], &home.json(&args).to_string());
    let answer: Value = serde_json::from_str(&solved).unwrap();
    assert_eq!(fields(&answer), json!(["open", false, [1, 3], false, false, "AH"]));
}

#[test]
fn contradictions_name_their_cause() {
    let cases: [(&[&str], &str); 9] = [
        (&["--two-way", "--nearest"], "nearest cannot go with two-way"),
        (&["--rules", "relaxed", "--nearest"], "relaxed is open, two-way"),
        (&["--free-move", "--reach", "2,3"], "--free-move means --reach 1,2,3"),
        (&["--rules", "23-skidoo", "--free-move"], "--free-move cannot go with 23-skidoo"),
        (&["--reach", "1,7"], "from 1 to 6 places, not 7"),
        (&["--reach", "near"], "as in 2,3"),
        (&["--last-card", "QH KH"], "write one card"),
        (&["--last-card", "QH"], "the last card, Q♥, is not in the deck"),
        (&["--rules", "revnge"], "open, revenge"),
    ];
    for (flags, cause) in cases {
        let error = Home::new().fail(&[&["solve", "--cards", "6S 6H"], flags].concat(), "", 2);
        assert!(error.contains(cause), "{error}");
    }
    let error = Home::new().fail(&["hint", "--rules", "revenge", "--row", "6S 6H"], "", 2);
    assert!(error.contains("name it with --last-card"), "{error}");
    let error = Home::new().fail(&["odds", "--last-card", "QH", "--size", "9"], "", 2);
    assert!(error.contains("\"classic, drawn last card\""), "{error}");
    let error = Home::new().fail(&["odds", "--merge", "-", "--two-way"], "", 2);
    assert!(error.contains("--two-way"), "{error}");
}

#[test]
fn one_pile_under_the_wrong_card_is_no_win() {
    let game = ["--rules", "open", "--last-card", "6S", "--cards", "6S 6H"];
    let solved = Home::new().run(&[&["solve"], &game[..]].concat(), "");
    assert!(
        solved
            .starts_with("Unwinnable: this line leaves one pile, but none does so with 6♠ on top.")
    );
    let replay = [&["replay", "--line", "6H>6S"], &game[..]].concat();
    let replayed = Home::new().run(&replay, "");
    assert!(replayed.ends_with("1 pile, but 6♠ is not on top: excellent.\n"), "{replayed}");
    assert_eq!(Home::new().json(&replay)["won"], false);
    let hint = Home::new().run(&["hint", "--last-card", "QH", "--row", "6S", "--buried", "QH"], "");
    assert!(hint.contains("Q♥, is covered, so the game cannot be won"), "{hint}");
}

#[test]
fn odds_add_up_only_under_the_same_rules() {
    let home = Home::new();
    let run = |rules, from, games| {
        let flags = ["--strategy", "perfect", "--size", "10", "--json"];
        home.run(
            &[&["odds", "--rules", rules, "--from", from, "--games", games], &flags[..]].concat(),
            "",
        )
    };
    let merge = |runs: &str| home.run(&["odds", "--merge", "-", "--json"], runs);
    for (name, _) in Rules::presets() {
        assert_eq!(
            merge(&(run(name, "1", "150") + &run(name, "151", "50"))),
            run(name, "1", "200")
        );
        let unlike = run("open", "1", "20") + &run("classic", "1", "20") + &run(name, "21", "20");
        assert_eq!(merge(&unlike), unlike);
    }
    let skidoo: Value = serde_json::from_str(&run("23-skidoo", "1", "200")).unwrap();
    assert_eq!(skidoo["wins"], skidoo["histogram"]["2"]);
}
