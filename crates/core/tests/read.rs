//! The deck reader: the cases in `data/decks.txt`, whole decks in many layouts, and its limits.

use std::io::{self, BufReader, Read};

use accordion_core::read::{self, Deal, Fault, ReadError, Reader, Split};
use accordion_core::{Card, DealNumber, Deck, Random, Rules};

fn shown(deals: impl Iterator<Item = Result<Deal, ReadError>>) -> Vec<String> {
    deals
        .map(|deal| deal.map_or_else(|error| format!("!{error}"), |deal| deal.deck.to_string()))
        .collect()
}

fn read(text: &str) -> Vec<String> {
    shown(Reader::new(text.as_bytes()))
}

fn deck(number: u64) -> Deck {
    DealNumber::new(number).deck()
}

fn words(deck: Deck) -> Vec<String> {
    deck.cards().iter().map(Card::to_string).collect()
}

fn grid(words: &[String], width: usize) -> String {
    words.chunks(width).map(|line| line.join(" ") + "\n").collect()
}

/// Each case's name, expected results and input.
fn cases() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    include_str!("data/decks.txt").split("\n=== ").skip(1).filter_map(|case| {
        let (heading, input) = case.split_once('\n').unwrap_or((case, ""));
        let (name, expected) = heading.split_once(" => ")?;
        Some((name, expected.trim_end(), input))
    })
}

#[test]
fn every_case_reads_as_listed() {
    let is_wrong = |(_, expected, found): &(&str, &str, Vec<String>)| {
        let agree = |(expected, found): (&str, &String)| match expected.strip_prefix('!') {
            Some(words) => found.starts_with('!') && found.contains(words),
            None => found == expected,
        };
        expected.split(" / ").count() != found.len() || !expected.split(" / ").zip(found).all(agree)
    };
    let results = cases().map(|(name, expected, input)| (name, expected, read(input)));
    let wrong: Vec<_> = results.filter(is_wrong).collect();
    assert!(wrong.is_empty() && cases().count() > 50, "{wrong:#?}");
}

/// Some text in UTF-16 and then UTF-32, each in both byte orders.
fn wide(text: &str) -> [Vec<u8>; 4] {
    [
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
        text.chars().map(u32::from).flat_map(u32::to_be_bytes).collect(),
    ]
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    for (name, _, input) in cases() {
        let marked = format!("\u{feff}{}", input.replace('\n', "\r\n"));
        let mut encodings = vec![marked.clone().into_bytes(), input.replace('\n', "\r").into()];
        encodings.extend(wide(&marked).into_iter().take(2));
        for bytes in encodings {
            // A byte at a time, so that every character is cut in two.
            let trickle = BufReader::with_capacity(1, &bytes[..]);
            assert_eq!(shown(Reader::new(trickle)), read(input), "{name}: {bytes:?}");
        }
    }
    for windows_1252 in [
        &b"Soir\xe9e\r\n\x93AS\x94\xa0TD"[..],
        b"Partie avec Th\xe9r\xe8se\r\nas\xa0td",
        b"Saturday\x92s try\r\n\x95 Ace\xa0of\xa0Spades \x96 10D",
        b"{\x93cards\x94: [\x93AS\x94, \x93TD\x94]}",
    ] {
        assert_eq!(shown(Reader::new(windows_1252)), ["AS TD"]);
    }
}

#[test]
fn utf_32_and_unmarked_utf_16_are_refused_and_never_misread() {
    // Read as UTF-8, the bytes of a symbol are ASCII: `♤A` would pass for `d&A`.
    let symbols = "♠♡♢♣♤♥♦♧❤◆◇".chars().flat_map(|it| {
        [format!("A{it}"), format!("{it}A"), format!("{it}A\n"), format!("2S K{it} 3S")]
    });
    let inputs = cases().map(|(_, _, input)| input.to_owned()).filter(|it| it.contains(' '));
    for text in symbols.chain(inputs) {
        let marked_32 = wide(&format!("\u{feff}{text}")).into_iter().skip(2);
        for bytes in wide(&text).into_iter().chain(marked_32) {
            let found = shown(Reader::new(&bytes[..]));
            let is_refused = matches!(&found[..], [error] if error.ends_with("save it as UTF-8"));
            assert!(is_refused, "{text} as {bytes:?}: {found:?}");
        }
    }
}

#[test]
fn padding_after_a_cell_and_the_marks_of_joined_files_change_nothing() {
    for text in [
        "AS TD\0",
        "AS\0\r\nTD\0\0\r\n",
        "Suit,Rank\nSpades\0,A\nD,10\0\n",
        "{\"cards\": [\"AS\0\", \"TD\"]}\0\n",
        "\u{feff}AS\n\u{feff}TD",
    ] {
        assert_eq!(read(text), ["AS TD"], "{text:?}");
    }
    assert_eq!(read(&"\u{feff}{\"cards\": \"AS\"}\n".repeat(2)), ["AS", "AS"]);
}

