//! Lines of moves as people write them, and the files of another solver.

use accordion_core::read::{self, Deal, Vocabulary};
use accordion_core::{Action, DealNumber, Position, Random, Rules};

const ROW: &str = "4D 8S QC 8C 4S";
const WIN: &str = "8C>QC 4S>4D 8S>4S 8C>8S";

fn spelled(line: &[Action]) -> String {
    line.iter().map(Action::to_string).collect::<Vec<_>>().join(" ")
}

fn read_under(rules: &str, cards: &str, text: &str) -> Result<String, String> {
    let start = Position::new(
        rules.parse().expect("these are rules"),
        cards.parse().expect("these are cards"),
    );
    let line = read::line(text, &start, Vocabulary::of("de"));
    line.map(|line| spelled(&line)).map_err(|error| error.to_string())
}

#[test]
fn every_way_of_writing_a_win_reads_the_same() {
    let forms = [
        WIN,
        "8♣ → Q♣; 4♠ → 4♦; 8♠ → 4♠; 8♣ → 8♠",
        "8♣️ ➔ Q♣️ | 4♠️ => 4♦️ | 8♠️ -> 4♠️ | 8♣️ --> 8♠️",
        "8C 1\r\n4S 3\r\n8S 1\r\n8C 1\r\n",
        "8c1 4s3 8s1 8c1",
        "8C (1), 4S (3), 8S (1), 8C (1)",
        "8C 1. 4S 3. 8S 1. 8C 1.",
        "8C,1\n4S,3\n8S,1\n8C,1",
        "8C 1 left, 4S 3 places left, 8S slides, 8C slide",
        "8CQC4S4D8S4S8C8S",
        "https://example.org/#cards=4D8SQC8C4S&rules=open&line=8CQC4S4D8S4S8C8S&at=2",
        "8c-qc 4s-4d 8s-4s 8c-8s",
        "8C – QC, 4S – 4D, 8S – 4S, 8C – 8S",
        "\u{feff}1. 8♣ onto Q♣\n2. 4♠ onto 4♦\n3. 8♠ onto 4♠\n4. 8♣ onto 8♠\n",
        "1) 8C on QC 2) 4S on 4D 3) 8S on 4S 4) 8C on 8S",
        "1. 8C 1 2. 4S 3 3. 8S 1 4. 8C 1",
        "1\t8C\tQC\n2\t4S\t4D\n3\t8S\t4S\n4\t8C\t8S",
        "Move 1: 8C to QC\nMove 2: 4S to 4D\nMove 3: 8S to 4S\nMove 4: 8C to 8S",
        "from,to\n8C,QC\n4S,4D\n8S,4S\n8C,8S",
        "Best line: 8C QC 4S 4D 8S 4S 8C 8S",
        "# Friday\n- 8C onto QC # the only one\n- 4S onto 4D\n- 8S onto 4S\n- 8C onto 8S",
        r#"["8C>QC", "4S>4D", "8S>4S", "8C>8S"]"#,
        r#"[["8C", "QC"], ["4S", "4D"], ["8S", "4S"], ["8C", "8S"]]"#,
        "Eight of Clubs onto the Queen of Clubs, then 4 of spades to 4 of diamonds and 8S, 8C.",
        "C8>CQ S4>D4 🂨>🂤 8 C > 8 S",
        "Kreuz 8 auf Kreuz Dame, Pik 4 auf Karo 4, 8♠ auf 4♠, 8♣ auf 8♠",
    ];
    for form in forms {
        assert_eq!(read_under("open", ROW, form).as_deref(), Ok(WIN), "{form}");
    }
}

#[test]
fn a_card_with_one_move_needs_no_target() {
    for form in ["2H 2S 2D", "2H, 2S, 2D", "1. 2H 2. 2S 3. 2D", "1 2H 2 2S 3 2D", "2h\n2s\n2d"] {
        let line = read_under("open, reach 1", "2C 2H 2S 2D", form);
        assert_eq!(line.as_deref(), Ok("2H>2C 2S>2H 2D>2S"), "{form}");
    }
    assert_eq!(read_under("open", "2C 2H 2S", "2S>2H>2C").as_deref(), Ok("2S>2H 2S>2C"));
}

#[test]
fn deals_read_in_every_form() {
    for form in
        ["deal deal 6H>6S", "Deal,\nd 6h > 6♠", "xx6H6S", "1. deal 2. deal 3. 6H", "d, d, 6h1"]
    {
        assert_eq!(
            read_under("classic", "6S 6H", form).as_deref(),
            Ok("deal deal 6H>6S"),
            "{form}"
        );
    }
    assert_eq!(read_under("classic", "6S 6H", " \n").as_deref(), Ok(""));
}

