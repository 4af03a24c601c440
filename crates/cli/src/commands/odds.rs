//! `accordion odds`

mod csv;
mod json;
mod merge;
mod picture;
mod plot;
mod run;
mod sample;
mod saved;
mod text;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use accordion_core::{Card, DealNumber};
use accordion_solver::odds::Builtin;
use accordion_solver::{habits, method};
use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::failure::{bad_input, warn};
use crate::options::{RulesArgs, ThreadsArgs, parse_count, parse_positive_count};
use crate::whole_file;
use run::Experiment;
use sample::{Conditions, Sample};

const EXAMPLES: &str = "Examples:
  accordion odds --strategy leap-first --games 1M
  accordion odds --strategy leap-first,slide-first,longest-chain --csv
  accordion odds --strategy random,coach --games 2000 --plot piles.svg
  accordion odds --rules open --size 18 --strategy perfect --games 100k
  accordion odds --rules open --strategy habits,method --games 1000
  accordion odds --rules revenge --strategy perfect --games 1000
  accordion odds --from 1 --games 500 --json > a.json
  accordion odds --from 501 --games 500 --json > b.json
  accordion odds --merge a.json b.json

Ctrl-C stops a run and prints the results so far.";

/// Play many deals with a strategy, and count how they end
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    /// How to play; name several to compare them on the same deals
    #[arg(long, value_name = "S", value_delimiter = ',', default_value = "leap-first")]
    #[arg(ignore_case = true, value_parser = strategy_parser())]
    strategy: Vec<Builtin>,
    /// How many deals to play, as in 5000 or 3M
    #[arg(long, value_name = "N", default_value = "10k", value_parser = parse_positive_count)]
    games: u64,
    /// The first deal; the others follow it in order
    #[arg(long, value_name = "D", default_value = "1")]
    from: DealNumber,
    /// Play only the first cards of each deal
    #[arg(long, value_name = "CARDS", default_value_t = 52)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=52))]
    size: u8,
    /// The work that perfect may spend on each deal [default: as for solve]
    #[arg(long, value_name = "NODES", value_parser = parse_count)]
    budget: Option<u64>,
    #[command(flatten)]
    threads: ThreadsArgs,
    /// Play nothing, but add up the JSON of earlier runs (- is standard input)
    #[arg(long, value_name = "FILE", num_args = 1..)]
    #[arg(conflicts_with_all = ["rule_flags", "strategy", "games", "from", "size", "budget"])]
    merge: Vec<PathBuf>,
    /// Print one JSON object a strategy
    #[arg(long)]
    json: bool,
    /// Print one CSV row a strategy
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also draw how each strategy's games end
    #[arg(long, value_name = "FILE.svg", value_parser = parse_plot, value_hint = clap::ValueHint::FilePath)]
    plot: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let samples = if self.merge.is_empty() { self.play()? } else { merge::files(&self.merge)? };
        // A long run's figures must outlive a failure to draw them, and its picture a closed pipe.
        let drawn = self.plot.as_ref().map_or(Ok(()), |path| {
            whole_file::write(path, |out| Ok(out.write_all(picture::svg(&samples)?.as_bytes())?))
                .with_context(|| format!("cannot write {}", path.display()))
        });
        let printed = self.print(&samples);
        drawn.and(printed)
    }

    fn print(&self, samples: &[Sample]) -> anyhow::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        match (self.json, self.csv) {
            (true, _) => json::write(&mut out, samples)?,
            (_, true) => csv::write(&mut out, samples)?,
            _ => text::write(&mut out, samples)?,
        }
        Ok(out.flush()?)
    }

    fn play(&self) -> anyhow::Result<Vec<Sample>> {
        if self.from.checked_add(self.games - 1).is_none() {
            return Err(bad_input("--games runs past the last deal number"));
        }
        let mut strategies = Vec::new();
        for &strategy in &self.strategy {
            if !strategies.contains(&strategy) {
                strategies.push(strategy);
            }
        }
        let rules = self.rules.resolve(None)?;
        if strategies.contains(&Builtin::Method) && !method::applies(rules) {
            return Err(bad_input(format_args!(
                "the method does not apply under \"{rules}\"; it is for --rules open, \
                 with no free move or house rule"
            )));
        }
        if strategies.contains(&Builtin::Habits) && !habits::applies(rules) {
            return Err(bad_input(format_args!(
                "the habits do not apply under \"{rules}\"; they are for --rules open or lenient, \
                 with no house rule but free move"
            )));
        }
        if let Some(card) = rules.last_card().filter(|_| usize::from(self.size) < Card::ALL.len()) {
            return Err(bad_input(format_args!(
                "with --size, some deals would lack {card:#}; to draw a last card from each, \
                 use --rules \"{}\"",
                rules.with_drawn_last_card()
            )));
        }
        let conditions = Conditions { rules, size: self.size, budget: self.budget };
        let experiment = Experiment { conditions, strategies, from: self.from, games: self.games };
        let samples = experiment.run(self.threads.count())?;
        let played = samples[0].tally.games();
        if played < self.games {
            warn(format_args!("stopped after {played} of {} games", self.games));
        }
        Ok(samples)
    }
}

fn parse_plot(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_svg = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    (is_svg || whole_file::is_stream(&path))
        .then_some(path)
        .ok_or("the plot is SVG, so give a name that ends in .svg")
}

fn strategy_parser() -> impl TypedValueParser<Value = Builtin> {
    PossibleValuesParser::new(Builtin::ALL.iter().map(|strategy| strategy.name()))
        .try_map(|name| name.parse())
}
