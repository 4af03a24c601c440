//! Carrying out what is typed in plain mode, and gathering the reply.

mod board;
mod coaching;
mod days;

use accordion_core::quoted;
use accordion_session::view::{Mark, MarkKind};
use accordion_session::words::{self, Prose};
use accordion_session::{Command, Date, Guide, RulesForm, Settings, Start, Update, View, say};

use super::input::Input;
use super::{course, daily::calendar, describe};
use crate::engine::{Engine, answer_now};
use crate::store::Store;
use crate::{clock, daily, language, report, tui, turn, typed};

pub struct Dialogue {
    engine: Engine,
    view: View,
    /// The reply so far. It is written once the command's effects are saved.
    reply: Vec<Prose>,
    in_words: bool,
    /// The task's offers as last said. While it is being played they are said only if they change.
    offers: Prose,
    /// Whether this run has said how a move is typed.
    knows_notation: bool,
    today: Option<Date>,
    /// The day that the last command ended on, as after its last puzzle.
    day: Option<Date>,
    /// Whether moves go to the analysis board. A review that was only read out leaves them to the game.
    is_on_board: bool,
    trouble: Option<String>,
}

fn unknown_command(text: &str) -> Prose {
    say!("plain-unknown-command", line = quoted(text))
}

impl Dialogue {
    pub fn open(engine: Engine, update: Update, is_resumed: bool) -> Self {
        let view = update.view.clone();
        let mut dialogue = Self {
            engine,
            view,
            reply: Vec::new(),
            in_words: false,
            offers: Prose::default(),
            knows_notation: update.view.course.is_none(),
            today: clock::today().ok(),
            day: None,
            is_on_board: update.view.study.is_some(),
            trouble: None,
        };
        dialogue.follow(update);
        let view = dialogue.view.clone();
        if view.course.is_some() {
            dialogue.read_course(course::overview);
            return dialogue;
        } else if dialogue.is_on_board {
            dialogue.introduce_board();
            return dialogue;
        }
        let Engine { saver, is_script, .. } = &mut dialogue.engine;
        let due =
            dialogue.today.filter(|&it| is_resumed && !*is_script && daily::is_due(saver, it));
        if let Some(today) = due.filter(|_| daily::is_between_games(saver, &view)) {
            dialogue.reply.clear();
            dialogue.say_day(today);
            dialogue.say(say!("plain-day-greeting"));
            return dialogue;
        }
        if is_resumed || dialogue.reply.is_empty() {
            dialogue.say(say!("plain-title", title = &view.title));
        }
        dialogue.introduce();
        dialogue.say(say!("plain-opening", stock = view.board.stock));
        if is_resumed && dialogue.engine.saver.attempt(Store::has_no_games) == Some(true) {
            dialogue.say(say!("plain-newcomer"));
        } else if due.is_some() {
            dialogue.say(say!("plain-day-due"));
        }
        dialogue.describe();
        if let Some(outcome) = &view.outcome {
            dialogue.say(say!("plain-game-over", headline = &outcome.prose));
        }
        dialogue
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn take_reply(&mut self) -> String {
        let trouble = self.engine.saver.trouble();
        if trouble != self.trouble {
            self.say(trouble.as_ref().map_or_else(|| say!("plain-saving-again"), Prose::from));
            self.trouble = trouble;
        }
        let write = |line: Prose| if self.in_words { line.spoken() } else { line.to_string() };
        self.reply.drain(..).map(|line| write(line) + "\n").collect()
    }

    pub fn answer(&mut self, typed: Result<Input, Prose>) {
        self.keep_date();
        let (before, was_on_board) = (self.view.clone(), self.is_on_board);
        if let Err(reason) = typed.and_then(|typed| self.obey(typed)) {
            return self.say(say!("plain-sorry", reason = reason));
        }
        if self.is_on_board && !was_on_board {
            return self.introduce_board();
        }
        if let Some(date) = self.day.take() {
            return self.say_day(date);
        }
        if before.practice.is_none()
            && self.view.practice.is_some()
            && !std::mem::replace(&mut self.knows_notation, true)
        {
            self.say(say!("plain-notation"));
        }
        if before.game != self.view.game {
            self.introduce();
        }
        let gist = |view: &View| {
            let state = view.practice.as_ref().map(|task| task.state);
            let watched = (
                view.marked,
                view.verdict.is_some(),
                view.plan.clone(),
                view.unseen.is_some(),
                view.settings.hide_arrows,
            );
            // A hint or a refusal says its own words, so its marks are no news.
            let is_news = |mark: &&Mark| {
                matches!(mark.kind, MarkKind::Sweeper | MarkKind::Behind | MarkKind::Marked)
            };
            let marks: Vec<_> = view.board.marks.iter().filter(is_news).cloned().collect();
            (view.game.clone(), view.board.piles.clone(), marks, state, watched)
        };
        if before.practice.is_some() && self.view.study.is_some() {
            self.say(say!("plain-after-mistakes"));
        } else if gist(&before) != gist(&self.view) {
            self.describe();
        }
    }

    /// Midnight may have passed since the last command.
    fn keep_date(&mut self) {
        if let Some(today) = clock::today().ok().filter(|&today| Some(today) != self.today) {
            self.today = Some(today);
            self.send(Command::Today(today));
        }
    }

    fn say(&mut self, line: impl Into<Prose>) {
        self.reply.extend(Some(line.into()).filter(|line| !line.is_empty()));
    }

    fn say_all(&mut self, lines: impl IntoIterator<Item = impl Into<Prose>>) {
        lines.into_iter().for_each(|line| self.say(line));
    }

    /// Sees an update through its searches. Says whether it was carried out.
    fn follow(&mut self, update: Update) -> bool {
        let (mut is_done, start) = (true, self.reply.len());
        for update in answer_now(update, |command| self.engine.send(command)) {
            is_done &= !update.refused;
            // Nobody has yet heard of the move that the guard takes back, so it is only refused.
            let guard = update.view.guard.as_ref().filter(|_| update.refused);
            if guard.is_some_and(|guard| guard.has_stopped) {
                self.reply.truncate(start);
            }
            self.day = update.day.or(self.day);
            self.say(update.prose);
            self.view = update.view;
        }
        self.is_on_board &= self.view.study.is_some() || self.view.practice.is_some();
        is_done
    }

    fn send(&mut self, command: Command) -> bool {
        let update = self.engine.send(command);
        self.follow(update)
    }

    fn configure(&mut self, change: impl Fn(&mut Settings), confirmation: Prose) {
        let update = self.engine.configure(self.view.settings, change);
        if !update.refused {
            self.say(confirmation);
        }
        self.follow(update);
    }

    fn obey(&mut self, typed: Input) -> Result<(), Prose> {
        match typed {
            Input::Send(Command::Hint) => self.hint(),
            Input::Send(command) => {
                // A review left open would go on speaking of the game as it was.
                if self.view.study.is_some() {
                    self.send(Command::StudyClose);
                }
                let is_link = matches!(command, Command::OpenLink(_));
                let is_repeated = self.repeats_question(&command);
                let is_done = self.send(if is_repeated { Command::Confirm } else { command });
                if !is_done && self.view.question.is_some() {
                    self.say(say!("plain-question"));
                }
                self.is_on_board |= is_link && self.view.study.is_some();
            }
            Input::Moves(text) => self.play_typed(&text)?,
            Input::Board(opening) => self.is_on_board = self.send(opening),
            Input::BoardAtMistake(number) => self.is_on_board = self.at_mistake(number)?,
            Input::PositionLink => {
                let link = self.view.position_link.as_ref();
                self.say(format!("#{}", link.unwrap_or(&self.view.link)));
            }
            Input::Switch(switch, is_on) => self.configure(
                |settings| switch.set(settings, is_on),
                say!("plain-switched", name = switch.name(), on = is_on),
            ),
            Input::DrawFrom(filter) => {
                let kinds = RulesForm::of(self.view.current.rules).deals;
                let name = kinds.into_iter().find(|it| it.filter == filter).map(|it| it.name);
                let said = say!("plain-deals", name = name.unwrap_or_default());
                self.configure(|settings| settings.deals = filter, said);
            }
            Input::Speak(language) => {
                language::set(&mut self.engine.saver, language);
                // The view has its words, so a new one is needed.
                self.send(Command::Refresh);
                self.say(say!("plain-language", name = words::chosen().name()));
            }
            Input::AtMistake(number, command) => {
                if self.at_mistake(number)? {
                    self.send(command);
                    self.say_all(self.view.study.as_ref().map(|study| study.prose.clone()));
                }
            }
            Input::Course(part) => self.read_course(part),
            Input::Puzzle => {
                let levels = self.course().map(|course| course.levels).unwrap_or_default();
                let level = levels.iter().find(|level| level.is_current).or(levels.last());
                self.send(Command::Learn(level.map_or(Start::Level(1), |it| it.start.clone())));
            }
            Input::Try => {
                if self.view.study.is_some() || self.review().is_some() {
                    self.send(Command::StudyTry);
                }
            }
            Input::Auto => while self.send(Command::CoachStep) && turn::is_in_play(&self.view) {},
            Input::Calendar(month) => {
                let lines = calendar(&daily::scores(&mut self.engine.saver), month)?;
                self.say_all(lines);
            }
            Input::Daily(part, choice) => self.daily(part, choice)?,
            Input::Link => {
                let challenge = self.view.outcome.as_ref().map(|outcome| &outcome.challenge_link);
                self.say(format!("#{}", challenge.unwrap_or(&self.view.link)));
            }
            Input::Picture => {
                let saved = tui::save_picture(&mut self.engine.saver, &self.view)?;
                self.say(saved);
            }
            Input::Preview(text) => {
                let action = self.engine.read_line(&text).ok().and_then(|it| it.first().copied());
                let preview = action.and_then(|it| Some((it, self.engine.preview(it)?)));
                let (action, preview) = preview.ok_or_else(|| say!("plain-no-preview"))?;
                self.say(describe::preview(action, &preview));
            }
            Input::QuickPlay(is_on) => self.configure(
                |it| (it.auto_deal, it.auto_move, it.quick_offered) = (is_on, is_on, true),
                say!("terminal-quick-switched", on = is_on),
            ),
            Input::Terms => {
                let entry = |(name, about)| say!("plain-entry", name = name, about = about);
                self.say_all(Guide::default().terms.into_iter().map(entry));
            }
            Input::BestLine => {
                let review = self.review();
                self.say_all(review.as_ref().map(report::best_line));
            }
            Input::Games => self.say_all(describe::games()),
            Input::Help => self.say_all(describe::help(self.view.rules)),
            Input::Review => self.read_review(),
            Input::Row => {
                self.offers = Prose::default();
                let task = self.view.practice.clone();
                self.say_all(task.map(|task| task.prose.then(task.feedback)));
                self.describe();
            }
            Input::Share => {
                let outcome = self.view.outcome.as_ref().ok_or_else(|| say!("plain-not-over"))?;
                self.say(outcome.share.clone());
            }
            Input::Stats => self.stats()?,
            Input::Tips => self.say_all(Guide::for_rules(self.view.rules).tips),
            Input::Verdict => self.verdict()?,
            Input::Words => {
                self.in_words = !self.in_words;
                self.describe();
            }
            Input::Quit => {}
        }
        Ok(())
    }

    fn play_typed(&mut self, text: &str) -> Result<(), Prose> {
        match self.engine.read_line(text).as_deref() {
            Ok(&[action]) => return self.obey(Input::Send(Command::Play(action))),
            Ok([]) | Err(_) if !typed::names_a_move(text) => return Err(unknown_command(text)),
            Err(fault) => self.say(fault),
            // A task judges each move as it comes.
            Ok(line) if self.view.practice.is_some() => {
                line.iter().all(|&action| self.send(Command::Play(action)));
            }
            Ok(line) => return self.obey(Input::Send(Command::PlayLine(line.to_vec()))),
        }
        Ok(())
    }

    /// Whether the command is the move that has just been questioned.
    fn repeats_question(&self, command: &Command) -> bool {
        let Some(question) = &self.view.question else { return false };
        match *command {
            Command::Play(action) => action == question.action,
            Command::MovePile { card, .. } => self.view.board.piles.iter().any(|pile| {
                pile.card == card
                    && matches!(pile.targets[..], [it] if it.action == question.action)
            }),
            _ => false,
        }
    }

    /// States the rules, unless they are the usual ones.
    fn introduce(&mut self) {
        if !RulesForm::of(self.view.rules).is_plain {
            self.say(self.view.rules_prose.clone());
        }
        self.say_all(self.view.challenge.clone());
    }

    fn describe(&mut self) {
        let mut lines = describe::row(&self.view);
        // The session says the plan itself, as it is switched on.
        lines.retain(|line| !self.reply.contains(line));
        self.say_all(lines);
        let streak = daily::streak(&mut self.engine.saver, &self.view);
        self.say_all(streak);
        self.say(describe::prospects(&self.view));
        let offers = self.view.practice.as_ref().map(course::offers).unwrap_or_default();
        if std::mem::replace(&mut self.offers, offers.clone()) != offers
            || !turn::is_in_play(&self.view)
        {
            self.say(offers);
        }
        self.say_verdict();
        if self.view.offers_quick_play {
            self.configure(|settings| settings.quick_offered = true, say!("plain-offer-quick"));
        }
    }

    fn say_verdict(&mut self) {
        let verdict = self.view.verdict.as_ref();
        self.say_all(verdict.map(|verdict| say!("plain-verdict", verdict = &verdict.text)));
    }
}
