//! Tells a title or label from a mistyped card. When in doubt it is a card, and so an error.

use super::spelling;
use super::words::Word;

/// Words that head a deal or a column, or sum one up.
#[rustfmt::skip]
const LABELS: &[&str] = &[
    "accordion", "card", "deal", "deck", "game", "hand", "layout", "line", "order", "pile",
    "position", "puzzle", "rank", "round", "row", "seed", "shuffle", "solitaire", "suit", "total",
];

pub(super) fn is_label(word: &Word) -> bool {
    word.part.is_none()
        && LABELS.contains(&word.lower().trim_end_matches(char::is_numeric).trim_end_matches('s'))
}

pub(super) fn is_joker(word: &Word) -> bool {
    let lower = word.lower();
    lower.contains("joker") || matches!(&*lower, "jk" | "jkr") || lower.contains(['🃏', '🃟', '🂿'])
}

pub(super) fn is_title(words: &[Word]) -> bool {
    if has_card(words) {
        return false;
    } else if words.iter().any(is_label) {
        return true;
    } else if words.iter().all(|word| word.number().is_some()) {
        // A date, or the size of a whole deck.
        return matches!(words, [Word { text: "52", .. }])
            || words.iter().any(|it| it.text.len() >= 4);
    }
    let is_card_word =
        |word: &Word| word.number().is_none() && (word.part.is_some() || is_nearly_a_name(word));
    // Like "7 Swords". A 14 is too seldom a rank to count.
    let is_rank_then_word = matches!(words, [.., rank, _]
        if rank.is_rank() && !rank.is_before(".)") && rank.text != "14");
    let needed = if words.iter().any(is_card_word) || is_rank_then_word { 2 } else { 1 };
    !words.iter().any(is_joker) && words.iter().filter(|word| is_prose(word)).count() >= needed
}

/// Whether words are too unlike a card to be a 53rd one, as in `Hearts evening`. Unless they also
/// pass [`is_title`], they could still be a short deck's missing card.
pub(super) fn may_head_a_whole_deck(words: &[Word]) -> bool {
    !has_card(words)
        && !words.iter().any(is_joker)
        && !words.first().is_some_and(Word::is_rank)
        && !words.last().is_some_and(Word::is_suit)
        && words.iter().any(|word| word.part.is_none() && word.text.len() > 3)
}

/// Whether some words are a card, or are shaped like one, as `7x`, `1oh` and `z♠` are.
fn has_card(words: &[Word]) -> bool {
    let is_misshapen = |word: &Word| {
        let is_short = word.text.chars().count() <= 3 && word.text.contains(char::is_alphabetic);
        word.text.contains(|letter| matches!(letter, '♠'..='♧' | '🂠'..='🃵'))
            || is_short && word.text.starts_with(char::is_numeric) && !is_ordinal(word)
    };
    // In Windows-1252, the accent of "Thérèse" leaves `Th` standing alone.
    let is_cut_off = |word: &Word| {
        word.after()
            .strip_prefix('\u{fffd}')
            .is_some_and(|rest| rest.starts_with(char::is_lowercase))
    };
    let is_english = |word: &Word| matches!(word.text, "as" | "As" | "ah" | "Ah" | "ad");
    words.iter().any(|word| word.is_card() && !is_english(word) && !is_cut_off(word))
        || words.iter().filter(|word| word.is_card()).count() >= 3
        || words.iter().any(|word| word.part.is_none() && is_misshapen(word))
        || words.windows(2).any(|pair| pair[0].is_rank() && pair[1].is_suit())
}

fn is_ordinal(word: &Word) -> bool {
    let ending = word.text.trim_start_matches(char::is_numeric);
    ending != word.text && matches!(&*ending.to_lowercase(), "st" | "nd" | "rd" | "th")
}

fn is_prose(word: &Word) -> bool {
    let text = word.lower();
    // A script without capitals, such as Chinese, says much in two characters.
    let is_caseless =
        text.contains(|letter: char| letter.is_alphabetic() && !letter.is_lowercase());
    let is_long = text.matches(char::is_alphabetic).count() >= 3 || is_caseless;
    let starts_card = |at| text.get(at..).and_then(spelling::leading_card).is_some();
    let is_run_together = starts_card(0) && text.chars().count() <= 3
        || spelling::names().any(|(name, _)| {
            text.starts_with(name) && text.contains("of") || name.len() > 4 && text.ends_with(name)
        })
        || (0..text.len()).filter(|&at| starts_card(at)).count() > 3 + text.chars().count() / 4;
    is_ordinal(word)
        || word.part.is_none() && is_long && !is_run_together && !is_nearly_a_name(word)
}

/// Whether one slip of the finger could have made `word` from the name of a rank or suit. The
/// first letter must be right, or "night" and "back" would count.
fn is_nearly_a_name(word: &Word) -> bool {
    let word = word.lower();
    spelling::names().any(|(name, _)| {
        // "Trey" is rarer than "try" and "tree".
        name != "trey"
            && word.starts_with(&name[..1])
            && name.len().abs_diff(word.len()) <= 1
            && strsim::osa_distance(&word, name) <= 1
    })
}
