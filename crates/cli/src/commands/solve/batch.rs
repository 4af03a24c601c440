//! Answers a stream of deals on several threads, and prints the answers in input order.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use accordion_solver::search::Solver;
use indicatif::ProgressBar;

use crate::failure::warn;
use crate::pool::{Collector, Pool};
use crate::source::{Deal, Deals};

/// One thread reads at a time, so a long chunk would keep the others waiting.
const LARGEST_CHUNK: usize = 64;

pub struct Batch {
    pub deals: Deals,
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
        let mut deals = self.deals.fuse();
        let take = move |size| {
            Some(deals.by_ref().take(size).collect::<Vec<_>>()).filter(|chunk| !chunk.is_empty())
        };
        let answer = Arc::new(answer);
        let new_worker = move || {
            let mut solver = Solver::new();
            move |chunk: Vec<anyhow::Result<Deal>>| {
                let answer = |deal: anyhow::Result<Deal>| {
                    let mut text = Vec::with_capacity(1024);
                    answer(&mut solver, deal?, &mut text).map(|()| text)
                };
                chunk.into_iter().map(answer).collect()
            }
        };
        let printer = Printer {
            counts: DealCounts::default(),
            progress: self.progress.clone(),
            held: None,
            may_hold: !self.may_wait,
            shares_screen: io::stdout().is_terminal(),
            separator: self.separator,
        };
        let largest_chunk = if self.may_wait { 1 } else { LARGEST_CHUNK };
        let outcome = Pool { threads: self.threads, largest_chunk }.run(take, new_worker, printer);
        if let Some(bar) = self.progress {
            bar.finish_and_clear();
        }
        let printer = outcome?;
        printer.held.map_or(Ok(printer.counts), Err)
    }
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
}

impl Collector for Printer {
    type Item = anyhow::Result<Vec<u8>>;

    fn collect(&mut self, answers: Vec<Self::Item>) -> io::Result<()> {
        let mut text = Vec::new();
        for answer in answers {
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
