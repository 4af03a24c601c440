//! Every game counts once, and as what it was.

use crate::support::{Home, LOSS, PUZZLE, WIN};

#[test]
fn a_game_counts_once_and_an_untouched_deal_not_at_all() {
    let home = Home::new();
    home.run(&PUZZLE, &format!("{WIN}undo\n9C>9H\n"));
    home.run(&[], "undo\nredo\nnew\nnew\n");
    assert_eq!(home.counts(), [1, 1, 0]);
    home.run(&["--deal", "1"], "deal\n");
    assert_eq!(home.counts(), [1, 1, 0]);
    assert!(home.run(&["stats"], "").contains("Deal 1: in progress"));
    home.run(&["--deal", "2"], "");
    assert_eq!(home.counts(), [1, 1, 1]);
    assert!(home.run(&["stats"], "").contains("Deal 1: unfinished"));
}

#[test]
fn a_deal_seen_before_sets_no_unaided_best() {
    let home = Home::new();
    home.run(&PUZZLE, LOSS);
    assert!(home.run(&PUZZLE, WIN).contains("A replayed deal sets no unaided best."));
    assert_eq!(home.json(&["stats"])["best"], 2);
    let fresh = ["--rules", "open", "--cards", "2S 3S 4S 5S 6S"];
    assert!(home.run(&fresh, "auto\n").contains("A new assisted best!"));
    let fresh = ["--rules", "open", "--cards", "2H 3H 4H 5H 6H"];
    assert!(home.run(&fresh, "3H\n4H\n5H\n6H\n").contains("A new best!"));
}

#[test]
fn games_in_parallel_from_the_first_run_are_all_kept() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| home.run(&PUZZLE, &format!("{WIN}restart\n").repeat(5)));
        }
    });
    assert_eq!(home.counts(), [20, 20, 0]);
}

#[cfg(unix)]
#[test]
fn two_terminals_on_one_game_keep_each_different_finish_once() {
    for (second_line, counts) in [(WIN, [1, 1, 0]), (LOSS, [2, 1, 0]), ("6H>9H\n", [1, 1, 0])] {
        let home = Home::new();
        home.run(&PUZZLE, "");
        let mut second = home.open(&["--plain"]);
        second.wait_for("You can play");
        home.run(&[], WIN);
        second.press(&format!("{second_line}undo\nredo\nquit\n"));
        assert_eq!(second.finish(), 0);
        home.run(&[], "undo\nredo\n");
        assert_eq!(home.counts(), counts, "{second_line}");
    }
}

#[test]
fn the_daily_deal_is_taken_up_where_it_was_left() {
    let home = Home::new();
    let before = home.run(&["--daily"], "deal\n");
    home.run(&PUZZLE, WIN);
    home.run(&["--daily", "--rules", "lenient"], "deal\n");
    let after = home.run(&["--daily"], "auto\n");
    // Midnight may have come between the runs.
    let date = |said: &str| said.split_once("Daily ").map(|(_, rest)| rest[..10].to_owned());
    assert_eq!(after.starts_with("Resumed"), date(&before) == date(&after), "{after}");
    assert!(after.contains("Daily streak: 1 day."), "{after}");
}

#[test]
fn a_game_is_saved_while_an_import_waits_for_input() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let (old, home) = (Home::new(), Home::new());
    old.run(&PUZZLE, LOSS);
    let mut import = Command::new(crate::support::PROGRAM);
    import.arg("import").env("ACCORDION_HOME", home.0.path());
    let mut import = import.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    // More than a pipe holds, so the import is under way by the time it is written.
    let lines = old.run(&["export"], "").repeat(400);
    import.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    assert!(!home.run(&PUZZLE, WIN).contains("Not saving"));
    assert!(import.wait().unwrap().success());
    assert_eq!(home.counts(), [2, 1, 0]);
}

#[test]
fn a_hint_before_the_first_move_follows_the_cards_into_another_run() {
    let home = Home::new();
    home.run(&PUZZLE, "hint\nnew\n");
    assert!(home.run(&PUZZLE, WIN).contains("A replayed deal sets no unaided best."));
    assert_eq!(home.json(&["stats"])["best"], serde_json::Value::Null);
}

#[cfg(unix)]
#[test]
fn a_hint_in_a_second_terminal_makes_the_game_assisted() {
    let home = Home::new();
    let (first_move, rest) = WIN.split_at(6);
    home.run(&PUZZLE, first_move);
    let mut first = home.open(&["--plain"]);
    first.wait_for("You can play");
    home.run(&[], "hint\n");
    first.press(rest);
    first.wait_for("Won with the coach's help");
    assert_eq!(home.json(&["stats"])["tallies"][0]["assisted"], true);
}

#[test]
fn reviewing_a_friends_game_gives_its_cards_away() {
    let (friend, home) = (Home::new(), Home::new());
    friend.run(&PUZZLE, LOSS);
    home.run(&["review", "-"], &friend.run(&["export"], ""));
    assert!(home.run(&PUZZLE, WIN).contains("A replayed deal sets no unaided best."));
}

#[test]
fn undo_returns_to_the_last_game_in_a_later_run() {
    let home = Home::new();
    home.run(&PUZZLE, "9C>KC\nnew\n");
    assert!(home.run(&[], "undo\n").contains("Back to your last game."));
}

#[test]
fn the_review_is_of_the_game_last_finished_even_if_the_clock_went_back() {
    let (ahead, home) = (Home::new(), Home::new());
    ahead.run(&PUZZLE, WIN);
    let mut record: serde_json::Value = ahead.run(&["export"], "").parse().unwrap();
    record["result"]["at"] = 200_000_000_000_000_u64.into();
    home.run(&["import"], &record.to_string());
    assert_eq!(home.json(&["review"])["piles"], 1);
    home.run(&PUZZLE, &format!("{LOSS}new\n"));
    assert_eq!(home.json(&["review"])["piles"], 2);
}

#[test]
fn house_rules_are_tallied_apart() {
    let home = Home::new();
    home.run(&PUZZLE, WIN);
    home.run(&[&PUZZLE[..], &["--last-card", "6H"]].concat(), WIN);
    let statistics = home.json(&["stats"]);
    let tallies = statistics["tallies"].as_array().unwrap().iter();
    let tallies: Vec<_> =
        tallies.map(|it| (it["last_card"].as_str(), it["wins"].as_u64())).collect();
    assert_eq!(tallies, [(None, Some(1)), (Some("6H"), Some(0))]);
}
