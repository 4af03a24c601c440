//! Building and serving the browser game.

use std::{env, fs, path::Path};

use accordion_session::view::Preview;
use accordion_session::words::{Language, Prose};
use accordion_session::{Command, Guide, PastGame, RulesForm, Statistics, Summary, Update};
use anyhow::{Context, Result, ensure};
use serde_json::json;
use ts_rs::TS;
use wasm_bindgen_cli_support::{Bindgen, Output};

use crate::process::{npm, output, run, web};
use crate::toolchain::{TARGET, Toolchain};

/// Arguments to `cargo rustc` for the page's module, which is waited for.
const SMALL: &[&str] = &[
    "--config=profile.web.package.accordion-solver.opt-level='z'",
    "--",
    // A call is shorter than a copy that is written out: 3 KB in all.
    "-Cllvm-args=-max-store-memcpy=1",
];
/// The same for the worker's module, which searches.
const FAST: &[&str] = &["--config=profile.web.opt-level='s'", "--", "-Copt-level=3"];

/// Writes `web/dist`.
pub fn build() -> Result<()> {
    install_packages()?;
    let toolchain = Toolchain::find()?;
    let generated = web().join("src/generated");
    if generated.exists() {
        fs::remove_dir_all(&generated)?;
    }
    write_types(&generated)?;
    write_words(&generated)?;
    compile(&toolchain, "page", SMALL, &generated)?;
    compile(&toolchain, "worker", FAST, &generated)?;
    shrink("page")?;
    fs::write(generated.join("rust-licences.txt"), crate::notices::of("accordion-wasm", TARGET)?)?;
    run(&mut npm("run --silent build"))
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
    accordion_session::DayChoice::export_all(&config)?;
    accordion_session::DayView::export_all(&config)?;
    Guide::export_all(&config)?;
    PastGame::export_all(&config)?;
    Statistics::export_all(&config)?;
    RulesForm::export_all(&config)?;
    Summary::export_all(&config)?;
    Preview::export_all(&config)?;
    Prose::export_all(&config)?;
    fs::write(folder.join("Messages.ts"), crate::words::typescript()?)?;

    let mut index = String::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        let name = path.file_stem().context("a generated type has no name")?.display();
        index += &format!("export type {{ {name} }} from './{name}';\n");
    }
    Ok(fs::write(folder.join("index.ts"), index)?)
}

/// Translations are `.txt` files, because hosts compress only the types that they know.
fn write_words(folder: &Path) -> Result<()> {
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        fs::write(folder.join(format!("words-{}.txt", language.code())), language.source())?;
    }
    let list = Language::all().map(|it| json!({ "code": it.code(), "name": it.name() }));
    Ok(fs::write(folder.join("languages.json"), serde_json::to_string(&Vec::from_iter(list))?)?)
}

fn compile(toolchain: &Toolchain, feature: &str, tuning: &[&str], folder: &Path) -> Result<()> {
    run(toolchain
        .tool("cargo")?
        .args(["rustc", "--locked", "--package=accordion-wasm", "--crate-type=cdylib"])
        .args(["--profile=web", "--target", TARGET, "--no-default-features", "--features", feature])
        .args(tuning)
        // wasm-bindgen reads a section that a full strip would remove.
        .arg("-Cstrip=debuginfo"))?;
    let mut bound = Bindgen::new()
        .input_path(Toolchain::build_folder().join(TARGET).join("web/accordion_wasm.wasm"))
        .out_name(feature)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        // wasm-opt sorts the page's functions by name, which compresses better, and then drops the names.
        .remove_name_section(feature != "page" || is_quick())
        .remove_producers_section(true)
        .generate_output()?;
    silence_panics(&mut bound);
    bound.emit(folder.join("wasm"))
}

/// Whoever turns off link-time optimisation wants a quick build, and not a small one.
fn is_quick() -> bool {
    env::var_os("CARGO_PROFILE_WEB_LTO").is_some_and(|lto| lto == "off")
}

fn shrink(module: &str) -> Result<()> {
    if is_quick() {
        return Ok(());
    }
    let file = format!("src/generated/wasm/{module}_bg.wasm");
    run(&mut npm(&format!("run --silent shrink -- {file} -o {file}")))
}

/// A panic in the browser traps without printing, so the code that words it can go.
fn silence_panics(bound: &mut Output) {
    const PANICS: [&str; 4] =
        ["panicking::", "str::slice_error_fail", "slice::index::slice_", "result::unwrap_failed"];
    for function in bound.wasm_mut().funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let path = name.split_once("::").filter(|(package, _)| package.starts_with("core"));
        if path.is_some_and(|(_, path)| PANICS.iter().any(|start| path.starts_with(start))) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
