//! The checks that continuous integration runs.

use std::fs;

use accordion_core::DealNumber;
use accordion_solver::deals;
use accordion_solver::search::{self, Solver};
use anyhow::Result;
use serde_json::json;

use crate::process::{command, npm, run, target, web};
use crate::site;
use crate::toolchain::{TARGET, Toolchain};

/// A deal from each end of each series.
const DEALS: [&str; 7] = [
    "0",
    "617",
    "18446744073709551615",
    "pysol:24",
    "pysol:12345678901234567890",
    "pysol:ms1",
    "pysol:ms8589934591",
];

const DENY_WARNINGS: [&str; 2] = ["--", "-Dwarnings"];

pub fn check_rust() -> Result<()> {
    run(&mut command("cargo fmt --all --check"))?;
    // `.ci/python` lints the Python package, whose feature needs Python.
    run(command("cargo clippy --locked --workspace --exclude=accordion-python")
        .args(["--all-targets", "--all-features"])
        .args(DENY_WARNINGS))?;
    // These also see the libraries without their `typescript` feature.
    let toolchain = Toolchain::find()?;
    for module in ["page", "worker"] {
        run(toolchain
            .tool("cargo")?
            .args(["clippy", "--locked", "--package=accordion-wasm", "--target", TARGET])
            .args(["--no-default-features", "--features", module])
            .args(DENY_WARNINGS))?;
    }
    run(command("cargo doc --locked --workspace --no-deps").env("RUSTDOCFLAGS", "-D warnings"))
}

/// Building the site also shows that the three libraries build for WebAssembly.
pub fn check_site() -> Result<()> {
    site::build()?;
    write_native_answers()?;
    // Selecting the workspace keeps the features, and so the artefacts, of `cargo test`.
    run(&mut command("cargo build --locked --workspace --bin accordion"))?;
    run(&mut npm("run --silent lint"))?;
    run(npm("test").env("ACCORDION_BIN", target().join("debug/accordion")))
}

/// What the browser tests expect WebAssembly to reproduce.
fn write_native_answers() -> Result<()> {
    let mut decks = serde_json::Map::new();
    for deal in DEALS {
        decks.insert(deal.to_owned(), json!(deal.parse::<DealNumber>()?.deck()));
    }
    let signature = search::signature().to_string();
    let daily = json!({ "2026-03-08": deals::daily(&mut Solver::new(), 2026, 3, 8) });
    let answers = json!({ "signature": signature, "deals": decks, "daily": daily });
    Ok(fs::write(web().join("src/generated/native.json"), answers.to_string())?)
}
