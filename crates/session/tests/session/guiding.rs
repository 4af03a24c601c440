//! The way to a first win: the guard, protected sweepers, stuck cards, and what a result says.

use accordion_core::{Action, DealNumber, Rules};
use accordion_session::view::MarkKind;
use accordion_session::{Command, DealChoice, DealFilter, LookupResult, Start, Statistics, Worker};

use crate::support::{CARDS, LOSS, Learner, Player, WIN};

fn action(text: &str) -> Action {
    text.parse().unwrap()
}

fn guided(cards: &str) -> Player {
    let mut player = Player::with_cards(Rules::OPEN, false, cards);
    player.send(Command::Guide(true));
    player
}

#[test]
fn a_losing_move_is_shown_taken_back_and_explained_and_then_a_hint_is_offered() {
    let mut player = guided(CARDS);
    let request = player.send_only(Command::Play(action("6H>9H"))).requests.remove(0);
    assert_eq!(player.row(), "6S 6H KC 9C");
    let ruling = player.send_only(Command::Answer(Worker::default().answer(&request, &|| false)));
    assert!(
        ruling.refused && ruling.prose.to_string().starts_with("Not 6♥ onto 9♥. "),
        "{}",
        ruling.prose
    );
    let (guard, arrow) = (ruling.view.guard.unwrap(), &ruling.view.board.arrows[0]);
    assert_eq!((player.row(), guard.stops, guard.offers_hint), (CARDS.to_owned(), 1, false));
    assert_eq!(
        (format!("{}>{}", arrow.from, arrow.to), arrow.kind),
        ("6H>9H".into(), MarkKind::Warning)
    );

    assert!(player.send(Command::Play(action("6H>9H"))).ends_with("Take a hint."));
    player.play(WIN);
    let outcome = player.view.outcome.unwrap();
    assert_eq!(outcome.standing, "Guided, with 2 stops. Next, aim for no stops and no hints.");
    assert_eq!(outcome.skill_text, "");
    assert_eq!(player.view.badges, ["guided", "2 stops"]);
}

#[test]
fn a_move_that_would_end_the_game_is_no_finish_until_the_guard_has_ruled() {
    let mut player = guided("2C 2H 9H");
    assert!(player.send_only(Command::Play(action("9H>2H"))).view.outcome.is_none());
    // The page is closed before the ruling comes.
    let mut back = Player::resuming(Some(player.saved.clone()));
    back.send_only(Command::Guide(false));
    assert_eq!(back.view.outcome.map(|outcome| outcome.piles), Some(2));
    let (mut session, update) =
        accordion_session::Session::start(1, player.now, Default::default(), Some(player.saved));
    let update = session.apply(
        Command::Answer(Worker::default().answer(&update.requests[0], &|| false)),
        player.now,
    );
    assert_eq!(
        (update.view.board.piles.len(), update.save.unwrap().describe(true).piles),
        (3, None)
    );
}

#[test]
fn a_move_stands_if_the_guard_cannot_tell_or_the_game_was_lost() {
    let mut player = Player::with_deal(Rules::OPEN, 617);
    player.send(Command::Guide(true));
    let first =
        player.view.board.piles.iter().flat_map(|pile| &pile.targets).find(|it| !it.is_discouraged);
    let request = player.send_only(Command::Play(first.unwrap().action)).requests.remove(0);
    let said = player.send(Command::Answer(Worker::default().answer(&request, &|| true)));
    assert!(said.contains("could not tell") && player.view.steps == 1, "{said}");

    let mut player = guided("2C 2H 9D");
    assert!(player.send(Command::Play(action("2H>2C"))).contains("could not be won before"));
    assert_eq!(player.view.outcome.map(|outcome| outcome.piles), Some(2));
}

#[test]
fn whoever_takes_the_first_move_that_the_guard_allows_wins_under_any_open_rules() {
    for (rules, size) in [("open", 52), ("relaxed", 16), ("23-skidoo", 16), ("revenge", 20)] {
        let mut player =
            Player::new(rules.parse().unwrap(), false, DealChoice::Short { number: None, size });
        player.send(Command::Guide(true));
        while player.view.outcome.is_none() {
            let mut moves: Vec<_> = player
                .view
                .board
                .piles
                .iter()
                .flat_map(|pile| pile.targets.clone())
                .rev()
                .collect();
            moves.sort_by_key(|target| target.is_discouraged);
            let steps = player.view.steps;
            let mut is_allowed = |action| (player.insist(action), player.view.steps > steps).1;
            assert!(moves.iter().any(|target| is_allowed(target.action)), "{rules}");
        }
        assert!(player.view.outcome.unwrap().won, "{rules}");
    }
    assert!(Player::with_deal(Rules::CLASSIC, 1).send(Command::Guide(true)).contains("face up"));
    assert!(
        Player::with_cards(Rules::OPEN, true, CARDS).send(Command::Guide(true)).contains("Honest")
    );
}

