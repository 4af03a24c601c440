//! The one stored form of a game: for saving, history, export and replay.

use std::{fmt, str::FromStr};

use accordion_core::{Action, DealNumber, Deck, IllegalAction, Position, Rules, Variant};
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::Date;
use crate::summary::fingerprint;

const VERSION: u64 = 1;
/// The last millisecond of the year 9999, so that every stored time fits JavaScript and SQLite.
pub(crate) const LAST_TIME: u64 = 253_402_300_799_999;

/// A game, checked by replaying it. As text it is one line of JSON, described in
/// `docs/formats.md`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string", rename = "RecordText"))]
pub struct Record(pub(crate) Box<Fields>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fields {
    version: u64,
    pub id: String,
    rules: Variant,
    free_move: bool,
    pub honest: bool,
    pub deal: Option<DealNumber>,
    pub daily: Option<Date>,
    pub cards: Deck,
    pub actions: Vec<Action>,
    /// How many of `actions` stand. The rest are there to be redone.
    pub cursor: usize,
    pub help: Help,
    pub replayed: bool,
    pub started_at: u64,
    pub updated_at: u64,
    /// Counts changes, to order copies when the clock has stood still or gone back.
    #[serde(default)]
    pub revision: u32,
    pub played_ms: u64,
    /// The first finish, which never changes.
    pub result: Option<Finish>,
    /// The best finish after that, if undo led to fewer piles.
    pub better: Option<Finish>,
}

/// Help taken. Undo does not restore these counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Help {
    pub undos: u32,
    pub hints: u32,
    pub verdict: bool,
}

impl Help {
    pub fn is_used(self) -> bool {
        self != Self::default()
    }
}

/// A finish. It is kept apart from `actions`, which undo may rewrite.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub piles: usize,
    pub assisted: bool,
    pub at: u64,
    pub line: Vec<Action>,
}

/// Why some text is not a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The text is over [`Record::LONGEST`].
    #[error("this is too long to be a saved game (the limit is {} bytes)", Record::LONGEST)]
    TooLong,
    /// A later release wrote the record.
    #[error("this game was saved by a newer Accordion (format {0}); update to open it")]
    Newer(u64),
    /// The text is not a record's JSON.
    #[error("this is not a saved game: {0}")]
    Malformed(String),
    /// The action at this index cannot be played.
    #[error("the saved game does not replay: at action {}, {}", .0 + 1, .1)]
    Illegal(usize, IllegalAction),
}

impl Record {
    /// The most bytes that a record's text may have; a full game takes under 3,000.
    pub const LONGEST: usize = 65_536;

    pub(crate) fn new(id: String, rules: Rules, cards: Deck, now: u64) -> Self {
        Self(Box::new(Fields {
            version: VERSION,
            id,
            rules: rules.variant(),
            free_move: rules.free_move(),
            honest: false,
            deal: None,
            daily: None,
            cards,
            actions: Vec::new(),
            cursor: 0,
            help: Help::default(),
            replayed: false,
            started_at: now,
            updated_at: now,
            revision: 0,
            played_ms: 0,
            result: None,
            better: None,
        }))
    }

    /// What tells this game from every other, so that it counts once.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// The position before the first action.
    pub fn start(&self) -> Position {
        Position::new(self.rules(), self.0.cards)
    }

    /// The actions of the best finish or, before there is one, those that stand.
    pub fn line(&self) -> &[Action] {
        self.best_finish().map_or(self.standing(), |finish| &finish.line)
    }

