//! Answers a stream of deals on several threads, in input order and bounded memory.
//!
//! Each thread reads a few deals, answers them, and writes whatever is next in order. A thread
//! that is waiting for input therefore never holds up an answer.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};

use accordion_solver::search::Solver;
use anyhow::Context;
use indicatif::ProgressBar;

use crate::failure::warn;
use crate::source::{Deal, Deals};

/// Quick deals are taken in chunks, so that threads seldom meet at a lock. Slow ones are taken
/// singly, so that they are shared out evenly.
const LARGEST_CHUNK: usize = 64;
const CHUNK_TIME: Duration = Duration::from_millis(4);

/// The most answers that may wait behind a slow deal.
const MOST_WAITING: usize = 8192;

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
pub struct Tally {
    pub deals: u64,
    pub refused: u64,
}

type Answer = anyhow::Result<Vec<u8>>;

struct Shared {
    /// The deals still to read, if any, and how many have been.
    input: Mutex<(Option<Deals>, u64)>,
    output: Mutex<Output>,
    written: Condvar,
    largest_chunk: usize,
}

struct Output {
    /// Answers that came early, by their place in the input.
    waiting: BTreeMap<u64, Answer>,
    tally: Tally,
    progress: Option<ProgressBar>,
    /// The refusal of the first deal, kept back in case it is the only deal.
    held: Option<anyhow::Error>,
    may_hold: bool,
    /// Whether answers go to the screen that the progress bar is on.
    shares_screen: bool,
    separator: &'static str,
}

impl Batch {
    /// An error from `answer` refuses one deal. A failure to write ends the batch at once.
    pub fn run(
        self,
        answer: impl Fn(&mut Solver, Deal, &mut Vec<u8>) -> anyhow::Result<()> + Send + Sync + 'static,
    ) -> anyhow::Result<Tally> {
        let output = Output {
            waiting: BTreeMap::new(),
            tally: Tally::default(),
            progress: self.progress.clone(),
            held: None,
            may_hold: !self.may_wait,
            shares_screen: io::stdout().is_terminal(),
            separator: self.separator,
        };
        let shared = Arc::new(Shared {
            input: Mutex::new((Some(self.deals), 0)),
            output: Mutex::new(output),
            written: Condvar::new(),
            largest_chunk: if self.may_wait { 1 } else { LARGEST_CHUNK },
        });
        let answer = Arc::new(answer);
        let (finished, outcomes) = mpsc::channel();
        // The threads are never joined: after a failure, one may be blocked reading a pipe.
        for _ in 0..self.threads {
            let (shared, answer, finished) = (shared.clone(), answer.clone(), finished.clone());
            std::thread::Builder::new()
                .spawn(move || finished.send(shared.work(&*answer)))
                .context("cannot start a thread; try fewer --threads")?;
        }
        drop(finished);
        let outcome = (0..self.threads)
            .try_for_each(|_| anyhow::Ok(outcomes.recv().context("a search failed")??));
        if let Some(bar) = self.progress {
            bar.finish_and_clear();
        }
        outcome?;
        let mut output = lock(&shared.output);
        output.held.take().map_or(Ok(output.tally), Err)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    fn work(
        &self,
        answer: impl Fn(&mut Solver, Deal, &mut Vec<u8>) -> anyhow::Result<()>,
    ) -> io::Result<()> {
        let mut solver = Solver::new();
        let mut chunk_size = 1;
        while let Some((first, deals)) = self.read(chunk_size) {
            let started = Instant::now();
            let answer = |deal: anyhow::Result<Deal>| {
                let mut text = Vec::with_capacity(1024);
                answer(&mut solver, deal?, &mut text).map(|()| text)
            };
            let answers: Vec<Answer> = deals.into_iter().map(answer).collect();
            let wanted =
                if started.elapsed() < CHUNK_TIME { chunk_size * 2 } else { chunk_size / 2 };
            chunk_size = wanted.clamp(1, self.largest_chunk);

            let mut output = lock(&self.output);
            output.waiting.extend((first..).zip(answers));
            output.write_ready()?;
            self.written.notify_all();
            drop(self.written.wait_while(output, |output| output.waiting.len() > MOST_WAITING));
        }
        Ok(())
    }

    /// Up to `count` deals, and the first one's place in the input.
    fn read(&self, count: usize) -> Option<(u64, Vec<anyhow::Result<Deal>>)> {
        let (source, read) = &mut *lock(&self.input);
        let deals: Vec<_> = source.as_mut()?.take(count).collect();
        if deals.len() < count {
            *source = None;
        }
        let first = *read;
        *read += deals.len() as u64;
        Some((first, deals))
    }
}

impl Output {
    fn write_ready(&mut self) -> io::Result<()> {
        let mut text = Vec::new();
        while let Some(answer) = self.waiting.remove(&self.tally.deals) {
            if let Some(error) = self.held.take() {
                self.warn(&error);
            }
            match answer {
                Ok(answer) => {
                    if self.tally.deals > self.tally.refused {
                        text.extend(self.separator.bytes());
                    }
                    text.extend(answer);
                }
                Err(error) => {
                    self.write(&std::mem::take(&mut text))?;
                    if self.may_hold && self.tally.deals == 0 {
                        self.held = Some(error);
                    } else {
                        self.warn(&error);
                    }
                    self.tally.refused += 1;
                }
            }
            self.tally.deals += 1;
        }
        if let Some(bar) = &self.progress {
            bar.set_position(self.tally.deals);
        }
        self.write(&text)
    }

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
