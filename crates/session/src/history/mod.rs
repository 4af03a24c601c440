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
    /// Every attempt with its time, oldest first.
    attempts: Vec<(u64, Attempt)>,
    /// The records of the latest attempts.
    resumable: Vec<Record>,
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
        let known = self.resumable.iter().position(|it| it.id() == attempt.id());
        let attempt =
            known.map(|it| self.resumable.remove(it)).into_iter().fold(attempt, Record::merge);
        self.add_score(&Score::of(&attempt));
        self.resumable.push(attempt);
    }

    fn add_score(&mut self, score: &Score) {
        if let Some(new) = score.attempt() {
            let place = self
                .attempts
                .binary_search_by_key(&(score.at, &new.topic), |(at, it)| (*at, &it.topic));
            let place = place.unwrap_or_else(|place| {
                self.attempts.insert(place, (score.at, new.clone()));
                place
            });
            let known = &mut self.attempts[place].1;
            known.solved |= new.solved;
            (known.slips, known.hints) = (known.slips.max(new.slips), known.hints.max(new.hints));
        }
        score.game().into_iter().for_each(|game| self.wins.add(game));
        self.progress.take();
    }

    fn attempts(&self) -> impl DoubleEndedIterator<Item = &Attempt> {
        self.attempts.iter().map(|(_, attempt)| attempt)
    }

    pub fn progress(&self) -> &Progress {
        self.progress.get_or_init(|| Progress::of(self.attempts(), self.wins))
    }

    /// The latest attempt at any topic that is wanted, if its record is to hand.
    pub fn latest(&self, is_wanted: impl Fn(&Topic) -> bool) -> Option<&Record> {
        let attempts =
            self.resumable.iter().filter(|it| Topic::of(it).is_some_and(|it| is_wanted(&it)));
        attempts.max_by_key(|attempt| (attempt.at(), attempt.id()))
    }

    /// The slips and hints of the last try at a puzzle, if that was left unsolved.
    pub fn help_with(&self, topic: &Topic) -> Help {
        let last = self.attempts().rfind(|it| it.topic == *topic).filter(|it| !it.solved);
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
        self.games
            .iter()
            .filter(is_lost)
            .filter(|it| !self.progress().has_solved(&Topic::Endgame(it.id().to_owned())))
    }
}
