//! `accordion review`

use std::io::{self, Write};
use std::path::PathBuf;

use accordion_session::{Command, Session, Settings, text};
use anyhow::Context;

use crate::engine::answer_now;
use crate::failure::bad_input;
use crate::records::Records;
use crate::report;
use crate::store::{Keeper, Store};

/// Review the last finished game, or a saved one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  accordion review
  accordion export | head -n 1 | accordion review - --json")]
pub struct Args {
    /// A file with one line of `accordion export`, or - for standard input
    record: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let record = match &self.record {
            Some(path) => Records::one(path)?,
            None => Store::with(Store::last_finished)?
                .ok_or_else(|| bad_input(text!("review-no-game")))?,
        };
        let game = record.describe(false);
        if game.piles.is_none() {
            return Err(bad_input(text!("review-unfinished")));
        }

        // The best line gives the cards away, even if the game was somebody else's.
        if let Some(summary) = record.summary().filter(|_| self.record.is_some()) {
            Keeper::open().note_seen(summary.deck_key);
        }

        // This session is never saved, so the seed and the time do not matter.
        let (mut session, _) = Session::start(0, 0, Settings::default(), None);
        let mut send = |command| session.apply(command, 0);
        let study = answer_now(send(Command::Study(Some(record))), &mut send)
            .pop()
            .and_then(|last| last.view.study);
        let review =
            study.and_then(|study| study.review).with_context(|| text!("review-failed"))?;
        let review = report::reveal_all(&review, &mut send);

        let mut out = io::stdout().lock();
        if self.json {
            let mistake = |mistake: &accordion_session::view::Mistake| {
                serde_json::json!({
                    "step": mistake.step,
                    "played": mistake.played,
                    "better": mistake.better,
                    "cost": mistake.cost,
                    "proven": mistake.proven,
                    "answer": mistake.answer,
                })
            };
            let object = serde_json::json!({
                "piles": review.piles,
                "par": review.par.piles,
                "proven": review.par.proven,
                "mistakes": review.mistakes.iter().map(mistake).collect::<Vec<_>>(),
                "unlucky": review.unlucky,
                "reachable": review.reachable,
                "best_line": review.best_line,
            });
            return Ok(writeln!(out, "{object}")?);
        }
        writeln!(out, "{}", game.title)?;
        for line in report::review(&review) {
            writeln!(out, "{line}")?;
        }
        Ok(writeln!(out, "{}", report::best_line(&review))?)
    }
}