#[test]
fn a_hole_of_zeros_is_not_passed_over() {
    let error = read::one(&[&b"AS "[..], &[0; 30], b" KD"].concat()).unwrap_err();
    assert!(matches!(error.fault(), Fault::NotText(_)), "{error}");
}

#[test]
fn errors_are_data() {
    let fault = |text: &str| text.parse::<Deck>().unwrap_err().fault().clone();
    assert_eq!(fault("AS 7X"), Fault::NotACard("\"7X\"".to_owned()));
    assert!(matches!(fault("KD AS AS"), Fault::Repeated(card, (1, 4), missing)
        if card.to_string() == "AS" && missing.len() == 50));
}

#[test]
fn whole_decks_are_found_in_any_layout() {
    let decks = [deck(1), deck(2), deck(3)];
    let expected = decks.map(|deck| deck.to_string());
    for width in 1..=60 {
        for gap in ["", "\n", "Next deal:\n", "\nClub night\n"] {
            let text = decks.map(|deck| grid(&words(deck), width)).join(gap);
            assert_eq!(read(&text), expected, "{text}");
        }
        let wrapped = grid(&decks.map(words).concat(), width);
        assert_eq!(read(&wrapped), expected, "{wrapped}");
    }
    assert_eq!(read(&expected.join(" ")), expected);
    assert_eq!(read(&decks.map(|deck| format!("Monday,{deck},checked\n")).concat()), expected);
}

#[test]
fn short_deals_are_found_one_a_line() {
    for size in 2..52 {
        let expected: Vec<_> =
            (1..=40).map(|number| deck(number).first(size).to_string()).collect();
        assert_eq!(read(&expected.join("\n")), expected);
    }
}

#[test]
fn short_lines_above_a_whole_deck_stay_apart() {
    let lines = ["AS KD".to_owned(), "3H 4C".to_owned(), deck(1).to_string()];
    assert_eq!(read(&lines.join("\n")), lines);
}

#[test]
fn one_slip_spoils_only_its_own_deck() {
    let mut random = Random::new(1);
    for round in 0..600 {
        let mut decks = [0, 1, 2].map(|offset| words(deck(3 * round + offset)));
        let mut expected = decks.clone().map(|words| words.join(" "));
        let [spoiled, at, other] = [3, 52, 51].map(|bound| random.below(bound) as usize);
        let twin = decks[spoiled][(at + 1 + other) % 52].clone();
        let lost = decks[spoiled][at].clone();
        (decks[spoiled][at], expected[spoiled]) = match round % 2 {
            0 => (twin, format!("and {lost} is missing")),
            _ => (lost.replace(['C', 'D', 'H', 'S'], "X"), "X\" is not a card".to_owned()),
        };
        let width = [1, 4, 10, 13, 26, 52][random.below(6) as usize];
        let text =
            decks.map(|words| grid(&words, width)).join(["", "\n"][random.below(2) as usize]);
        let found = read(&text);
        assert!(
            found.len() == 3 && (0..3).all(|at| found[at].contains(&expected[at])),
            "{text}{found:#?}"
        );
    }
}

#[test]
fn a_card_left_out_or_doubled_does_not_shift_the_later_decks() {
    for (width, is_doubled) in [(1, false), (1, true), (10, false), (13, true)] {
        let mut decks = [1, 2, 3, 4].map(|number| words(deck(number)));
        let mut expected = decks.clone().map(|words| words.join(" "));
        let card = decks[1].remove(7);
        expected[1] = decks[1].join(" ");
        if is_doubled {
            decks[1].splice(7..7, [card.clone(), card.clone()]);
            expected[1] = format!("{card} appears twice");
        }
        let found = read(&grid(&decks.concat(), width));
        assert!(
            found.len() == 4 && (0..4).all(|at| found[at].contains(&expected[at])),
            "{width}: {found:#?}"
        );
    }
}

#[test]
fn a_grid_with_a_repeat_is_not_taken_for_short_deals() {
    let mut cards = words(deck(1));
    cards[40] = cards[0].clone();
    let text = grid(&cards, 13);
    assert_eq!(read::one(text.as_bytes()).unwrap_err().suggested_splits(), [Split::Lines]);
    assert_eq!(
        shown(Reader::with_split(text.as_bytes(), Split::Lines)),
        text.lines().collect::<Vec<_>>()
    );
}

