//! Every key and click does what was meant, and plays no other move.

use std::time::Duration;

use accordion_core::{Action, DealNumber, Move, Random, Rules};
use accordion_session::DealChoice;
use accordion_session::view::Board;
use ratatui::crossterm::event::{MouseButton::Left, MouseEventKind};

use super::game::Game;
use crate::tui::theme::Colours;

/// 7♠ can go on 7♦ or 4♠, and 2♣ on 2♠. 9♥ is stuck.
const CHOICE: &str = "2S 2C 4S 9H 7D 7S";

fn choice() -> Game {
    Game::of_cards(Rules::OPEN, CHOICE)
}

#[test]
fn a_click_on_the_wrong_target_gives_the_reason() {
    let mut game = choice();
    game.click("7♠").click("2♣").shows("2♣ is four places away");
    assert_eq!(game.row(), CHOICE);
    assert_eq!(game.click("4♠").row(), "2S 2C 7S 9H 7D");
}

#[test]
fn a_drop_on_the_wrong_pile_or_back_where_it_began_moves_nothing() {
    let mut game = choice();
    game.drag("7♠", "9♥").shows("9♥ is two places away");
    let (from, away) = (game.find("2♣"), game.find("9♥"));
    game.mouse(MouseEventKind::Down(Left), from).mouse(MouseEventKind::Drag(Left), away);
    game.mouse(MouseEventKind::Up(Left), from).wait();
    assert_eq!(game.row(), CHOICE);
}

#[test]
fn a_stuck_pile_says_so_and_leaves_the_selection_alone() {
    choice().click("9♥").shows("9♥ has no match to move onto").shows("Enter moves 2♣ onto 2♠");
}

#[test]
fn a_hint_gives_way_when_the_selection_leaves_it() {
    let mut game = Game::puzzle(Colours::Many);
    let hint = game.press("hh").app.view.hint.clone().unwrap().prose.to_string();
    let start: String = hint.chars().take(30).collect();
    game.shows(&start).press("⇥").shows("Enter moves 6♥ onto 9♥");
    assert!(!game.text().contains(&start));
    assert_eq!(game.press("h").shows(&start).press("\n").row(), "6S 9H 9C 6H");
}

#[test]
fn a_late_hint_does_not_move_the_cursor() {
    let mut game = Game::puzzle(Colours::Many);
    assert_eq!(game.hurry("h⇥").wait().press("\n").row(), "6S 6H KC 9C");
}

#[test]
fn letters_work_under_caps_lock_and_r_never_restarts_unasked() {
    let mut game = Game::puzzle(Colours::Many);
    let (start, id) = (game.row(), game.app.view.game.clone());
    let moved = game.press("\n").row();
    assert_eq!(game.press("U").row(), start);
    assert_eq!(game.press("R").row(), moved);
    game.press("R").shows("Restart this deal?").press("RRR");
    assert_eq!((game.row(), &game.app.view.game), (moved, &id));
    game.press("S").shows("Statistics").press("QH").shows("Look at");
    assert_eq!(game.press("uR\n").row(), start);
    assert_ne!(game.app.view.game, id);
}

#[test]
fn a_key_during_quick_play_shows_the_choice_and_does_not_make_it() {
    for key in ["\n", " ", "1"] {
        let mut game = Game::of_cards(Rules::LENIENT, "2S 9H 4D 4C KD");
        game.press("o→⎋").hurry(" ").hurry(key).shows("Enter moves 4♣ onto 4♦");
        assert_eq!(game.row(), "2S 9H 4D 4C");
        assert_ne!(game.hurry(key).row(), "2S 9H 4D 4C");
    }
}

#[test]
fn stopping_the_coach_calls_off_the_move_that_it_is_thinking_about() {
    let mut game = choice();
    game.hurry("a").pass(Duration::ZERO);
    assert!(!game.app.requests.is_empty());
    game.hurry("x").wait().shows("Paused.");
    assert_eq!(game.row(), CHOICE);
}

