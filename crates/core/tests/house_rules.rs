//! Sets of rules as values: their text, their stored forms, and the last card.

use accordion_core::{
    Action, Card, DealNumber, Deck, DeckError, Move, Position, Rating, Rules, RulesError, Table,
    Variant,
};

fn rules(text: &str) -> Rules {
    text.parse().expect("a set of rules")
}

fn deck(text: &str) -> Deck {
    text.parse().expect("a deck")
}

/// Every set of rules, and those that draw a last card again with one drawn.
fn every_set() -> impl Iterator<Item = Rules> {
    let dealt = |rules: Rules| {
        let deck = DealNumber::new(rules.code().into()).deck();
        rules.draws_last_card().then(|| Position::new(rules, deck).rules())
    };
    (0..=u16::MAX)
        .filter_map(Rules::from_code)
        .flat_map(move |set| [Some(set), dealt(set)])
        .flatten()
}

#[test]
fn every_set_reads_back_from_its_text_its_json_and_its_code() {
    for set in every_set() {
        for text in [set.to_string(), format!("{set:#}"), set.spelled_out().to_string()] {
            assert_eq!(text.parse(), Ok(set), "{text}");
        }
        let json = serde_json::to_string(&set).unwrap();
        assert_eq!(serde_json::from_str::<Rules>(&json).unwrap(), set, "{json}");
        assert_eq!(Rules::from_code(set.code()), Some(set.before_deal()));
    }
}

#[test]
fn codes_are_pinned() {
    assert!(Rules::all().map(Rules::code).eq([12, 18, 13, 19, 14, 20]));
    let pinned = [
        ("classic, reach 1", 0),
        ("open, reach 2/3", 17),
        ("classic, nearest", 201),
        ("open, two-way", 392),
        ("open, drawn last card", 581),
        ("open, drawn last card QH", 581),
        ("lenient, last card AC", 1_147),
        ("open, reach 1/2/3/4/5/6, two-way, last card KS", 30_617),
    ];
    for (text, code) in pinned {
        assert_eq!(rules(text).code(), code, "{text}");
    }
    assert!((30_618..=u16::MAX).all(|code| Rules::from_code(code).is_none()));
}

#[test]
fn the_standard_six_keep_their_text_and_order() {
    for set in Rules::all() {
        let (variant, free) = (set.variant(), set.free_move());
        assert_eq!(set.to_string(), format!("{variant}{}", if free { ", free move" } else { "" }));
    }
    assert!(Rules::all().is_sorted());
    assert_eq!(every_set().filter(|set| set.is_standard()).count(), 6);
}

#[test]
fn presets_go_by_their_names() {
    let complaint = "klondike".parse::<Rules>().unwrap_err().to_string();
    for (name, preset) in Rules::presets() {
        assert_eq!(preset.to_string(), name);
        assert_eq!(rules(&name.to_uppercase()), preset);
        assert!(!preset.is_standard() && name.parse::<Variant>().is_err());
        assert!(complaint.contains(name), "{complaint}");
    }
    assert_eq!(rules("revenge"), Rules::OPEN.with_drawn_last_card());
    assert_eq!(Ok(rules("relaxed")), Rules::OPEN.with_two_way(true));
    assert_eq!(Ok(rules("23-skidoo")), Rules::OPEN.with_reach(&[3, 2]));
}

#[test]
fn contradictions_are_refused() {
    let cases = [
        ("relaxed, nearest", RulesError::NearestAndTwoWay),
        ("classic, nearest, two-way", RulesError::NearestAndTwoWay),
        ("23-skidoo, free move", RulesError::TwoReaches),
        ("open, reach 0", RulesError::ReachOutOfRange(0)),
        ("open, reach 1/7", RulesError::ReachOutOfRange(7)),
        ("open, last card 1X", RulesError::UnknownHouseRule("last card 1x".into())),
        ("", RulesError::UnknownName(String::new())),
    ];
    for (text, error) in cases {
        assert_eq!(text.parse::<Rules>(), Err(error), "{text}");
    }
    assert_eq!(Rules::OPEN.with_reach(&[]), Err(RulesError::NoReach));
    let missing = RulesError::LastCardMissing("QH".parse().unwrap());
    assert_eq!(rules("open, last card QH").for_deal(&deck("AS 2S"), None), Err(missing));
    assert_eq!(Table::new(rules("revenge"), &Card::ALL[..3], &[]), Err(DeckError::LastCardUnknown));
}

