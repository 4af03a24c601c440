//! Links that open a deal or replay a game.

use std::{fmt, str::FromStr};

use accordion_core::{Action, Card, Deck, Move, Position, Rules, quoted};
use serde::{Deserialize, Serialize};

use crate::{DealChoice, Record};

/// The part of a web address after `#`, as in `deal=617&rules=open`. `docs/formats.md` has the
/// fields. A whole address is read too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Link {
    pub(crate) rules: Rules,
    pub(crate) honest: bool,
    pub(crate) deal: DealChoice,
    /// Legal from the start of `deal`. Empty in a link that only opens the deal.
    pub(crate) line: Vec<Action>,
}

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this link is broken: {0}")]
pub struct LinkError(String);

fn broken(cause: impl ToString) -> LinkError {
    LinkError(cause.to_string())
}

impl Link {
    /// The most bytes that a link may have; a whole game takes under 400.
    pub const LONGEST: usize = 4_096;

    pub(crate) fn to_deal(record: &Record) -> Self {
        let mut link = Self::to_game(record, &[]);
        link.honest = record.0.honest;
        if let Some(date) = record.0.daily {
            link.deal = DealChoice::Daily(date);
        }
        link
    }

    pub(crate) fn to_game(record: &Record, line: &[Action]) -> Self {
        let deal = record.0.deal.map_or(DealChoice::Cards(record.0.cards), DealChoice::Number);
        Self { rules: record.rules(), honest: false, deal, line: line.to_vec() }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.deal {
            DealChoice::Number(number) => write!(f, "deal={number}")?,
            DealChoice::Daily(date) => write!(f, "daily={date}")?,
            DealChoice::Cards(deck) => write!(f, "cards={}", deck.to_string().replace(' ', ""))?,
            DealChoice::Random => {}
        }
        write!(f, "&rules={}", self.rules.variant())?;
        for (flag, is_set) in [("free", self.rules.free_move()), ("honest", self.honest)] {
            if is_set {
                write!(f, "&{flag}=1")?;
            }
        }
        if !self.line.is_empty() {
            f.write_str("&line=")?;
        }
        self.line.iter().try_for_each(|action| match action {
            Action::Deal => f.write_str("x"),
            Action::Move(Move { mover, covered }) => write!(f, "{mover}{covered}"),
        })
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        if text.len() > Self::LONGEST {
            return Err(broken(format_args!("it is longer than {} characters", Self::LONGEST)));
        }
        let fields = text.trim().split_once('#').map_or(text.trim(), |(_, fields)| fields);
        // Some programs escape the colon in `pysol:24`; nothing else in a link needs escaping.
        let fields = fields.replace("%3A", ":").replace("%3a", ":");
        let field = |name: &str| {
            let mut values =
                fields.split('&').filter_map(|f| f.strip_prefix(name)?.strip_prefix('='));
            match (values.next(), values.next()) {
                (_, Some(_)) => Err(broken(format_args!("it gives {name} twice"))),
                (value, None) => Ok(value),
            }
        };
        let flag = |name| match field(name)? {
            None | Some("0") => Ok(false),
            Some("1") => Ok(true),
            Some(other) => Err(broken(format_args!("{name} is {}, not 0 or 1", quoted(other)))),
        };

        let variant = field("rules")?.map(str::parse).transpose().map_err(broken)?;
        let rules = Rules::new(variant.unwrap_or_default()).with_free_move(flag("free")?);
        let deal = match (field("deal")?, field("cards")?, field("daily")?) {
            (Some(number), None, None) => DealChoice::Number(number.parse().map_err(broken)?),
            (None, Some(cards), None) => DealChoice::Cards(read_cards(cards)?),
            (None, None, Some(date)) => DealChoice::Daily(date.parse().map_err(broken)?),
            (None, None, None) => return Err(broken("it names no deal")),
            _ => return Err(broken("it names more than one deal")),
        };
        let line = read_line(field("line")?.unwrap_or_default())?;
        if !line.is_empty() {
            let deck = deal.deck().ok_or_else(|| broken("it has moves but no cards"))?;
            Position::new(rules, deck).after(&line).map_err(|(index, reason)| {
                broken(format_args!("at action {}, {reason}", index + 1))
            })?;
        }
        Ok(Self { rules, honest: flag("honest")?, deal, line })
    }
}

fn take_card(text: &mut &str) -> Result<Card, LinkError> {
    let (card, rest) = text.split_at_checked(2).unwrap_or((text, ""));
    *text = rest;
    if card.is_empty() { Err(broken("it is cut short")) } else { card.parse().map_err(broken) }
}

fn read_cards(mut text: &str) -> Result<Deck, LinkError> {
    let mut cards = Vec::new();
    while !text.is_empty() {
        cards.push(take_card(&mut text)?);
    }
    Deck::new(&cards).map_err(broken)
}

fn read_line(mut text: &str) -> Result<Vec<Action>, LinkError> {
    let mut line = Vec::new();
    while !text.is_empty() {
        line.push(if let Some(rest) = text.strip_prefix('x') {
            text = rest;
            Action::Deal
        } else {
            Move { mover: take_card(&mut text)?, covered: take_card(&mut text)? }.into()
        });
    }
    Ok(line)
}

impl TryFrom<String> for Link {
    type Error = LinkError;

    fn try_from(text: String) -> Result<Self, LinkError> {
        text.parse()
    }
}

impl From<Link> for String {
    fn from(link: Link) -> Self {
        link.to_string()
    }
}
