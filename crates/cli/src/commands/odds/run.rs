//! Plays a range of deals with some strategies.

use std::io;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use accordion_core::DealNumber;
use accordion_solver::odds::{Builtin, Comparison, Player, Tally};
use accordion_solver::search::Budget;
use indicatif::{ProgressBar, ProgressStyle};

use super::sample::{Conditions, DealRange, Sample};
use crate::pool::{Collector, Pool};

#[derive(Clone)]
pub struct Experiment {
    pub conditions: Conditions,
    /// The others are compared with the first.
    pub strategies: Vec<Builtin>,
    pub from: DealNumber,
    pub games: u64,
}

impl Experiment {
    /// Plays every deal or, after Ctrl-C, an unbroken run from the first. Counting whichever
    /// deals had finished would favour the quick ones, and leave no range to resume from.
    pub fn run(self, threads: usize) -> anyhow::Result<Vec<Sample>> {
        let stop = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&stop))?;
        let stopped = move || stop.load(Relaxed);
        let template = "{wide_bar} {human_pos} of {human_len} games, {eta} left";
        let bar = ProgressBar::new(self.games).with_style(ProgressStyle::with_template(template)?);
        let totals = Totals { samples: self.blank_samples(), bar };

        let (from, games, is_stopped) = (self.from, self.games, stopped.clone());
        let mut next = 0;
        let take = move |size: usize| {
            let start = next;
            next += (games - start).min(size as u64);
            (start < games && !is_stopped()).then_some(start..next)
        };
        let new_worker = move || {
            let mut players = self.players();
            move |offsets: Range<u64>| {
                vec![(offsets.start, self.play(&mut players, offsets, &stopped))]
            }
        };
        let pool = Pool { threads, largest_chunk: usize::MAX };
        let Totals { mut samples, bar } = pool.run(take, new_worker, totals)?;
        bar.finish_and_clear();
        for sample in &mut samples {
            let games = sample.tally.games();
            sample.ranges.extend((games > 0).then_some(DealRange { from, games }));
        }
        Ok(samples)
    }

    fn players(&self) -> Vec<Player> {
        let budget = self.conditions.budget.map_or(Budget::DEFAULT, Budget::nodes);
        let player = |&strategy| Player::new(strategy, self.conditions.rules).with_budget(budget);
        self.strategies.iter().map(player).collect()
    }

    fn play(
        &self,
        players: &mut [Player],
        offsets: Range<u64>,
        stopped: &dyn Fn() -> bool,
    ) -> Vec<Sample> {
        let mut samples = self.blank_samples();
        let mut outcomes = Vec::with_capacity(players.len());
        for number in offsets.map_while(|offset| self.from.checked_add(offset)) {
            let deck = number.deck().first(self.conditions.size.into());
            outcomes.clear();
            outcomes.extend(
                players.iter_mut().map(|player| player.play_numbered(&deck, number, stopped)),
            );
            if stopped() {
                break;
            }
            for (sample, &outcome) in samples.iter_mut().zip(&outcomes) {
                sample.tally.add(outcome);
                if let Some((_, comparison)) = &mut sample.versus {
                    comparison.add(outcome, outcomes[0]);
                }
            }
        }
        samples
    }

    fn blank_samples(&self) -> Vec<Sample> {
        let baseline = self.strategies[0];
        let blank = |&strategy| Sample {
            conditions: self.conditions,
            strategy,
            ranges: Vec::new(),
            tally: Tally::default(),
            versus: (strategy != baseline).then(|| (baseline, Comparison::default())),
        };
        self.strategies.iter().map(blank).collect()
    }
}

struct Totals {
    samples: Vec<Sample>,
    bar: ProgressBar,
}

impl Collector for Totals {
    /// How far into the experiment some consecutive deals start, and their results.
    type Item = (u64, Vec<Sample>);

    fn collect(&mut self, chunks: Vec<Self::Item>) -> io::Result<()> {
        for (offset, samples) in chunks {
            // A chunk that Ctrl-C cut short leaves a gap before the later ones.
            if offset == self.samples[0].tally.games() {
                self.samples.iter_mut().zip(&samples).for_each(|(sum, more)| sum.add_counts(more));
            }
        }
        self.bar.set_position(self.samples[0].tally.games());
        Ok(())
    }
}
