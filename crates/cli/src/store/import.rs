//! Adding a file of games to the history, all or none.

use accordion_session::Record;

use super::Store;
use crate::failure::is_bad_input;
use crate::records::Records;

#[derive(Debug, Default, serde::Serialize)]
pub struct Imported {
    pub added: usize,
    pub updated: usize,
    pub unchanged: usize,
    /// Attempts at lessons and puzzles that were added or updated. They are not games.
    pub practice: usize,
}

impl Store {
    pub fn import(&self, records: &mut Records) -> anyhow::Result<Imported> {
        // The input may come slowly. Spooling it takes no lock that a running game needs.
        self.connection
            .execute_batch("BEGIN; CREATE TEMP TABLE spool (line INTEGER, record TEXT)")?;
        let mut spool = self.connection.prepare("INSERT INTO spool VALUES (?, ?)")?;
        while let Some(record) = records.next()? {
            spool.execute((records.line() as i64, record.to_string()))?;
        }
        self.connection.execute_batch("COMMIT")?;

        self.write(|| self.merge_spool(records))
    }

    fn merge_spool(&self, records: &Records) -> anyhow::Result<Imported> {
        let mut imported = Imported::default();
        let mut spooled = self.connection.prepare("SELECT line, record FROM spool")?;
        for row in
            spooled.query_map([], |row| Ok((row.get::<_, u32>(0)?, row.get::<_, String>(1)?)))?
        {
            let (line, text) = row?;
            let record: Record = text.parse()?;
            match self.merge(&record, &self.copies(&record)?) {
                Ok(changes) if record.is_practice() => {
                    imported.practice += usize::from(!changes.put.is_empty());
                }
                Ok(changes) if changes.is_new => imported.added += 1,
                Ok(changes) if changes.put.is_empty() => imported.unchanged += 1,
                Ok(_) => imported.updated += 1,
                Err(error) if is_bad_input(&error) => {
                    return Err(records.fault_at(line as usize, error));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(imported)
    }
}
