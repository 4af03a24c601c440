//! Plain mode, and the commands that read games.

use crate::support::{Home, LOSS, PUZZLE, WIN};
use serde_json::json;

#[test]
fn a_game_reads_as_plain_sentences() {
    let input = "KC>9H\nd\nm\nmark 9\n6h 9h\nmark\nverdict\n6H\nwords\n9c\nwords\nreview\nretry 1\nnonsense\x1b[2J\nquit\ndeal\n";
    insta::assert_snapshot!(Home::new().run(&PUZZLE, input));
}

#[test]
fn dealing_is_offered_only_while_there_is_a_stock() {
    assert!(Home::new().run(&["--deal", "617"], "").contains("Type deal"));
    assert!(!Home::new().run(&PUZZLE, "").contains("Type deal"));
}

#[test]
fn a_pysol_deal_under_other_rules_says_so_once() {
    assert_eq!(Home::new().run(&["--deal", "pysol:24"], "deal\n").matches("PySolFC").count(), 1);
}

#[test]
fn new_takes_rules_and_a_deal_in_any_order() {
    for (choices, rules) in [
        ("617 free-move open", "open, free move"),
        ("free-move 617", "classic, free move"),
        ("23-skidoo 617", "23-skidoo"),
        ("reach 2 617 Lenient", "lenient, reach 2"),
        ("open, reach 2,4, two-way, honest, 617", "open, reach 2/4, two-way"),
        ("617 last card 7H nearest", "classic, nearest, last card 7H"),
    ] {
        let title = |said: String| said.lines().next().unwrap().to_owned();
        let typed = Home::new().run(&[], &format!("new {choices}\n"));
        let expected = title(Home::new().run(&["--rules", rules, "--deal", "617"], ""));
        assert!(typed.contains(&expected), "{choices}: {typed}");
    }
}

#[test]
fn every_game_that_is_listed_can_be_started() {
    let listed = Home::new().run(&PUZZLE, "games\n");
    let entries = listed.lines().skip_while(|line| !line.starts_with("Type new"));
    let names: Vec<_> = entries.filter_map(|line| Some(line.split_once(": ")?.0)).collect();
    assert!(accordion_core::Rules::presets().all(|(name, _)| names.contains(&name)), "{listed}");
    let orders: String = names.iter().map(|name| format!("new {name}\n")).collect();
    let said = Home::new().run(&[], &orders);
    assert_eq!(said.matches("New game").count(), names.len(), "{said}");
}

#[test]
fn house_rules_are_started_stated_and_played() {
    let input = "new relaxed nearest\nnew open revenge\nnew reach 9\nnew relaxed last card 9H 1\n\
        cards 6S 9H KC 9C 6H\n6S\nKC\nwords\n6S>6H\n";
    insta::assert_snapshot!(Home::new().run(&PUZZLE, input));
}

#[test]
fn each_preset_has_hints_a_verdict_a_review_and_statistics() {
    let home = Home::new();
    for (index, (name, _)) in accordion_core::Rules::presets().enumerate() {
        let input =
            format!("new {name}\ncards 6S 9H KC 9C 6H 2S 2H\nhint\nverdict\nauto\nreview\nstats\n");
        let said = home.run(&[], &input);
        assert!(
            said.to_lowercase().contains("winnable") && said.contains("still reachable"),
            "{said}"
        );
        assert!(!said.contains("Sorry"), "{said}");
        assert_eq!(home.json(&["stats"])["tallies"].as_array().unwrap().len(), index + 1);
    }
}

#[test]
fn honest_mode_refuses_help() {
    let said =
        Home::new().run(&["--honest", "--deal", "1"], "deal\nundo\nhint\nverdict\nauto\nback\n");
    assert_eq!(said.to_lowercase().matches("honest mode has no").count(), 5, "{said}");
}

#[test]
fn an_honest_game_refuses_the_verdict_once_and_leaves_it_on_for_the_next() {
    let input = "set verdict on\nnew open honest 1\nverdict\nnew open 2\n";
    let said = Home::new().run(&PUZZLE, input);
    let (_, after) = said.split_once("Sorry: Honest mode has no verdict").unwrap();
    assert!(!after.contains("Honest mode") && after.contains("assisted"), "{said}");
}

