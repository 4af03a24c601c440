//! Every preset and house rule, through the whole session.

use crate::support::Player;
use accordion_core::{Rating, Rules};
use accordion_session::view::{LastCardState, Side, VerdictState};
use accordion_session::{Command, DealChoice, DealFilter, Guide, Record, RulesForm, Statistics};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn unusual_rules() -> impl Iterator<Item = Rules> {
    let house =
        ["lenient, reach 2/4, two-way", "classic, last card QH", "open, free move, nearest"];
    Rules::presets().map(|(_, rules)| rules).chain(house.map(rules))
}

#[test]
fn each_is_played_reviewed_stored_linked_and_tallied_as_itself() {
    let mut scores = Vec::new();
    for rules in unusual_rules() {
        let mut player = Player::with_deal(rules, 3);
        while player.view.outcome.is_none() {
            player.send(Command::CoachStep);
        }
        let text = player.saved.to_string();
        assert!(text.starts_with("{\"version\":2,"), "version 0.1 must refuse it");
        assert_eq!(text.parse::<Record>().unwrap(), player.saved);
        let outcome = player.view.outcome.clone().unwrap();
        assert_eq!(outcome.won, outcome.rating == Rating::Win);

        let mut friend = Player::resuming(None);
        let link = player.view.link.to_string();
        let named = link.split_once("rules=").unwrap().1;
        assert!(named.parse::<accordion_core::Variant>().is_err(), "version 0.1 must refuse it");
        friend.send(Command::OpenLink(link.parse().unwrap()));
        assert_eq!(
            (friend.view.rules, &friend.view.title),
            (player.view.rules, &player.view.title)
        );
        friend.send(Command::OpenLink(outcome.replay_link.to_string().parse().unwrap()));
        assert_eq!(friend.view.study.unwrap().review.unwrap().piles, outcome.piles);
        scores.push(player.saved.summary().unwrap().score);
    }
    let tallies = Statistics::of(scores, "2027-01-01".parse().unwrap()).tallies;
    let mut expected: Vec<_> = unusual_rules().collect();
    expected.sort();
    assert_eq!(tallies.iter().map(|tally| tally.rules).collect::<Vec<_>>(), expected);
}

#[test]
fn a_version_2_record_and_its_link_open_whole() {
    let text = include_str!("../fixtures/record-v2.json").trim();
    let record: Record = text.parse().unwrap();
    assert_eq!(record.to_string(), text);
    crate::support::assert_columns(&record, include_str!("../fixtures/summary-v2.json"));
    let view = Player::resuming(Some(record)).view;
    assert_eq!(view.title, "Open, reach 1/2, two-way, drawn last card · Deal pysol:24");
    assert_eq!(view.board.last_card.unwrap().card.to_string(), "AH");
    assert_eq!(view.link.to_string(), "deal=pysol:24&rules=open,reach-1/2,two-way,drawn-last-card");
}

#[test]
fn one_pile_under_the_wrong_card_is_no_win_and_a_win_betters_it() {
    let mut player = Player::with_cards(rules("open, two-way, last card 6S"), false, "6S 6H");
    player.play("6H>6S");
    let outcome = player.view.outcome.clone().unwrap();
    assert_eq!((outcome.won, &*outcome.prose.to_string()), (false, "1 pile, but 6♠ is covered."));
    assert!(outcome.slip.to_string().starts_with("This deal could be won."));
    assert!(outcome.share.contains("\n1 pile under the wrong card"));
    assert_eq!(player.view.board.last_card.as_ref().unwrap().state, LastCardState::Buried);
    player.send(Command::Study(None));
    let review = player.view.study.clone().unwrap().review.unwrap();
    assert_eq!(review.mistakes[0].prose.to_string(), "6♥ onto 6♠ cost the win.");

    player.send(Command::StudyClose);
    player.undo(1);
    player.play("6S>6H");
    let record: Record = player.saved.to_string().parse().unwrap();
    let all = Statistics::of([record.summary().unwrap().score], "2027-01-01".parse().unwrap());
    assert_eq!(Vec::from_iter(all.tallies.iter().map(|it| (it.games, it.wins))), [(1, 0), (1, 1)]);
    assert_eq!(record.describe(false).rating, Some(Rating::Win));
}

#[test]
fn ratings_and_the_guide_count_from_the_winning_number() {
    let mut player = Player::with_cards(rules("23-skidoo"), false, "6S 9D 6H");
    player.configure(|settings| settings.show_verdict = true);
    assert_eq!(player.view.verdict.as_ref().unwrap().state, VerdictState::Winnable);
    player.play("6H>6S");
    assert_eq!(player.view.outcome.unwrap().prose.to_string(), "2 piles: you win!");

    let guide: Vec<_> =
        Guide::for_rules(rules("23-skidoo")).prose.iter().map(|it| it.to_string()).collect();
    assert!(guide[0].contains("two or three places to its left."));
    assert!(guide[2].starts_with("2 piles are a win. The fewer piles the better: 3 or 4 are"));
    assert!(
        Guide::for_rules(rules("classic, free move")).prose[0]
            .to_string()
            .contains("one, two or three")
    );
}

