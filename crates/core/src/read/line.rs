//! The cards of one line, and the checks that make some lines a deal.

use super::error::{Fault, Place, ReadError};
use super::spelling::{self, Part, Style};
use super::words::{self, Word};
use super::{Deal, WHOLE_DECK};
use crate::{Card, CardSet, Deck, Rules, quoted};

/// A card, or what stands where one should be. Faults are counted as cards, so that the decks
/// after a mistyped one stay in step.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub place: Place,
    pub card: Result<(Card, Style), ReadError>,
    /// The number that a list gives the card.
    pub number: Option<u64>,
}

impl Slot {
    pub fn bad(place: Place, fault: Fault) -> Self {
        Self { place, card: Err(fault.at(place)), number: None }
    }

    pub fn card(&self) -> Option<Card> {
        self.card.as_ref().ok().map(|&(card, _)| card)
    }
}

/// A line of text or an entry of JSON. It has at least one slot.
#[derive(Debug, Default)]
pub(super) struct Line {
    pub slots: Vec<Slot>,
    /// Whether a blank line or a heading comes before it.
    pub starts_block: bool,
    /// Whether its own form makes it exactly one deal, as a JSON object's does.
    pub stands_alone: bool,
    pub rules: Option<Rules>,
    pub skipped: Option<String>,
    /// The error that a doubtful title becomes if the deck turns out to be short.
    pub unless_whole: Option<ReadError>,
}

/// Joins ranks to suits. `start` is the place of the line's first character. In a numbered line,
/// such as `1. AS 2. KD`, numbers that join nothing are numbering.
pub(super) fn slots(line: &[char], start: Place, words: &[Word], numbered: bool) -> Vec<Slot> {
    let mut slots = Vec::with_capacity(words.len());
    let mut number = None;
    let mut rest = words;
    while let [word, after @ ..] = rest {
        let place = start.right(word.span.start);
        let next = after.first();
        let joined = next.and_then(|next| word.part?.join(next.part?));
        let is_numbering = numbered && number.is_none() && next.is_some() && word.number.is_some();
        rest = after;
        if is_numbering && (".)".contains(word.mark) || word.mark == ':' && joined.is_none()) {
            number = word.number;
        } else if let Some(Part::Card(card, style)) = joined.or(word.part) {
            slots.push(Slot { place, card: Ok((card, style)), number: number.take() });
            rest = &after[usize::from(joined.is_some())..];
        } else {
            // Half a card and a stray word, as in `Ace of Spdes`, are one mistake.
            let is_half = |word: &Word| matches!(word.part, Some(Part::Rank(..) | Part::Suit(_)));
            let other_half = next.filter(|next| {
                is_half(word) && next.part.is_none()
                    || word.part.is_none() && matches!(next.part, Some(Part::Suit(_)))
            });
            let found = words::text(line, &(word.span.start..other_half.unwrap_or(word).span.end));
            let is_joker = spelling::is_joker(&found.to_lowercase())
                || next.is_some_and(|next| {
                    words::text(line, &next.span).eq_ignore_ascii_case("joker")
                });
            let fault = if is_joker { Fault::Joker } else { Fault::NotACard };
            slots.push(Slot::bad(place, fault(quoted(&found))));
            rest = &after[usize::from(other_half.is_some())..];
        }
    }
    slots
}

impl Line {
    pub fn append(&mut self, other: Self) {
        self.slots.extend(other.slots);
        self.skipped = self.skipped.take().or(other.skipped);
        self.unless_whole = self.unless_whole.take().or(other.unless_whole);
    }

    pub fn into_deal(self) -> Result<Deal, ReadError> {
        let mut cards = Vec::with_capacity(WHOLE_DECK);
        for slot in &self.slots {
            cards.push(slot.card.clone()?.0);
        }
        self.check_repeats(&cards)?;
        self.check_numbering()?;
        if cards.len() < WHOLE_DECK {
            self.unless_whole.clone().map_or_else(|| self.check_styles(), Err)?;
        }
        let deck = Deck::new(&cards).map_err(|_| Fault::NoCards.anywhere())?;
        Ok(Deal { deck, rules: self.rules, line: self.slots[0].place.line, skipped: self.skipped })
    }

    fn check_repeats(&self, cards: &[Card]) -> Result<(), ReadError> {
        let mut seen = CardSet::default();
        let Some(again) = cards.iter().position(|&card| !seen.insert(card)) else { return Ok(()) };
        let card = cards[again];
        let first = self.slots[cards.iter().take_while(|&&other| other != card).count()].place;
        let missing = cards.iter().copied().collect::<CardSet>().complement();
        Err(Fault::Repeated { card, first, missing }.at(self.slots[again].place))
    }

    /// A sorted sheet, or a list in two columns, is not in the order that its numbers give.
    fn check_numbering(&self) -> Result<(), ReadError> {
        let mut last = 0;
        for slot in &self.slots {
            match slot.number {
                Some(number) if number < last => {
                    return Err(Fault::OutOfOrder(number, last).at(slot.place));
                }
                number => last = number.unwrap_or(last),
            }
        }
        Ok(())
    }

    fn check_styles(&self) -> Result<(), ReadError> {
        let first_in = |wanted| {
            self.slots.iter().find_map(|slot| match slot.card {
                Ok((card, style)) if style == wanted => Some((card, slot.place)),
                _ => None,
            })
        };
        let Some(((card, place), _)) = first_in(Style::Number).zip(first_in(Style::Letters)) else {
            return Ok(());
        };
        let written = format!("{}{}", card.rank().index() + 1, card.suit().letter());
        Err(Fault::MixedRanks(quoted(&written)).at(place))
    }
}
