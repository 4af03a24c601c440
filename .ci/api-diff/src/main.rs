//! `api-diff OLD.json NEW.json` compares rustdoc's JSON, and fails if old programs could break.

use std::collections::BTreeSet;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = std::env::args().skip(1).collect();
    let [old, new] = &paths[..] else { return Err("usage: api-diff OLD.json NEW.json".into()) };
    let (old, new) = (items(old)?, items(new)?);
    // A function may become const, but not cease to be.
    let lost = old.difference(&new).filter(|it| !new.contains(&it.replacen("fn ", "const fn ", 1)));
    let added = new.difference(&old).filter(|item| extends_exhaustive_type(item, &old));
    let breaks: Vec<_> = (lost.map(|item| format!("lost or changed: {item}")))
        .chain(added.map(|item| format!("added to an exhaustive type: {item}")))
        .collect();
    breaks.iter().for_each(|line| eprintln!("{line}"));
    if breaks.is_empty() { Ok(()) } else { Err("the released API is broken".into()) }
}

/// Each public item as a line of Rust.
fn items(path: &str) -> Result<BTreeSet<String>, Box<dyn Error>> {
    let api = public_api::Builder::from_rustdoc_json(path).omit_blanket_impls(true).build()?;
    Ok(api.items().map(|item| normalised(&item.to_string())).collect())
}

/// Removes the differences that no caller sees: whether a type is spelled `Self`, whether its
/// private fields have names, and which private module it is written in.
fn normalised(item: &str) -> String {
    let item = item.strip_suffix("(_)").filter(|it| it.contains("struct ")).unwrap_or(item);
    let item = item.replace("Self", owner(item).unwrap_or("Self"));
    // Only the item's own path is a public one.
    let mut is_own = !item.starts_with("impl");
    let words =
        item.split_inclusive(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
    words
        .map(|word| match word.rsplit_once("::") {
            Some((_, name)) if word.starts_with("accordion_") && !std::mem::take(&mut is_own) => {
                name
            }
            _ => word,
        })
        .collect()
}

/// The type that a method, field or variant belongs to.
fn owner(item: &str) -> Option<&str> {
    let path = item.split([' ', '(', '<']).find(|word| word.contains("::"))?;
    Some(path.rsplit_once("::")?.0)
}

/// Whether this is a field or variant of a released type that programs may build or match in full.
fn extends_exhaustive_type(item: &str, old: &BTreeSet<String>) -> bool {
    owner(item).is_some_and(|owner| {
        item.starts_with(&format!("pub {owner}::"))
            && ["enum", "struct"].iter().any(|kind| old.contains(&format!("pub {kind} {owner}")))
    })
}
