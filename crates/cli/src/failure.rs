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

pub fn is_bad_input(error: &anyhow::Error) -> bool {
    error.is::<BadInput>()
}

/// Makes the ways of dying that we cannot prevent end in a message.
pub fn prepare() {
    std::panic::set_hook(Box::new(|fault| {
        warn(format_args!(
            "internal error; please report it: {}",
            fault.to_string().replace('\n', " ")
        ));
        std::process::exit(1);
    }));
    // Past a limit on file size, a write should fail like any other. If this handler cannot be
    // set, the limit ends the program as it would have anyway.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}

/// Shows help or a usage error, which may quote arguments that hold escape codes.
pub fn usage(usage: &clap::Error) -> ExitCode {
    let has_controls =
        std::env::args_os().any(|word| word.to_string_lossy().contains(char::is_control));
    // Either way, a failure to write has nowhere to be reported.
    if usage.use_stderr() && has_controls {
        let lines: Vec<_> = usage.to_string().lines().map(printable).collect();
        let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
    } else {
        let _ = usage.print();
    }
    ExitCode::from(if usage.use_stderr() { 2 } else { 0 })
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
    ExitCode::from(if is_bad_input(&error) { 2 } else { 1 })
}

fn is_closed_pipe(cause: &(dyn std::error::Error + 'static)) -> bool {
    let kind = cause.downcast_ref::<io::Error>().map(io::Error::kind);
    let kind = kind.or_else(|| cause.downcast_ref::<serde_json::Error>()?.io_error_kind());
    kind == Some(io::ErrorKind::BrokenPipe)
}
