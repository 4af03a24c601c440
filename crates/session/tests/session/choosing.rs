//! Kinds of deal, looking ahead, the score for skill, and challenges.

use crate::support::{History, Learner, Player};
use accordion_core::{Action, DealNumber, Rules};
use accordion_session::{Command, DealChoice, DealFilter, Link, Record, Settings, Start};

fn finish(player: &mut Player) {
    History::default().play_out(player, false);
}

fn daily(date: &str) -> Command {
    let deal = DealChoice::Daily(date.parse().unwrap());
    Command::NewGame { rules: Rules::CLASSIC, honest: false, deal }
}

#[test]
fn a_newcomers_first_three_deals_are_friendly_and_say_so() {
    let mut player = Player::resuming(None);
    // Passing a deal by does not use it up.
    player.send(Command::NextGame);
    let mut titles = Vec::new();
    for _ in 0..3 {
        assert_eq!(player.view.badges, ["friendly deal"]);
        assert!(player.view.notice.clone().unwrap().starts_with("A friendly deal"));
        assert!(!titles.contains(&player.view.title));
        titles.push(player.view.title.clone());
        player.play("deal");
        player.send(Command::NextGame);
    }
    assert_eq!((player.view.badges.len(), player.view.notice.clone()), (0, None));
}

#[test]
fn a_chosen_deal_names_its_kind_even_after_a_reload() {
    let mut player = Player::with_deal(Rules::OPEN, 1);
    player.configure(|settings| settings.deals = DealFilter::Medium);
    player.send(Command::NextGame);
    let reloaded = Player::resuming(Some(player.saved.to_string().parse().unwrap()));
    assert_eq!(reloaded.view.badges, ["medium deal"]);
}

#[test]
fn a_kind_chosen_in_mid_game_is_the_next_games_after_a_reload_or_a_restart() {
    let mut player = Player::new(Rules::OPEN, false, DealChoice::Graded(DealFilter::Easy));
    let next_badges = |saved: &Record, deals, restarts| {
        let mut settings = Settings::default();
        settings.deals = deals;
        let mut player = Player::starting(settings, Some(saved.to_string().parse().unwrap()));
        if restarts {
            player.send(Command::Restart);
        }
        player.send(Command::NextGame);
        player.view.badges
    };
    // A setting from before the game does not overrule its grade.
    assert_eq!(next_badges(&player.saved, DealFilter::Hard, false), ["easy deal"]);
    player.configure(|settings| settings.deals = DealFilter::Hard);
    for restarts in [false, true] {
        assert_eq!(next_badges(&player.saved, DealFilter::Hard, restarts), ["hard deal"]);
    }
}

#[test]
fn a_short_game_is_the_first_cards_of_its_deal() {
    let number = DealNumber::new(617);
    let deal = DealChoice::Short { number: Some(number), size: 13 };
    let mut player = Player::new(Rules::OPEN, false, deal);
    assert_eq!(player.row(), number.deck().first(13).to_string());
    assert_eq!(player.view.title, "Open · Deal 617 · 13 cards");
    assert_eq!(player.view.link.to_string(), "deal=617/13&rules=open");
    assert_eq!("deal=617&size=13&rules=open".parse(), Ok(player.view.link.clone()));
    assert_eq!(player.saved.to_string().parse(), Ok(player.saved.clone()));
    assert!("deal=617/53".parse::<Link>().unwrap_err().to_string().contains("from 1 to 52"));

    player.send(Command::NextGame);
    assert_eq!((player.view.size, &player.view.badges[..]), (13, &["winnable deal".into()][..]));
    while player.view.outcome.is_none() {
        player.send(Command::CoachStep);
    }
    assert!(player.view.outcome.as_ref().unwrap().won);
    let deal = DealChoice::Short { number: None, size: 0 };
    let said = player.send(Command::NewGame { rules: Rules::OPEN, honest: false, deal });
    assert_eq!(said, "A game has from 1 to 52 cards.");
}

#[test]
fn a_preview_and_the_tally_use_only_what_is_in_view() {
    let previews = ["2C 3D", "3D 2C"].map(|stock| {
        let mut player = Player::with_cards(Rules::CLASSIC, false, &format!("6S KD 9H 6H {stock}"));
        player.configure(|settings| settings.show_tally = true);
        player.play("deal deal deal deal");
        assert_eq!(player.session.preview(Action::Deal), None);
        assert!(!player.view.assisted);
        (player.session.preview("6H>6S".parse().unwrap()).unwrap(), player.view.unseen.unwrap())
    });
    assert_eq!(previews[0], previews[1]);
    let (preview, unseen) = &previews[0];
    assert_eq!(
        (preview.board.piles.len(), preview.prose.to_string()),
        (3, "Leaves no move.".into())
    );
    assert_eq!(unseen.suits.iter().map(|it| it.1).collect::<Vec<_>>(), [1, 1, 0, 0]);

    let player = Player::with_cards(Rules::OPEN, false, "6S 9H KC 9C 6H");
    let opened = player.session.preview("9C>KC".parse().unwrap()).unwrap().opened;
    assert_eq!(
        opened,
        "9C>9H 6H>6S".split_whitespace().map(|it| it.parse().unwrap()).collect::<Vec<Action>>()
    );

    let last =
        Player::with_cards(Rules::OPEN, false, "6S 6H").session.preview("6H>6S".parse().unwrap());
    assert_eq!(last.unwrap().prose.to_string(), "Wins the game.");

    let mut honest = Player::with_cards(Rules::CLASSIC, true, "6S 9H");
    honest.configure(|settings| settings.show_tally = true);
    assert_eq!(honest.view.unseen, None);
}

