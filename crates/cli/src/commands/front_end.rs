//! The choice between the full-screen game and plain mode, for the commands that play.

use std::fs::File;
use std::io::{self, IsTerminal};

use accordion_session::Command;

use crate::{locale, plain, tui};

const KEYBOARD: &str = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };

#[derive(clap::Args, Clone, Copy)]
pub struct FrontEndArgs {
    /// Read a command a line and answer in sentences, for screen readers and scripts
    #[arg(long)]
    plain: bool,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

impl FrontEndArgs {
    /// Plays until the player quits. If the deck was piped in, keys come from the terminal itself.
    pub fn run(self, opening: Vec<Command>, piped_deck: bool) -> anyhow::Result<()> {
        let keyboard =
            (piped_deck && io::stdout().is_terminal()).then(|| File::open(KEYBOARD).ok()).flatten();
        let has_screen = io::stdout().is_terminal()
            && (io::stdin().is_terminal() || keyboard.is_some())
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        // A program that reads the output gets UTF-8 in any locale.
        let ascii = self.ascii || io::stdout().is_terminal() && !locale::is_utf8();
        if has_screen && !self.plain {
            tui::run(opening, ascii)
        } else if let Some(keyboard) = keyboard {
            plain::run(keyboard, opening, ascii)
        } else {
            plain::run(io::stdin(), opening, ascii)
        }
    }
}
