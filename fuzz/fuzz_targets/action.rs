//! Any text gives a legal line that reads back, or a printable error.

#![no_main]

use accordion_core::read::{self, Vocabulary};
use accordion_core::{Action, DealNumber, Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for rules in Rules::all() {
        let start = Position::new(rules, DealNumber::new(1).deck());
        let line = match read::line(text, &start, Vocabulary::of("de")) {
            Ok(line) => line,
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control));
                continue;
            }
        };
        assert!(start.after(&line).is_ok());
        let written: Vec<_> = line.iter().map(Action::to_string).collect();
        assert_eq!(read::line(&written.join(" "), &start, Vocabulary::default()), Ok(line));
    }
});
