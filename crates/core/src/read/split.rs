//! Decides where each deal ends, looking little more than two decks ahead.

use std::collections::VecDeque;
use std::io::BufRead;
use std::ops::RangeInclusive;

use super::error::{Fault, ReadError};
use super::line::{Line, Slot};
use super::lines::Lines;
use super::{Deal, Split, WHOLE_DECK};
use crate::CardSet;

/// How many cards a whole deck may have after a few slips.
const NEARLY_WHOLE: RangeInclusive<usize> = 46..=58;
/// The most repeats that are taken for slips. Four separate deals of 13 cards have about 16.
const MOST_SLIPS: usize = 3;

pub(super) struct Splitter<R> {
    /// `None` once the input has ended.
    lines: Option<Lines<R>>,
    /// What ended the input early. It is reported after the deals before it.
    failure: Option<ReadError>,
    ahead: VecDeque<Line>,
    told: Option<Split>,
    /// How the deals so far were split.
    found: Option<Split>,
    is_first: bool,
}

impl<R: BufRead> Splitter<R> {
    pub fn new(input: R, told: Option<Split>) -> Self {
        let lines = Some(Lines::new(input));
        Self { lines, failure: None, ahead: VecDeque::new(), told, found: None, is_first: true }
    }

    pub fn next_deal(&mut self) -> Option<Result<Deal, ReadError>> {
        self.look_ahead(1);
        let Some(head) = self.ahead.front() else { return self.failure.take().map(Err) };
        let width = head.slots.len();
        let deal = match self.told {
            _ if head.stands_alone => self.take(width).into_deal(),
            Some(Split::Lines) => self.take(width).into_deal(),
            Some(Split::Decks) => {
                let length = self.look_ahead(WHOLE_DECK).min(WHOLE_DECK);
                self.take_span(length)
            }
            Some(Split::Blocks) => {
                let length = self.block_length();
                self.take_span(length)
            }
            None if width.is_multiple_of(WHOLE_DECK) => self.take(WHOLE_DECK).into_deal(),
            None if self.found == Some(Split::Lines) => self.take(width).into_deal(),
            None => self.work_out(width),
        };
        self.is_first = false;
        Some(deal)
    }

    /// Reads a deal that does not simply fill its line.
    fn work_out(&mut self, width: usize) -> Result<Deal, ReadError> {
        let count = self.look_ahead(NEARLY_WHOLE.end() + WHOLE_DECK);
        let is_all = count <= 2 * WHOLE_DECK && self.ahead.iter().all(|line| !line.stands_alone);
        if is_all && self.is_first && !overlap(self.run()) {
            return self.take_span(count);
        }
        let length = self.deck_length(count);
        let is_one_a_line = self.run().take(2).all(|line| line.slots.len() == 1) && count > 1;
        let repeats =
            self.slots().take(length).filter_map(Slot::card).count() - self.different(0, length);
        let is_nearly_whole =
            length > width && NEARLY_WHOLE.contains(&length) && repeats <= MOST_SLIPS;
        let follows_deck = self.found == Some(Split::Decks);
        if is_nearly_whole || length < width || is_one_a_line && self.is_first || follows_deck {
            self.found = Some(Split::Decks);
            return self.take_deck(length, follows_deck);
        }
        if self.has_blocks() {
            let place = self.ahead[0].slots[0].place;
            (self.lines, self.failure) = (None, None);
            self.ahead.clear();
            return Err(Fault::UnclearEnds.at(place).or_split(&[Split::Lines, Split::Blocks]));
        }
        if width < *NEARLY_WHOLE.start() && self.run().nth(1).is_some() {
            self.found = Some(Split::Lines);
        }
        self.take(width).into_deal()
    }

    fn take_deck(&mut self, length: usize, follows_deck: bool) -> Result<Deal, ReadError> {
        let (starts_block, place) = (self.ahead[0].starts_block, self.ahead[0].slots[0].place);
        let has_long_lines = (2..length).contains(&self.ahead[0].slots.len());
        match self.take_span(length) {
            Err(error) if has_long_lines && matches!(error.fault(), Fault::Repeated { .. }) => {
                Err(error.or_split(&[Split::Lines]))
            }
            Ok(_) if follows_deck && !starts_block && length < *NEARLY_WHOLE.start() => {
                Err(Fault::LeftOver.at(place).or_split(&[Split::Decks]))
            }
            deal => deal,
        }
    }

