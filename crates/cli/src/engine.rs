//! A session wired to storage, shared by the full-screen game and plain mode.

use accordion_core::Action;
use accordion_session::view::Preview;
use accordion_session::{Command, Session, Settings, Update, View, Worker, say, text};

use crate::clock;
use crate::store::{Keeper, Store};

const SETTINGS: &str = "settings";
const PREVIOUS: &str = "previous";

pub struct Engine {
    session: Session,
    pub keeper: Keeper,
    /// The id of the game that undo returns to, as it is stored.
    previous: Option<String>,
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
        let is_damaged = keeper.attempt(|store| Ok(store.is_current_damaged())) == Some(true);
        let previous: Option<String> = keeper.load(PREVIOUS);
        let set_aside = previous.as_ref().and_then(|id| keeper.attempt(|store| store.game(id))?);

        let (mut session, mut update) =
            Session::start(clock::seed(), clock::now(), settings, current);
        if let Some(record) = set_aside {
            update = followed(update, session.apply(Command::SetAside(record), clock::now()));
        }
        if let Ok(today) = clock::today() {
            update = followed(update, session.apply(Command::Today(today), clock::now()));
        }
        let mut engine = Self { session, keeper, previous };
        update = engine.settle(update);
        if let Some(command) = opening {
            update = followed(update, engine.send(command));
        }
        if is_damaged {
            update.prose = say!("last-game-damaged").then(update.prose);
            update.message = update.prose.to_string();
            update.view.notice = Some(text!("last-game-damaged"));
        }
        (engine, update)
    }

    /// Carries out a command. By the time it returns, its effects are saved.
    pub fn send(&mut self, command: Command) -> Update {
        let refreshed = self.keeper.has_changed().then(|| self.apply(Command::Refresh));
        let update = self.apply(command);
        match refreshed {
            Some(refreshed) => followed(refreshed, update),
            None => update,
        }
    }

    fn apply(&mut self, command: Command) -> Update {
        let update = self.session.apply(command, clock::now());
        self.settle(update)
    }

    pub fn preview(&self, action: Action) -> Option<Preview> {
        self.session.preview(action)
    }

    /// Changes the settings in force and, unless that is refused, those stored.
    pub fn configure(&mut self, mut settings: Settings, change: impl Fn(&mut Settings)) -> Update {
        change(&mut settings);
        let update = self.send(Command::Configure(settings));
        if !update.refused {
            let mut stored = self.keeper.load(SETTINGS);
            change(&mut stored);
            self.keeper.keep(SETTINGS, &stored);
        }
        update
    }

    /// The streak in a sentence, when a daily deal has just been finished.
    pub fn daily_streak(&mut self, view: &View) -> Option<String> {
        let today =
            clock::today().ok().filter(|_| view.daily.is_some() && view.outcome.is_some())?;
        let streak = self.keeper.attempt(|store| store.statistics(&view.game, today))?.daily_streak;
        (streak.current > 0).then(|| text!("daily-streak", days = streak.current))
    }

    fn settle(&mut self, mut update: Update) -> Update {
        // A task that the answer starts would hide an unsaved game behind its own record.
        if !update.shelves.is_empty() {
            update.save.take().into_iter().for_each(|record| self.keeper.save(record));
            let records = self.keeper.shelved(&std::mem::take(&mut update.shelves));
            update = followed(update, self.session.apply(Command::Shelved(records), clock::now()));
        }
        // An answer may resume an earlier game, which then has a question of its own.
        while let Some(recall) = update.lookup.take().and_then(|lookup| self.keeper.recall(lookup))
        {
            update = followed(update, self.session.apply(recall, clock::now()));
        }
        if let Some(record) = update.save.take() {
            self.keeper.save(record);
        }
        if let Some(deck_key) = update.seen.take() {
            self.keeper.note_seen(deck_key);
        }
        if self.previous != update.view.previous {
            self.previous.clone_from(&update.view.previous);
            self.keeper.keep(PREVIOUS, &self.previous);
        }
        update
    }
}

/// Two updates as one: the later, with what the earlier left to be done or said.
fn followed(earlier: Update, mut later: Update) -> Update {
    later.save = later.save.or(earlier.save);
    later.seen = later.seen.or(earlier.seen);
    later.lookup = later.lookup.or(earlier.lookup);
    later.requests.extend(earlier.requests);
    later.requests.retain(|request| later.pending.contains(&request.id));
    if later.prose.is_empty() {
        later.refused |= earlier.refused;
        (later.message, later.prose) = (earlier.message, earlier.prose);
    }
    later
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
