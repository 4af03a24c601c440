//! A session wired to storage, shared by the full-screen game and plain mode.

use accordion_session::{Command, Session, Settings, Update, View, Worker};

use crate::clock;
use crate::report::counted;
use crate::store::{Keeper, Store};

const SETTINGS: &str = "settings";

pub struct Engine {
    session: Session,
    pub keeper: Keeper,
    /// The id of the game in play.
    game: String,
}

impl Engine {
    /// Resumes the current game, then carries out `opening`. `adjust` changes the stored
    /// settings for this run alone.
    pub fn start(
        mut keeper: Keeper,
        opening: Option<Command>,
        adjust: impl FnOnce(&mut Settings),
    ) -> (Self, Update) {
        let mut settings = keeper.load(SETTINGS);
        adjust(&mut settings);
        let current = keeper.attempt(Store::current).flatten();
        let (session, update) = Session::start(clock::seed(), clock::now(), settings, current);
        let mut engine = Self { session, keeper, game: update.view.game.clone() };
        let mut update = engine.settle(update);
        if let Some(command) = opening {
            let mut requests = update.requests;
            update = engine.send(command);
            requests.retain(|request| update.pending.contains(&request.id));
            update.requests.extend(requests);
        }
        (engine, update)
    }

    /// Carries out a command. By the time it returns, its effects are saved.
    pub fn send(&mut self, command: Command) -> Update {
        let update = self.session.apply(command, clock::now());
        self.settle(update)
    }

    /// Changes the settings in force, and makes the same change to those stored.
    pub fn configure(&mut self, mut settings: Settings, change: impl Fn(&mut Settings)) -> Update {
        let mut stored = self.keeper.load(SETTINGS);
        change(&mut stored);
        self.keeper.keep(SETTINGS, &stored);
        change(&mut settings);
        self.send(Command::Configure(settings))
    }

    /// The streak in a sentence, when a daily deal has just been finished.
    pub fn daily_streak(&mut self, view: &View) -> Option<String> {
        let today =
            clock::today().ok().filter(|_| view.daily.is_some() && view.outcome.is_some())?;
        let streak = self.keeper.attempt(|store| store.statistics(&view.game, today))?.daily_streak;
        Some(format!("Daily streak: {}.", counted(streak.current, "day")))
    }

    fn settle(&mut self, mut update: Update) -> Update {
        // An answer may resume an earlier game, which then has a question of its own.
        while let Some(recall) = update.lookup.take().and_then(|lookup| self.keeper.recall(&lookup))
        {
            let mut recalled = self.session.apply(recall, clock::now());
            recalled.save = recalled.save.or(update.save);
            recalled.requests.extend(update.requests);
            recalled.requests.retain(|request| recalled.pending.contains(&request.id));
            if recalled.message.is_empty() {
                recalled.message = update.message;
            }
            update = recalled;
        }
        if let Some(record) = update.save.take() {
            self.keeper.save(record);
        }
        if self.game != update.view.game {
            self.game.clone_from(&update.view.game);
            self.keeper.tidy();
        }
        update
    }
}

/// Answers an update's requests on this thread, and those that follow from them, for callers
/// with nothing else to do. Returns every update, the given one first.
pub fn answer_now(first: Update, mut send: impl FnMut(Command) -> Update) -> Vec<Update> {
    let mut worker = Worker::default();
    let mut requests = first.requests.clone();
    let mut updates = vec![first];
    while !requests.is_empty() {
        let update = send(Command::Answer(worker.answer(&requests.remove(0), &|| false)));
        requests.retain(|request| update.pending.contains(&request.id));
        requests.extend(update.requests.iter().cloned());
        updates.push(update);
    }
    updates
}
