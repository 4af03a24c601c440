//! `accordion stats`

use std::collections::BTreeMap;
use std::io::{self, Write};

use accordion_session::{Growth, Statistics, Tally, text};
use serde_json::{Value, json};

use crate::options::RulesJson;
use crate::store::Store;
use crate::{clock, locale, report, tui};

const LONGEST_BAR: u64 = 40;

/// Show your growth by week, and your results for each set of rules
#[derive(clap::Args)]
#[command(after_help = "Examples:
  accordion stats
  accordion stats --json")]
pub struct Args {
    /// How many past games to list
    #[arg(long, value_name = "N", default_value_t = 10)]
    last: u16,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        Store::with(|store| self.show(store))
    }

    fn show(&self, store: &Store) -> anyhow::Result<()> {
        let current = store.current()?;
        let playing = current.as_ref().map_or("", |record| record.id());
        let statistics = store.statistics(playing, clock::today()?)?;
        let mut out = io::stdout().lock();
        if self.json {
            return Ok(writeln!(out, "{}", json(&statistics)?)?);
        }

        write_growth(&mut out, &statistics.growth)?;
        for tab in &statistics.tabs {
            writeln!(out, "\n{}\n  {}", tab.name, report::figures(&tab.figures))?;
            if !tab.caption.is_empty() {
                writeln!(out, "  {}", tab.caption)?;
            }
            if let Some(skill) = &tab.skill {
                writeln!(out, "{}\n  {}", skill.title, skill.text)?;
            }
            for tally in report::tallies(&statistics, tab) {
                writeln!(out, "{}", tally.title)?;
                for line in report::tally(tally).iter().chain(&tally.note).chain(&tally.trend) {
                    writeln!(out, "  {line}")?;
                }
                write_histogram(&mut out, tally)?;
            }
        }
        let games = store.page("", 0, self.last.into())?;
        if !games.is_empty() {
            writeln!(out, "\n{}", text!("past-games"))?;
        }
        for record in games {
            writeln!(out, "  {}", report::past_game(&record.describe(record.id() == playing)))?;
        }
        Ok(())
    }
}

/// The statistics, with rules and histograms in the shapes that the other commands use.
fn json(statistics: &Statistics) -> serde_json::Result<Value> {
    let mut json = serde_json::to_value(statistics)?;
    // The tabs only arrange these figures for a screen.
    json.as_object_mut().map(|fields| fields.remove("tabs"));
    for (index, tally) in statistics.tallies.iter().enumerate() {
        let shown = &mut json["tallies"][index];
        if let (Value::Object(shown), Value::Object(rules)) =
            (&mut *shown, serde_json::to_value(RulesJson::from(tally.rules))?)
        {
            shown.extend(rules);
        }
        shown["histogram"] = json!(games_by_piles(tally).collect::<BTreeMap<_, _>>());
    }
    Ok(json)
}

fn write_growth(out: &mut impl Write, growth: &Growth) -> io::Result<()> {
    writeln!(out, "{}", growth.title)?;
    if growth.series.is_empty() {
        writeln!(out, "  {}", growth.empty)?;
    }
    for series in &growth.series {
        let plot = report::plot(series);
        let plot = if locale::is_utf8() { plot } else { tui::text_in_ascii(&plot) };
        writeln!(
            out,
            "  {plot}  {}",
            text!("figure-line", label = &series.name, value = &series.text)
        )?;
    }
    Ok(())
}

fn games_by_piles(tally: &Tally) -> impl Iterator<Item = (u8, u32)> {
    (1..).zip(tally.histogram.iter().copied()).filter(|&(_, games)| games > 0)
}

fn write_histogram(out: &mut impl Write, tally: &Tally) -> io::Result<()> {
    let most = tally.histogram.iter().copied().max().map_or(0, u64::from).max(LONGEST_BAR);
    for (piles, games) in games_by_piles(tally) {
        let bar = "#".repeat((u64::from(games) * LONGEST_BAR).div_ceil(most) as usize);
        writeln!(out, "  {:>8} {bar} {games}", text!("piles", piles = piles))?;
    }
    Ok(())
}
