//! From what the player points at to the move that they mean.

use accordion_core::{Action, Card, IllegalAction, Move, Position, Rank};

use super::needs::Needs;
use super::{Game, plan};
use crate::context::Refusal;
use crate::view::{Board, Mark, MarkKind, Question};
use crate::{Command, say, text, words};

/// What the player last pointed at, if that did not lead to a move.
#[derive(Clone, Copy, Debug)]
pub(super) enum Attention {
    /// A move that covers a sweeper, and waits to be confirmed.
    Covering(Move, bool),
    /// A pile that can't move.
    Stuck(Card),
}

impl Game {
    /// The rank that is drawn as sweepers, and the one that must not be covered by accident.
    fn watched(&self, shows_plan: bool) -> (Option<Rank>, Option<Rank>) {
        let rank = plan::sweepers(self);
        let starred = rank.filter(|_| shows_plan || self.hints.speaks_of_sweepers());
        (starred, starred.or(rank.filter(|_| rank == self.record.marked)))
    }

    /// The action that a command to play, to move a pile or to confirm comes to.
    pub fn choose(&mut self, command: &Command, shows_plan: bool) -> Result<Action, Refusal> {
        self.allow_action()?;
        let (starred, protected) = self.watched(shows_plan);
        let action = match (command, self.attention.take()) {
            (&Command::Play(action), _) => action,
            (&Command::MovePile { card, key }, _) => {
                if let Some(needs) = Needs::of(&self.position, card, protected) {
                    self.attention = Some(Attention::Stuck(card));
                    return Err(needs.prose());
                }
                move_of(&self.position, card, key)?
            }
            (_, Some(Attention::Covering(step, _))) => return Ok(step.into()),
            _ => return Err(say!("refused-nothing-to-confirm")),
        };
        self.position.after(&[action]).map_err(|(_, fault)| words::illegal(fault))?;
        let covers = |step: &Move| Some(step.covered.rank()) == protected;
        let has_choice = self.position.can_deal() || !self.position.moves().all(|it| covers(&it));
        match action {
            Action::Move(step) if covers(&step) && has_choice && !self.hints.advises(action) => {
                self.attention = Some(Attention::Covering(step, starred.is_some()));
                Err(self.question().map(|question| question.prose).unwrap_or_default())
            }
            _ => Ok(action),
        }
    }

    pub(super) fn question(&self) -> Option<Question> {
        let Attention::Covering(step, is_starred) = self.attention? else { return None };
        let prose = say!("cover-question", card = step.covered, sweeper = is_starred);
        Some(Question { prose, label: text!("cover-anyway"), action: step.into() })
    }

    /// The table, with the sweepers, the player's mark, and whatever they are looking at.
    pub fn board(&self, shows_plan: bool) -> Board {
        let (starred, protected) = self.watched(shows_plan);
        let mut board = Board::of(&self.position);
        board.mark_ranks(starred, self.record.marked);
        board.protect(protected);
        match self.attention {
            Some(Attention::Covering(step, _)) => {
                board.add_marks([Mark::new(step.covered, MarkKind::Warning)]);
                board.add_arrow(step, MarkKind::Warning);
            }
            Some(Attention::Stuck(card)) => {
                Needs::of(&self.position, card, protected)
                    .into_iter()
                    .for_each(|it| it.mark(&mut board));
            }
            None => {}
        }
        board
    }
}

/// The move of a pile that `key` picks, or why there is none.
pub(crate) fn move_of(
    position: &Position,
    card: Card,
    key: Option<char>,
) -> Result<Action, Refusal> {
    let (board, rules) = (Board::of(position), position.rules());
    let place =
        board.place_of(card).ok_or_else(|| words::illegal(IllegalAction::NotOnTop(card)))?;
    let targets = board.piles[place].targets.iter();
    let aimed: Vec<_> = targets.filter(|it| key.is_none_or(|key| key == it.key)).collect();
    if let [target] = aimed[..] {
        return Ok(target.action);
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
        ([], Some(way)) => {
            let (places, both) = (way.distance, rules.two_way());
            Err(say!("refused-no-pile-there", card = card, number = places, both = both))
        }
        // The rules say what is wrong with it, when it is played.
        (&[covered], _) => Ok(Move { mover: card, covered }.into()),
        _ => Err(say!("refused-no-match", card = card, others = words::either(within_reach))),
    }
}
