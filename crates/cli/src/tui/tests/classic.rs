//! Quick play, the aids to choosing, and the result.

use std::time::Duration;

use accordion_core::{Random, Rules};
use ratatui::crossterm::event::Event;

use super::game::Game;
use crate::tui::effect::Control;
use crate::tui::theme::Colours;

/// 7♠ can go on 7♦ or 4♠, once the first four are dealt.
const CHOICE: &str = "4S 9H 7D 7S 2C";

#[test]
fn quick_play_is_offered_once() {
    let mut game = Game::of_cards(Rules::CLASSIC, "2S 9H");
    game.press("  ").shows("Press f for quick play");
    assert!(!game.press("R\n  ").text().contains("quick play"));
    assert!(game.app.view.outcome.is_some() && game.press("f").app.view.quick_play);
}

#[test]
fn quick_play_shows_every_card_and_move_in_turn() {
    for options in ["", "o↑↑→⎋"] {
        let mut game = Game::of_cards(Rules::CLASSIC, "2S 9H 9D 4C KH");
        game.press(options).hurry("f");
        let stages = ["3 piles", "║9♥", "×2", "│4♣"];
        let mut seen = [Duration::ZERO; 4];
        let frame = Duration::from_millis(20);
        while game.app.next_tick().is_some() {
            let screen = game.text();
            assert!(!screen.contains("excellent"), "{screen}");
            for (stage, seen) in stages.iter().zip(&mut seen) {
                *seen += frame * u32::from(screen.contains(stage));
            }
            game.pass(frame);
        }
        assert!(seen.iter().all(|seen| seen.as_millis() >= 200), "{options}: {seen:?}");
    }
}

#[test]
fn a_game_of_quick_play_takes_few_keys() {
    const GAMES: u64 = 20;
    let (mut random, mut presses) = (Random::new(3), 0);
    for number in 1..=GAMES {
        let mut game = Game::numbered(Rules::CLASSIC, number);
        let mut keys = " ".to_owned();
        game.press("f");
        loop {
            presses += keys.chars().count() as u64;
            let board = &game.hurry(&keys).pass(Duration::from_secs(60)).app.view.board;
            let movable: Vec<_> = board.piles.iter().filter(|it| !it.targets.is_empty()).collect();
            if movable.is_empty() {
                break;
            }
            let pile = random.below(movable.len() as u32) as usize;
            let targets = &movable[pile].targets;
            let key = targets[random.below(targets.len() as u32) as usize].key;
            let home = if movable.len() > 1 { "⇤" } else { "" };
            keys = format!("{home}{}{key}", "→".repeat(pile));
        }
        assert!(game.app.view.outcome.is_some());
    }
    assert!(presses <= 25 * GAMES, "{presses}");
}

#[test]
fn each_move_of_a_choice_is_previewed_without_counting_as_help() {
    let mut game = Game::of_cards(Rules::CLASSIC, CHOICE);
    game.press("    ").shows("1 leaves 4♠ 9♥ 7♠. Leaves no").shows("3 leaves 7♠ 9♥ 7♦.");
    assert!(!game.press("\n→").shows("Leaves 7♠ 9♥ 7♦.").app.view.assisted);
}

#[test]
fn hidden_arrows_give_no_move_away() {
    let mut game = Game::of_cards(Rules::CLASSIC, CHOICE);
    game.press("o").click("Hide the arrows").press("→⎋    ");
    for keys in ["", "←", "←", "←"] {
        let screen = game.press(keys).text();
        assert!(!screen.contains(['◂', '▲', '║']) && !screen.contains("eaves"), "{screen}");
    }
    game.press("→\n").shows("9♥ has no match to move onto");
    assert_eq!(game.press("⇥3").row(), "7S 9H 7D");
}

#[test]
fn the_tally_counts_the_stock() {
    let mut game = Game::of_cards(Rules::CLASSIC, CHOICE);
    game.press("o").click("Cards to come").press("→⎋ ");
    game.shows("♣  ♦  ♥  ♠    A  2  3  4  5  6  7  8  9 10");
    game.shows("1  1  1  1    ·  1  ·  ·  ·  ·  2  ·  1  ·");
}

#[test]
fn a_result_is_copied_as_a_challenge_that_opens_when_pasted() {
    let mut game = Game::puzzle(Colours::Many);
    assert!(!game.press("→\n\n\n").shows("The win slipped").text().contains("Par"));
    let Some(Control::Copy(link)) = game.press("x").app.controls.pop() else { panic!("no link") };
    let mut friend = Game::numbered(Rules::CLASSIC, 1);
    friend.paste_as_keys(&link).wait().shows("Can you beat");
    assert_eq!(friend.row(), "6S 9H KC 9C 6H");
    friend.send(Event::Paste("#deal=x".into())).shows("This link is broken");
}

#[test]
fn how_to_play_explains_the_terms() {
    let mut game = Game::puzzle(Colours::Many);
    game.press("?").click("Terms").shows("Par:").shows("Assisted:").shows("Streak:");
}
