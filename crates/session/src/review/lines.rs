//! Moving on the board, and going from one line to another.

use accordion_core::Action;

use super::{Looked, Review};
use crate::context::Refusal;
use crate::record::SideLines;
use crate::{Link, say, words};

pub(super) fn shared(one: &[Action], other: &[Action]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

impl Review {
    /// The game's own line, and then every other that has been played. None begins another.
    pub(super) fn kept(&self) -> Vec<&[Action]> {
        let mut kept = Vec::from_iter(Some(&self.played[..]).filter(|line| !line.is_empty()));
        let own = kept.len();
        for line in self.record.all_lines() {
            if !line.is_empty() && !kept.iter().any(|it| it.starts_with(line)) {
                let shorter = kept[own..].iter().position(|it| line.starts_with(it));
                shorter.into_iter().for_each(|place| _ = kept.remove(own + place));
                kept.push(line);
            }
        }
        kept
    }

    pub(super) fn play(&mut self, actions: &[Action]) -> Result<(), Refusal> {
        self.position().after(actions).map_err(|(_, fault)| words::illegal(fault))?;
        self.follow(&[self.replayed(), actions].concat())
    }

    /// Goes to the end of a legal line, which is kept if it is new.
    pub fn follow(&mut self, line: &[Action]) -> Result<(), Refusal> {
        if self.cards.legal_part(line).len() < line.len() {
            return Err(say!("refused-card-unknown"));
        }
        let known = [&self.line[..]].into_iter().chain(self.kept()).find(|it| it.starts_with(line));
        self.line = match known {
            Some(known) => known.to_vec(),
            None => self.keep(line)?,
        };
        self.go_to(line.len());
        Ok(())
    }

    fn keep(&mut self, line: &[Action]) -> Result<Vec<Action>, Refusal> {
        let (before, count) = (self.record.notes.lines.clone(), self.kept().len());
        // Where the link is all that keeps the lines, it must have room for the rest of the game.
        let has_room = self.record.notes.lines.add(line)
            && (self.kept().len() == count
                || self.bookmark().to_string().len() < Link::LONGEST * 3 / 4);
        if !has_room {
            self.record.notes.lines = before;
            return Err(say!("refused-lines-full", most = count.min(SideLines::MOST)));
        }
        (self.is_changed, self.looked) = (true, self.looked.max(Looked::AtOtherMoves));
        Ok(line.to_vec())
    }

    /// Changes line, staying as late as the two agree.
    fn show(&mut self, line: Vec<Action>) {
        let step = self.step.min(shared(&line, &self.line));
        self.line = line;
        self.go_to(step);
    }

    pub(super) fn show_kept(&mut self, place: usize) -> Result<(), Refusal> {
        let kept = self.kept();
        let line = kept.get(place).ok_or_else(|| say!("refused-no-line", lines = kept.len()))?;
        let (fork, line) = (fork_of(&kept, place), line.to_vec());
        self.line = line;
        self.go_to(fork);
        Ok(())
    }

    pub(super) fn show_best_line(&mut self, is_on: bool) -> Result<(), Refusal> {
        let findings = self.findings.as_ref().ok_or_else(|| say!("refused-no-best-line"))?;
        self.show(if is_on { findings.best_line.clone() } else { self.reviewed.clone() });
        if is_on {
            self.looked = Looked::AtAnswers;
        }
        Ok(())
    }

    pub(super) fn is_on_best_line(&self) -> bool {
        self.findings
            .as_ref()
            .is_some_and(|it| it.best_line == self.line && self.line != self.reviewed)
    }

    pub(super) fn can_forget(&self) -> bool {
        self.line != self.played && self.record.notes.lines.iter().any(|line| line == self.line)
    }

    pub(super) fn forget(&mut self) -> Result<(), Refusal> {
        if !self.can_forget() {
            return Err(say!("refused-not-a-side-line"));
        }
        self.record.notes.lines.forget(&self.line);
        let nearest = self.kept().into_iter().rev().max_by_key(|line| shared(line, &self.line));
        self.show(nearest.unwrap_or_default().to_vec());
        self.is_changed = true;
        Ok(())
    }
}

/// How many actions a line has in common with any that is listed before it.
pub(super) fn fork_of(lines: &[&[Action]], place: usize) -> usize {
    lines[..place].iter().map(|earlier| shared(earlier, lines[place])).max().unwrap_or(0)
}
