//! `accordion deal`, the sources that every command shares, and the manual's commands.

use assert_cmd::cargo::cargo_bin_cmd;

fn accordion(args: &[&str], input: &str) -> (Option<i32>, String, String) {
    let run = cargo_bin_cmd!("accordion").args(args).write_stdin(input).assert();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let output = run.get_output();
    (output.status.code(), text(&output.stdout), text(&output.stderr))
}

#[test]
fn numbered_deals_read_back_from_text_and_json() {
    let (_, text, _) = accordion(&["deal", "--deal", "7", "--count", "3"], "");
    assert_eq!(text.lines().nth(2), accordion(&["deal", "--deal", "9"], "").1.lines().next());
    let (_, json, _) = accordion(&["deal", "--deal", "7", "--count", "3", "--json"], "");
    for written in [&text, &json] {
        assert_eq!(accordion(&["deal", "-"], written), (Some(0), text.clone(), String::new()));
    }
}

#[test]
fn graded_deals_go_on_from_a_number_and_need_standard_rules() {
    let easy = |more: &[&str]| accordion(&[&["deal", "--grade", "easy"], more].concat(), "");
    let (status, json, _) = easy(&["--rules", "open", "--count", "3", "--json"]);
    let deals: Vec<serde_json::Value> = json.lines().map(|it| it.parse().unwrap()).collect();
    assert_eq!((status, deals.len()), (Some(0), 3));
    assert!(deals[0] != deals[1] && deals[1] != deals[2]);
    let second = deals[1]["deal"].as_str().unwrap();
    let (_, from_second, _) =
        easy(&["--rules", "open", "--deal", second, "--count", "2", "--json"]);
    assert!(json.lines().skip(1).eq(from_second.lines()));
    for (wrong, cause) in
        [(["--rules", "relaxed"], "no grades"), (["--deal", "pysol:1"], "PySolFC")]
    {
        let (status, _, errors) = easy(&wrong);
        assert!(status == Some(2) && errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_bad_deal_is_reported_and_the_rest_are_answered() {
    let (status, out, errors) = accordion(&["deal", "-"], "AS KD 4C\nAS \x1b[2J 4C\nKD AS 4C\n");
    assert_eq!((status, out.as_str()), (Some(2), "AS KD 4C\nKD AS 4C\n"));
    assert!(errors.contains("line 2, column 4") && !errors.contains('\x1b'), "{errors}");
}

#[test]
fn short_decks_are_noted_without_a_flood() {
    let (status, _, errors) = accordion(&["deal", "-"], &"AS KD 4C\n".repeat(500));
    assert_eq!((status, errors.lines().count()), (Some(0), 4));
    assert!(errors.contains("3 cards") && errors.contains("500 short decks"), "{errors}");
}

#[test]
fn ambiguous_input_names_the_flag_that_settles_it() {
    let input = "AS KD\n4C 9H\n\nAS 2D\n5C 9H\n";
    let (status, _, errors) = accordion(&["deal", "-"], input);
    assert!(status == Some(2) && errors.contains("--split blocks"), "{errors}");
    assert_eq!(
        accordion(&["deal", "-", "--split", "blocks"], input).1,
        "AS KD 4C 9H\nAS 2D 5C 9H\n"
    );
}

#[test]
fn a_source_that_cannot_be_read_is_bad_input() {
    for (args, cause) in [
        (&["deal", "no-such-file"][..], "no-such-file"),
        (&["deal", "617"], "--deal"),
        (&["deal", "."], ".: "),
        (&["deal"], "--cards"),
        (&["deal", "--deal", "18446744073709551615", "--count", "2"], "last deal"),
    ] {
        let (status, _, errors) = accordion(args, "");
        assert!(status == Some(2) && errors.contains(cause), "{errors}");
    }
}

#[test]
fn completions_and_man_pages_cover_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(accordion(&["completions", shell], "").1.contains("strategy"), "{shell}");
    }
    assert!(accordion(&["man"], "").1.contains(".TH accordion 1"));
    let directory = tempfile::tempdir().unwrap();
    accordion(&["man", "--into", directory.path().to_str().unwrap()], "");
    let page = std::fs::read_to_string(directory.path().join("accordion-odds.1")).unwrap();
    assert!(page.contains("strategy"));
}

#[test]
fn cards_in_another_language_are_read_with_lang_and_name_it_without() {
    let deck = "Herz Dame\nAS KD\n";
    let (status, out, errors) = accordion(&["deal", "-"], deck);
    assert!(status == Some(2) && out.is_empty() && errors.contains("--lang de"), "{errors}");
    assert_eq!(accordion(&["deal", "-", "--lang", "de"], deck).1, "QH AS KD\n");

    let hint = |row, code| accordion(&["hint", "--json", "--row", row, "--lang", code], "");
    assert_eq!(hint("Dame de cœur, As de cœur", "fr"), hint("QH AH", "en"));
    let (status, _, errors) = hint("QH AH", "xx");
    assert!(status == Some(2) && errors.contains("en, de"), "{errors}");
}
