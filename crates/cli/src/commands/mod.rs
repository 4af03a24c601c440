//! The command line, one file a subcommand.

mod board;
mod deal;
mod ending;
mod front_end;
mod hint;
mod history;
mod learn;
mod manual;
mod odds;
mod play;
mod puzzles;
mod replay;
mod review;
mod solve;
mod stats;

use std::ffi::OsString;

use accordion_core::quoted;
use accordion_session::words::{self, Language};
use clap::Subcommand;

use crate::failure::bad_input;
use crate::language;

#[derive(clap::Parser)]
#[command(
    name = "accordion",
    version,
    about = "Accordion solitaire: play it, solve it, and get better at it",
    long_about = None,
    args_conflicts_with_subcommands = true,
    after_help = "Examples:
  accordion                                   Play, or carry on where you left off
  accordion learn                             Lessons and puzzles
  accordion --guided                          An easy deal, with losing moves taken back
  accordion --rules open --daily              Today's deal, with every card face up
  accordion solve --rules open --deal 617     Find the fewest piles
  accordion odds --strategy leap-first --games 1000000

Games and settings are kept in your data directory, or in ACCORDION_HOME."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
    /// The language of the game and of typed cards; JSON and notation never change
    #[arg(long, global = true, value_name = "CODE", value_parser = parse_language)]
    lang: Option<Language>,
}

fn parse_language(code: &str) -> Result<Language, String> {
    Language::from_code(code).ok_or_else(|| {
        let codes: Vec<_> = Language::all().map(Language::code).collect();
        format!("the languages are {}", codes.join(", "))
    })
}

#[derive(clap::Subcommand)]
enum Command {
    Play(play::Args),
    Learn(learn::Args),
    Puzzles(puzzles::Args),
    Board(board::Args),
    Deal(deal::Args),
    Replay(replay::Args),
    Solve(solve::Args),
    Odds(odds::Args),
    Hint(hint::Args),
    Review(review::Args),
    Stats(stats::Args),
    Export(history::ExportArgs),
    Import(history::ImportArgs),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

/// The command line. `--lang` may come before a command's name, as no option of `play` may.
pub fn arguments() -> Vec<OsString> {
    let mut words: Vec<_> = std::env::args_os().collect();
    let place = match words.get(1).and_then(|word| word.to_str()) {
        Some("--lang") => 3,
        Some(word) if word.starts_with("--lang=") => 2,
        _ => return words,
    };
    if words.get(place).is_some_and(is_command) {
        words[1..=place].rotate_right(1);
    }
    words
}

fn is_command(word: &OsString) -> bool {
    word.to_str().is_some_and(Command::has_subcommand)
}

/// The error for a command that follows its options, where it is taken for a file to play.
pub fn misplaced_command() -> Option<anyhow::Error> {
    let mut words = arguments().into_iter().skip(1);
    words.next().filter(|first| first.as_encoded_bytes().starts_with(b"-"))?;
    let command = words.find(is_command)?;
    Some(bad_input(format_args!(
        "the command goes before its options: accordion {} ...",
        command.display()
    )))
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        if let Some(language) = self.lang {
            words::choose(*language::FLAG.get_or_init(|| language));
        }
        // With no command, a mistyped one would be reported as a missing file of cards.
        if let Some(word) = self.play.missing_file() {
            let word = quoted(&word.to_string_lossy());
            return Err(misplaced_command().unwrap_or_else(|| {
                bad_input(format_args!(
                    "{word} is neither a command nor a file; --help lists the commands"
                ))
            }));
        }
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(args) => args.run(),
            Command::Learn(args) => args.run(),
            Command::Puzzles(args) => args.run(),
            Command::Board(args) => args.run(),
            Command::Deal(args) => args.run(),
            Command::Replay(args) => args.run(),
            Command::Solve(args) => args.run(),
            Command::Odds(args) => args.run(),
            Command::Hint(args) => args.run(),
            Command::Review(args) => args.run(),
            Command::Stats(args) => args.run(),
            Command::Export(args) => args.run(),
            Command::Import(args) => args.run(),
            Command::Completions(args) => args.run(),
            Command::Man(args) => args.run(),
        }
    }
}
