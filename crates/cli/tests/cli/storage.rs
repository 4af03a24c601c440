//! Nothing is lost, and a file that we can't use is left alone.

use std::fs;

use accordion_core::{Position, Rules};
use accordion_solver::search::{Budget, Solver};

use crate::support::{Home, LOSS, PUZZLE, WIN};

#[test]
fn a_version_1_database_opens_whole() {
    let home = Home::new();
    fs::write(home.database(), include_bytes!("../fixtures/history-v1.db")).unwrap();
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
    let good = include_bytes!("../fixtures/history-v1.db");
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
        (changed(60, &[0, 0, 0, 3]), "newer Accordion"),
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

/// The program, with its files limited to so many bytes.
#[cfg(unix)]
fn limited(home: &Home, bytes: u64, args: &str) -> assert_cmd::Command {
    let shell = |script: String, zero: &std::ffi::OsStr| {
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &script]).arg(zero).env("ACCORDION_HOME", home.0.path());
        shell
    };
    // A block of `ulimit` has 512 bytes in some shells, and 1,024 in that of macOS.
    let probe = tempfile::NamedTempFile::new().unwrap();
    let fill = "trap '' XFSZ; ulimit -f 1; printf %4096s . > \"$0\"";
    shell(fill.to_owned(), probe.path().as_ref()).output().unwrap();
    let blocks = bytes / probe.path().metadata().unwrap().len();
    shell(format!("ulimit -f {blocks}; exec \"$0\" {args}"), crate::support::PROGRAM.as_ref())
}

