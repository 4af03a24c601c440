//! The course, lessons, puzzles and the mistakes loop.

use std::time::Duration;

use accordion_core::Rules;
use accordion_session::view::PracticeState;
use ratatui::crossterm::event::Event;
use ratatui::layout::Rect;

use super::game::Game;
use crate::tui::theme::Colours;

fn state(game: &Game) -> Option<PracticeState> {
    game.app.view.practice.as_ref().map(|task| task.state)
}

/// The screen's words, however they are wrapped.
fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_newcomer_is_led_to_the_first_lesson_and_back_to_the_game() {
    let mut game = Game::numbered(Rules::CLASSIC, 617);
    game.shows("New to Accordion? Press l").click("l  Learn").shows("▸ Up next: Slide and leap");
    game.shows("A win alone")
        .press("←")
        .shows("1. ")
        .shows("5. ")
        .shows("✗")
        .press("→\n")
        .shows("Lesson 1 of");
    assert_eq!(state(game.press("\n\n\n\n")), Some(PracticeState::Done));
    game.shows("Enter Continue").press("\n").shows("step 2 of").press("⎋").shows("Deal 617");
    assert_eq!(state(&game), None);
}

#[test]
fn enter_alone_does_not_pass_a_task_that_is_the_players_own() {
    let mut game = Game::numbered(Rules::CLASSIC, 617);
    let start = game.press("l\n\n\n\n\n\n").shows("step 2 of").row();
    assert_eq!(game.press("\n\n\n13").shows("←→ picks a pile").row(), start);
    assert_ne!(game.press("→\n\n").row(), start);
}

#[test]
fn setup_daily_and_statistics_go_by_the_game_behind_a_task() {
    let mut game = Game::numbered(Rules::LENIENT, 617);
    game.press("g↓→\n l\ns").shows("in progress").press("⎋g\n");
    assert_eq!((game.app.view.rules, game.app.view.honest), (Rules::LENIENT, true));
    game.press("l\nt").click("Lenient").press("\n").shows("Lenient · Daily");
    assert!(game.app.view.honest);
}

#[test]
fn every_lesson_can_be_read_whole_and_passed_by_its_hints() {
    for (width, height) in [(80, 24), (40, 14)] {
        read_the_lessons(Rect::new(0, 0, width, height));
    }
}

fn read_the_lessons(area: Rect) {
    let mut game = Game::numbered(Rules::CLASSIC, 617);
    game.area = area;
    game.press("l\n");
    for _ in 0..1_000 {
        let Some(task) = game.app.view.practice.clone() else {
            assert!(game.app.view.guard.is_some(), "the lessons lead to a guided deal");
            game.press("l").shows("✓ done");
            return;
        };
        // The stock stands to the left of the words.
        let indent = if game.app.view.has_stock { 10 } else { 0 };
        let screen = game.text();
        let beside = screen.lines().map(|line| line.chars().skip(indent).collect::<String>() + " ");
        let shown = words(&beside.collect::<String>());
        let is_answered = !task.feedback.is_empty() && task.state != PracticeState::Done;
        let must_show = if is_answered { &task.feedback } else { &task.prose };
        assert!(shown.contains(&words(&must_show.to_string())), "{screen}");
        assert!(screen.contains(['╭', '┏']) || area.width < 80, "{screen}");
        if shown.contains("An arrow under a pile") {
            game.shows("◂");
        } else if shown.contains("repeats the cards") {
            let last = task.line_length.unwrap() - 1;
            let card = format!("{:#}", game.app.view.board.piles[last].card);
            assert!(screen.matches(&card).count() > 1, "{screen}");
        }
        game.press(if task.state == PracticeState::Playing { "." } else { "\n" });
    }
    panic!("the lessons never end");
}

#[test]
fn a_wrong_move_is_taken_back_by_enter_and_a_puzzle_retried_by_one_key() {
    let mut game = Game::numbered(Rules::CLASSIC, 617);
    game.send(Event::Paste("#puzzle=1-1".into())).wait().shows("Level 1 · Puzzle 1");
    // Every puzzle can be spoiled, so some run of arrows and Enter goes wrong.
    let start = game.row();
    let mut random = accordion_core::Random::new(1);
    while state(&game) != Some(PracticeState::Wrong) {
        let is_done = state(&game) == Some(PracticeState::Done);
        game.press(if is_done { "r" } else { ["→", "\n"][random.below(2) as usize] });
    }
    let spoiled = game.shows("Enter Take it back").row();
    assert_eq!(game.press("13").row(), spoiled);
    assert_eq!(state(game.press("\n")), Some(PracticeState::Playing));
    assert_eq!(game.press(".r").row(), start);
}

#[test]
fn the_mistakes_loop_answers_and_ends_in_the_review() {
    let mut game = Game::puzzle(Colours::Many);
    game.press("→\n\n\nv").click("f find better").shows("Mistake 1 of 1");
    assert_eq!(state(game.press("⇥\n")), Some(PracticeState::Wrong));
    game.press("\n⇤\n").shows("still wins");
    game.press("\n").shows("That was the last mistake");
    assert!(game.app.view.study.is_some());
}

#[test]
fn the_plan_is_shown_without_colour_and_is_no_help() {
    let mut game = Game::numbered(Rules::OPEN, 5);
    let screen = game.press("p").shows("sweepers are the 8s").text();
    assert_eq!(screen.matches("╭ ● ╮").count(), 4, "{screen}");
    assert!(!game.app.view.assisted);
    game.area = Rect::new(0, 0, 40, 14);
    assert!(game.text().contains("8♠●"));
    assert!(!game.press("p").text().replace("daily●", "").contains('●'));
}

#[test]
fn the_coach_leaves_each_reason_long_enough_to_read() {
    let mut game = Game::puzzle(Colours::Many);
    game.hurry("a").pass(Duration::ZERO).answer();
    let reason = game.app.view.commentary.clone().unwrap().to_string();
    // 300 words a minute is a quick reader.
    game.pass(Duration::from_millis(200) * reason.split(' ').count() as u32).answer();
    assert!(words(&game.text()).contains(&reason));
    assert_eq!(game.hurry("→").pass(Duration::ZERO).answer().app.view.board.piles.len(), 3);
}

#[test]
fn a_short_game_is_chosen_in_setup() {
    let mut game = Game::puzzle(Colours::Many);
    game.press("g").click("Short").click("16 cards").press("\n");
    assert_eq!((game.app.view.size, game.app.view.board.piles.len()), (16, 16));
}

#[test]
fn a_bettered_mistake_offers_only_moves_that_exist_when_the_arrows_are_hidden() {
    let mut game = Game::puzzle(Colours::Many);
    game.press("→\n\n\nv").click("f find better").press("⇤\n").shows("still wins");
    assert!(game.press("o↓↓↓↓↓→⎋").app.view.settings.hide_arrows);
    game.press("⇤").shows("←→ picks a pile");
    let screen = game.press("...").shows("1 pile").shows("Enter: ").text();
    assert!(!screen.contains("To play on"), "{screen}");
}