#[test]
fn a_script_is_not_changed_by_the_players_quick_play() {
    let home = Home::new();
    let args = ["--cards", "6S 9H KC"];
    assert!(home.run(&args, "set auto-deal on\ndeal\n").contains("Game over"));
    assert!(!home.run(&args, "deal\n").contains("Game over"));
}

#[test]
fn an_endless_line_is_refused() {
    let run = Home::new().command(&[]).write_stdin("x".repeat(100_000)).assert().code(2);
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("4096 bytes"));
}

#[test]
fn replay_checks_a_line() {
    let home = Home::new();
    let replay = |line| {
        [&["replay", "--rules", "idle-year", "--cards", "6S TS 9H", "--line"][..], &[line]].concat()
    };
    let end = home.json(&replay("deal deal TS>6S deal"));
    assert_eq!(
        (&end["row"], &end["piles"], &end["over"]),
        (&json!(["TS", "9H"]), &json!(2), &json!(true))
    );
    assert_eq!(home.json(&replay("deal"))["over"], false);
    assert_eq!(
        home.run(&replay("deal deal"), ""),
        "  0  start\n  1  deal   6♠\n  2  deal   6♠ 10♠\nNot over: 2 piles, and 1 card to deal.\n"
    );
    let error = home.fail(&replay("deal deal deal"), "", 2);
    assert!(
        error.ends_with(
            "action 3 (deal) is illegal: there is still a move to make
"
        ),
        "{error}"
    );
}

#[test]
fn a_saved_game_is_replayed_and_reviewed() {
    let home = Home::new();
    assert!(home.fail(&["review"], "", 2).contains("no game has been finished"));
    home.run(&PUZZLE, LOSS);
    let record = home.run(&["export"], "");
    assert!(home.run(&["replay", "-"], &record).ends_with("Game over with 2 piles: excellent.\n"));
    let review = home.json(&["review"]);
    assert_eq!((&review["piles"], &review["par"]), (&json!(2), &json!(1)));
    assert_eq!(
        (&review["mistakes"][0]["played"], &review["mistakes"][0]["better"]),
        (&json!("6H>9H"), &json!("9C>KC"))
    );
    assert_eq!(home.run(&["review", "-"], &record), home.run(&["review"], ""));

    home.run(&PUZZLE, WIN);
    assert!(
        home.fail(&["replay", "-"], &home.run(&["export"], ""), 2).contains("more than one game")
    );
}

#[test]
fn escape_codes_in_arguments_are_shown_as_text() {
    for args in [&["--rules", "\x1b]0;x\x07"][..], &["\x1b]0;x\x07"], &["import", "\x1b]0;x\x07"]] {
        let error = Home::new().fail(args, "", 2);
        assert!(!error.contains(['\x1b', '\x07']), "{error:?}");
    }
}

#[test]
fn a_mistyped_command_is_named_as_one() {
    assert!(
        Home::new().fail(&["slove"], "", 2).contains("\"slove\" is neither a command nor a file")
    );
}

#[test]
fn a_command_after_its_options_is_named_as_misplaced() {
    for args in [&["--rules", "open", "solve", "--deal", "617"][..], &["--free-move", "solve"]] {
        assert!(Home::new().fail(args, "", 2).contains("before its options: accordion solve"));
    }
}

#[test]
fn the_rules_in_force_and_a_short_deck_are_stated() {
    let said = Home::new().run(&["--free-move", "--cards", "AS 2S"], "help\n");
    assert!(said.contains("only 2 cards") && said.contains("one, two or three places"), "{said}");
}

#[cfg(unix)]
#[test]
fn after_a_piped_deck_commands_come_from_the_terminal() {
    let home = Home::new();
    let args = ["-c", "echo 6S 6H | \"$0\" play - --plain --rules open", crate::support::PROGRAM];
    let mut game = crate::support::pty::Terminal::open("sh", &args, home.0.path(), &[]);
    game.wait_for("You can play");
    game.press("6H\n");
    game.wait_for("you win");
}

#[test]
fn stats_give_rules_and_histograms_as_other_commands_do() {
    let home = Home::new();
    home.run(&PUZZLE, LOSS);
    let tally = &home.json(&["stats"])["tallies"][0];
    let shown = ["rules", "free_move", "histogram"].map(|field| tally[field].to_string());
    assert_eq!(shown, ["\"open\"", "false", "{\"2\":1}"]);
}

