//! The shelf of records, their summaries, and settings.

mod database;
mod import;
mod keeper;

use std::time::Duration;

use accordion_session::{Command, Date, Lookup, Record, Score, Statistics};
use anyhow::{Context, anyhow};
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior, params};

use crate::failure::bad_input;
pub use keeper::Keeper;

const CURRENT: &str = "current";
/// How long to wait for another program's lock.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Store {
    connection: Connection,
}

/// What shelving a record did to the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shelved {
    Added,
    Updated,
    Unchanged,
}

impl Store {
    pub fn open() -> anyhow::Result<Self> {
        let path = database::path()?;
        let connection = database::open(&path, PATIENCE)
            .map_err(|error| anyhow!(database::describe(&error, &path)))
            .context("the history cannot be used")?;
        Ok(Self { connection })
    }

    fn kept(&self, name: &str) -> anyhow::Result<Option<String>> {
        let mut query = self.connection.prepare_cached("SELECT value FROM kept WHERE name = ?")?;
        Ok(query.query_row([name], |row| row.get(0)).optional()?)
    }

    fn keep(&self, name: &str, value: &str) -> anyhow::Result<()> {
        self.connection
            .prepare_cached("REPLACE INTO kept VALUES (?, ?)")?
            .execute([name, value])?;
        Ok(())
    }

    /// The game last played, with any later progress that an import brought.
    pub fn current(&self) -> anyhow::Result<Option<Record>> {
        let Some(text) = self.kept(CURRENT)? else { return Ok(None) };
        Ok(Some(match self.with_stored_copy(text.parse()?)? {
            (current, Some(stored)) => current.merge(stored),
            (current, None) => current,
        }))
    }

    /// A record under the id that it is shelved by, and what the history holds under that id.
    fn with_stored_copy(&self, record: Record) -> anyhow::Result<(Record, Option<Record>)> {
        let stored = self.game(record.id())?;
        let Some(rival) = stored.as_ref().and_then(|stored| record.rival_of(stored)) else {
            return Ok((record, stored));
        };
        let stored = self.game(rival.id())?;
        Ok((rival, stored))
    }

    fn game(&self, id: &str) -> anyhow::Result<Option<Record>> {
        Ok(self.records("SELECT record FROM games WHERE id = ?", [id])?.pop())
    }

    fn records(&self, query: &str, values: impl rusqlite::Params) -> anyhow::Result<Vec<Record>> {
        let mut query = self.connection.prepare_cached(query)?;
        let texts = query.query_map(values, |row| row.get::<_, String>(0))?;
        texts.map(|text| Ok(text?.parse()?)).collect()
    }

    /// Holds the write lock, so that nothing comes between reading a record and merging it.
    fn transaction(&self) -> rusqlite::Result<Transaction<'_>> {
        Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)
    }

    /// Merges a record into the history. Call it inside a transaction.
    fn shelve(&self, record: Record) -> anyhow::Result<Shelved> {
        let (record, stored) = self.with_stored_copy(record)?;
        let (record, outcome) = match stored {
            None => (record, Shelved::Added),
            Some(stored) if !stored.is_same_game(&record) => {
                return Err(bad_input(format_args!("a different game has the id {}", record.id())));
            }
            Some(stored) => {
                let merged = stored.clone().merge(record);
                if merged == stored {
                    return Ok(Shelved::Unchanged);
                }
                (merged, Shelved::Updated)
            }
        };
        let Some(summary) = record.summary() else { return Ok(Shelved::Unchanged) };
        self.connection
            .prepare_cached("REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?
            .execute(params![
                summary.id,
                summary.at as i64,
                summary.deck_key,
                summary.league,
                summary.honest_piles.map(|piles| piles as i64),
                summary.assisted_piles.map(|piles| piles as i64),
                summary.piles.map(|piles| piles as i64),
                summary.score.0 as i64,
                record.to_string(),
            ])?;
        Ok(outcome)
    }

    /// Shelves records, and makes the last of them the current game.
    fn save(&self, records: &[Record]) -> anyhow::Result<()> {
        let transaction = self.transaction()?;
        for record in records {
            self.shelve(record.clone())?;
            self.keep(CURRENT, &record.to_string())?;
        }
        Ok(transaction.commit()?)
    }

    fn recall(&self, lookup: &Lookup) -> anyhow::Result<Command> {
        let Lookup { game, deck_key, most, league, .. } = lookup;
        let query =
            "SELECT record FROM games WHERE deck_key = ? AND id <> ? ORDER BY at DESC LIMIT ?";
        let earlier = self.records(query, params![deck_key, game, *most as i64])?;
        let [honest, assisted] = ["honest_piles", "assisted_piles"].map(|piles| {
            let query = format!(
                "SELECT {piles} FROM games WHERE league = ? AND {piles} NOTNULL AND id <> ? ORDER BY 1 LIMIT 1"
            );
            let best = self.connection.query_row(&query, [league, game], |row| row.get::<_, u8>(0));
            best.map(usize::from).optional()
        });
        Ok(lookup.clone().answer(earlier, honest?, assisted?))
    }

    /// `playing` is the id of the current game, which is not abandoned however unfinished.
    pub fn statistics(&self, playing: &str, today: Date) -> anyhow::Result<Statistics> {
        let mut query = self.connection.prepare_cached(
            "SELECT score FROM games WHERE piles IS NOT NULL OR id <> ? ORDER BY at, id",
        )?;
        let scores = query.query_map([playing], |row| Ok(Score(row.get::<_, i64>(0)? as u64)))?;
        Ok(Statistics::of(scores.collect::<Result<Vec<_>, _>>()?, today))
    }

    pub fn count(&self) -> anyhow::Result<usize> {
        let count: u32 =
            self.connection.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
        Ok(count as usize)
    }

    /// Some of the history, newest first.
    pub fn page(&self, skip: usize, count: usize) -> anyhow::Result<Vec<Record>> {
        let query = "SELECT record FROM games ORDER BY at DESC, id DESC LIMIT ? OFFSET ?";
        self.records(query, [count as i64, skip as i64])
    }

    pub fn last_finished(&self) -> anyhow::Result<Option<Record>> {
        let query = "SELECT record FROM games WHERE piles IS NOT NULL ORDER BY at DESC LIMIT 1";
        Ok(self.records(query, [])?.pop())
    }

    /// Visits the text of every record, oldest first.
    pub fn for_each_record(
        &self,
        mut visit: impl FnMut(&str) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut query = self.connection.prepare("SELECT record FROM games ORDER BY at, id")?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            visit(row.get_ref(0)?.as_str()?)?;
        }
        Ok(())
    }
}
