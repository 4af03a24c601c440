//! Bringing copies of a game together. The outcome never depends on the order that they come in,
//! so devices that have swapped their exports hold the same history.

use std::cmp::Reverse;
use std::ops::Range;

use accordion_core::Action;

use super::{Finish, Notes, Record};
use crate::history::summary::fingerprint;

/// Two windows may each finish one game. The later finish is a *fork*, a game of its own.
/// Its id is this much of its game's, a hyphen and a fingerprint: 64 bytes at most.
const LONGEST_STEM: usize = 47;

/// What a store must do to take in a record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Changes {
    /// Records to write, each in place of any with its id.
    pub put: Vec<Record>,
    /// The ids of records to delete, whose games are among the others.
    pub remove: Vec<String>,
    /// Whether the history gains a game.
    pub is_new: bool,
}

fn spelled(line: &[Action]) -> String {
    line.iter().map(Action::to_string).collect()
}

/// Orders finishes in time. Of two at one moment, the worse came first, and help is not forgotten.
fn precedence(finish: &Finish) -> impl Ord + use<> {
    let Finish { at, line, assisted, skill, .. } = finish;
    (*at, Reverse(finish.shortfall()), spelled(line), !assisted, Reverse(skill.clone()))
}

impl Record {
    /// One record from two copies of a game, as two windows or an import may hold: the later
    /// copy's progress, the first finish, the best one, and all the help taken.
    /// Records of different games do not merge, and `self` comes back as it was.
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        if self.is_same_game(&other) { self.joined(other) } else { self }
    }

    pub(crate) fn is_later_than(&self, other: &Self) -> bool {
        let age = |it: &Self| (it.updated_at, it.revision, it.cursor, it.started_at);
        let by_line = || spelled(&self.actions).cmp(&spelled(&other.actions));
        age(self).cmp(&age(other)).then_with(by_line).is_ge()
    }

    fn joined(self, other: Self) -> Self {
        let (mut later, earlier) =
            if self.is_later_than(&other) { (self, other) } else { (other, self) };
        later.help = later.help.with(earlier.help);
        later.replayed |= earlier.replayed;
        *later.notes = later.notes.clone().with(*earlier.notes.clone());
        later.played_ms = later.played_ms.max(earlier.played_ms);

        let firsts = || later.first_finish().into_iter().chain(earlier.first_finish());
        let first = firsts().min_by_key(|finish| precedence(finish)).cloned();
        let all = firsts().chain(later.best_finish()).chain(earlier.best_finish());
        let best = all.min_by_key(|finish| (finish.shortfall(), precedence(finish))).cloned();
        later.forget_finishes();
        first.into_iter().chain(best).for_each(|finish| later.offer(finish));
        later
    }

    /// Whether the two are copies of one game: the same id, rules and cards.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.id == other.id && self.has_same_deal(other)
    }

    fn has_same_deal(&self, other: &Self) -> bool {
        (self.terms.rules, self.terms.deck) == (other.terms.rules, other.terms.deck)
    }

    /// If two windows each finished this game, by different lines, both finishes count. This
    /// gives `self` as a replayed game with an id of its own, always the same.
    /// [`Record::merge_into`] decides which of the two that is.
    pub fn fork_of(&self, stored: &Self) -> Option<Self> {
        let (ours, theirs) = (self.first_finish()?, stored.first_finish()?);
        (self.is_same_game(stored) && ours.line != theirs.line).then(|| self.clone().into_fork())
    }

    fn fork_suffix(&self) -> Option<String> {
        Some(format!("-{}", fingerprint(spelled(&self.first_finish()?.line).bytes())))
    }

    /// The part of a fork's id that names the game that it was a copy of.
    fn fork_stem(&self) -> Option<&str> {
        self.id.contains('-').then(|| self.id.strip_suffix(&self.fork_suffix()?))?
    }

    fn stem(&self) -> &str {
        self.fork_stem().unwrap_or(&self.id[..self.id.len().min(LONGEST_STEM)])
    }

    fn into_fork(mut self) -> Self {
        self.id = self.stem().to_owned() + &self.fork_suffix().unwrap_or_default();
        self.replayed = true;
        self
    }

    /// Whether the two began as one game, whatever ids they are stored under.
    pub(crate) fn is_copy_of(&self, other: &Self) -> bool {
        let has_fork = self.fork_stem().or(other.fork_stem()).is_some();
        self.has_same_deal(other)
            && (self.id == other.id || has_fork && self.stem() == other.stem())
    }

    /// The ids, in byte order, under which a store may hold copies of this game.
    pub fn copy_ids(&self) -> Range<String> {
        let stem = self.stem();
        // A full stop is the byte after a hyphen, and a tilde comes after every letter.
        stem.to_owned()..format!("{stem}{}", if stem.len() < LONGEST_STEM { '.' } else { '~' })
    }

    /// How to add this record to a history, given what that holds under [`Record::copy_ids`].
    /// There is no way if a different game has its id.
    ///
    /// Copies with the same first finish merge. The first to finish keeps the game's id, and any
    /// that finished by another line stand beside it as replayed games.
    pub fn merge_into(self, stored: &[Self]) -> Option<Changes> {
        if !self.is_in_history() {
            return Some(Changes::default());
        }
        let (copies, others): (Vec<_>, Vec<_>) = stored.iter().partition(|it| self.is_copy_of(it));
        let is_taken = |record: &Self| others.iter().any(|other| other.id == record.id);
        if is_taken(&self) {
            return None;
        }
        let games = reconciled(copies.iter().copied().cloned().chain([self]).collect());
        let is_gone = |old: &&&Self| games.iter().all(|game| game.id != old.id);
        (!games.iter().any(is_taken)).then(|| Changes {
            is_new: games.len() > copies.len(),
            remove: copies.iter().filter(is_gone).map(|old| old.id.clone()).collect(),
            put: games.iter().filter(|game| !copies.contains(game)).cloned().collect(),
        })
    }

    /// This copy with what the history knows of it, to be played on. `stored` is as for
    /// [`Record::merge_into`].
    #[must_use]
    pub fn caught_up(self, stored: &[Self]) -> Self {
        let is_this_try = |other: &&Self| match self.first_finish() {
            Some(ours) => other.first_finish().is_none_or(|theirs| theirs.line == ours.line),
            // A copy that played on past another's finish is heading for a finish of its own.
            None => other.id == self.id && !(other.is_finished() && self.is_later_than(other)),
        };
        match stored.iter().filter(|other| self.is_copy_of(other)).find(is_this_try) {
            Some(kept) if kept.id == self.id => self.merge(kept.clone()),
            Some(kept) => {
                Self { id: kept.id.clone(), replayed: kept.replayed, ..self.joined(kept.clone()) }
            }
            None => self,
        }
    }
}

