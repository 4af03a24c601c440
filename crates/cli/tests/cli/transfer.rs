//! Exports and imports.

use std::fs;

use crate::support::{Home, LOSS, PUZZLE, WIN};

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
fn utf_32_and_unmarked_utf_16_are_refused_with_the_remedy() {
    let home = Home::new();
    home.run(&PUZZLE, WIN);
    let (export, odds) =
        (home.run(&["export"], ""), home.run(&["odds", "--games=9", "--json"], ""));
    let array = format!("[\r\n    {export}]");
    for (command, text) in [
        (&["import", "-"][..], export),
        (&["import", "-"], array),
        (&["odds", "--merge", "-"], odds),
        (&["deal", "-"], "AS KD\n".to_owned()),
    ] {
        let marked = format!("\u{feff}{text}");
        let encodings: [Vec<u8>; 4] = [
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
            marked.chars().map(u32::from).flat_map(u32::to_be_bytes).collect(),
        ];
        for bytes in encodings {
            let run = home.command(command).write_stdin(bytes).assert().code(2);
            let error = String::from_utf8_lossy(&run.get_output().stderr);
            assert!(error.contains("save it as UTF-8"), "{command:?}: {error}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_named_file_may_be_a_pipe_a_link_or_standard_output() {
    let home = Home::new();
    home.run(&PUZZLE, WIN);
    // Each script leaves in `got` what was written to `out.svg`, and checks that that is unchanged.
    let scripts = [
        r#"mkfifo out.svg; "$@" out.svg >/dev/null & cat out.svg >got; wait $!; test -p out.svg"#,
        r#"touch got; ln -s got out.svg; "$@" out.svg; test -L out.svg"#,
        r#"mkdir a; ln -s ../got a/b; ln -s a/b out.svg; "$@" out.svg; test -L out.svg -a -L a/b"#,
        r#""$@" /dev/stdout | cat >got"#,
        r#"{ "$@" /dev/stdout; echo last; } >got; test "$(tail -n 1 got)" = last"#,
    ];
    for (command, start) in
        [(&["export"][..], "{\"version\""), (&["odds", "--games=9", "--plot"], "<svg")]
    {
        for script in scripts {
            let folder = tempfile::tempdir().unwrap();
            let mut shell = assert_cmd::Command::new("sh");
            shell.args(["-ec", script, "sh", crate::support::PROGRAM]).args(command);
            shell.env("ACCORDION_HOME", home.0.path()).current_dir(&folder);
            // With nobody writing to it, a pipe's reader waits for ever.
            shell.timeout(std::time::Duration::from_secs(120)).assert().success();
            let got = fs::read_to_string(folder.path().join("got")).unwrap();
            assert!(got.starts_with(start), "{command:?} in {script}: {got}");
        }
    }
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

#[test]
fn an_export_is_never_written_onto_the_historys_own_files() {
    let home = Home::new();
    home.run(&PUZZLE, WIN);
    fs::create_dir(home.0.path().join("sub")).unwrap();
    for name in ["accordion.db-wal", "accordion.db-journal", "sub/../accordion.db-shm"] {
        let path = home.0.path().join(name);
        assert!(home.fail(&["export", path.to_str().unwrap()], "", 2).contains("history itself"));
    }
    assert_eq!(home.counts(), [1, 1, 0]);
}

#[cfg(unix)]
#[test]
fn an_export_that_fails_leaves_no_file() {
    let (home, folder) = (Home::new(), tempfile::tempdir().unwrap());
    home.run(&PUZZLE, &format!("{WIN}restart\n").repeat(200));
    // A block is 512 bytes on Linux, and 1,024 on macOS.
    assert!(home.run(&["export"], "").len() > 80 * 1024);
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", "ulimit -f 80; exec \"$0\" export games.jsonl", crate::support::PROGRAM]);
    let run = shell.env("ACCORDION_HOME", home.0.path()).current_dir(&folder).assert().code(1);
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("nothing was exported"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn an_export_saves_every_sound_game_and_names_the_damaged() {
    let (old, new) = (Home::new(), Home::new());
    old.run(&PUZZLE, &format!("{WIN}restart\n{LOSS}restart\n{LOSS}"));
    let damage = "UPDATE games SET record = substr(record, 1, 99) WHERE piles = 1 RETURNING id";
    let id: String = old.connect().query_row(damage, [], |row| row.get(0)).unwrap();
    let path = new.0.path().join("games.jsonl");
    assert!(old.fail(&["export", path.to_str().unwrap()], "", 1).contains(&id));
    new.run(&["import", path.to_str().unwrap()], "");
    assert_eq!(new.counts(), [2, 0, 0]);
    old.connect().execute("UPDATE kept SET value = ? WHERE name = 'finished'", [&id]).unwrap();
    old.connect()
        .execute("UPDATE games SET rowid = 99, at = at + 999999 WHERE id = ?", [&id])
        .unwrap();
    assert_eq!(old.json(&["review"])["piles"], 2);
    assert!(old.run(&["stats"], "").contains("2 piles, replayed"));
}

#[test]
fn an_export_imports_after_a_json_formatter_has_had_it() {
    let old = Home::new();
    old.run(&PUZZLE, &format!("{WIN}restart\n{LOSS}"));
    let export = old.run(&["export"], "");
    let games: Vec<serde_json::Value> = export.lines().map(|line| line.parse().unwrap()).collect();
    let array = serde_json::json!(games);
    for text in
        [format!("{:#}\n{:#}", games[0], games[1]), format!("{array}"), format!("{array:#}")]
    {
        let new = Home::new();
        new.run(&["import"], &text);
        assert_eq!(new.run(&["export"], ""), export);
    }
}

/// Two devices that have finished one game differently.
fn diverged_devices() -> [Home; 2] {
    let devices = [Home::new(), Home::new()];
    devices[0].run(&PUZZLE, "");
    fs::copy(devices[0].database(), devices[1].database()).unwrap();
    devices[0].run(&[], WIN);
    devices[1].run(&[], LOSS);
    devices
}

#[test]
fn devices_that_swap_exports_agree() {
    let [first, second] = diverged_devices();
    for _ in 0..2 {
        second.run(&["import"], &first.run(&["export"], ""));
        first.run(&["import"], &second.run(&["export"], ""));
        assert_eq!(first.counts(), [2, 1, 0]);
        assert_eq!(first.run(&["export"], ""), second.run(&["export"], ""));
        second.run(&[], "undo\nredo\n");
    }
}

#[test]
fn a_history_in_which_version_0_1_counted_a_finish_twice_is_repaired() {
    let home = Home::new();
    fs::write(home.database(), include_bytes!("../fixtures/history-v1-rivals.db")).unwrap();
    let rows = || home.connect().query_row("SELECT count(*) FROM games", [], |row| row.get(0));
    assert_eq!(rows(), Ok(3));
    assert_eq!(home.counts(), [2, 1, 0]);
    assert_eq!((rows(), home.json(&["stats"])["best"].as_u64()), (Ok(2), Some(1)));
}
