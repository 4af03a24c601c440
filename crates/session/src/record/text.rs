//! A record as JSON, and the checks on reading one.

use std::{fmt, str::FromStr};

use accordion_core::{Action, Card, DealNumber, Deck, IllegalAction, Rank, Rules, quoted};
use serde::{Deserialize, Serialize};
use serde_json::{error::Category, value::RawValue};

use super::help::is_unset;
use super::{Challenge, Finish, Help, HelpLevel, LAST_TIME, Notes, Record, SideLines, Terms};
use crate::link::{read_line, spell_line};
use crate::words::{self, Prose};
use crate::{Date, say, text};

/// Why some text is not a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(false))]
#[non_exhaustive]
pub enum RecordError {
    /// The text is over [`Record::LONGEST`].
    TooLong,
    /// A later release wrote the record.
    Newer(u64),
    /// The text is not a record's JSON.
    Malformed(String),
    /// The action at this index cannot be played.
    Illegal(usize, IllegalAction),
}

impl RecordError {
    /// The fault as a sentence. It displays as a clause.
    pub fn prose(&self) -> Prose {
        self.worded(true)
    }

    fn worded(&self, alone: bool) -> Prose {
        match self {
            Self::TooLong => say!("record-too-long", bytes = Record::LONGEST, alone = alone),
            &Self::Newer(format) => say!("record-newer", format = format, alone = alone),
            Self::Malformed(cause) => say!("record-malformed", cause = cause, alone = alone),
            &Self::Illegal(index, reason) => {
                let cause = words::illegal_clause(reason);
                say!("record-illegal", action = index + 1, cause = cause, alone = alone)
            }
        }
    }
}

/// House rules, short deals and practice need format 2, which releases that lack them refuse.
fn version_for(record: &Record) -> u64 {
    let is_plain = record.rules().is_standard() && !record.terms.is_short_deal();
    if is_plain && !record.is_practice() { 1 } else { 2 }
}

#[derive(Serialize)]
struct Written<'a> {
    version: u64,
    id: &'a str,
    rules: String,
    free_move: bool,
    honest: bool,
    deal: Option<DealNumber>,
    daily: Option<Date>,
    cards: &'a Deck,
    actions: &'a [Action],
    cursor: usize,
    help: Help,
    replayed: bool,
    started_at: u64,
    updated_at: u64,
    revision: u32,
    played_ms: u64,
    result: Option<&'a Finish>,
    better: Option<&'a Finish>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    beat: Option<u8>,
    #[serde(skip_serializing_if = "is_unset")]
    beat_wrong_card: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    marked: Option<Rank>,
    #[serde(skip_serializing_if = "is_unset")]
    guided: bool,
    #[serde(skip_serializing_if = "is_unset")]
    plan: bool,
    #[serde(skip_serializing_if = "is_unset")]
    new_filter: bool,
    #[serde(skip_serializing_if = "is_unset")]
    won_with: Option<HelpLevel>,
    #[serde(skip_serializing_if = "is_unset")]
    won_after: Option<(u32, u32)>,
    #[serde(skip_serializing_if = "is_unset")]
    finished_on: Option<Date>,
    #[serde(skip_serializing_if = "is_unset")]
    lines: Vec<String>,
    #[serde(skip_serializing_if = "is_unset")]
    lines_forgotten: u32,
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Terms { rules, honest, number, daily, ref deck } = *self.terms;
        let named = if rules.is_standard() { Rules::new(rules.variant()) } else { rules };
        let written = Written {
            version: version_for(self),
            id: &self.id,
            // A preset's meaning is written, so that the record needs no table of presets.
            rules: named.spelled_out().to_string(),
            free_move: rules.free_move(),
            honest,
            deal: number,
            daily,
            cards: deck,
            actions: &self.actions,
            cursor: self.cursor,
            help: self.help,
            replayed: self.replayed,
            started_at: self.started_at,
            updated_at: self.updated_at,
            revision: self.revision,
            played_ms: self.played_ms,
            result: self.result.as_deref(),
            better: self.better.as_deref(),
            practice: self.notes.practice.as_deref(),
            kind: self.notes.kind.as_deref(),
            beat: self.notes.challenge.map(|it| it.piles),
            beat_wrong_card: self.notes.challenge.is_some_and(|it| it.wrong_card),
            marked: self.marked,
            guided: self.guided,
            plan: self.planned,
            new_filter: self.has_new_filter,
            won_with: self.notes.won_with,
            won_after: self.notes.won_after,
            finished_on: self.notes.finished_on,
            lines: self.notes.lines.iter().map(spell_line).collect(),
            lines_forgotten: self.notes.lines.forgotten,
        };
        f.write_str(&serde_json::to_string(&written).map_err(|_| fmt::Error)?)
    }
}

