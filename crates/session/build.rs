//! Lists the translations in `words/`, so that a new language is one file.

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

use fluent_syntax::{ast::Entry, parser, serializer};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=words");
    let mut translations = Vec::new();
    for entry in fs::read_dir("words")? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        translations.extend(file.strip_suffix(".ftl").filter(|it| is_code(it)).map(str::to_owned));
    }
    translations.sort();

    let mut table = String::new();
    for code in translations.iter().filter(|&code| code != "en") {
        let source = fs::read_to_string(format!("words/{code}.ftl"))?;
        let name = source.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.ok_or(format!("words/{code}.ftl needs a line `language-name = ...`"))?;
        // The browser fetches a language's text only when it is used.
        let text = if env::var_os("CARGO_FEATURE_SUPPLIED_WORDS").is_some() { "" } else { &source };
        writeln!(table, "File {{ code: {code:?}, name: {:?}, source: {text:?} }},", name.trim())?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("page.ftl"), for_the_page(&fs::read_to_string("words/en.ftl")?))?;
    Ok(fs::write(out.join("languages.rs"), format!("&[ENGLISH_FILE,\n{table}]"))?)
}

/// Leaves out the comments and the terminal's sections, which would be 6 KB more to download.
fn for_the_page(english: &str) -> String {
    let Ok(mut catalogue) = parser::parse(english) else { return english.to_owned() };
    let mut is_wanted = true;
    catalogue.body.retain_mut(|entry| match entry {
        Entry::GroupComment(heading) => {
            let heading = heading.content.concat();
            is_wanted = !heading.starts_with("The terminal") && !heading.starts_with("Plain mode");
            false
        }
        Entry::Message(message) => {
            message.comment = None;
            is_wanted
        }
        _ => false,
    });
    serializer::serialize(&catalogue)
}

/// Whether a file's stem starts with a language's code, as `de` and `pt-BR` do.
fn is_code(stem: &str) -> bool {
    let language = stem.split('-').next().unwrap_or_default();
    (2..=3).contains(&language.len()) && language.bytes().all(|it| it.is_ascii_lowercase())
}
