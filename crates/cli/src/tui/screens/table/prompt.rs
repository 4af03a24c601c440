//! What the keys would do with the selected pile.

use accordion_session::view::Board;
use accordion_session::words::{self, Prose};
use accordion_session::{View, say};

use super::{Spelling, Table};
use crate::tui::intent::Intent;
use crate::tui::keymap::Keymap;
use crate::tui::selection::{Row, Selection};
use crate::turn::is_in_play;

pub fn key(intent: Intent) -> String {
    Keymap::Table.keys(intent)
}

impl Table {
    pub(super) fn prompt(&self, view: &View) -> Prose {
        let [enter, arrows] = [Intent::Confirm, Intent::Right].map(key);
        let card = self.selection.pile().map(|place| view.board.piles[place].card);
        match (card, self.spelling) {
            // With the arrows hidden, the cursor may be on a pile that is stuck.
            (Some(_), _) if !is_in_play(view) && self.selection.targets(&view.board).is_empty() => {
                say!("terminal-prompt-pile", arrows = arrows)
            }
            (Some(card), _) if !is_in_play(view) => {
                let choices = choices(self.selection, &view.board);
                say!("terminal-prompt-play-on", card = card, choices = choices, arrows = arrows)
            }
            (Some(card), _) if !self.shows_targets(view) => {
                say!(
                    "terminal-prompt-spot",
                    enter = enter,
                    card = card,
                    arrows = arrows,
                    stock = view.board.stock,
                    deal = key(Intent::Deal)
                )
            }
            (_, Some(typed)) => for_typing(typed, self.selection, Row::of(view)),
            (_, None) => for_arrows(self.selection, view),
        }
    }
}

fn for_typing(typed: Spelling, selection: Selection, row: Row) -> Prose {
    let board = row.board;
    let [enter, escape] = [Intent::Confirm, Intent::Back].map(|it| Keymap::Table.key(it));
    match (selection.pile(), selection.action(board), typed.rank) {
        (Some(_), Some(action), _) => {
            say!("terminal-typed-move", enter = enter, action = action, escape = escape)
        }
        (Some(place), None, _) => {
            let (card, choices) = (board.piles[place].card, choices(selection, board));
            say!("terminal-typed-choice", card = card, choices = choices, enter = enter)
        }
        (None, _, Some(rank)) if typed.card.is_none() => {
            let cards: Vec<_> =
                typed.candidates(row).into_iter().map(|place| board.piles[place].card).collect();
            let (rank, count) = (words::rank_name(rank), cards.len());
            say!(
                "terminal-typed-rank",
                rank = rank,
                count = count,
                any = row.is_any,
                cards = words::either(cards)
            )
        }
        _ => say!("terminal-type-a-card", escape = escape),
    }
}

/// Each target of the selected pile, with its key.
fn choices(selection: Selection, board: &Board) -> Prose {
    words::either(selection.targets(board).iter().map(|target| {
        let card = board.piles[target.place].card;
        say!("terminal-target", key = target.key.to_string(), card = card)
    }))
}

fn for_arrows(selection: Selection, view: &View) -> Prose {
    let board = &view.board;
    let others = board.piles.iter().filter(|pile| !pile.targets.is_empty()).count() > 1;
    let [enter, arrows, deal] = [Intent::Confirm, Intent::Right, Intent::Deal].map(key);
    match (selection.pile(), selection.action(board)) {
        (None, _) if view.can_deal => say!("terminal-prompt-deal", deal = deal),
        (None, _) => say!("terminal-prompt-pile", arrows = arrows),
        (_, Some(action)) if selection.aim().is_some() => {
            say!("terminal-prompt-target", enter = enter, action = action, arrows = arrows)
        }
        (_, Some(action)) => {
            let id =
                if view.can_deal { "terminal-prompt-move-or-deal" } else { "terminal-prompt-move" };
            say!(id, enter = enter, action = action, others = others, arrows = arrows, deal = deal)
        }
        (Some(place), None) => {
            say!(
                "terminal-prompt-choice",
                card = board.piles[place].card,
                choices = choices(selection, board),
                others = others,
                arrows = arrows
            )
        }
    }
}
