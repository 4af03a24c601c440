//! Past games and attempts: what a store keeps of them, and what they add up to.

pub(crate) mod growth;
mod progress;
pub(crate) mod queries;
pub(crate) mod score;
pub(crate) mod statistics;
pub(crate) mod summary;
pub(crate) mod tally;
pub(crate) mod trend;

use std::cell::OnceCell;
use std::collections::BTreeMap;

use crate::practice::Topic;
use crate::record::Help;
use crate::{Loaded, Query, Record, Score, Summary};
pub(crate) use progress::Progress;
use progress::Wins;
use score::Attempt;
pub(crate) use score::{Category, GameScore};

/// How many of the latest attempts can be carried on from where they were left.
const MOST_RESUMABLE: usize = 200;
/// How many of the latest open games are looked through for endgames.
const MOST_GAMES: usize = 30;

/// What the store has said, with this session's own attempts, which count even if they cannot be
/// saved. Progress comes from every score, so nothing earned depends on how many records are read.
#[derive(Debug, Default)]
pub(crate) struct History {
    /// Every attempt, by when it was begun.
    attempts: BTreeMap<(u64, Topic), Attempt>,
    /// The records of the latest attempts, by id.
    resumable: BTreeMap<String, Record>,
    /// The latest open games, newest first.
    games: Vec<Record>,
    wins: Wins,
    progress: OnceCell<Progress>,
}

impl History {
    pub fn queries() -> Vec<Query> {
        vec![
            Query { category: Summary::PRACTICE.to_owned(), most: MOST_RESUMABLE },
            Query { category: Category::OPEN.key(), most: MOST_GAMES },
        ]
    }

    pub fn take(&mut self, Loaded { records, scores }: Loaded) {
        scores.iter().for_each(|score| self.add_score(score));
        let (attempts, games): (Vec<_>, _) = records.into_iter().partition(Record::is_practice);
        attempts.into_iter().for_each(|attempt| self.add(attempt));
        self.games = games;
    }

    /// Takes in an attempt, or a later copy of one.
    pub fn add(&mut self, attempt: Record) {
        let attempt = self.resumable.remove(attempt.id()).into_iter().fold(attempt, Record::merge);
        self.add_score(&Score::of(&attempt));
        self.resumable.insert(attempt.id().to_owned(), attempt);
    }

    fn add_score(&mut self, score: &Score) {
        if let Some(new) = score.attempt() {
            let known = self.attempts.entry((score.at, new.topic.clone())).or_insert(new.clone());
            known.solved |= new.solved;
            (known.slips, known.hints) = (known.slips.max(new.slips), known.hints.max(new.hints));
        }
        score.game().into_iter().for_each(|game| self.wins.add(game));
        self.progress.take();
    }

    pub fn progress(&self) -> &Progress {
        self.progress.get_or_init(|| Progress::of(self.attempts.values(), self.wins))
    }

    /// The latest attempt at any topic that is wanted, if its record is to hand.
    pub fn latest(&self, is_wanted: impl Fn(&Topic) -> bool) -> Option<&Record> {
        let attempts =
            self.resumable.values().filter(|it| Topic::of(it).is_some_and(|it| is_wanted(&it)));
        attempts.max_by_key(|attempt| attempt.at())
    }

    /// The slips and hints of the last try at a puzzle, if that was left unsolved.
    pub fn help_with(&self, topic: &Topic) -> Help {
        let last = self.attempts.values().rfind(|it| it.topic == *topic).filter(|it| !it.solved);
        last.map(|it| Help {
            hints: it.hints,
            stops: it.slips,
            verdict: it.slips > 0,
            ..Help::default()
        })
        .unwrap_or_default()
    }

    /// The open games that were lost, and whose ends have not been won since. Newest first.
    pub fn lost_games(&self) -> impl Iterator<Item = &Record> {
        let is_lost = |game: &&Record| game.is_finished() && !game.is_won();
        self.games.iter().filter(is_lost).filter(|it| !self.progress().endgames.contains(it.id()))
    }
}
