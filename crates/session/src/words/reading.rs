//! Why some text is not a deck, or not a line of moves.

use accordion_core::read::{self, Deal, Fault, LineError, MoveFault, ReadError, Vocabulary};

use super::{Prose, all_of, either, illegal};
use crate::{say, text};

/// With more cards missing than this, the deck is simply short.
const MOST_MISSING: usize = 6;

/// Reads one deal, whose cards may be named in English or in the language spoken.
pub fn read_deal(text: &str) -> Result<Deal, Prose> {
    read::text(text, vocabulary()).map_err(|error| read_error(&error))
}

/// The card names of the language spoken.
pub fn vocabulary() -> Vocabulary {
    Vocabulary::of(&text!("language-code"))
}

/// Which move of a line is wrong, and why.
pub fn line_error(error: &LineError) -> Prose {
    let (number, cause) = (error.before.len() + 1, move_fault(&error.fault));
    if error.is_alone && error.fault != MoveFault::NotAMove {
        return cause;
    }
    say!("line-refused", number = number, text = &error.text, cause = cause)
}

fn move_fault(fault: &MoveFault) -> Prose {
    match *fault {
        MoveFault::Illegal(reason) => illegal(reason),
        MoveFault::Stuck(card) => say!("line-stuck", card = card),
        MoveFault::Ambiguous(card, ref targets) => {
            say!("refused-which-target", card = card, targets = either(targets.iter().copied()))
        }
        MoveFault::NoPile(card, places) => {
            say!("refused-no-pile-there", card = card, number = places, both = true)
        }
        MoveFault::TooLong => say!("line-too-long"),
        _ => say!("line-not-a-move"),
    }
}

/// What is wrong with a deck, and where.
pub fn read_error(error: &ReadError) -> Prose {
    let cause = cause(error.fault());
    match error.place() {
        Some((line, column)) => say!("read-at", line = line, column = column, cause = cause),
        None => cause,
    }
}

fn cause(fault: &Fault) -> Prose {
    match fault.clone() {
        Fault::NoCards => say!("read-no-cards"),
        Fault::OnlyTitle(text) => say!("read-only-title", text = text),
        Fault::NotACard(text) => say!("read-not-a-card", text = text),
        Fault::Remark(text) => say!("read-remark", text = text),
        Fault::OtherLanguage(text, _) => say!("read-other-language", text = text),
        Fault::Joker(text) => say!("read-joker", text = text),
        Fault::Repeated(card, (line, column), missing) => {
            let repeated = say!("read-repeated", card = card, line = line, column = column);
            if missing.len() > MOST_MISSING {
                return repeated;
            }
            repeated.then(say!(
                "read-missing",
                count = missing.len(),
                cards = all_of(missing.iter())
            ))
        }
        Fault::MixedRanks(text) => say!("read-mixed-ranks", text = text),
        Fault::OutOfOrder(number, before) => {
            say!("read-out-of-order", number = number, before = before)
        }
        Fault::Piles => say!("read-piles"),
        Fault::UnclearEnds => say!("read-unclear-ends"),
        Fault::LeftOver => say!("read-left-over"),
        Fault::SeveralDeals(line) => say!("read-several-deals", line = line),
        Fault::Json(..) => say!("read-json", example = r#"{"cards": ["AS", "TD"]}"#),
        Fault::Rules(error) => say!("read-rules", cause = super::rules_clause(&error)),
        Fault::Unsupported(text) => say!("read-unsupported", text = text),
        Fault::Line(error) => line_error(&error),
        Fault::TwoLines(number) => say!("read-two-lines", number = number),
        Fault::TooLong(_) => say!("read-too-long"),
        Fault::TooDeep => say!("read-too-deep"),
        Fault::NotText(_) => say!("read-not-text"),
        Fault::NotUtf8 => say!("read-not-utf8"),
        other => say!("read-failed", cause = other.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use accordion_core::{Card, Deck};

    use super::*;

    fn refusal(text: &str) -> String {
        read_error(&text.parse::<Deck>().unwrap_err()).to_string()
    }

    #[test]
    fn a_refusal_gives_the_place_and_the_cause() {
        assert_eq!(refusal(""), "There are no cards.");
        assert!(refusal("AS\n 7X").starts_with("Line 2, column 2: \"7X\" is not a card. Write"));
        assert_eq!(
            refusal("AS AS"),
            "Line 1, column 4: A♠ appears twice, first at line 1, column 1."
        );
    }

    #[test]
    fn a_repeat_in_a_whole_deck_names_what_is_missing() {
        let deck = Deck::new(&Card::ALL).unwrap().to_string();
        assert!(refusal(&deck.replace("KS", "AC")).ends_with("column 1. K♠ is missing."));
        assert!(refusal(&deck.replace("KH KS", "AC")).ends_with(". K♥ and K♠ are missing."));
        assert!(refusal(&(deck + " AC")).ends_with(". The deck is whole without it."));
    }
}
