//! Carrying out plain mode's orders, and gathering the reply.

mod coaching;

use accordion_session::words::{self, Prose};
use accordion_session::{
    Command, Date, Guide, RulesForm, Settings, Start, Trend, Update, View, say,
};

use super::order::Order;
use super::{course, daily, describe};
use crate::engine::{Engine, answer_now};
use crate::store::Store;
use crate::{clock, language, notation, report, tui, turn};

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
    trouble: Option<String>,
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
            trouble: None,
        };
        dialogue.follow(update);
        let view = dialogue.view.clone();
        if view.course.is_some() {
            dialogue.read_course(course::door);
            return dialogue;
        }
        if is_resumed || dialogue.reply.is_empty() {
            dialogue.say(say!("plain-title", title = &view.title));
        }
        dialogue.introduce();
        dialogue.say(say!("plain-opening", stock = view.board.stock));
        if is_resumed && dialogue.engine.keeper.attempt(Store::has_no_games) == Some(true) {
            dialogue.say(say!("plain-newcomer"));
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
        let trouble = self.engine.keeper.trouble();
        if trouble != self.trouble {
            self.say(trouble.as_ref().map_or_else(|| say!("plain-saving-again"), Prose::from));
            self.trouble = trouble;
        }
        let write = |line: Prose| if self.in_words { line.spoken() } else { line.to_string() };
        self.reply.drain(..).map(|line| write(line) + "\n").collect()
    }

    pub fn answer(&mut self, order: Result<Order, Prose>) {
        self.keep_date();
        let before = self.view.clone();
        if let Err(reason) = order.and_then(|order| self.obey(order)) {
            return self.say(say!("plain-sorry", reason = reason));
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
            (view.game.clone(), view.board.clone(), state, watched)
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
        let mut is_done = true;
        for update in answer_now(update, |command| self.engine.send(command)) {
            is_done &= !update.refused;
            self.say(update.prose);
            self.view = update.view;
        }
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

    fn obey(&mut self, order: Order) -> Result<(), Prose> {
        match order {
            Order::Send(Command::Hint) => self.hint(),
            Order::Send(command) => {
                // A review left open would go on speaking of the game as it was.
                if self.view.study.is_some() {
                    self.send(Command::StudyClose);
                }
                self.send(command);
            }
            Order::Switch(switch, is_on) => self.configure(
                |settings| switch.set(settings, is_on),
                say!("plain-switched", name = switch.name(), on = is_on),
            ),
            Order::DrawFrom(filter) => {
                let kinds = RulesForm::of(self.view.current.rules).deals;
                let name = kinds.into_iter().find(|it| it.filter == filter).map(|it| it.name);
                let said = say!("plain-deals", name = name.unwrap_or_default());
                self.configure(|settings| settings.deals = filter, said);
            }
            Order::Speak(language) => {
                language::set(&mut self.engine.keeper, language);
                // The view has its words, so a new one is needed.
                self.send(Command::Refresh);
                self.say(say!("plain-language", name = words::chosen().name()));
            }
            Order::AtMistake(number, command) => self.at_mistake(number, command)?,
            Order::Course(part) => self.read_course(part),
            Order::Puzzle => {
                let levels = self.course().map(|course| course.levels).unwrap_or_default();
                let level = levels.iter().find(|level| level.is_current).or(levels.last());
                self.send(Command::Learn(level.map_or(Start::Level(1), |it| it.start.clone())));
            }
            Order::Try => {
                if self.view.study.is_some() || self.review().is_some() {
                    self.send(Command::StudyTry);
                }
            }
            Order::Auto => while self.send(Command::CoachStep) && turn::is_in_play(&self.view) {},
            Order::Calendar(month) => {
                let lines = daily::calendar(&mut self.engine.keeper, month)?;
                self.say_all(lines);
            }
            Order::Link => {
                let challenge = self.view.outcome.as_ref().map(|outcome| &outcome.challenge_link);
                self.say(format!("#{}", challenge.unwrap_or(&self.view.link)));
            }
            Order::Picture => {
                let saved = tui::save_picture(&mut self.engine.keeper, &self.view)?;
                self.say(saved);
            }
            Order::Preview(action) => {
                let preview =
                    self.engine.preview(action).ok_or_else(|| say!("plain-no-preview"))?;
                self.say(describe::preview(action, &preview));
            }
            Order::QuickPlay(is_on) => self.configure(
                |it| (it.auto_deal, it.auto_move, it.quick_offered) = (is_on, is_on, true),
                say!("terminal-quick-switched", on = is_on),
            ),
            Order::Terms => {
                let entry = |(name, about)| say!("plain-entry", name = name, about = about);
                self.say_all(Guide::default().terms.into_iter().map(entry));
            }
            Order::BestLine => {
                let review = self.review();
                self.say_all(review.as_ref().map(report::best_line));
            }
            Order::Games => self.say_all(describe::games()),
            Order::Help => self.say_all(describe::help(self.view.rules)),
            Order::Review => self.read_review(),
            Order::Row => {
                self.offers = Prose::default();
                let task = self.view.practice.clone();
                self.say_all(task.map(|task| task.prose.then(task.feedback)));
                self.describe();
            }
            Order::Share => {
                let outcome = self.view.outcome.as_ref().ok_or_else(|| say!("plain-not-over"))?;
                self.say(outcome.share.clone());
            }
            Order::Stats => self.stats()?,
            Order::Tips => self.say_all(Guide::for_rules(self.view.rules).tips),
            Order::Verdict => self.verdict()?,
            Order::Words => {
                self.in_words = !self.in_words;
                self.describe();
            }
            Order::Quit => {}
        }
        Ok(())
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
        let streak = self.engine.daily_streak(&self.view);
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

    fn stats(&mut self) -> Result<(), Prose> {
        let today = notation::date(&[])?;
        let statistics =
            self.engine.keeper.attempt(|store| store.statistics(&self.view.current.id, today));
        let statistics = statistics.ok_or_else(|| say!("scoreboard-unreadable"))?;
        self.say(report::totals(&statistics));
        self.say(&statistics.caption);
        let latest = self.engine.keeper.attempt(|store| store.page(0, Trend::GAMES));
        let trend = Trend::of(&latest.unwrap_or_default());
        self.say_all(trend.map(|it| say!("plain-entry", name = it.title, about = it.text)));
        for tally in &statistics.tallies {
            let figures: Prose = report::tally(tally).into_iter().map(Prose::from).collect();
            self.say(say!("plain-entry", name = &tally.title, about = figures));
            self.say_all(tally.trend.iter().chain(&tally.note));
        }
        Ok(())
    }
}
