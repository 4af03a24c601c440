//! What the analysis board means for the player's games: the help that it gives, and honest mode.

use super::Play;
use crate::context::{Context, Refusal};
use crate::review::{Looked, Review};
use crate::{Record, Summary, say};

impl Play {
    /// Takes note of what the analysis board has shown and kept. Gives back the records that it
    /// has changed, but for this game's.
    pub fn follow_board(&mut self, board: &mut Review, cx: &mut Context) -> Vec<Record> {
        let (record, deck) = (&mut self.game.record, board.record().terms().deck);
        if board.gives_away(record) && self.revealed != Some(deck) {
            (self.revealed, cx.news.revealed) = (Some(deck), Some(Summary::deck_key_of(&deck)));
            self.past.are_cards_known |=
                deck == record.terms().deck && board.looked() == Looked::Nowhere;
        }
        for game in [&mut *record].into_iter().chain(&mut self.previous) {
            if game.terms().deck == deck {
                game.count_look(board.looked());
            }
        }
        let mut changed = board.take_changes();
        if let Some(place) = changed.iter().position(|it| it.is_same_game(record)) {
            let (lines, copy) = (&mut record.notes.lines, changed.remove(place));
            *lines = std::mem::take(lines).with(&copy.notes.lines);
        }
        changed
    }

    /// Honest mode has no board before the end, however its cards come there.
    pub fn allow_board(&self, board: &Review) -> Result<(), Refusal> {
        let (shown, row) = (board.record(), *board.position().row());
        let has_cards = |game: &&Record| {
            game.terms().deck == shown.terms().deck
                || !row.is_empty() && *game.position().row() == row
        };
        let mut games =
            [shown, &self.game.record].into_iter().chain(&self.previous).filter(has_cards);
        if games.any(|game| game.terms().honest && !game.is_finished()) {
            return Err(say!("refused-honest-board"));
        }
        Ok(())
    }
}
