//! `accordion solve`, as a user or a script meets it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

use accordion_core::{Action, DealNumber, Deck, Position, Rules};
use serde_json::{Value, json};

const SHORT_ROW: &str = "6S 9D 9C 6H 9H";

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_accordion"));
    command.arg("solve").args(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn solve(args: &[&str]) -> Output {
    start(args).wait_with_output().unwrap()
}

fn solve_file(text: &str, args: &[&str]) -> Output {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    solve(&[args, &[file.path().to_str().unwrap()]].concat())
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

fn deal_lines(count: u64) -> Vec<String> {
    (1..=count).map(|number| format!("{}\n", DealNumber::new(number).deck())).collect()
}

/// Each answer, after checking that its line is legal and ends as it claims.
fn answers(output: &Output) -> Vec<Value> {
    let check = |line: &str| {
        let answer: Value = serde_json::from_str(line).unwrap();
        let rules = Rules::new(answer["rules"].as_str().unwrap().parse().unwrap())
            .with_free_move(answer["free_move"].as_bool().unwrap());
        let actions: Vec<Action> = serde_json::from_value(answer["line"].clone()).unwrap();
        let end = Position::new(rules, cards(&answer)).after(&actions).unwrap();
        assert!(end.is_over());
        assert_eq!(answer["piles"], end.piles());
        assert_eq!(answer["verdict"] == "winnable", end.piles() == 1);
        answer
    };
    text(&output.stdout).lines().map(check).collect()
}

fn cards(answer: &Value) -> Deck {
    serde_json::from_value(answer["cards"].clone()).unwrap()
}

#[test]
fn a_person_reads_the_verdict_and_then_numbered_moves() {
    let output = solve(&["--cards", "6S 9D KC 6H 6D 2C 3S"]);
    let expected = "\
Unwinnable: no line leaves fewer than 3 piles.
Cards (classic): 6♠ 9♦ K♣ 6♥ 6♦ 2♣ 3♠
  1. deal 4 cards, to 6♥, then 6♥ onto 6♠
  2. deal 6♦, then 6♦ onto 6♥
  3. 9♦ onto 6♦
  4. deal 2♣, then 2♣ onto K♣
     deal 3♠
The game ends with 3 piles: 9♦ 2♣ 3♠
";
    let output = text(&output.stdout);
    assert_eq!(output, expected);
}

#[test]
fn every_set_of_rules_is_answered_with_proof() {
    for rules in ["classic", "lenient", "open", "idle-year", "deal-it-all"] {
        for free_move in [&[][..], &["--free-move"]] {
            let output =
                solve(&[&["--json", "--deal", "617", "--rules", rules], free_move].concat());
            let [answer] = &answers(&output)[..] else { panic!("{output:?}") };
            assert!(output.status.success());
            assert_eq!(answer["proven"], true);
            assert_eq!(answer["free_move"], !free_move.is_empty());
            assert_eq!(cards(answer), DealNumber::new(617).deck());
        }
    }
}

#[test]
fn a_line_gives_a_position_in_mid_game() {
    let args = ["--rules", "open", "--json", "--cards", SHORT_ROW];
    assert_eq!(answers(&solve(&args))[0]["piles"], 1);
    let answer = &answers(&solve(&[&args[..], &["--line", "9H>6H 9H>9C"]].concat()))[0];
    assert_eq!(answer["line"], json!(["9H>6H", "9H>9C", "9H>9D"]));
    assert_eq!((&answer["played"], &answer["verdict"]), (&json!(2), &json!("unwinnable")));
}

#[test]
fn bad_usage_names_its_cause() {
    let cases: [(&[&str], &str); 6] = [
        (&[], "--deal"),
        (&["--deal", "1", "--line", "jump"], "jump"),
        (&["--deal", "1", "--line", "deal AS>AS"], "action 2 (AS>AS) is illegal"),
        (&["--deal", "1", "--budget", "lots"], "whole number"),
        (&["--deal", "1", "--memory", "0"], "--memory"),
        (&["--cards", "AS 2S AS"], "twice"),
    ];
    for (args, cause) in cases {
        let output = solve(args);
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""), "{args:?}");
        assert!(text(&output.stderr).lines().next().unwrap().contains(cause), "{output:?}");
        assert!(!text(&output.stderr).contains("solved"), "{output:?}");
    }
}

