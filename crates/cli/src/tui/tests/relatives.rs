//! Accordion's relatives and house rules on screen.

use accordion_core::{Action, DealNumber, Rules};
use accordion_session::{DealChoice, RulesForm};
use ratatui::layout::Rect;

use super::game::Game;
use crate::tui::theme::Colours;

const SMALLEST: Rect = Rect::new(0, 0, 40, 14);

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

#[test]
fn more_games_offers_every_preset_with_a_sentence() {
    let mut game = Game::puzzle(Colours::Many);
    // The list may grow, so only its start is in the snapshot.
    let screen = game.press("g→↓→").text();
    let (start, rest) = screen.split_once("Relaxed").unwrap();
    insta::assert_snapshot!(
        "more_games",
        format!("{start}…\n{}", rest.split_once('\n').unwrap().1)
    );
    game.area = SMALLEST;
    insta::assert_snapshot!("smallest_more_games", game.text());

    for (index, (_, preset)) in Rules::presets().enumerate() {
        let mut game = Game::puzzle(Colours::Many);
        let about = &RulesForm::of(preset).relatives[index].about;
        let start: String = about.chars().take(40).collect();
        game.press("g→↓").press(&"→".repeat(index + 1)).shows(&start).press("\n");
        assert_eq!(game.app.view.rules.before_deal(), preset);
    }
}

#[test]
fn house_rules_are_set_by_key_and_by_mouse() {
    let mut game = Game::puzzle(Colours::Many);
    game.press("g").click("More games").click("Reach").press("→→ →→→ ").click(" 4 ").press("\n");
    assert_eq!(game.app.view.rules, rules("open, reach 1/4/6"));
    game.press("g").shows("[More games]").click("Lenient").press("\n");
    assert_eq!(game.app.view.rules, Rules::LENIENT);
}

#[test]
fn moves_to_the_right_and_the_last_card_are_shown() {
    let mut game = Game::numbered(rules("open, two-way, last card QH"), 5);
    insta::assert_snapshot!("two_way_with_a_last_card", game.press("↓←").text());
    game.area = SMALLEST;
    insta::assert_snapshot!("smallest_two_way_with_a_last_card", game.text());
}

#[test]
fn the_last_card_is_in_view_in_the_stock_and_once_buried() {
    let mut game = Game::of_cards(rules("classic, last card 2S"), "2S 2H 9D");
    game.area = SMALLEST;
    for keys in ["", "  ", "\n", " ", "v"] {
        assert_eq!(game.press(keys).find("⚑ 2♠").1, 0);
    }
}

/// Each move of a row that runs over several lines, by its key, by clicks and by a drag.
#[test]
fn every_move_in_reach_is_shown_and_can_be_made_each_way() {
    for text in ["open, reach 1/2/3/4/5/6, two-way", "open, reach 6, two-way", "23-skidoo"] {
        let deal = DealChoice::Cards(DealNumber::new(3).deck().first(15));
        let mut game = Game::new(rules(text), deal, Colours::Many);
        game.area = Rect::new(0, 0, 44, 20);
        let board = game.app.view.board.clone();
        let movable = board.piles.iter().filter(|pile| !pile.targets.is_empty());
        for (index, pile) in movable.enumerate() {
            for (number, target) in pile.targets.iter().enumerate() {
                let Action::Move(step) = target.action else { unreachable!() };
                let [mover, covered] = [step.mover, step.covered].map(|card| format!("{card:#}"));
                game.press("⇤").press(&"→".repeat(index));
                let (x, y) = game.find(&format!("║{covered}"));
                let under: String = game
                    .text()
                    .lines()
                    .nth(usize::from(y) + 2)
                    .unwrap()
                    .chars()
                    .skip(x.into())
                    .take(6)
                    .collect();
                assert!(under.contains(&format!("▲ {}", target.key)), "{}", game.text());
                match (index + number) % 3 {
                    0 => game.press(&target.key.to_string()),
                    1 => game.drag(&mover, &covered),
                    _ => game.click(&covered),
                };
                let after = &game.app.view.board;
                assert_eq!(after.place_of(step.covered), None, "{step:#} under {text}");
                assert_eq!(after.piles[after.place_of(step.mover).unwrap()].depth, 2);
                game.press("u");
            }
        }
    }
}

#[test]
fn each_preset_has_hints_a_verdict_a_review_and_statistics() {
    for (name, preset) in Rules::presets() {
        let deal = DealChoice::Cards(DealNumber::new(2).deck().first(10));
        let mut game = Game::new(preset, deal, Colours::Many);
        let verdict = game.press("w").app.view.verdict.clone().unwrap().text;
        assert!(verdict.to_lowercase().contains("winnable"), "{name}: {verdict}");
        game.shows(&verdict);
        for _ in 0..30 {
            if game.app.view.outcome.is_none() {
                let arrow = game.press("hh").app.view.board.arrows.first().cloned();
                assert!(game.app.view.hint.is_some());
                game.press(if arrow.is_some() { "\n" } else { " " });
                assert!(arrow.is_none_or(|arrow| game.app.view.board.place_of(arrow.to).is_none()));
            }
        }
        game.press("v").shows("in reach").press("⎋s").shows("Past games  1 of 1");
    }
}
