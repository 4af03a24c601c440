//! The `accordion` program: the terminal game and its subcommands.

mod commands;
mod failure;
mod options;
mod source;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    failure::exit_code(commands::Cli::parse().run())
}