    /// One record from two copies of a game, as two windows or an import may hold: the later
    /// copy's progress, the finishes, and all the help taken. On a tie `self` wins.
    /// Records of different games do not merge, and `self` comes back as it was.
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        if !self.is_same_game(&other) {
            return self;
        }
        let age = |record: &Self| (record.0.updated_at, record.0.revision);
        let (mut later, earlier) =
            if age(&self) >= age(&other) { (self, other) } else { (other, self) };
        let (kept, old) = (&mut *later.0, *earlier.0);
        kept.help.undos = kept.help.undos.max(old.help.undos);
        kept.help.hints = kept.help.hints.max(old.help.hints);
        kept.help.verdict |= old.help.verdict;
        kept.replayed |= old.replayed;
        kept.played_ms = kept.played_ms.max(old.played_ms);
        let (result, better) = (kept.result.take(), kept.better.take());
        let mut finishes: Vec<_> =
            [result, better, old.result, old.better].into_iter().flatten().collect();
        finishes.sort_by_key(|finish| finish.at);
        finishes.into_iter().for_each(|finish| later.offer(finish));
        later
    }

    /// If two windows each finished this game, by different lines, both finishes count. This
    /// gives `self` as a replayed game with an id of its own, always the same, to shelve instead.
    pub fn rival_of(&self, stored: &Self) -> Option<Self> {
        let (ours, theirs) = (self.0.result.as_ref()?, stored.0.result.as_ref()?);
        (self.is_same_game(stored) && ours.line != theirs.line).then(|| {
            let line: String = ours.line.iter().map(Action::to_string).collect();
            let mut rival = self.clone();
            rival.0.id = format!("{:.47}-{}", self.id(), fingerprint(line.bytes()));
            rival.0.replayed = true;
            rival
        })
    }

    /// Whether the two are copies of one game: the same id, rules and cards.
    pub fn is_same_game(&self, other: &Self) -> bool {
        (self.id(), self.rules(), self.0.cards) == (other.id(), other.rules(), other.0.cards)
    }

    pub(crate) fn rules(&self) -> Rules {
        Rules::new(self.0.rules).with_free_move(self.0.free_move)
    }

    pub(crate) fn standing(&self) -> &[Action] {
        &self.0.actions[..self.0.cursor]
    }

    pub(crate) fn is_touched(&self) -> bool {
        !self.0.actions.is_empty()
    }

    pub(crate) fn best_finish(&self) -> Option<&Finish> {
        self.0.better.as_ref().or(self.0.result.as_ref())
    }

    /// Keeps the first finish and, outside honest mode, any that beats the best so far.
    pub(crate) fn offer(&mut self, finish: Finish) {
        match self.best_finish() {
            None => self.0.result = Some(finish),
            Some(best) if finish.piles < best.piles && !self.0.honest => {
                self.0.better = Some(finish)
            }
            Some(_) => {}
        }
    }

    fn check(&self) -> Result<(), RecordError> {
        let Fields { id, deal, cards, actions, cursor, result, better, .. } = &*self.0;
        let require = |holds: bool, fault: &str| {
            if holds { Ok(()) } else { Err(RecordError::Malformed(fault.to_owned())) }
        };
        let replay =
            |line| self.start().after(line).map_err(|(at, why)| RecordError::Illegal(at, why));

        let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        require(
            is_plain && (1..=64).contains(&id.len()),
            "its id is not 1 to 64 letters and digits",
        )?;
        require(
            deal.is_none_or(|deal| deal.deck() == *cards),
            "its cards are not those of its deal number",
        )?;
        require(*cursor <= actions.len(), "its cursor is past its last action")?;
        let finishes = || result.iter().chain(better);
        let is_better =
            |better: &Finish| result.as_ref().is_some_and(|first| better.piles < first.piles);
        require(better.as_ref().is_none_or(is_better), "its better finish is no better")?;
        let finished_at = finishes().map(|finish| finish.at).max().unwrap_or(0);
        let times = [self.0.started_at, self.0.updated_at, self.0.played_ms, finished_at];
        require(times.iter().all(|&time| time <= LAST_TIME), "one of its times is out of range")?;
        replay(actions)?;
        for finish in finishes() {
            let end = replay(&finish.line)?;
            require(
                end.is_over() && end.piles() == finish.piles,
                "its result is not where its line ends",
            )?;
        }
        Ok(())
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        #[serde(expecting = "a JSON object")]
        struct Header {
            version: u64,
        }

        if text.len() > Self::LONGEST {
            return Err(RecordError::TooLong);
        }
        let text = text.trim_start_matches('\u{feff}');
        // The parser quotes what it found, which may be most of the text.
        let malformed = |error: serde_json::Error| {
            let cause = match error.classify() {
                Category::Syntax => format!("it is not valid JSON at column {}", error.column()),
                Category::Eof => "it is cut short".to_owned(),
                _ => error.to_string(),
            };
            RecordError::Malformed(cause.chars().filter(|c| !c.is_control()).take(200).collect())
        };
        match serde_json::from_str::<Header>(text).map_err(malformed)?.version {
            VERSION => {}
            0 => return Err(RecordError::Malformed("there is no format 0".to_owned())),
            newer => return Err(RecordError::Newer(newer)),
        }
        let record = Self(serde_json::from_str(text).map_err(malformed)?);
        record.check()?;
        Ok(record)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(&self.0).map_err(|_| fmt::Error)?)
    }
}

impl TryFrom<String> for Record {
    type Error = RecordError;

    fn try_from(text: String) -> Result<Self, RecordError> {
        text.parse()
    }
}

impl From<Record> for String {
    fn from(record: Record) -> Self {
        record.to_string()
    }
}
