//! Which language the game speaks: that of `--lang`, or else the setting, or else the locale.

use std::env;
use std::sync::OnceLock;

use accordion_session::words::{self, Language};

use crate::store::Saver;

const SETTING: &str = "language";

/// The language that the command line asks for.
pub static FLAG: OnceLock<Language> = OnceLock::new();

/// Chooses the language for a person. A script gets English, unless it asks.
pub fn follow_player(saver: &mut Saver) {
    words::choose(FLAG.get().copied().or_else(|| setting(saver)).unwrap_or_else(of_locale));
}

/// The same for a command whose messages a person will read.
pub fn follow_reader() {
    if std::io::IsTerminal::is_terminal(&std::io::stderr()) {
        follow_player(&mut Saver::open());
    }
}

/// None follows the locale.
pub fn setting(saver: &mut Saver) -> Option<Language> {
    Language::from_code(&saver.load::<String>(SETTING))
}

/// Stores the setting, and speaks by it at once.
pub fn set(saver: &mut Saver, language: Option<Language>) {
    saver.keep(SETTING, &language.map_or("", Language::code));
    words::choose(language.unwrap_or_else(of_locale));
}

fn of_locale() -> Language {
    // `sys_locale` reads no variables on macOS or Windows, and elsewhere not by gettext's rules.
    let variable = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let wanted: Vec<_> = match locale {
        Some(locale) if locale == "C" || locale == "POSIX" => return Language::ENGLISH,
        Some(locale) => vec![locale],
        None => sys_locale::get_locales().collect(),
    };
    let preferred = variable("LANGUAGE").unwrap_or_default();
    let locales = preferred.split(':').chain(wanted.iter().map(String::as_str));
    Language::first_spoken(locales).unwrap_or_default()
}
