//! `accordion solve`

mod batch;
mod json_lines;
mod report;

use std::fs::File;
use std::io::{self, BufReader, IsTerminal};
use std::path::Path;
use std::time::Duration;

use accordion_core::read::{self, Reader};
use accordion_solver::search::{Budget, Solver};
use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::bad_input;
use crate::options::{RulesArgs, ThreadsArgs, parse_count};
use crate::source::{Deal, SourceArgs, vocabulary};
use batch::Batch;
use report::Report;

const EXAMPLES: &str = "Examples:
  accordion solve --deal 617
  accordion solve --daily --date 2027-01-01
  accordion solve --rules open --cards \"6S 9D 9C 6H 9H\"
  accordion solve --rules open --cards \"6S 9D 9C 6H 9H\" --line \"9C>9D\"
  accordion solve --rules revenge --deal pysol:24
  accordion solve --reach 1,2,4 --two-way --deal 617
  accordion solve --rules open --budget 1G stubborn-deals.txt
  accordion deal --deal 1 --count 1000 | accordion solve --json -";

/// The most memory that a raised budget takes unasked, which keeps one search under 2 GB.
const MOST_IMPLIED_MEMORY: u64 = 1700 << 20;

/// Find a win, or else the fewest piles, for each deal
#[derive(clap::Args, Clone)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    source: SourceArgs,
    /// Solve from the position after these actions, as in "deal deal 6H>6S" or "1. 6♥ onto 6♠"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    line: Option<String>,
    /// The work allowed for each deal, as in 500000 or 300M; 20M takes about a second
    #[arg(long, value_name = "NODES", value_parser = parse_count)]
    #[arg(default_value_t = Budget::DEFAULT.max_nodes())]
    budget: u64,
    /// The memory allowed for each thread, in MiB [default: 180, rising with --budget to 1700]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    memory: Option<u32>,
    #[command(flatten)]
    threads: ThreadsArgs,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        // Flags that contradict each other are one fault, not one for each deal.
        self.rules.resolve(None)?;
        let file = self.source.file.as_ref().filter(|path| !is_stream(path));
        let batch = Batch {
            deals: self.source.deals()?,
            file: file.and_then(|path| File::open(path).ok()),
            may_wait: self.source.file.as_ref().is_some_and(|path| is_stream(path)),
            threads: if self.source.file.is_some() { self.threads.count() } else { 1 },
            progress: self.progress(),
            separator: if self.json { "" } else { "\n" },
        };
        let tally = batch.run(move |solver, deal, out| self.answer(solver, deal, out))?;
        match (tally.refused, tally.deals) {
            (0, _) => Ok(()),
            (_, 1) => Err(bad_input("nothing was solved")),
            (refused, deals) => {
                Err(bad_input(format_args!("{refused} of {deals} deals were not solved")))
            }
        }
    }

    fn answer(&self, solver: &mut Solver, deal: Deal, out: &mut Vec<u8>) -> anyhow::Result<()> {
        let start = self.rules.start(&deal)?;
        let read = self.line.as_ref().map(|text| read::line(text, &start, vocabulary()));
        let played = &read
            .transpose()
            .map_err(|error| {
                let deal = deal.deck.first(3);
                bad_input(format_args!("--line: in the deal that starts {deal:#}, {error}"))
            })?
            .unwrap_or_default();
        let position = start.after(played).map_err(|(_, reason)| reason)?;
        let solution = solver.solve(&position, self.budget(), &|| false);
        let report = Report { number: deal.number, played, position, solution };
        if self.json { report.write_json(out) } else { report.write_text(out) }
    }

    fn budget(&self) -> Budget {
        let (nodes, memory) = (Budget::DEFAULT.max_nodes(), Budget::DEFAULT.max_memory());
        let implied =
            memory.saturating_mul(self.budget.div_ceil(nodes)).clamp(memory, MOST_IMPLIED_MEMORY);
        Budget::nodes(self.budget)
            .with_memory(self.memory.map_or(implied, |mib| u64::from(mib) << 20))
    }

    /// A bar for a file, whose deals can be counted, and a counter for a pipe.
    fn progress(&self) -> Option<ProgressBar> {
        let path = self.source.file.clone()?;
        let typed = path.as_os_str() == "-" && io::stdin().is_terminal();
        if typed || !io::stderr().is_terminal() {
            return None;
        }
        let style = |template| ProgressStyle::with_template(template).ok();
        let counted = style("{wide_bar} {human_pos} of {human_len} deals, {eta} left")?;
        let bar =
            ProgressBar::no_length().with_style(style("{spinner} {human_pos} deals, {elapsed}")?);
        bar.enable_steady_tick(Duration::from_millis(200));
        if !is_stream(&path) {
            let (bar, file) = (bar.clone(), File::open(path).ok()?);
            // Should the thread not start, the counter serves.
            let _ = std::thread::Builder::new().spawn(move || {
                let reader = Reader::new(BufReader::new(file)).with_vocabulary(vocabulary());
                bar.set_length(reader.count() as u64);
                bar.set_style(counted);
            });
        }
        Some(bar)
    }
}

fn is_stream(path: &Path) -> bool {
    path.as_os_str() == "-" || !path.is_file()
}