#[test]
fn a_lesson_says_its_task_its_moves_and_what_comes_next() {
    let home = Home::new();
    let said = home.run(&[], "learn\ncontinue\n6H>9H\n6H\nback\n9C\n6H>6S\n9H\n9C\nnext\nleave\n");
    let mut rest = said.as_str();
    for expected in [
        "Type learn",
        "Type continue for: Slide and leap.",
        "You can play: 9C>KC, 6H>9H.",
        "can't be won",
        "Type back (",
        "Take the move back",
        "Taken back.",
        "still wins",
        "Type next (",
        "You can play",
        "Back to the game",
    ] {
        rest = rest.split_once(expected).unwrap_or_else(|| panic!("{expected}: {said}")).1;
    }
    assert_eq!(home.counts(), [0, 0, 0]);
}

#[test]
fn every_entry_of_the_course_starts_with_the_command_that_it_lists() {
    let home = Home::new();
    let listed = home.run(&PUZZLE, "lessons\npuzzles\n");
    let entries = listed.lines().skip_while(|line| !line.starts_with("lesson 1:"));
    let commands: Vec<_> = entries.filter_map(|line| Some(line.split_once(": ")?.0)).collect();
    assert!(commands.len() > 20, "{listed}");
    let said = home.run(&["--deal", "1"], &(commands.join("\n") + "\n"));
    assert_eq!(said.matches(" piles: ").count(), commands.len() - 1, "{said}");
    assert!(said.contains("You have no endgame"), "{said}");
}

#[test]
fn mistakes_are_tried_again_until_the_loop_ends() {
    let said = Home::new().run(&PUZZLE, &format!("{LOSS}try\n6H\nback\n9C\nnext\n"));
    let (_, after) = said.split_once("Mistake 1 of 1").unwrap();
    assert!(after.contains("Yes, that still wins") && after.contains("the last mistake"), "{said}");
}

#[test]
fn the_aids_to_choosing_are_said_and_are_no_help() {
    let input = "tally\nquick\ndeal\npreview 7S>4S\nset hide-moves on\n7S>4S\nshare\n";
    let said = Home::new().run(&["--cards", "4S 9H 7D 7S 2C"], input);
    assert!(said.contains("To come: clubs 1, diamonds 0"), "{said}");
    assert!(said.contains("7♠ onto 4♠ would leave 3 piles: 7♠, 9♥, 7♦."), "{said}");
    assert!(said.contains("Type a move, or deal.") && !said.contains("assisted"), "{said}");
}

#[test]
fn a_missed_day_is_caught_up_and_a_future_one_refused() {
    let input = "daily 9999-01-01\ndaily deal 2025-02-03\nquick\nauto\ncalendar 2025-02\n";
    let said = Home::new().run(&[], input);
    assert!(said.contains("9999-01-01 is still to come"), "{said}");
    let day = said.lines().find(|line| line.starts_with("3 February")).unwrap();
    assert!(day.contains("caught up"), "{said}");
}

#[test]
fn only_a_win_is_saved_as_a_picture() {
    let (home, folder) = (Home::new(), tempfile::tempdir().unwrap());
    let pictures = |line: &str| {
        let mut command = home.command(&PUZZLE);
        command.current_dir(&folder).write_stdin(format!("{line}picture\n")).assert().success();
        Vec::from_iter(std::fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path()))
    };
    assert!(pictures(LOSS).is_empty());
    assert!(std::fs::read_to_string(&pictures(WIN)[0]).unwrap().contains("<svg"));
}

#[test]
fn new_and_stats_go_by_the_game_behind_a_task() {
    let args = ["--rules", "lenient", "--honest", "--deal", "1"];
    let said = Home::new()
        .run(&args, "deal\nlesson 1\nstats\nnew 2\nlesson 1\ndaily deal lenient\nhint\n");
    assert!(!said.contains("Unfinished: 1") && said.contains("Lenient · Deal 2"), "{said}");
    assert!(
        said.contains("Lenient · Daily") && said.contains("Honest mode has no hints"),
        "{said}"
    );
}

#[test]
fn only_skip_passes_over_a_puzzle_and_its_offers_are_said_once() {
    let said = Home::new().run(&[], "puzzle 8\nnext\nmark 2\nmark 3\nskip\n");
    let (first, _) = said.split_once("Level 1").unwrap();
    assert!(first.contains("Type skip") && first.contains("; pile 11: "), "{said}");
    assert_eq!([first.matches("Marked").count(), first.matches("Or type").count()], [2, 1]);
}
