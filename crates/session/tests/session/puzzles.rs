//! Puzzles, and the progress that they leave.

use crate::support::{CARDS, History, LOSS, Learner, Player};
use accordion_core::{DealNumber, Random, Rules};
use accordion_session::view::{MarkKind, PracticeKind, PracticeState};
use accordion_session::{Command, DealChoice, DealFilter, Link, PracticeStep, Record, Start};
use accordion_session::{Statistics, Worker};

fn at_level(level: u8) -> Learner {
    let mut learner = Learner::new();
    learner.start(Start::Level(level));
    learner
}

fn open(learner: &mut Learner, link: &str) -> String {
    learner.send(Command::OpenLink(link.parse().unwrap()))
}

#[test]
fn every_move_is_answered_and_a_wrong_one_must_be_taken_back() {
    let mut learner = at_level(3);
    let row = learner.player.row();
    assert_eq!(learner.task().heading, "Level 3 · Puzzle 1");
    let said = learner.spoil();
    assert!(said.contains("the row can't be won"), "{said}");
    assert_eq!(learner.task().state, PracticeState::Wrong);
    assert_eq!(learner.task().offers[0].step, PracticeStep::TakeBack);
    assert!(learner.send(Command::Hint).contains("Take the move back"));

    learner.step(PracticeStep::TakeBack);
    assert_eq!(learner.task().state, PracticeState::Playing);
    let said = learner.send(Command::Play(learner.moves(true)[0]));
    assert!(said.contains("Yes, that still wins."), "{said}");
    learner.solve();
    assert_eq!(learner.task().prose.to_string(), "Solved.");
    assert!(learner.player.view.outcome.is_none() && !learner.player.view.can_undo);
    learner.step(PracticeStep::Retry);
    assert_eq!(learner.player.row(), row);
}

#[test]
fn a_stranded_card_is_marked_and_named() {
    let mut learner = Learner::new();
    let mut stranded = 0;
    for number in 1..=20 {
        learner.start(Start::Puzzle(2, number));
        let said = learner.spoil();
        for pile in learner.player.view.board.piles.iter() {
            let is_named = said.contains(&format!("It strands {:#}", pile.card));
            assert_eq!(
                learner.player.view.board.marked(MarkKind::Warning) == Some(pile.card),
                is_named,
                "{said}"
            );
            stranded += usize::from(is_named);
        }
    }
    assert!(stranded > 0);
}

#[test]
fn moves_made_before_the_answer_comes_are_judged_at_the_first_wrong_one() {
    let mut learner = Learner::new();
    let wrong = (1..).find_map(|number| {
        learner.start(Start::Puzzle(5, number));
        learner.moves(false).first().copied()
    });
    let (row, player) = (learner.player.row(), &mut learner.player);
    let mut requests = player.send_only(Command::Play(wrong.unwrap())).requests;
    let further = player.view.board.piles.iter().flat_map(|pile| &pile.targets).next().unwrap();
    assert!(player.send_only(Command::Play(further.action)).requests.is_empty());
    player.send(Command::Answer(Worker::default().answer(&requests.remove(0), &|| false)));
    assert_eq!(learner.task().state, PracticeState::Wrong);
    learner.step(PracticeStep::TakeBack);
    assert_eq!(learner.player.row(), row);
}

#[test]
fn the_level_follows_the_results_and_outlasts_the_session() {
    let mut learner = at_level(1);
    let mut headings = Vec::new();
    for is_clean in [true, true, true, false, true, true, false, false] {
        if is_clean {
            learner.solve()
        } else {
            learner.solve_after_a_slip()
        }
        learner.step(PracticeStep::Next);
        headings.push(learner.task().heading.replace("Level ", "").replace(" · Puzzle ", "-"));
    }
    assert_eq!(headings, ["1-2", "2-1", "2-2", "2-3", "2-4", "3-1", "3-2", "2-5"]);

    let mut later = learner.returning();
    assert_eq!(later.course().summary, "Lessons passed: 0 of 8. Puzzles solved: 8.");
    let level = later.level().unwrap();
    later.start(level);
    assert_eq!(later.task().heading, "Level 2 · Puzzle 5");
}