#[test]
fn every_target_has_a_key_and_every_other_key_a_reason() {
    let player = || Player::with_cards(rules("relaxed"), false, "6S 6H 9H KC 2H 3C");
    let targets = &player().view.board.piles[1].targets;
    let keys: Vec<_> = targets.iter().map(|it| (it.place, it.side, it.key)).collect();
    assert_eq!(keys, [(0, Side::Left, '1'), (2, Side::Right, '7'), (4, Side::Right, '3')]);
    let cases = [
        ("6H", Some('7'), "Moved 6♥ onto 9♥."),
        ("6S", None, "Moved 6♠ onto 6♥. Game over. 5 piles left."),
        ("6H", None, "6♥ can go onto 6♠, 9♥ or 2♥. Which?"),
        ("6H", Some('2'), "The places that a pile may move are one or three."),
        (
            "KC",
            None,
            "K♣ can't move yet: 3♣ is 1 pile too far. 3♣ could cover it, with 1 pile fewer between them.",
        ),
        ("6S", Some('3'), "6♠ and K♣ share neither suit nor rank."),
        ("AS", None, "A♠ is not on top of a pile."),
    ];
    for (card, key, said) in cases {
        assert_eq!(player().send(Command::MovePile { card: card.parse().unwrap(), key }), said);
    }
}

#[test]
fn what_cannot_apply_is_said() {
    let mut player = Player::resuming(None);
    let deal = DealChoice::Cards("6S 6H".parse().unwrap());
    let said =
        player.send(Command::NewGame { rules: rules("open, last card QH"), honest: false, deal });
    assert_eq!(said, "These rules cannot be played: the last card, Q♥, is not in the deck.");

    player.configure(|settings| settings.deals = DealFilter::Easy);
    let deal = DealChoice::Random;
    let said = player.send(Command::NewGame { rules: rules("relaxed"), honest: false, deal });
    assert!(said.ends_with("Deals are not graded for these rules. This is any shuffle."), "{said}");
}

#[test]
fn the_form_reaches_every_preset_by_its_house_rules_and_shows_what_is_chosen() {
    let (mut reached, mut next) = (vec![Rules::CLASSIC], 0);
    while let Some(&rules) = reached.get(next).filter(|_| next < 300) {
        let form = RulesForm::of(rules);
        for field in &form.house_rules {
            let chosen = field.choices.iter().filter(|choice| choice.is_chosen).count();
            assert_eq!(
                chosen,
                if field.is_multiple { rules.reaches().len() } else { 1 },
                "{rules}"
            );
            for choice in field.choices.iter().take(6) {
                if !reached.contains(&choice.rules) {
                    reached.push(choice.rules);
                }
            }
        }
        next += 1;
    }
    for relative in RulesForm::of(Rules::CLASSIC).relatives {
        assert!(reached.contains(&relative.rules) && relative.about.ends_with('.'));
        assert_eq!(RulesForm::of(relative.rules).title, relative.name);
    }
}

#[test]
fn a_challenge_compares_results_under_the_rules() {
    let finish = |rules: &str, cards: &str, line: &str, link: Option<&str>| {
        let mut player = Player::with_cards(rules.parse().unwrap(), false, cards);
        link.into_iter()
            .for_each(|link| drop(player.send(Command::OpenLink(link.parse().unwrap()))));
        let asked = player.view.challenge.clone().unwrap_or_default();
        player.play(line);
        let outcome = player.view.outcome.unwrap();
        (asked, outcome.challenge_text, outcome.challenge_link.to_string())
    };
    let (rules, cards) = ("open, two-way, last card 6S", "6S 6H");
    let (.., buried) = finish(rules, cards, "6H>6S", None);
    let (asked, result, won) = finish(rules, cards, "6S>6H", Some(&buried));
    assert_eq!(asked, "Can you beat a friend's 1 pile under the wrong card?");
    assert_eq!(result, "That beats your friend's 1!");
    assert_eq!(finish(rules, cards, "6H>6S", Some(&buried)).1, "That equals your friend's 1.");
    assert_eq!(finish(rules, cards, "6H>6S", Some(&won)).1, "Your friend won this deal.");

    let skidoo: Rules = "23-skidoo".parse().unwrap();
    let mut player = Player::resuming(None);
    let link = format!("deal=617&rules=23-skidoo&beat={}", skidoo.winning_piles());
    player.send(Command::OpenLink(link.parse().unwrap()));
    assert_eq!(player.view.challenge.as_deref(), Some("A friend won this deal. Can you?"));
}
