//! A win as a picture, to keep or to send. It shows no move, so it spoils no deal.

use accordion_core::{Card, Suit};

use crate::history::summary;
use crate::{Record, text, words};

/// The most cards that are fanned out.
const FAN: usize = 17;
/// The degrees between two cards of the fan, and between two that lie face up.
const TURNS: [i32; 2] = [3, 9];

impl Record {
    /// An SVG image of 1200 by 630 that needs no other file, if the game was won.
    pub fn picture(&self) -> Option<String> {
        let finish = self.best_finish().filter(|finish| finish.won && !self.is_practice())?;
        let end = self.start().after(&finish.line).ok()?;
        let cards = end.deck().cards().len();
        let title = words::rules::title(self.terms());
        let marks = summary::marks(self.help_at(finish), self.is_replayed());
        let folded = text!("picture-folded", cards = cards, piles = finish.piles);
        let lines = [
            line(&text!("picture-heading"), 420, 72, "Georgia,serif", "#ecc06a"),
            line(&folded, 482, 36, "sans-serif", "#f4efe1"),
            line(&title, 536, 28, "sans-serif", "#b0c6be"),
            line(&words::series(marks).to_string(), 580, 24, "sans-serif", "#b0c6be"),
        ];
        Some(format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='1200' height='630' \
             viewBox='0 0 1200 630' role='img' text-anchor='middle'><title>{}</title>\
             <radialGradient id='felt'><stop stop-color='#1d564c'/>\
             <stop offset='1' stop-color='#0b2322'/></radialGradient>\
             <rect width='1200' height='630' fill='url(#felt)'/>{}{}</svg>",
            escaped(&text!("picture-title", title = &title, folded = &folded)),
            fan(end.row(), cards.min(FAN)),
            lines.concat(),
        ))
    }
}

/// A centred line of text, made smaller if it would be too wide.
fn line(text: &str, y: u32, size: usize, font: &str, colour: &str) -> String {
    let (size, text) = (size.min(1_900 / text.chars().count().max(1)), escaped(text));
    format!(
        "<text x='600' y='{y}' font-size='{size}' font-family='{font}' fill='{colour}'>{text}</text>"
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// Backs spread like an accordion's folds, ending in the cards that were left on top.
fn fan(tops: &[Card], cards: usize) -> String {
    let backs = cards.saturating_sub(tops.len());
    let [back_turn, face_turn] = TURNS;
    let angle = |place: usize| {
        place.min(backs) as i32 * back_turn + place.saturating_sub(backs) as i32 * face_turn
    };
    let card = |place: usize| {
        let inside = place.checked_sub(backs).map_or_else(back, |top| face(tops[top]));
        format!(
            "<g transform='rotate({} 600 900)translate(525 60)'>\
             <rect width='150' height='210' rx='12' fill='#fbf6ea' stroke='#0b2322'/>{inside}</g>",
            angle(place) - angle(cards - 1) / 2,
        )
    };
    (0..cards).map(card).collect()
}

fn back() -> String {
    "<rect x='8' y='8' width='134' height='194' rx='6' fill='#9c3b2e'/>".to_owned()
}

/// Suits are drawn, since a font may lack them or show emoji.
fn face(card: Card) -> String {
    const STEM: &str = "M0 0Q-2 36-14 48H14Q2 36 0 0";
    const LOBE: &str = "a22 22 0 1 0 1 0";
    let (colour, pip) = match card.suit() {
        Suit::Clubs => {
            ("#16211f", format!("M0-48{LOBE}M-23-12{LOBE}M23-12{LOBE}M0-20{LOBE}{STEM}"))
        }
        Suit::Diamonds => ("#b8281f", "M0-50 38 0 0 50-38 0".to_owned()),
        Suit::Hearts => ("#b8281f", "M0 46C-80-16-26-72 0-26 26-72 80-16 0 46".to_owned()),
        Suit::Spades => ("#16211f", format!("M0-50C-84 14-24 54 0 14 24 54 84 14 0-50{STEM}")),
    };
    let rank = card.rank().label();
    format!(
        "<g fill='{colour}'><text x='34' y='52' font-size='44' font-family='Georgia,serif'>{rank}\
         </text><path transform='translate(75 125)' d='{pip}'/></g>"
    )
}
