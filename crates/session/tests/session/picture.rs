//! The picture of a win.

use crate::support::{CARDS, LOSS, Player, WIN};
use accordion_core::Rules;

#[test]
fn only_a_win_has_a_picture_and_it_owns_up_to_help() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    assert_eq!(player.saved.picture(), None);
    player.play(LOSS);
    assert_eq!(player.saved.picture(), None);
    player.undo(3);
    player.play(WIN);
    assert!(player.saved.picture().unwrap().contains(">with undo<"));
}

#[test]
fn a_picture_shows_the_game_and_its_last_card_and_needs_no_other_file() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.play(WIN);
    let picture = player.saved.picture().unwrap();
    for part in [">5 cards folded into 1 pile<", ">Open · Your own deck<", ">9<"] {
        assert!(picture.contains(part), "{part}");
    }
    assert_eq!(picture.matches("rotate(").count(), 5);
    assert!(!picture.contains("assisted") && !picture.contains("href"));
}
