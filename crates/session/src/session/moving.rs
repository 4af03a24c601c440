//! Taking actions, and taking them back.

use accordion_core::{Action, Card, IllegalAction, Move};

use super::{Refusal, Session};
use crate::view::Board;
use crate::{Settings, Step, say, words};

impl Session {
    /// Takes an action, and then those that quick play takes.
    pub(super) fn play_on(&mut self, action: Action) -> Result<(), Refusal> {
        self.play(action)?;
        while let Some(action) = self.game.automatic_action(self.pace()) {
            self.play(action)?;
        }
        Ok(())
    }

    /// The settings that quick play goes by. In a task, every move is the player's.
    fn pace(&self) -> Settings {
        if self.practice.is_some() { Settings::default() } else { self.settings }
    }

    pub(super) fn play(&mut self, action: Action) -> Result<(), Refusal> {
        self.allow_action()?;
        self.game.position.play(action).map_err(words::illegal)?;
        self.own_up_to_past();
        self.game.record.advance(action, self.now);
        self.game.note_finish();
        self.known.coaching.is_verdict_accepted |= self.settings.show_verdict;
        self.known.is_played = true;
        self.moved_on(Some(action));
        let position = self.game.position;
        self.say(match (action, position.row().last()) {
            (Action::Deal, Some(&card)) => say!("dealt", card = card),
            _ => say!("moved", action = action),
        });
        self.news.steps.push(Step { action, board: self.board(&position) });
        Ok(())
    }

    pub(super) fn allow_action(&self) -> Result<(), Refusal> {
        self.allow_practice_move()?;
        if self.game.position.is_over() { Err(say!("refused-game-over")) } else { Ok(()) }
    }

    pub(super) fn move_pile(&mut self, card: Card, key: Option<char>) -> Result<(), Refusal> {
        self.allow_action()?;
        let (board, rules) = (Board::of(&self.game.position), self.game.position.rules());
        let place =
            board.place_of(card).ok_or_else(|| words::illegal(IllegalAction::NotOnTop(card)))?;
        let targets = board.piles[place].targets.iter();
        let aimed: Vec<_> = targets.filter(|it| key.is_none_or(|key| key == it.key)).collect();
        if let [target] = aimed[..] {
            return self.play_on(target.action);
        } else if !aimed.is_empty() {
            let targets = words::either(aimed.iter().map(|target| board.piles[target.place].card));
            return Err(say!("refused-which-target", card = card, targets = targets));
        }

        let is_meant = |distance| key.is_none_or(|key| key.to_digit(10) == Some(distance as u32));
        let ways = || board.ways.iter().filter(|way| is_meant(way.distance));
        let within_reach: Vec<Card> = ways()
            .filter_map(|way| Some(board.piles.get(place.checked_add_signed(way.offset)?)?.card))
            .collect();
        match (&within_reach[..], ways().next()) {
            (_, None) => Err(say!("refused-no-such-reach", reach = words::rules::reach(rules))),
            ([], Some(way)) if key.is_some() => {
                let (places, both) = (way.distance, rules.two_way());
                Err(say!("refused-no-pile-there", card = card, number = places, both = both))
            }
            ([], _) => Err(say!("refused-no-pile-in-reach", card = card, both = rules.two_way())),
            // The rules say what is wrong with it.
            (&[covered], _) => self.play(Move { mover: card, covered }.into()),
            _ => Err(say!("refused-no-match", card = card, others = words::either(within_reach))),
        }
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        if self.can_return_to_previous() {
            self.return_to_previous();
            return Ok(());
        }
        self.allow_help("refused-honest-undo")?;
        if self.game.steps() <= self.floor() {
            return Err(say!("refused-nothing-to-undo"));
        }
        self.game.undo(self.pace());
        self.moved_on(None);
        self.say(say!("undone"));
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Refusal> {
        self.play_on(self.game.record.redoable().ok_or_else(|| say!("refused-nothing-to-redo"))?)
    }
}
