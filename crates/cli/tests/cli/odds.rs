//! `accordion odds`, as a script would run it.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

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
fn the_habits_refuse_rules_that_they_were_not_made_for() {
    for rules in ["open", "lenient --free-move"] {
        let report = answer(&format!("--rules {rules} --strategy habits --games 3 --json"));
        assert_eq!(serde_json::from_str::<Value>(&report).unwrap()["games"], 3);
    }
    for rules in ["classic", "revenge", "open --reach 2,3"] {
        let (status, out, errors) = odds(&format!("--strategy random,habits --rules {rules}"), "");
        assert_eq!((status, out.as_str()), (Some(2), ""));
        assert!(errors.contains("the habits do not apply under"), "{errors}");
    }
}

#[test]
fn the_method_plays_open_and_refuses_other_rules() {
    let report = answer("--rules open --strategy method --games 40 --json");
    assert_eq!(serde_json::from_str::<Value>(&report).unwrap()["wins"], 19);
    for rules in ["classic", "lenient", "revenge", "open --free-move"] {
        let (status, out, errors) = odds(&format!("--strategy random,method --rules {rules}"), "");
        assert_eq!((status, out.as_str()), (Some(2), ""));
        assert!(errors.contains("the method does not apply under"), "{errors}");
    }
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
        (first[..50].to_owned(), "cut short"),
        (String::new(), "empty"),
    ] {
        let (status, out, errors) = odds("--merge -", &input);
        assert!(status == Some(2) && out.is_empty() && errors.contains(cause), "{errors}");
    }
    let (_, out, _) = odds("--json --merge -", &(first + &answer("--games 10 --free-move --json")));
    assert_eq!(out.lines().count(), 2, "other rules are kept apart");
}

#[test]
fn merging_knows_a_deck_by_either_of_its_names() {
    let merged = |parts: &[(&str, u64)]| {
        let part =
            |(from, games): &_| answer(&format!("--from pysol:{from} --games {games} --json"));
        odds("--merge -", &parts.iter().map(part).collect::<String>())
    };
    for (parts, deal) in [
        (&[("1", 100), ("ms24", 1)][..], "pysol:ms24 (also called pysol:24)"),
        (&[("31999", 5), ("ms31990", 20)], "pysol:31999 (also called pysol:ms31999)"),
        (&[("ms1", 50), ("60", 5), ("ms51", 10)], "pysol:60 (also called pysol:ms60)"),
    ] {
        let (status, _, errors) = merged(parts);
        assert!(status == Some(2) && errors.contains(deal), "{errors}");
    }
    // From 32000 on, the two series differ.
    for parts in [[("31990", 20), ("ms32000", 20)], [("32000", 20), ("ms31990", 20)]] {
        assert!(merged(&parts).1.starts_with("40 games"), "{parts:?}");
    }
}

#[test]
fn merging_checks_every_field_and_names_the_bad_one() {
    let runs = answer(&format!("{PAIR} --games 10"));
    let sound: Value = serde_json::from_str(runs.lines().nth(1).unwrap()).unwrap();
    for (field, value, cause) in [
        ("/size", json!(0), "\"size\" should be a whole number from 1 to 52"),
        ("/size", json!(53), "\"size\" should be"),
        ("/size", json!("20"), "\"size\" should be"),
        ("/size", json!(2), "more piles than there are cards"),
        ("/strategy", json!("best"), "\"best\" is not"),
        ("/rules", json!("spider"), "\"rules\" should be"),
        ("/free_move", json!(null), "\"free_move\" should be true or false"),
        ("/games", json!(-10), "\"games\" should be"),
        ("/wins", json!(11), "do not agree"),
        ("/unproven", json!(1), "only perfect"),
        ("/ranges/0/from", json!("pysol:0"), "\"ranges\" should be"),
        ("/ranges/0/from", json!(u64::MAX.to_string()), "past the last deal"),
        ("/histogram", json!({"0": 10}), "do not agree"),
        ("/histogram", json!({"many": 10}), "\"histogram\" should be"),
        ("/versus/strategy", json!("random"), "compared with itself"),
        ("/versus/histogram", json!({"20": 10}), "more piles than there are cards"),
        ("/versus/histogram", json!({"0": 9}), "do not agree"),
        ("", json!(7), "not the output"),
    ] {
        let mut run = sound.clone();
        *run.pointer_mut(field).unwrap() = value;
        let (status, _, errors) = odds("--merge -", &run.to_string());
        assert!(status == Some(2) && errors.contains(cause), "{field}: {errors}");
    }
    let (_, _, errors) = odds("--merge -", &format!("{sound}\n{{oops}}"));
    assert_eq!(
        errors,
        "accordion: -: line 2, column 2: this is not the output of accordion odds --json\n"
    );
    let listed = serde_json::to_string_pretty(&[&sound]).unwrap();
    assert_eq!(odds("--json --merge -", &listed).1.lines().next(), runs.lines().nth(1));
}

#[test]
fn games_that_all_end_alike_leave_an_interval_within_the_deck() {
    // With two cards there is never a choice, and none of these deals has a move.
    let runs = answer("--strategy leap-first,slide-first --size 2 --games 3 --json");
    let run: Value = serde_json::from_str(runs.lines().nth(1).unwrap()).unwrap();
    assert_eq!(run["histogram"], json!({"2": 3}));
    assert_eq!(run["versus"]["mean_difference_interval"], json!([-1.0, 1.0]));
    let bound = |end: usize| run["mean_piles_interval"][end].as_f64().unwrap();
    assert!(bound(0) < 1.5 && bound(1) == 2.0, "{run}");
}

#[test]
fn csv_quotes_a_list_of_ranges() {
    let parts = answer("--games 2 --json") + &answer("--from 5 --games 2 --json");
    assert!(odds("--csv --merge -", &parts).1.contains(",52,\"1 to 2, 5 to 6\",4,"));
}

#[test]
fn csv_has_a_cell_for_each_heading() {
    let csv = answer("--strategy perfect,slide-first --size 1 --games 7 --csv");
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows.iter().map(Vec::len).collect::<Vec<_>>(), [76; 3]);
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

#[test]
fn a_plot_has_a_line_for_each_strategy_and_leaves_the_figures_alone() {
    let directory = tempfile::tempdir().unwrap();
    let run = |more: &[&str]| {
        let mut command = assert_cmd::cargo::cargo_bin_cmd!("accordion");
        command.current_dir(&directory).args(["odds", "--strategy", "random,leap-first"]);
        command.args(["--games", "200"]).args(more).assert()
    };
    let figures = run(&[]).get_output().stdout.clone();
    run(&["--plot", "piles.svg"]).success().stdout(figures.clone());
    let svg = std::fs::read_to_string(directory.path().join("piles.svg")).unwrap();
    assert!(svg.starts_with("<svg") && svg.contains("classic, 52 cards"), "{svg}");
    assert_eq!(
        ["random", "leap-first"].map(|it| svg.matches(&format!("{it} (200 games)")).count()),
        [2, 2]
    );

    run(&["--plot", "one.svg", "--size", "1"]).success();
    run(&["--plot", "missing/piles.svg"]).code(1).stdout(figures);
    run(&["--plot", "piles.png"]).code(2).stdout("");
}
