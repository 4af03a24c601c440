//! Any text gives a record that reads back and can be played on, or a printable error.

#![no_main]

use accordion_core::Action;
use accordion_session::{Command, Record, Session, Settings};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let record: Record = match text.parse() {
        Ok(record) => record,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
    assert!(record.start().after(record.line()).is_ok());

    let (mut session, _) = Session::start(1, 0, Settings::default(), Some(record.clone()));
    let play_on = [
        Command::Redo,
        Command::Play(Action::Deal),
        Command::Undo,
        Command::Hint,
        Command::Restart,
    ];
    let study = [Command::Study(Some(record)), Command::StudyStep(1), Command::NextGame];
    for (now, command) in (1_000..).zip(play_on.into_iter().chain(study)) {
        if let Some(saved) = session.apply(command, now).save {
            assert_eq!(saved.to_string().parse(), Ok(saved));
        }
    }
});
