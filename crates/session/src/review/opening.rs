//! What the board is opened on: the player's own game, a link's, or real cards.

use accordion_core::{Action, Card, Move};

use super::setup::{Cards, swapped};
use super::{Review, Setup, Source};
use crate::context::{Context, Refusal};
use crate::history::summary::fingerprint;
use crate::link::Spot;
use crate::record::{SideLines, Terms};
use crate::{Link, Lookup, LookupResult, Record, Summary, say};

/// The record that keeps the side lines of cards that are no game of the player's. The same
/// cards always have the same one.
fn record_of_lines(cards: &Cards, link: Option<&Link>, now: u64) -> Record {
    let (rules, deck) = (cards.start.rules(), *cards.start.deck());
    let number = link.and_then(|link| link.deal.number());
    let id = format!("board{}", fingerprint(format!("{rules}{deck}").bytes()));
    let mut record =
        Record::new(id, Terms { rules, honest: false, number, daily: None, deck }, now);
    record.notes.practice = Some("board".to_owned());
    record
}

impl Review {
    fn new(record: Record, source: Source, cards: Cards, played: Vec<Action>) -> Self {
        Self {
            // An empty table would look like a fault, so the first card is dealt already.
            step: usize::from(cards.start.row().is_empty() && !played.is_empty()),
            // A friend's game stays at its start when the findings come.
            is_steered: source != Source::Own,
            line: played.clone(),
            marked: record.marked,
            record,
            source,
            cards,
            played,
            sought: None,
            games: Vec::new(),
            reviewed: Vec::new(),
            findings: None,
            adviser: Default::default(),
            stuck: None,
            revealed: Vec::new(),
            bettered: 0,
            is_tried: false,
            looked: super::Looked::Nowhere,
            is_changed: false,
        }
    }

    pub fn of_game(record: Record, played: Vec<Action>) -> Self {
        let cards = Cards::known(record.start());
        Self::new(record, Source::Own, cards, played)
    }

    /// `current` is the game on the table, which a reloaded link may be of.
    pub fn of_link(link: &Link, current: &Record, now: u64) -> Result<Self, Refusal> {
        let cards = link.table().map_err(|error| error.prose())?;
        let cards = cards.ok_or_else(|| say!("refused-no-cards"))?;
        let Spot { setup, side, at, others, game } =
            link.spot.as_deref().cloned().unwrap_or_default();
        let (source, record) =
            (setup.map_or(Source::Link, Source::Real), record_of_lines(&cards, Some(link), now));
        let mut board = Self::new(record, source, cards, link.line.clone());
        if game.as_deref() == Some(current.id()) && board.has_cards_of(current) {
            (board.record, board.source, board.marked) =
                (current.clone(), Source::Own, current.marked);
        } else {
            board.sought = game;
        }
        others.iter().for_each(|line| _ = board.record.notes.lines.add(line));
        if let Some(side) = side {
            board.record.notes.lines.add(&side);
            board.line = side;
        }
        board.step = at.unwrap_or(board.step);
        Ok(board)
    }

    pub fn of_setup(setup: Setup, now: u64) -> Result<Self, Refusal> {
        let cards = setup.cards().map_err(|cause| say!("setup-refused-cards", cause = cause))?;
        let record = record_of_lines(&cards, None, now);
        Ok(Self::new(record, Source::Real(setup), cards, Vec::new()))
    }

    /// Asks for the review, and for the side lines that the store has.
    pub fn open(&mut self, cx: &mut Context) {
        if self.cards.start.after(&self.played).is_ok_and(|end| end.is_over()) {
            self.review(self.played.clone(), cx);
        }
        self.look_up(cx);
    }

    fn look_up(&self, cx: &mut Context) {
        let game = self.sought.clone().unwrap_or_else(|| self.record.id().to_owned());
        let deck_key = Summary::deck_key_of(self.cards.start.deck());
        cx.news.lookup =
            self.cards.are_a_deal().then(|| Lookup { game, deck_key, ..Lookup::of(&self.record) });
    }

