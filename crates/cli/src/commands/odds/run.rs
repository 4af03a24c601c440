//! Shares a range of deals among threads.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{ops, thread};

use accordion_core::DealNumber;
use accordion_solver::odds::{Builtin, Comparison, Player, Tally};
use accordion_solver::search::Budget;
use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use super::study::{Range, Setting, Study};

/// Batches grow to about this long: short enough to share out evenly, whatever the strategy.
const BATCH_TIME: Duration = Duration::from_millis(10);

pub struct Plan {
    pub setting: Setting,
    /// The others are compared with the first.
    pub strategies: Vec<Builtin>,
    pub from: DealNumber,
    pub games: u64,
}

/// The results of consecutive deals, which start this far into the plan.
struct Batch {
    offset: u64,
    studies: Vec<Study>,
}

impl Plan {
    /// Plays every deal or, after Ctrl-C, an unbroken run from the first. Counting whichever
    /// deals had finished would favour the quick ones, and leave no range to resume from.
    pub fn run(&self, threads: usize) -> anyhow::Result<Vec<Study>> {
        let stop = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&stop))?;
        let template = "{wide_bar} {human_pos} of {human_len} games, {eta} left";
        let bar = ProgressBar::new(self.games).with_style(ProgressStyle::with_template(template)?);
        let claimed = AtomicU64::new(0);
        let (sender, batches) = mpsc::sync_channel(threads);

        let mut studies = thread::scope(|scope| {
            for sender in vec![sender; threads] {
                let (claimed, stop) = (&claimed, &*stop);
                let worker = thread::Builder::new()
                    .spawn_scoped(scope, move || self.work(claimed, stop, &sender));
                worker.context("cannot start a thread; try fewer --threads")?;
            }
            anyhow::Ok(self.collect(batches, &bar))
        })?;
        bar.finish_and_clear();
        for study in &mut studies {
            let games = study.tally.games();
            study.ranges.extend((games > 0).then_some(Range { from: self.from, games }));
        }
        Ok(studies)
    }

    fn collect(&self, batches: mpsc::Receiver<Batch>, bar: &ProgressBar) -> Vec<Study> {
        let mut totals = self.blank_studies();
        let mut early = BTreeMap::new();
        for batch in batches {
            bar.inc(batch.studies[0].tally.games());
            early.insert(batch.offset, batch.studies);
            while let Some(studies) = early.remove(&totals[0].tally.games()) {
                totals.iter_mut().zip(&studies).for_each(|(total, study)| total.add_counts(study));
            }
        }
        totals
    }

    fn work(&self, claimed: &AtomicU64, stop: &AtomicBool, sender: &mpsc::SyncSender<Batch>) {
        let budget = self.setting.budget.map_or(Budget::DEFAULT, Budget::nodes);
        let player = |&strategy| Player::new(strategy, self.setting.rules).with_budget(budget);
        let mut players: Vec<_> = self.strategies.iter().map(player).collect();
        let mut length = 1;
        while !stop.load(Relaxed) {
            let end = |start: u64| start.saturating_add(length).min(self.games);
            let claim = claimed
                .fetch_update(Relaxed, Relaxed, |start| (start < self.games).then(|| end(start)));
            let Ok(offset) = claim else { return };
            let started = Instant::now();
            let studies = self.play(&mut players, offset..end(offset), &|| stop.load(Relaxed));
            length = if started.elapsed() < BATCH_TIME {
                length.saturating_mul(2)
            } else {
                length.div_ceil(2)
            };
            if sender.send(Batch { offset, studies }).is_err() {
                return;
            }
        }
    }

    fn play(
        &self,
        players: &mut [Player],
        offsets: ops::Range<u64>,
        stopped: &dyn Fn() -> bool,
    ) -> Vec<Study> {
        let mut studies = self.blank_studies();
        let mut outcomes = Vec::with_capacity(players.len());
        for number in offsets.map_while(|offset| self.from.checked_add(offset)) {
            let deck = number.deck().first(self.setting.size.into());
            outcomes.clear();
            outcomes.extend(players.iter_mut().map(|player| player.play(&deck, stopped)));
            if stopped() {
                break;
            }
            for (study, &outcome) in studies.iter_mut().zip(&outcomes) {
                study.tally.add(outcome);
                if let Some((_, comparison)) = &mut study.versus {
                    comparison.add(outcome, outcomes[0]);
                }
            }
        }
        studies
    }

    fn blank_studies(&self) -> Vec<Study> {
        let baseline = self.strategies[0];
        let blank = |&strategy| Study {
            setting: self.setting,
            strategy,
            ranges: Vec::new(),
            tally: Tally::default(),
            versus: (strategy != baseline).then(|| (baseline, Comparison::default())),
        };
        self.strategies.iter().map(blank).collect()
    }
}
