//! The `accordion` program: the terminal game and its subcommands.

mod clock;
mod commands;
mod daily;
mod engine;
mod failure;
mod game_file;
mod language;
mod lines;
mod locale;
mod notation;
mod options;
mod plain;
mod pool;
mod records;
mod report;
mod source;
mod store;
mod tui;
mod turn;
mod typed;
mod whole_file;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    failure::prepare();
    match commands::Cli::try_parse_from(commands::arguments()) {
        Ok(cli) => failure::exit_code(cli.run()),
        Err(usage) => match commands::misplaced_command().filter(|_| usage.use_stderr()) {
            Some(error) => failure::exit_code(Err(error)),
            None => failure::usage(&usage),
        },
    }
}
