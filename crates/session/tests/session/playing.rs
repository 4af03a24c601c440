//! Undo, new games, quick play and the end of a game.

use crate::support::{CARDS, LOSS, Player, WIN};
use accordion_core::{Action, Random, Rating, Rules};
use accordion_session::{Command, DealChoice, Guide, LookupResult, Record, Statistics};

#[test]
fn deal_undo_deal_gives_the_same_card() {
    let mut player = Player::with_deal(Rules::LENIENT, 9);
    player.play("deal deal deal");
    let row = player.row();
    player.undo(3);
    assert_eq!(player.send(Command::Undo), "There is nothing to undo.");
    player.play("deal");
    player.send(Command::Redo);
    player.send(Command::Redo);
    assert_eq!(player.row(), row);
    assert_eq!(player.send(Command::Redo), "There is nothing to redo.");
}

#[test]
fn a_different_move_drops_what_could_be_redone() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.play("9C>KC 6H>6S");
    player.undo(2);
    player.play("6H>9H");
    assert!(!player.view.can_redo);
}

#[test]
fn a_refusal_changes_nothing() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    let before = player.view.clone();
    let update = player.send_only(Command::Play("KC>9H".parse().unwrap()));
    assert_eq!(update.prose.to_string(), "K♣ and 9♥ share neither suit nor rank.");
    assert!(update.refused && update.save.is_none());
    assert_eq!(update.view, before);
}

#[test]
fn honest_mode_gives_no_help_until_the_end_and_its_first_finish_stands() {
    let mut player = Player::with_cards(Rules::OPEN, true, CARDS);
    player.configure(|settings| settings.show_verdict = true);
    player.play("6H>9H");
    let own_replay = Command::Study(Some(player.saved.clone()));
    for command in [
        Command::Undo,
        Command::Hint,
        Command::CoachStep,
        Command::BackToWinnable,
        own_replay,
        Command::OpenLink("cards=6S9HKC9C6H&rules=open&at=0".parse().unwrap()),
    ] {
        assert!(player.send(command).starts_with("Honest mode has no"));
    }
    assert_eq!((&player.view.verdict, player.view.assisted), (&None, false));

    player.play("6H>6S 9C>KC");
    player.undo(3);
    player.play(WIN);
    let outcome = player.view.outcome.unwrap();
    assert_eq!(
        [outcome.prose.to_string(), outcome.standing, outcome.par_text],
        [
            "1 pile on this try.",
            "Your result is still 2 piles.",
            "Par, with every card known, is 1."
        ]
    );
    assert!(!outcome.counts && outcome.share.contains("\n2 piles; the coach left 1\n"));
    let game = player.saved.describe(true);
    assert_eq!((game.piles, game.marks), (Some(2), vec![]));
}

#[test]
fn a_better_finish_is_kept_beside_the_unaided_one_and_an_equal_one_is_not() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.play(LOSS);
    let first = player.saved.summary();
    player.undo(1);
    assert_eq!(player.saved.summary(), first);
    player.send(Command::Redo);
    assert_eq!(player.saved.summary(), first);
    let share = player.view.outcome.clone().unwrap().share;
    assert_eq!(
        share.lines().take(2).collect::<Vec<_>>(),
        ["Accordion · Open · Your own deck", "2 piles; the coach left 1"]
    );
    player.undo(3);
    player.play(WIN);
    let summary = player.saved.summary().unwrap();
    assert_eq!((summary.honest_piles, summary.assisted_piles), (Some(2), Some(1)));
    let all = Statistics::of([summary.score], "2026-12-25".parse().unwrap());
    let bests: Vec<_> = all.tallies.iter().map(|tally| (tally.assisted, tally.best)).collect();
    assert_eq!((all.games, all.wins, bests), (1, 1, vec![(false, Some(2)), (true, Some(1))]));
    let game = player.saved.describe(true);
    assert_eq!(
        (game.id, game.piles, game.marks),
        (first.unwrap().id, Some(1), vec!["with undo".into()])
    );
}

#[test]
fn a_new_game_can_be_undone() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    player.play("9C>KC");
    let (id, row) = (player.view.game.clone(), player.row());
    player.send(Command::NextGame);
    player.send(Command::NextGame);
    assert_eq!(player.saved.summary(), None, "an untouched deal doesn't count");
    player.send(Command::Undo);
    assert_eq!((player.saved.id(), player.row()), (&*id, row));
    assert!(!player.view.assisted);
}

#[test]
fn quick_play_stops_at_a_choice_and_undoes_as_one() {
    let mut player = Player::with_cards(Rules::CLASSIC, false, "6S 2S 9H KC 2C 4D");
    player.configure(|settings| settings.auto_deal = true);
    assert!(!player.view.touched);
    player.play("deal");
    assert_eq!(player.row(), "6S 2S");
    player.undo(1);
    player.configure(|settings| settings.auto_move = true);
    assert_eq!(player.row(), "2S 9H KC 2C");
    player.undo(1);
    assert_eq!(player.row(), "");
}

