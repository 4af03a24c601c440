//! Phrases that every front end shares.

use accordion_core::{Action, Card, Rating, Rules};

use crate::Record;
use crate::view::Reach;

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn piles(count: usize) -> String {
    counted(count, "pile")
}

/// One decimal place, without the float formatter, which is a large part of a web download.
pub(crate) fn tenths(value: f64) -> String {
    let tenths = (value * 10.0 + 0.5) as u32;
    format!("{}.{}", tenths / 10, tenths % 10)
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub(crate) fn sentence(clause: impl ToString) -> String {
    capitalised(&clause.to_string()) + "."
}

/// The coach's reasons start with a verb whose subject is the action.
pub(crate) fn reasoned(action: Action, reason: &str) -> String {
    match action {
        Action::Deal => format!("dealing {reason}"),
        Action::Move(step) => format!("{step:#} {reason}"),
    }
}

pub(crate) fn rules(rules: Rules) -> String {
    capitalised(&rules.to_string())
}

pub(crate) fn title(record: &Record) -> String {
    let deal = match (record.0.daily, record.0.deal) {
        (Some(date), _) => format!("Daily {date}"),
        (_, Some(number)) => format!("Deal {number}"),
        _ => "Your own deck".to_owned(),
    };
    format!("{} · {deal}", rules(record.rules()))
}

pub(crate) fn result(count: usize) -> String {
    match Rating::of(count) {
        Rating::Win => "One pile: you win!".to_owned(),
        rating if rating <= Rating::Good => format!("{}: {rating}!", piles(count)),
        rating => format!("{}: {rating}.", piles(count)),
    }
}

pub(crate) fn par(par: Reach) -> String {
    if par.proven { format!("par {}", par.piles) } else { format!("par at most {}", par.piles) }
}

/// Spells out the cards in a sentence, for speech.
///
/// ```
/// assert_eq!(accordion_session::spoken("10♦ onto K♦."), "ten of diamonds onto king of diamonds.");
/// ```
pub fn spoken(text: &str) -> String {
    let mut said = String::new();
    for piece in text.split_inclusive(['♣', '♦', '♥', '♠']) {
        let start = piece
            .trim_end_matches(|letter: char| {
                letter.is_ascii_alphanumeric() || "♣♦♥♠".contains(letter)
            })
            .len();
        match piece[start..].parse::<Card>() {
            Ok(card) if !piece[start..].is_ascii() => {
                said += &(piece[..start].to_owned() + &card.name())
            }
            _ => said += piece,
        }
    }
    said
}
