//! Tells a title or label from a mistyped card. When in doubt it is a card, and so an error.

use super::spelling::{self, Part};
use super::words::{self, Word};

/// Words that head a deal or a column, or sum one up.
const LABELS: &[&str] = &[
    "accordion",
    "card",
    "deal",
    "deck",
    "game",
    "hand",
    "layout",
    "line",
    "order",
    "pile",
    "position",
    "puzzle",
    "rank",
    "round",
    "row",
    "seed",
    "shuffle",
    "solitaire",
    "suit",
    "total",
];

pub(super) fn lower(line: &[char], word: &Word) -> String {
    words::text(line, &word.span).to_lowercase()
}

pub(super) fn is_label(line: &[char], word: &Word) -> bool {
    word.part.is_none()
        && LABELS
            .contains(&lower(line, word).trim_end_matches(char::is_numeric).trim_end_matches('s'))
}

/// Whether words are too unlike a card to be a 53rd one, as in `Hearts evening`. Unless they also
/// pass [`is_title`], they could still be a short deck's missing card.
pub(super) fn may_head_a_whole_deck(line: &[char], words: &[Word]) -> bool {
    let texts: Vec<_> = words.iter().map(|word| lower(line, word)).collect();
    !has_card(line, words, &texts)
        && !texts.iter().any(|text| spelling::is_joker(text))
        && words.first().is_some_and(|word| !matches!(word.part, Some(Part::Rank(..))))
        && words.last().is_some_and(|word| !matches!(word.part, Some(Part::Suit(_))))
        && words.iter().zip(&texts).any(|(word, text)| word.part.is_none() && text.len() > 3)
}

/// Whether some words are a card, or are shaped like one. `texts` holds them in lower case.
fn has_card(line: &[char], words: &[Word], texts: &[String]) -> bool {
    let is_card = |(word, text): (&Word, &String)| match word.part {
        Some(Part::Card(..)) => {
            !matches!(words::text(line, &word.span).as_str(), "as" | "As" | "ah" | "Ah" | "ad")
        }
        Some(_) => false,
        None => is_shaped_like_a_card(text),
    };
    let is_pair = |pair: &[Word]| {
        matches!((pair[0].part, pair[1].part), (Some(Part::Rank(..)), Some(Part::Suit(_))))
    };
    words.iter().zip(texts).any(is_card) || words.windows(2).any(is_pair)
}

pub(super) fn is_title(line: &[char], words: &[Word]) -> bool {
    // Nearly every line is settled here, before any text is copied.
    if words.iter().filter(|word| word.is_card()).nth(2).is_some() {
        return false;
    }
    let texts: Vec<_> = words.iter().map(|word| lower(line, word)).collect();
    if has_card(line, words, &texts) {
        return false;
    }
    if words.iter().any(|word| is_label(line, word)) {
        return true;
    }
    if texts.iter().any(|text| spelling::is_joker(text)) {
        return false;
    }
    if words.iter().all(|word| word.number.is_some()) {
        // A date, or the number of cards to come.
        return texts == ["52"] || texts.iter().any(|text| text.len() >= 4);
    }
    let prose = words
        .iter()
        .zip(&texts)
        .filter(|(word, text)| word.part.is_none() && is_prose(text))
        .count();
    let has_card_word = words.iter().zip(&texts).any(|(word, text)| {
        word.number.is_none() && (word.part.is_some() || is_nearly_a_name(text))
    });
    let is_rank_then_word = matches!(words, [.., Word { part: Some(Part::Rank(..)), mark, .. }, _] if !".)".contains(*mark));
    prose >= if has_card_word || is_rank_then_word { 2 } else { 1 }
}

/// Such as `7x`, `1oh` or `z♠`, but not `2nd`.
fn is_shaped_like_a_card(word: &str) -> bool {
    let is_short = word.chars().count() <= 3 && word.contains(char::is_alphabetic);
    let has_symbol = word.contains(|letter| matches!(letter, '♠'..='♧' | '🂠'..='🃵'));
    has_symbol || is_short && word.starts_with(char::is_numeric) && !is_ordinal(word)
}

fn is_ordinal(word: &str) -> bool {
    let ending = word.trim_start_matches(char::is_numeric);
    ending != word && matches!(ending, "st" | "nd" | "rd" | "th")
}

fn is_prose(word: &str) -> bool {
    if is_ordinal(word) {
        return true;
    }
    let letters: Vec<_> = word.chars().collect();
    let starts_with_card = spelling::leading_card(&letters).is_some();
    // A script without capitals, such as Chinese, says much in two characters.
    let is_caseless = |letter: &char| letter.is_alphabetic() && !letter.is_lowercase();
    let is_long = letters.iter().filter(|letter| letter.is_alphabetic()).count() >= 3;
    let is_run_together = || {
        spelling::leading_part(&letters).is_some_and(|(_, length)| length >= 3)
            && word.contains("of")
            || spelling::names().any(|(name, _)| name.len() > 4 && word.ends_with(name))
            || (0..letters.len())
                .filter(|&at| spelling::leading_card(&letters[at..]).is_some())
                .count()
                > 3 + letters.len() / 4
    };
    (is_long || letters.iter().any(is_caseless))
        && !(starts_with_card && letters.len() <= 3)
        && !is_nearly_a_name(word)
        && !is_run_together()
}

/// Whether one slip of the finger could have made `word` from the name of a rank or suit. The
/// first letter must be right, or "night" and "back" would count.
fn is_nearly_a_name(word: &str) -> bool {
    spelling::names().any(|(name, _)| {
        word.starts_with(&name[..1])
            && name.len().abs_diff(word.len()) <= 1
            && strsim::osa_distance(word, name) <= 1
    })
}
