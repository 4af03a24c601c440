//! A front end for tests: it answers every request at once and keeps the last save.

mod history;
mod learner;

use accordion_core::{Action, Rules};
use accordion_session::{Command, DealChoice, Record, Session, Settings, Update, View, Worker};

pub use {history::History, learner::Learner};

/// Under the open rules: won by [`WIN`], and left at two piles by [`LOSS`].
pub const CARDS: &str = "6S 9H KC 9C 6H";
pub const WIN: &str = "9C>KC 6H>6S 9H>6H 9C>9H";
pub const LOSS: &str = "6H>9H 6H>6S 9C>KC";

pub struct Player {
    pub session: Session,
    pub view: View,
    /// The last record saved: the game's, or an attempt's.
    pub saved: Record,
    /// The game to resume.
    pub current: Record,
    pub now: u64,
}

impl Player {
    pub fn resuming(record: Option<Record>) -> Self {
        Self::starting(Settings::default(), record)
    }

    pub fn starting(settings: Settings, record: Option<Record>) -> Self {
        let now = 1_800_000_000_000;
        let (session, update) = Session::start(1, now, settings, record.clone());
        let current = update.save.or(record).unwrap();
        Self { session, view: update.view, saved: current.clone(), current, now }
    }

    pub fn new(rules: Rules, honest: bool, deal: DealChoice) -> Self {
        let mut player = Self::resuming(None);
        player.send(Command::NewGame { rules, honest, deal });
        player
    }

    pub fn with_cards(rules: Rules, honest: bool, cards: &str) -> Self {
        Self::new(rules, honest, DealChoice::Cards(cards.parse().unwrap()))
    }

    pub fn with_deal(rules: Rules, number: u64) -> Self {
        Self::new(rules, false, DealChoice::Number(accordion_core::DealNumber::new(number)))
    }

    /// Sends a command and leaves its requests unanswered.
    pub fn send_only(&mut self, command: Command) -> Update {
        self.now += 1_000;
        let update = self.session.apply(command, self.now);
        self.view = update.view.clone();
        update.save.iter().for_each(|record| self.current = record.clone());
        update.save.iter().chain(&update.records).for_each(|record| self.saved = record.clone());
        update
    }

    /// Returns all that was said.
    pub fn send(&mut self, command: Command) -> String {
        let update = self.send_only(command);
        let mut said = update.prose.to_string();
        for request in update.requests {
            let answer = Worker::default().answer(&crossed(&request), &|| false);
            said += &self.send(Command::Answer(crossed(&answer)));
        }
        said
    }

    pub fn play(&mut self, line: &str) {
        for action in line.split_whitespace().map(|it| it.parse::<Action>().unwrap()) {
            let said = self.send(Command::Play(action));
            assert!(said.starts_with("Dealt") || said.starts_with("Moved"), "{action}: {said}");
        }
    }

    /// Plays a move, even if it covers a sweeper.
    pub fn insist(&mut self, action: Action) -> String {
        let said = self.send(Command::Play(action));
        if self.view.question.is_some() { self.send(Command::Confirm) } else { said }
    }

    pub fn undo(&mut self, times: usize) {
        for _ in 0..times {
            assert_eq!(self.send(Command::Undo), "Undone.");
        }
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.view.settings;
        change(&mut settings);
        self.send(Command::Configure(settings));
    }

    pub fn row(&self) -> String {
        self.view.board.piles.iter().map(|pile| pile.card.to_string()).collect::<Vec<_>>().join(" ")
    }
}

/// A request or an answer, as it arrives after crossing to or from a Web Worker.
fn crossed<T: serde::Serialize + serde::de::DeserializeOwned>(message: &T) -> T {
    serde_json::from_str(&serde_json::to_string(message).unwrap()).unwrap()
}

/// Stores keep these columns as they were. An upgrade makes only the score again.
pub fn assert_columns(record: &Record, stored: &str) {
    let mut stored: serde_json::Value = serde_json::from_str(stored).unwrap();
    let summary = serde_json::to_value(record.summary()).unwrap();
    stored["score"] = summary["score"].clone();
    assert_eq!(summary, stored);
}
