//! Timed searches, and their statistics.

use std::time::{Duration, Instant};

use accordion_core::Position;
use accordion_solver::search::{Budget, Solution, Solver, Verdict};

#[derive(Clone, Copy)]
pub enum Clock {
    Wall,
    Processor,
}

impl Clock {
    pub fn time<T>(self, work: impl FnOnce() -> T) -> (T, Duration) {
        match self {
            Self::Wall => {
                let start = Instant::now();
                (work(), start.elapsed())
            }
            Self::Processor => {
                let start = cpu_time::ThreadTime::now();
                (work(), start.elapsed())
            }
        }
    }
}

/// [`Solver::solve`] or [`Solver::decide`].
pub type Search = fn(&mut Solver, &Position, Budget, &dyn Fn() -> bool) -> Solution;

pub struct Run {
    pub verdict: Verdict,
    pub piles: usize,
    pub proven: bool,
    pub nodes: u64,
    pub time: Duration,
}

pub struct Runs(pub Vec<Run>);

impl Runs {
    /// Searches each position on this thread, at the default budget.
    pub fn new(
        clock: Clock,
        search: Search,
        positions: impl IntoIterator<Item = Position>,
    ) -> Self {
        let mut solver = Solver::new();
        let run = |position| {
            let (Solution { verdict, piles, proven, nodes, .. }, time) =
                clock.time(|| search(&mut solver, &position, Budget::DEFAULT, &|| false));
            Run { verdict, piles, proven, nodes, time }
        };
        Self(positions.into_iter().map(run).collect())
    }

    /// As in `9 of 10`.
    pub fn share(&self, counts: impl Fn(&Run) -> bool) -> String {
        format!("{} of {}", self.0.iter().filter(|run| counts(run)).count(), self.0.len())
    }

    pub fn mean(&self) -> Duration {
        self.total().div_f64(self.0.len().max(1) as f64)
    }

    fn total(&self) -> Duration {
        self.0.iter().map(|run| run.time).sum()
    }

    pub fn print_times(&self) {
        let mut times: Vec<_> = self.0.iter().map(|run| run.time).collect();
        times.sort();
        let percentile = |percent: usize| {
            times
                .get((times.len() * percent).div_ceil(100).saturating_sub(1))
                .copied()
                .unwrap_or_default()
        };
        let nodes: u64 = self.0.iter().map(|run| run.nodes).sum();
        println!(
            "    mean {:.1?}, median {:.1?}, p99 {:.1?}, slowest {:.1?}; {:.0} ns a node",
            self.mean(),
            percentile(50),
            percentile(99),
            percentile(100),
            self.total().as_nanos() as f64 / nodes.max(1) as f64
        );
    }
}

/// Runs `work`, and describes the most memory that the process held meanwhile. Only Linux tells.
pub fn with_peak_memory<T>(work: impl FnOnce() -> T) -> (T, String) {
    // Writing 5 resets the peak. If that fails, the figure is only too high.
    let _ = std::fs::write("/proc/self/clear_refs", "5");
    let result = work();
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    let megabytes =
        peak.and_then(|kibibytes| kibibytes.parse::<u64>().ok()).map(|kib| kib * 1024 / 1_000_000);
    (result, megabytes.map_or("not measured".to_owned(), |megabytes| format!("{megabytes} MB")))
}

/// The processor time of the programs that this one has run. Only Linux tells, in hundredths.
pub fn children_time() -> Option<Duration> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let user_and_system = stat.rsplit_once(')')?.1.split_whitespace().skip(13).take(2);
    let hundredths: Option<u64> = user_and_system.map(|field| field.parse::<u64>().ok()).sum();
    Some(Duration::from_millis(hundredths? * 10))
}
