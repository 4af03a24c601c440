//! The command line, one file a subcommand.

mod deal;
mod hint;
mod manual;
mod odds;
mod solve;

/// Accordion solitaire: play it, solve it, and get better at it
#[derive(clap::Parser)]
#[command(name = "accordion", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Deal(deal::Args),
    Solve(solve::Args),
    Odds(odds::Args),
    Hint(hint::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        match self.command {
            Command::Deal(args) => args.run(),
            Command::Solve(args) => args.run(),
            Command::Odds(args) => args.run(),
            Command::Hint(args) => args.run(),
            Command::Completions(args) => args.run(),
            Command::Man(args) => args.run(),
        }
    }
}
