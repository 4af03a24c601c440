//! The Daily screen, and the statistics' tabs.

use std::time::Duration;

use accordion_core::{Action, Position, Rules};
use accordion_solver::search::{Budget, Solver};
use ratatui::crossterm::event::Event;
use ratatui::layout::Rect;

use super::game::Game;
use crate::tui::Day;
use crate::tui::effect::Control;
use crate::tui::theme::Colours;

fn day(date: &str, seconds_left: u64) -> Option<Day> {
    Some(Day { date: date.parse().unwrap(), left: Duration::from_secs(seconds_left) })
}

/// Folds the open row on the table into one pile.
fn solve(game: &mut Game) -> &mut Game {
    let start = Position::new(Rules::OPEN, game.row().parse().unwrap());
    for action in Solver::new().solve(&start, Budget::DEFAULT, &|| false).line {
        let Action::Move(step) = action else { continue };
        game.drag(&format!("{:#}", step.mover), &format!("{:#}", step.covered));
    }
    game
}

#[test]
fn the_calendar_turns_over_at_midnight_and_keeps_the_future_shut() {
    let mut game = Game::puzzle(Colours::Many);
    game.app.set_day(day("2025-02-28", 90));
    game.press("t").shows("February 2025").shows("[28]").shows("2 min");
    game.press("→").shows("once it has come").shows("[28]");
    game.click("◂").shows("January 2025").press("→").shows("[ 1]").click("28");
    game.app.set_day(day("2025-03-01", 86_400));
    game.shows("March 2025").shows("[ 1]").press("←").shows("[28]").shows("won't count");
    game.press("↓↓↓↓\n").shows("Daily 2025-02-28").shows("caught up");
    game.press("t\n").shows("Daily 2025-03-01").press("⎋").shows("Today's three");
}

#[test]
fn an_idle_game_sleeps_until_midnight_or_the_next_minute_of_a_countdown() {
    let mut game = Game::puzzle(Colours::Many);
    game.app.set_day(day("2025-02-28", 7_230));
    assert_eq!(game.sleep(), Some(Duration::from_secs(7_230)));
    assert_eq!(game.press("t").sleep(), Some(Duration::from_secs(30)));
}

#[test]
fn a_solved_puzzle_takes_the_dot_away_and_is_shared_with_a_friend() {
    let mut game = Game::puzzle(Colours::Many);
    game.shows("daily●").press("tc").shows("Solve one of the three").press("\n");
    solve(&mut game).press("⎋").shows("clean").shows("]●").shows("▸ Middling");
    let Some(Control::Copy(message)) = game.press("c").app.controls.pop() else { panic!() };
    assert!(!game.press("⎋").shows("t daily").text().contains("daily●"));

    let mut friend = Game::puzzle(Colours::Many);
    friend.send(Event::Paste(message)).shows("Your friend");
    assert_eq!(friend.find("clean").0, friend.find("Your friend").0);
}

#[test]
fn the_deal_is_chosen_and_then_only_taken_up() {
    let mut game = Game::puzzle(Colours::Many);
    game.app.set_day(day("2025-02-28", 90));
    insta::assert_snapshot!("daily", game.press("t").text());
    game.area = Rect::new(0, 0, 40, 14);
    insta::assert_snapshot!("smallest_daily", game.text());
    game.press("\t").shows("February 2025").press("\t");
    assert!(game.click("Play the deal").app.view.guard.is_some());
    game.press("t").click("Lenient").shows("one at a time").press("\n ");
    let begun = game.app.view.game.clone();
    assert_eq!(game.press("n t").click("Go on with it").app.view.game, begun);
}

#[test]
fn each_tab_lists_the_games_that_its_figures_count() {
    let mut game = Game::puzzle(Colours::Many);
    solve(game.press("→\n\n\nuuu"));
    game.send(Event::Paste("#deal=1".into())).press(" ");
    game.press("s").shows("Wins with undo").shows("1 this week").shows("Deal 1").shows("1 of 2");
    game.press("→").shows("in both tallies").shows("2 piles, then 1 pile").shows("1 of 1");
    assert!(!game.text().contains("Classic"));
    game.area = Rect::new(0, 0, 40, 14);
    game.shows("Finished 1").press(&"↓".repeat(20)).shows("2 piles, then 1 pile");
}
