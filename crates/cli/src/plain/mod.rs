//! The game as lines of text, for screen readers and scripts.

mod order;

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};

use accordion_session::view::Review;
use accordion_session::{Command, Guide, Update, View, spoken};

use crate::engine::{Engine, answer_now};
use crate::lines::{self, Line};
use crate::report::{self, counted};
use crate::store::Keeper;
use crate::{clock, failure, tui};
use order::Order;

const LONGEST_LINE: usize = 4_096;

struct Plain {
    engine: Engine,
    view: View,
    /// The reply so far. It is written once the command's effects are saved.
    reply: Vec<String>,
    in_words: bool,
    trouble: Option<String>,
}

pub fn run(
    input: impl Read + IsTerminal,
    opening: Option<Command>,
    ascii: bool,
) -> anyhow::Result<()> {
    let is_script = !input.is_terminal();
    let mut input = BufReader::new(input);
    let is_resumed = opening.is_none();
    let (engine, update) = Engine::start(Keeper::open(), opening, |settings| {
        // A script's line of actions must mean the same whatever the player has switched on.
        if is_script {
            (settings.auto_deal, settings.auto_move, settings.show_verdict) = (false, false, false);
        }
    });
    let view = update.view.clone();
    let mut plain = Plain { engine, view, reply: Vec::new(), in_words: false, trouble: None };
    plain.follow(update);
    if is_resumed || plain.reply.is_empty() {
        plain.reply.push(format!("Accordion: {}.", plain.view.title));
    }
    let actions = if plain.view.board.stock > 0 { "deal, or a move" } else { "a move" };
    plain.reply.push(format!("Type {actions} as in 6H>6S. Type help for the rules and commands."));
    plain.describe();
    if let Some(outcome) = &plain.view.outcome {
        plain.reply.push(format!("Game over. {}", outcome.headline));
    }

    loop {
        plain.write_reply(ascii)?;
        let order = match lines::read(&mut input, LONGEST_LINE)? {
            None => return Ok(()),
            Some(Line::Text(line)) if line.is_empty() => continue,
            Some(Line::Text(line)) => order::parse(&line, &plain.view),
            Some(Line::TooLong) if is_script => {
                return Err(failure::bad_input(format_args!(
                    "a command may be {LONGEST_LINE} bytes long"
                )));
            }
            Some(Line::TooLong) => {
                input.skip_until(b'\n')?;
                Err(anyhow::anyhow!("that line is too long"))
            }
        };
        let outcome = match order {
            Ok(Order::Quit) => return Ok(()),
            order => order.and_then(|order| plain.obey(order)),
        };
        if let Err(error) = outcome {
            plain.reply.push(format!("Sorry: {}.", failure::printable(&error.to_string())));
        }
    }
}

impl Plain {
    fn write_reply(&mut self, ascii: bool) -> io::Result<()> {
        let trouble = self.engine.keeper.trouble();
        if trouble != self.trouble {
            self.reply.push(trouble.clone().unwrap_or_else(|| "Saving again.".to_owned()));
            self.trouble = trouble;
        }
        let mut text: String = self.reply.drain(..).map(|line| line + "\n").collect();
        if self.in_words {
            text = spoken(&text);
        }
        if ascii {
            text = text.chars().map(tui::in_ascii).collect();
        }
        io::stdout().write_all(text.as_bytes())
    }

    /// Sees an update through its searches. Says whether it was carried out.
    fn follow(&mut self, update: Update) -> bool {
        let mut is_done = true;
        for update in answer_now(update, |command| self.engine.send(command)) {
            is_done &= !update.refused;
            self.reply.extend(Some(update.message).filter(|message| !message.is_empty()));
            self.view = update.view;
        }
        is_done
    }

    fn send(&mut self, command: Command) -> bool {
        let update = self.engine.send(command);
        self.follow(update)
    }

