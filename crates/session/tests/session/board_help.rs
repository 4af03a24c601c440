//! The analysis board gives no help that goes uncounted, and plays no game behind it.

use accordion_core::Rules;
use accordion_session::{Command, DealChoice, Settings};

use crate::board::{open, play, playing, study};
use crate::support::{CARDS, Learner, WIN};

const BOARD: &str = "cards=6S9HKC9C6H&rules=open";

fn other_game(learner: &mut Learner, cards: &str) {
    let deal = DealChoice::Cards(cards.parse().unwrap());
    learner.send(Command::NewGame { rules: Rules::OPEN, honest: false, deal });
}

#[test]
fn a_side_line_in_a_link_gives_the_cards_away_as_its_own_line_does() {
    for field in ["line", "side", "also"] {
        let mut learner = playing("");
        open(&mut learner, &format!("{BOARD}&{field}=9CKC6H6S9H6H9C9H&at=0"));
        learner.send(Command::StudyClose);
        play(&mut learner, WIN);
        assert!(learner.player.view.replayed, "{field}");
    }
}

#[test]
fn a_setting_changed_on_the_board_neither_plays_nor_helps_the_game_behind_it() {
    let mut learner = playing("9C>KC 6H>6S 9H>6H");
    open(&mut learner, "row=2S9DKH6H&rules=open");
    let mut settings: Settings = learner.player.view.settings;
    (settings.auto_move, settings.show_verdict) = (true, true);
    learner.send(Command::Configure(settings));
    learner.send(Command::StudyClose);
    assert_eq!((learner.player.row().as_str(), learner.player.view.assisted), ("9H 9C", false));
}

#[test]
fn advice_is_help_in_a_game_that_was_set_aside_however_long_ago() {
    for others in [&["AS 2S 3S"][..], &["AS 2S 3S", "AH 2H 3H"]] {
        let mut learner = playing("9C>KC");
        learner.send(Command::Undo);
        let game = learner.player.current.clone();
        for cards in others {
            other_game(&mut learner, cards);
            learner.send(Command::CoachStep);
        }
        open(&mut learner, &format!("{BOARD}&at=0"));
        learner.send(Command::StudyAdvice(true));
        learner.send(if others.len() == 1 { Command::PreviousGame } else { Command::Resume(game) });
        play(&mut learner, WIN);
        assert!(learner.player.current.to_string().contains(r#""won_with":"coach""#), "{others:?}");
    }
}

#[test]
fn an_honest_game_gets_no_board_by_its_row_or_by_being_set_aside() {
    let mut learner = Learner::new();
    let deal = DealChoice::Cards(CARDS.parse().unwrap());
    learner.send(Command::NewGame { rules: Rules::OPEN, honest: true, deal });
    play(&mut learner, "9C>KC");
    open(&mut learner, "row=6S9H9C6H&rules=open");
    assert!(learner.player.view.study.is_none());
    other_game(&mut learner, "AS 2S 3S");
    open(&mut learner, &format!("{BOARD}&at=0"));
    assert!(learner.player.view.study.is_none());
}

#[test]
fn lines_outlast_a_correction_and_come_with_a_link_after_one_was_forgotten() {
    let mut learner = Learner::new();
    open(&mut learner, "row=6S9DKH6D&rules=open");
    learner.send(Command::Play("6D>6S".parse().unwrap()));
    let mut setup = study(&learner).setup.clone().unwrap();
    setup.row[3] = "6H".parse().unwrap();
    learner.send(Command::SetUp(setup));
    learner.send(Command::StudyClose);
    open(&mut learner, "row=6S9DKH6H&rules=open");
    assert_eq!(study(&learner).lines.len(), 1);

    learner.send(Command::Play("6H>KH".parse().unwrap()));
    learner.send(Command::StudyForget);
    learner.send(Command::StudyClose);
    open(&mut learner, "row=6S9DKH6H&rules=open&side=6HKH&at=1");
    assert_eq!(study(&learner).lines.len(), 2);
}
