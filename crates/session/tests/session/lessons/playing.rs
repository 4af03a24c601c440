//! Every lesson, played through a session from the first to the last, wrong moves and all.

use accordion_core::Action;
use accordion_session::view::{MarkKind, Practice, PracticeState};
use accordion_session::{Command, Loaded, PracticeStep, Record, Start, text};
use accordion_solver::habits;

use super::files::{Task, actions, lessons, tasks};
use crate::support::Player;

fn practice(player: &Player) -> &Practice {
    player.view.practice.as_ref().unwrap()
}

fn shown(player: &Player) -> String {
    practice(player).prose.to_string()
}

fn fail_and_take_back(player: &mut Player, task: &Task, action: Action) {
    let (row, id) = (player.row(), &task.say);
    player.insist(action);
    assert_eq!(practice(player).state, PracticeState::Wrong, "{id}: {action}");
    let feedback = practice(player).feedback.to_string();
    assert!(task.stuck.iter().all(|nudge| feedback.ends_with(&text!(nudge))), "{feedback}");
    player.send(Command::Practise(PracticeStep::TakeBack));
    assert_eq!((player.row(), practice(player).state), (row, PracticeState::Playing), "{id}");
}

/// Follows the guide, and then the habits or, with a stock, the one sound move.
fn make_moves(player: &mut Player, task: &Task) {
    let (mut position, mut guide) = (task.start(), task.guide.iter());
    while practice(player).state == PracticeState::Playing {
        let action = match guide.next() {
            Some((action, id)) => {
                assert!(shown(player).ends_with(&text!(id)), "{id}");
                *action
            }
            None if position.stock().is_empty() => {
                habits::choose(&position, habits::offer(position.row())).unwrap().step.into()
            }
            None => actions(task.claims.sound.as_ref().unwrap())[0],
        };
        if task.guided_line().contains(&action) {
            let arrows = player.view.board.arrows.iter().map(|it| format!("{}>{}", it.from, it.to));
            assert_eq!(Vec::from_iter(arrows), [action.to_string()], "{}", task.say);
        }
        player.send(Command::Play(action));
        position.play(action).unwrap();
    }
    assert!(guide.next().is_none(), "{} ends before its guide does", task.say);
}

#[test]
fn the_course_is_played_from_its_first_task_to_its_last() {
    let mut player = Player::resuming(None);
    player.send(Command::Learn(Start::Lesson(lessons().remove(0).id)));
    let mut saved = Vec::new();
    for task in tasks() {
        // The guided game stands between the first lessons and the last.
        if player.view.practice.is_none() {
            assert!(player.view.guard.is_some() && player.view.size == 52);
            player.send(Command::Learn(Start::Lesson("10".into())));
        }
        let board = &player.view.board;
        assert!(task.marks.iter().all(|it| board.marks_on(it.0).any(|mark| mark.label == it.2)));
        assert!(
            task.arrows
                .iter()
                .all(|it| board.arrows.iter().any(|arrow| (arrow.from, arrow.to) == (it.0, it.1)))
        );
        assert_eq!(player.row(), task.start().row().to_string());
        assert!(shown(&player).starts_with(&text!(&task.say)), "{}", task.say);
        assert_eq!(board.marked(MarkKind::Sweeper).is_some(), task.plan, "{}", task.say);
        assert_eq!(player.view.plan.is_some(), task.plan && task.goal != "choose", "{}", task.say);
        assert_eq!(practice(&player).line_length, task.line_length);
        for action in actions(&task.claims.tempting) {
            fail_and_take_back(&mut player, &task, action);
        }
        make_moves(&mut player, &task);
        assert_eq!(practice(&player).state, PracticeState::Done, "{}", task.say);
        assert_eq!(shown(&player), text!(&task.done));
        saved.push(player.saved.clone());
        player.send(Command::Practise(PracticeStep::Next));
    }
    let mut player = Player::resuming(None);
    player.send(Command::Learn(Start::Menu));
    saved.retain(Record::is_practice);
    player.send(Command::Loaded(Loaded { records: saved, scores: Vec::new() }));
    let course = player.view.course.unwrap();
    assert!(course.next.start == Start::Guided && course.levels[3].is_current);
    let entries = course.lessons;
    assert_eq!(entries.iter().filter(|entry| entry.is_done).count(), lessons().len() - 1);
}

#[test]
fn any_sound_move_is_accepted() {
    for lesson in lessons() {
        for (place, task) in lesson.tasks.iter().enumerate() {
            for action in actions(task.claims.sound.as_deref().unwrap_or_default()) {
                let mut player = Player::resuming(None);
                player.send(Command::Learn(Start::Lesson(lesson.id.clone())));
                for _ in 0..place {
                    player.send(Command::Practise(PracticeStep::Next));
                }
                player.send(Command::Play(action));
                assert_eq!(player.row(), task.start().after(&[action]).unwrap().row().to_string());
                let is_done = task.goal == "choose";
                let expected = if is_done { PracticeState::Done } else { PracticeState::Playing };
                assert_eq!(practice(&player).state, expected, "{}: {action}", task.say);
            }
        }
    }
}
