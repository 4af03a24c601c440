//! Choosing a language. That holds for the whole process, so this file has one test.

use std::collections::BTreeSet;

use accordion_core::Card;
use accordion_session::words::{self, Language};
use accordion_session::{Guide, say, text};

#[test]
fn each_language_is_spoken_once_it_is_chosen() {
    assert_eq!(words::chosen(), Language::ENGLISH);
    let mut rules = BTreeSet::new();
    for language in Language::all().chain([Language::ENGLISH]) {
        words::choose(language);
        let code = language.code();
        assert_eq!((words::chosen(), Language::from_code(code)), (language, Some(language)));
        assert_eq!([text!("language-code"), text!("language-name")], [code, language.name()]);

        let names = BTreeSet::from(Card::ALL.map(words::card_name));
        assert_eq!(names.len(), 52, "{code} gives two cards one name");
        // Cards are labelled as they are typed, in every language.
        assert!(say!("dealt", card = "QH".parse::<Card>().unwrap()).to_string().contains("Q♥"));
        rules.insert(Guide::default().prose[0].to_string());
    }
    assert_eq!(rules.len(), Language::all().count());
    assert_eq!(text!("undone"), "Undone.");
}
