//! Help follows the cards, and never comes unasked.

use crate::support::{CARDS, History, LOSS, Player, WIN};
use accordion_core::Rules;
use accordion_session::{Command, DealChoice, DealFilter, Worker};

fn puzzle() -> Command {
    let deal = DealChoice::Cards(CARDS.parse().unwrap());
    Command::NewGame { rules: Rules::OPEN, honest: false, deal }
}

fn friends_win() -> Command {
    Command::OpenLink("cards=6S9HKC9C6H&rules=open&line=9CKC6H6S9H6H9C9H".parse().unwrap())
}

fn verdict_on(player: &Player) -> Command {
    let mut settings = player.view.settings;
    settings.show_verdict = true;
    Command::Configure(settings)
}

/// Whether winning now sets an unaided best, by the screen and by the history alike.
fn sets_best(history: &mut History, player: &mut Player, line: &str) -> bool {
    history.send(player, Command::Refresh);
    history.play(player, line);
    let is_shown = player.view.outcome.as_ref().unwrap().standing == "A new best!";
    let is_stored = history.games[&player.view.game].summary().unwrap().honest_piles == Some(1);
    assert_eq!(is_shown, is_stored);
    is_stored
}

#[test]
fn cards_that_were_given_away_set_no_unaided_best_in_a_later_game() {
    let fresh = Player::resuming(None);
    let cases = [
        (vec![puzzle()], true),
        (vec![puzzle(), Command::Hint], false),
        (vec![puzzle(), verdict_on(&fresh)], false),
        (vec![friends_win()], false),
    ];
    for (commands, is_best) in cases {
        let (mut history, mut earlier) = (History::default(), Player::resuming(None));
        commands.into_iter().for_each(|command| drop(history.send(&mut earlier, command)));
        let mut later = Player::resuming(None);
        later.now += 60_000;
        history.send(&mut later, puzzle());
        assert_eq!(later.view.replayed, !is_best);
        assert_eq!(sets_best(&mut history, &mut later, WIN), is_best);
    }
}

#[test]
fn help_in_a_second_window_or_from_a_link_reaches_the_game_in_play() {
    for (help, is_best) in [(Command::Redo, true), (Command::Hint, false), (friends_win(), false)] {
        for (opening, rest) in [("", WIN), WIN.split_at(5)] {
            let (mut history, mut first) = (History::default(), Player::resuming(None));
            history.send(&mut first, puzzle());
            history.play(&mut first, opening);
            let mut second = Player::resuming(Some(first.saved.clone()));
            history.send(&mut second, help.clone());

            let before = first.saved.clone();
            history.send(&mut first, Command::Refresh);
            assert_eq!(first.saved, before, "an idle window saves nothing");
            assert_eq!(first.view.badges.is_empty(), is_best);
            assert_eq!(sets_best(&mut history, &mut first, rest), is_best);
        }
    }
}

#[test]
fn a_hint_before_the_first_action_does_not_make_its_own_game_a_replay() {
    let (mut history, mut player) = (History::default(), Player::resuming(None));
    for command in [puzzle(), Command::Hint, Command::Refresh] {
        history.send(&mut player, command);
    }
    assert_eq!(player.view.badges, ["with the coach"]);
}

#[test]
fn the_later_of_two_finishes_is_a_replay_and_leaves_the_first_unaided() {
    let (mut history, mut first) = (History::default(), Player::resuming(None));
    history.send(&mut first, puzzle());
    let mut second = Player::resuming(Some(first.saved.clone()));
    history.play(&mut first, LOSS);
    history.send(&mut first, Command::Restart);
    history.play(&mut first, "9C>KC");
    second.now = first.now;
    assert!(!sets_best(&mut history, &mut second, WIN));
    assert_eq!(history.games[&second.view.game].summary().unwrap().honest_piles, Some(2));
}