#[test]
fn whoever_has_never_won_gets_an_easy_guided_deal_first_and_next_game_keeps_it() {
    for (best, badges) in [(Some(4), vec!["easy deal", "guided", "0 stops"]), (Some(1), vec![])] {
        let mut player = Player::resuming(None);
        let (game, open_bests) = (player.view.game.clone(), Some([None, best]));
        player.send(Command::LookedUp(LookupResult { game, open_bests, ..Default::default() }));
        player.send(Command::NewGame {
            rules: Rules::OPEN,
            honest: false,
            deal: DealChoice::Random,
        });
        assert_eq!(player.view.badges, badges);
        assert_eq!(player.view.plan.is_some(), !badges.is_empty());
        player.send(Command::NextGame);
        assert_eq!(player.view.badges, badges);
    }
    let mut learner = Learner::new();
    learner.start(Start::FullDeal(DealFilter::Medium));
    learner.send(Command::NextGame);
    assert!(learner.player.view.badges == ["medium deal"] && learner.player.view.plan.is_some());
    learner.player.configure(|settings| settings.show_plan = false);
    assert!(learner.player.view.plan.is_none());
}

#[test]
fn covering_a_sweeper_or_a_marked_card_takes_a_second_act() {
    let deal = || DealChoice::Number(DealNumber::new(768_043_971));
    let mut planning = Player::new(Rules::OPEN, false, deal());
    planning.configure(|settings| settings.show_plan = true);
    let sweeper = planning.view.board.marked(MarkKind::Sweeper).unwrap();
    let mut honest = Player::new(Rules::OPEN, true, deal());
    honest.send(Command::Mark(Some(sweeper.rank())));
    for mut player in [planning, honest] {
        player.play("4D>9D");
        let mut targets = player.view.board.piles.iter().flat_map(|pile| &pile.targets);
        let covering = targets.find(|target| target.is_discouraged).unwrap().action;
        for _ in 0..3 {
            assert!(player.send(Command::Play(covering)).starts_with("That would cover"));
        }
        assert_eq!(player.view.steps, 1);
        player.send(Command::Confirm);
        assert_eq!(player.view.steps, 2);
        assert!(player.send_only(Command::Confirm).refused);
    }
}

#[test]
fn the_plan_the_stars_and_the_hint_name_the_marked_rank() {
    let mut player = Player::with_deal(Rules::OPEN, 617);
    player.configure(|settings| settings.show_plan = true);
    player.send(Command::Hint);
    player.send(Command::Mark("5".parse().ok()));
    player.send(Command::Hint);
    let said = player.send(Command::Hint) + &player.view.plan.clone().unwrap().to_string();
    assert!(said.contains("5s") && !said.contains("kings"), "{said}");
    let stars = player.view.board.marks.iter().filter(|mark| mark.kind == MarkKind::Sweeper);
    assert_eq!(stars.map(|mark| mark.card.rank().label()).collect::<String>(), "5555");
}

#[test]
fn a_stuck_pile_shows_what_it_needs_and_that_is_no_help() {
    let mut player = Player::with_cards(Rules::OPEN, false, "9H 2D KC 4S 5D 9C 3H 9S");
    let said = player.send(Command::MovePile { card: "9S".parse().unwrap(), key: None });
    assert_eq!(said, "9♠ can't move yet: 9♣ is 1 pile too far, 4♠ is 1 pile too far.");
    let said = player.send(Command::MovePile { card: "4S".parse().unwrap(), key: None });
    assert_eq!(
        said,
        "4♠ has no match to move onto. 9♠ could cover it, with 1 pile fewer between them."
    );
    let labels = player.view.board.marks.iter().map(|mark| format!("{}{}", mark.card, mark.label));
    assert_eq!(Vec::from_iter(labels), ["4S", "9S+1"]);
    assert!(!player.view.assisted);
    player.play("9C>KC");
    assert!(player.view.board.marks.is_empty());
}