    fn obey(&mut self, order: Order) -> anyhow::Result<()> {
        let before = self.view.clone();
        match order {
            Order::Send(Command::Hint) => {
                self.send(Command::Hint);
                if let Some(hint) = self.view.hint.as_ref().filter(|hint| hint.choices.len() > 1) {
                    self.reply.push(format!("Expected final piles: {}.", hint.choices.join("; ")));
                }
            }
            Order::Send(command) => _ = self.send(command),
            Order::Set(change) => {
                let update = self.engine.configure(self.view.settings, change);
                self.reply.push("Set.".to_owned());
                self.follow(update);
            }
            Order::AtMistake(number, command) => self.at_mistake(number, command)?,
            Order::Auto => while self.send(Command::CoachStep) && self.view.outcome.is_none() {},
            Order::BestLine => {
                let review = self.review();
                self.reply.extend(review.as_ref().map(report::best_line));
            }
            Order::Help => self.reply.push(order::help(self.view.rules)),
            Order::Review => {
                let Some(review) = self.review() else { return Ok(()) };
                self.reply.extend(report::review(&review).iter().map(ToString::to_string));
                if !review.mistakes.is_empty() {
                    self.reply
                        .push("Type retry 1 to try again from the first, or answer 1.".to_owned());
                }
            }
            Order::Row => self.describe(),
            Order::Share => match &self.view.outcome {
                Some(outcome) => self.reply.push(outcome.share.clone()),
                None => anyhow::bail!("the game is not over"),
            },
            Order::Stats => self.stats()?,
            Order::Tips => self.reply.extend(Guide::default().tips),
            Order::Verdict => self.verdict()?,
            Order::Words => {
                self.in_words = !self.in_words;
                self.describe();
            }
            Order::Quit => {}
        }
        let gist = |view: &View| {
            (view.game.clone(), view.board.clone(), view.marked, view.verdict.is_some())
        };
        if gist(&before) != gist(&self.view) {
            self.describe();
        }
        Ok(())
    }

    fn describe(&mut self) {
        let View { board, marked, verdict, outcome, can_deal, .. } = &self.view;
        let tops: Vec<_> = board.piles.iter().map(|pile| format!("{:#}", pile.card)).collect();
        let mut row = match tops.len() {
            0 => "The row is empty.".to_owned(),
            count => format!("{}: {}.", counted(count, "pile"), tops.join(", ")),
        };
        if board.stock > 0 {
            row += &format!(" {} to deal.", counted(board.stock, "card"));
        }
        self.reply.push(row);
        if let Some(rank) = marked {
            let marked = (1..).zip(&board.piles).filter(|(_, pile)| pile.rank == *rank);
            let places: Vec<_> =
                marked.map(|(place, pile)| format!("{:#} is pile {place}", pile.card)).collect();
            let places =
                if places.is_empty() { "none is on top".to_owned() } else { places.join(", ") };
            self.reply.push(format!("Marked: {places}."));
        }
        let moves = board
            .piles
            .iter()
            .flat_map(|pile| &pile.targets)
            .map(|target| target.action.to_string());
        let actions: Vec<_> = moves.chain(can_deal.then(|| "deal".to_owned())).collect();
        self.reply.extend(self.engine.daily_streak(&self.view));
        self.reply.push(match outcome {
            Some(outcome) => format!("{} Type review, new or quit.", outcome.par_text),
            None => format!("You can play: {}.", actions.join(", ")),
        });
        self.reply.extend(verdict.as_ref().map(|verdict| format!("{}.", verdict.text)));
    }

    fn verdict(&mut self) -> anyhow::Result<()> {
        let (settings, mut changed) = (self.view.settings, self.view.settings);
        // Switching it on afresh gets an answer even before the first action.
        for is_on in [false, true] {
            changed.show_verdict = is_on;
            self.send(Command::Configure(changed));
        }
        let verdict = self.view.verdict.clone();
        self.send(Command::Configure(settings));
        match verdict {
            Some(verdict) => self.reply.push(format!("{}.", verdict.text)),
            None if self.view.outcome.is_some() => anyhow::bail!("the game is over"),
            None => anyhow::bail!("honest mode has no verdict until the game is over"),
        }
        Ok(())
    }

    fn review(&mut self) -> Option<Review> {
        self.send(Command::Study(None));
        self.view.study.as_ref()?.review.clone()
    }

    fn at_mistake(&mut self, number: usize, command: Command) -> anyhow::Result<()> {
        let Some(review) = self.review() else { return Ok(()) };
        let Some(mistake) = review.mistakes.get(number.wrapping_sub(1)) else {
            anyhow::bail!("the review found {}", counted(review.mistakes.len(), "mistake"));
        };
        self.send(Command::StudyStep(mistake.step));
        self.send(command);
        self.reply.extend(self.view.study.as_ref().map(|study| study.caption.clone()));
        Ok(())
    }

    fn stats(&mut self) -> anyhow::Result<()> {
        let today = clock::today()?;
        let Some(statistics) =
            self.engine.keeper.attempt(|store| store.statistics(&self.view.game, today))
        else {
            anyhow::bail!("the history cannot be read");
        };
        self.reply.push(report::totals(&statistics));
        for tally in &statistics.tallies {
            self.reply.push(format!("{}: {}", tally.title, report::tally(tally).join(" ")));
            self.reply.extend(tally.trend.clone());
        }
        Ok(())
    }
}