#[cfg(unix)]
#[test]
fn when_the_disk_fills_the_game_plays_on_and_keeps_what_it_had() {
    for bytes in [0, 32_768] {
        let home = Home::new();
        home.run(&PUZZLE, WIN);
        let run = limited(&home, bytes, "--deal 1").write_stdin("auto\n").assert().success();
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
        let limited =
            [&["--fsize=0:unlimited", crate::support::PROGRAM, "--plain"], &PUZZLE[..]].concat();
        let mut game = crate::support::pty::Terminal::open("prlimit", &limited, home.0.path(), &[]);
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
    let run = limited(&home, 0, "export").assert().success();
    let export = home.run(&["export"], "");
    assert_eq!(export.lines().count(), 1);
    run.stdout(export);
}

#[cfg(unix)]
#[test]
fn play_saves_for_as_long_as_it_lasts_in_under_a_megabyte() {
    let home = Home::new();
    let script = format!("deal\n{}auto\nnew\nauto\n", "undo\nredo\n".repeat(300));
    let run = limited(&home, 512_000, "--deal 617").write_stdin(script).assert().success();
    assert!(!String::from_utf8_lossy(&run.get_output().stdout).contains("Not saving"));
    assert_eq!(home.counts()[0], 2);
}

#[test]
fn sqlite_is_past_its_log_reset_race() {
    assert!(rusqlite::version_number() >= 3_051_003, "{}", rusqlite::version());
}

#[test]
fn games_played_under_another_programs_lock_are_added_later() {
    let home = Home::new();
    home.run(&PUZZLE, LOSS);
    let other = home.connect();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(home.run(&PUZZLE, WIN).contains("kept aside"));
    let said = home.run(&["--deal", "617"], "auto\nnew 617\nauto\n");
    drop(other);
    assert_eq!(home.counts(), [4, 1, 0], "{said}");
    assert_eq!(home.run(&["stats"], "").matches("with the coach, replayed").count(), 1);
    assert_eq!(fs::read_dir(home.0.path()).unwrap().count(), 1);
}

#[test]
fn a_damaged_current_game_is_named_and_set_aside_and_costs_nothing_else() {
    let home = Home::new();
    home.run(&PUZZLE, LOSS);
    home.connect().execute("UPDATE kept SET value = x'7bff' WHERE name = 'current'", []).unwrap();
    let stats = home.command(&["stats"]).assert().success();
    assert!(String::from_utf8_lossy(&stats.get_output().stderr).contains("last played is damaged"));

    let said = home.run(&PUZZLE, WIN);
    assert!(said.contains("Your last game is damaged") && !said.contains("Not saving"), "{said}");
    assert_eq!(home.counts(), [2, 1, 0]);
    let query = "SELECT value FROM kept WHERE name = 'unreadable current'";
    let kept: Vec<u8> = home.connect().query_row(query, [], |row| row.get(0)).unwrap();
    assert!(kept.starts_with(b"{"));
}

#[test]
fn a_damaged_database_with_a_leftover_log_is_left_as_it_is() {
    let (crashed, home) = (Home::new(), Home::new());
    crashed.run(&PUZZLE, WIN);
    let writer = crashed.connect();
    writer.execute("INSERT INTO kept VALUES ('note', '1')", []).unwrap();
    let mut database = fs::read(crashed.database()).unwrap();
    database[4096..4160].fill(0xff);
    let log = fs::read(crashed.database().with_extension("db-wal")).unwrap();
    let files = [(home.database(), database), (home.database().with_extension("db-wal"), log)];
    files.iter().for_each(|(path, bytes)| fs::write(path, bytes).unwrap());

    assert!(home.run(&PUZZLE, WIN).contains("damaged"));
    assert!(home.fail(&["stats"], "", 1).contains("damaged"));
    assert!(files.iter().all(|(path, bytes)| fs::read(path).unwrap() == *bytes));
}

#[test]
fn another_programs_empty_database_is_left_as_it_is() {
    for setup in [
        "PRAGMA application_id = 7",
        "PRAGMA journal_mode = wal",
        "PRAGMA user_version = 0",
        "PRAGMA user_version = 9",
    ] {
        let home = Home::new();
        home.connect().execute_batch(setup).unwrap();
        let bytes = fs::read(home.database()).unwrap();
        assert!(home.run(&PUZZLE, WIN).contains("not Accordion's"), "{setup}");
        assert!(fs::read(home.database()).unwrap() == bytes, "{setup}");
    }
}

#[test]
fn no_message_is_sqlites() {
    let home = Home::new();
    home.run(&PUZZLE, WIN);
    let export = home.run(&["export"], "");
    home.connect().execute_batch("ALTER TABLE games RENAME COLUMN record TO other").unwrap();
    for command in ["stats", "export", "import", "review"] {
        let error = home.fail(&[command], &export, 1);
        assert!(error.contains("it is damaged") && !error.contains("column"), "{error}");
    }
}

/// The history, locked against readers too.
fn locked(home: &Home) -> rusqlite::Connection {
    let other = home.connect();
    other.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE").unwrap();
    other
}

#[test]
fn all_that_is_changed_under_a_lock_is_stored_later() {
    let home = Home::new();
    home.run(&PUZZLE, &format!("{LOSS}set deals hard\n"));
    let other = locked(&home);
    home.run(&PUZZLE, &format!("{WIN}set tally on\nnew open 7\nhint\nnew open 8\n"));
    drop(other);

    assert_eq!(
        home.run(&["stats"], "").matches("replayed").count(),
        2,
        "a tally's note and the game"
    );
    let query = "SELECT value FROM kept WHERE name = 'settings'";
    let settings: String = home.connect().query_row(query, [], |row| row.get(0)).unwrap();
    assert!(
        settings.contains("\"hard\"") && settings.contains("\"show_tally\":true"),
        "{settings}"
    );
    assert!(home.run(&[], "").contains("Deal 8"));
    home.run(&["--rules", "open", "--deal", "7"], "step\n");
    assert!(home.run(&["export"], "").lines().last().unwrap().contains("\"replayed\":true"));
}

#[test]
fn a_game_that_was_kept_aside_does_not_take_the_place_of_a_later_one() {
    let (earlier, home) = (Home::new(), Home::new());
    earlier.run(&["--deal", "1"], "deal\n");
    home.run(&["--deal", "2"], "deal\n");
    fs::write(home.0.path().join("accordion.0.unsaved"), earlier.run(&["export"], "")).unwrap();
    assert!(home.run(&[], "").contains("Deal 2"));
    assert_eq!(home.run(&["export"], "").lines().count(), 2);
}

#[test]
fn a_damaged_page_costs_only_its_own_games() {
    let sound = Home::new();
    sound.run(&PUZZLE, WIN);
    let game: serde_json::Value = serde_json::from_str(&sound.run(&["export"], "")).unwrap();
    let copy =
        |id| game.to_string().replace(game["id"].as_str().unwrap(), &format!("game{id}")) + "\n";
    sound.run(&["import"], &(0..300).map(copy).collect::<String>());
    sound.run(&["learn", "--lesson", "1"], "auto\nnext\nauto\n");
    let (bytes, all) = (fs::read(sound.database()).unwrap(), sound.run(&["export"], ""));

    for tree in ["games", "games_by_time", "games_by_league", "sqlite_autoindex_games_1"] {
        let query =
            "SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'leaf' LIMIT 1 OFFSET 1";
        let page: u32 = sound.connect().query_row(query, [tree], |row| row.get(0)).unwrap();
        let (home, mut damaged) = (Home::new(), bytes.clone());
        damaged[(page as usize - 1) * 4096..][..4096].fill(0xff);
        fs::write(home.database(), &damaged).unwrap();

        let export = home.command(&["export"]).output().unwrap();
        let lost = all.lines().count() - String::from_utf8_lossy(&export.stdout).lines().count();
        let said = String::from_utf8_lossy(&export.stderr);
        if tree == "games" {
            assert!(
                (2..10).contains(&lost) && said.contains(&format!("the {lost} damaged")),
                "{said}"
            );
        } else {
            assert_eq!((lost, export.status.success()), (0, true), "{tree}: {said}");
        }
        assert!(home.run(&["learn"], "").contains("Lessons passed: 1"), "{tree}");
        assert!(fs::read(home.database()).unwrap() == damaged, "{tree}");
    }
}

#[cfg(unix)]
#[test]
fn an_export_through_a_link_cannot_reach_the_databases_own_files() {
    let (home, elsewhere) = (Home::new(), Home::new());
    home.run(&PUZZLE, WIN);
    for ending in ["db", "db-wal", "db-shm", "db-journal"] {
        let link = elsewhere.0.path().join(ending);
        std::os::unix::fs::symlink(home.database().with_extension(ending), &link).unwrap();
        home.fail(&["export", link.to_str().unwrap()], "", 2);
    }
    assert_eq!((home.counts(), fs::read_dir(home.0.path()).unwrap().count()), ([1, 1, 0], 1));
}

#[test]
fn hints_before_a_puzzles_first_move_are_remembered_by_the_next_run() {
    let (home, puzzle) = (Home::new(), ["learn", "--level", "3", "--puzzle", "17"]);
    let start = Position::new(Rules::OPEN, accordion_solver::puzzles::puzzle(3, 17).unwrap());
    let win = Solver::new().solve(&start, Budget::DEFAULT, &|| false).line;
    let win: String = win.iter().map(|action| format!("{action}\n")).collect();
    assert!(Home::new().run(&puzzle, &win).contains("no slip"));
    home.run(&puzzle, "hint\nhint\n");
    let said = home.run(&puzzle, &win);
    assert!(said.contains("Solved") && !said.contains("no slip"), "{said}");
}

#[test]
fn a_released_folder_with_practice_house_rules_skill_and_a_daily_opens_whole() {
    let home = Home::new();
    fs::write(home.database(), include_bytes!("../fixtures/history-v1-practice.db")).unwrap();
    let records = |text: &str| -> Vec<serde_json::Value> {
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let exported = include_str!("../fixtures/history-v1-practice.jsonl");
    assert_eq!(records(&home.run(&["export"], "")), records(exported));
    let said = home.run(&["stats"], "")
        + &home.run(&[], "redo\nlearn\nlessons\npuzzles\ncalendar 2026-12\ncontinue\n");
    for text in [
        "Lenient, reach 2/4, two-way · Deal 3: 2 piles",
        "Revenge · Deal 617: 1 pile",
        "Last game: 1.0 piles more than the coach",
        "Accordion: Lenient · Deal 24",
        "49 cards to deal",
        "Lessons passed: 2",
        "Order matters (you are here)",
        "Level 2 (you are here). 1 solved",
        "24 December: 5 piles",
    ] {
        assert!(said.contains(text), "{text}: {said}");
    }
    #[cfg(unix)]
    {
        let mut terminal = home.open(&[]);
        terminal.wait_for("To come");
        terminal.press("g");
        terminal.wait_for("[Hard]");
    }
}

#[test]
fn a_folder_of_version_2_and_its_export_open_whole() {
    let (home, other) = (Home::new(), Home::new());
    fs::write(home.database(), include_bytes!("../fixtures/history-v2.db")).unwrap();
    let exported = include_str!("../fixtures/history-v2.jsonl");
    other.run(&["import"], exported);
    for home in [&home, &other] {
        assert_eq!(home.run(&["export"], ""), exported);
        assert_eq!(home.json(&["stats"])["wins_by_help"]["guided"], 1);
        assert_eq!(home.json(&["stats"])["daily_streak"]["longest"], 1);
        let said = home.run(&[], "daily share 2026-12-31\n");
        assert!(said.contains("#day=2026-12-31&results=0.0_0.1_0.0"), "{said}");
    }
    let said = home.run(&[], "daily 2026-12-31\n");
    home.run(&[], "deal\n");
    assert!(home.run(&["export"], "").contains(r#""marked":"8""#));
    for text in ["Lenient · Deal 24", "50 cards to deal", "Easy: clean. Your friend: 2 slips."] {
        assert!(said.contains(text), "{text}: {said}");
    }
}
