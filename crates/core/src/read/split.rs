//! Decides where each deal ends, looking little more than two decks ahead.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::error::{Fault, ReadError};
use super::lines::Lines;
use super::slots::{self, End, Slot};
use super::text::Source;
use super::vocabulary::Vocabulary;
use super::{Deal, Split, WHOLE_DECK};
use crate::CardSet;

/// How many cards a whole deck may have after a few slips.
const NEARLY_WHOLE: RangeInclusive<usize> = 46..=58;
/// The most repeats that are taken for slips. Four separate deals of 13 cards have about 16.
const MOST_SLIPS: usize = 3;

pub(super) struct Splitter<S> {
    /// Once the input has ended, the error that ended it. That comes after the deals before it.
    lines: Result<Lines<S>, Option<ReadError>>,
    ahead: VecDeque<Slot>,
    chosen: Option<Split>,
    /// How the deals so far were split.
    inferred: Option<Split>,
    is_first: bool,
}

impl<S: Source> Splitter<S> {
    pub fn new(input: S, chosen: Option<Split>) -> Self {
        let lines = Ok(Lines::new(input));
        Self { lines, ahead: VecDeque::new(), chosen, inferred: None, is_first: true }
    }

    pub fn with_vocabulary(mut self, vocabulary: Vocabulary) -> Self {
        if let Ok(lines) = &mut self.lines {
            lines.vocabulary = vocabulary;
        }
        self
    }

    pub fn next_deal(&mut self) -> Option<Result<Deal, ReadError>> {
        let Some(line) = pieces(self.joinable(1), End::Line).next() else {
            return self.lines.as_mut().err()?.take().map(Err);
        };
        let (width, stands_alone) = (line.len(), line[line.len() - 1].end == End::Deal);
        let length = match (self.chosen, self.inferred) {
            _ if stands_alone => Ok(width),
            (Some(Split::Decks), _) => Ok(self.joinable(WHOLE_DECK).len().min(WHOLE_DECK)),
            // A block longer than two decks is in error whatever follows.
            (Some(Split::Blocks), _) => Ok(pieces(self.joinable(2 * WHOLE_DECK + 1), End::Block)
                .next()
                .map_or(0, <[_]>::len)),
            (None, _) if width.is_multiple_of(WHOLE_DECK) => Ok(WHOLE_DECK),
            (Some(Split::Lines), _) | (_, Some(Split::Lines)) => Ok(width),
            (None, _) => self.infer_length(width),
        };
        let deal = length.and_then(|length| self.take(length, width));
        self.is_first = false;
        Some(deal)
    }

    pub fn only(mut self) -> Result<Deal, ReadError> {
        let deal = self.next_deal().unwrap_or_else(|| Err(Fault::NoCards.anywhere()))?;
        match self.next_deal().transpose()? {
            None => Ok(deal),
            Some(second) => Err(Fault::SeveralDeals(second.line).anywhere()),
        }
    }

    /// The length of a deal that does not simply fill its line.
    fn infer_length(&mut self, width: usize) -> Result<usize, ReadError> {
        let (is_first, follows_deck) = (self.is_first, self.inferred == Some(Split::Decks));
        let run = self.joinable(NEARLY_WHOLE.end() + WHOLE_DECK);
        let is_all = run.len() <= 2 * WHOLE_DECK && run[run.len() - 1].end < End::Run;
        if is_first && is_all && !has_overlap(run) {
            return Ok(run.len());
        }
        let (length, place) = (deck_length(run), run[0].place);
        let repeats =
            run[..length].iter().filter_map(Slot::card).count() - distinct(&run[..length]);
        let is_nearly_whole =
            length > width && NEARLY_WHOLE.contains(&length) && repeats <= MOST_SLIPS;
        let is_column = is_first && width == 1 && run.get(1).is_some_and(|it| it.end > End::Card);
        if is_nearly_whole || length < width || is_column || follows_deck {
            let is_left_over =
                follows_deck && !run[0].starts_block() && length < *NEARLY_WHOLE.start();
            self.inferred = Some(Split::Decks);
            if is_left_over {
                self.take(length, width)?;
                return Err(Fault::LeftOver.at(place).or_split(&[Split::Decks]));
            }
            return Ok(length);
        }
        // The lines could as well be short deals of several lines each.
        let (blocks, lines) = (pieces(run, End::Block).count(), pieces(run, End::Line).count());
        if (2..lines).contains(&blocks) && !pieces(run, End::Block).any(has_overlap) {
            (self.lines, self.ahead) = (Err(None), VecDeque::new());
            return Err(Fault::UnclearEnds.at(place).or_split(&[Split::Lines, Split::Blocks]));
        }
        self.inferred = (width < *NEARLY_WHOLE.start() && lines > 1).then_some(Split::Lines);
        Ok(width)
    }