#[test]
fn a_puzzle_counts_once_and_a_miss_above_the_level_costs_nothing() {
    let mut learner = at_level(1);
    for _ in 0..3 {
        learner.solve();
        learner.step(PracticeStep::Retry);
    }
    for number in 1..=2 {
        learner.start(Start::Puzzle(6, number));
        learner.spoil();
    }
    assert_eq!(learner.level(), Some(Start::Level(1)));
    learner.start(Start::Level(1));
    learner.solve();
    assert_eq!(learner.task().feedback.to_string(), "Up to level 2 of 10!");
}

#[test]
fn a_skipped_puzzle_does_not_come_straight_back() {
    let mut learner = at_level(1);
    learner.step(PracticeStep::Next);
    assert_eq!(learner.task().heading, "Level 1 · Puzzle 2");
}

#[test]
fn graded_full_deals_follow_the_last_level() {
    let mut learner = at_level(10);
    learner.solve();
    learner.step(PracticeStep::Next);
    learner.solve();
    assert_eq!(learner.level(), None);
    learner.step(PracticeStep::Next);
    let view = &learner.player.view;
    assert_eq!((view.practice.is_none(), view.rules, view.size), (true, Rules::OPEN, 52));
    assert_eq!(view.badges, ["easy deal"]);
}

#[test]
fn the_game_waits_behind_practice_and_comes_back_unchanged() {
    let mut learner = Learner::new();
    let deal = DealChoice::Number(DealNumber::new(7));
    learner.send(Command::NewGame { rules: Rules::CLASSIC, honest: true, deal });
    learner.history.play(&mut learner.player, "deal");
    let (view, saved) = (learner.player.view.clone(), learner.player.saved.clone());
    learner.start(Start::Level(1));
    learner.solve();
    assert!(learner.player.saved.is_practice());
    assert!(learner.player.send_only(Command::Practise(PracticeStep::Leave)).save.is_none());
    assert_eq!(learner.player.view, view);
    assert_eq!(learner.history.games[saved.id()], saved);
}

#[test]
fn progress_merges_in_any_order_and_stays_out_of_the_statistics() {
    let (mut phone, mut desk) = (at_level(1), Learner::new().returning());
    phone.solve();
    desk.start(Start::Puzzle(1, 2));
    desk.solve();
    let mut records: Vec<Record> =
        [&phone, &desk, &phone].iter().flat_map(|it| it.history.games.values().cloned()).collect();
    let mut random = Random::new(5);
    for _ in 0..4 {
        random.shuffle(&mut records);
        let mut merged = Learner { history: History::of(&records), ..desk.returning() };
        assert_eq!(merged.level(), Some(Start::Level(2)));
    }
    let scores = records.iter().map(|record| record.summary().unwrap().score);
    let today = "2027-01-15".parse().unwrap();
    assert_eq!(Statistics::of(scores, today).tabs, Statistics::of([], today).tabs);
}

#[test]
fn a_link_opens_its_puzzle_and_resumes_it() {
    let mut learner = Learner::new();
    open(&mut learner, "https://example.com/#puzzle=4-17");
    assert_eq!(learner.task().heading, "Level 4 · Puzzle 17");
    assert_eq!(learner.player.view.link.to_string(), "puzzle=4-17");
    learner.send(Command::Play(learner.moves(true)[0]));

    let mut reloaded = learner.returning();
    open(&mut reloaded, "puzzle=4-17");
    assert_eq!(reloaded.player.row(), learner.player.row());
    for link in ["puzzle=2026-12-26", "lesson=slide-and-leap"] {
        open(&mut reloaded, link);
        assert_eq!(reloaded.player.view.link.to_string(), link);
    }
    for link in ["puzzle=11-1", "puzzle=1-0", "puzzle=3", "lesson=juggling", "puzzle=1-1&lesson=1"]
    {
        assert!(link.parse::<Link>().is_err(), "{link}");
    }
}