#[test]
fn a_card_too_many_is_an_error() {
    for width in [1, 13, 53] {
        let text = grid(&[words(deck(1)), vec!["AS".to_owned()]].concat(), width);
        assert!(
            matches!(&read(&text)[..], [error] if error.contains("AS appears twice")),
            "{text}"
        );
    }
    let text = grid(&[words(deck(1)), words(deck(2).first(20))].concat(), 13);
    assert_eq!(read::one(text.as_bytes()).unwrap_err().suggested_splits(), [Split::Decks]);
    assert_eq!(
        shown(Reader::with_split(text.as_bytes(), Split::Decks))[1],
        deck(2).first(20).to_string()
    );
}

#[test]
fn json_may_imply_the_rules() {
    let rules = |text: &str| read::one(text.as_bytes()).unwrap().rules;
    assert_eq!(rules(r#"{"cards": ["AS"]}"#), None);
    assert_eq!(rules(r#"{"accordion": ["AS"]}"#), Some(Rules::OPEN));
    let free = Some(Rules::LENIENT.with_free_move(true));
    assert_eq!(rules(r#"{"rules": "lenient", "free_move": true, "cards": ["AS"]}"#), free);
    for (fields, expected) in [
        (r#""reach": [1, 3], "two_way": false, "nearest": false, "last_card": null"#, "open"),
        (r#""free_move": true, "reach": [1, 2, 3]"#, "open, free move"),
        (r#""reach": [2, 4], "two_way": true"#, "open, reach 2/4, two-way"),
        (r#""draws_last_card": true, "last_card": null"#, "revenge"),
        (r#""draws_last_card": true, "last_card": "AS""#, "open, last card AS"),
        (r#""nearest": true, "last_card": "AS""#, "open, nearest, last card AS"),
    ] {
        let json = format!(r#"{{"rules": "open", {fields}, "cards": ["AS"]}}"#);
        assert_eq!(rules(&json), Some(expected.parse().unwrap()), "{json}");
    }
    for fields in [
        r#""reach": [9]"#,
        r#""reach": []"#,
        r#""reach": [2], "free_move": true"#,
        r#""two_way": true, "nearest": true"#,
        r#""two_way": "maybe""#,
        r#""last_card": "ZZ""#,
    ] {
        assert!(
            read::one(format!(r#"{{{fields}, "cards": ["AS"]}}"#).as_bytes()).is_err(),
            "{fields}"
        );
    }
}

#[test]
fn files_that_are_not_text_are_refused_as_such() {
    let mut random = Random::new(3);
    let noise: Vec<_> = (0..100_000).map(|_| random.below(256) as u8).collect();
    for bytes in [&noise[..], b"PK\x03\x04AS KD", b"%PDF-1.7\nAS KD"] {
        let found = shown(Reader::new(bytes));
        assert!(found.len() < 10 && found.concat().contains("not text"), "{found:?}");
    }
}

#[test]
fn one_deal_means_one() {
    let error = "AS TD\nAS 3H".parse::<Deck>().unwrap_err();
    assert_eq!(error.to_string(), "one deal is needed, but a second starts on line 2");
}

/// Some text over and over, without end.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(buffer.iter_mut().zip(&mut self.0).map(|(cell, byte)| *cell = byte).count())
    }
}

#[test]
fn endless_input_is_refused_or_streamed() {
    let endless = |start: &'static str, text: &'static str| {
        Reader::new(BufReader::new(start.as_bytes().chain(Endless(text.bytes().cycle()))))
    };
    for (start, text) in [
        ("", "AS "),
        ("", "\0"),
        ("", "# remark\n"),
        ("AS\n", " "),
        ("", "["),
        ("", "{\"cards\":"),
        ("[", "\"AS\","),
        ("{\"cards\": \"", "A"),
    ] {
        let last = shown(endless(start, text).take(400_000)).pop();
        assert!(
            last.as_ref().is_some_and(|last| last.contains("over the limit")),
            "{start}{text}: {last:?}"
        );
    }
    assert_eq!(endless("", "AS KD\n").take(1000).flatten().count(), 1000);
    assert_eq!(endless("[", "{\"cards\": \"AS\"},").take(100_000).flatten().count(), 100_000);
}

#[test]
fn damaged_input_never_panics_or_drives_a_terminal() {
    let inputs: Vec<_> =
        cases().map(|(_, _, input)| input.as_bytes()).filter(|it| !it.is_empty()).collect();
    let mut random = Random::new(2);
    let mut below = |bound: usize| random.below(bound as u32) as usize;
    for _ in 0..20_000 {
        let (mut bytes, donor) =
            (inputs[below(inputs.len())].to_vec(), inputs[below(inputs.len())]);
        let (at, from) = (below(bytes.len()), below(donor.len()));
        bytes[at] = below(256) as u8;
        let at = below(bytes.len());
        bytes.splice(at..at, donor[from..].iter().copied().take(below(12)));
        let found = shown(Reader::new(&bytes[..]));
        assert!(!found.is_empty() && !found.concat().contains(char::is_control), "{bytes:?}");
    }
}