    pub fn has_asked_for(&self, found: &LookupResult) -> bool {
        found.game == self.sought.as_deref().unwrap_or(self.record.id())
    }

    pub fn take_lookup(&mut self, found: &LookupResult, cx: &mut Context) {
        let own = found.own.as_ref().filter(|own| self.has_cards_of(own));
        let is_sought = self.sought.take().is_some();
        self.games.clone_from(&found.earlier);
        match own {
            Some(own) if is_sought => {
                let lines = std::mem::take(&mut self.record.notes.lines);
                (self.record, self.source) = (own.clone(), Source::Own);
                lines.iter().for_each(|line| _ = self.record.notes.lines.add(line));
            }
            Some(own) => {
                let (is_own, lines) = (self.is_own(), &mut self.record.notes.lines);
                // Lines that came with a link are no older copy, whatever has been forgotten.
                if !is_own {
                    lines.forgotten = lines.forgotten.max(own.notes.lines.forgotten);
                }
                *lines = std::mem::take(lines).with(&own.notes.lines);
            }
            // The address was passed on, so the game is somebody else's after all.
            None if is_sought => self.look_up(cx),
            None => {}
        }
    }

    fn has_cards_of(&self, game: &Record) -> bool {
        (game.rules(), &game.terms().deck) == (self.cards.start.rules(), self.cards.start.deck())
    }

    /// The side line of a link that is of this very board, as that of pasted moves is.
    pub fn line_of<'a>(&self, link: &'a Link) -> Option<&'a [Action]> {
        let (start, line) = link.game()?;
        let is_same = (start.rules(), start.deck(), start.row())
            == (self.cards.start.rules(), self.cards.start.deck(), self.cards.start.row());
        (is_same && link.spot.as_ref()?.side.is_some()).then_some(line)
    }

    /// Changes the real cards. The lines are kept as far as they still fit.
    pub(super) fn set_up(&mut self, setup: Setup, cx: &mut Context) -> Result<(), Refusal> {
        let before = if let Source::Real(old) = &self.source { old.dealt() } else { Vec::new() };
        let after = setup.dealt();
        let corrected = before.iter().zip(&after).find(|(old, new)| old != new);
        let corrected = corrected.filter(|_| before.len() == after.len());
        let renamed = |card: Card| corrected.map_or(card, |(&old, &new)| swapped(card, old, new));
        let mut board = Self::of_setup(setup, cx.now)?;
        let carried = |line: &[Action]| {
            let rename = |&action: &Action| match action {
                Action::Move(it) => {
                    Move { mover: renamed(it.mover), covered: renamed(it.covered) }.into()
                }
                deal => deal,
            };
            board.cards.legal_part(&Vec::from_iter(line.iter().map(rename))).to_vec()
        };
        let (mut lines, line) = (SideLines::default(), carried(&self.line));
        let all = self.record.notes.lines.iter().chain([&self.played[..]]);
        all.for_each(|line| _ = lines.add(&carried(line)));
        if line.len() < self.line.len() {
            cx.say(say!("setup-line-cut", number = line.len() + 1));
        }
        board.is_changed = lines.iter().next().is_some();
        (board.step, board.line, board.record.notes.lines) =
            (self.step.min(line.len()), line, lines);
        (board.adviser, board.marked) = (std::mem::take(&mut self.adviser), self.marked);
        *self = board;
        cx.requests.cancel(&[crate::work::Purpose::Review]);
        self.look_up(cx);
        Ok(())
    }

    /// Deals the card that has just been turned on the real table.
    pub(super) fn turn(&mut self, card: Card, cx: &mut Context) -> Result<(), Refusal> {
        let position = self.position();
        let (Source::Real(setup), true) = (&self.source, self.cards.needs_card(&position)) else {
            return Err(say!("refused-no-card-wanted"));
        };
        position.after(&[Action::Deal]).map_err(|(_, fault)| crate::words::illegal(fault))?;
        let turned = [&setup.turned[..], &[card]].concat();
        self.set_up(Setup { turned, ..setup.clone() }, cx)?;
        self.play(&[Action::Deal])
    }
}
