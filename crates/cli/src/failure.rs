//! How errors become messages and exit statuses.

use std::io::{self, Write};
use std::{fmt, process::ExitCode};

/// A fault in what the user gave us, which exits with status 2.
#[derive(Debug)]
struct BadInput(String);

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadInput {}

pub fn bad_input(cause: impl fmt::Display) -> anyhow::Error {
    BadInput(cause.to_string()).into()
}

/// Writes a line to standard error. File names and other outside text may be in it, so control
/// characters are spelled out.
pub fn warn(message: impl fmt::Display) {
    // There is nowhere left to report a failure to write a report.
    let _ = writeln!(io::stderr(), "accordion: {}", printable(&message.to_string()));
}

pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control() { shown.extend(letter.escape_default()) } else { shown.push(letter) }
    }
    shown
}

pub fn exit_code(outcome: anyhow::Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error.chain().any(is_closed_pipe) {
        return ExitCode::SUCCESS;
    }
    warn(format_args!("{error:#}"));
    ExitCode::from(if error.is::<BadInput>() { 2 } else { 1 })
}

fn is_closed_pipe(cause: &(dyn std::error::Error + 'static)) -> bool {
    let kind = cause.downcast_ref::<io::Error>().map(io::Error::kind);
    let kind = kind.or_else(|| cause.downcast_ref::<serde_json::Error>()?.io_error_kind());
    kind == Some(io::ErrorKind::BrokenPipe)
}
