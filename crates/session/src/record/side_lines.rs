//! The lines that were tried and left, in a game or on the analysis board.

use accordion_core::{Action, Position};

use super::Record;
use crate::link::spell_line;

/// Each line runs from the first action, and none is the beginning of another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SideLines {
    /// Counts the lines forgotten, so that an older copy does not bring one back.
    pub forgotten: u32,
    /// In the order of their spelling, so that copies merge alike in any order.
    lines: Vec<Vec<Action>>,
}

impl SideLines {
    /// So many of the longest lines still fit in [`Record::LONGEST`].
    pub const MOST: usize = 200;

    pub fn iter(&self) -> impl Iterator<Item = &[Action]> {
        self.lines.iter().map(Vec::as_slice)
    }

    /// Says whether the line is now kept, which it is unless there is no room.
    pub fn add(&mut self, line: &[Action]) -> bool {
        self.insert(line);
        let is_over = self.lines.len() > Self::MOST;
        self.lines.retain(|kept| !is_over || kept != line);
        !is_over
    }

    fn insert(&mut self, line: &[Action]) {
        if line.is_empty() || self.iter().any(|kept| kept.starts_with(line)) {
            return;
        }
        self.lines.retain(|kept| !line.starts_with(kept));
        let spelled = spell_line(line);
        let place = self.lines.partition_point(|kept| spell_line(kept) < spelled);
        self.lines.insert(place, line.to_vec());
    }

    pub fn forget(&mut self, line: &[Action]) {
        self.lines.retain(|kept| kept != line);
        self.forgotten = self.forgotten.saturating_add(1);
    }

    /// What two copies know between them.
    pub fn with(mut self, other: &Self) -> Self {
        if other.forgotten > self.forgotten {
            return other.clone();
        } else if other.forgotten == self.forgotten && *other != self {
            other.iter().for_each(|line| self.insert(line));
            self.lines.truncate(Self::MOST);
        }
        self
    }
}

impl Record {
    /// Every line that this game has been along.
    pub(crate) fn all_lines(&self) -> impl Iterator<Item = &[Action]> {
        let finishes = self.result.iter().chain(&self.better).map(|finish| &finish.line[..]);
        finishes.chain([&self.actions[..]]).chain(self.notes.lines.iter())
    }

    /// Keeps what could be redone, if `action` is about to replace it. Says whether there was room.
    pub(crate) fn keep_undone(&mut self, action: Action) -> bool {
        let is_replaced = self.redoable().is_some_and(|undone| undone != action);
        !is_replaced || self.notes.lines.add(&self.actions)
    }
}

/// Each action that some of `lines` took from the position after `steps` actions, by whatever
/// order they came there, with the best that it has led to.
pub(crate) fn tried<'a>(
    start: &Position,
    here: &Position,
    steps: usize,
    lines: impl Iterator<Item = &'a [Action]>,
) -> Vec<(Action, Position)> {
    let mut found: Vec<(Action, Position)> = Vec::new();
    let shortfall =
        |end: &Position| (!end.is_won(), !end.is_over(), end.stock().len(), end.piles());
    for (before, rest) in lines.filter_map(|line| line.split_at_checked(steps)) {
        let is_here = |it: &Position| it.row() == here.row() && it.stock() == here.stock();
        let Some(&action) = rest.first() else { continue };
        let Some(Ok(end)) = start.after(before).ok().filter(is_here).map(|it| it.after(rest))
        else {
            continue;
        };
        match found.iter_mut().find(|(known, _)| *known == action) {
            Some((_, best)) if shortfall(&end) < shortfall(best) => *best = end,
            Some(_) => {}
            None => found.push((action, end)),
        }
    }
    found
}
