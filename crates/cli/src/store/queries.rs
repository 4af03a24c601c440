//! Reading the history.

use accordion_session::{Date, Lookup, LookupResult, Query, Record, RecordError, Score};
use accordion_session::{Statistics, Summary};
use rusqlite::{Row, params};

use super::damage::bytes;
use super::{CURRENT, FINISHED, Store};

/// What an export could not read.
pub struct LeftOut {
    pub games: usize,
    /// Whether there may be more, which not even an index could list.
    pub are_more: bool,
}

/// The name under which a deck is kept as revealed.
pub(super) fn revealed(deck_key: &str) -> String {
    format!("seen {deck_key}")
}

impl Store {
    /// The game last played, with any later progress that an import brought.
    pub fn current(&self) -> anyhow::Result<Option<Record>> {
        let Some(text) = self.kept(CURRENT)? else { return Ok(None) };
        let Some(current) = self.read(CURRENT.as_bytes(), text.as_bytes())? else {
            return Ok(None);
        };
        let copies = self.copies(&current)?;
        Ok(Some(current.caught_up(&copies)))
    }

    pub fn is_current_damaged(&self) -> bool {
        self.damaged.borrow().contains_key(CURRENT)
    }

    pub fn game(&self, id: &str) -> anyhow::Result<Option<Record>> {
        Ok(self.records("WHERE id = ?", params![id])?.pop())
    }

    pub(super) fn value(&self, name: &str) -> anyhow::Result<Option<serde_json::Value>> {
        Ok(self.kept(name)?.and_then(|text| serde_json::from_str(&text).ok()))
    }

    pub(super) fn look_up(&self, lookup: &Lookup) -> anyhow::Result<LookupResult> {
        let Lookup { game, deck_key, most, category, open_category, .. } = lookup;
        let clause = "WHERE deck_key = ? AND id <> ? ORDER BY at DESC LIMIT ?";
        let best = |category: &str, piles: &str| {
            let clause = format!(
                "WHERE league = ? AND {piles} BETWEEN 1 AND 52 AND id <> ? ORDER BY 1 LIMIT 1"
            );
            let best =
                self.select(piles, &clause, params![category, game], |row| row.get::<_, u8>(0));
            best.map(|(best, _)| best.first().map(|&piles| usize::from(piles)))
        };
        let bests = |it| anyhow::Ok([best(it, "honest_piles")?, best(it, "assisted_piles")?]);
        Ok(LookupResult {
            game: game.clone(),
            earlier: self.records(clause, params![deck_key, game, *most as i64])?,
            bests: bests(category)?,
            open_bests: Some(bests(open_category)?),
            own: self.game(game)?,
            revealed: self.kept(&revealed(deck_key))?.is_some(),
        })
    }

    /// `playing` is the id of the current game, which is left out while it is unfinished.
    pub fn statistics(&self, playing: &str, today: Date) -> anyhow::Result<Statistics> {
        Ok(Statistics::of(self.scores(playing, 0)?, today))
    }

    /// Those from a time on, oldest first, without the game with this id while it is unfinished.
    pub fn scores(&self, playing: &str, since: u64) -> anyhow::Result<Vec<Score>> {
        let clause = "WHERE at >= ? AND (piles IS NOT NULL OR id <> ?) ORDER BY at, id";
        let read = |row: &Row| {
            let score = str::from_utf8(bytes(row.get_ref(0)?)).ok().and_then(|it| it.parse().ok());
            Ok(score.ok_or(row.get::<_, i64>(1)?))
        };
        // A database that could not be upgraded, as on a read-only disk, has older scores.
        let or_from_record = |score: Result<Score, i64>| match score {
            Ok(score) => Ok(Some(score)),
            Err(rowid) => Ok(self.record(rowid)?.and_then(|it| it.summary()).map(|it| it.score)),
        };
        let (scores, _) =
            self.select("score, rowid", clause, params![since as i64, playing], read)?;
        scores.into_iter().map(or_from_record).filter_map(Result::transpose).collect()
    }

    /// How many games a category has or, if it is empty, all. Lessons and puzzles are no games.
    pub fn count(&self, category: &str) -> anyhow::Result<usize> {
        let (count, league) = match category {
            "" => ("(SELECT count(*) FROM games) - count(*)", Summary::PRACTICE),
            _ => ("count(*)", category),
        };
        let query = format!("SELECT {count} FROM games WHERE league = ?");
        let count: u32 = self.connection.query_row(&query, [league], |row| row.get(0))?;
        Ok(count as usize)
    }

    /// Whether there is not even an attempt at a lesson or a puzzle.
    pub fn is_empty(&self) -> anyhow::Result<bool> {
        Ok(self.select("rowid", "LIMIT 1", &[], |row| row.get::<_, i64>(0))?.0.is_empty())
    }

    /// Unlike a count, this takes no longer as the history grows.
    pub fn has_no_games(&self) -> anyhow::Result<bool> {
        Ok(self.page("", 0, 1)?.is_empty())
    }

    /// Some of the games that [`Self::count`] counts, newest first.
    pub fn page(&self, category: &str, skip: usize, count: usize) -> anyhow::Result<Vec<Record>> {
        let (test, league) = match category {
            "" => ("+league <>", Summary::PRACTICE),
            _ => ("league =", category),
        };
        let clause = format!("WHERE {test} ? ORDER BY at DESC, id DESC LIMIT ? OFFSET ?");
        self.records(&clause, params![league, count as i64, skip as i64])
    }

    /// A category's latest records, newest first.
    pub(super) fn latest(&self, query: &Query) -> anyhow::Result<Vec<Record>> {
        self.records(
            "WHERE league = ? ORDER BY at DESC LIMIT ?",
            params![query.category, query.most as i64],
        )
    }

    /// The game last finished here, unless an import has since brought a later one.
    pub fn last_finished(&self) -> anyhow::Result<Option<Record>> {
        // Each write gives its row a higher rowid than any other has.
        let clause = "WHERE piles IS NOT NULL
            AND +rowid >= coalesce((SELECT rowid FROM games WHERE id = ?), 0)
            ORDER BY at DESC LIMIT 1";
        if let Some(game) = self.records(clause, params![self.kept(FINISHED)?])?.pop() {
            return Ok(Some(game));
        }
        // That one is damaged.
        let others = self.records("WHERE piles IS NOT NULL ORDER BY at DESC LIMIT 100", &[])?;
        Ok(others.into_iter().next())
    }

    /// Visits the text of every record that can be read, oldest first.
    pub fn for_each_record(
        &self,
        mut visit: impl FnMut(&[u8]) -> anyhow::Result<()>,
    ) -> anyhow::Result<LeftOut> {
        // A game that is saved meanwhile changes its rowid, so all is read at one moment.
        let _moment = self.connection.unchecked_transaction()?;
        let (rowids, is_whole) = self.select("rowid", "ORDER BY at, id", &[], |row| row.get(0))?;
        let mut left_out = LeftOut { games: 0, are_more: !is_whole };
        for rowid in rowids {
            match self.row(rowid)?.map(|[id, text]| (self.read(&id, &text), text)) {
                // A newer release's game is sound for all we know, and belongs in a backup.
                Some((Ok(Some(_)) | Err(RecordError::Newer(_)), text)) => visit(&text)?,
                _ => left_out.games += 1,
            }
        }
        Ok(left_out)
    }
}