#[test]
fn honest_mode_refuses_the_verdict_and_keeps_the_setting() {
    let mut game = choice();
    game.press("g↓→\nW").shows("Honest mode has no").press("o↓↓→").shows("Honest mode has no");
    assert!(!game.app.view.settings.show_verdict);

    let mut game = choice();
    game.press("wg↓→\nW").shows("Honest mode has no");
    assert!(game.app.view.settings.show_verdict);
}

#[test]
fn a_double_click_does_not_fall_through() {
    assert_eq!(Game::of_cards(Rules::OPEN, "2S 2C 2D 2H").double_click("2♣").row(), "2C 2D 2H");
    Game::puzzle(Colours::Many).double_click("a auto").shows("The coach is playing");
    Game::puzzle(Colours::Many).press("g").double_click("Enter start").shows("52 piles");

    let mut game = Game::of_cards(Rules::CLASSIC, "2S 9H 4D");
    assert_eq!(game.double_click("Space deal").wait().row(), "2S 9H", "the same button repeats");
    let deal = game.find("Space deal");
    for _ in 0..5 {
        game.drag_between(deal, deal).pass(Duration::from_millis(300));
    }
    assert!(game.app.view.outcome.is_some());
}

#[test]
fn a_deck_pasted_as_keys_is_never_played_as_keys() {
    let mut game = choice();
    game.paste_as_keys("AS 2S\t3S\nQH KH\n").wait().shows("[Own deck]");
    assert_eq!((game.row(), game.app.controls.len()), (CHOICE.to_owned(), 0));
    assert_eq!(game.press("\n").row(), "AS 2S 3S QH KH");

    // Over a slow line the keys come one at a time.
    game.press("g↑↑←").hurry("4D 5D\n\n6D\n").wait();
    assert_eq!(game.row(), "4D 5D 6D");
}

pub fn move_between(before: &Board, after: &Board) -> Option<Move> {
    let mut moves = before.piles.iter().flat_map(|pile| &pile.targets);
    moves.find_map(|target| match target.action {
        Action::Move(step) if after.place_of(step.covered).is_none() => {
            let depth = |board: &Board| board.piles[board.place_of(step.mover).unwrap()].depth;
            (depth(after) > depth(before)).then_some(step)
        }
        _ => None,
    })
}

#[test]
fn random_input_plays_only_the_move_that_it_is_aimed_at() {
    let (mut random, mut moves) = (Random::new(9), 0);
    let mut pick = |count: usize| random.below(count as u32) as usize;
    for (number, rules) in
        (1..=8).zip(["open", "relaxed", "23-skidoo", "open, reach 1/4/6, two-way"].repeat(2))
    {
        let deal = DealChoice::Cards(DealNumber::new(number).deck().first(14));
        let mut game = Game::new(rules.parse().unwrap(), deal, Colours::Many);
        for _ in 0..120 {
            let (before, screen) = (game.app.view.board.clone(), game.text());
            let hint = game.app.view.hint.clone();
            let [one, other] = [(); 2].map(|()| before.piles[pick(before.piles.len())].card);
            let [name, other_name] = [one, other].map(|card| format!("{card:#}"));
            let hinted = before.marked(accordion_session::view::MarkKind::Hint);
            let input = pick(8);
            match input {
                0..=2 => game.click(&name),
                3 if one != other => game.drag(&name, &other_name),
                4 => game.press("\n"),
                _ => game.press(["←", "→", "↑", "⇥", "⎋", "h", "h", "u"][pick(8)]),
            };
            if game.app.view.board.piles.len() >= before.piles.len() {
                continue;
            }
            let step = move_between(&before, &game.app.view.board).unwrap();
            let mover = format!("{:#}", step.mover);
            let is_hinted = hint.is_some() && hinted == Some(step.mover);
            let is_aimed = match input {
                0..=2 if step.mover == one => {
                    before.piles[before.place_of(one).unwrap()].targets.len() == 1
                }
                0..=2 => step.covered == one && screen.contains(&format!("┃{mover}")),
                3 => (step.mover, step.covered) == (one, other),
                4 => screen.contains(&format!("Enter moves {step:#}")) || is_hinted,
                _ => false,
            };
            assert!(is_aimed, "input {input} on {name} played {step:#}:\n{screen}");
            moves += 1;
        }
    }
    assert!(moves > 50, "{moves}");
}
