//! `accordion export` and `accordion import`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use accordion_session::text;
use anyhow::{Context, ensure};

use crate::failure::bad_input;
use crate::language;
use crate::records::Records;
use crate::store::{self, LeftOut, Store};
use crate::whole_file;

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
        language::follow_reader();
        let left_out = Store::with_any(|store| {
            let fill = |out: &mut dyn Write| {
                store.for_each_record(|text| Ok(out.write_all(&[text, b"\n"].concat())?))
            };
            match self.file.filter(|path| path.as_os_str() != "-") {
                Some(path) => to_file(&path, fill),
                None => whole_file::stream(io::stdout().lock(), fill),
            }
        })?;
        ensure!(!left_out.are_more, text!("export-unreadable"));
        ensure!(left_out.games == 0, text!("export-incomplete", games = left_out.games));
        Ok(())
    }
}

fn to_file(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<LeftOut>,
) -> anyhow::Result<LeftOut> {
    let file = path.display().to_string();
    let written = match path.metadata() {
        _ if store::is_own_file(&whole_file::link_target(path)) => {
            return Err(bad_input(text!("export-own-file", file = file)));
        }
        // An older export may hold games that this history lacks.
        Ok(old) if old.is_file() && old.len() > 0 && !whole_file::is_stream(path) => {
            return Err(bad_input(text!("export-exists", file = file)));
        }
        _ => whole_file::write(path, fill),
    };
    written.with_context(|| text!("export-failed", file = file))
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
        language::follow_reader();
        let mut records = Records::open(&self.file)?;
        let imported = Store::with(|store| store.import(&mut records))
            .with_context(|| text!("import-failed"))?;
        let said = if self.json {
            serde_json::to_string(&imported)?
        } else {
            text!(
                "imported",
                games = imported.added,
                updated = imported.updated,
                unchanged = imported.unchanged,
                practice = imported.practice
            )
        };
        Ok(writeln!(io::stdout(), "{said}")?)
    }
}
