//! The one stored form of a game: for saving, history, export and replay.

mod day;
mod help;
mod merge;
mod notes;
mod reader;
mod side_lines;
mod text;

use accordion_core::{Action, DealNumber, Deck, Position, Rank, Rules};
use serde::{Deserialize, Serialize};

use crate::Date;
use crate::review::Looked;
pub(crate) use day::Daily;
pub(crate) use help::{Help, HelpLevel};
pub use merge::Changes;
pub use notes::Skill;
pub(crate) use notes::{Challenge, Notes, StoredSkill};
pub use reader::ExportReader;
pub(crate) use side_lines::{SideLines, tried};
pub use text::RecordError;

/// The last millisecond of the year 9999, so that every stored time fits JavaScript and SQLite.
pub(crate) const LAST_TIME: u64 = 253_402_300_799_999;
/// A longer wait between actions is a break, not play.
const LONGEST_THOUGHT_MS: u64 = 60_000;

/// A game, checked by replaying it. As text it is one line of JSON, described in
/// `docs/formats.md`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string", rename = "RecordText"))]
pub struct Record {
    id: String,
    terms: Box<Terms>,
    pub(crate) notes: Box<Notes>,
    actions: Vec<Action>,
    /// How many of `actions` stand. The rest are there to be redone.
    cursor: usize,
    /// The rank that the player has marked.
    pub(crate) marked: Option<Rank>,
    /// Whether the guard is on.
    pub(crate) guided: bool,
    /// Whether the plan is shown in this game, whatever the setting.
    pub(crate) planned: bool,
    /// Whether the player has chosen another kind of deal since this graded one began.
    pub(crate) has_new_filter: bool,
    help: Help,
    replayed: bool,
    started_at: u64,
    updated_at: u64,
    /// Counts changes, to order copies when the clock has stood still or gone back.
    revision: u32,
    played_ms: u64,
    /// The first finish, which never changes.
    result: Option<Box<Finish>>,
    /// The best finish after that, if undo led to a better one.
    better: Option<Box<Finish>>,
}

/// What is settled before a game's first action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub rules: Rules,
    pub honest: bool,
    pub number: Option<DealNumber>,
    pub daily: Option<Date>,
    pub deck: Deck,
}

impl Terms {
    /// Whether these are only the first cards of a numbered deal.
    pub fn is_short_deal(&self) -> bool {
        self.number.is_some() && self.deck.cards().len() < 52
    }
}

/// A finish. It is kept apart from `actions`, which undo may rewrite.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub piles: usize,
    /// Replaying the line tells this, so it is not stored.
    #[serde(skip)]
    pub won: bool,
    pub assisted: bool,
    pub at: u64,
    pub line: Vec<Action>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skill: Option<StoredSkill>,
}

impl Finish {
    /// Less is better: fewer piles, and then the right card on top.
    pub fn shortfall(&self) -> (usize, bool) {
        (self.piles, !self.won)
    }
}

impl Record {
    /// The most bytes that a record's text may have; a full game takes under 3,000.
    pub const LONGEST: usize = 65_536;

    pub(crate) fn new(id: String, terms: Terms, now: u64) -> Self {
        Self {
            id,
            terms: Box::new(terms),
            notes: Box::default(),
            actions: Vec::new(),
            cursor: 0,
            marked: None,
            guided: false,
            planned: false,
            has_new_filter: false,
            help: Help::default(),
            replayed: false,
            started_at: now,
            updated_at: now,
            revision: 0,
            played_ms: 0,
            result: None,
            better: None,
        }
    }

    /// What tells this game from every other, so that it counts once.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The position before the first action.
    pub fn start(&self) -> Position {
        Position::new(self.terms.rules, self.terms.deck)
    }

    /// The position after the actions that stand.
    pub(crate) fn position(&self) -> Position {
        let start = self.start();
        start.after(self.standing()).unwrap_or(start)
    }

    /// The actions of the best finish or, before there is one, those that stand.
    pub fn line(&self) -> &[Action] {
        self.best_finish().map_or(self.standing(), |finish| &finish.line)
    }

