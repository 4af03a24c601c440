//! The catalogue's messages as a TypeScript type, and a check of their uses.

mod messages;
#[cfg(test)]
mod translations;

use accordion_session::words::Language;
use anyhow::{Context, Result};

use messages::Messages;

fn of_the_page() -> Result<Messages> {
    Messages::read(Language::PAGE_SOURCE).context("the page's English catalogue")
}

/// The type `Messages`, which gives the names of each message's variables.
pub fn typescript() -> Result<String> {
    let messages = of_the_page()?;
    let mut text = "export type Messages = {\n".to_owned();
    for id in messages.0.keys() {
        let names: String = messages.variables(id).map(|it| format!(" | '{it}'")).collect();
        text += &format!("  '{id}': never{names};\n");
    }
    Ok(text + "};\n")
}

#[cfg(test)]
mod tests {
    use regex_lite::Regex;

    use super::*;
    use crate::process::{root, web};

    fn english() -> Result<Messages> {
        Messages::read(Language::ENGLISH.source())
    }

    fn sources(folder: &std::path::Path) -> String {
        let read = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
            path if path.ends_with("generated") => String::new(),
            path if path.is_dir() => sources(&path),
            path => std::fs::read_to_string(path).unwrap_or_default(),
        };
        std::fs::read_dir(folder).unwrap().map(read).collect()
    }

    fn all_sources() -> String {
        let rust = ["session/src", "session/lessons", "cli/src", "wasm/src"];
        let rust = rust.map(|folder| root().join("crates").join(folder));
        let page = ["src", "build"].map(|folder| web().join(folder));
        rust.iter().chain(&page).filter(|folder| folder.exists()).map(|it| sources(it)).collect()
    }

    /// The type checker does the same for the page.
    #[test]
    fn each_message_that_rust_asks_for_exists_and_is_given_its_variables() {
        let (messages, code) = (english().unwrap(), all_sources());
        let uses = Regex::new(r#"\b(?:say|text)!\(\s*"([\w-]+)""#).unwrap();
        assert!(uses.is_match(&code));
        for found in uses.captures_iter(&code) {
            let id = &found[1];
            assert!(messages.0.contains_key(id), "the catalogue lacks {id}");
            let (rest, mut depth) = (&code[found.get(0).unwrap().end()..], 1);
            let end = rest.find(|letter| {
                depth += i32::from(letter == '(') - i32::from(letter == ')');
                depth == 0
            });
            for name in messages.variables(id) {
                assert!(rest[..end.unwrap()].contains(&format!("{name} =")), "{id} needs {name}");
            }
        }
    }

    #[test]
    fn the_page_has_every_message_that_its_rust_names_and_none_of_the_terminal() {
        let (all, page) = (english().unwrap(), of_the_page().unwrap());
        let folders = ["session/src", "session/lessons", "wasm/src"];
        let code = folders.map(|folder| sources(&root().join("crates").join(folder))).concat();
        let left_out: Vec<_> = all.0.keys().filter(|&id| !page.0.contains_key(id)).collect();
        assert!(left_out.contains(&&"plain-language"));
        for id in left_out {
            assert!(!code.contains(&format!("\"{id}\"")), "{id} is in a section of the terminal's");
        }
    }

    /// An id that ends in `-name` or `-about` may be built from a table's row.
    #[test]
    fn each_message_is_used() {
        let (messages, code) = (english().unwrap(), all_sources());
        let is_used = |id: &str| {
            [format!("\"{id}\""), format!("'{id}'")].iter().any(|quoted| code.contains(quoted))
                || messages.0.values().any(|message| message.uses.contains(id))
                || id.ends_with("-name")
                || id.ends_with("-about")
        };
        let unused: Vec<_> = messages.0.keys().filter(|id| !is_used(id)).collect();
        assert!(unused.is_empty(), "nothing says {unused:?}");
    }
}