    /// Takes a deal whose first line is `width` long. If the input broke off in it, that is the error.
    fn take(&mut self, length: usize, width: usize) -> Result<Deal, ReadError> {
        let deal = slots::deal(&self.ahead.make_contiguous()[..length]);
        self.ahead.drain(..length);
        let is_cut_short =
            length < WHOLE_DECK && self.ahead.is_empty() && self.inferred != Some(Split::Lines);
        if is_cut_short && let Some(failure) = self.lines.as_mut().err().and_then(Option::take) {
            return Err(failure);
        }
        let may_be_lines = self.inferred == Some(Split::Decks) && (2..length).contains(&width);
        deal.map_err(|error| match error.fault() {
            Fault::Repeated(..) if may_be_lines => error.or_split(&[Split::Lines]),
            _ => error,
        })
    }

    /// The lines ahead that could be joined, read until they hold `wanted` cards if they can.
    fn joinable(&mut self, wanted: usize) -> &[Slot] {
        while self.ahead.len() < wanted
            && self.ahead.back().is_none_or(|last| last.end < End::Run)
            && let Ok(lines) = &mut self.lines
        {
            match lines.next_line() {
                Ok(Some(mut line)) => {
                    let (starts_block, count) = (line[0].starts_block(), line.len());
                    let is_whole = count == WHOLE_DECK && self.chosen.is_none();
                    let end = &mut line[count - 1].end;
                    *end = if is_whole { End::Deal } else { End::Line.max(*end) };
                    match self.ahead.back_mut() {
                        Some(last) if *end == End::Deal => last.end = End::Run,
                        Some(last) if starts_block => last.end = End::Block,
                        _ => {}
                    }
                    self.ahead.extend(line);
                }
                outcome => self.lines = Err(outcome.err()),
            }
        }
        pieces(self.ahead.make_contiguous(), End::Run).next().unwrap_or_default()
    }
}

/// How many of the cards belong to the first deck, if they are whole decks.
fn deck_length(run: &[Slot]) -> usize {
    let off_whole = |length: &usize| length.abs_diff(WHOLE_DECK);
    let nearest = |end| {
        let ends = (1..run.len()).filter(|&length| run[length - 1].end >= end);
        ends.chain([run.len()]).min_by_key(off_whole).unwrap_or_default()
    };
    let (line_end, block_end) = (nearest(End::Line), nearest(End::Block));
    let starts_deck = |&at: &usize| run.get(at..at + WHOLE_DECK).map(distinct) == Some(WHOLE_DECK);
    let has_long_line = pieces(run, End::Line).any(|line| line.len() >= *NEARLY_WHOLE.start());
    match starts_deck(&0) {
        // Decks that are wrapped like prose end in the middle of a line.
        true if starts_deck(&WHOLE_DECK) => WHOLE_DECK,
        _ if NEARLY_WHOLE.contains(&block_end) => block_end,
        _ if has_long_line || starts_deck(&line_end) => line_end,
        true => WHOLE_DECK,
        // A deck with a slip ends where a whole one starts, or all the rest would be shifted.
        false => NEARLY_WHOLE.filter(starts_deck).min_by_key(off_whole).unwrap_or(line_end),
    }
}

fn pieces(slots: &[Slot], end: End) -> impl Iterator<Item = &[Slot]> {
    slots.split_inclusive(move |slot| slot.end >= end)
}

fn distinct(slots: &[Slot]) -> usize {
    slots.iter().filter_map(Slot::card).collect::<CardSet>().len()
}

/// Whether any card is on two of the lines.
fn has_overlap(slots: &[Slot]) -> bool {
    pieces(slots, End::Line).map(distinct).sum::<usize>() > distinct(slots)
}
