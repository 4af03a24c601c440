//! Studies as CSV, one row each.

use std::io::{self, Write};

use accordion_core::Card;
use accordion_solver::odds::Estimate;

use super::study::Study;

const HEADER: &str = "strategy,rules,free_move,size,deals,games,wins,unknown,unproven,\
    win_rate,win_rate_low,win_rate_high,mean_piles,mean_piles_low,mean_piles_high,\
    versus,mean_difference,mean_difference_low,mean_difference_high";

/// Every cell is a number or one of our own words, so only the list of deals needs quotes.
pub fn write(out: &mut impl Write, studies: &[Study]) -> io::Result<()> {
    let all_piles = || 1..=Card::ALL.len();
    write!(out, "{HEADER}")?;
    all_piles().try_for_each(|piles| write!(out, ",piles_{piles}"))?;
    writeln!(out)?;
    for study @ Study { setting, strategy, tally, versus, .. } in studies {
        let rules = setting.rules;
        write!(
            out,
            "{strategy},{},{},{},\"{}\"",
            rules.variant(),
            rules.free_move(),
            setting.size,
            study.deals()
        )?;
        write!(
            out,
            ",{},{},{},{}",
            tally.games(),
            tally.wins(),
            tally.unknown(),
            tally.unproven()
        )?;
        write_estimate(out, tally.win_rate())?;
        write_estimate(out, tally.mean_piles())?;
        write!(out, ",{}", versus.as_ref().map_or("", |(baseline, _)| baseline.name()))?;
        write_estimate(
            out,
            versus.as_ref().and_then(|(_, comparison)| comparison.mean_difference()),
        )?;
        for piles in all_piles() {
            let count = tally.histogram().find(|&(each, _)| each == piles);
            write!(out, ",{}", count.map_or(0, |(_, count)| count))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_estimate(out: &mut impl Write, estimate: Option<Estimate>) -> io::Result<()> {
    match estimate {
        Some(Estimate { value, low, high, .. }) => write!(out, ",{value},{low},{high}"),
        None => write!(out, ",,,"),
    }
}
