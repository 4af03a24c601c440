//! The game in an `accordion-solve/1` file, the format of github.com/fileep/accordion-solitaire.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::error::{Fault, Place, ReadError};
use super::json::Node;
use super::moves::{self, LineError, MoveFault};
use super::slots::Slot;
use super::{Deal, Vocabulary};
use crate::{Action, Position, Rules, quoted};

const FAMILY: &str = "accordion-solve/";

/// What a file says was played, to be checked once its cards are known.
#[derive(Debug)]
pub(super) struct Claim {
    place: Place,
    written: String,
    /// A byte a move: twice the mover's place, and 1 more for a leap.
    packed: Vec<u8>,
    is_win: bool,
}

pub(super) fn is_one(file: Node) -> bool {
    file.field(&["format"]).and_then(Node::text).is_some_and(|it| it.starts_with(FAMILY))
}

fn lacking(key: &str, value: Node) -> Slot {
    let shown = value.text().map_or_else(|| value.listed(), str::to_owned);
    Slot::bad(value.place(), Fault::Unsupported(quoted(&format!("{key}: {shown}"))))
}

/// The file's cards, its rules and its claim.
pub(super) fn read(file: Node) -> Result<(Node, Rules, Claim), Slot> {
    let is_later = |format: &Node| format.text() != Some("accordion-solve/1");
    if let Some(format) = file.field(&["format"]).filter(is_later) {
        return Err(lacking("format", format));
    }
    let cards = file.field(&["deal"]).and_then(|deal| deal.field(&["cards"]));
    let cards = cards.ok_or_else(|| file.misplaced("no \"cards\" in \"deal\"", "a deal"))?;
    let given = |key| file.field(&[key]).filter(|it| !it.is_null());
    let unpack = |node: Node| {
        let bytes = STANDARD_NO_PAD.decode(node.text().unwrap_or("?").trim_end_matches('='));
        bytes.map_err(|_| node.misplaced("other text", "base64"))
    };
    let each = |list: Node| {
        let moves = list.items().map(|it| it.text().unwrap_or("?"));
        list.text().into_iter().chain(moves).collect::<Vec<_>>().join("\n")
    };
    let claim = Claim {
        place: given("moves").or(given("moves_b64")).unwrap_or(file).place(),
        written: given("moves").map(each).unwrap_or_default(),
        packed: given("moves_b64").map(unpack).transpose()?.unwrap_or_default(),
        is_win: given("result").and_then(Node::text) == Some("win"),
    };
    Ok((cards, given("rules").map_or(Ok(Rules::OPEN), rules)?, claim))
}

/// A rule that is not known is refused, since it could change what the moves mean.
fn rules(node: Node) -> Result<Rules, Slot> {
    if node.text().is_some() {
        return Err(lacking("rules", node));
    }
    let mut set = node.entries().filter(|(_, value)| !value.is_null());
    set.try_fold(Rules::OPEN, |rules, (key, value)| {
        let changed = match (key, value.text()) {
            ("deal", Some("open"))
            | ("match", Some("suit-or-rank"))
            | ("win", Some("one-pile")) => Some(rules),
            ("leaps", None) => {
                let reach: Option<Vec<_>> =
                    value.items().map(|it| it.text()?.parse().ok()).collect();
                reach.and_then(|reach| rules.with_reach(&reach).ok())
            }
            ("final_card", Some(card)) => {
                card.parse().ok().map(|it| rules.with_last_card(Some(it)))
            }
            _ => None,
        };
        changed.ok_or_else(|| lacking(key, value))
    })
}

impl Claim {
    /// Gives `deal` its moves, if they can be played.
    pub fn add_to(&self, deal: &mut Deal) -> Result<(), ReadError> {
        let rules = deal.rules.unwrap_or(Rules::OPEN).for_deal(&deal.deck, None);
        let start = Position::new(rules.map_err(|it| Fault::Rules(it).at(self.place))?, deal.deck);
        let blame = |error| Fault::Line(error).at(self.place);
        let written = moves::line(&self.written, &start, Vocabulary::default()).map_err(blame)?;
        let packed = self.unpacked(start).map_err(blame)?;
        if let Some(at) = written.iter().zip(&packed).position(|(one, other)| one != other) {
            return Err(Fault::TwoLines(at + 1).at(self.place));
        }
        deal.moves = if written.len() < packed.len() { packed } else { written };
        deal.claims_win = self.is_win;
        Ok(())
    }

    fn unpacked(&self, mut position: Position) -> Result<Vec<Action>, LineError> {
        let reaches = position.rules().reaches();
        let mut line = Vec::new();
        for &byte in &self.packed {
            let distance = if byte % 2 == 1 { reaches.last() } else { reaches.first() };
            let card = position.row().get(usize::from(byte / 2));
            let Some((card, distance)) = card.zip(distance) else {
                let (text, fault) = (format!("byte {byte}"), MoveFault::NotAMove);
                return Err(LineError { before: line, text, fault, is_alone: false });
            };
            let read = moves::line(&format!("{card} {distance}"), &position, Vocabulary::default());
            let step =
                read.map_err(|error| LineError { before: line.clone(), is_alone: false, ..error })?;
            position = position.after(&step).unwrap_or(position);
            line.extend(step);
        }
        Ok(line)
    }
}