fn malformed(cause: Prose) -> RecordError {
    RecordError::Malformed(cause.to_string())
}

pub(super) fn not_json(error: &serde_json::Error) -> RecordError {
    malformed(match error.classify() {
        Category::Eof => say!("cut-short"),
        Category::Data => say!("record-not-an-object"),
        Category::Syntax | Category::Io => say!("record-not-json", column = error.column()),
    })
}

/// A JSON object's fields, read one at a time so that a fault can be named.
struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> serde::de::Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: serde::de::MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

impl<'a> Fields<'a> {
    /// A missing field reads as `null`.
    fn get<T: Deserialize<'a>>(&self, name: &str) -> Result<T, RecordError> {
        let mut values = self.0.iter().filter(|(known, _)| known == name).map(|(_, raw)| raw.get());
        let (value, again) = (values.next(), values.next());
        let read = serde_json::from_str(value.unwrap_or("null")).ok().filter(|_| again.is_none());
        read.ok_or_else(|| {
            malformed(match value {
                Some(found) => say!("record-bad-field", field = name, found = quoted(found)),
                None => say!("record-missing-field", field = name),
            })
        })
    }

    fn flag(&self, name: &str) -> Result<bool, RecordError> {
        Ok(self.get::<Option<_>>(name)?.unwrap_or(false))
    }

    fn list<T>(&self, name: &str) -> Result<Vec<T>, RecordError>
    where
        T: FromStr<Err = accordion_core::NotationError> + Deserialize<'a>,
    {
        if let Ok(list) = self.get(name) {
            return Ok(list);
        }
        // Reading it again as texts names the fault.
        let texts: Vec<String> = self.get(name)?;
        let read = |text: &String| text.parse().map_err(|it| malformed(words::notation_error(&it)));
        texts.iter().map(read).collect()
    }

    fn side_lines(&self) -> Result<SideLines, RecordError> {
        let mut lines = SideLines::default();
        lines.forgotten = self.get::<Option<_>>("lines_forgotten")?.unwrap_or(0);
        for text in self.get::<Option<Vec<String>>>("lines")?.unwrap_or_default() {
            if !read_line(&text).is_ok_and(|line| lines.add(&line)) {
                return Err(malformed(say!(
                    "record-bad-field",
                    field = "lines",
                    found = quoted(&text)
                )));
            }
        }
        Ok(lines)
    }

    fn rules(&self, version: u64) -> Result<Rules, RecordError> {
        let (text, free_move): (String, bool) = (self.get("rules")?, self.get("free_move")?);
        let read = text.parse().and_then(|rules: Rules| {
            if free_move { rules.with_only_reach(&[1, 2, 3]) } else { Ok(rules) }
        });
        match read {
            Ok(rules) if version > 1 || rules.is_standard() => Ok(rules),
            _ if version > 1 => Err(RecordError::Newer(version)),
            Ok(_) => {
                Err(malformed(say!("record-bad-field", field = "rules", found = quoted(&text))))
            }
            Err(error) => Err(malformed(words::rules_clause(&error))),
        }
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > Self::LONGEST {
            return Err(RecordError::TooLong);
        }
        let fields: Fields = serde_json::from_str(text).map_err(|error| not_json(&error))?;
        let version = fields.get("version")?;
        let rules = match version {
            0 => return Err(malformed(say!("record-format-zero"))),
            1 | 2 => fields.rules(version)?,
            newer => return Err(RecordError::Newer(newer)),
        };
        let deck = Deck::new(&fields.list::<Card>("cards")?);
        let wrong_card = fields.flag("beat_wrong_card")?;
        let challenge =
            fields.get::<Option<_>>("beat")?.map(|piles| Challenge { piles, wrong_card });
        let mut record = Self {
            id: fields.get("id")?,
            terms: Box::new(Terms {
                rules,
                honest: fields.get("honest")?,
                number: fields.get("deal")?,
                daily: fields.get("daily")?,
                deck: deck.map_err(|error| malformed(words::deck_error(error)))?,
            }),
            notes: Box::new(Notes {
                practice: fields.get("practice")?,
                kind: fields.get("kind")?,
                challenge,
                won_with: fields.get("won_with")?,
                won_after: fields.get("won_after")?,
                finished_on: fields.get("finished_on")?,
                lines: fields.side_lines()?,
            }),
            actions: fields.list("actions")?,
            cursor: fields.get("cursor")?,
            marked: fields.get("marked")?,
            guided: fields.flag("guided")?,
            planned: fields.flag("plan")?,
            has_new_filter: fields.flag("new_filter")?,
            help: fields.get("help")?,
            replayed: fields.get("replayed")?,
            started_at: fields.get("started_at")?,
            updated_at: fields.get("updated_at")?,
            revision: fields.get::<Option<_>>("revision")?.unwrap_or(0),
            played_ms: fields.get("played_ms")?,
            result: fields.get("result")?,
            better: fields.get("better")?,
        };
        require(version > 1 || !record.terms.is_short_deal(), "record-other-cards")?;
        record.check_fields()?;
        record.replay()?;
        Ok(record)
    }
}

