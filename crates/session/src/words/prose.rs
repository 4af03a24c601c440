//! Text in which cards stay cards, so that each front end can draw or speak them its own way.

use std::fmt;

use accordion_core::{Card, Rank, Suit};
use serde::{Serialize, Serializer};

/// Words with cards among them. It displays a card as `10♦`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Prose(Vec<Span>);

/// A piece of [`Prose`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Span {
    /// Words, to be shown as they are.
    Text(String),
    /// A card.
    Card(
        #[serde(serialize_with = "serialize_card")]
        #[cfg_attr(feature = "typescript", ts(as = "CardSpan"))]
        Card,
    ),
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct CardSpan {
    card: Card,
    rank: Rank,
    suit: Suit,
    label: String,
    name: String,
}

fn serialize_card<S: Serializer>(&card: &Card, serializer: S) -> Result<S::Ok, S::Error> {
    let (label, name) = (format!("{card:#}"), super::card_name(card));
    CardSpan { card, rank: card.rank(), suit: card.suit(), label, name }.serialize(serializer)
}

impl Prose {
    /// The pieces in order. Two of text never stand side by side.
    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    /// Whether there is nothing to say.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The text with its cards in words, for speech.
    pub fn spoken(&self) -> String {
        self.written(super::card_name)
    }

    /// The text with each card as `write` has it.
    pub fn written(&self, write: impl Fn(Card) -> String) -> String {
        let piece = |span: &Span| match span {
            Span::Text(text) => text.clone(),
            &Span::Card(card) => write(card),
        };
        self.0.iter().map(piece).collect()
    }

    /// These sentences, followed by some more.
    #[must_use]
    pub fn then(mut self, more: impl Into<Self>) -> Self {
        let more = more.into();
        if !self.is_empty() && !more.is_empty() {
            self.push_text(" ");
        }
        self.append(&more);
        self
    }

    /// Pieces end to end, with nothing put between them.
    pub fn joined(pieces: impl IntoIterator<Item = Self>) -> Self {
        let mut whole = Self::default();
        pieces.into_iter().for_each(|piece| whole.append(&piece));
        whole
    }

    pub(super) fn push_text(&mut self, more: &str) {
        match self.0.last_mut() {
            Some(Span::Text(text)) => text.push_str(more),
            _ if more.is_empty() => {}
            _ => self.0.push(Span::Text(more.to_owned())),
        }
    }

    pub(super) fn append(&mut self, more: &Self) {
        for span in &more.0 {
            match span {
                Span::Text(text) => self.push_text(text),
                card => self.0.push(card.clone()),
            }
        }
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(|card| format!("{card:#}")))
    }
}

impl From<&str> for Prose {
    fn from(text: &str) -> Self {
        let mut prose = Self::default();
        prose.push_text(text);
        prose
    }
}

impl From<String> for Prose {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<&String> for Prose {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<&Prose> for Prose {
    fn from(prose: &Self) -> Self {
        prose.clone()
    }
}

impl From<Card> for Prose {
    fn from(card: Card) -> Self {
        Self(vec![Span::Card(card)])
    }
}

/// Sentences one after another.
impl FromIterator<Prose> for Prose {
    fn from_iter<I: IntoIterator<Item = Self>>(sentences: I) -> Self {
        sentences.into_iter().fold(Self::default(), Self::then)
    }
}
