//! Lines as people write them, other solvers' files, and the board in plain mode.

use serde_json::json;

use crate::support::{Home, LOSS, PUZZLE};

const ROW: [&str; 4] = ["--rules", "open", "--cards", "4D 8S QC 8C 4S"];

fn solve_file(moves: &[&str], rule: &str) -> String {
    let rules = json!({"deal": "open", "leaps": [1, 3], "match": rule, "win": "one-pile"});
    let deal = json!({"cards": ROW[3]});
    json!({"format": "accordion-solve/1", "rules": rules, "deal": deal, "result": "win", "moves": moves}).to_string()
}

#[test]
fn the_same_reader_serves_every_line() {
    let home = Home::new();
    for line in ["1. 8♣ onto Q♣\n2. 4♠ onto 4♦", "- 8c1\n- 4s3", "8CQC4S4D"] {
        let args = |command| [&[command, "--line", line], &ROW[..]].concat();
        assert_eq!(home.json(&args("replay"))["row"], json!(["4S", "8S", "8C"]));
        assert_eq!(home.json(&args("solve"))["played"], 2);
        let typed = line.replace('\n', " ") + "\n";
        assert!(home.run(&ROW, &typed).contains("3 piles: 4♠, 8♠, 8♣"), "{line}");
    }
    let said = home.run(&ROW, "8c-qc 4s-8c\nrow\n");
    assert!(said.contains("Move 2, 4S>8C:") && !said.contains("Moved"), "{said}");
}

#[test]
fn a_solve_file_is_read_wherever_a_deal_or_a_game_is() {
    let home = Home::new();
    let file = solve_file(&["8C>QC", "4S>4D", "8S>4S", "8C>8S"], "suit-or-rank");
    let json = |command| -> serde_json::Value {
        serde_json::from_str(&home.run(&[command, "-", "--json"], &file)).unwrap()
    };
    assert_eq!([&json("deal")["rules"], &json("solve")["verdict"]], ["open", "winnable"]);
    assert_eq!([&json("replay")["won"], &json("review")["piles"]], [&json!(true), &json!(1)]);
    assert!(home.fail(&["import", "-"], &file, 2).contains("a solver's file"));

    let path = home.0.path().join("game.json");
    std::fs::write(&path, &file).unwrap();
    assert!(home.run(&[path.to_str().unwrap()], "lines\n").contains("The game: wins"));
    assert_eq!(home.counts(), [0, 0, 0]);
}

#[test]
fn a_rule_that_we_lack_and_a_false_claim_are_named() {
    let home = Home::new();
    let false_win = solve_file(&["8C>QC", "8C>8S"], "suit-or-rank");
    for command in ["deal", "solve", "replay", "review"] {
        let refusal = home.fail(&[command, "-"], &solve_file(&[], "colour"), 2);
        assert!(refusal.contains("match: colour"), "{refusal}");
        let run = home.command(&[command, "-"]).write_stdin(&*false_win).output().unwrap();
        assert!(String::from_utf8_lossy(&run.stderr).contains("claims a win, but it is not one"));
        assert!(command != "replay" || !run.status.success());
    }
}

#[test]
fn link_here_on_the_board_is_the_boards_link() {
    let said = Home::new().run(&["--deal", "617"], "real 6S 9D KH 6H\nlink here\n");
    assert!(said.contains("#row=6S9DKH6H&"), "{said}");
}

#[test]
fn a_copied_list_reads_back_in() {
    let home = Home::new();
    let said = home.run(&PUZZLE, &format!("{LOSS}retry 1\n9C>KC 6H>6S 9H, 9C\nlist\n"));
    let list = &said[said.find("#cards").unwrap()..];
    assert!(home.run(&["replay", "-"], list).contains("Game over with 1 pile"));
    assert!(home.run(&[], list).contains("The end: 1 pile."));
    assert_eq!(home.counts(), [1, 0, 0]);
}

#[test]
fn real_cards_get_the_advice_of_hint_and_then_a_review() {
    let home = Home::new();
    let table = ["--row", "6S 9D KH 6H", "--buried", "2S JD"];
    let hint = home.run(&[&["hint"], &table[..]].concat(), "");
    let said = home.run(&[&["board"], &table[..]].concat(), "hint\n");
    assert!(said.contains(hint.lines().next().unwrap()), "{said}");

    let said = home.run(&[], "real\n6S 9H KC\n9D\n9D=9C\n9C\n9C\n6H\nend\nreview\n");
    assert!(said.contains("3 piles, par 3"), "{said}");
}
