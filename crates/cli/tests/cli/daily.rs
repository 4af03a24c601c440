//! A day's three puzzles, its deal and its streak, by the player's own clock.

use crate::support::Home;
use serde_json::{Value, json};

/// Exactly a day apart.
const WEST: &str = "<-12>12";
const EAST: &str = "<+12>-12";

fn run_in(zone: &str, home: &Home, args: &[&str], input: &str) -> String {
    let run = home.command(args).env("TZ", zone).write_stdin(input).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The date in a zone, and the moves that solve each of its puzzles.
fn today_in(zone: &str, home: &Home) -> (String, Vec<String>) {
    let puzzles = run_in(zone, home, &["puzzles", "--daily", "--json"], "");
    let moves = |solved: &Value| {
        let line = solved["line"].as_array().unwrap().iter();
        line.map(|step| format!("{}\n", step.as_str().unwrap())).collect()
    };
    let solved = objects(&home.run(&["solve", "--json", "-"], &puzzles));
    (objects(&puzzles)[0]["date"].as_str().unwrap().to_owned(), solved.iter().map(moves).collect())
}

#[test]
fn a_days_three_are_printed_easiest_first() {
    let home = Home::new();
    let args = ["puzzles", "--daily", "--date", "2026-12-31"];
    let text = home.run(&args, "");
    assert!(text.starts_with("JD QS 7S 3S 5C JC 9S 8S 5S JS\n"), "{text}");
    let printed = objects(&home.run(&[&args[..], &["--json"]].concat(), ""));
    let gist =
        |it: &Value| json!([it["date"], it["number"], it["cards"].as_array().unwrap().len()]);
    let expected =
        [(1, 10), (2, 13), (3, 19)].map(|(number, cards)| json!(["2026-12-31", number, cards]));
    assert_eq!(Vec::from_iter(printed.iter().map(gist)), expected);
    assert!(home.fail(&["puzzles", "--daily", "--level", "2"], "", 2).contains("--level"));
}

#[test]
fn the_three_end_in_a_result_that_a_friend_sees_beside_their_own() {
    let (home, friend) = (Home::new(), Home::new());
    let (date, lines) = today_in(WEST, &home);
    let input =
        format!("daily share\ndaily puzzle\n{}next\ndaily share\n", lines.join("next\nhint\n"));
    let said = run_in(WEST, &home, &[], &input);
    assert!(said.contains("Sorry: Solve one of the three"), "{said}");
    assert!(said.contains("Today's three\nEasy: clean.\nMiddling: 1 hint.\n"), "{said}");
    let link = format!("#day={date}&results=0.0_0.1_0.1");
    assert!(said.ends_with(&format!("Daily streak: 1 day.\n{link}\n")), "{said}");

    let said = run_in(WEST, &friend, &[], &format!("daily puzzle 2\n{}open {link}\n", lines[1]));
    assert!(said.contains("Middling: clean. Your friend: 1 hint."), "{said}");
}

#[test]
fn a_day_counts_if_begun_on_it_and_finished_on_the_next() {
    let (home, late) = (Home::new(), Home::new());
    let (date, lines) = today_in(WEST, &home);
    assert!(today_in(EAST, &home).0 > date);
    let (first, rest) = lines[0].split_once('\n').unwrap();
    run_in(WEST, &home, &[], &format!("daily puzzle\n{first}\n"));
    let said =
        run_in(EAST, &home, &[], &format!("daily {date}\ndaily puzzle {date}\n{rest}daily\n"));
    assert!(said.contains("still counts") && said.contains("Daily streak: 1 day."), "{said}");

    let said = run_in(EAST, &late, &[], &format!("daily puzzle {date}\n{}daily\n", lines[0]));
    assert!(said.contains("won't count") && !said.contains("Daily streak"), "{said}");
}

#[test]
fn the_deal_is_taken_up_under_its_own_rules_which_the_next_day_remembers() {
    let home = Home::new();
    run_in(WEST, &home, &[], "daily deal lenient\ndeal\nnew classic honest\ndeal\n");
    for (args, input) in [(&["--daily"][..], ""), (&["--deal", "1"], "daily deal\n")] {
        let said = run_in(WEST, &home, args, input);
        assert!(said.contains("Resumed: Lenient · Daily"), "{said}");
    }
    let said = run_in(EAST, &home, &["--deal", "1"], "daily deal\ndaily deal guided\n");
    assert!(said.contains("New game: Lenient · Daily"), "{said}");
    assert!(said.contains("New game: Open · Daily") && said.contains("guard"), "{said}");
}

#[cfg(unix)]
#[test]
fn a_returning_player_sees_today_first_unless_a_game_is_in_progress() {
    let home = Home::new();
    home.run(&crate::support::PUZZLE, crate::support::LOSS);
    for args in [&[][..], &["--plain"]] {
        home.open(args).wait_for("Today's three");
    }
    home.run(&["--deal", "1"], "deal\n");
    home.open(&[]).wait_for("t daily●");
    home.open(&["--plain"]).wait_for("are waiting: type daily");
}
