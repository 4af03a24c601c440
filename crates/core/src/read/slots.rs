//! The cards that words make, and the checks that make some cards a deal.

use super::error::{Fault, Place, ReadError};
use super::solve_file::Claim;
use super::spelling::{Part, Style};
use super::words::Word;
use super::{Deal, WHOLE_DECK, titles};
use crate::{Card, CardSet, Deck, Rules, quoted};

/// A card, or what stands where one should be. Faults are counted as cards, so that the decks
/// after a mistyped one stay in step.
#[derive(Debug)]
pub(super) struct Slot {
    pub place: Place,
    pub card: Result<(Card, Style), ReadError>,
    /// The number that a list gives the card.
    pub number: Option<u64>,
    /// What came before the card, if it is the first on its line.
    pub heading: Option<Box<Heading>>,
    pub end: End,
}

/// What stood above or before a line's cards.
#[derive(Debug, Default)]
pub(super) struct Heading {
    /// Whether there was a blank line or a title.
    pub starts_block: bool,
    pub rules: Option<Rules>,
    pub skipped: Option<String>,
    pub claim: Option<Claim>,
    /// The error that a doubtful line becomes, unless the deal has this many cards.
    pub unexplained: Option<(ReadError, usize)>,
}

/// The largest thing that ends with a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum End {
    Card,
    Line,
    Block,
    /// All the lines that could be joined.
    Run,
    /// A line whose own form makes it exactly one deal, as a JSON object's does.
    Deal,
}

impl Slot {
    pub fn new(place: Place, card: Result<(Card, Style), ReadError>) -> Self {
        Self { place, card, number: None, heading: None, end: End::Card }
    }

    pub fn bad(place: Place, fault: Fault) -> Self {
        Self::new(place, Err(fault.at(place)))
    }

    pub fn starts_block(&self) -> bool {
        self.heading.as_ref().is_some_and(|heading| heading.starts_block)
    }

    pub fn card(&self) -> Option<Card> {
        self.card.as_ref().ok().map(|&(card, _)| card)
    }
}

/// Joins ranks to suits. In a numbered line, such as `1. AS 2. KD`, numbers may be numbering.
pub(super) fn slots(mut words: &[Word], numbered: bool) -> Vec<Slot> {
    let mut slots = Vec::with_capacity(words.len());
    let mut number = None;
    while let [word, after @ ..] = words {
        let next = after.first();
        let joined = next.and_then(|next| word.part?.join(next.part?));
        let is_numbering = numbered
            && number.is_none()
            && next.is_some()
            && word.is_before(if joined.is_some() { ".)" } else { ".):" });
        let used = if is_numbering && word.number().is_some() {
            number = word.number();
            1
        } else if let Some(Part::Card(card, style)) = joined.or(word.part) {
            slots.push(Slot { number: number.take(), ..Slot::new(word.place, Ok((card, style))) });
            if joined.is_some() { 2 + usize::from(repeats_suit(words)) } else { 1 }
        } else {
            // Half a card and a stray word, as in `Ace of Spdes`, are one mistake.
            let other_half = next.filter(|next| {
                word.part.is_some() && next.part.is_none() || word.part.is_none() && next.is_suit()
            });
            let is_joker = titles::is_joker(word) || next.is_some_and(titles::is_joker);
            let fault = if is_joker { Fault::Joker } else { Fault::NotACard };
            let found = word.through(other_half.unwrap_or(word));
            slots.push(Slot::bad(word.place, fault(quoted(found))));
            1 + usize::from(other_half.is_some())
        };
        words = &words[used..];
    }
    slots
}

/// Whether a card's suit is given by both name and symbol, as in `Nine of Clubs ♣`.
fn repeats_suit(words: &[Word]) -> bool {
    let [first, second, third, ..] = words else { return false };
    let suit = if first.is_suit() { first } else { second };
    suit.part == third.part && suit.text.is_ascii() != third.text.is_ascii()
}

/// Spoils the first card if bars part the cards of `text` into piles, as in `9D 4D | JC`.
pub(super) fn refuse_piles(text: &str, start: Place, slots: &mut [Slot]) {
    let bars: Vec<_> = (start.column..).zip(text.chars()).filter(|&(_, it)| it == '|').collect();
    let bars_before = |slot: &Slot| bars.partition_point(|&(column, _)| column < slot.place.column);
    let mut piles = slots.chunk_by(|one, next| bars_before(one) == bars_before(next));
    let is_deep =
        |pile: &[Slot]| pile.len() > 1 && pile.len() != slots.len() && pile.len() != WHOLE_DECK;
    if let Some(pile) = piles.find(|pile| is_deep(pile))
        && slots.iter().all(|slot| slot.card.is_ok())
    {
        slots[0].card = Err(Fault::Piles.at(pile[0].place));
    }
}

/// The deal that one or more slots make.
pub(super) fn deal(slots: &[Slot]) -> Result<Deal, ReadError> {
    let cards: Vec<_> =
        slots.iter().map(|slot| Ok(slot.card.clone()?.0)).collect::<Result<_, _>>()?;
    let deck = Deck::new(&cards).map_err(|_| repeat(slots, &cards))?;
    // A sorted sheet, or a list in two columns, is not in the order that its numbers give.
    let numbers = slots.iter().filter_map(|slot| Some((slot.number?, slot.place)));
    let mut steps = numbers.clone().zip(numbers.skip(1));
    if let Some(((last, _), (next, place))) = steps.find(|(last, next)| next.0 < last.0) {
        return Err(Fault::OutOfOrder(next, last).at(place));
    }
    let (line, moves) = (slots[0].place.line, Vec::new());
    let mut deal = Deal { deck, rules: None, line, skipped: None, moves, claims_win: false };
    let has_letters = slots.iter().any(|slot| matches!(slot.card, Ok((_, Style::Letters))));
    for (index, slot) in slots.iter().enumerate() {
        if let Some(Heading { rules, skipped, unexplained, claim, .. }) = slot.heading.as_deref() {
            // A number among the cards is no count of them.
            let may_settle = index == 0 || cards.len() == WHOLE_DECK;
            if let Some((error, count)) = unexplained
                && !(may_settle && *count == cards.len())
            {
                return Err(error.clone());
            }
            (deal.rules, deal.skipped) = (deal.rules.or(*rules), deal.skipped.or(skipped.clone()));
            claim.iter().try_for_each(|claim| claim.add_to(&mut deal))?;
        }
        if let Ok((card, Style::Number(number))) = slot.card
            && has_letters
            && cards.len() < WHOLE_DECK
        {
            let written = quoted(&format!("{number}{}", card.suit().letter()));
            return Err(Fault::MixedRanks(written).at(slot.place));
        }
    }
    Ok(deal)
}

fn repeat(slots: &[Slot], cards: &[Card]) -> ReadError {
    let mut seen = CardSet::default();
    let again = cards.iter().take_while(|&&card| seen.insert(card)).count();
    let first = slots[cards.iter().take_while(|&&card| card != cards[again]).count()].place;
    let missing = cards.iter().copied().collect::<CardSet>().complement();
    Fault::Repeated(cards[again], (first.line, first.column), missing).at(slots[again].place)
}
