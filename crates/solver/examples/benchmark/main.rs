//! Measures the solver against its targets. `docs/benchmarks.md` has the figures.
//!
//! ```sh
//! cargo run --release -p accordion-solver --example benchmark -- --help
//! ```

#![expect(clippy::disallowed_methods, reason = "a benchmark needs a clock and files")]

mod programs;
mod reading;
mod sections;
mod timing;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

/// Measure the solver against its targets
#[derive(Parser)]
struct Options {
    /// The sections to run [default: all that have the files they need]
    sections: Vec<Section>,
    /// The folder that holds hard-wins.tsv and lost-deals.tsv
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// Solvitaire's binary
    #[arg(long, value_name = "PATH")]
    solvitaire: Option<PathBuf>,
    /// A release build of the accordion program
    #[arg(long, value_name = "PATH")]
    accordion: Option<PathBuf>,
    /// How many deals each section takes, in place of its own number
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    deals: Option<u64>,
    /// Time searches by the processor's clock, for a machine that has other work
    #[arg(long)]
    cpu_time: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Section {
    /// Full open deals
    Open,
    /// Open deals beside Solvitaire (needs --solvitaire)
    Solvitaire,
    /// The hardest known wins (needs --data)
    HardWins,
    /// Full open deals that cannot be won (needs --data)
    LostDeals,
    /// The known answers under all rules
    FewestPiles,
    /// Open positions of 15 to 40 piles
    MidGame,
    /// Full deals of each preset, and positions from the middle of them
    Presets,
    /// Par under the classic rules
    Classic,
    /// Time and memory when the whole default budget is spent
    Budget,
    /// Reading deals from text and from JSON Lines
    Reading,
    /// Two threads against one (needs --accordion)
    Threads,
}

impl Options {
    /// The flag that a section needs and was not given.
    fn lacks(&self, section: Section) -> Option<&'static str> {
        match section {
            Section::Solvitaire if self.solvitaire.is_none() => Some("--solvitaire"),
            Section::HardWins | Section::LostDeals if self.data.is_none() => Some("--data"),
            Section::Threads if self.accordion.is_none() => Some("--accordion"),
            _ => None,
        }
    }

    fn run(&self, section: Section) -> anyhow::Result<()> {
        let clock = if self.cpu_time { timing::Clock::Processor } else { timing::Clock::Wall };
        let deals = |usual| self.deals.unwrap_or(usual);
        let path = |path: &Option<PathBuf>| path.clone().unwrap_or_default();
        match section {
            Section::Open => sections::open(clock, deals(1_000_000)),
            Section::Solvitaire => programs::solvitaire(clock, &path(&self.solvitaire), deals(100)),
            Section::HardWins => sections::hard_wins(clock, &path(&self.data)),
            Section::LostDeals => sections::lost_deals(clock, &path(&self.data)),
            Section::FewestPiles => sections::fewest_piles(clock),
            Section::MidGame => sections::mid_game(clock, deals(10_000)),
            Section::Presets => sections::presets(clock, deals(1_000)),
            Section::Classic => sections::classic(clock, deals(20_000)),
            Section::Budget => sections::budget(clock),
            Section::Reading => reading::reading(clock, deals(100_000)),
            Section::Threads => programs::threads(&path(&self.accordion), deals(50_000)),
        }
    }
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let is_all = options.sections.is_empty();
    for &section in if is_all { Section::value_variants() } else { &options.sections } {
        let name = section
            .to_possible_value()
            .map(|value| value.get_name().to_owned())
            .unwrap_or_default();
        match options.lacks(section) {
            Some(flag) if is_all => println!("{name}: skipped without {flag}"),
            Some(flag) => anyhow::bail!("{name} needs {flag}"),
            None => {
                println!("{name}");
                options.run(section)?;
            }
        }
    }
    Ok(())
}
