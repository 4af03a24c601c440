//! Nothing is lost, nothing counts twice, and a file we can't use is left alone.

mod support;

use std::fs;

use support::{Home, LOSS, PUZZLE, WIN};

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
    assert!(home.run(&["stats"], "").contains("Deal 1: abandoned"));
}

#[test]
fn a_deal_seen_before_sets_no_honest_best() {
    let home = Home::new();
    home.run(&PUZZLE, LOSS);
    assert!(home.run(&PUZZLE, WIN).contains("A replayed deal sets no honest best."));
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
    let mut import = Command::new(support::PROGRAM);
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
fn a_version_1_database_opens_whole() {
    let home = Home::new();
    fs::write(home.database(), include_bytes!("fixtures/history-v1.db")).unwrap();
    assert_eq!(home.counts(), [2, 1, 0]);
    let said = home.run(&[], "redo\n");
    assert!(said.contains("Lenient · Deal 24") && said.contains("49 cards to deal"), "{said}");
    #[cfg(unix)]
    {
        let mut terminal = home.open(&[]);
        terminal.click("options");
        terminal.wait_for("[Four colours]");
        terminal.press("qg");
        terminal.wait_for("[Easy]");
    }
}

#[test]
fn a_damaged_or_newer_database_is_reported_and_left_as_it_is() {
    let good = include_bytes!("fixtures/history-v1.db");
    let changed =
        |at: usize, bytes: &[u8]| [&good[..at], bytes, &good[at + bytes.len()..]].concat();
    let mut newer_records = good.to_vec();
    for at in (0..good.len()).filter(|&at| good[at..].starts_with(b"\"version\":1")) {
        newer_records[at + 10] = b'7';
    }
    let cases = [
        (b"not a database, but somebody's notes".repeat(40), "damaged"),
        (good[..good.len() / 2].to_vec(), "damaged"),
        (changed(4096, &[0xff; 64]), "damaged"),
        (changed(60, &[0, 0, 0, 2]), "newer Accordion"),
        (changed(68, b"ELSE"), "not Accordion's"),
        (newer_records, "newer Accordion"),
    ];
    for (bytes, cause) in cases {
        let home = Home::new();
        fs::write(home.database(), &bytes).unwrap();
        let said = home.run(&PUZZLE, WIN);
        assert!(
            said.contains("Not saving") && said.contains(cause) && said.contains("you win"),
            "{said}"
        );
        assert!(home.fail(&["stats"], "", 1).contains(cause));
        assert!(fs::read(home.database()).unwrap() == bytes, "{cause}");
    }
}

#[test]
fn with_nowhere_to_save_the_game_plays_and_says_so() {
    let home = Home::new();
    fs::write(home.database(), "").unwrap();
    let run = home
        .command(&PUZZLE)
        .env("ACCORDION_HOME", home.database())
        .write_stdin(WIN)
        .assert()
        .success();
    let said = String::from_utf8_lossy(&run.get_output().stdout);
    assert!(said.contains("Not saving") && said.contains("you win"), "{said}");
}

#[cfg(unix)]
#[test]
fn when_the_disk_fills_the_game_plays_on_and_keeps_what_it_had() {
    for blocks in [0, 200] {
        let home = Home::new();
        home.run(&PUZZLE, WIN);
        let limited = format!("ulimit -f {blocks}; exec \"$0\" --deal 1");
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &limited, support::PROGRAM]).env("ACCORDION_HOME", home.0.path());
        let run = shell.write_stdin("auto\n").assert().success();
        let said = String::from_utf8_lossy(&run.get_output().stdout);
        assert!(said.contains("Not saving") && said.contains("Game over"), "{said}");
        assert_eq!(home.counts()[1], 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_begun_on_a_full_disk_is_saved_once_there_is_room() {
    for earlier_games in [0, 1] {
        let home = Home::new();
        for _ in 0..earlier_games {
            home.run(&PUZZLE, LOSS);
        }
        let limited = [&["--fsize=0:unlimited", support::PROGRAM, "--plain"], &PUZZLE[..]].concat();
        let mut game = support::pty::Terminal::open("prlimit", &limited, home.0.path(), &[]);
        game.wait_for("Not saving");
        game.press(WIN);
        game.wait_for("you win");
        let process = game.child.process_id().unwrap().to_string();
        let mut unlimit = assert_cmd::Command::new("prlimit");
        unlimit.args(["--fsize=unlimited", "--pid", &process]).assert().success();
        game.press("new\n");
        game.wait_for("Saving again.");
        assert_eq!(home.counts(), [earlier_games + 1, 1, 0]);
    }
}

#[cfg(unix)]
#[test]
fn games_from_before_a_crash_can_be_read_on_a_full_disk() {
    let home = Home::new();
    let mut game = home.open(&[&["--plain"], &PUZZLE[..]].concat());
    game.press(WIN);
    game.wait_for("you win");
    let kill = format!("kill -9 {}", game.child.process_id().unwrap());
    assert_cmd::Command::new("sh").args(["-c", &kill]).assert().success();
    game.finish();
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", "ulimit -f 0; exec \"$0\" export", support::PROGRAM]);
    let run = shell.env("ACCORDION_HOME", home.0.path()).assert().success();
    let export = home.run(&["export"], "");
    assert_eq!(export.lines().count(), 1);
    run.stdout(export);
}

