//! Puzzles, lessons, short games and the daily deal from the command line, and a review's figures.

use crate::support::{Home, LOSS, PUZZLE};
use accordion_core::{DealNumber, Position, Rules};
use accordion_solver::puzzles::{daily, puzzle};
use accordion_solver::search::{Budget, Solver};
use serde_json::{Value, json};

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).expect("the line is JSON")).collect()
}

/// What plain mode says as it opens.
fn opening(args: &[&str]) -> String {
    Home::new().run(args, "")
}

#[test]
fn puzzles_are_printed_by_number_and_read_back_as_open_games() {
    let home = Home::new();
    let args = ["puzzles", "--level", "4", "--from", "16", "--count", "2"];
    let [first, second] = [16, 17].map(|number| puzzle(4, number).unwrap());
    assert_eq!(home.run(&args, ""), format!("{first}\n{second}\n"));

    let printed = home.run(&[&args[..], &["--json"]].concat(), "");
    let last = &objects(&printed)[1];
    assert_eq!(
        [&last["level"], &last["number"], &last["cards"]],
        [&json!(4), &json!(17), &json!(second)]
    );
    let solved = objects(&home.run(&["solve", "--rules", "open", "--json", "-"], &printed));
    assert_eq!(solved.iter().map(|it| &it["piles"]).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn the_daily_deal_of_a_date_is_dealt_solved_and_played() {
    let home = Home::new();
    let day = ["--daily", "--date", "2027-01-01"];
    assert_eq!(home.json(&[&["deal"], &day[..]].concat())["deal"], "2027010100008");
    assert_eq!(home.json(&[&["solve"], &day[..]].concat())["piles"], 1);
    assert!(opening(&["--daily", "--date", "2020-02-29"]).contains("2020-02-29"));
}

#[test]
fn a_short_game_has_the_first_cards_of_its_source() {
    let five = opening(&["deal", "--deal", "7", "--size", "5"]);
    let whole = opening(&["deal", "--deal", "7"]);
    for source in [&["--deal", "7"][..], &["--cards", &whole]] {
        let home = Home::new();
        home.run(&[&["--size", "5"], source].concat(), "auto\n");
        let end =
            objects(&home.run(&["replay", "-", "--json", "--steps"], &home.run(&["export"], "")));
        assert_eq!(end[0]["stock"], 5);
        assert_eq!(end[1]["row"][0], five[..2]);
    }
    let home = Home::new();
    home.run(&["play", "--rules", "open", "--size", "9"], "auto\n");
    assert_eq!(home.json(&["review"])["best_line"].as_array().unwrap().len(), 8);
}

#[test]
fn learn_opens_the_course_a_lesson_or_a_puzzle() {
    assert!(opening(&["learn"]).contains("Slide and leap"));
    assert!(opening(&["learn", "--lesson", "chains"]).contains("Lesson 4 of"));
    assert_eq!(opening(&["learn", "--lesson", "4"]), opening(&["learn", "--lesson", "Chains"]));
    let said = opening(&["learn", "--level", "3", "--puzzle", "17", "--plain"]);
    assert!(said.contains("17") && said != opening(&["learn", "--level", "3"]), "{said}");
}

#[test]
fn a_review_counts_choices_and_names_each_mistake() {
    let home = Home::new();
    home.run(&PUZZLE, LOSS);
    let review = home.json(&["review"]);
    let mistakes = review["mistakes"].as_array().unwrap();
    assert_eq!((mistakes.len(), &mistakes[0]["kind"]), (1, &json!("missed_chain")));
    assert_eq!([&review["choices"], &review["good_choices"], &review["coach_piles"]], [1, 0, 1]);
    assert!(home.run(&["review"], "").contains("The coach left 1."));
}

#[test]
fn a_classic_review_says_when_a_mistake_cost_nothing_in_this_deal() {
    let mut position = Position::new(Rules::CLASSIC, DealNumber::new(8).deck());
    let (mut line, slip) = (String::new(), "9C>9D".parse().unwrap());
    while let Some(first) = { position }.actions().min_by_key(|&action| action != slip) {
        position.play(first).unwrap();
        line += &format!("{first}\n");
    }
    let home = Home::new();
    home.run(&["--deal", "8"], &line);
    let said = home.run(&["review"], "");
    assert!(said.contains("22 piles, par 22") && said.contains("Mistake 1"), "{said}");
    assert!(said.contains("This deal allows no better."), "{said}");
}

#[test]
fn a_bad_value_is_refused_with_its_cause() {
    let home = Home::new();
    for (args, cause) in [
        ("puzzles", "--level"),
        ("puzzles --level 11", "1 to 10"),
        ("puzzles --level 1 --from 0", "from 1"),
        ("puzzles --level 1 --count 0", "from 1"),
        ("puzzles --level 1 --from 4294967295 --count 2", "last puzzle"),
        ("learn --lesson juggling", "chains"),
        ("learn --puzzle 3", "--level"),
        ("learn --level 0", "1 to 10"),
        ("--size 0", "52"),
        ("--size 5 --daily", "--daily"),
        ("--size 3 --cards AS,KS", "2 cards"),
        ("--size 1 --cards AS,KS --last-card KS", "K"),
        ("--daily --date 9999-01-01", "still to come"),
        ("deal --daily --date 2027-02-29", "2027-02-29"),
        ("solve --deal 1 --date 2027-01-01", "--date"),
    ] {
        let errors = home.fail(&args.split(' ').collect::<Vec<_>>(), "", 2);
        assert!(errors.contains(cause), "{args}: {errors}");
    }
    assert_eq!(home.run(&["export"], ""), "");
}

#[test]
fn a_days_puzzle_shows_in_the_calendar_once_solved_and_is_imported_as_no_game() {
    let (old, new) = (Home::new(), Home::new());
    let start = Position::new(Rules::OPEN, daily(2026, 3, 4));
    let win = Solver::new().solve(&start, Budget::DEFAULT, &|| false).line;
    let moves: Vec<_> = win.iter().map(ToString::to_string).collect();
    let play = |moves: &[String]| {
        old.run(
            &[],
            &format!("daily puzzle 2026-03-04\n{}\nleave\ncalendar 2026-03\n", moves.join("\n")),
        )
    };
    assert!(!play(&moves[..1]).contains("puzzles solved"));
    assert!(play(&moves[1..]).contains("4 March: puzzles solved: 1 of 3"));

    let export = old.run(&["export"], "");
    let counts = |practice| json!({"added": 0, "updated": 0, "unchanged": 0, "practice": practice});
    for practice in [1, 0] {
        assert_eq!(objects(&new.run(&["import", "--json"], &export)), [counts(practice)]);
    }
    assert!(new.run(&[], "calendar 2026-03\n").contains("puzzles solved: 1 of 3"));
}
