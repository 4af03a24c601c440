//! `accordion review`

use std::io::{self, Write};
use std::path::PathBuf;

use accordion_core::{Action, Position, Variant};
use accordion_session::view::{Mistake, Review};
use accordion_session::words::Prose;
use accordion_session::{Command, Session, Settings, Summary, say, text};
use accordion_solver::coach::{self, Departure};
use accordion_solver::search::Solver;
use anyhow::Context;
use serde_json::{Value, json};

use crate::engine::answer_now;
use crate::failure::{bad_input, warn};
use crate::game_file::Game;
use crate::report;
use crate::store::{Saver, Store};

/// Review the last finished game, or a saved one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  accordion review
  accordion export | head -n 1 | accordion review - --json")]
pub struct Args {
    /// A file with one line of `accordion export`, an accordion-solve/1 file, or - for standard input
    record: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let Game { start, line, opening, doubt } = match &self.record {
            Some(path) => Game::read(path)?,
            None => Store::with(Store::last_finished)?
                .ok_or_else(|| bad_input(text!("review-no-game")))?
                .into(),
        };
        doubt.into_iter().for_each(|doubt| warn(doubt.prose));
        let opening = opening.filter(|_| start.after(&line).is_ok_and(|end| end.is_over()));
        let opening = opening.ok_or_else(|| bad_input(text!("review-unfinished")))?;

        // The best line gives the cards away, even if the game was somebody else's.
        if self.record.is_some() {
            Saver::open().note_revealed(&Summary::deck_key_of(start.deck()));
        }

        let play = Play::of(&start, &line)?;

        // This session is never saved, so the seed and the time do not matter.
        let (mut session, _) = Session::start(0, 0, Settings::default(), None);
        let mut send = |command| session.apply(command, 0);
        let study = answer_now(send(opening), &mut send).pop().and_then(|last| last.view.study);
        let (title, review) = study
            .and_then(|study| Some((study.title, study.review?)))
            .with_context(|| text!("review-failed"))?;
        let review = report::reveal_all(&review, &mut send);

        let mut out = io::stdout().lock();
        if self.json {
            return Ok(writeln!(out, "{}", to_json(&review, &play))?);
        }
        let mut lines = report::review(&review);
        // A step that is also a mistake is told of among the mistakes.
        let is_news = |step: &usize| review.mistakes.iter().all(|mistake| mistake.step != *step);
        if let Some(step) = review.left_method.filter(is_news)
            && let Some(study) = send(Command::StudyStep(step)).view.study
        {
            lines.insert(1, study.prose);
        }
        writeln!(out, "{title}")?;
        for line in lines.iter().chain([&play.in_words()]) {
            writeln!(out, "{line}")?;
        }
        Ok(writeln!(out, "{}", report::best_line(&review))?)
    }
}

/// How well the reviewed line was played. A record stores this only for its first finish, if at all.
struct Play {
    choices: usize,
    good_choices: usize,
    coach_piles: usize,
    is_blind: bool,
    /// Where a lost game left the method, and with which move.
    departure: Option<(Departure, Action)>,
}

impl Play {
    fn of(start: &Position, line: &[Action]) -> anyhow::Result<Self> {
        let solver = &mut Solver::new();
        let review = coach::review(solver, start, line, &|| false).map_err(|(_, why)| why)?;
        let departure = review.left_method.filter(|_| !review.won);
        Ok(Self {
            choices: review.choices.len(),
            good_choices: review.choices.len() - review.mistakes.len(),
            coach_piles: review.coach_piles(solver, start, &|| false),
            is_blind: start.rules().variant() != Variant::Open,
            departure: departure.map(|departure| (departure, line[departure.index])),
        })
    }

    fn in_words(&self) -> Prose {
        say!("skill-coach", blind = self.is_blind, left = self.coach_piles).then(say!(
            "skill-choices",
            good = self.good_choices,
            choices = self.choices
        ))
    }
}

fn to_json(review: &Review, play: &Play) -> Value {
    let mistake = |mistake: &Mistake| {
        json!({
            "step": mistake.step,
            "played": mistake.played,
            "better": mistake.better,
            "kind": mistake.kind,
            "cost": mistake.cost,
            "proven": mistake.proven,
            "answer": mistake.answer,
        })
    };
    let departure = |(departure, played): (Departure, Action)| {
        json!({
            "step": departure.index,
            "played": played,
            "instead": Action::Move(departure.instead),
            "covers_sweeper": departure.covers_sweeper,
        })
    };
    json!({
        "piles": review.piles,
        "par": review.par.piles,
        "proven": review.par.proven,
        "mistakes": review.mistakes.iter().map(mistake).collect::<Vec<_>>(),
        "choices": play.choices,
        "good_choices": play.good_choices,
        "coach_piles": play.coach_piles,
        "left_method": play.departure.map(departure),
        "unlucky": review.unlucky,
        "reachable": review.reachable,
        "best_line": review.best_line,
    })
}
