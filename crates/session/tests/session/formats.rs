//! Records and links: what was stored or sent must open, and what is broken must say why.

use crate::support::{CARDS, History, LOSS, Learner, Player, WIN};
use accordion_core::{Action, Random, Rules};
use accordion_session::{Command, Link, Record, RecordError, Statistics};

const VERSION_1: &str = include_str!("../fixtures/record-v1.json");

#[test]
fn a_version_1_record_opens_whole() {
    let record: Record = VERSION_1.parse().unwrap();
    assert_eq!(record.to_string(), VERSION_1.trim());
    crate::support::assert_columns(&record, include_str!("../fixtures/summary-v1.json"));
    let view = Player::resuming(Some(record)).view;
    assert_eq!(view.title, "Classic, free move · Deal 617");
    assert!(view.can_undo && view.can_redo && view.assisted);
}

#[test]
fn a_version_2_record_may_have_standard_rules() {
    let record = VERSION_1.replacen("\"version\":1", "\"version\":2", 1).parse::<Record>();
    assert_eq!(record, VERSION_1.parse());
}

#[test]
fn records_with_notes_open_whole() {
    let texts: Vec<_> = include_str!("../fixtures/records-noted.jsonl").lines().collect();
    let records: Vec<Record> = texts.iter().map(|text| text.parse().unwrap()).collect();
    assert_eq!(Vec::from_iter(records.iter().map(Record::to_string)), texts);
    let [lesson, puzzle, short, challenged] = &records[..] else { panic!("there are four") };

    let mut learner = Learner { history: History::of([lesson, puzzle]), ..Learner::new() };
    assert_eq!(learner.course().summary, "Lessons passed: 1 of 8. Puzzles solved: 2.");
    assert_eq!(short.describe(false).title, "Open · Deal 617 · 13 cards");
    let skill = challenged.skill().unwrap();
    assert_eq!((skill.choices, skill.good_choices, skill.coach_piles), (5, 4, 22));
    assert!(Player::resuming(Some(challenged.clone())).view.challenge.is_some());
}

#[test]
fn records_with_a_guard_and_side_lines_open_whole() {
    let texts: Vec<_> =
        include_str!("../fixtures/records-guided-and-lines.jsonl").lines().collect();
    let records: Vec<Record> = texts.iter().map(|text| text.parse().unwrap()).collect();
    assert_eq!(Vec::from_iter(records.iter().map(Record::to_string)), texts);
    let [guided, studied, board, friend] = &records[..] else { panic!("there are four") };

    assert_eq!(Player::resuming(Some(guided.clone())).view.guard.unwrap().stops, 1);
    let mut player = Player::resuming(Some(studied.clone()));
    player.send(Command::Study(None));
    assert_eq!(player.view.study.unwrap().lines.len(), 2);
    assert!(board.is_practice() && friend.is_practice());
}

#[test]
fn links_to_the_board_open_the_same_positions() {
    let cases = [
        ("cards=6D9HKC9C6H&rules=open&line=6H9H6H6D9CKC&side=9CKC6H6D9H6H9C9H&at=2", "6H 9H 9C"),
        (
            "row=6S9DKH6H&rules=classic&turned=2C&buried=2S&more=1&side=6HKHx&at=2&also=6H6S",
            "6S 9D 6H 2C",
        ),
    ];
    for (link, row) in cases {
        let mut player = Player::resuming(None);
        player.send(Command::OpenLink(link.parse().unwrap()));
        let study = player.view.study.unwrap();
        let cards = Vec::from_iter(study.board.piles.iter().map(|pile| pile.card.to_string()));
        assert_eq!((cards.join(" ").as_str(), study.lines.len()), (row, 2), "{link}");
    }
}

#[test]
fn a_faulty_record_is_refused_with_its_cause() {
    let cases = [
        ("\"version\":1", "\"version\":3", "newer Accordion (format 3)"),
        ("\"version\":1,", "", "it has no \"version\""),
        ("\"id\":\"", "\"id\":\"<b>", "its id"),
        ("\"deal\":\"617\"", "\"deal\":\"618\"", "not those of its deal number"),
        ("\"cursor\":", "\"cursor\":9", "cursor is past"),
        ("\"cursor\":", "\"cursor\":-", "its \"cursor\" cannot be \"-"),
        ("\"honest\":false", "\"honest\":0", "its \"honest\" cannot be \"0\""),
        ("\"classic\"", "\"classic, two-way\"", "its \"rules\" cannot be"),
        (
            "\"actions\":[\"deal\",\"deal\",",
            "\"actions\":[\"deal\",\"deal\",\"deal\",",
            "at action 3, there is still a move",
        ),
        ("\"piles\":", "\"piles\":1", "result is not where"),
        ("\"started_at\":", "\"started_at\":999", "out of range"),
        ("\"classic\"", "\"\\u001b[2J\"", "\"\\u{1b}[2J\" is not a set of rules"),
    ];
    for (old, new, cause) in cases {
        let error = VERSION_1.replacen(old, new, 1).parse::<Record>().unwrap_err().to_string();
        assert!(error.contains(cause), "{new}: {error}");
    }
    assert_eq!("[".repeat(100_000).parse::<Record>(), Err(RecordError::TooLong));
    assert!("[".repeat(60_000).parse::<Record>().is_err());
}

