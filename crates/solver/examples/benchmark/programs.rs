//! The sections that run other programs.

use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use accordion_core::{Position, Rules};
use accordion_solver::search::Solver;
use anyhow::{Context, ensure};
use tempfile::NamedTempFile;

use crate::sections::deals;
use crate::timing::{Clock, Runs, children_time};

const SOLVITAIRE_LIMIT: Duration = Duration::from_secs(10);

/// Solvitaire's verdict, and the time that it reports for its search alone.
fn ask_solvitaire(binary: &Path, start: &Position) -> anyhow::Result<(String, Duration)> {
    let cards: Vec<_> =
        start.row().iter().map(|card| card.to_string().replace('T', "10")).collect();
    let mut file = NamedTempFile::new()?;
    write!(file, r#"{{"accordion": {cards:?}}}"#)?;
    let output = Command::new(binary)
        .args(["--type", "accordion", "--classify", "--timeout"])
        .arg(SOLVITAIRE_LIMIT.as_millis().to_string())
        .arg(file.path())
        .output()
        .with_context(|| format!("cannot run {}", binary.display()))?;
    let answer = String::from_utf8_lossy(&output.stdout);
    let mut fields = answer.split(',').map(str::trim).skip(1);
    let read = fields.next().zip(fields.next().and_then(|millis| millis.parse().ok()));
    let (verdict, millis) =
        read.with_context(|| format!("cannot read Solvitaire's answer: {output:?}"))?;
    Ok((verdict.to_owned(), Duration::from_millis(millis)))
}

pub fn solvitaire(clock: Clock, binary: &Path, count: u64) -> anyhow::Result<()> {
    let ours = Runs::new(clock, Solver::solve, deals(Rules::OPEN, count));
    let (mut total, mut capped) = (Duration::ZERO, 0);
    for (start, run) in deals(Rules::OPEN, count).zip(&ours.0) {
        let before = children_time();
        let (verdict, reported) = ask_solvitaire(binary, &start)?;
        // Each is an upper bound on the processor time of its search.
        total += match (clock, children_time().zip(before)) {
            (Clock::Processor, Some((after, before))) => reported.min(after - before),
            _ => reported,
        };
        if verdict == "timed-out" {
            capped += 1;
        } else {
            ensure!(
                (verdict == "solved") == (run.piles == 1),
                "the solvers differ on {}",
                start.deck()
            );
        }
    }
    let mean = total.div_f64(count as f64);
    println!(
        "  Solvitaire: mean {mean:.2?}, with {capped} of {count} stopped at {SOLVITAIRE_LIMIT:?}"
    );
    let ratio = mean.div_duration_f64(ours.mean());
    println!("  this solver: decided {}, {ratio:.0} times as fast", ours.share(|run| run.proven));
    ours.print_times();
    Ok(())
}

/// Times `accordion solve --json` on a file, reading and writing included. Many short runs take
/// turns, so that a machine whose speed drifts favours neither.
pub fn threads(binary: &Path, count: u64) -> anyhow::Result<()> {
    const RUNS: u64 = 20;
    for (rules, count) in [(Rules::OPEN, count), (Rules::CLASSIC, count.div_ceil(20))] {
        let mut file = BufWriter::new(NamedTempFile::new()?);
        deals(rules, count).try_for_each(|start| writeln!(file, "{}", start.deck()))?;
        file.flush()?;
        let start = |threads: u8| {
            Command::new(binary)
                .args(["solve", "--json", "--rules", &rules.to_string()])
                .args(["--threads", &threads.to_string()])
                .arg(file.get_ref().path())
                .stdout(Stdio::null())
                .spawn()
                .with_context(|| format!("cannot run {}", binary.display()))
        };
        // Two separate processes share nothing, so they show what the machine allows.
        let mut trials = [&[1][..], &[2], &[1, 1]].map(|processes| (processes, Duration::ZERO));
        for _ in 0..RUNS {
            for (processes, total) in &mut trials {
                let started = Instant::now();
                let running: Vec<_> = processes.iter().map(|&threads| start(threads)).collect();
                for process in running {
                    let status = process?.wait()?;
                    ensure!(status.success(), "accordion solve failed: {status}");
                }
                *total += started.elapsed() / processes.len() as u32;
            }
        }
        let [threads, processes] =
            [1, 2].map(|trial| trials[0].1.div_duration_f64(trials[trial].1));
        let rate = (RUNS * count) as f64 / trials[1].1.as_secs_f64();
        println!("  {count} {rules} deals: {rate:.0} a second on two threads");
        println!("    {threads:.2} times as fast as one; two processes {processes:.2}");
    }
    Ok(())
}
