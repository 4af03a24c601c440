//! Hints, the verdict, the review and chosen deals, as the session presents them.

use crate::support::{CARDS, LOSS, Player};
use accordion_core::{Rules, Variant};
use accordion_session::view::{MarkKind, VerdictState};
use accordion_session::{Command, DealChoice, DealFilter, Worker};

#[test]
fn a_hint_shows_the_pile_and_then_the_move() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.send(Command::Hint);
    let first = player.view.hint.clone().unwrap();
    let mover = player.view.board.marked(MarkKind::Hint);
    assert!(mover.is_some() && player.view.board.arrows.is_empty() && first.action.is_none());
    assert!(player.view.assisted);

    let said = player.send(Command::Hint);
    let second = player.view.hint.clone().unwrap();
    assert_eq!(Some(player.view.board.arrows[0].from), mover);
    assert!(said.starts_with(&format!("{:#} ", second.action.unwrap())), "{said}");
    player.send(Command::Play(second.action.unwrap()));
    assert_eq!(player.view.hint, None);
}

#[test]
fn a_classic_choice_shows_the_expected_piles_of_each_move() {
    let mut player = Player::with_cards(Rules::CLASSIC, false, "2S 9H KC 2C 4D 7H");
    player.play("deal deal deal deal");
    player.send(Command::Hint);
    player.send(Command::Hint);
    let mut choices: Vec<_> =
        player.view.hint.unwrap().choices.iter().map(|it| it.to_string()).collect();
    choices.sort();
    assert_eq!(
        choices.iter().filter_map(|choice| choice.split(':').next()).collect::<Vec<_>>(),
        ["2♣ onto 2♠", "2♣ onto K♣"]
    );
}

#[test]
fn the_coach_plays_every_kind_of_game_out_and_wins_those_it_can_see() {
    for rules in Rules::all() {
        let mut player = Player::with_deal(rules, 3);
        for _ in 0..103 {
            player.send(Command::CoachStep);
        }
        let piles = player.view.outcome.unwrap().piles;
        assert!(piles == 1 || rules.variant() == Variant::Classic, "{rules}: {piles}");
    }
}

#[test]
fn a_stale_answer_is_dropped() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    let request = player.send_only(Command::CoachStep).requests.remove(0);
    let pending = player.send_only(Command::Play("6H>9H".parse().unwrap())).pending;
    assert!(!pending.contains(&request.id));
    let before = player.view.clone();
    assert_eq!(player.send(Command::Answer(Worker::default().answer(&request, &|| false))), "");
    assert_eq!(player.view, before);
}

#[test]
fn the_verdict_follows_the_game_and_leads_back() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    assert_eq!(player.view.verdict, None);
    player.configure(|settings| settings.show_verdict = true);
    assert!(player.view.assisted);
    player.play("9C>KC 6H>6S 9C>9H");
    player.undo(1);
    let update = player.send_only(Command::Undo);
    assert!(update.requests.is_empty(), "undo keeps its verdict");
    assert_eq!(update.view.verdict.unwrap().state, VerdictState::Winnable);

    player.undo(1);
    player.play("6H>9H 6H>6S");
    assert_eq!(player.view.verdict.clone().unwrap().text, "Not winnable; best is 2 piles");
    assert!(player.view.verdict.clone().unwrap().can_go_back);
    assert_eq!(
        player.send(Command::BackToWinnable),
        "Back 2 steps, to the last winnable position."
    );
    assert_eq!(player.row(), CARDS);
}

#[test]
fn a_classic_verdict_says_that_it_sees_the_stock() {
    let mut player = Player::with_cards(Rules::CLASSIC, false, "6S 6H");
    player.configure(|settings| settings.show_verdict = true);
    assert_eq!(player.view.verdict.unwrap().text, "Winnable (sees the stock)");
}

#[test]
fn there_is_no_way_back_in_a_deal_that_was_never_winnable() {
    let mut player = Player::with_cards(Rules::CLASSIC, false, "6S 7H 8D");
    player.configure(|settings| settings.show_verdict = true);
    player.play("deal");
    assert!(!player.view.verdict.unwrap().can_go_back);
}

#[test]
fn a_verdict_left_on_costs_the_next_game_nothing_until_its_first_action() {
    let mut player = Player::with_deal(Rules::CLASSIC, 1);
    player.configure(|settings| settings.show_verdict = true);
    player.send(Command::NextGame);
    assert!(player.view.verdict.clone().unwrap().text.contains("will be assisted"));
    assert!(!player.view.assisted);
    player.play("deal");
    assert!(player.view.assisted && player.view.verdict.unwrap().text.contains("sees the stock"));
}

#[test]
fn a_review_opens_at_its_worst_mistake_and_a_replay_at_its_first_card() {
    let mut player = Player::with_cards(Rules::LENIENT, false, CARDS);
    player.play(&format!("deal deal deal deal deal {LOSS}"));
    let link = player.view.outcome.clone().unwrap().replay_link;
    player.send(Command::Study(None));
    assert_eq!(player.view.study.clone().unwrap().step, 5);
    player.send(Command::OpenLink(link));
    assert_eq!(player.view.study.unwrap().step, 1);
}

#[test]
fn a_review_hides_its_answer_until_asked() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    assert_eq!(player.send(Command::Study(None)), "The review comes when the game is over.");
    player.play(LOSS);
    player.send(Command::Study(None));
    let review = player.view.study.clone().unwrap().review.unwrap();
    assert_eq!(review.summary, "2 piles, par 1. 1 mistake.");
    assert_eq!(review.reachable.iter().map(|reach| reach.piles).collect::<Vec<_>>(), [1, 2, 2, 2]);
    assert_eq!((review.mistakes[0].step, review.mistakes[0].better), (0, None));

    player.send(Command::StudyReveal);
    let caption = player.view.study.clone().unwrap().prose.to_string();
    let answer = "6♥ onto 9♥ cost the win. It misses a chain of three moves. Better: 9♣ onto K♣ ";
    assert!(caption.starts_with(answer), "{caption}");
    player.send(Command::StudyBestLine(true));
    player.send(Command::StudyStep(99));
    assert_eq!(player.view.study.clone().unwrap().prose.to_string(), "The end: 1 pile.");
}

#[test]
fn an_unfinished_game_is_replayed_without_giving_it_away() {
    let mut player = Player::with_deal(Rules::CLASSIC, 1);
    player.play("deal");
    player.send(Command::Study(Some(player.saved.clone())));
    let study = player.view.study.unwrap();
    assert_eq!((study.moves.len(), study.review, study.reviewing), (1, None, false));
}

#[test]
fn a_filtered_deal_is_winnable() {
    for &filter in &DealFilter::ALL[1..] {
        let mut player = Player::resuming(None);
        player.configure(|settings| settings.deals = filter);
        player.send(Command::NextGame);
        player.configure(|settings| settings.show_verdict = true);
        assert_eq!(player.view.verdict.unwrap().state, VerdictState::Winnable, "{filter:?}");
    }
}

#[test]
fn asking_for_the_daily_deal_again_carries_on_with_it() {
    let deal = DealChoice::Daily("2026-12-25".parse().unwrap());
    let mut player = Player::new(Rules::CLASSIC, false, deal.clone());
    player.play("deal");
    player.send(Command::NewGame { rules: Rules::CLASSIC, honest: false, deal });
    assert_eq!(
        (player.view.title.as_str(), player.view.board.stock),
        ("Classic · Daily 2026-12-25", 51)
    );
}