#[test]
fn drawn_last_cards_are_pinned() {
    let pinned = [
        ("pysol:1", 52, "7C"),
        ("pysol:24", 52, "AH"),
        ("pysol:ms24", 52, "AH"),
        ("pysol:32000", 52, "6H"),
        ("pysol:32001", 52, "4H"),
        ("0", 52, "6H"),
        ("0", 18, "2C"),
        ("1", 52, "AS"),
        ("1", 18, "4S"),
        ("pysol:24", 18, "KD"),
    ];
    // An earlier draw must not carry over.
    let mut revenge = rules("revenge");
    for (number, size, card) in pinned {
        let number: DealNumber = number.parse().unwrap();
        revenge = revenge.for_deal(&number.deck().first(size), Some(number)).unwrap();
        assert_eq!(revenge.to_string(), format!("revenge, last card {card}"), "{number}");
    }
}

#[test]
fn the_draw_spares_the_first_two_cards_where_it_can() {
    for size in [1, 2, 3, 4, 52] {
        let mut places = [false; 52];
        for number in (0..1_000).map(DealNumber::new) {
            let deck = number.deck().first(size);
            let drawn = Position::new(rules("revenge"), deck).rules();
            assert_eq!(rules("revenge").for_deal(&deck, Some(number)), Ok(drawn));
            places[deck.cards().iter().position(|&c| Some(c) == drawn.last_card()).unwrap()] = true;
        }
        assert!((0..52).filter(|&place| places[place]).eq((size - 1).min(2)..size), "{size}");
    }
}

#[test]
fn wins_and_ratings_follow_the_rules() {
    let cases = [
        ("open, last card 6H", "6S 6H", "6H>6S", Rating::Win),
        ("open, last card 6S", "6S 6H", "6H>6S", Rating::Excellent),
        ("open, two-way, last card 6S", "6S 6H", "6S>6H", Rating::Win),
        ("23-skidoo", "6S 9D 6H", "6H>6S", Rating::Win),
        ("23-skidoo", "6S", "", Rating::Win),
        ("23-skidoo, last card 9D", "6S 9D 6H", "6H>6S", Rating::Win),
        ("23-skidoo", "AS 2S 3H 4H", "", Rating::Excellent),
        ("23-skidoo", "AS 2S 3H 4H 5C", "", Rating::VeryGood),
        ("classic", "6S 6H", "deal", Rating::Excellent),
    ];
    for (set, cards, line, rating) in cases {
        let start = Position::new(rules(set), deck(cards));
        let end = start
            .after(&line.split_whitespace().map(|it| it.parse().unwrap()).collect::<Vec<Action>>())
            .unwrap();
        assert_eq!((end.rating(), end.is_won()), (rating, rating == Rating::Win), "{set}: {cards}");
    }
}

#[test]
fn a_move_by_places_is_the_move_by_cards() {
    let mut legal = 0;
    for (number, set) in (0..).zip(every_set().step_by(41)) {
        let start = Position::new(set.with_variant(Variant::Open), DealNumber::new(number).deck());
        for (from, to) in (44..53).flat_map(|from| (44..53).map(move |to| (from, to))) {
            let (mut by_places, mut by_cards) = (start, start);
            let cards = start.row().get(from).zip(start.row().get(to));
            let step = cards.map(|(&mover, &covered)| Move { mover, covered });
            let played = step.filter(|&step| by_cards.play(step.into()).is_ok());
            assert_eq!(by_places.play_places(from, to), played);
            assert_eq!(by_places.row(), by_cards.row());
            assert!(by_places.depths().eq(by_cards.depths()));
            legal += usize::from(played.is_some());
        }
    }
    assert!(legal > 1000, "{legal} moves");
}
