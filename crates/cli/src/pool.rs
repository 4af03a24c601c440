//! Shares a stream of work among threads, and collects the results in order and in bounded memory.
//!
//! Each thread takes a chunk of work, does it, and hands over whatever is next in order. A thread
//! that is waiting for input therefore never holds up a result, as it would in the parallel
//! iterators that libraries offer.

use std::collections::BTreeMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::Context;

/// Chunks grow to about this long: threads seldom meet at a lock, yet slow work is shared evenly.
const CHUNK_TIME: Duration = Duration::from_millis(4);

/// The most results that may wait behind a slow one.
const MOST_WAITING: usize = 8192;

pub struct Pool {
    pub threads: usize,
    pub largest_chunk: usize,
}

/// Where results go, in the order that their work was taken.
pub trait Collector: Send + 'static {
    type Item: Send;

    /// An error ends the run at once.
    fn collect(&mut self, items: Vec<Self::Item>) -> io::Result<()>;
}

struct Shared<Take, C: Collector> {
    /// The source of work, and how many chunks it has given.
    input: Mutex<(Take, u64)>,
    output: Mutex<Output<C>>,
    collected: Condvar,
    largest_chunk: usize,
}

struct Output<C: Collector> {
    collector: C,
    next_chunk: u64,
    /// The results of chunks that finished early, and how many results that is.
    early: BTreeMap<u64, Vec<C::Item>>,
    waiting: usize,
}

impl Pool {
    /// `take` gives a chunk of at most the size asked for, or `None` once the work has run out.
    /// Each thread calls `new_worker` once, for a function that turns a chunk into results.
    pub fn run<Chunk, Worker, C>(
        self,
        take: impl FnMut(usize) -> Option<Chunk> + Send + 'static,
        new_worker: impl FnOnce() -> Worker + Clone + Send + 'static,
        collector: C,
    ) -> anyhow::Result<C>
    where
        Worker: FnMut(Chunk) -> Vec<C::Item>,
        C: Collector,
    {
        let output = Output { collector, next_chunk: 0, early: BTreeMap::new(), waiting: 0 };
        let shared = Arc::new(Shared {
            input: Mutex::new((take, 0)),
            output: Mutex::new(output),
            collected: Condvar::new(),
            largest_chunk: self.largest_chunk,
        });
        let (finished, outcomes) = mpsc::channel();
        // The threads are never joined: after a failure, one may be blocked reading a pipe.
        for finished in vec![finished; self.threads] {
            let (shared, new_worker) = (Arc::clone(&shared), new_worker.clone());
            thread::Builder::new()
                .spawn(move || finished.send(shared.work(new_worker())))
                .context("cannot start a thread; try fewer --threads")?;
        }
        outcomes.into_iter().collect::<io::Result<()>>()?;
        let shared = Arc::into_inner(shared).context("a thread did not finish")?;
        Ok(shared.output.into_inner().ok().context("a thread failed")?.collector)
    }
}

impl<Chunk, Take: FnMut(usize) -> Option<Chunk>, C: Collector> Shared<Take, C> {
    fn work(self: Arc<Self>, mut worker: impl FnMut(Chunk) -> Vec<C::Item>) -> io::Result<()> {
        let mut size = 1;
        while let Some((number, chunk)) = self.take(size) {
            let started = Instant::now();
            let results = worker(chunk);
            size = if started.elapsed() < CHUNK_TIME { size.saturating_mul(2) } else { size / 2 };
            size = size.clamp(1, self.largest_chunk);

            let mut output = lock(&self.output);
            output.add(number, results)?;
            self.collected.notify_all();
            drop(self.collected.wait_while(output, |output| output.waiting > MOST_WAITING));
        }
        Ok(())
    }

    fn take(&self, size: usize) -> Option<(u64, Chunk)> {
        let (take, taken) = &mut *lock(&self.input);
        let numbered = (*taken, take(size)?);
        *taken += 1;
        Some(numbered)
    }
}

impl<C: Collector> Output<C> {
    fn add(&mut self, number: u64, results: Vec<C::Item>) -> io::Result<()> {
        self.waiting += results.len();
        self.early.insert(number, results);
        while let Some(results) = self.early.remove(&self.next_chunk) {
            self.next_chunk += 1;
            self.waiting -= results.len();
            self.collector.collect(results)?;
        }
        Ok(())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    impl Collector for Vec<usize> {
        type Item = usize;

        fn collect(&mut self, items: Vec<usize>) -> io::Result<()> {
            self.extend(items);
            Ok(())
        }
    }

    #[test]
    fn a_slow_result_keeps_its_place_and_holds_back_the_input() {
        static TAKEN: AtomicUsize = AtomicUsize::new(0);
        const COUNT: usize = 3 * MOST_WAITING;
        let take = |_| Some(TAKEN.fetch_add(1, SeqCst)).filter(|&item| item < COUNT);
        // The first item's result is how much input was taken while it was being worked on.
        let work = |item| {
            if item > 0 {
                return vec![item];
            }
            while TAKEN.load(SeqCst) <= MOST_WAITING {
                thread::yield_now();
            }
            thread::sleep(Duration::from_millis(50));
            vec![TAKEN.load(SeqCst)]
        };
        let pool = Pool { threads: 4, largest_chunk: 1 };
        let results = pool.run(take, move || work, Vec::new()).unwrap();
        assert!((MOST_WAITING..=MOST_WAITING + 4).contains(&results[0]), "{}", results[0]);
        assert!(results[1..].iter().copied().eq(1..COUNT));
    }
}
