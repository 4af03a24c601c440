//! A session wired to storage, shared by the full-screen game and plain mode.

use accordion_core::Action;
use accordion_session::view::Preview;
use accordion_session::words::Prose;
use accordion_session::{Command, Link, Session, Settings, Switch, Update, Worker, say, text};

use crate::clock;
use crate::store::{Saver, Store};

const SETTINGS: &str = "settings";
const PREVIOUS: &str = "previous";
const REAL_GAME: &str = "real game";

pub struct Engine {
    session: Session,
    pub saver: Saver,
    /// The id of the game that undo returns to, as it is stored.
    previous: Option<String>,
    /// The link of a game with real cards that is under way, which no record can hold.
    real_game: Option<Link>,
    pub is_script: bool,
}

impl Engine {
    /// Resumes the current game, then carries out `opening`. A script must mean the same for
    /// everyone, so it starts with no switch on, and is never taken for a newcomer.
    pub fn start(mut saver: Saver, mut opening: Vec<Command>, is_script: bool) -> (Self, Update) {
        let mut settings: Settings = saver.load(SETTINGS);
        if is_script {
            Switch::ALL.iter().for_each(|switch| switch.set(&mut settings, false));
        }
        let current = saver.attempt(Store::current).flatten();
        let is_damaged = saver.attempt(|store| Ok(store.is_current_damaged())) == Some(true);
        let previous: Option<String> = saver.load(PREVIOUS);
        let set_aside = previous.as_ref().and_then(|id| saver.attempt(|store| store.game(id))?);

        let (mut session, mut update) =
            Session::start(clock::seed(), clock::now(), settings, current);
        if let Some(record) = set_aside {
            update = followed(update, session.apply(Command::SetAside(record), clock::now()));
        }
        if let Ok(today) = clock::today() {
            update = followed(update, session.apply(Command::Today(today), clock::now()));
        }
        let real_game: Option<Link> = saver.load(REAL_GAME);
        let mut engine = Self { session, saver, previous, real_game: None, is_script };
        update = engine.settle(update);
        if opening.is_empty() && !is_script {
            opening.extend(real_game.clone().map(Command::OpenLink));
        }
        engine.real_game = real_game.filter(|_| !is_script);
        let mut said = Prose::default();
        for command in opening {
            let mut next = engine.send(command);
            said = said.then(next.prose);
            next.prose = said.clone();
            update = followed(update, next);
        }
        if is_damaged {
            update.prose = say!("last-game-damaged").then(update.prose);
            update.view.notice = Some(text!("last-game-damaged"));
        }
        (engine, update)
    }

    /// Carries out a command. By the time it returns, its effects are saved.
    pub fn send(&mut self, command: Command) -> Update {
        let refreshed = self.saver.has_changed().then(|| self.apply(Command::Refresh));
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

    pub fn read_line(&mut self, text: &str) -> Result<Vec<Action>, Prose> {
        self.session.read_line(text)
    }

    /// Changes the settings in force and, unless that is refused, those stored.
    pub fn configure(&mut self, in_force: Settings, change: impl Fn(&mut Settings)) -> Update {
        let changed = |mut settings| {
            change(&mut settings);
            settings
        };
        let update = self.send(Command::Configure(changed(in_force)));
        if !update.refused {
            // Either may have had the new value already.
            for before in [self.saver.load(SETTINGS), in_force] {
                self.saver.keep_change(SETTINGS, &before, &changed(before));
            }
        }
        update
    }

    /// Saves an update's changes, and answers its questions.
    fn settle(&mut self, mut update: Update) -> Update {
        // The answer may resume an earlier game, and then this one is not worth saving.
        if let Some(mut found) = update.lookup.take().and_then(|it| self.saver.look_up(&it)) {
            found.open_bests.take_if(|_| self.is_script);
            let answered = self.session.apply(Command::LookedUp(found), clock::now());
            return self.settle(followed(update, answered));
        }
        self.saver.save(update.save.take(), std::mem::take(&mut update.records));
        if let Some(deck_key) = update.revealed.take() {
            self.saver.note_revealed(&deck_key);
        }
        if !update.queries.is_empty() {
            let loaded = self.saver.answer(&std::mem::take(&mut update.queries));
            return followed(update, self.apply(Command::Loaded(loaded)));
        }
        if self.previous != update.view.previous {
            self.previous.clone_from(&update.view.previous);
            self.saver.keep(PREVIOUS, &self.previous);
        }
        let board = update.view.study.as_ref().filter(|it| it.setup.is_some() && it.play.is_none());
        let real_game = board.filter(|_| !self.is_script).map(|it| it.bookmark.clone());
        if self.real_game != real_game {
            self.saver.keep(REAL_GAME, &real_game);
            self.real_game = real_game;
        }
        update
    }
}

/// Two updates as one: the later, with what the earlier left to be done or said.
fn followed(earlier: Update, mut later: Update) -> Update {
    later.save = later.save.or(earlier.save);
    later.day = later.day.or(earlier.day);
    later.revealed = later.revealed.or(earlier.revealed);
    later.records.splice(..0, earlier.records);
    later.queries.extend(earlier.queries);
    later.steps.splice(..0, earlier.steps);
    later.lookup = later.lookup.or(earlier.lookup);
    later.requests.extend(earlier.requests);
    later.requests.retain(|request| later.pending.contains(&request.id));
    if later.prose.is_empty() {
        later.refused |= earlier.refused;
        later.prose = earlier.prose;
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
