//! `accordion completions` and `accordion man`

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::Cli;

const COMPLETIONS_EXAMPLES: &str = "Examples:
  source <(accordion completions bash)
  accordion completions fish > ~/.config/fish/completions/accordion.fish";

const MAN_EXAMPLES: &str = "Examples:
  accordion man | man -l -
  accordion man --into ~/.local/share/man/man1";

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = COMPLETIONS_EXAMPLES)]
pub struct CompletionsArgs {
    /// The shell to complete for
    shell: Shell,
}

impl CompletionsArgs {
    pub fn run(self) -> anyhow::Result<()> {
        // The generator panics if a write fails, as one to a closed pipe does.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "accordion", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = MAN_EXAMPLES)]
pub struct ManArgs {
    /// Write it into this directory instead, with a page for each command
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    into: Option<PathBuf>,
}

impl ManArgs {
    pub fn run(self) -> anyhow::Result<()> {
        let command = Cli::command().disable_help_subcommand(true);
        let Some(directory) = self.into else {
            return Ok(Man::new(command).render(&mut io::stdout().lock())?);
        };
        fs::create_dir_all(&directory)
            .and_then(|()| clap_mangen::generate_to(command, &directory))
            .with_context(|| format!("cannot write to {}", directory.display()))
    }
}
