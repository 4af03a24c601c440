//! The game in each language, and which one it chooses. Choosing a language lasts for the whole
//! process, so only one test here does.
#![cfg(unix)]

use crate::support::pty::Terminal;
use crate::support::{Home, PROGRAM, PUZZLE};
use accordion_session::text;
use accordion_session::words::{self, Language};

/// The screen's words, however they are wrapped.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect()
}

fn wait_for(terminal: &mut Terminal, text: &str) {
    terminal.wait_until(text, |screen| unwrapped(&screen.contents()).contains(&unwrapped(text)));
}

#[test]
fn the_game_follows_the_flag_the_setting_or_the_locale_and_a_pipe_only_the_flag() {
    for language in Language::all() {
        words::choose(language);
        let (home, code) = (Home::new(), language.code());
        let (help, quit) = (format!("? {}", text!("key-help")), format!("q {}", text!("key-quit")));
        let open = |args: &[&str], locale: &str| {
            Terminal::open(PROGRAM, args, home.0.path(), &[("LC_ALL", &format!("{locale}.UTF-8"))])
        };

        let mut terminal = open(&["--deal", "617"], code);
        for text in [&help, &quit, &text!("terminal-aim"), &text!("tab-daily")] {
            wait_for(&mut terminal, text);
        }
        terminal.press("l\r");
        wait_for(&mut terminal, &text!("lesson-slide-and-leap-name"));
        wait_for(&mut terminal, &quit);
        drop(terminal);

        let mut terminal = open(&["--plain"], "C");
        terminal.wait_for("Type help");
        terminal.press(&format!("set language {code}\n"));
        wait_for(&mut terminal, &text!("plain-language", name = language.name()));
        drop(terminal);
        wait_for(&mut open(&["--deal", "617"], "en_GB"), &quit);

        let mut terminal = open(&["--lang", "en", "--deal", "617"], code);
        terminal.wait_for("q quit");

        let piped = home.command(&PUZZLE).env("LC_ALL", code).write_stdin("").output().unwrap();
        assert!(String::from_utf8_lossy(&piped.stdout).contains("You can play"), "{code}");
    }
}

#[test]
fn the_locale_is_read_by_the_rules_of_gettext() {
    for (values, name) in [
        (["ca:es:en", "", "", "ca_ES.UTF-8"], "Español"),
        (["ca:es:en", "", "", ""], "Español"),
        (["ca", "", "", "fr_FR.UTF-8"], "Français"),
        (["de", "C", "", "de_DE.UTF-8"], "English"),
        (["de", "", "", "POSIX"], "English"),
        (["", "", "fr_CA.UTF-8", "de_DE.UTF-8"], "Français"),
        (["", "ca_ES.UTF-8", "fr_CA.UTF-8", "de_DE.UTF-8"], "English"),
    ] {
        let names = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"];
        let (home, environment) = (Home::new(), Vec::from_iter(names.into_iter().zip(values)));
        let mut terminal = Terminal::open(PROGRAM, &["--plain"], home.0.path(), &environment);
        terminal.press("set language auto\n");
        terminal.wait_for(name);
    }
}

#[test]
fn the_locale_chooses_ascii_and_the_first_day_of_the_week() {
    let home = Home::new();
    let open = |args: &[&str], it| Terminal::open(PROGRAM, args, home.0.path(), &[("LC_ALL", it)]);
    let mut terminal = open(&[&["--plain"], &PUZZLE[..]].concat(), "C");
    terminal.wait_for("You can play");
    assert!(terminal.output.is_ascii());
    for (locale, first, second) in [("en_US.UTF-8", "Su", "Mo"), ("en_GB.UTF-8", "Mo", "Su")] {
        let mut terminal = open(&[], locale);
        terminal.wait_for("q quit");
        terminal.press("t");
        assert!(terminal.find(first) < terminal.find(second), "{locale}");
    }
}

#[test]
fn lang_may_come_before_the_command_and_import_errors_follow_it() {
    let home = Home::new();
    let errors = |args: &[&str]| home.fail(args, "{\"version\": 99}\n", 2);
    let german = errors(&["--lang", "de", "import"]);
    assert_eq!(german, errors(&["import", "--lang=de"]));
    for word in errors(&["import"]).split(' ').filter(|word| word.len() > 4) {
        assert!(word.to_lowercase().starts_with("accordion") || !german.contains(word), "{german}");
    }
}

/// Text that is cut short ends in an ellipsis at the right edge. Only a title may.
#[test]
fn no_text_is_cut_short_in_the_smallest_window_in_any_language() {
    const RIGHT: &str = "\x1b[C";
    const LEFT: &str = "\x1b[D";
    const DOWN: &str = "\x1b[B";
    let screens = [
        ("s", [RIGHT; 5].concat()),
        ("l", [&DOWN.repeat(7), RIGHT].concat().repeat(4)),
        ("?", [RIGHT; 10].concat()),
        ("o", DOWN.repeat(12)),
        ("g", DOWN.repeat(4)),
        ("t", [RIGHT, LEFT, &DOWN.repeat(4), LEFT].concat()),
        ("v", RIGHT.repeat(3)),
    ];
    let (home, mut cut) = (Home::new(), Vec::new());
    home.run(&PUZZLE, crate::support::LOSS);
    for language in Language::all() {
        let lessons = ["1", "2", "3", "4", "5", "6", "7", "8"];
        let lessons = lessons.map(|it| (vec!["learn", "--lesson", it], &"", ""));
        let screens = screens.iter().map(|(key, keys)| (vec!["play"], key, keys.as_str()));
        for (args, key, keys) in screens.chain(lessons) {
            let mut terminal = home.open(&[&args[..], &["--lang", language.code()]].concat());
            // The game is over, so Daily comes first.
            if args == ["play"] {
                terminal.wait_for("↑↓");
                terminal.press("t");
            }
            terminal.wait_for("?");
            terminal.resize(40, 14);
            for key in ["", key].into_iter().chain(keys.split_inclusive(['B', 'C', 'D'])) {
                let screen = terminal.after(key);
                if screen.lines().skip(1).any(|line| line.chars().skip(37).any(|it| it == '…')) {
                    cut.push(screen);
                }
            }
        }
    }
    cut.dedup();
    assert!(cut.is_empty(), "{}", cut.join("\n=====\n"));
}
