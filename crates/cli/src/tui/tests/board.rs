//! The analysis board.

use ratatui::crossterm::event::Event;
use ratatui::layout::Rect;

use super::game::Game;
use crate::tui::theme::Colours;

#[test]
fn another_line_is_tried_by_keys_and_the_result_stands() {
    let mut game = Game::puzzle(Colours::Many);
    game.press("→\n\n\nv").shows("Move 1 mattered most");
    game.press("h↑↑").shows("Enter plays 9♣ onto K♣: wins.");
    game.press("\n\n\n\n").shows("The end: 1 pile.");
    insta::assert_snapshot!("side_line", game.press("hs").shows("line 1 of 2").text());
    assert_eq!(game.press("⎋").app.view.outcome.as_ref().unwrap().piles, 2);
}

#[test]
fn real_cards_are_typed_as_they_are_turned() {
    let mut game = Game::puzzle(Colours::Many);
    game.press("g↓↓←↓←\n").wait();
    game.shows("Turn a card");
    game.press("6s\n9d\nkc\nkc=kh\n6h\n\t").shows("piles").shows("6♥ onto");
    game.press("7x\n").shows("That is not a move");
    game.press("⌫⌫6h3\nend\n⎋r").shows("par");
}

#[test]
fn a_pasted_line_is_played_whole_or_not_at_all() {
    let mut game = Game::puzzle(Colours::Many);
    game.send(Event::Paste("#cards=4D8SQC8C4S&rules=open&at=0\r\n1. 8♣ → Q♣\r\n".into()));
    game.send(Event::Paste("8c-qc 4s-4d 8s-4d".into()));
    assert_eq!(game.shows("Move 3").app.view.study.as_ref().unwrap().step, 0);
    game.send(Event::Paste("8c-qc 4s-4d 8s-4s 8c-8s".into()));
    game.shows("The end: 1 pile.");
}

#[test]
fn the_board_of_an_unfinished_game_says_what_looking_costs() {
    let mut game = Game::puzzle(Colours::Many);
    game.press("→\ns\n").area = Rect::new(0, 0, 80, 24);
    game.shows("other moves count as undo");
}
