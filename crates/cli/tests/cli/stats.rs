//! `accordion stats` says how the player's skill stands.

use crate::support::{Home, LOSS, PUZZLE};
use serde_json::json;

#[test]
fn skill_is_shown_once_an_unaided_game_is_finished() {
    let home = Home::new();
    home.run(&["--rules", "open", "--cards", "2S 3S 4S"], "auto\n");
    assert!(home.json(&["stats"])["skill"].is_null());
    assert!(!home.run(&["stats"], "").contains("Skill"));

    home.run(&PUZZLE, LOSS);
    let skill = &home.json(&["stats"])["skill"];
    assert_eq!((&skill["direction"], &skill["points"]), (&json!("too_few"), &json!([-1])));
    let text = home.run(&["stats"], "");
    assert!(text.contains("Skill in Open · 5 cards\n  Too few games"), "{text}");
    assert!(text.contains("Last game: 1.0 piles more than the coach"), "{text}");
}
