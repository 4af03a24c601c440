//! Decks typed in German, French and Spanish.

use accordion_core::read::{self, Fault, Reader, Vocabulary};
use accordion_core::{Card, DealNumber, Deck};

const FIVE: &str = "JS QH KC TD AS";
const WRITTEN: &[(&str, &str)] = &[
    ("de", "Pik Bube, Herz Dame, Kreuz König, Karo 10, Pik Ass"),
    ("de", "♠B ♥D ♣K ♦10 ♠A"),
    ("de", "Pikbube Herz-Dame kreuzkoenig Karo Zehn und Pik As"),
    ("de", "1. Pik Bube\n2. Herz Dame\n3. Kreuz Ko\u{308}nig\n4. Karo 10\n5. Pik Ass"),
    ("de", "Freitag\nPik B, Herz D, KC, ten of diamonds, AS"),
    ("de", r#"{"cards": ["Pik Bube", "D♥", "KC", "Karo 10", "Pik Ass"]}"#),
    ("de", "rank,suit\nBube,Pik\nDame,Herz\nKönig,Kreuz\n10,Karo\nAss,Pik"),
    ("fr", "Valet de pique, Dame de cœur, Roi de trèfle, 10 de carreau, As de pique"),
    ("fr", "le valet de pique, la dame de coeur, roi trefle, dix de carreau et l'as de pique"),
    ("fr", "V♠ D♥ R♣ 10♦ A♠"),
    ("fr", "VS DH RC TD AS"),
    ("es", "Jota de picas, Reina de corazones, Rey de tréboles, 10 de diamantes, As de picas"),
    ("es", "sota de picas, dama de corazón, rey de treboles, diez de diamantes y as de picas"),
];

fn cards(text: &str, code: &str) -> Result<String, Fault> {
    let deal = read::text(text, Vocabulary::of(code));
    deal.map(|deal| deal.deck.to_string()).map_err(|error| error.fault().clone())
}

#[test]
fn a_chosen_language_is_read_in_any_case() {
    for &(code, text) in WRITTEN {
        assert_eq!(cards(text, code).as_deref(), Ok(FIVE), "{text}");
        assert_eq!(cards(&text.to_uppercase(), code).as_deref(), Ok(FIVE), "{text}");
        let reader = Reader::new(text.as_bytes()).with_vocabulary(Vocabulary::of(code));
        assert_eq!(reader.only().unwrap().deck.to_string(), FIVE);
    }
}

#[test]
fn every_card_has_its_name() {
    let german = "Ass Zwei Drei Vier Fünf Sechs Sieben Acht Neun Zehn Bube Dame König";
    let french = "As Deux Trois Quatre Cinq Six Sept Huit Neuf Dix Valet Dame Roi";
    let spanish = "As Dos Tres Cuatro Cinco Seis Siete Ocho Nueve Diez Jota Reina Rey";
    for (code, ranks, suits) in [
        ("de", german, ["Kreuz _", "Karo _", "Herz _", "Pik _"]),
        ("fr", french, ["_ de trèfle", "_ de carreau", "_ de cœur", "_ de pique"]),
        ("es", spanish, ["_ de tréboles", "_ de diamantes", "_ de corazones", "_ de picas"]),
    ] {
        let names: Vec<_> =
            ranks.split(' ').flat_map(|rank| suits.map(|suit| suit.replace('_', rank))).collect();
        for gap in [" ", ", ", "\n"] {
            assert_eq!(
                cards(&names.join(gap), code),
                Ok(Deck::new(&Card::ALL).unwrap().to_string())
            );
        }
    }
}

#[test]
fn the_usual_notation_reads_the_same_in_every_language() {
    let deck = DealNumber::new(1).deck();
    let spaced = |card: &Card| format!("{} {} ", card.suit().letter(), card.rank().label());
    let named = |card: &Card| card.name() + ", ";
    let (spaced, named): (String, String) =
        (deck.cards().iter().map(spaced).collect(), deck.cards().iter().map(named).collect());
    for text in
        [&deck.to_string(), &spaced, &named, "ACHT", "As ♥ 10", "10 D D 9", "A vs B game\nKD"]
    {
        for code in ["de", "fr", "es"] {
            assert_eq!(Ok(cards(text, "en").unwrap()), cards(text, code), "{code}: {text}");
        }
    }
    assert_eq!(cards("AS Herz Dame", "de").as_deref(), Ok("AS QH"));
}

#[test]
fn cards_in_a_language_that_is_not_chosen_are_refused_with_its_code() {
    let titles = [("de", "Herz Dame\nAS KD"), ("fr", "AS\n\nDame de cœur\nKD")];
    for &(code, text) in WRITTEN.iter().chain(&titles) {
        let fault = cards(text, "en");
        assert!(
            matches!(fault, Err(Fault::OtherLanguage(_, it)) if it == code),
            "{text}: {fault:?}"
        );
    }
    let fault = Fault::OtherLanguage("\"Herz Dame\"".to_owned(), "de");
    assert_eq!(cards("Herz Dame\nAS KD", "fr"), Err(fault));
    assert_eq!(cards("Notre Dame\nAS KD", "en").as_deref(), Ok("AS KD"));
}
