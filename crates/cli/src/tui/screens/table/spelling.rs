//! Selecting a pile by typing its card.
//!
//! Most ranks and suits are keys with other uses, so typing is a mode. In it no letter or digit
//! ever moves a pile: only Enter does, once the move has been named under the table.

use accordion_core::{Card, Rank};

use crate::tui::selection::{Row, Selection};

#[derive(Clone, Copy, Debug, Default)]
pub struct Spelling {
    /// The rank typed last, which a suit would complete.
    pub rank: Option<Rank>,
    /// The card typed last, while it is whole.
    pub card: Option<Card>,
}

/// The rank that a key names. A ten is `t`, or either digit of 10.
pub fn rank_of(letter: char) -> Option<Rank> {
    (if "01".contains(letter) { 'T' } else { letter }).to_string().parse().ok()
}

impl Spelling {
    /// Takes a letter, and returns what is selected after it.
    pub fn take(&mut self, letter: char, row: Row, selection: Selection) -> Selection {
        let board = row.board;
        self.card = self.rank.and_then(|rank| format!("{}{letter}", rank.label()).parse().ok());
        if let Some(card) = self.card {
            let place = board.place_of(card);
            return place.map_or(Selection::Nothing, |place| Selection::chosen_at(row, place));
        }
        self.rank = rank_of(letter);
        // After a card, a digit may be its distance or the next card's rank. It is taken as a
        // distance until a suit shows otherwise.
        if let Selection::Chosen(pile) | Selection::Held { pile, .. } = selection {
            if let Some(target) = selection.targets(board).iter().find(|it| it.key == letter) {
                return Selection::Held { pile, aim: target.place };
            }
            if board.ways.iter().any(|way| letter.to_digit(10) == Some(way.distance as u32)) {
                return Selection::Nothing;
            }
        }
        match self.candidates(row)[..] {
            [only] if letter != '1' => Selection::Chosen(only),
            _ => Selection::Nothing,
        }
    }

    /// The places of the piles that can be selected and have the rank typed.
    pub fn candidates(self, row: Row) -> Vec<usize> {
        let rank = self.rank.filter(|_| self.card.is_none());
        row.selectable().filter(|&place| Some(row.board.piles[place].rank) == rank).collect()
    }
}
