//! The catalogue's messages as a TypeScript type, and a check of their uses.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, anyhow, ensure};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// What a message's text refers to.
#[derive(Default)]
struct Needs {
    variables: BTreeSet<&'static str>,
    messages: BTreeSet<&'static str>,
}

impl Needs {
    fn add(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) =
                expression;
            match inline {
                InlineExpression::VariableReference { id } => self.variables.insert(id.name),
                InlineExpression::MessageReference { id, .. } => self.messages.insert(id.name),
                _ => false,
            };
            if let Expression::Select { variants, .. } = expression {
                variants.iter().for_each(|variant| self.add(&variant.value));
            }
        }
    }
}

struct Messages(BTreeMap<&'static str, Needs>);

impl Messages {
    fn read() -> Result<Self> {
        let source = accordion_session::words::SOURCE;
        let catalogue = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
            let line = source[errors[0].slice.clone().unwrap_or_default()].lines().next();
            anyhow!("the catalogue does not parse at {line:?}: {}", errors[0])
        })?;
        let mut messages = BTreeMap::new();
        for entry in catalogue.body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut needs) = (message.id.name, Needs::default());
            message.value.iter().for_each(|pattern| needs.add(pattern));
            ensure!(messages.insert(id, needs).is_none(), "the catalogue has {id} twice");
        }
        for id in messages.values().flat_map(|needs| &needs.messages) {
            ensure!(messages.contains_key(id), "the catalogue refers to {id}, and lacks it");
        }
        Ok(Self(messages))
    }

    fn variables(&self, id: &str) -> BTreeSet<&'static str> {
        let needs = &self.0[id];
        let inherited = needs.messages.iter().flat_map(|id| self.variables(id));
        inherited.chain(needs.variables.iter().copied()).collect()
    }
}

/// The type `Messages`, which gives the names of each message's variables.
pub fn typescript() -> Result<String> {
    let messages = Messages::read()?;
    let mut text = "export type Messages = {\n".to_owned();
    for id in messages.0.keys() {
        let names: String = messages.variables(id).iter().map(|it| format!(" | '{it}'")).collect();
        text += &format!("  '{id}': never{names};\n");
    }
    Ok(text + "};\n")
}

#[cfg(test)]
mod tests {
    use regex_lite::Regex;

    use super::*;
    use crate::process::{root, web};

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
        let (messages, code) = (Messages::read().unwrap(), all_sources());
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

    /// An id that ends in `-name` or `-about` may be built from a table's row.
    #[test]
    fn each_message_is_used() {
        let (messages, code) = (Messages::read().unwrap(), all_sources());
        let is_used = |id: &str| {
            [format!("\"{id}\""), format!("'{id}'")].iter().any(|quoted| code.contains(quoted))
                || messages.0.values().any(|needs| needs.messages.contains(id))
                || id.ends_with("-name")
                || id.ends_with("-about")
        };
        let unused: Vec<_> = messages.0.keys().filter(|id| !is_used(id)).collect();
        assert!(unused.is_empty(), "nothing says {unused:?}");
    }
}
