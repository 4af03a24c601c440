//! Deal numbers never change, and the shuffle is uniform.

use accordion_core::DealNumber;

fn check_table(table: &str, prefix: &str) {
    for (number, cards) in table.lines().skip(1).filter_map(|line| line.split_once('\t')) {
        let name = format!("{prefix}{number}");
        let deal: DealNumber = name.parse().expect("a deal number");
        assert_eq!(deal.deck().to_string(), cards, "deal {name}");
        assert_eq!(deal.to_string(), name);
    }
}

#[test]
fn own_numbers_are_pinned() {
    check_table(include_str!("data/own-deals.tsv"), "");
}

#[test]
fn pysol_numbers_give_pysols_rows() {
    check_table(include_str!("data/pysol-deals.tsv"), "pysol:");
}

#[test]
fn every_card_is_as_likely_in_every_place() {
    const DEALS: u32 = 52_000;
    let mut counts = [[0u32; 52]; 52];
    for number in 0..DEALS {
        for (place, card) in DealNumber::new(number.into()).deck().cards().iter().enumerate() {
            counts[place][usize::from(card.index())] += 1;
        }
    }
    let expected = f64::from(DEALS) / 52.0;
    let chi_square: f64 =
        counts.as_flattened().iter().map(|&n| (f64::from(n) - expected).powi(2) / expected).sum();
    // The mean is 52 × 51, and the bounds are four standard deviations out.
    assert!((2_358.0..2_946.0).contains(&chi_square), "chi-square {chi_square}");
}

#[test]
fn numbers_outside_a_series_are_refused() {
    let texts = ["", "-1", "1.5", "18446744073709551616", "pysol:0", "pysol:ms8589934592", "ms1"];
    for text in texts {
        assert!(text.parse::<DealNumber>().is_err(), "{text}");
    }
    assert_eq!("pysol:ms8589934591".parse::<DealNumber>().unwrap().checked_add(1), None);
}

#[test]
fn pysol_numbers_read_as_pysol_shows_and_takes_them() {
    let number = |text: &str| text.parse::<DealNumber>().unwrap();
    assert_eq!(number("pysol:#123"), number("pysol:123"));
    assert_eq!(number("pysol:4,815,162"), number("pysol:4815162"));
    assert_eq!(number("PySol: #ms 4_815-16.2"), number("pysol:ms4815162"));
    assert!(number("pysol:1").is_pysol() && number("pysol:ms1").is_pysol());
    assert!(!number("1").is_pysol());
}

#[test]
fn two_numbers_share_a_canonical_name_when_they_share_a_deck() {
    let names =
        [1, 24, 31_999, 32_000].map(|n| ["", "pysol:", "pysol:ms"].map(|s| format!("{s}{n}")));
    let numbers: Vec<DealNumber> =
        names.as_flattened().iter().map(|n| n.parse().unwrap()).collect();
    for (one, other) in numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b))) {
        assert_eq!(
            one.canonical() == other.canonical(),
            one.deck() == other.deck(),
            "{one} {other}"
        );
    }
}