#[test]
fn quick_play_never_takes_away_the_choice_to_deal() {
    let mut player = Player::with_cards(Rules::LENIENT, false, "6S 2S 9H");
    player.configure(|settings| (settings.auto_deal, settings.auto_move) = (true, true));
    assert_eq!(player.row(), "6S 2S");
}

#[test]
fn the_end_is_rated_against_the_best_so_far() {
    let cases = [
        (false, Some(3), true, "A new best!"),
        (false, None, true, "That is your best so far."),
        (false, Some(2), false, "That equals your best."),
        (false, Some(1), false, "Your best is 1."),
        (true, Some(3), false, "A replayed deal sets no unaided best."),
    ];
    for (seen, best, new_best, standing) in cases {
        let mut player = Player::resuming(None);
        let deal = DealChoice::Cards(CARDS.parse().unwrap());
        let lookup =
            player.send_only(Command::NewGame { rules: Rules::OPEN, honest: false, deal }).lookup;
        let earlier = Vec::from_iter(seen.then(|| player.saved.clone()));
        let (game, bests) = (lookup.unwrap().game, [best, Some(1)]);
        player.send(Command::LookedUp(LookupResult { game, earlier, bests, ..Default::default() }));
        player.play("6H>9H 6H>6S");
        let slip = "This deal could be won. The win slipped at move 1, 6♥ onto 9♥.";
        let said = player.send(Command::Play("9C>KC".parse().unwrap()));
        assert_eq!(said, format!("Moved 9♣ onto K♣. Game over. 2 piles left. {standing}{slip}"));
        let outcome = player.view.outcome.unwrap();
        assert_eq!((outcome.rating, outcome.new_best), (Rating::Excellent, new_best));
        assert_eq!(outcome.par.map(|par| par.piles), Some(1));
        assert_eq!(player.saved.summary().unwrap().honest_piles.is_none(), seen);
    }
}

#[test]
fn a_game_resumed_after_its_cards_were_played_again_is_a_replay() {
    let mut player = Player::with_cards(Rules::OPEN, true, CARDS);
    player.play("9C>KC");
    let left = player.saved.clone();
    player.send(Command::Restart);
    player.play(WIN);
    let later = player.saved.clone();
    let lookup = player.send_only(Command::Resume(left)).lookup.unwrap();
    let found = LookupResult { game: lookup.game, earlier: vec![later], ..Default::default() };
    player.send(Command::LookedUp(found));
    assert!(player.view.replayed);
}

#[test]
fn a_deal_that_is_over_from_the_start_does_not_count() {
    let player = Player::with_cards(Rules::OPEN, false, "AS");
    assert_eq!((player.view.outcome.unwrap().piles, player.saved.summary()), (1, None));
}

#[test]
fn a_restart_is_a_replayed_deal() {
    let mut player = Player::with_cards(Rules::OPEN, true, CARDS);
    player.send(Command::Restart);
    assert!(!player.view.replayed);
    player.play("9C>KC");
    player.send(Command::Restart);
    assert!(player.view.replayed && player.view.honest);
    assert_eq!(player.row(), CARDS);
}

#[test]
fn the_view_does_not_depend_on_the_order_of_the_stock() {
    let views = ["6S 9H KC 9C 6H", "6S 9H 6H KC 9C"].map(|cards| {
        let mut player = Player::with_cards(Rules::CLASSIC, false, cards);
        player.play("deal deal");
        player.send(Command::Hint);
        let mut view = serde_json::to_value(&player.view).unwrap();
        // A link to the player's own deck has to name its cards.
        view["link"].take();
        view["position_link"].take();
        view
    });
    assert_eq!(views[0], views[1]);
}

#[test]
fn the_worked_example_wins() {
    assert_eq!(Guide::default().example.last().unwrap().board.piles.len(), 1);
}

#[test]
fn after_any_commands_the_save_brings_the_same_game_back() {
    let mut random = Random::new(4);
    for rules in Rules::all() {
        let mut player = Player::with_deal(rules, random.next_u64());
        for _ in 0..400 {
            let targets = player.view.board.piles.iter().flat_map(|pile| &pile.targets);
            let actions: Vec<_> =
                targets.map(|target| target.action).chain([Action::Deal]).collect();
            let mut settings = player.view.settings;
            (settings.auto_deal, settings.auto_move) = (random.below(2) == 0, random.below(2) == 0);
            player.send_only(match random.below(100) {
                0 => Command::Restart,
                1 => Command::NextGame,
                2..5 => Command::Configure(settings),
                5..20 => Command::Undo,
                20..30 => Command::Redo,
                _ => Command::Play(actions[random.below(actions.len() as u32) as usize]),
            });
            let record: Record = player.saved.to_string().parse().unwrap();
            assert_eq!(record, player.saved);
            let view = Player::resuming(Some(record)).view;
            assert_eq!((&view.board, view.can_redo), (&player.view.board, player.view.can_redo));
        }
    }
}
