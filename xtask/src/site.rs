//! Building and serving the browser game.

use std::{env, fs, path::Path};

use accordion_session::words::Prose;
use accordion_session::{Command, Guide, PastGame, RulesForm, Statistics, Summary, Update};
use anyhow::{Context, Result, ensure};
use ts_rs::TS;
use wasm_bindgen_cli_support::Bindgen;

use crate::process::{npm, output, run, web};
use crate::toolchain::{TARGET, Toolchain};

/// Writes `web/dist`.
pub fn build() -> Result<()> {
    install_packages()?;
    let toolchain = Toolchain::find()?;
    let generated = web().join("src/generated");
    if generated.exists() {
        fs::remove_dir_all(&generated)?;
    }
    write_types(&generated)?;
    // The page's module is waited for, so it is small; the worker's searches, so it is fast.
    for (feature, opt_level) in [("page", "z"), ("worker", "3")] {
        compile(&toolchain, feature, opt_level, &generated)?;
    }
    // Whoever turns off link-time optimisation wants a quick build, and not a small one.
    if env::var_os("CARGO_PROFILE_WEB_LTO").is_none_or(|lto| lto != "off") {
        run(&mut npm("run --silent shrink"))?;
    }
    run(&mut npm("run --silent build"))?;
    let notices = crate::notices::of("accordion-wasm", TARGET)?;
    Ok(fs::write(web().join("dist/rust-licences.txt"), notices)?)
}

/// Serves `web/dist` on loopback, and prints the address.
pub fn serve(port: u16) -> Result<()> {
    run(npm("run --silent serve -- --port").arg(port.to_string()))
}

fn install_packages() -> Result<()> {
    ensure!(
        output(&mut npm("--version")).is_some(),
        "the browser game needs Node.js 20.19+, 22.13+, or 24 and later, with npm"
    );
    let (wanted, installed) =
        (web().join("package-lock.json"), web().join("node_modules/.installed-lock.json"));
    if fs::read(&installed).ok() != Some(fs::read(&wanted)?) {
        run(&mut npm("ci"))?;
        fs::copy(wanted, installed)?;
    }
    Ok(())
}

fn write_types(folder: &Path) -> Result<()> {
    let config = ts_rs::Config::new().with_out_dir(folder);
    Command::export_all(&config)?;
    Update::export_all(&config)?;
    Guide::export_all(&config)?;
    PastGame::export_all(&config)?;
    Statistics::export_all(&config)?;
    RulesForm::export_all(&config)?;
    Summary::export_all(&config)?;
    Prose::export_all(&config)?;
    fs::write(folder.join("Messages.ts"), crate::words::typescript()?)?;

    let mut index = String::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        let name = path.file_stem().context("a generated type has no name")?.display();
        index += &format!("export type {{ {name} }} from './{name}';\n");
    }
    fs::write(folder.join("words.ftl"), accordion_session::words::SOURCE)?;
    Ok(fs::write(folder.join("index.ts"), index)?)
}

fn compile(toolchain: &Toolchain, feature: &str, opt_level: &str, folder: &Path) -> Result<()> {
    run(toolchain
        .tool("cargo")?
        .args(["rustc", "--locked", "--package=accordion-wasm", "--crate-type=cdylib"])
        .args(["--profile=web", "--target", TARGET, "--no-default-features", "--features", feature])
        // wasm-bindgen reads a section that a full strip would remove.
        .args(["--", "-Cstrip=debuginfo", &format!("-Copt-level={opt_level}")]))?;
    Bindgen::new()
        .input_path(Toolchain::build_folder().join(TARGET).join("web/accordion_wasm.wasm"))
        .out_name(feature)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder.join("wasm"))
}