#[test]
fn a_spent_budget_is_unknown_and_a_raised_one_decides() {
    let verdict = |budget| {
        let answer = &answers(&solve(&["--json", "--deal", "617", "--budget", budget]))[0];
        (answer["verdict"] == "unknown", answer["proven"] == true)
    };
    assert_eq!(verdict("0"), (true, false));
    assert_eq!(verdict("99999999999G"), (false, true));
}

#[test]
fn a_batch_keeps_its_order_on_any_number_of_threads() {
    let deals = deal_lines(300);
    let run = |threads| solve_file(&deals.concat(), &["--json", "--threads", threads]);
    let alone = run("1");
    let answered: Vec<_> =
        answers(&alone).iter().map(|answer| format!("{}\n", cards(answer))).collect();
    assert_eq!(answered, deals);
    assert_eq!(text(&alone.stderr), "");
    assert_eq!(run("5"), alone);
}

#[test]
fn a_bad_deal_is_reported_and_the_rest_are_answered() {
    let mut deals = deal_lines(4);
    deals[0].replace_range(30..32, "1X");
    deals[2].replace_range(30..32, "2X");
    let output = solve_file(&deals.concat(), &["--json"]);
    let answered: Vec<_> = answers(&output).iter().map(cards).collect();
    assert_eq!(answered, [2, 4].map(|number| DealNumber::new(number).deck()));
    assert_eq!(output.status.code(), Some(2));
    let messages: Vec<_> = text(&output.stderr).lines().collect();
    let [first, second, last] = messages[..] else { panic!("{output:?}") };
    assert!(first.contains("1X") && second.contains("2X") && last.contains("2 of 4"), "{output:?}");
}

#[test]
fn a_pipe_is_answered_deal_by_deal_and_may_close_early() {
    for threads in ["1", "3"] {
        let mut child = start(&["--json", "--rules", "open", "--threads", threads, "-"]);
        let mut input = child.stdin.take().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let deals = deal_lines(4);
        for deal in &deals[..3] {
            input.write_all(deal.as_bytes()).unwrap();
            let answer = serde_json::from_str(&output.next().unwrap().unwrap()).unwrap();
            assert_eq!(&format!("{}\n", cards(&answer)), deal);
        }
        drop(output);
        // A child that another test is starting may hold the pipe open for a moment.
        while input.write_all(deals[3].as_bytes()).is_ok() {}
        let end = child.wait_with_output().unwrap();
        assert_eq!((end.status.code(), text(&end.stderr)), (Some(0), ""));
    }
}

/// A file's lines are read on every thread, and a pipe's by one reader.
#[test]
fn json_lines_give_the_same_answers_and_faults_from_a_file_as_from_a_pipe() {
    let deck = |number| DealNumber::new(number).deck();
    let line = |number| format!("{}\n", json!({ "cards": deck(number), "rules": "open" }));
    let (before, after): (String, String) =
        ((1..=150).map(line).collect(), (151..=300).map(line).collect());
    let whole = line(0);
    let odd_lines = [
        String::new(),
        "\r\n\n".to_owned(),
        whole.replace("AS", "XS"),
        whole.replace("AS", "KS"),
        whole.replace("open", "closed"),
        whole.replace(',', ",\n"),
        whole.replace('\n', " /* }\n"),
        whole.replace('\n', &whole),
        whole.replace('}', &format!("{}}}", " ".repeat(5000))),
        format!("{}\n", json!({ "cards": deck(0).first(5) })),
        format!("{}\n", deck(0)),
        "{\"cards\": [\n".to_owned(),
    ];
    for odd in odd_lines {
        let input = format!("{before}{odd}{after}");
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(input.as_bytes()).unwrap();
        let path = file.path().to_str().unwrap();
        let from_file = solve(&["--json", "--threads", "3", path]);
        let mut piping = Command::new(env!("CARGO_BIN_EXE_accordion"));
        let piped =
            piping.args(["solve", "--json", "-"]).stdin(file.reopen().unwrap()).output().unwrap();
        assert!(answers(&piped).len() >= 150, "{odd}");
        assert_eq!(text(&from_file.stdout), text(&piped.stdout), "{odd}");
        assert_eq!(text(&from_file.stderr).replace(&format!("{path}: "), ""), text(&piped.stderr));
        assert_eq!(from_file.status, piped.status, "{odd}");
    }
}
