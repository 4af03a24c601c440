//! What a player comes back to: the same position, help and progress.

use crate::support::{History, Learner, Player};
use accordion_core::{Action, DealNumber, Random, Rank, Rules};
use accordion_session::view::{PracticeKind, PracticeState};
use accordion_session::{Command, DealChoice, DealFilter, PracticeStep, Record, Session, Start};

/// A session started afresh from the store, as after a reload.
fn reloaded(left: &Learner) -> Learner {
    let (now, current) =
        (left.player.now + 1_000, left.player.current.to_string().parse().unwrap());
    let (session, update) = Session::start(now, now, left.player.view.settings, Some(current));
    let Player { saved, current, .. } = &left.player;
    let (view, saved, current) = (update.view.clone(), saved.clone(), current.clone());
    let mut back = Learner {
        player: Player { session, view, saved, current, now },
        history: left.history.clone(),
    };
    back.history.follow(&mut back.player, update);
    if let Some(link) = left.player.view.practice.as_ref().and_then(|task| task.bookmark.clone()) {
        back.send(Command::OpenLink(link.to_string().parse().unwrap()));
    }
    back
}

fn any_command(learner: &Learner, random: &mut Random) -> Command {
    let view = &learner.player.view;
    let moves = view.board.piles.iter().flat_map(|pile| &pile.targets).map(|target| target.action);
    let actions: Vec<_> = moves.chain([Action::Deal]).collect();
    let mut pick = |count: usize| random.below(count as u32) as usize;
    let steps =
        [PracticeStep::Next, PracticeStep::Retry, PracticeStep::TakeBack, PracticeStep::Show];
    match pick(40) {
        0 | 1 => Command::Learn(Start::Lesson((1 + pick(8)).to_string())),
        2 | 3 => Command::Learn(Start::Puzzle(1 + pick(2) as u8, 1 + pick(3) as u32)),
        4 => Command::Learn([Start::Continue, Start::Endgame][pick(2)].clone()),
        5 | 6 => {
            let deal =
                DealChoice::Short { number: Some(DealNumber::new(pick(4) as u64)), size: 12 };
            Command::NewGame {
                rules: [Rules::OPEN, Rules::CLASSIC][pick(2)],
                honest: pick(5) == 0,
                deal,
            }
        }
        7 => Command::Practise(PracticeStep::Leave),
        8..=14 => Command::Practise(steps[pick(4)]),
        15..=17 => Command::Hint,
        18 | 19 => Command::Undo,
        20 => [Command::Redo, Command::Confirm, Command::Guide(true)][pick(3)].clone(),
        21 => Command::Restart,
        22 => Command::Mark(Rank::all().nth(pick(14))),
        23 => [Command::Study(None), Command::StudyTry, Command::StudyPlay][pick(3)].clone(),
        24 => Command::PreviousGame,
        25..=30 => Command::CoachStep,
        _ => Command::Play(actions[pick(actions.len())]),
    }
}

#[test]
fn after_any_commands_a_fresh_session_shows_the_same_position_help_and_progress() {
    let mut kinds = Vec::new();
    for seed in 0..12 {
        let (mut learner, mut random) = (Learner::new(), Random::new(seed));
        for turn in 0..60 {
            let command = any_command(&learner, &mut random);
            let place = format!("seed {seed}, turn {turn}: {command:?}");
            learner.send(command);
            let mut back = reloaded(&learner);
            let kind = learner.player.view.practice.as_ref().map(|task| task.kind);
            kinds.push(kind);
            let shown = |it: &Learner| {
                let view = &it.player.view;
                let task = view
                    .practice
                    .as_ref()
                    .map(|it| (it.heading.clone(), it.step, it.state, it.prose.clone()));
                let cards = (it.player.row(), view.board.stock, view.marked, view.can_redo);
                (view.game.clone(), cards, view.assisted, view.replayed, view.badges.clone(), task)
            };
            // A try at a mistake is not saved, and the game behind it is.
            if kind == Some(PracticeKind::Mistake) {
                assert_eq!(back.player.view.current, learner.player.view.current, "{place}");
            } else {
                assert_eq!(shown(&back), shown(&learner), "{place}");
            }
            assert_eq!(back.course(), learner.course(), "{place}");
            learner.start(Start::Close);
        }
    }
    for kind in [None, Some(PracticeKind::Lesson), Some(PracticeKind::Puzzle)] {
        assert!(kinds.iter().filter(|&&it| it == kind).count() > 50, "{kind:?}");
    }
}

#[test]
fn hints_before_a_puzzles_first_move_outlast_a_reload() {
    let mut learner = Learner::new();
    learner.start(Start::Puzzle(3, 17));
    learner.send(Command::Hint);
    let mut back = reloaded(&learner);
    back.solve();
    assert_eq!(back.task().prose.to_string(), "Solved.");
}

