//! `accordion play`

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use accordion_session::{Command, DealChoice};

use crate::options::RulesArgs;
use crate::source::SourceArgs;
use crate::{clock, plain, tui};

const KEYBOARD: &str = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };

/// Play; with no arguments, resume the last game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  accordion play --rules open --deal 617
  accordion play --daily --honest
  accordion play --plain --cards \"6S 9H KC 9C 6H\"")]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    /// No undo, hints or live verdict until the game is over
    #[arg(long)]
    honest: bool,
    #[command(flatten)]
    source: SourceArgs,
    /// Today's deal, which can always be won
    #[arg(long, group = "source")]
    daily: bool,
    /// Read a command a line and answer in sentences, for screen readers and scripts
    #[arg(long)]
    plain: bool,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let opening = self.opening()?;
        // Once the deck has been read from a pipe, keys come from the terminal itself.
        let piped_deck = self.source.file.as_ref().is_some_and(|file| file.as_os_str() == "-");
        let keyboard =
            (piped_deck && io::stdout().is_terminal()).then(|| File::open(KEYBOARD).ok()).flatten();
        let has_screen = io::stdout().is_terminal()
            && (io::stdin().is_terminal() || keyboard.is_some())
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        if has_screen && !self.plain {
            tui::run(opening, self.ascii)
        } else if let Some(keyboard) = keyboard {
            plain::run(keyboard, opening, self.ascii)
        } else {
            plain::run(io::stdin(), opening, self.ascii)
        }
    }

    pub fn missing_file(&self) -> Option<&Path> {
        self.source
            .file
            .as_deref()
            .filter(|file| file.as_os_str() != "-" && matches!(file.try_exists(), Ok(false)))
    }

    fn opening(&self) -> anyhow::Result<Option<Command>> {
        let (deal, implied) = if self.daily {
            (DealChoice::Daily(clock::today()?), None)
        } else if self.source.is_given() {
            let deal = self.source.one()?;
            (deal.number.map_or(DealChoice::Cards(deal.deck), DealChoice::Number), deal.rules)
        } else if self.rules.is_given() || self.honest {
            (DealChoice::Random, None)
        } else {
            return Ok(None);
        };
        Ok(Some(Command::NewGame {
            rules: self.rules.resolve(implied)?,
            honest: self.honest,
            deal,
        }))
    }
}
