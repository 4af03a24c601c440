//! A game at one moment, and the rule for dealing.

use crate::{Action, Card, Deck, IllegalAction, Move, Rating, Row, Rules, Table, Variant};

/// The piles and the stock, with the stock's order. A player's view of it is a [`Table`].
#[derive(Clone, Copy, Debug)]
pub struct Position {
    rules: Rules,
    deck: Deck,
    dealt: u8,
    row: Row,
    /// Cards in the pile under each top, by card index, so that closing the row moves nothing.
    depths: [u8; 52],
}

impl Position {
    /// The start of a game: an empty row, or under the open rules a full one.
    ///
    /// A last card that is still to be drawn is drawn from the deck. For a numbered deal, call
    /// [`Rules::for_deal`] first, since PySolFC's numbers have a draw of their own.
    pub fn new(rules: Rules, deck: Deck) -> Self {
        let rules = if rules.awaits_draw() { rules.drawn_for(&deck, None) } else { rules };
        let row = if rules.variant() == Variant::Open { deck.0 } else { Row::EMPTY };
        Self { rules, deck, dealt: row.len() as u8, row, depths: [1; 52] }
    }

    /// A game whose first `piles` cards lie in the row already, as on a table that is joined late.
    pub fn laid_out(rules: Rules, deck: Deck, piles: usize) -> Self {
        let mut position = Self::new(rules, deck);
        for &card in deck.cards().iter().take(piles).skip(position.piles()) {
            position.row.push(card);
            position.dealt += 1;
        }
        position
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The whole deal, dealt and undealt.
    #[inline]
    pub const fn deck(&self) -> &Deck {
        &self.deck
    }

    /// The top cards.
    #[inline]
    pub const fn row(&self) -> &Row {
        &self.row
    }

    /// The undealt cards, next first.
    #[inline]
    pub fn stock(&self) -> &[Card] {
        &self.deck.cards()[usize::from(self.dealt)..]
    }

    /// The number of piles, which at the end is the score.
    #[inline]
    pub fn piles(&self) -> usize {
        self.row.len()
    }

    /// How many cards each pile holds, left to right.
    pub fn depths(&self) -> impl Iterator<Item = usize> {
        self.row.iter().map(|top| self.depths[usize::from(top.index())].into())
    }

    /// What the player can know: the row, and which cards are still to come.
    pub fn table(&self) -> Table {
        Table { rules: self.rules, row: self.row, unseen: self.stock().iter().copied().collect() }
    }

    /// Every legal move, in the order of [`Row::moves`].
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.row.moves(self.rules)
    }

    /// Every legal action: the moves, then the deal if it is allowed.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.moves().map(Action::Move).chain(self.can_deal().then_some(Action::Deal))
    }

    /// Whether a card may be dealt now.
    pub fn can_deal(&self) -> bool {
        self.next_card().is_ok()
    }

    /// Whether the stock is empty and no move is left.
    pub fn is_over(&self) -> bool {
        self.stock().is_empty() && !self.row.can_move(self.rules)
    }

    /// Whether the game is over and won.
    #[inline]
    pub fn is_won(&self) -> bool {
        self.stock().is_empty() && self.rules.is_win(&self.row)
    }

    /// The credit for a game that ends here.
    pub fn rating(&self) -> Rating {
        self.rules.rating(self.piles(), self.is_won())
    }

    /// Takes an action. A refused action changes nothing.
    pub fn play(&mut self, action: Action) -> Result<(), IllegalAction> {
        match action {
            Action::Deal => {
                self.row.push(self.next_card()?);
                self.dealt += 1;
            }
            Action::Move(step) => {
                self.row.play(self.rules, step)?;
                self.merge_depths(step);
            }
        }
        Ok(())
    }

    /// Moves the pile at place `from` onto the one at `to`, and names the move. This is quicker than
    /// [`Position::play`], which must look for the cards. A move that is not legal changes nothing.
    #[inline]
    pub fn play_places(&mut self, from: usize, to: usize) -> Option<Move> {
        let step = Move { mover: *self.row.get(from)?, covered: *self.row.get(to)? };
        self.row.play_places(self.rules, step, from, to).ok()?;
        self.merge_depths(step);
        Some(step)
    }

    #[inline]
    fn merge_depths(&mut self, step: Move) {
        self.depths[usize::from(step.mover.index())] +=
            self.depths[usize::from(step.covered.index())];
    }

    /// The position after a whole line, or the index of its first illegal action with the reason.
    pub fn after(mut self, line: &[Action]) -> Result<Self, (usize, IllegalAction)> {
        for (index, &action) in line.iter().enumerate() {
            self.play(action).map_err(|reason| (index, reason))?;
        }
        Ok(self)
    }

    fn next_card(&self) -> Result<Card, IllegalAction> {
        let &card = self.stock().first().ok_or(IllegalAction::StockEmpty)?;
        if self.rules.variant() == Variant::Classic && self.row.can_move(self.rules) {
            return Err(IllegalAction::MoveLeft);
        }
        Ok(card)
    }
}
