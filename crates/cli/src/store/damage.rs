//! Reading what can be read. A damaged record, or a damaged page, costs no other.

use accordion_session::{Record, RecordError};
use rusqlite::types::ValueRef;
use rusqlite::{OptionalExtension, Row, ToSql};

use super::{Store, database};
use crate::failure::printable;

pub struct DamagedRecord {
    pub bytes: Vec<u8>,
    pub cause: RecordError,
}

/// Damage may have changed a value's type, too.
pub fn bytes(value: ValueRef<'_>) -> &[u8] {
    value.as_bytes().unwrap_or_default()
}

impl Store {
    /// From now on the file is only read, so that it stays as it is for whoever can repair it.
    pub(super) fn note_damage(&self) {
        self.is_damaged.set(true);
        database::leave_alone(&self.connection);
    }

    /// Nothing in place of what a damaged page holds.
    fn or_nothing<T>(&self, read: rusqlite::Result<T>) -> rusqlite::Result<Option<T>> {
        match read {
            Err(error) if database::is_damage(&error) => {
                self.note_damage();
                Ok(None)
            }
            read => read.map(Some),
        }
    }

    /// The rows of `games` that a clause picks, and whether that is all of them. If damage stops
    /// an index, the table is read without it, and the way that gets further is taken.
    pub(super) fn select<T>(
        &self,
        columns: &str,
        clause: &str,
        values: &[&dyn ToSql],
        read: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<(Vec<T>, bool)> {
        let mut most = Vec::new();
        for way in ["", "NOT INDEXED"] {
            let mut found = Vec::new();
            let query = format!("SELECT {columns} FROM games {way} {clause}");
            let reading = self.connection.prepare_cached(&query).and_then(|mut query| {
                query.query_map(values, &read)?.try_for_each(|row| row.map(|row| found.push(row)))
            });
            if self.or_nothing(reading)?.is_some() {
                return Ok((found, true));
            } else if found.len() > most.len() {
                most = found;
            }
        }
        Ok((most, false))
    }

    /// The id and the text of a row, unless its page is damaged.
    pub(super) fn row(&self, rowid: i64) -> rusqlite::Result<Option<[Vec<u8>; 2]>> {
        let mut query =
            self.connection.prepare_cached("SELECT id, record FROM games WHERE rowid = ?")?;
        let read =
            |row: &Row| Ok([bytes(row.get_ref(0)?).to_vec(), bytes(row.get_ref(1)?).to_vec()]);
        Ok(self.or_nothing(query.query_row([rowid], read).optional())?.flatten())
    }

    /// A stored record. One that is damaged is noted and passed over.
    pub(super) fn read(&self, id: &[u8], bytes: &[u8]) -> Result<Option<Record>, RecordError> {
        match String::from_utf8_lossy(bytes).parse() {
            Ok(record) => Ok(Some(record)),
            Err(newer @ RecordError::Newer(_)) => Err(newer),
            Err(cause) => {
                let id = printable(&String::from_utf8_lossy(id));
                self.damaged
                    .borrow_mut()
                    .insert(id, DamagedRecord { bytes: bytes.to_vec(), cause });
                Ok(None)
            }
        }
    }

    pub(super) fn record(&self, rowid: i64) -> anyhow::Result<Option<Record>> {
        Ok(self.row(rowid)?.map(|[id, text]| self.read(&id, &text)).transpose()?.flatten())
    }

    /// The sound records that a clause picks from `games`.
    pub(super) fn records(
        &self,
        clause: &str,
        values: &[&dyn ToSql],
    ) -> anyhow::Result<Vec<Record>> {
        let (rowids, _) = self.select("rowid", clause, values, |row| row.get(0))?;
        rowids.into_iter().filter_map(|rowid| self.record(rowid).transpose()).collect()
    }
}