#[test]
fn two_copies_of_a_game_merge_to_the_later_progress_and_keep_the_finish() {
    let mut first = Player::with_cards(Rules::OPEN, false, CARDS);
    let mut second = Player::resuming(Some(first.saved.clone()));
    first.play(WIN);
    second.now = first.now;
    second.play("6H>9H 6H>6S");
    assert_eq!(second.saved.fork_of(&first.saved), None);

    let merged = first.saved.clone().merge(second.saved.clone());
    assert_eq!(merged, second.saved.clone().merge(first.saved.clone()));
    assert_eq!(merged, merged.clone().merge(first.saved.clone()));
    assert_eq!(merged.summary(), first.saved.summary());
    assert_eq!(Player::resuming(Some(merged)).row(), second.row());
}

#[test]
fn a_copy_finished_another_way_is_a_game_of_its_own() {
    let mut first = Player::with_cards(Rules::OPEN, false, CARDS);
    let [mut twin, mut second] = [(); 2].map(|()| Player::resuming(Some(first.saved.clone())));
    first.play(WIN);
    twin.play(WIN);
    second.play(LOSS);
    assert_eq!(twin.saved.fork_of(&first.saved), None);

    let fork: Record = second.saved.fork_of(&first.saved).unwrap().to_string().parse().unwrap();
    assert!(fork.id() != first.saved.id() && fork.describe(false).marks == ["replayed"]);
    second.undo(3);
    second.play(WIN);
    assert_eq!(second.saved.fork_of(&first.saved).unwrap().id(), fork.id());
}

#[test]
fn a_save_wins_its_merge_when_the_clock_goes_back() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    let before = player.saved.clone();
    player.now -= 3_600_000;
    player.play("9C>KC");
    assert_eq!(before.merge(player.saved.clone()), player.saved);
}

#[test]
fn quick_play_is_never_dated_in_the_future() {
    let mut player = Player::with_cards(Rules::OPEN, false, CARDS);
    let (mut stored, now) = (player.saved.clone(), player.now);
    for action in WIN.split_whitespace().map(|it| it.parse::<Action>().unwrap()) {
        let saved = player.session.apply(Command::Play(action), now).save.unwrap();
        stored = stored.merge(saved.clone());
        assert_eq!((&stored, stored.summary().unwrap().at), (&saved, now));
    }
}

#[test]
fn stored_scores_keep_their_rules() {
    for rules in Rules::all() {
        let mut player = Player::with_deal(rules, 617);
        player.send(Command::CoachStep);
        let score = player.saved.summary().unwrap().score;
        let score = score.to_string().parse().unwrap();
        assert_eq!(Statistics::of([score], "2027-01-01".parse().unwrap()).tallies[0].rules, rules);
    }
}

#[test]
fn released_links_open_the_same_games() {
    let cases = [
        ("deal=617&rules=classic", "Classic · Deal 617", false),
        ("deal=pysol:24&rules=open&free=1&honest=1", "Open, free move · Deal pysol:24", true),
        ("cards=6S9HKC9C6H&rules=lenient", "Lenient · Your own deck", false),
        ("daily=2026-12-25&rules=open", "Open · Daily 2026-12-25", false),
    ];
    for (link, title, honest) in cases {
        let mut player = Player::resuming(None);
        player.send(Command::OpenLink(format!("https://example.org/a/#{link}").parse().unwrap()));
        assert_eq!((player.view.title.as_str(), player.view.honest), (title, honest));
        assert_eq!(player.view.link.to_string(), link);
    }
}

#[test]
fn a_replay_link_leaves_the_game_in_progress_alone() {
    let mut sender = Player::with_cards(Rules::OPEN, false, CARDS);
    sender.play(WIN);
    let link = sender.view.outcome.unwrap().replay_link.to_string();
    assert_eq!(link, "cards=6S9HKC9C6H&rules=open&line=9CKC6H6S9H6H9C9H");

    let mut friend = Player::with_deal(Rules::CLASSIC, 1);
    friend.play("deal");
    let before = friend.saved.clone();
    friend.send(Command::OpenLink(link.parse().unwrap()));
    assert_eq!(friend.view.study.unwrap().review.unwrap().piles, 1);
    assert_eq!(friend.saved, before);
}

#[test]
fn a_broken_link_is_refused_with_its_cause() {
    let long = format!("deal=1&{}", "x".repeat(Link::LONGEST));
    let cases = [
        ("", "it names no deal"),
        ("deal=1&cards=AS", "more than one deal"),
        ("deal=1&deal=2", "gives deal twice"),
        ("deal=<b>", "\"<b>\" is not a deal number"),
        ("deal=1&free=yes", "free is \"yes\""),
        ("daily=2026-02-29", "is not a date"),
        ("cards=ASAS", "AS appears twice"),
        ("cards=AS♠", "is not a card"),
        ("cards=ASAH&line=xxAH", "cut short"),
        ("cards=ASAH&line=xxx", "at action 3, there are no cards left"),
        (&long, "longer than 4096"),
    ];
    for (link, cause) in cases {
        let error = link.parse::<Link>().unwrap_err().to_string();
        assert!(error.contains(cause), "{link}: {error}");
    }
}

#[test]
fn a_record_with_a_changed_byte_is_refused_or_playable() {
    let mut random = Random::new(6);
    let mut opened = 0;
    for _ in 0..5_000 {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        let place = random.below(bytes.len() as u32) as usize;
        bytes[place] = b"0123456789ACDHSTK>\",{}[]"[random.below(24) as usize];
        if let Ok(record) = String::from_utf8_lossy(&bytes).parse::<Record>() {
            assert!(record.start().after(record.line()).is_ok());
            assert!(!Player::resuming(Some(record)).send_only(Command::Undo).refused);
            opened += 1;
        }
    }
    assert!(opened > 0);
}
