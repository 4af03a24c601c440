//! Finding or installing a Rust that compiles to WebAssembly.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::process::{command, output, run, target};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// Names a folder whose `bin` holds such a Rust.
const VARIABLE: &str = "ACCORDION_WASM_RUST";
const CONDA_VERSION: &str = "1.96.0";

/// A Rust with the WebAssembly target.
pub enum Toolchain {
    /// The one on `PATH`.
    Usual,
    /// The one in this folder's `bin`.
    Beside(PathBuf),
}

impl Toolchain {
    /// Takes the first that works: the one named, one already here, rustup's, conda-forge's.
    pub fn find() -> Result<Self> {
        if let Some(folder) = env::var_os(VARIABLE) {
            let named = Self::Beside(std::path::absolute(folder)?);
            ensure!(named.works(), "{VARIABLE} does not name a Rust with the {TARGET} target");
            return Ok(named);
        }
        let folder = target().join(format!("rust-{CONDA_VERSION}"));
        let conda = Self::Beside(folder.clone());
        if Self::Usual.works() {
            return Ok(Self::Usual);
        }
        if conda.works() {
            return Ok(conda);
        }
        eprintln!("Installing Rust's {TARGET} target");
        if output(command("rustup target add").arg(TARGET)).is_some() && Self::Usual.works() {
            return Ok(Self::Usual);
        }
        if output(&mut command("micromamba --version")).is_some() {
            install_from_conda_forge(&folder)?;
            ensure!(conda.works(), "the Rust installed in {} does not run", folder.display());
            return Ok(conda);
        }
        bail!(
            "the browser game needs Rust's {TARGET} target. Run `rustup target add {TARGET}`, \
             install your system's package of it, or install micromamba and try again"
        )
    }

    fn works(&self) -> bool {
        let Ok(mut rustc) = self.tool("rustc") else { return false };
        output(rustc.args(["--print", "target-libdir", "--target", TARGET]))
            .is_some_and(|folder| Path::new(&folder).is_dir())
    }

    /// This toolchain's `cargo` or `rustc`, with a build folder that no other Rust writes to.
    pub fn tool(&self, name: &str) -> Result<Command> {
        let mut tool = command(name);
        if let Self::Beside(folder) = self {
            let path = env::var_os("PATH").unwrap_or_default();
            let path = [folder.join("bin")].into_iter().chain(env::split_paths(&path));
            tool.env("PATH", env::join_paths(path)?);
            // Each of these would lead back to the Rust that is running xtask.
            for name in ["CARGO", "RUSTC", "RUSTUP_TOOLCHAIN", "LD_LIBRARY_PATH"] {
                tool.env_remove(name);
            }
        }
        tool.env("CARGO_TARGET_DIR", Self::build_folder());
        Ok(tool)
    }

    pub fn build_folder() -> PathBuf {
        target().join("wasm")
    }
}

fn install_from_conda_forge(folder: &Path) -> Result<()> {
    let host = output(&mut command("rustc --print host-tuple")).context("could not run rustc")?;
    let packages = ["rust".to_owned(), format!("rust-std-{host}"), format!("rust-std-{TARGET}")];
    run(command("micromamba create --yes --quiet --no-deps --channel conda-forge --prefix")
        .arg(folder)
        .args(packages.map(|package| format!("{package}={CONDA_VERSION}"))))
}