    /// How many of the `count` cards ahead belong to the first deck, if they are whole decks.
    fn deck_length(&self, count: usize) -> usize {
        // Each place where a line ends, and whether a block ends there too.
        let mut ends: Vec<(usize, bool)> = Vec::new();
        for line in self.run() {
            let is_whole = line.slots.len() == WHOLE_DECK;
            let before = ends.last_mut().map_or(0, |(end, ends_block)| {
                *ends_block = line.starts_block || is_whole;
                *end
            });
            if is_whole {
                break;
            }
            ends.push((before + line.slots.len(), true));
        }
        let nearest = |blocks_only: bool| {
            let ends = ends.iter().filter(|(_, ends_block)| *ends_block || !blocks_only);
            ends.map(|&(end, _)| end).min_by_key(|end| end.abs_diff(WHOLE_DECK))
        };
        let line_end = nearest(false).unwrap_or(count);
        let reach = ends.last().map_or(0, |&(end, _)| end);
        let starts_deck = |&start: &usize| {
            start + WHOLE_DECK <= reach && self.different(start, WHOLE_DECK) == WHOLE_DECK
        };
        let has_long_line = self.run().any(|line| line.slots.len() >= *NEARLY_WHOLE.start());
        match (starts_deck(&0), nearest(true)) {
            // Decks that are wrapped like prose end in the middle of a line.
            (true, _) if starts_deck(&WHOLE_DECK) => WHOLE_DECK,
            (_, Some(end)) if NEARLY_WHOLE.contains(&end) => end,
            _ if has_long_line || starts_deck(&line_end) => line_end,
            (true, _) => WHOLE_DECK,
            // A deck with a slip ends where a whole one starts, or all the rest would be shifted.
            (false, _) => (NEARLY_WHOLE.filter(starts_deck))
                .min_by_key(|end| end.abs_diff(WHOLE_DECK))
                .unwrap_or(line_end),
        }
    }

    /// Whether the lines ahead could as well be short deals of several lines each.
    fn has_blocks(&self) -> bool {
        let lines: Vec<_> = self.run().collect();
        let blocks: Vec<_> = lines.chunk_by(|_, next| !next.starts_block).collect();
        blocks.len() > 1
            && blocks.iter().any(|block| block.len() > 1)
            && !blocks.iter().any(|block| overlap(block.iter().copied()))
    }

    /// Two decks ahead is far enough: a longer block is in error whatever follows.
    fn block_length(&mut self) -> usize {
        self.look_ahead(2 * WHOLE_DECK + 1);
        let rest = self.run().skip(1).take_while(|line| !line.starts_block);
        self.ahead[0].slots.len() + rest.map(|line| line.slots.len()).sum::<usize>()
    }

    /// The lines ahead that could be joined.
    fn run(&self) -> impl Iterator<Item = &Line> {
        self.ahead.iter().take_while(|line| !line.stands_alone)
    }

    fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.run().flat_map(|line| &line.slots)
    }

    /// How many different cards the `count` slots from `start` hold.
    fn different(&self, start: usize, count: usize) -> usize {
        self.slots().skip(start).take(count).filter_map(Slot::card).collect::<CardSet>().len()
    }

    /// Reads until `wanted` cards could be joined, or no more can; says how many there are.
    fn look_ahead(&mut self, wanted: usize) -> usize {
        let mut count: usize = self.run().map(|line| line.slots.len()).sum();
        while count < wanted && !self.ahead.back().is_some_and(|line| line.stands_alone) {
            match self.lines.as_mut().map_or(Ok(None), Lines::next_line) {
                Ok(Some(line)) => {
                    count += if line.stands_alone { 0 } else { line.slots.len() };
                    self.ahead.push_back(line);
                }
                outcome => {
                    self.lines = None;
                    self.failure = self.failure.take().or(outcome.err());
                    break;
                }
            }
        }
        count
    }

    /// Takes a deal that may span lines. If the input broke off within it, that is the error.
    fn take_span(&mut self, length: usize) -> Result<Deal, ReadError> {
        let line = self.take(length);
        let is_cut_short = length < WHOLE_DECK && self.ahead.is_empty();
        self.failure.take_if(|_| is_cut_short).map_or_else(|| line.into_deal(), Err)
    }

    fn take(&mut self, count: usize) -> Line {
        let mut taken = self.ahead.pop_front().unwrap_or_default();
        while taken.slots.len() < count
            && let Some(line) = self.ahead.pop_front()
        {
            taken.append(line);
        }
        if taken.slots.len() > count {
            self.ahead.push_front(Line { slots: taken.slots.split_off(count), ..Line::default() });
        }
        taken
    }
}

/// Whether any card is on two of the lines.
fn overlap<'a>(mut lines: impl Iterator<Item = &'a Line>) -> bool {
    let mut seen = CardSet::default();
    lines.any(|line| {
        let cards: CardSet = line.slots.iter().filter_map(Slot::card).collect();
        cards.iter().any(|card| !seen.insert(card))
    })
}
