//! The guard, protected sweepers, stuck piles and going back to a slip.

use accordion_core::Rules;
use ratatui::layout::Rect;

use super::game::Game;
use crate::tui::theme::Colours;

#[test]
fn the_guard_takes_a_move_back_even_in_flight_and_the_cursor_leaves_it() {
    let mut game = Game::puzzle(Colours::Many);
    let start = game.press("e").shows("The guard is on").row();
    game.hurry("→3").answer().shows("Not 6♥ onto 9♥").shows("✗─");
    assert_eq!((game.row(), game.app.next_tick()), (start, None));
    assert_eq!(game.text().matches("Not 6♥").count(), 1);
    game.drag("6♥", "9♥").shows("hint. (h)").shows("2 stops");
    game.press("e").shows("The guard is off");
}

#[test]
fn only_y_covers_a_sweeper() {
    let mut game = Game::numbered(Rules::OPEN, 768_043_971);
    game.press("p").drag("4♦", "9♦");
    assert!(!game.text().contains("moves 4♦ onto 2♦"), "the cursor rests elsewhere");
    game.drag("4♦", "2♦").shows("That would cover 2♦").press("\n\n\n").drag("4♦", "2♦");
    assert_eq!(game.app.view.steps, 1);
    assert!(game.press("⎋").app.view.question.is_none());
    assert_eq!(game.drag("4♦", "2♦").shows("y: Cover it anyway").press("y").app.view.steps, 2);
}

#[test]
fn a_stuck_pile_shows_its_needs_to_keys_and_to_the_mouse() {
    let mut game = Game::of_cards(Rules::OPEN, "9H 2D KC 4S 5D 9C 3H 9S");
    insta::assert_snapshot!(game.press("j").shows("9♠ can't move yet").text());
    assert!(game.press("⎋").app.view.board.marks.is_empty());
    game.click("4♠").shows("9♠ could cover it").shows("+1");
}

#[test]
fn enter_goes_back_to_the_slip_of_a_loss() {
    let mut game = Game::puzzle(Colours::Many);
    let start = game.row();
    game.press("→\n\n\n").shows("The win slipped at move 1").area = Rect::new(0, 0, 40, 14);
    game.shows("slipped at move 1").shows("Enter Back to move 1").press("\n").shows("✗─");
    assert_eq!(game.row(), start);
}