    /// Whether this is an attempt at a lesson or a puzzle. It is stored as a game is, but is
    /// never the current game, and is left out of past games and statistics.
    pub fn is_practice(&self) -> bool {
        self.notes.practice.is_some()
    }

    /// How well the game was played to its first finish, if that was measured.
    pub fn skill(&self) -> Option<Skill> {
        self.first_finish()?.skill.as_ref().map(StoredSkill::skill)
    }

    pub(crate) fn terms(&self) -> &Terms {
        &self.terms
    }

    pub(crate) fn rules(&self) -> Rules {
        self.terms.rules
    }

    pub(crate) fn help(&self) -> Help {
        self.help
    }

    pub(crate) fn standing(&self) -> &[Action] {
        &self.actions[..self.cursor]
    }

    pub(crate) fn redoable(&self) -> Option<Action> {
        self.actions.get(self.cursor).copied()
    }

    /// Whether the game has been along `line`, even if that was undone.
    pub(crate) fn has_followed(&self, line: &[Action]) -> bool {
        self.actions.starts_with(line)
    }

    pub(crate) fn is_touched(&self) -> bool {
        !self.actions.is_empty()
    }

    /// An untouched deal is no part of the history. An attempt is, as it holds a lesson's place.
    pub(crate) fn is_in_history(&self) -> bool {
        self.is_touched() || self.is_practice()
    }

    pub(crate) fn is_replayed(&self) -> bool {
        self.replayed
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.result.is_some()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.best_finish().is_some_and(|finish| finish.won)
    }

    /// The finish that `line` made, if it is one that is kept.
    pub(crate) fn finish_by(&mut self, line: &[Action]) -> Option<&mut Finish> {
        let finishes = self.result.iter_mut().chain(&mut self.better);
        finishes.map(|finish| &mut **finish).find(|finish| finish.line == line)
    }

    pub(crate) fn first_finish(&self) -> Option<&Finish> {
        self.result.as_deref()
    }

    pub(crate) fn best_finish(&self) -> Option<&Finish> {
        self.better.as_deref().or(self.first_finish())
    }

    /// When the game was first finished, or else last played. Practice keeps the time that it was
    /// begun, so that coming back to an old puzzle does not reorder the results.
    pub(crate) fn at(&self) -> u64 {
        if self.is_practice() {
            return self.started_at;
        }
        self.first_finish().map_or(self.updated_at, |finish| finish.at)
    }

    /// When it last changed, in Unix milliseconds.
    pub fn updated_at(&self) -> u64 {
        self.updated_at
    }

    pub(crate) fn played_ms(&self) -> u64 {
        self.played_ms
    }

    pub(crate) fn mark_replayed(&mut self) {
        self.replayed = true;
    }

    /// This game as a replay, if the history shows that its cards were known before it began.
    /// A store that could not answer its [`Lookup`](crate::Lookup) in time saves this instead.
    #[must_use]
    pub fn knowing(mut self, found: &crate::LookupResult) -> Self {
        let is_before = |other: &Self| other.started_at < self.started_at;
        self.replayed |= found.earlier.iter().any(is_before) || found.gives_away(&self);
        self
    }

    pub(crate) fn add_help(&mut self, help: Help) {
        self.help = self.help.with(help);
    }

    pub(crate) fn count_hint(&mut self) {
        self.help.hints = self.help.hints.saturating_add(1);
    }

    pub(crate) fn count_verdict(&mut self) {
        self.help.verdict = true;
    }

    /// Counts what the analysis board has shown of these cards, and says whether that is new help.
    /// After the finish only the answers matter, as a win that follows them is the coach's.
    pub(crate) fn count_look(&mut self, looked: Looked) -> bool {
        let before = self.help;
        if !self.is_finished() || looked == Looked::AtAnswers && !self.is_won() {
            self.help.undos = self.help.undos.max((looked == Looked::AtOtherMoves).into());
            self.help.verdict |= looked == Looked::AtAnswers;
        }
        self.help != before
    }

