//! Answers a stream of deals on several threads, and prints the answers in input order.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use accordion_solver::search::Solver;
use indicatif::ProgressBar;

use super::json_lines;
use crate::failure::warn;
use crate::pool::{Collector, Pool};
use crate::source::{Deal, Deals};

/// One thread reads at a time, so a long chunk would keep the others waiting.
const LARGEST_CHUNK: usize = 64;

type Answer = dyn Fn(&mut Solver, Deal, &mut Vec<u8>) -> anyhow::Result<()> + Send + Sync;

pub struct Batch {
    pub deals: Deals,
    /// The file that they come from, if it can be read a second time.
    pub file: Option<File>,
    /// Whether the next deal may be slow to come, as from a pipe.
    pub may_wait: bool,
    pub threads: usize,
    pub progress: Option<ProgressBar>,
    /// Written between answers.
    pub separator: &'static str,
}

#[derive(Clone, Copy, Default)]
pub struct DealCounts {
    pub deals: u64,
    pub refused: u64,
}

impl Batch {
    /// An error from `answer` refuses one deal. A failure to write ends the batch at once.
    pub fn run(
        self,
        answer: impl Fn(&mut Solver, Deal, &mut Vec<u8>) -> anyhow::Result<()> + Send + Sync + 'static,
    ) -> anyhow::Result<DealCounts> {
        let mut printer = Printer {
            counts: DealCounts::default(),
            progress: self.progress.clone(),
            held: None,
            may_hold: !self.may_wait,
            shares_screen: io::stdout().is_terminal(),
            separator: self.separator,
            has_stopped: Arc::default(),
        };
        let answer: Arc<Answer> = Arc::new(answer);
        let largest_chunk = if self.may_wait { 1 } else { LARGEST_CHUNK };
        let pool = || Pool { threads: self.threads, largest_chunk };
        let both_passes = || {
            if let Some(file) = self.file {
                let lines = json_lines::lines(BufReader::new(file));
                let read = |line: Vec<u8>| json_lines::whole_deal(&line).map(Ok);
                printer = pass(pool(), lines, read, Arc::clone(&answer), printer)?;
                if !printer.has_stopped.swap(false, Relaxed) && printer.counts.deals > 0 {
                    return Ok(printer);
                }
            }
            let rest = self.deals.skip(usize::try_from(printer.counts.deals)?);
            pass(pool(), rest, Some, answer, printer)
        };
        let outcome = both_passes();
        if let Some(bar) = self.progress {
            bar.finish_and_clear();
        }
        let printer = outcome?;
        printer.held.map_or(Ok(printer.counts), Err)
    }
}

/// Answers the items in order, up to the first of which `read` makes nothing.
fn pass<Item>(
    pool: Pool,
    items: impl Iterator<Item = Item> + Send + 'static,
    read: impl Fn(Item) -> Option<anyhow::Result<Deal>> + Copy + Send + 'static,
    answer: Arc<Answer>,
    printer: Printer,
) -> anyhow::Result<Printer> {
    let has_stopped = Arc::clone(&printer.has_stopped);
    let mut items = items.take_while(move |_| !has_stopped.load(Relaxed)).fuse();
    let take = move |size| {
        Some(items.by_ref().take(size).collect::<Vec<_>>()).filter(|chunk| !chunk.is_empty())
    };
    let new_worker = move || {
        let mut solver = Solver::new();
        move |chunk: Vec<Item>| {
            let mut answer = |deal: anyhow::Result<Deal>| {
                let mut text = Vec::with_capacity(1024);
                answer(&mut solver, deal?, &mut text).map(|()| text)
            };
            chunk.into_iter().map(|item| read(item).map(&mut answer)).collect()
        }
    };
    pool.run(take, new_worker, printer)
}

struct Printer {
    counts: DealCounts,
    progress: Option<ProgressBar>,
    /// The refusal of the first deal, kept back in case it is the only deal.
    held: Option<anyhow::Error>,
    may_hold: bool,
    /// Whether answers go to the screen that the progress bar is on.
    shares_screen: bool,
    separator: &'static str,
    /// Whether this pass has met an item that it cannot read.
    has_stopped: Arc<AtomicBool>,
}

impl Collector for Printer {
    type Item = Option<anyhow::Result<Vec<u8>>>;

    fn collect(&mut self, answers: Vec<Self::Item>) -> io::Result<()> {
        let mut text = Vec::new();
        for answer in answers {
            let Some(answer) = answer.filter(|_| !self.has_stopped.load(Relaxed)) else {
                self.has_stopped.store(true, Relaxed);
                break;
            };
            if let Some(error) = self.held.take() {
                self.warn(&error);
            }
            match answer {
                Ok(answer) => {
                    if self.counts.deals > self.counts.refused {
                        text.extend(self.separator.bytes());
                    }
                    text.extend(answer);
                }
                Err(error) => {
                    self.write(&std::mem::take(&mut text))?;
                    if self.may_hold && self.counts.deals == 0 {
                        self.held = Some(error);
                    } else {
                        self.warn(&error);
                    }
                    self.counts.refused += 1;
                }
            }
            self.counts.deals += 1;
        }
        if let Some(bar) = &self.progress {
            bar.set_position(self.counts.deals);
        }
        self.write(&text)
    }
}

impl Printer {
    fn write(&self, text: &[u8]) -> io::Result<()> {
        let write = || io::stdout().write_all(text);
        if self.shares_screen && !text.is_empty() { self.clear_of_bar(write) } else { write() }
    }

    fn warn(&self, error: &anyhow::Error) {
        self.clear_of_bar(|| warn(format_args!("{error:#}")));
    }

    fn clear_of_bar<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.progress {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}
