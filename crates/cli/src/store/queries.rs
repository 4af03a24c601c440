//! Reading the history.

use accordion_session::{Date, Lookup, Record, RecordError, Score, Statistics, Summary};
use rusqlite::{OptionalExtension, params};

use super::{CURRENT, FINISHED, Store, bytes};

/// What a [`Lookup`] asks for.
#[derive(Default)]
pub struct Recalled {
    pub earlier: Vec<Record>,
    pub bests: [Option<usize>; 2],
    pub own: Option<Record>,
    pub seen: bool,
}

impl Store {
    /// The game last played, with any later progress that an import brought.
    pub fn current(&self) -> anyhow::Result<Option<Record>> {
        let Some(text) = self.kept(CURRENT)? else { return Ok(None) };
        let Some(current) = self.read(CURRENT.as_bytes(), text.as_bytes())? else {
            return Ok(None);
        };
        let kin = self.kin(&current)?;
        Ok(Some(current.caught_up(&kin)))
    }

    pub fn is_current_damaged(&self) -> bool {
        self.damaged.borrow().contains_key(CURRENT)
    }

    pub fn game(&self, id: &str) -> anyhow::Result<Option<Record>> {
        Ok(self.records("WHERE id = ?", [id])?.pop())
    }

    pub(super) fn recall(&self, lookup: &Lookup) -> anyhow::Result<Recalled> {
        let Lookup { game, deck_key, most, league, .. } = lookup;
        let clause = "WHERE deck_key = ? AND id <> ? ORDER BY at DESC LIMIT ?";
        let earlier = self.records(clause, params![deck_key, game, *most as i64])?;
        let [unaided, assisted] = ["honest_piles", "assisted_piles"].map(|piles| {
            let query = format!(
                "SELECT {piles} FROM games WHERE league = ? AND {piles} BETWEEN 1 AND 52 AND id <> ? ORDER BY 1 LIMIT 1"
            );
            let best = self.connection.query_row(&query, [league, game], |row| row.get::<_, u8>(0));
            best.map(usize::from).optional()
        });
        let (bests, own, seen) =
            ([unaided?, assisted?], self.game(game)?, self.has_seen(deck_key)?);
        Ok(Recalled { earlier, bests, own, seen })
    }

    /// `playing` is the id of the current game, which is left out while it is unfinished.
    pub fn statistics(&self, playing: &str, today: Date) -> anyhow::Result<Statistics> {
        Ok(Statistics::of(self.scores(playing)?, today))
    }

    /// Oldest first, without the game with this id while it is unfinished.
    pub fn scores(&self, playing: &str) -> anyhow::Result<Vec<Score>> {
        let mut query = self.connection.prepare_cached(
            "SELECT score, at FROM games WHERE piles IS NOT NULL OR id <> ? ORDER BY at, id",
        )?;
        let scores = query.query_map([playing], |row| {
            let [score, at] = [0, 1].map(|column| row.get::<_, i64>(column).ok());
            Ok(score.zip(at).map(|(score, at)| Score(score as u64).as_of(at as u64)))
        })?;
        Ok(scores.filter_map(Result::transpose).collect::<Result<_, _>>()?)
    }

    /// How many games there are, without lessons and puzzles.
    pub fn count(&self) -> anyhow::Result<usize> {
        let query = "SELECT (SELECT count(*) FROM games) - count(*) FROM games WHERE league = ?";
        let count: u32 = self.connection.query_row(query, [Summary::PRACTICE], |row| row.get(0))?;
        Ok(count as usize)
    }

    /// Unlike a count, this takes no longer as the history grows.
    pub fn has_no_games(&self) -> anyhow::Result<bool> {
        Ok(self.page(0, 1)?.is_empty())
    }

    /// Some of the games, newest first.
    pub fn page(&self, skip: usize, count: usize) -> anyhow::Result<Vec<Record>> {
        // The score is in the index, so skipped rows are not read.
        let clause = "WHERE score <> ? ORDER BY at DESC, id DESC LIMIT ? OFFSET ?";
        self.records(clause, [Score::NOTHING.0 as i64, count as i64, skip as i64])
    }

    /// A league's latest records, newest first.
    pub fn latest(&self, league: &str, most: usize) -> anyhow::Result<Vec<Record>> {
        let clause = "WHERE league = ? ORDER BY at DESC LIMIT ?";
        self.records(clause, params![league, i64::try_from(most).unwrap_or(i64::MAX)])
    }

    /// The game last finished here, unless an import has since brought a later one.
    pub fn last_finished(&self) -> anyhow::Result<Option<Record>> {
        // Each write gives its row a higher rowid than any other has.
        let clause = "WHERE piles IS NOT NULL
            AND +rowid >= coalesce((SELECT rowid FROM games WHERE id = ?), 0)
            ORDER BY at DESC LIMIT 1";
        if let Some(game) = self.records(clause, [self.kept(FINISHED)?])?.pop() {
            return Ok(Some(game));
        }
        // That one is damaged.
        let others = self.records("WHERE piles IS NOT NULL ORDER BY at DESC LIMIT 100", [])?;
        Ok(others.into_iter().next())
    }

    /// Visits the text of every sound record, oldest first, and counts the damaged ones.
    pub fn for_each_record(
        &self,
        mut visit: impl FnMut(&[u8]) -> anyhow::Result<()>,
    ) -> anyhow::Result<usize> {
        let mut query = self.connection.prepare("SELECT id, record FROM games ORDER BY at, id")?;
        let (mut rows, mut damaged) = (query.query([])?, 0);
        while let Some(row) = rows.next()? {
            let text = bytes(row.get_ref(1)?);
            match self.read(bytes(row.get_ref(0)?), text) {
                // A newer release's game is sound for all we know, and belongs in a backup.
                Ok(Some(_)) | Err(RecordError::Newer(_)) => visit(text)?,
                _ => damaged += 1,
            }
        }
        Ok(damaged)
    }
}
