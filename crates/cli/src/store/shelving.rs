//! Writing games into the history.

use accordion_session::{Record, Shelving, text};
use rusqlite::params;

use super::{CURRENT, FINISHED, Store};
use crate::failure::bad_input;

/// Picks the ids that end as a rival's does.
const MAY_BE_RIVAL: &str = "WHERE id GLOB '*-????????????????'";

impl Store {
    /// What the history holds of a game, under any id.
    pub(super) fn kin(&self, record: &Record) -> anyhow::Result<Vec<Record>> {
        let ids = record.kin_ids();
        self.records("WHERE id >= ? AND id < ?", [ids.start, ids.end])
    }

    fn plan(record: &Record, kin: &[Record]) -> anyhow::Result<Shelving> {
        record
            .clone()
            .shelve(kin)
            .ok_or_else(|| bad_input(text!("record-clash", id = record.id(), alone = false)))
    }

    /// Merges a record into the history. Call it in the transaction that read its `kin`.
    pub(super) fn shelve(&self, record: &Record, kin: &[Record]) -> anyhow::Result<Shelving> {
        let shelving = Self::plan(record, kin)?;
        for id in &shelving.remove {
            self.connection.execute("DELETE FROM games WHERE id = ?", [id])?;
        }
        shelving.put.iter().try_for_each(|record| self.put(record))?;
        Ok(shelving)
    }

    fn put(&self, record: &Record) -> anyhow::Result<()> {
        let Some(summary) = record.summary() else { return Ok(()) };
        self.set_aside_damage(record.id())?;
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
        Ok(())
    }

    /// Keeps a copy of a damaged record that is about to be replaced.
    fn set_aside_damage(&self, id: &str) -> anyhow::Result<()> {
        match self.damaged.borrow().get(id) {
            Some(damage) => self.keep(&format!("unreadable {id}"), &damage.bytes),
            None => Ok(()),
        }
    }

    /// Shelves records, and makes the last game among them the current one.
    pub(super) fn save(&self, records: &[Record]) -> anyhow::Result<()> {
        let piles = |record: &Record| record.summary().and_then(|summary| summary.piles);
        let transaction = self.transaction()?;
        self.set_aside_damage(CURRENT)?;
        for record in records {
            let has_its_result =
                |old: &Record| old.line() == record.line() && piles(old) == piles(record);
            let kin = self.kin(record)?;
            let shelving = self.shelve(record, &kin)?;
            if piles(record).is_some() && !kin.iter().any(has_its_result) {
                self.keep(FINISHED, record.clone().caught_up(&shelving.put).id())?;
            }
            if !record.is_practice() {
                self.keep(CURRENT, record.to_string())?;
            }
        }
        Ok(transaction.commit()?)
    }

    /// Version 0.1 could shelve one finish twice: under the game's id, and as a rival.
    pub(super) fn mend_rivals(&self) -> anyhow::Result<()> {
        let index = format!("CREATE INDEX IF NOT EXISTS rivals ON games (id) {MAY_BE_RIVAL}");
        self.connection.execute_batch(&index)?;
        for rival in self.records(MAY_BE_RIVAL, [])? {
            if Self::plan(&rival, &self.kin(&rival)?).is_ok_and(|it| it != Shelving::default()) {
                let transaction = self.transaction()?;
                self.shelve(&rival, &self.kin(&rival)?)?;
                transaction.commit()?;
            }
        }
        Ok(())
    }

    pub(super) fn note_seen(&self, deck_key: &str) -> anyhow::Result<()> {
        self.keep(&format!("seen {deck_key}"), "true")
    }

    pub(super) fn has_seen(&self, deck_key: &str) -> anyhow::Result<bool> {
        Ok(self.kept(&format!("seen {deck_key}"))?.is_some())
    }
}
