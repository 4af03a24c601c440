//! The classic search, breadth first: every row that one card can lead to, and then the next card.
//!
//! A depth-first search spends most of its time on branches that the processor guessed wrong. Here
//! all the rows of one length take each [step](stage) together. The price is that a flood cannot
//! forget a row, so it gives up if it runs out of memory, as it does on a row of over 31 piles.

mod rows;
mod stage;

use std::ops::Range;

use super::budget::{Meter, Stop};
use super::kernel::{Kernel, with_kernel};
use super::line::{Best, Step};
use super::list::at_least;
use super::planes::Planes;
use super::window::{CELLS, Window};
use rows::LongRow;
use stage::{Entry, Origin, Stage, Tally};

/// Eight lists and two small tables share the memory, and each may reserve twice its length.
const SHARES: u64 = 18;

/// The most memory that is kept for the next flood. Fresh pages cost as much as the work on them.
const KEPT_BYTES: u64 = 16 << 20;

/// The rows that have no move, and so await the next card.
#[derive(Debug, Default)]
struct Frontier {
    short: Vec<Entry<Window>>,
    long: Vec<Entry<LongRow>>,
    /// The places of the rows of each length, from `longest` down, in `short` or in `long`.
    spans: Vec<Range<usize>>,
    longest: usize,
}

impl Frontier {
    fn start(&mut self, cells: &[u8]) {
        at_least(&mut self.short, 1)[0] = Entry::first(Window::new(cells));
        at_least(&mut self.long, 1)[0] = Entry::first(Planes::new(cells));
        self.spans.clear();
        self.spans.push(0..1);
        self.longest = cells.len();
    }

    /// The lengths that have any rows, longest first, with their places.
    fn lengths(&self) -> impl DoubleEndedIterator<Item = (usize, Range<usize>)> {
        let spans = self.spans.iter().cloned().enumerate();
        spans.map(|(index, span)| (self.longest - index, span)).filter(|(_, span)| !span.is_empty())
    }

    /// Offers `best` the line to a shortest row. There must be no card to come.
    fn offer(&self, cards: usize, trail: &[Origin], best: &mut Best) {
        let Some((piles, Range { start, .. })) = self.lengths().next_back() else { return };
        let mut origin =
            if piles > CELLS { self.long[start].origin } else { self.short[start].origin };
        let steps = &mut [Step::default(); 52][..cards - piles];
        for step in steps.iter_mut().rev() {
            (*step, origin) = (rows::step(origin.bit), trail[origin.place as usize]);
        }
        best.offer(steps);
    }
}

/// The memory that floods reuse.
#[derive(Debug, Default)]
pub struct Flood {
    frontiers: [Frontier; 2],
    stages: Stages,
    trail: Vec<Origin>,
}

impl Flood {
    /// Searches every line, and says whether `best` is then proven. `cells` is the stock, next
    /// card last, and then the row.
    pub fn run(
        &mut self,
        cells: &[u8],
        undealt: usize,
        memory: u64,
        meter: &mut Meter,
        best: &mut Best,
    ) -> bool {
        // A flood that gives up has no line, so half the budget is kept for a search that will.
        meter.start_turn(meter.nodes_left() / 2);
        let outcome = self.search(cells, undealt, memory, meter, best);
        meter.start_turn(u64::MAX);
        // After a failure, that search needs the memory.
        let kept = if outcome.is_ok() { KEPT_BYTES } else { KEPT_BYTES.min(memory / SHARES) };
        if self.bytes() > kept {
            *self = Self::default();
        }
        outcome.is_ok()
    }

    fn bytes(&self) -> u64 {
        let Stages { short, long, outgrown } = &self.stages;
        let frontiers =
            self.frontiers.iter().map(|it| size_of_val(&*it.short) + size_of_val(&*it.long));
        let others =
            [short.bytes(), long.bytes(), size_of_val(&**outgrown), size_of_val(&*self.trail)];
        frontiers.chain(others).map(|bytes| bytes as u64).sum()
    }

    fn search(
        &mut self,
        cells: &[u8],
        undealt: usize,
        memory: u64,
        meter: &mut Meter,
        best: &mut Best,
    ) -> Result<(), Stop> {
        let Self { frontiers: [now, next], stages, trail } = self;
        trail.clear();
        let tally = &mut Tally { trail, list_bytes: memory / SHARES, meter };
        // The rightmost pile is dealt again, since it is a deal that has a row's moves tried.
        let (stock, row) = cells.split_at(cells.len().min(undealt + 1));
        if row.len() >= LongRow::CAPACITY {
            return Err(Stop);
        }
        now.start(row);
        for &card in stock.iter().rev() {
            stages.deal(now, card, next, tally)?;
            std::mem::swap(now, next);
        }
        now.offer(cells.len(), tally.trail, best);
        Ok(())
    }
}

#[derive(Debug, Default)]
struct Stages {
    short: Stage<Window>,
    long: Stage<LongRow>,
    /// Rows that are about to outgrow a window.
    outgrown: Vec<Entry<LongRow>>,
}

impl Stages {
    /// Deals one card to every row, and plays every move that follows.
    fn deal(
        &mut self,
        from: &Frontier,
        card: u8,
        to: &mut Frontier,
        tally: &mut Tally,
    ) -> Result<(), Stop> {
        with_kernel!(|kernel| self.deal_with(kernel, from, card, to, tally))
    }

    #[inline(always)]
    fn deal_with(
        &mut self,
        kernel: impl Kernel,
        from: &Frontier,
        card: u8,
        to: &mut Frontier,
        tally: &mut Tally,
    ) -> Result<(), Stop> {
        let Self { short, long, outgrown } = self;
        short.clear();
        long.clear();
        let mut lengths = from.lengths().peekable();
        to.longest = lengths.peek().map_or(0, |(piles, _)| piles + 1);
        to.spans.clear();
        if to.longest > LongRow::CAPACITY {
            return Err(Stop);
        }
        let mut start = 0;
        for piles in (1..=to.longest).rev() {
            if lengths.peek().is_none() && short.is_empty() && long.is_empty() {
                break;
            }
            let waiting = lengths.next_if(|(length, _)| length + 1 == piles).unwrap_or_default().1;
            if piles == CELLS && to.longest > CELLS {
                short.take_over(long);
                start = 0;
            }
            let end = if piles <= CELLS {
                let waiting = &from.short[waiting];
                short.step(kernel, (waiting, card), piles, (&mut to.short, start), tally)?
            } else {
                let waiting = if piles == CELLS + 1 {
                    outgrown.clear();
                    outgrown.extend(from.short[waiting].iter().map(|entry| entry.convert()));
                    &outgrown[..]
                } else {
                    &from.long[waiting]
                };
                long.step(kernel, (waiting, card), piles, (&mut to.long, start), tally)?
            };
            to.spans.push(start..end);
            start = end;
        }
        Ok(())
    }
}