#[test]
fn quick_play_is_offered_once_after_a_game() {
    let mut player = Player::with_deal(Rules::CLASSIC, 5);
    assert!(!player.view.offers_quick_play);
    finish(&mut player);
    assert!(player.view.offers_quick_play);
    player.configure(|settings| settings.quick_offered = true);
    assert!(!player.view.offers_quick_play);
}

#[test]
fn the_skill_is_the_reviews_and_is_kept_with_the_game() {
    let mut player = Player::with_deal(Rules::CLASSIC, 8);
    finish(&mut player);
    let outcome = player.view.outcome.clone().unwrap();
    let skill = outcome.skill.unwrap();
    let (good, choices, coach) = (skill.good_choices, skill.choices, skill.coach_piles);
    let sentences = format!(
        "The coach, as blind to the stock as you, left {coach}. You chose well {good} times in {choices}."
    );
    assert_eq!(outcome.skill_text, sentences);
    assert_eq!(outcome.share.matches('🟥').count(), choices - good);
    assert_eq!(player.saved.to_string().parse::<Record>().unwrap().skill(), Some(skill));
    player.send(Command::Study(None));
    assert_eq!(player.view.study.unwrap().review.unwrap().mistakes.len(), choices - good);

    let mut coached = Player::with_deal(Rules::CLASSIC, 8);
    while coached.view.outcome.is_none() {
        coached.send(Command::CoachStep);
    }
    let outcome = coached.view.outcome.unwrap();
    assert_eq!(outcome.piles, coach);
    assert!(outcome.skill_text.contains("With the coach's help"));
    assert!(outcome.skill.unwrap().marks.iter().all(|&is_good| is_good));
}

#[test]
fn a_copy_without_the_skill_does_not_wipe_it() {
    let mut player = Player::with_cards(Rules::OPEN, false, "6S 6H");
    let update = player.send_only(Command::Play("6H>6S".parse().unwrap()));
    let bare = player.saved.clone();
    for request in update.requests {
        player.send(Command::Answer(
            accordion_session::Worker::default().answer(&request, &|| false),
        ));
    }
    assert!(bare.skill().is_none() && player.saved.skill().is_some());
    assert_eq!(History::of([&bare, &player.saved]), History::of([&player.saved, &bare]));
    assert!(player.saved.clone().merge(bare).skill().is_some());
}

#[test]
fn a_challenge_carries_the_piles_and_no_move() {
    let mut sender = Player::with_deal(Rules::CLASSIC, 5);
    finish(&mut sender);
    let outcome = sender.view.outcome.unwrap();
    let link = outcome.challenge_link.to_string();
    assert_eq!(link, format!("deal=5&rules=classic&beat={}", outcome.piles));

    let mut friend = Player::resuming(None);
    friend.send(Command::OpenLink(link.parse().unwrap()));
    friend.play("deal");
    friend.send(Command::OpenLink("deal=5&beat=52".parse().unwrap()));
    let mut friend = Player::resuming(Some(friend.saved.to_string().parse().unwrap()));
    let challenge = format!("Can you beat a friend's {} piles?", outcome.piles);
    assert_eq!(friend.view.challenge, Some(challenge));
    finish(&mut friend);
    assert!(friend.view.outcome.unwrap().challenge_text.starts_with("That equals"));
}

#[test]
fn a_missed_day_is_caught_up_and_a_future_one_is_refused() {
    // It is 08:00 UTC on the 15th.
    let mut learner = Learner::new();
    learner.send(Command::Today("2027-01-15".parse().unwrap()));
    assert_eq!(learner.send(daily("2027-01-16")), "2027-01-16 is still to come.");
    assert!(
        learner.start(Start::DailyPuzzle("2027-01-17".parse().unwrap(), 0)).contains("to come")
    );
    learner.send(daily("2027-01-14"));
    assert_eq!(learner.player.view.badges, ["caught up"]);
    learner.send(daily("2027-01-15"));
    assert!(learner.player.view.badges.is_empty());

    // By the evening, it is the 16th for a friend further east.
    learner.player.now += 10 * 3_600_000;
    assert!(
        learner.start(Start::DailyPuzzle("2027-01-16".parse().unwrap(), 0)).contains("to come")
    );
    learner.send(Command::OpenLink("daily=2027-01-16".parse().unwrap()));
    assert_eq!(learner.player.view.title, "Classic · Daily 2027-01-16");
}
