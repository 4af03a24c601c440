//! `accordion replay`

use std::io::{self, Write};

use accordion_core::read;
use serde_json::json;

use super::ending::piles_left;
use crate::failure::{bad_input, warn};
use crate::game_file::Game;
use crate::options::{RulesArgs, RulesJson};
use crate::report::counted;
use crate::source::{SourceArgs, vocabulary};

/// Check a game and show it step by step
#[derive(clap::Args)]
#[command(after_help = "Without --line, the file is a saved game: one line of `accordion export`,
a list copied from the analysis board, or an accordion-solve/1 file.

Examples:
  accordion replay --cards \"6S 6H\" --line \"deal deal 6H>6S\"
  accordion export | tail -n 1 | accordion replay -")]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    source: SourceArgs,
    /// The actions, as in "deal deal 6H>6S" or "1. 6♥ onto 6♠"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    line: Option<String>,
    /// Print where the game ends, as JSON
    #[arg(long)]
    json: bool,
    /// With --json, print the start and every step too
    #[arg(long, requires = "json")]
    steps: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let Game { start: mut position, line, doubt, .. } = self.game()?;
        let mut out = io::stdout().lock();
        let actions = [None].into_iter().chain(line.iter().copied().map(Some));
        for (step, action) in actions.enumerate() {
            action.map(|action| position.play(action)).transpose()?;
            let row = position.row();
            if !self.json {
                let action = action.map_or("start".to_owned(), |action| action.to_string());
                writeln!(out, "{}", format!("{step:>3}  {action:<5}  {row:#}").trim_end())?;
            } else if self.steps || step == line.len() {
                let mut state = serde_json::to_value(RulesJson::from(position.rules()))?;
                state["step"] = json!(step);
                state["action"] = json!(action);
                state["row"] = json!(**row);
                state["piles"] = json!(position.piles());
                state["stock"] = json!(position.stock().len());
                state["over"] = json!(position.is_over());
                state["won"] = json!(position.is_won());
                writeln!(out, "{state}")?;
            }
        }
        if !self.json && position.is_over() {
            let piles = piles_left(position.rules(), position.row());
            writeln!(out, "Game over with {piles}: {}.", position.rating())?;
        } else if !self.json {
            let piles = counted(position.piles(), "pile");
            let stock = counted(position.stock().len(), "card");
            writeln!(out, "Not over: {piles}, and {stock} to deal.")?;
        }
        match doubt {
            Some(doubt) if doubt.is_false => return Err(bad_input(doubt.prose)),
            Some(doubt) => warn(doubt.prose),
            None => {}
        }
        Ok(())
    }

    fn game(&self) -> anyhow::Result<Game> {
        match (&self.line, &self.source.file) {
            (Some(line), _) => {
                let start = self.rules.start(&self.source.one()?)?;
                let line = read::line(line, &start, vocabulary()).map_err(bad_input)?;
                Ok(Game { start, line, opening: None, doubt: None })
            }
            (None, Some(_)) if self.rules.is_given() => {
                Err(bad_input("a saved game has its own rules; to replay a deck, give --line"))
            }
            (None, Some(path)) => Game::read(path),
            (None, None) => Err(bad_input("give a deal and --line, or the file of a saved game")),
        }
    }
}
