//! Any text gives actions that read back and play without a panic, or a printable error.

#![no_main]

use accordion_core::{Action, DealNumber, Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let line = match Action::parse_line(text) {
        Ok(line) => line,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    let written: Vec<_> = line.iter().map(Action::to_string).collect();
    assert_eq!(Action::parse_line(&written.join(" ")).as_ref(), Ok(&line));

    for rules in Rules::all() {
        let mut position = Position::new(rules, DealNumber::new(1).deck());
        for &action in &line {
            let is_legal = position.actions().any(|legal| legal == action);
            assert_eq!(
                position.play(action).map_err(|refusal| refusal.to_string()).is_ok(),
                is_legal
            );
        }
        assert_eq!(position.depths().sum::<usize>() + position.stock().len(), 52);
    }
});