#[test]
fn a_bad_move_is_named_with_its_number_and_the_reason() {
    let not_a_move = "unreadable: it is not a move (write deal, or a move as in 6H>6S)";
    let cases = [
        ("8C>QC 4S>4X", format!("action 2 (\"4S → 4X\") is {not_a_move}")),
        ("8C QX", format!("action 1 (\"8C QX\") is {not_a_move}")),
        ("8C onto", format!("action 1 (\"8C onto\") is {not_a_move}")),
        ("QC<8C", format!("action 1 (\"QC<8C\") is {not_a_move}")),
        ("hello", format!("action 1 (\"hello\") is {not_a_move}")),
        (
            "8C 4S",
            "action 1 (8C>4S) is illegal: 4♠ is to the right of 8♣, and piles move left".into(),
        ),
        ("QC", "action 1 (\"QC\") is illegal: Q♣ has no move".into()),
        ("8C 3", "action 1 (8C>4D) is illegal: 8♣ and 4♦ share neither suit nor rank".into()),
        ("8S 3", "action 1 (\"8S 3\") is illegal: there is no pile 3 from 8♠".into()),
        ("8C>QC QC", "action 2 (\"QC\") is illegal: Q♣ is not on top of a pile".into()),
    ];
    for (text, refusal) in cases {
        assert_eq!(read_under("open", ROW, text), Err(refusal));
    }
    let two_ways = |text| read_under("open, two-way", "2C 2H 2S", text);
    assert!(
        two_ways("2H 1").unwrap_err().ends_with("ambiguous: 2♥ can go onto 2♣ or 2♠; say which")
    );
    assert_eq!(two_ways("2H 1 right").as_deref(), Ok("2H>2S"));
    assert!(read_under("open", ROW, &" ".repeat(250_001)).unwrap_err().contains("over the limit"));
}

#[test]
fn random_games_read_back_in_mixed_forms() {
    let mut random = Random::new(22);
    for (number, rules) in (0..120).zip(Rules::all().collect::<Vec<_>>().into_iter().cycle()) {
        let start = Position::new(rules, DealNumber::new(number).deck());
        let (mut position, mut line, mut text) = (start, Vec::new(), String::new());
        let (is_numbered, parting) =
            (number % 5 < 2, ["\n", ", ", "; ", " "][random.below(4) as usize]);
        while !position.is_over() {
            let actions: Vec<_> = position.actions().collect();
            let action = actions[random.below(actions.len() as u32) as usize];
            line.push(action);
            text += &if is_numbered { format!("{}. ", line.len()) } else { String::new() };
            text += &match action {
                Action::Deal => "deal".to_owned(),
                Action::Move(step) => {
                    let place = |card| position.row().place_of(card).unwrap();
                    let (mover, covered) = (step.mover, step.covered);
                    match random.below(5) {
                        0 => format!("{step:#}"),
                        1 => format!("{mover}-{covered}"),
                        2 => format!("{mover:#} {covered:#}"),
                        3 => format!("{mover} {}", place(mover) - place(covered)),
                        _ => format!("{mover}{}", place(mover) - place(covered)),
                    }
                }
            };
            text += parting;
            position.play(action).unwrap();
        }
        assert_eq!(read::line(&text, &start, Vocabulary::default()), Ok(line), "{text}");
    }
}

fn solve_file(rules: &str, rest: &str) -> Result<Deal, String> {
    let text = format!(
        r#"{{"format": "accordion-solve/1", "rules": {{"deal": "open", {rules}}},
        "deal": {{"cards": "{ROW}", "seed": 18446744073709551615}}, "stats": {{"nodes": 4}}, {rest}}}"#
    );
    text.parse().map_err(|error: read::ReadError| error.fault().to_string())
}

#[test]
fn a_solve_file_gives_its_rules_and_moves() {
    let usual = r#""leaps": [1, 3], "match": "suit-or-rank", "win": "one-pile""#;
    // The bytes 6, 7, 2 and 2.
    for moves in [r#""moves": ["8C>QC", "4S>4D", "8S>4S", "8C>8S"]"#, r#""moves_b64": "BgcCAg==""#]
    {
        let deal = solve_file(usual, &format!(r#""result": "win", {moves}"#)).unwrap();
        let read = (deal.deck.to_string(), deal.rules, spelled(&deal.moves), deal.claims_win);
        assert_eq!(read, (ROW.into(), Some(Rules::OPEN), WIN.into(), true));
    }
    let both = solve_file(usual, r#""moves": ["8C>QC"], "moves_b64": "BgcCAg""#).unwrap();
    assert_eq!((spelled(&both.moves), both.claims_win), (WIN.into(), false));
    let house = solve_file(r#""leaps": [1, 2], "final_card": "4S""#, r#""moves": null"#).unwrap();
    assert_eq!(house.rules, Some("open, reach 1/2, last card 4S".parse().unwrap()));
}

#[test]
fn a_solve_file_that_cannot_be_followed_is_refused_by_name() {
    let cases = [
        (r#""match": "colour""#, r#""moves": []"#, r#""match: colour""#),
        (r#""win": "two-piles""#, r#""moves": []"#, r#""win: two-piles""#),
        (r#""leaps": [1, 9]"#, r#""moves": []"#, r#""leaps: 1/9""#),
        (r#""wrap": true"#, r#""moves": []"#, r#""wrap: true""#),
        (r#""leaps": [1, 3]"#, r#""moves": ["8C>QC", "8C>4D"]"#, "action 2 (8C>4D) is illegal"),
        (r#""leaps": [1, 3]"#, r#""moves_b64": "Bv8=""#, "action 2 (byte 255)"),
        (r#""leaps": [1, 3]"#, r#""moves_b64": "B*""#, "base64"),
        (r#""leaps": [1, 3]"#, r#""moves": ["4S>8S"], "moves_b64": "Bg==""#, "differ at move 1"),
    ];
    for (rules, rest, cause) in cases {
        let refusal = solve_file(rules, rest).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
    let later = r#"{"format": "accordion-solve/2"}"#.parse::<Deal>().unwrap_err();
    assert!(later.to_string().contains("format: accordion-solve/2"));
}