fn require(holds: bool, fault: &str) -> Result<(), RecordError> {
    if holds { Ok(()) } else { Err(RecordError::Malformed(text!(fault))) }
}

impl Record {
    fn check_fields(&self) -> Result<(), RecordError> {
        let Terms { rules, number, deck, .. } = *self.terms;
        let is_plain = self.id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        require(is_plain && (1..=64).contains(&self.id.len()), "record-bad-id")?;
        let is_its_deck = |number: DealNumber| number.deck().first(deck.cards().len()) == deck;
        require(number.is_none_or(is_its_deck), "record-other-cards")?;
        require(rules.for_deal(&deck, number) == Ok(rules), "record-other-last-card")?;
        require(self.cursor <= self.actions.len(), "record-bad-cursor")?;
        let finished_at = self.result.iter().chain(&self.better).map(|finish| finish.at);
        let mut times = finished_at.chain([self.started_at, self.updated_at, self.played_ms]);
        require(times.all(|time| time <= LAST_TIME), "record-bad-time")
    }

    /// Checks every line, and learns which finishes are wins.
    fn replay(&mut self) -> Result<(), RecordError> {
        let start = self.start();
        let replay =
            |line: &[Action]| start.after(line).map_err(|(at, why)| RecordError::Illegal(at, why));
        let last = replay(&self.actions)?;
        self.notes.lines.iter().try_for_each(|line| replay(line).map(drop))?;
        for finish in self.result.iter_mut().chain(&mut self.better) {
            let end = if finish.line == self.actions { last } else { replay(&finish.line)? };
            require(end.is_over() && end.piles() == finish.piles, "record-bad-result")?;
            finish.won = end.is_won();
        }
        let is_better = |better: &Finish| {
            self.first_finish().is_some_and(|first| better.shortfall() < first.shortfall())
        };
        require(self.better.as_deref().is_none_or(is_better), "record-no-better")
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
