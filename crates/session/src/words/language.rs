//! The languages, and which one the process speaks.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{OnceLock, RwLock};

use super::SOURCE;
use super::catalogue::Catalogue;

/// A file in `words/`.
struct File {
    code: &'static str,
    name: &'static str,
    source: &'static str,
}

const ENGLISH_FILE: File = File {
    code: "en",
    name: "English",
    source: if cfg!(feature = "supplied-words") { Language::PAGE_SOURCE } else { SOURCE },
};
/// English, and then the translations in the order of their codes.
const FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static CHOSEN: AtomicUsize = AtomicUsize::new(0);
static BUILT_IN: [OnceLock<Catalogue>; FILES.len()] = [const { OnceLock::new() }; _];
static SUPPLIED: RwLock<Option<&Catalogue>> = RwLock::new(None);

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    /// The language until another is [chosen](choose), and of any message that another lacks.
    pub const ENGLISH: Self = Self(0);

    /// The English that the feature `supplied-words` keeps, for tools.
    #[doc(hidden)]
    pub const PAGE_SOURCE: &str = include_str!(concat!(env!("OUT_DIR"), "/page.ftl"));

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..FILES.len()).map(Self)
    }

    /// The language of a code or a locale's name, such as `de`, `de-AT` or `de_DE.UTF-8`.
    ///
    /// ```
    /// use accordion_session::words::Language;
    ///
    /// assert_eq!(Language::from_code("en_GB.UTF-8"), Some(Language::ENGLISH));
    /// assert_eq!(Language::from_code("C"), None);
    /// ```
    pub fn from_code(code: &str) -> Option<Self> {
        best_match(code, FILES.iter().map(|file| file.code)).map(Self)
    }

    /// The language of the first of these locales that the game speaks.
    pub fn first_spoken(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        locales.into_iter().find_map(|locale| Self::from_code(locale.as_ref()))
    }

    /// Its code: `de`.
    pub fn code(self) -> &'static str {
        FILES[self.0].code
    }

    /// Its name for itself: `Deutsch`.
    pub fn name(self) -> &'static str {
        FILES[self.0].name
    }

    /// The text of its file, for tools. A translation's is empty with `supplied-words`.
    #[doc(hidden)]
    pub fn source(self) -> &'static str {
        FILES[self.0].source
    }
}

/// The place of the code that has both the language and the region, or else the language.
/// `fluent-langneg` would do the same for 7 KB more of the page's download.
fn best_match<'a>(locale: &str, mut codes: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    fn parts(code: &str) -> impl Iterator<Item = &str> {
        code.trim().split(['.', '@']).take(1).flat_map(|tag| tag.split(['-', '_']))
    }
    let agree = |code, count| {
        let (mut ours, mut theirs) = (parts(code), parts(locale));
        (0..count)
            .all(|_| ours.next().unwrap_or("").eq_ignore_ascii_case(theirs.next().unwrap_or("")))
    };
    codes.clone().position(|code| agree(code, 2)).or_else(|| codes.position(|code| agree(code, 1)))
}

/// Sets the language of all that is said from now on, in every thread.
pub fn choose(language: Language) {
    CHOSEN.store(language.0, Ordering::Relaxed);
}

/// The language that is spoken.
pub fn chosen() -> Language {
    match supplied() {
        Some(_) => Language::from_code(&crate::text!("language-code")).unwrap_or_default(),
        None => Language(CHOSEN.load(Ordering::Relaxed)),
    }
}

/// Speaks this translation, whatever is chosen. The latest call counts, and none is freed.
#[doc(hidden)]
pub fn supply(source: &'static str) {
    if let Ok(mut supplied) = SUPPLIED.write() {
        *supplied = Some(Box::leak(Box::new(Catalogue::parse(&[source, ENGLISH_FILE.source]))));
    }
}

fn supplied() -> Option<&'static Catalogue> {
    *SUPPLIED.read().ok()?
}

pub(super) fn catalogue() -> &'static Catalogue {
    supplied().unwrap_or_else(|| {
        let place = CHOSEN.load(Ordering::Relaxed);
        let sources = [FILES[place].source, if place > 0 { ENGLISH_FILE.source } else { "" }];
        BUILT_IN[place].get_or_init(|| Catalogue::parse(&sources))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_finds_its_region_or_else_its_language() {
        let codes = ["en", "de", "pt", "pt-BR"];
        let found = |locale| best_match(locale, codes.into_iter()).map(|place| codes[place]);
        for locale in ["de", "DE", " de ", "de-AT", "de_DE.UTF-8", "de_DE@euro", "de.UTF-8"] {
            assert_eq!(found(locale), Some("de"), "{locale}");
        }
        assert_eq!([found("pt_BR.UTF-8"), found("pt-PT")], [Some("pt-BR"), Some("pt")]);
        assert_eq!(["", "C", "C.UTF-8", "POSIX", "den", "xx-DE", "-"].map(found), [None; 7]);
    }
}