    pub(crate) fn count_stop(&mut self) {
        self.help.stops = self.help.stops.saturating_add(1);
    }

    /// The help with which one of its finishes was reached.
    pub(crate) fn help_at(&self, finish: &Finish) -> HelpLevel {
        if !finish.assisted && Some(finish) == self.first_finish() {
            return HelpLevel::None;
        }
        let won_with = self.notes.won_with.filter(|_| finish.won);
        won_with.unwrap_or(self.help.level()).max(HelpLevel::Undo)
    }

    /// The least help with which it was won, if it was.
    pub(crate) fn won_with(&self) -> Option<HelpLevel> {
        let finishes = self.first_finish().into_iter().chain(self.best_finish());
        finishes.filter(|finish| finish.won).map(|finish| self.help_at(finish)).min()
    }

    /// What a guided game has cost, until its first win. The live verdict counts as a hint.
    pub(crate) fn stops_and_hints(&self) -> Option<(u32, u32)> {
        let Help { stops, hints, verdict, guarded, .. } = self.help;
        let now = (guarded && self.guided).then_some((stops, hints.saturating_add(verdict.into())));
        self.notes.won_after.or(now)
    }

    /// Forgets what could be redone.
    pub(crate) fn drop_undone(&mut self) {
        self.actions.truncate(self.cursor);
    }

    /// Adds a legal action.
    pub(crate) fn advance(&mut self, action: Action, now: u64) {
        // Repeating what was undone keeps the rest of it to be redone.
        if self.redoable() != Some(action) {
            self.actions.truncate(self.cursor);
            self.actions.push(action);
        }
        self.cursor += 1;
        self.help.guarded |= self.guided;
        self.updated_at = self.updated_at.max(now);
    }

    /// Makes a legal line the one that stands. That counts as an undo, unless it stood already.
    pub(crate) fn jump_to(&mut self, line: &[Action]) {
        if line != self.standing() {
            self.help.undos = self.help.undos.saturating_add(1);
        }
        if !self.has_followed(line) {
            self.actions = line.to_vec();
        }
        self.cursor = line.len();
    }

    /// The finish that the standing actions make, if they lead to `end`.
    pub(crate) fn finish_at(&self, end: &Position) -> Finish {
        Finish {
            piles: end.piles(),
            won: end.is_won(),
            assisted: self.help.is_used(),
            at: self.updated_at,
            line: self.standing().to_vec(),
            skill: None,
        }
    }

    /// Keeps the first finish and, outside honest mode, any that beats the best so far.
    fn offer(&mut self, finish: Finish) {
        match self.best_finish() {
            None => self.result = Some(Box::new(finish)),
            Some(best) if finish.shortfall() < best.shortfall() && !self.terms.honest => {
                self.better = Some(Box::new(finish));
            }
            Some(_) => {}
        }
    }

    /// Records the finish if the game is over at `end`, as a deal with no move is from the start.
    pub(crate) fn note_finish(&mut self, end: &Position) {
        if end.is_won() && !self.is_won() && self.help.is_used() {
            self.notes.won_with = Some(self.help.level());
            self.notes.won_after = self.stops_and_hints();
        }
        if end.is_over() {
            self.offer(self.finish_at(end));
        }
    }

    fn forget_finishes(&mut self) {
        (self.result, self.better) = (None, None);
    }

    /// Dates a change, and counts the time since `before` if that was this game under way.
    pub(crate) fn stamp(&mut self, before: Option<&Self>, now: u64) {
        let is_under_way =
            |before: &&Self| before.id == self.id && before.is_touched() && !before.is_finished();
        let since = before.filter(is_under_way).map_or(now, |before| before.updated_at);
        let thought = now.saturating_sub(since).min(LONGEST_THOUGHT_MS);
        self.played_ms = (self.played_ms + thought).min(LAST_TIME);
        self.updated_at = self.updated_at.max(now);
        self.revision = self.revision.saturating_add(1);
    }
}
