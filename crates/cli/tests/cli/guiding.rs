//! The way to a first win, from the command line and in plain mode.

use serde_json::json;

use crate::support::{Home, LOSS, PUZZLE, WIN};

fn guided() -> Vec<&'static str> {
    vec!["--guided", "--cards", PUZZLE[3]]
}

#[test]
fn the_guard_refuses_a_losing_move_and_the_win_counts_as_guided() {
    let home = Home::new();
    let said = home.run(&guided(), "6H>9H\nrow\n6H>9H\n");
    assert!(said.contains("The guard is on") && !said.contains("Moved"), "{said}");
    assert_eq!(said.matches("Not 6♥ onto 9♥").count(), 2, "{said}");
    assert!(said.contains("Take a hint") && !said.contains("4 piles"), "{said}");
    assert!(home.run(&[], WIN).contains("next (Another guided deal)"));
    let wins = json!({"none": 0, "undo": 0, "guided": 1, "coach": 0});
    assert_eq!(home.json(&["stats"])["wins_by_help"], wins);

    assert!(home.run(&guided(), "guard off\n6H>9H\n").contains("4 piles"));
    assert!(home.run(&PUZZLE, "guard on\n6H>9H\n").contains("Not 6♥ onto 9♥"));
}

#[test]
fn a_grade_and_the_guard_are_had_by_asking_and_a_script_gets_neither_unasked() {
    for (args, typed, marks) in [
        ("--guided", "", [true, false, true]),
        ("--guided", "new\n", [true, false, true]),
        ("--plain", "guided\n", [true, false, true]),
        ("play --rules open --grade hard", "new\n", [false, true, false]),
        ("--rules open", "", [false; 3]),
        ("--plain", "new open\n", [false; 3]),
    ] {
        let home = Home::new();
        home.run(&args.split(' ').collect::<Vec<_>>(), &format!("{typed}step\n"));
        let game = home.run(&["export"], "");
        assert_eq!(["easy", "hard", "guided"].map(|it| game.contains(it)), marks, "{args}: {game}");
    }
    for (args, cause) in [
        ("--guided --rules classic", "face up"),
        ("--guided --honest", "Honest"),
        ("--grade easy --deal 1", "--deal"),
        ("--grade easy --rules revenge", "grade"),
        ("--grade tricky", "medium"),
    ] {
        let errors = Home::new().fail(&args.split(' ').collect::<Vec<_>>(), "", 2);
        assert!(errors.contains(cause), "{args}: {errors}");
    }
}

#[test]
fn covering_a_sweeper_takes_yes_or_the_same_move_again() {
    for (answer, is_played) in [("row", false), ("no\nyes", false), ("yes", true), ("4D 2D", true)]
    {
        let typed = format!("plan on\n4D>9D\n4D>2D\n{answer}\n");
        let said = Home::new().run(&["--rules", "open", "--deal", "768043971"], &typed);
        assert!(said.contains("That would cover 2♦") && said.contains("Type yes"), "{said}");
        assert_eq!(said.contains("50 piles"), is_played, "{answer}: {said}");
    }
}

#[test]
fn back_returns_to_the_slip_of_a_loss_and_the_win_counts_with_undo() {
    let home = Home::new();
    let said = home.run(&PUZZLE, &format!("{LOSS}back\n{WIN}"));
    assert!(said.contains("The win slipped at move 1") && said.contains("back (Back to move 1)"));
    assert_eq!(home.json(&["stats"])["wins_by_help"]["undo"], 1, "{said}");
}

#[test]
fn the_path_and_the_habits_are_read_out() {
    let said = |typed| Home::new().run(&["learn"], typed);
    assert!(said("path\n").contains("guided: A guided win with no stops"));
    assert!(said("habits\n").contains("yes for 9♦ onto 9♠, no for 7♦ onto 7♥"));
    assert_eq!(said("method\n"), said("habits\n"));
}
