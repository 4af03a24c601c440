//! The game in each language, and which one it chooses. Choosing a language lasts for the whole
//! process, so only one test here does.
#![cfg(unix)]

use accordion_session::text;
use accordion_session::words::{self, Language};
use crate::support::pty::Terminal;
use crate::support::{Home, PROGRAM, PUZZLE};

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
        for text in [&help, &quit, &text!("terminal-aim"), &text!("door-daily")] {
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
        wait_for(&mut open(&[], "en_GB"), &quit);

        let mut terminal = open(&["--lang", "en"], code);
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
