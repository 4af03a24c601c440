//! Selecting piles by typing their cards, and reading a row of several lines.

use accordion_core::{Action, DealNumber, Move, Position, Random, Rules};
use accordion_session::view::Board;
use accordion_solver::search::{Budget, Solver};

use super::game::Game;

/// 7♠ can go on 7♦ or 4♠, 2♣ on 2♠, 3♥ on 9♥ and 10♥ on 3♥. 9♥ is stuck.
const ROW: &str = "2S 2C 4S 9H 7D 7S 3H TH";

fn typing() -> Game {
    let mut game = Game::of_cards(Rules::OPEN, ROW);
    game.press("/");
    game
}

#[test]
fn a_typed_card_is_moved_by_enter() {
    for (keys, row) in [
        ("2c\n", "2C 4S 9H 7D 7S 3H TH"),
        ("2\n", "2C 4S 9H 7D 7S 3H TH"),
        ("10H\n", "2S 2C 4S 9H 7D 7S TH"),
        ("t\n", "2S 2C 4S 9H 7D 7S TH"),
        ("7s3\n", "2S 2C 7S 9H 7D 3H TH"),
        ("7s1\n", "2S 2C 4S 9H 7S 3H TH"),
        // A change of mind, to a card that starts like a distance.
        ("7s3h\n", "2S 2C 4S 3H 7D 7S TH"),
        ("7s10h\n", "2S 2C 4S 9H 7D 7S TH"),
    ] {
        assert_eq!(typing().press(keys).row(), row, "{keys:?}");
    }
}

#[test]
fn a_slip_moves_nothing_and_asks_for_no_help() {
    for keys in ["9h\n\n", "qs\n", "ah\n", "2c3\n", "1\n", "7s\n", "2ch\n", "2c⌫⌫\n", "k\n\n"] {
        let mut game = typing();
        assert_eq!(game.press(keys).row(), ROW, "{keys:?}");
        assert!(!game.app.view.assisted && game.app.controls.is_empty(), "{keys:?}");
    }
    typing().press("9h").shows("9♥ has no match to move onto");
    typing().press("qs").shows("Q♠ is not on top");
}

#[test]
fn the_usual_keys_come_back_after_escape() {
    assert_eq!(typing().press("7s⎋⎋⇤→3").row(), "2S 2C 7S 9H 7D 3H TH");
    assert_eq!(typing().press("2\nu").row(), ROW);
    typing().press("h").shows("Look at");
}

#[test]
fn typing_at_random_plays_only_the_move_on_show() {
    let (mut random, mut moves) = (Random::new(4), 0);
    let keys: Vec<char> = "a23456789t10jqkcdscds\n\n\n\n\n\n⌫→".chars().collect();
    for rules in ["open", "relaxed", "open, reach 1/4/6, two-way"] {
        let cards = DealNumber::new(7).deck().first(24).to_string();
        let mut game = Game::of_cards(rules.parse().unwrap(), &cards);
        game.press("/");
        for _ in 0..200 {
            let key = keys[random.below(keys.len() as u32) as usize];
            let (before, screen) = (game.app.view.board.clone(), game.text());
            if game.app.view.outcome.is_some() {
                break;
            }
            // With no rank before them, these two letters open the statistics and deal.
            let keys = if "ds".contains(key) { format!("5{key}") } else { key.to_string() };
            let after = &game.press(&keys).app.view.board;
            if let Some(step) = super::input::move_between(&before, after) {
                assert!(
                    key == '\n' && screen.contains(&format!("Enter moves {step:#}")),
                    "{screen}"
                );
                moves += 1;
            }
        }
    }
    assert!(moves > 15, "{moves}");
}

fn winning_line(number: u64) -> Vec<Move> {
    let start = Position::new(Rules::OPEN, DealNumber::new(number).deck());
    let line = Solver::new().solve(&start, Budget::DEFAULT, &|| false).line;
    line.iter()
        .filter_map(|&it| if let Action::Move(step) = it { Some(step) } else { None })
        .collect()
}

/// The suit is typed only if another pile of the rank can move, and the distance only if the pile
/// has a choice.
fn keys_to_type(board: &Board, step: Move) -> String {
    let movable = || board.piles.iter().filter(|pile| !pile.targets.is_empty());
    let is_alone = movable().filter(|pile| pile.rank == step.mover.rank()).count() == 1;
    let targets = &board.piles[board.place_of(step.mover).unwrap()].targets;
    let target = targets.iter().find(|target| target.action == step.into()).unwrap();
    let card =
        step.mover.to_string().chars().take(if is_alone { 1 } else { 2 }).collect::<Vec<_>>();
    card.into_iter().chain((targets.len() > 1).then_some(target.key)).chain(['\n']).collect()
}

#[test]
fn a_whole_deal_is_won_in_under_three_keys_a_move() {
    let (mut game, line) = (Game::numbered(Rules::OPEN, 1), winning_line(1));
    let mut presses = 1;
    game.press("/");
    for &step in &line {
        let keys = keys_to_type(&game.app.view.board, step);
        presses += keys.len();
        game.press(&keys);
    }
    assert_eq!(game.app.view.board.piles.len(), 1);
    assert!(presses < 3 * line.len(), "{presses}");
}

#[test]
fn each_line_starts_with_the_last_piles_of_the_one_above() {
    let mut game = Game::numbered(Rules::OPEN, 5);
    game.shows(" 7♦  4♠  9♥ │4♣ │").shows("K♣ ││2♦ ││2♣ ││2♠ │").shows(" 2♦  2♣  2♠ │5♠ │");
    let (x, y) = game.press("/ts").find(" 4♠  9♥ │4♣");
    game.drag_between((x + 1, y), (x + 1, y)).wait().shows("Moved 10♠ onto 4♠");
}

#[test]
fn a_pile_to_the_left_of_every_move_never_shifts() {
    let mut game = Game::numbered(Rules::OPEN, 1);
    game.press("/");
    for step in &winning_line(1)[..50] {
        let board = game.app.view.board.clone();
        let place = board.place_of(step.covered).unwrap().checked_sub(1);
        let name = place.map(|place| format!("{:#}", board.piles[place].card));
        let before = name.as_ref().map(|name| game.find(name));
        game.press(&keys_to_type(&board, *step));
        assert_eq!(name.map(|name| game.find(&name)), before);
    }
}

#[test]
fn a_mark_stays_in_the_review_and_can_be_changed_there() {
    let mut game = Game::of_cards(Rules::OPEN, "6S 9H KC 9C 6H");
    let stars = |game: &mut Game| game.text().matches('★').count();
    assert_eq!(stars(game.press("m9→\n\n\nv⇤")), 2);
    assert_eq!(stars(game.press("mk")), 1);
    assert_eq!(stars(game.press("m⎋")), 0);
}
