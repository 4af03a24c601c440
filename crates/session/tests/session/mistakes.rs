//! The plan, the coach's commentary, and the loop through a review's mistakes.

use crate::support::{CARDS, LOSS, Learner, Player};
use accordion_core::{Action, DealNumber, Rules};
use accordion_session::view::{MarkKind, PracticeState, Study};
use accordion_session::{Command, DealChoice, PracticeStep};

const SEVENS: &str = "QH 6C 9D 8C 7D JS 7C 9S 7S 7H";

fn reviewing(rules: Rules, deal: DealChoice, line: &str) -> Learner {
    let mut learner = Learner::new();
    learner.send(Command::NewGame { rules, honest: false, deal });
    learner.history.play(&mut learner.player, line);
    learner.history.play_out(&mut learner.player, false);
    learner.send(Command::Study(None));
    learner
}

fn study(learner: &Learner) -> &Study {
    learner.player.view.study.as_ref().unwrap()
}

fn marked(player: &Player, kind: MarkKind) -> String {
    let piles = player.view.board.marks.iter().filter(|mark| mark.kind == kind);
    piles.map(|pile| pile.card.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_plan_marks_the_sweepers_names_the_stage_and_is_not_help() {
    let mut player = Player::with_cards(Rules::OPEN, false, SEVENS);
    assert_eq!(marked(&player, MarkKind::Sweeper), "");
    player.configure(|settings| settings.show_plan = true);
    assert_eq!(marked(&player, MarkKind::Sweeper), "7D 7C 7S 7H");
    assert_eq!(marked(&player, MarkKind::Behind), "JS 9S");
    let plan = player.view.plan.clone().unwrap().to_string();
    assert_eq!(
        plan,
        "Your sweepers are the 7s. Clear the 2 cards behind them, working from the right."
    );
    player.play("7C>8C 9S>JS");
    assert!(player.view.plan.clone().unwrap().to_string().starts_with("Work out the last"));
    assert!(!player.view.assisted);

    let mut honest = Player::with_cards(Rules::OPEN, true, SEVENS);
    honest.configure(|settings| settings.show_plan = true);
    assert_eq!((honest.view.can_plan, honest.view.plan.clone()), (false, None));
    assert_eq!(marked(&honest, MarkKind::Sweeper), "");
}

#[test]
fn the_plan_says_when_the_sweepers_change_and_keeps_a_marked_rank() {
    let mut player = Player::with_cards(Rules::OPEN, false, "2C 3D 4H 9C 9D 9H 9S 7C 7D 7H 7S");
    player.configure(|settings| settings.show_plan = true);
    for line in ["7S>7H", "7S>7D"] {
        player.insist(line.parse().unwrap());
    }
    let plan = |player: &Player| player.view.plan.clone().unwrap().to_string();
    assert!(plan(&player).starts_with("New sweepers") && plan(&player).contains("the 9s"));
    player.send(Command::Mark("7".parse().ok()));
    assert!(plan(&player).starts_with("Your sweepers, the 7s"));
    assert_eq!(marked(&player, MarkKind::Sweeper), "7C 7S");
}

#[test]
fn a_hint_shows_the_sweepers_that_it_speaks_of() {
    let mut player = Player::with_cards(Rules::OPEN, false, "AD AS 7H 7C 5D QH 8S JS 7D 7S");
    player.send(Command::Hint);
    assert!(player.send(Command::Hint).contains("the 7s"));
    assert_eq!(marked(&player, MarkKind::Sweeper), "7H 7C 7D 7S");
}

#[test]
fn autoplay_gives_its_reason_at_every_step_of_a_hand() {
    let mut player = Player::with_deal(Rules::OPEN, 3);
    while player.view.outcome.is_none() {
        let said = player.send(Command::CoachStep);
        let reason = player.view.commentary.clone().unwrap().to_string();
        assert!(said.contains(&reason) && reason.contains(" onto "), "{said}");
    }
    player.undo(1);
    assert_eq!(player.view.commentary, None);
}

#[test]
fn a_blind_hint_says_so_beside_a_verdict_that_sees_the_stock() {
    let mut player = Player::with_cards(Rules::CLASSIC, false, "6S 9D KH 6H 2C");
    player.play("deal deal deal deal");
    player.send(Command::Hint);
    assert!(!player.send(Command::Hint).contains("blind"));
    player.configure(|settings| settings.show_verdict = true);
    assert!(player.send(Command::Hint).contains("The hint is blind to the stock"));
}

#[test]
fn a_mistake_answers_back_and_the_loop_ends_in_the_review() {
    let mut learner = reviewing(Rules::OPEN, DealChoice::Cards(CARDS.parse().unwrap()), LOSS);
    let (history, review) = (learner.history.clone(), study(&learner).review.clone().unwrap());
    let mistake = &review.mistakes[0];
    let said = learner.send(Command::StudyTry);
    assert!(said.starts_with("Mistake 1 of 1.") && said.ends_with("that still wins."), "{said}");

    assert!(learner.send(Command::Play(mistake.played)).contains("the row can't be won"));
    learner.step(PracticeStep::TakeBack);
    assert_eq!(learner.send(Command::Undo), "There is nothing to undo.");
    let said = learner.send(Command::Play(learner.moves(true)[0]));
    assert!(said.ends_with("Yes, that still wins."), "{said}");
    assert_eq!(learner.task().state, PracticeState::Done);

    let said = learner.step(PracticeStep::Next);
    assert_eq!(said, "That was the last mistake. You found a better move for 1 of 1.");
    assert_eq!(study(&learner).step, mistake.step);
    // The game now has had the coach's help, but its result is as it was.
    assert_eq!(learner.history.load(&[]).scores, history.load(&[]).scores);
}

#[test]
fn the_line_is_shown_from_where_the_player_stands() {
    let mut learner = reviewing(Rules::OPEN, DealChoice::Number(DealNumber::new(2)), "");
    learner.send(Command::StudyTry);
    learner.send(Command::Play(*learner.moves(true).last().unwrap()));
    assert!(learner.step(PracticeStep::Show).contains(" Then "));
    while learner.player.view.board.piles.len() > 1 {
        let arrow = &learner.player.view.board.arrows[0];
        let (mover, covered) = (arrow.from, arrow.to);
        let said = learner.step(PracticeStep::Show);
        assert!(said.starts_with(&format!("Moved {mover:#} onto {covered:#}.")), "{said}");
    }
    assert_eq!(learner.task().feedback.to_string(), "Won!");
    learner.step(PracticeStep::Leave);
    assert!(study(&learner).review.as_ref().unwrap().left_method.is_some());

    // Asking for the line after finding the move does not take the credit away.
    learner.send(Command::StudyTry);
    let said =
        std::iter::repeat_with(|| learner.step(PracticeStep::Next)).find(|it| it.contains("last"));
    assert!(said.unwrap().contains("a better move for 1 of"));
}

#[test]
fn classic_drills_the_choice_and_promises_no_better_result() {
    let (mut hopeless, mut drilled) = (0, 0);
    for number in 1..=25 {
        let deal = DealChoice::Number(DealNumber::new(number));
        let mut learner = reviewing(Rules::CLASSIC, deal, "");
        let review = study(&learner).review.clone().unwrap();
        for mistake in &review.mistakes {
            learner.send(Command::StudyStep(mistake.step));
            let is_hopeless = review.reachable[mistake.step].piles == review.piles;
            learner.send(Command::StudyReveal);
            let mistakes = &study(&learner).review.as_ref().unwrap().mistakes;
            let better = mistakes.iter().find(|it| it.step == mistake.step).unwrap().better;
            learner.send(Command::StudyTry);
            let said = learner.send(Command::Play(better.unwrap()));
            if learner.player.view.board.stock > 0 {
                assert_eq!(said.contains("would not have saved a pile"), is_hopeless, "{said}");
                assert!(learner.player.send_only(Command::Play(Action::Deal)).refused);
                (hopeless, drilled) = (hopeless + usize::from(is_hopeless), drilled + 1);
            }
            learner.step(PracticeStep::Leave);
        }
    }
    assert!(0 < hopeless && hopeless < drilled, "{hopeless} of {drilled}");
}

#[test]
fn a_late_mistake_of_no_kind_shows_where_it_leads() {
    let mut shown = 0;
    for number in 1..=20 {
        let deal = DealChoice::Short { number: Some(DealNumber::new(number)), size: 16 };
        let review = study(&reviewing(Rules::OPEN, deal, "")).review.clone().unwrap();
        for mistake in review.mistakes.iter().filter(|mistake| mistake.kind == "other") {
            let is_short = (2..=4).contains(&review.reachable[mistake.step + 1].piles);
            assert_eq!(
                mistake.prose.to_string().contains("At best it ends as"),
                is_short,
                "{}",
                mistake.prose
            );
            shown += usize::from(is_short);
        }
    }
    assert!(shown > 0);
}
