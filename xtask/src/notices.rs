//! The licence notices of the crates that are built into what we ship.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::process::{command, output};

const PREFIXES: [&str; 5] = ["licen", "copying", "copyright", "notice", "unlicense"];

/// The notices for `package` as built for `target`. Crates that share a text share its copy.
pub fn of(package: &str, target: &str) -> Result<String> {
    let mut tree = command("cargo tree --locked --edges=normal,no-proc-macro --prefix=none");
    tree.args(["--format={p}", "--package", package, "--target", target]);
    let tree = output(&mut tree).with_context(|| format!("cannot list {package}'s crates"))?;
    let used: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let mut metadata = command("cargo metadata --locked --format-version=1 --filter-platform");
    let metadata = output(metadata.arg(target)).context("cannot describe the crates")?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut users: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for found in metadata["packages"].as_array().context("cargo listed no crates")? {
        let field = |name: &str| found[name].as_str().unwrap_or_default();
        // Our own crates are listed with their paths, and so never match.
        let name = format!("{} v{}", field("name"), field("version"));
        if !used.contains(name.as_str()) {
            continue;
        }
        let mut texts = licence_files(Path::new(field("manifest_path")))?;
        if texts.is_empty() {
            texts.push("These crates carry no licence file. Each names its terms above.".into());
        }
        let user = format!("{name} ({}) {}", field("license"), field("repository"));
        texts.into_iter().for_each(|text| users.entry(text).or_default().push(user.clone()));
    }
    let rule = "=".repeat(80);
    let section =
        |(text, users): (String, Vec<_>)| format!("{rule}\n{}\n\n{text}\n\n", users.join("\n"));
    Ok(users.into_iter().map(section).collect())
}

fn licence_files(manifest: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(manifest.with_file_name(""))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if entry.path().is_file() && PREFIXES.iter().any(|prefix| name.starts_with(prefix)) {
            texts.push(fs::read_to_string(entry.path())?.trim().to_owned());
        }
    }
    Ok(texts)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_program_names_what_it_links_and_not_what_only_builds_or_tests_it() {
        let notices = super::of("accordion-solitaire", "host-tuple").unwrap();
        for linked in ["rusqlite v", "ratatui v", "Permission is hereby granted"] {
            assert!(notices.contains(linked), "{linked}");
        }
        for absent in ["insta v", "serde_derive v", "accordion-core"] {
            assert!(!notices.contains(absent), "{absent}");
        }
    }
}
