//! Samples for a person to read: the figures, then histograms side by side.

use std::io::{self, Write};

use accordion_solver::odds::Estimate;
use indicatif::HumanCount;

use super::sample::Sample;
use crate::report::counted;

/// The columns that the histograms share, so that they fit a terminal of 80.
const WIDTH: usize = 72;
const MOST_ABREAST: usize = 3;
/// The rows that hold the last thousandth of the games are drawn as one.
const TAIL: f64 = 0.001;

pub fn write(out: &mut impl Write, samples: &[Sample]) -> io::Result<()> {
    let groups = samples.chunk_by(|a, b| (a.conditions, &a.ranges) == (b.conditions, &b.ranges));
    for (index, group) in groups.enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        write_heading(out, &group[0])?;
        if group[0].tally.games() > 0 {
            group.iter().try_for_each(|sample| write_figures(out, sample))?;
            let abreast = group.len().div_ceil(group.len().div_ceil(MOST_ABREAST));
            group.chunks(abreast).try_for_each(|some| write_histograms(out, some))?;
        }
    }
    Ok(())
}

fn write_heading(out: &mut impl Write, sample: &Sample) -> io::Result<()> {
    let (rules, size) = (sample.conditions.rules, counted(sample.conditions.size, "card"));
    match sample.tally.games() {
        0 => writeln!(out, "No games were finished."),
        1 => writeln!(out, "1 game: {rules:#}, {size}, deal {}", sample.deals()),
        games => {
            writeln!(
                out,
                "{} games: {rules:#}, {size}, deals {}",
                HumanCount(games),
                sample.deals()
            )
        }
    }
}

fn write_figures(out: &mut impl Write, sample: &Sample) -> io::Result<()> {
    let tally = &sample.tally;
    writeln!(out, "\n{}", sample.strategy)?;
    if let Some(rate) = tally.win_rate() {
        let is_rare = tally.wins() > 0 && rate.value < 0.1;
        let odds =
            is_rare.then(|| format!(", 1 in {}", HumanCount(rate.value.recip().round() as u64)));
        let wins = HumanCount(tally.wins());
        writeln!(
            out,
            "  Won         {}: {wins}{}",
            figure(rate, 100.0, "%"),
            odds.unwrap_or_default()
        )?;
    }
    if let Some(piles) = sample.mean_piles() {
        writeln!(out, "  Mean piles  {}", figure(piles, 1.0, ""))?;
    }
    if tally.unknown() > 0 {
        writeln!(
            out,
            "  Undecided   {}, left out of the piles; a larger --budget may decide them",
            HumanCount(tally.unknown())
        )?;
    }
    if tally.unproven() > 0 {
        writeln!(
            out,
            "  Unproven    {} lost, but perhaps with fewer piles than counted",
            HumanCount(tally.unproven())
        )?;
    }
    write_versus(out, sample)
}

fn write_versus(out: &mut impl Write, sample: &Sample) -> io::Result<()> {
    let (Some((baseline, comparison)), Some(difference)) =
        (&sample.versus, sample.mean_difference())
    else {
        return Ok(());
    };
    let deals = |wanted: fn(i32) -> bool| -> f64 {
        comparison
            .histogram()
            .filter(|&(each, _)| wanted(each))
            .map(|(_, count)| count as f64)
            .sum()
    };
    let percent = |wanted| (100.0 * deals(wanted) / deals(|_| true)).abs();
    let sign = if difference.value > 0.0 { "+" } else { "" };
    writeln!(out, "  Difference  {sign}{}", figure(difference, 1.0, ""))?;
    writeln!(
        out,
        "              fewer piles than {baseline} in {:.1}% of deals, more in {:.1}%",
        percent(i32::is_negative),
        percent(i32::is_positive)
    )
}

/// A figure with as many decimals as give the width of its interval two digits.
fn figure(estimate: Estimate, scale: f64, unit: &str) -> String {
    let [value, low, high] = [estimate.value, estimate.low, estimate.high].map(|it| it * scale);
    let places =
        if high > low { (1.0 - (high - low).log10().floor()).clamp(1.0, 9.0) as usize } else { 1 };
    format!("{value:.places$}{unit} (95% interval {low:.places$}{unit} to {high:.places$}{unit})")
}

fn write_histograms(out: &mut impl Write, samples: &[Sample]) -> io::Result<()> {
    let share = |sample: &Sample, piles: std::ops::RangeInclusive<usize>| {
        let counts = sample.tally.histogram().filter(|(each, _)| piles.contains(each));
        counts.map(|(_, count)| count).sum::<u64>() as f64 / sample.tally.games() as f64
    };
    let piles_seen =
        samples.iter().flat_map(|sample| sample.tally.histogram()).map(|(piles, _)| piles);
    let Some(most) = piles_seen.max() else { return Ok(()) };
    let is_tail = |&piles: &usize| samples.iter().all(|sample| share(sample, piles..=most) < TAIL);
    let last = (1..most).find(is_tail).unwrap_or(most);
    let row = |piles| if piles == last { piles..=most } else { piles..=piles };
    let shares = |piles| samples.iter().map(move |sample| share(sample, row(piles)));
    let tallest = (1..=last).flat_map(shares).fold(0.0, f64::max);

    let width = WIDTH / samples.len();
    let names: String =
        samples.iter().map(|sample| format!("  {:1$}", sample.strategy, width - 2)).collect();
    writeln!(out, "\nPiles{}", names.trim_end())?;
    for piles in 1..=last {
        let cell = |share| {
            format!("{:>8} {:2$}", percent(share), bar(share / tallest, width - 9), width - 9)
        };
        let more = if piles == last && last < most { '+' } else { ' ' };
        writeln!(
            out,
            "{piles:>4}{more}{}",
            shares(piles).map(cell).collect::<String>().trim_end()
        )?;
    }
    Ok(())
}

fn percent(share: f64) -> String {
    match share * 100.0 {
        0.0 => "-".to_owned(),
        ..0.005 => "<0.01%".to_owned(),
        percent => format!("{percent:.2}%"),
    }
}

fn bar(fraction: f64, width: usize) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (fraction * (8 * width) as f64).round() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}