#[test]
fn what_does_not_exist_is_refused_by_name() {
    let mut learner = Learner::new();
    assert!(learner.start(Start::Level(0)).contains("Levels run from 1 to 10"));
    assert!(learner.start(Start::Lesson("99".into())).contains("no such lesson"));
    assert!(learner.start(Start::Endgame).contains("no endgame"));
    assert_eq!(learner.step(PracticeStep::Next), "No lesson or puzzle is open.");
}

#[test]
fn a_lost_endgame_comes_back_until_it_is_won() {
    let mut learner = Learner::new();
    let deal = DealChoice::Number(DealNumber::new(1));
    learner.send(Command::NewGame { rules: Rules::OPEN, honest: false, deal });
    while learner.player.view.board.piles.len() > 14 {
        learner.send(Command::CoachStep);
    }
    learner.spoil();
    learner.history.play_out(&mut learner.player, false);

    let mut later = learner.returning();
    later.start(Start::Level(1));
    let kinds = [(); 3].map(|()| {
        later.solve();
        later.step(PracticeStep::Next);
        later.task().kind
    });
    assert_eq!(kinds, [PracticeKind::Puzzle, PracticeKind::Puzzle, PracticeKind::Endgame]);
    later.solve();
    assert!(later.start(Start::Endgame).contains("no endgame"));
}

#[test]
fn a_short_deck_of_a_puzzles_cards_is_not_a_replay_of_it() {
    let mut learner = at_level(1);
    let deal = DealChoice::Cards(learner.player.row().parse().unwrap());
    learner.solve();
    learner.send(Command::NewGame { rules: Rules::OPEN, honest: false, deal });
    assert!(learner.player.view.practice.is_none() && !learner.player.view.replayed);
}

#[test]
fn practice_never_becomes_the_current_game() {
    let mut learner = at_level(1);
    learner.solve();
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.play(LOSS);
    player.send(Command::Resume(learner.player.saved.clone()));
    assert!(player.view.outcome.is_some());
    assert_eq!(Player::resuming(Some(learner.player.saved)).view.rules, Rules::CLASSIC);
}

#[test]
fn a_hint_before_the_first_move_outlasts_starting_again() {
    for again in [Command::Restart, Command::Learn(Start::Puzzle(1, 1))] {
        let mut learner = at_level(1);
        learner.send(Command::Hint);
        learner.send(again);
        learner.solve();
        assert_eq!(learner.task().prose.to_string(), "Solved.");
    }
}

#[test]
fn finishing_a_missed_puzzle_later_leaves_the_level_alone() {
    let mut learner = at_level(1);
    learner.solve();
    learner.start(Start::Puzzle(1, 2));
    learner.send(Command::CoachStep);
    learner.start(Start::Puzzle(1, 3));
    learner.solve();
    learner.start(Start::Puzzle(1, 2));
    learner.solve();
    assert!(!learner.task().feedback.to_string().contains("Up to"));
    assert_eq!(learner.returning().level(), Some(Start::Level(1)));
}

#[test]
fn past_the_last_level_neither_skip_nor_continue_abandons_a_game() {
    let mut learner = at_level(10);
    for _ in 0..2 {
        learner.solve();
        learner.step(PracticeStep::Next);
    }
    learner.send(Command::CoachStep);
    let game = learner.player.view.game.clone();
    learner.start(Start::Level(3));
    learner.step(PracticeStep::Next);
    assert_eq!(learner.task().heading, "Level 3 · Puzzle 2");
    assert_eq!(learner.player.view.current.id, game);
    learner.start(Start::FullDeal(DealFilter::Easy));
    assert_eq!(learner.player.view.game, game);
}

#[test]
fn resuming_the_waiting_game_closes_the_task() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.play("9C>KC");
    player.send(Command::Learn(Start::Lesson("1".into())));
    player.send(Command::Resume(player.saved.clone()));
    assert_eq!((player.view.practice.is_none(), &*player.row()), (true, "6S 9H 9C 6H"));
}

#[test]
fn continuing_after_part_of_a_lesson_goes_on_with_it() {
    let mut learner = Learner::new();
    learner.start(Start::Continue);
    learner.solve();
    learner.start(Start::Continue);
    assert_eq!((learner.task().kind, learner.task().step), (PracticeKind::Lesson, 2));
}
