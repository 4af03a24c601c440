//! `accordion odds`, as a script would run it.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

fn odds(args: &str, input: &str) -> (Option<i32>, String, String) {
    let run =
        cargo_bin_cmd!("accordion").arg("odds").args(args.split(' ')).write_stdin(input).assert();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let output = run.get_output();
    (output.status.code(), text(&output.stdout), text(&output.stderr))
}

fn answer(args: &str) -> String {
    let (status, out, errors) = odds(args, "");
    assert_eq!((status, errors.as_str()), (Some(0), ""));
    out
}

const PAIR: &str = "--strategy leap-first,random --size 20 --json";

#[test]
fn the_known_mean_of_leap_first_is_within_its_interval() {
    let json: Value = serde_json::from_str(&answer("--games 50k --json")).unwrap();
    let bound = |end: usize| json["mean_piles_interval"][end].as_f64().unwrap();
    assert!(bound(0) < 11.77 && 11.77 < bound(1) && bound(1) - bound(0) < 0.15, "{json}");
    let counts = json["histogram"].as_object().unwrap().values().filter_map(Value::as_u64);
    assert_eq!(counts.sum::<u64>(), 50_000);
    assert_eq!(json["wins"], json["histogram"]["1"]);
}

#[test]
fn threads_do_not_change_the_results() {
    let with = |threads| answer(&format!("{PAIR} --games 3001 --threads {threads}"));
    assert_eq!(with(1), with(5));
}

#[test]
fn separate_ranges_merge_into_the_whole_run() {
    let part = |from, games| answer(&format!("{PAIR} --from {from} --games {games}"));
    let parts = [part(901, 100), part(1, 1), part(2, 899)].concat();
    assert_eq!(odds("--json --merge -", &parts).1, part(1, 1000));
    let (_, apart, _) = odds("--merge -", &[part(901, 100), part(1, 10)].concat());
    assert!(
        apart.starts_with("110 games: classic, 20 cards, deals 1 to 10, 901 to 1000\n"),
        "{apart}"
    );
}

#[test]
fn merging_refuses_what_would_miscount() {
    let first = answer("--games 10 --json");
    for (input, cause) in [
        (first.clone() + &answer("--from 10 --games 5 --json"), "deal 10"),
        (first.replace("\"unknown\":0", "\"unknown\":1"), "do not agree"),
        (first[..50].to_owned(), "not the output"),
        (String::new(), "empty"),
    ] {
        let (status, out, errors) = odds("--merge -", &input);
        assert!(status == Some(2) && out.is_empty() && errors.contains(cause), "{errors}");
    }
    let (_, out, _) = odds("--json --merge -", &(first + &answer("--games 10 --free-move --json")));
    assert_eq!(out.lines().count(), 2, "other rules are kept apart");
}

#[test]
fn csv_has_a_cell_for_each_heading() {
    let csv = answer("--strategy perfect,slide-first --size 1 --games 7 --csv");
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows.iter().map(Vec::len).collect::<Vec<_>>(), [71; 3]);
    let cell = |name| rows[2][rows[0].iter().position(|&heading| heading == name).unwrap()];
    assert_eq!(["wins", "piles_1", "piles_2", "versus"].map(cell), ["7", "7", "0", "perfect"]);
}

#[test]
fn the_report_fits_a_terminal() {
    let report = answer("--strategy leap-first,slide-first,longest-chain --games 300");
    assert!(report.contains('█') && report.contains("fewer piles than leap-first"), "{report}");
    assert!(report.lines().all(|line| line.chars().count() <= 80), "{report}");
}

#[test]
fn bad_usage_exits_with_2() {
    for args in ["--games 0", "--size 53", "--strategy best", "--from pysol:ms8589934591 --games 2"]
    {
        assert_eq!(odds(args, "").0, Some(2), "{args}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_an_unbroken_range() {
    use std::process::{Command, Stdio};

    let mut command = Command::new(env!("CARGO_BIN_EXE_accordion"));
    command.args(["odds", "--games", "1000G", "--threads", "2", "--json"]);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    // The handler is in place before the threads start.
    let threads = || std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
    let pause = || std::thread::sleep(std::time::Duration::from_millis(20));
    let has_started = (0..1000).any(|_| {
        pause();
        threads() > 1
    });
    pause();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let printed = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();

    assert!(has_started);
    let games = serde_json::from_str::<Value>(&printed).unwrap()["games"].as_u64().unwrap();
    if games > 0 {
        assert_eq!(printed, answer(&format!("--games {games} --json")));
    }
}
