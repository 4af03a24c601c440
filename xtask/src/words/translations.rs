//! A check of each translation against the English.

use accordion_session::words::{Language, SOURCE};

use super::messages::{Messages, Part};

fn faults(english: &'static str, translation: &'static str) -> Vec<String> {
    let english = Messages::read(english).unwrap();
    let translation = match Messages::read(translation) {
        Ok(translation) => translation,
        Err(fault) => return vec![format!("{fault:#}")],
    };
    let mut faults = Vec::new();
    for id in english.0.keys() {
        if !translation.0.contains_key(id) {
            faults.push(format!("{id} is missing"));
            continue;
        }
        let (wanted, found) = (english.parts(id), translation.parts(id));
        faults.extend(wanted.difference(&found).filter_map(|&part| match part {
            Part::Variable(name) => Some(format!("{id} lacks ${name}")),
            Part::Shown(name) if found.contains(&Part::Variable(name)) => {
                Some(format!("{id} never shows ${name}"))
            }
            Part::Shown(_) => None,
            Part::Form(name, form) => Some(format!("{id} lacks the form [{form}] of ${name}")),
            Part::Card(card) => Some(format!("{id} lacks the card {card}")),
        }));
        faults.extend(found.difference(&wanted).filter_map(|&part| match part {
            Part::Variable(name) => Some(format!("{id} is not given ${name}")),
            Part::Shown(_) => None,
            Part::Form(name, form) => Some(format!("{id} has no form [{form}] of ${name}")),
            Part::Card(card) => Some(format!("{id} does not name the card {card}")),
        }));
    }
    // A language may have messages of its own, such as a noun in another case.
    let is_used = |id| translation.0.values().any(|message| message.uses.contains(id));
    let extra = translation.0.keys().filter(|&id| !english.0.contains_key(id) && !is_used(id));
    faults.extend(extra.map(|id| format!("{id} is not in the English, and no message uses it")));
    faults
}

#[test]
fn every_language_has_every_message_with_the_right_placeholders() {
    let report = |language: Language| {
        let faults = faults(SOURCE, language.source()).into_iter();
        faults.map(move |fault| format!("{}.ftl: {fault}\n", language.code()))
    };
    let report: String = Language::all().flat_map(report).collect();
    assert!(report.is_empty(), "\n{report}");
}

#[test]
fn each_kind_of_fault_is_named() {
    const ENGLISH: &str = "a = { $n } { CARD(\"6H\") }\nb = { $ok ->\n [yes] Y\n *[no] N\n }\n";
    for (change, expected) in [
        (("b =", "c ="), "b is missing; c is not in the English, and no message uses it"),
        (("$n", "$m"), "a lacks $n; a is not given $m"),
        (("{ $n }", "{ $n ->\n *[other] some\n }"), "a never shows $n"),
        (("6H", "6S"), "a lacks the card 6H; a does not name the card 6S"),
        (("[yes]", "[ja]"), "b lacks the form [yes] of $ok; b has no form [ja] of $ok"),
        (("b =", "a ="), "a is there twice"),
        ((" Y", " { c }"), "b uses c, which is missing"),
        ((" Y", " { b }"), "b uses itself"),
        ((" Y", " {\"\\u00a0\"}"), "b: it has an escape; type the character itself"),
        ((" Y", " { -c }"), "b: it has a term, an attribute, a bare number or an unknown function"),
        (("{ $n }", "{ $n ->\n [few] { $n }\n *[many] { $n }\n }"), ""),
        (("{ $n }", "{ own }\nown = { $n }"), ""),
    ] {
        let translation = ENGLISH.replace(change.0, change.1).leak();
        assert_eq!(faults(ENGLISH, translation).join("; "), expected);
    }
    assert!(faults(ENGLISH, "a = { $n\n")[0].starts_with("\"a = { $n\" does not parse"));
}
