//! Games and moves as text that people pass on: read in, and copied out.

use accordion_core::read::{self, Deal, LineError};
use accordion_core::{Action, Position, Rules};
use accordion_solver::search::{Budget, Solver, Verdict};

use super::{Link, LinkError, Spot};
use crate::history::summary;
use crate::words::{self, Prose};
use crate::{DealChoice, Record, say};

/// What some text opens on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pasted {
    /// Its cards and its moves.
    pub link: Link,
    /// What is wrong with a win that it claims.
    pub doubt: Option<Doubt>,
    /// Whether it was written as a game to look at. A record also serves as a deck.
    pub is_foreign: bool,
}

/// A claimed win that a file's moves do not show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// Whether it is proved to be no win. Otherwise its moves only stop short.
    pub is_false: bool,
    /// That, in a sentence.
    pub prose: Prose,
}

impl Doubt {
    /// Checks a deal's claim, with a search of up to a tenth of a second if its moves stop short.
    pub fn of(deal: &Deal) -> Option<Self> {
        let start = Position::new(deal.rules.filter(|_| deal.claims_win)?, deal.deck);
        let end = start.after(&deal.moves).ok().filter(|end| !end.is_won())?;
        let found = Solver::new().decide(&end, Budget::nodes(2_000_000), &|| false);
        let is_false = found.verdict == Verdict::Unwinnable;
        let result = summary::result(end.rules(), end.piles(), false);
        let prose =
            say!("claim-doubted", lost = is_false, moves = deal.moves.len(), result = result);
        (is_false || !deal.moves.is_empty()).then_some(Self { is_false, prose })
    }
}

impl From<Link> for Pasted {
    fn from(link: Link) -> Self {
        Self { link, doubt: None, is_foreign: true }
    }
}

impl Pasted {
    /// The game in text that names its own cards: a record, an `accordion-solve/1` file, a link,
    /// or a list from [`Link::listed`]. Other text gives `None`.
    pub fn game(text: &str) -> Option<Result<Self, Prose>> {
        let text = text.trim_start_matches('\u{feff}').trim();
        let (first, moves) = text.split_once('\n').unwrap_or((text, ""));
        if text.contains("accordion-solve/") {
            return Some(words::read_deal(text).map(|deal| Self::of_file(&deal)));
        } else if let Ok(record) = text.parse::<Record>() {
            let link = Link::to_game(&record, record.line());
            return Some(Ok(Self { is_foreign: false, ..link.into() }));
        }
        // A deck's file may begin with a remark, such as `# seed=7`.
        let is_link = |fields: &str| fields.contains("&rules=") && !fields.trim().contains(' ');
        let (_, fields) = first.split_once('#').filter(|(_, fields)| is_link(fields))?;
        let link = fields.parse().map_err(|error: LinkError| error.prose());
        Some(link.and_then(|link: Link| link.with_list(moves)).map(Self::from))
    }

    fn of_file(deal: &Deal) -> Self {
        let link = Link::to_board(deal.rules.unwrap_or(Rules::OPEN), DealChoice::Cards(deal.deck));
        Self { doubt: Doubt::of(deal), ..Link { line: deal.moves.clone(), ..link }.into() }
    }

    /// Reads a game, or else moves for the board that `here` is the link of. They are played from
    /// the position on show or, if they only fit there, from the start.
    pub fn read(text: &str, here: &Link) -> Result<Self, Prose> {
        Self::game(text).unwrap_or_else(|| here.with_moves(text).map(Self::from))
    }
}

impl Link {
    /// The start of its game and the line on show, if it names its cards without a search.
    pub fn game(&self) -> Option<(Position, &[Action])> {
        let side = self.spot.as_ref().and_then(|spot| spot.side.as_ref());
        Some((self.table().ok()??.start, side.unwrap_or(&self.line)))
    }

    /// A link to its cards, and then the line on show as a numbered list.
    pub fn listed(&self) -> String {
        let setup = self.spot.as_ref().and_then(|spot| spot.setup.clone());
        let spot = Some(Box::new(Spot { setup, at: Some(0), ..Spot::default() }));
        let mut text = format!("#{}", Self { line: Vec::new(), spot, ..self.clone() });
        for (number, action) in (1..).zip(self.game().map_or(&[][..], |(_, line)| line)) {
            text += &match action {
                Action::Move(step) => format!("\n{number}. {:#} → {:#}", step.mover, step.covered),
                Action::Deal => format!("\n{number}. deal"),
            };
        }
        text
    }

    /// Reads moves from a position of its game.
    fn moves_from(&self, before: &[Action], text: &str) -> Result<Vec<Action>, (usize, Prose)> {
        let table = self.table().ok().flatten().ok_or_else(|| (0, say!("refused-no-cards")))?;
        let position = table.start.after(before).unwrap_or(table.start);
        let read = read::line(text, &position, words::vocabulary());
        let played = read.as_ref().unwrap_or_else(|error: &LineError| &error.before);
        // The cards that stand in for a real stock must not be taken for it.
        let line = [before, played].concat();
        if table.legal_part(&line).len() < line.len() {
            return Err((played.len(), say!("refused-card-unknown")));
        }
        read.map(|_| line).map_err(|error| (error.before.len(), words::line_error(&error)))
    }

    fn with_list(self, text: &str) -> Result<Self, Prose> {
        if text.trim().is_empty() {
            return Ok(self);
        }
        let line = self.moves_from(&[], text).map_err(|(_, fault)| fault)?;
        Ok(Self { line, ..self })
    }

    fn with_moves(&self, text: &str) -> Result<Self, Prose> {
        let (spot, (_, line)) =
            self.spot.as_ref().zip(self.game()).ok_or_else(|| say!("refused-no-cards"))?;
        let before = &line[..spot.at.unwrap_or(0)];
        let mut tries = [before, &[]].map(|before| self.moves_from(before, text));
        if text.trim_start().starts_with("1.") {
            tries.reverse();
        }
        let side = match tries {
            [Ok(line), _] => line,
            // One bad move is a slip, even if it could be played at the start.
            [_, Ok(line)] if line.len() > 1 => line,
            [Err((near, _)), Err((far, fault))] if far > near + 1 => return Err(fault),
            [Err((_, fault)), _] => return Err(fault),
        };
        let spot = Spot { at: Some(side.len()), side: Some(side), ..(**spot).clone() };
        Ok(Self { spot: Some(Box::new(spot)), ..self.clone() })
    }
}