/// The games that some copies amount to.
fn reconciled(mut copies: Vec<Record>) -> Vec<Record> {
    let help = copies.iter().fold(Default::default(), |help, copy| copy.help.with(help));
    let notes = copies.iter().fold(Default::default(), |all, it| it.notes.clone().with(all));
    // A fork is always marked as replayed, so only the others say whether the game was.
    let originals = || copies.iter().filter(|copy| copy.fork_stem().is_none());
    let id = originals().map(|copy| copy.id.clone()).next();
    let replayed = originals().any(|copy| copy.replayed);
    // An unfinished copy might belong to any of the finishes, so its progress joins none.
    if copies.iter().any(Record::is_finished) {
        copies.retain(Record::is_finished);
    }

    let mut games: Vec<Record> = Vec::new();
    for copy in copies {
        let line = |record: &Record| record.first_finish().map(|finish| finish.line.clone());
        let twin = games.iter().position(|game| line(game) == line(&copy));
        let game = match twin {
            Some(index) => games.swap_remove(index).joined(copy),
            None => copy,
        };
        // How a game was won belongs to its own finish.
        let Notes { won_with, won_after, .. } = *game.notes;
        let notes = Box::new(Notes { won_with, won_after, ..Notes::clone(&notes) });
        games.push(Record { help, notes, ..game });
    }
    // Most games stand alone, and then need no ranking.
    let finished = |index: usize| games[index].first_finish().map(precedence);
    let first = (0..games.len()).min_by(|&a, &b| finished(a).cmp(&finished(b)));
    let named = |(index, game): (usize, Record)| match &id {
        Some(id) if Some(index) == first => Record { id: id.clone(), replayed, ..game },
        _ => game.into_fork(),
    };
    games.into_iter().enumerate().map(named).collect()
}
