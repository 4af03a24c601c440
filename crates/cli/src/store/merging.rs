//! Writing into the history.

use accordion_session::{Changes, Lookup, Record, text};
use rusqlite::params;

use super::unsaved::{Unsaved, changed};
use super::{CURRENT, FINISHED, Store, database};
use crate::failure::bad_input;

impl Store {
    /// What the history holds of a game, under any id.
    pub(super) fn copies(&self, record: &Record) -> anyhow::Result<Vec<Record>> {
        let ids = record.copy_ids();
        self.records("WHERE id >= ? AND id < ?", params![ids.start, ids.end])
    }

    /// Merges a record into the history. Call it in the transaction that read its `copies`.
    pub(super) fn merge(&self, record: &Record, copies: &[Record]) -> anyhow::Result<Changes> {
        let clash = || bad_input(text!("record-clash", id = record.id(), alone = false));
        let changes = record.clone().merge_into(copies).ok_or_else(clash)?;
        for id in &changes.remove {
            self.connection.execute("DELETE FROM games WHERE id = ?", [id])?;
        }
        changes.put.iter().try_for_each(|record| self.put(record))?;
        Ok(changes)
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
                summary.category,
                summary.honest_piles.map(|piles| piles as i64),
                summary.assisted_piles.map(|piles| piles as i64),
                summary.piles.map(|piles| piles as i64),
                summary.score.to_string().as_bytes(),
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

    /// Saves changes as they are made. `current` is the game to resume, if that has changed.
    pub(super) fn save(&self, unsaved: &Unsaved, current: Option<&Record>) -> anyhow::Result<()> {
        self.write(|| {
            self.save_values(unsaved)?;
            unsaved.records.iter().try_for_each(|record| self.save_record(record))?;
            current.map_or(Ok(()), |record| self.make_current(record))
        })
    }

    /// Saves changes that had to wait. Their games may have been played without hearing from the
    /// history, and others may have been played since.
    pub(super) fn save_late(&self, unsaved: &Unsaved) -> anyhow::Result<()> {
        self.write(|| {
            self.save_values(unsaved)?;
            for record in &unsaved.records {
                let mut record = record.clone();
                if !record.is_practice() && self.copies(&record)?.is_empty() {
                    record = record.clone().knowing(&self.look_up(&Lookup::of(&record))?);
                }
                self.save_record(&record)?;
                let is_stale =
                    self.current()?.is_some_and(|it| it.updated_at() > record.updated_at());
                if !record.is_practice() && !is_stale {
                    self.make_current(&record)?;
                }
            }
            Ok(())
        })
    }

    fn save_values(&self, unsaved: &Unsaved) -> anyhow::Result<()> {
        unsaved.values.iter().try_for_each(|(name, change)| {
            self.keep(name, changed(self.value(name)?, change.clone()).to_string())
        })
    }

    fn save_record(&self, record: &Record) -> anyhow::Result<()> {
        let piles = |record: &Record| record.summary().and_then(|summary| summary.piles);
        let has_its_result =
            |old: &Record| old.line() == record.line() && piles(old) == piles(record);
        let copies = self.copies(record)?;
        let changes = self.merge(record, &copies)?;
        if piles(record).is_some() && !copies.iter().any(has_its_result) {
            self.keep(FINISHED, record.clone().caught_up(&changes.put).id())?;
        }
        Ok(())
    }

    fn make_current(&self, record: &Record) -> anyhow::Result<()> {
        self.set_aside_damage(CURRENT)?;
        self.keep(CURRENT, record.to_string())
    }

    /// Brings an older database up to date. Scores are made again from the records, and a finish
    /// that was stored twice, under the game's id and as a fork, is merged.
    pub(super) fn upgrade(&self) -> anyhow::Result<()> {
        if database::is_up_to_date(&self.connection)? {
            return Ok(());
        }
        self.write(|| {
            database::upgrade(&self.connection)?;
            for rowid in self.select("rowid", "", &[], |row| row.get(0))?.0 {
                let Some(record) = self.record(rowid)? else { continue };
                let Some(summary) = record.summary() else { continue };
                let mut update =
                    self.connection.prepare_cached("UPDATE games SET score = ? WHERE rowid = ?")?;
                update.execute(params![summary.score.to_string().as_bytes(), rowid])?;
            }
            for fork in self.records("WHERE id GLOB '*-????????????????'", &[])? {
                let copies = self.copies(&fork)?;
                if fork.clone().merge_into(&copies).is_some() {
                    self.merge(&fork, &copies)?;
                }
            }
            Ok(())
        })
    }
}
