//! A lesson that is left goes on in a later session.

use accordion_session::view::PracticeState;
use accordion_session::{Command, PracticeStep, Start};

use crate::support::Learner;

const HOUR_MS: u64 = 60 * 60 * 1000;

fn sweeping() -> Start {
    Start::Lesson("sweeping".to_owned())
}

fn two_moves_into_its_second_task() -> Learner {
    let mut learner = Learner::new();
    learner.start(sweeping());
    learner.step(PracticeStep::Next);
    for _ in 0..2 {
        learner.send(Command::CoachStep);
    }
    assert_eq!(learner.player.view.board.piles.len(), 9);
    learner
}

#[test]
fn it_resumes_from_its_name_its_link_and_continue() {
    let left = two_moves_into_its_second_task();
    let link = Command::OpenLink(left.player.view.link.clone());
    for command in [Command::Learn(sweeping()), link, Command::Learn(Start::Continue)] {
        let mut learner = left.returning();
        learner.send(command);
        assert_eq!((learner.task().step, learner.player.row()), (2, left.player.row()));
        assert_eq!(learner.task().state, PracticeState::Playing);
        assert!(learner.course().lessons.iter().all(|lesson| !lesson.is_done));
    }
}

#[test]
fn a_wrong_move_is_still_wrong_after_resuming() {
    let mut left = Learner::new();
    left.start(Start::Lesson("last-piles".to_owned()));
    left.spoil();
    let mut learner = left.returning();
    learner.start(Start::Continue);
    assert_eq!(learner.task(), left.task());
    assert_eq!(learner.task().state, PracticeState::Wrong);
}

#[test]
fn it_starts_again_the_next_day() {
    let mut learner = two_moves_into_its_second_task().returning();
    learner.player.now += 12 * HOUR_MS;
    learner.start(Start::Continue);
    assert!(learner.task().step == 1 && learner.task().heading.starts_with("Lesson 8"));
}

#[test]
fn it_starts_again_once_passed_and_stays_passed_after_an_undo() {
    let mut learner = two_moves_into_its_second_task().returning();
    learner.start(sweeping());
    learner.solve();
    learner.send(Command::Undo);
    let mut learner = learner.returning();
    assert!(learner.course().lessons[7].is_done);
    learner.start(sweeping());
    assert_eq!(learner.task().step, 1);
}
