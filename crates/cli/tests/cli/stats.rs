//! `accordion stats` says how the player's skill stands, and how it has grown.

use crate::support::{Home, LOSS, PUZZLE, WIN};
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

#[test]
fn growth_comes_first_and_is_in_the_json_by_week() {
    let home = Home::new();
    home.run(&PUZZLE, WIN);
    let series = &home.json(&["stats"])["growth"]["series"][0];
    let points = json!([null, null, null, null, null, null, null, 1.0]);
    assert_eq!((&series["id"], &series["points"]), (&json!("none"), &points));
    let text = home.run(&["stats"], "");
    assert!(text.starts_with("Week by week") && text.contains("no help: 1 this week"), "{text}");
}
