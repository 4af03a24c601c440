//! Any text gives a link that reads back and opens, or a printable error.

#![no_main]

use accordion_session::{Command, Link, Session, Settings};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let link: Link = match text.parse() {
        Ok(link) => link,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    assert_eq!(link.to_string().parse().as_ref(), Ok(&link));

    let (mut session, _) = Session::start(1, 0, Settings::default(), None);
    for command in
        [Command::OpenLink(link), Command::StudyStep(1), Command::StudyPlay, Command::Undo]
    {
        session.apply(command, 1);
    }
});
