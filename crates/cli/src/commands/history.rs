//! `accordion export` and `accordion import`

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Context;

use crate::failure::bad_input;
use crate::records::Records;
use crate::report::counted;
use crate::store::Store;

/// Write every game in the history, one a line
#[derive(clap::Args)]
#[command(after_help = "Example:
  accordion export > games.jsonl")]
pub struct ExportArgs {
    /// A new file to write [default: standard output]
    file: Option<PathBuf>,
    /// Changes nothing: an export is always JSON
    #[arg(long, hide = true)]
    json: bool,
}

impl ExportArgs {
    pub fn run(self) -> anyhow::Result<()> {
        let store = Store::open()?;
        let out: Box<dyn Write> = match self.file.filter(|path| path.as_os_str() != "-") {
            // An older export may hold games that this history lacks.
            Some(path) if path.metadata().is_ok_and(|old| old.len() > 0) => {
                return Err(bad_input(format_args!(
                    "{} exists; choose a new name",
                    path.display()
                )));
            }
            Some(path) => {
                Box::new(File::create(&path).with_context(|| path.display().to_string())?)
            }
            None => Box::new(io::stdout().lock()),
        };
        let mut out = BufWriter::new(out);
        store.for_each_record(|text| Ok(writeln!(out, "{text}")?))?;
        Ok(out.flush()?)
    }
}

/// Add exported games to the history, all or none
#[derive(clap::Args)]
#[command(after_help = "Example:
  accordion import games.jsonl")]
pub struct ImportArgs {
    /// An export from here or from the browser, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print the counts as JSON
    #[arg(long)]
    json: bool,
}

impl ImportArgs {
    pub fn run(self) -> anyhow::Result<()> {
        let mut records = Records::open(&self.file)?;
        let imported = Store::open()?.import(&mut records).context("nothing was imported")?;
        let said = if self.json {
            serde_json::to_string(&imported)?
        } else {
            let (added, updated) = (counted(imported.added, "game"), imported.updated);
            format!("Added {added}; {updated} updated, {} already here.", imported.unchanged)
        };
        Ok(writeln!(io::stdout(), "{said}")?)
    }
}
