//! Builds, checks and measures the project.

mod ci;
mod notices;
mod process;
mod site;
mod toolchain;
mod words;

use std::process::ExitCode;

use clap::Parser;

/// Builds, checks and measures the project.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the browser game and serve it on this computer
    Web {
        /// Only write web/dist, which any static host can serve
        #[arg(long)]
        build: bool,
        /// The first port to try
        #[arg(long, default_value_t = 4173)]
        port: u16,
    },
    /// Run every check but `cargo test`: format, lints, docs, and the browser game's tests
    Ci {
        /// Only check the browser game
        #[arg(long)]
        web: bool,
    },
    /// Print the licence notices of the crates in the `accordion` program
    Notices {
        /// The platform that it is built for
        #[arg(long, default_value = "host-tuple")]
        target: String,
    },
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Web { build: true, .. } => site::build(),
        Task::Web { port, .. } => site::build().and_then(|()| site::serve(port)),
        Task::Ci { web: true } => ci::check_site(),
        Task::Ci { web: false } => ci::check_rust().and_then(|()| ci::check_site()),
        Task::Notices { target } => {
            notices::of("accordion-solitaire", &target).map(|text| print!("{text}"))
        }
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