#[test]
fn a_loss_names_its_slip_and_the_win_after_it_counts_with_undo() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.play(LOSS);
    let outcome = player.view.outcome.clone().unwrap();
    assert_eq!(outcome.prose.to_string(), "2 piles left.");
    assert_eq!(
        outcome.slip.to_string(),
        "This deal could be won. The win slipped at move 1, 6♥ onto 9♥."
    );
    assert_eq!((outcome.go_back.as_deref(), &*outcome.skill_text), (Some("Back to move 1"), ""));
    player.send(Command::BackToSlip);
    assert_eq!((&*player.row(), player.view.board.arrows[0].kind), (CARDS, MarkKind::Warning));
    player.play(WIN);
    assert!(player.view.outcome.unwrap().share.contains("with undo"));
}

#[test]
fn each_win_counts_once_under_the_least_help_with_which_it_was_won() {
    let helps = [
        vec![],
        vec![Command::Play(action("9C>KC")), Command::Undo],
        vec![Command::Guide(true)],
        vec![Command::Guide(true), Command::Hint],
    ];
    let scores = helps.map(|help| {
        let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
        help.into_iter().for_each(|command| drop(player.send(command)));
        player.play(WIN);
        // Help taken afterwards takes nothing from the win.
        player.undo(1);
        player.send(Command::CoachStep);
        player
            .saved
            .to_string()
            .parse::<accordion_session::Record>()
            .unwrap()
            .summary()
            .unwrap()
            .score
    });
    let all = Statistics::of(scores, "2027-01-15".parse().unwrap());
    let wins = all.wins_by_help;
    assert_eq!([wins.none, wins.undo, wins.guided, wins.coach, all.wins], [1, 1, 1, 1, 4]);
}

#[test]
fn the_path_leads_from_the_lessons_to_a_win_alone() {
    let mut learner = Learner::new();
    let mut stages = Vec::new();
    learner.start(Start::Lesson("full-deal".into()));
    for stops in [1, 0, 0] {
        if stops > 0 {
            while learner.player.view.board.piles.len() > 12 {
                learner.play(best_move(&learner));
            }
            learner.spoil();
        }
        while learner.player.view.outcome.is_none() {
            learner.play(best_move(&learner));
        }
        let next = learner.player.view.outcome.clone().unwrap().next;
        stages.push((learner.course().next.name, next));
        learner.send(Command::NextGame);
    }
    let expected = [
        ("A guided win with no stops", "Another guided deal"),
        ("A win alone", "Try one alone"),
        ("A medium full deal", "Next game"),
    ];
    assert_eq!(stages, expected.map(|(stage, next)| (stage.to_owned(), next.to_owned())));
}

fn best_move(learner: &Learner) -> Action {
    use accordion_solver::search::{Budget, Solver};
    let position =
        accordion_core::Position::new(Rules::OPEN, learner.player.row().parse().unwrap());
    Solver::new().decide(&position, Budget::DEFAULT, &|| false).line[0]
}

#[test]
fn a_win_after_the_reviews_answers_is_the_coachs() {
    let looks = [(None, "with undo"), (Some(Command::StudyBestLine(true)), "with the coach")];
    for (look, mark) in looks.into_iter().chain([(Some(Command::StudyReveal), "with the coach")]) {
        let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
        player.play(LOSS);
        for command in [Command::Study(None)].into_iter().chain(look) {
            player.send(command);
        }
        let mut player = Player::resuming(Some(player.saved));
        player.undo(player.view.steps);
        player.play(WIN);
        assert_eq!(player.saved.describe(true).marks, [mark]);
    }
}

#[test]
fn a_guided_win_stays_as_it_was_earned() {
    for (shows_verdict, next) in [(false, "A win alone"), (true, "A guided win with no stops")] {
        let mut learner = Learner::new();
        learner.start(Start::Guided);
        learner.player.configure(|settings| settings.show_verdict = shows_verdict);
        while learner.player.view.outcome.is_none() {
            learner.play(best_move(&learner));
        }
        learner.send(Command::Undo);
        learner.send(Command::Hint);
        assert_eq!(learner.returning().course().next.name, next);
    }
}

#[test]
fn the_guard_is_not_switched_behind_a_lesson_and_never_rules_on_an_earlier_move() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.play("6H>9H");
    player.send(Command::Learn(Start::Lesson("1".into())));
    assert!(player.send_only(Command::Guide(true)).refused);
    player.send(Command::Practise(accordion_session::PracticeStep::Leave));
    player.send(Command::Guide(true));
    let mut back = Player::resuming(Some(player.saved));
    back.send(Command::Refresh);
    assert_eq!((back.view.steps, back.view.guard.map(|guard| guard.stops)), (1, Some(0)));
}
