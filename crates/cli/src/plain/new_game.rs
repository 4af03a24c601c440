//! The words after `new`: rules, honest mode and a deal, in any order.

use accordion_core::{Rules, RulesError, quoted};
use accordion_session::words::{self, Prose};
use accordion_session::{Command, DealChoice, View, say};

use crate::notation::{date, read};

/// The most words in a house rule, as in `drawn last card QH`.
const LONGEST_HOUSE_RULE: usize = 4;

pub fn parse(words: &[&str], view: &View) -> Result<Command, Prose> {
    let words = words.iter().map(|word| word.trim_matches(',')).filter(|word| !word.is_empty());
    let (names, others): (Vec<_>, Vec<_>) = words.partition(|word| word.parse::<Rules>().is_ok());
    // Naming a game starts from its own rules; otherwise the current ones carry over.
    let (mut rules, mut honest) = match names.first().and_then(|name| name.parse().ok()) {
        Some(_) if names.iter().any(|name| *name != names[0]) => {
            return Err(say!("plain-two-games", names = words::all_of(names)));
        }
        Some(rules) => (rules, false),
        None => (view.current.rules, view.current.honest),
    };
    let (mut deal, mut size, mut rest) = (DealChoice::Random, None, &others[..]);
    while let [word, ..] = *rest {
        let mut used = 1;
        match word {
            "honest" => honest = true,
            "size" => {
                let cards = rest.get(1).and_then(|word| word.parse().ok());
                (size, used) = (Some(cards.ok_or_else(|| say!("plain-size-needed"))?), 2);
            }
            "daily" => deal = DealChoice::Daily(date(&[])?),
            _ if word.matches('-').count() == 2
                && word.starts_with(|it: char| it.is_ascii_digit()) =>
            {
                deal = DealChoice::Daily(date(&[word])?);
            }
            _ if let Some(added) = with_house_rule(rules, rest) => (rules, used) = added?,
            _ if word.contains(|letter: char| letter.is_ascii_digit()) => {
                deal = DealChoice::Number(read(word)?);
            }
            _ => return Err(say!("plain-unknown-choice", word = quoted(word).to_string())),
        }
        rest = &rest[used..];
    }
    let deal = match (size, deal) {
        (None, deal) => deal,
        (Some(size), DealChoice::Random) => DealChoice::Short { number: None, size },
        (Some(size), DealChoice::Number(number)) => {
            DealChoice::Short { number: Some(number), size }
        }
        (Some(_), _) => return Err(say!("plain-daily-is-whole")),
    };
    Ok(Command::NewGame { rules, honest, deal })
}

/// If `words` begin with a house rule, the rules with it added and how many words it took.
fn with_house_rule(rules: Rules, words: &[&str]) -> Option<Result<(Rules, usize), Prose>> {
    (1..=words.len().min(LONGEST_HOUSE_RULE)).rev().find_map(|count| {
        // In the text of a set of rules, commas part the rules, and slashes the items of a list.
        match format!("{rules}, {}", words[..count].join(" ").replace(',', "/")).parse() {
            Ok(rules) => Some(Ok((rules, count))),
            Err(RulesError::UnknownHouseRule(_)) => None,
            Err(error) => Some(Err(words::rules_error(&error))),
        }
    })
}