/// Copies of a record, each a second after the last, with `edit` made to its text.
fn later_copies(
    record: &Record,
    count: u64,
    edit: impl Fn(&mut serde_json::Value, u64),
) -> Vec<Record> {
    let first: serde_json::Value = serde_json::from_str(&record.to_string()).unwrap();
    let copy = |number: u64| {
        let mut copy = first.clone();
        copy["id"] = format!("{}x{number}", record.id()).into();
        for time in ["started_at", "updated_at"] {
            copy[time] = (first[time].as_u64().unwrap() + 100_000 + number).into();
        }
        edit(&mut copy, number);
        copy.to_string().parse().unwrap()
    };
    (0..count).map(copy).collect()
}

#[test]
fn what_is_earned_outlasts_any_amount_of_later_play() {
    let mut learner = Learner::new();
    learner.start(Start::FullDeal(DealFilter::Easy));
    while learner.player.view.outcome.is_none() {
        learner.send(Command::CoachStep);
    }
    let unaided =
        learner.player.saved.to_string().replace("\"assisted\":true", "\"assisted\":false");
    let unaided: Record = unaided
        .replace(",\"won_with\":\"coach\"", "")
        .replace("\"hints\":51", "\"hints\":0")
        .parse()
        .unwrap();
    learner.history = History::of([&unaided]);
    learner.start(Start::Lesson("1".into()));
    for _ in 0..2 {
        learner.solve();
        learner.step(PracticeStep::Next);
    }
    learner.start(Start::Puzzle(1, 1));
    learner.send(Command::Hint);
    let attempts = later_copies(&learner.player.saved, 250, |copy, number| {
        copy["practice"] = format!("puzzle 9-{}", number + 1).into();
    });
    let mut other = Player::with_deal(Rules::OPEN, 1);
    other.now = learner.player.now;
    other.send(Command::CoachStep);
    let games = later_copies(&other.saved, 40, |_, _| {});
    attempts.iter().chain(&games).for_each(|record| learner.history.add(record));

    let mut later = learner.returning();
    let course = later.course();
    let is_done = |start: Start| {
        course.lessons.iter().chain(&course.path).any(|it| it.start == start && it.is_done)
    };
    assert!(is_done(course.lessons[0].start.clone()) && is_done(Start::FullDeal(DealFilter::Easy)));
    later.start(Start::Puzzle(1, 1));
    later.solve();
    assert_eq!(later.task().prose.to_string(), "Solved.");
}

#[test]
fn an_endgame_comes_after_three_puzzles_of_any_visits_and_outlasts_a_reload() {
    let mut learner = Learner::new();
    let deal = DealChoice::Number(DealNumber::new(1));
    learner.send(Command::NewGame { rules: Rules::OPEN, honest: false, deal });
    while learner.player.view.board.piles.len() > 14 {
        learner.send(Command::CoachStep);
    }
    learner.spoil();
    learner.history.play_out(&mut learner.player, false);
    learner.start(Start::Level(1));
    for _ in 0..3 {
        assert_eq!(learner.task().kind, PracticeKind::Puzzle);
        learner = reloaded(&learner);
        learner.solve();
        learner.step(PracticeStep::Next);
    }
    assert_eq!(learner.task().kind, PracticeKind::Endgame);
    assert_eq!(reloaded(&learner).task(), learner.task());
}

#[test]
fn nothing_is_promised_of_a_move_that_has_not_been_judged() {
    let mut player = Player::resuming(None);
    player.send(Command::Learn(Start::Lesson("1".into())));
    let update = player.send_only(Command::Play("6H>9H".parse().unwrap()));
    let task = update.view.practice.unwrap();
    let shown = task.prose.then(task.feedback).to_string();
    assert_eq!((task.state, &*shown), (PracticeState::Playing, "Checking that move…"));
}

#[test]
fn the_last_game_can_be_gone_back_to_after_moves_in_the_next() {
    let mut player = Player::with_deal(Rules::CLASSIC, 1);
    player.play("deal");
    let first = player.view.game.clone();
    player.send(Command::OpenLink("deal=2".parse().unwrap()));
    player.play("deal");
    assert!(player.view.can_return);
    player.send(Command::PreviousGame);
    assert_eq!((&player.view.game, player.view.steps), (&first, 1));
}

#[test]
fn switching_quick_play_on_acts_at_once() {
    let mut player = Player::with_deal(Rules::CLASSIC, 617);
    player.configure(|it| (it.auto_deal, it.auto_move) = (true, true));
    let moves = player.view.board.piles.iter().flat_map(|pile| &pile.targets).count();
    assert!(moves > 1, "{}", player.row());
}