#[test]
fn resuming_with_the_verdict_on_warns_before_it_costs_anything() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.play("9C>KC");
    let left = player.saved.clone();
    player.send(Command::NextGame);
    player.send(verdict_on(&player));
    let (_, reopened) =
        accordion_session::Session::start(2, 0, player.view.settings, Some(left.clone()));
    player.send(Command::Resume(left));
    for view in [&reopened.view, &player.view] {
        assert!(!view.assisted && view.verdict.as_ref().unwrap().text.contains("will be assisted"));
    }
    player.play("6H>6S");
    assert!(player.view.assisted && player.view.verdict.unwrap().text == "Winnable");
}

#[test]
fn honest_mode_refuses_to_switch_the_verdict_on() {
    let mut player = Player::with_cards(Rules::OPEN, true, CARDS);
    let update = player.send_only(verdict_on(&player));
    assert_eq!(update.prose.to_string(), "Honest mode has no verdict until the game is over.");
    assert!(update.refused && !update.view.settings.show_verdict);
}

#[test]
fn a_daily_is_shared_by_its_first_finish_after_any_retry() {
    let deal = DealChoice::Daily("2027-01-15".parse().unwrap());
    let daily = Command::NewGame { rules: Rules::OPEN, honest: false, deal };
    let (mut history, mut player) = (History::default(), Player::resuming(None));
    history.send(&mut player, daily.clone());
    history.play_out(&mut player, true);
    let first = player.view.outcome.clone().unwrap();

    history.send(&mut player, Command::Restart);
    history.play_out(&mut player, false);
    let worse = player.view.outcome.clone().unwrap();
    assert!(worse.piles > first.piles, "{} and {}", worse.piles, first.piles);
    assert_eq!(worse.share, first.share);

    history.send(&mut player, Command::Restart);
    while player.view.outcome.is_none() {
        history.send(&mut player, Command::CoachStep);
    }
    let share = player.view.outcome.clone().unwrap().share;
    assert_eq!(share, first.share.clone() + "\nLater: 1 pile · with the coach · replayed");
    history.send(&mut player, Command::NextGame);
    history.send(&mut player, daily);
    assert_eq!(player.view.outcome.unwrap().share, first.share);
}

#[test]
fn a_cancelled_request_changes_nothing_when_its_answer_comes() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.configure(|settings| settings.deals = DealFilter::Winnable);
    for command in [Command::NextGame, Command::CoachStep] {
        let request = player.send_only(command).requests.remove(0);
        assert_eq!(player.send_only(Command::Cancel).view.waiting, None);
        player.send(Command::Answer(Worker::default().answer(&request, &|| false)));
        assert_eq!(player.row(), CARDS);
    }
}

#[test]
fn the_way_back_to_the_last_game_outlives_the_session() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.play("9C>KC");
    let left = player.saved.clone();
    player.send(Command::NextGame);
    assert_eq!(player.view.previous.as_deref(), Some(left.id()));

    let mut reopened = Player::resuming(Some(player.saved));
    reopened.send(Command::SetAside(left.clone()));
    assert!(reopened.view.can_return);
    reopened.send(Command::Undo);
    assert_eq!((reopened.saved.id(), reopened.view.previous), (left.id(), None));
}

#[test]
fn a_classic_cost_is_exact_once_the_stock_is_empty() {
    let mut player = Player::with_cards(Rules::CLASSIC, false, "9S 2D 9H 9D");
    player.play("deal deal deal deal 9D>9S 2D>9D");
    player.send(Command::Study(None));
    let review = player.view.study.unwrap().review.unwrap();
    let mistake = &review.mistakes[0];
    assert_eq!((mistake.cost, mistake.proven, &*mistake.kind), (1.0, true, "stranded_card"));
    assert!(mistake.prose.to_string().starts_with("9♦ onto 9♠ cost the win. It strands 9♥"));
}

#[test]
fn a_pysol_number_says_which_rules_pysol_plays() {
    for (link, is_noted) in
        [("deal=pysol:#24", true), ("deal=pysol:24&rules=open", false), ("deal=24", false)]
    {
        let mut player = Player::resuming(None);
        let said = player.send(Command::OpenLink(link.parse().unwrap()));
        assert_eq!(
            (said.contains("--rules open"), player.view.notice.is_some()),
            (is_noted, is_noted)
        );
    }
}
