//! What a worker finds is asked for early, and is not lost on a player who does not wait.

use crate::support::{CARDS, LOSS, Player, WIN};
use accordion_core::{Action, Rules};
use accordion_session::view::VerdictState;
use accordion_session::{Command, Record, Session, Settings, Start, Update, Worker};

/// A game that has just been lost, with the update whose requests are unanswered.
fn just_finished() -> (Player, Update) {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    let line = LOSS.split(' ').map(|action| action.parse().unwrap()).collect();
    let update = player.send_only(Command::PlayLine(line));
    assert!(player.saved.skill().is_none());
    (player, update)
}

/// Answers an update's requests, and gives the records that are then to be stored.
fn answer(session: &mut Session, update: &Update) -> Vec<Record> {
    let saved = update.requests.iter().flat_map(|request| {
        let answer = Worker::default().answer(request, &|| false);
        let update = session.apply(Command::Answer(answer), 1_900_000_000_000);
        update.save.into_iter().chain(update.records)
    });
    saved.collect()
}

fn is_scored(game: &Record, saved: Vec<Record>) -> bool {
    saved.into_iter().fold(game.clone(), Record::merge).skill().is_some()
}

#[test]
fn the_result_is_shown_at_once_and_says_that_the_score_is_to_come() {
    let (mut player, update) = just_finished();
    let outcome = update.view.outcome.as_ref().unwrap();
    assert_eq!((outcome.piles, outcome.waiting.as_deref()), (2, Some("Scoring your game…")));
    assert_eq!(update.requests.len(), 1);

    answer(&mut player.session, &update);
    player.send(Command::Refresh);
    let outcome = player.view.outcome.unwrap();
    assert!(outcome.waiting.is_none() && outcome.skill.is_some() && outcome.par.unwrap().won);
    assert_eq!(outcome.go_back.as_deref(), Some("Back to move 1"));
}

#[test]
fn the_score_is_kept_wherever_the_player_has_gone() {
    let ways = [
        vec![Command::Undo],
        vec![Command::Restart],
        vec![Command::Restart, Command::Play("9C>KC".parse().unwrap()), Command::Restart],
        vec![Command::Study(None)],
        vec![Command::Learn(Start::Lesson("chains".to_owned()))],
    ];
    for way in ways {
        let (mut player, update) = just_finished();
        let (game, shown) = (player.saved.clone(), format!("{way:?}"));
        way.into_iter().for_each(|command| assert!(!player.send_only(command).refused, "{shown}"));
        assert!(is_scored(&game, answer(&mut player.session, &update)), "{shown}");
    }
}

#[test]
fn a_late_score_comes_with_the_game_as_it_was_left_and_a_better_finish_gets_one_too() {
    let (mut player, update) = just_finished();
    (0..3).for_each(|_| drop(player.send_only(Command::Undo)));
    player.send_only(Command::PlayLine(WIN.split(' ').map(|it| it.parse().unwrap()).collect()));
    player.send_only(Command::Restart);
    let answer = Worker::default().answer(&update.requests[0], &|| false);
    player.send(Command::Answer(answer));
    let saved: serde_json::Value = serde_json::from_str(&player.saved.to_string()).unwrap();
    assert!(saved["better"]["piles"] == 1 && saved["better"]["skill"].is_object(), "{saved}");
}

#[test]
fn a_game_that_was_quit_before_its_score_gets_it_at_the_next_start_and_keeps_its_date() {
    let game = just_finished().0.saved;
    let start = |current| Session::start(1, 1_900_000_000_000, Settings::default(), current);

    let (mut session, update) = start(Some(game.clone()));
    let saved = answer(&mut session, &update);
    assert!(saved.iter().all(|record| record.updated_at() == game.updated_at()));
    assert!(is_scored(&game, saved));

    let mut session = start(None).0;
    let update = session.apply(Command::SetAside(game.clone()), 1_900_000_000_000);
    assert!(is_scored(&game, answer(&mut session, &update)));
}

#[test]
fn a_look_back_that_is_cut_short_does_not_call_the_game_lost() {
    let mut player = Player::with_deal(Rules::OPEN, 617);
    player.send(Command::CoachStep);
    let request = player.send_only(Command::BackToWinnable).requests.remove(0);
    let said = player.send(Command::Answer(Worker::default().answer(&request, &|| true)));
    assert_eq!(said, "The solver could not tell whether this game was ever winnable.");
}

#[test]
fn the_next_verdict_is_found_while_the_player_thinks() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.configure(|settings| settings.show_verdict = true);
    for (action, state) in [("9C>KC", VerdictState::Winnable), ("6H>9H", VerdictState::Unwinnable)]
    {
        let update = player.send_only(Command::Play(action.parse::<Action>().unwrap()));
        assert_eq!(update.view.verdict.unwrap().state, state, "{action}");
        player.send(Command::Undo);
    }
}