#[test]
fn an_export_saved_as_utf_16_imports() {
    let (old, new) = (Home::new(), Home::new());
    old.run(&PUZZLE, WIN);
    let export = old.run(&["export"], "");
    let bytes: Vec<_> =
        format!("\u{feff}{export}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for command in ["review", "import"] {
        new.command(&[command, "-"]).write_stdin(bytes.clone()).assert().success();
    }
    assert_eq!(new.run(&["export"], ""), export);
}

#[test]
fn an_export_imports_once() {
    let (old, new) = (Home::new(), Home::new());
    old.run(&PUZZLE, &format!("{WIN}restart\n{LOSS}restart\n9C>KC\nrestart\n"));
    let export = old.run(&["export"], "");
    let from_windows = format!("\u{feff}{}\r\n", export.replace('\n', "\r\n"));
    assert_eq!(
        new.run(&["import", "-"], &from_windows),
        "Added 3 games; 0 updated, 0 already here.\n"
    );
    assert_eq!(new.run(&["import", "-"], &export), "Added 0 games; 0 updated, 3 already here.\n");
    assert_eq!(new.run(&["export"], ""), export);
    assert_eq!(new.json(&["stats"]), old.json(&["stats"]));
}

#[test]
fn a_broken_import_names_its_line_and_changes_nothing() {
    let (old, new) = (Home::new(), Home::new());
    old.run(&PUZZLE, WIN);
    let good = old.run(&["export"], "");
    let cases = [
        (good.replace("9C>KC", "9C>6S"), "does not replay"),
        (good.replace("\"free_move\":false", "\"free_move\":true"), "a different game has the id"),
        (good[..100].to_owned(), "not a saved game"),
        ("[".repeat(100_000), "too long"),
    ];
    for (bad, cause) in cases {
        let error = new.fail(&["import", "-"], &format!("{good}{bad}"), 2);
        assert!(
            error.contains("nothing was imported")
                && error.contains("line 2")
                && error.contains(cause),
            "{error}"
        );
        assert_eq!(new.counts(), [0, 0, 0]);
    }
}

#[test]
fn an_export_never_replaces_a_file() {
    let home = Home::new();
    home.run(&PUZZLE, WIN);
    let path = home.0.path().join("games.jsonl");
    let args = ["export", path.to_str().unwrap()];
    home.run(&args, "");
    assert_eq!(fs::read_to_string(&path).unwrap(), home.run(&["export"], ""));
    assert!(home.fail(&args, "", 2).contains("exists"));
}
