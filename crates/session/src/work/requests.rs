//! Numbering searches, so that a stale answer can be dropped.

use super::{Job, Request};
use crate::text;

/// What an answer is wanted for. There is at most one open request for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Advice,
    Verdict,
    Foresight,
    Rewind,
    Par,
    Review,
    Deal,
    Puzzle,
    Judge,
    Assess,
    Guard,
    BoardHint,
    Weigh,
}

#[derive(Debug, Default)]
pub(crate) struct Requests {
    last_id: u32,
    open: Vec<(u32, Purpose)>,
    unsent: Vec<Request>,
}

impl Requests {
    pub fn ask(&mut self, purpose: Purpose, job: Job) {
        self.cancel(&[purpose]);
        self.last_id = self.last_id.wrapping_add(1);
        self.open.push((self.last_id, purpose));
        self.unsent.push(Request { id: self.last_id, job });
    }

    pub fn cancel(&mut self, purposes: &[Purpose]) {
        self.open.retain(|(_, purpose)| !purposes.contains(purpose));
    }

    pub fn wants(&self, wanted: Purpose) -> bool {
        self.open.iter().any(|&(_, purpose)| purpose == wanted)
    }

    /// Closes a request, and says what it was for if it was still open.
    pub fn settle(&mut self, id: u32) -> Option<Purpose> {
        let index = self.open.iter().position(|&(open, _)| open == id)?;
        Some(self.open.remove(index).1)
    }

    pub fn take_new(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.unsent)
    }

    pub fn pending(&self) -> Vec<u32> {
        self.open.iter().map(|&(id, _)| id).collect()
    }

    pub fn waiting(&self) -> Option<String> {
        self.open.iter().find_map(|(_, purpose)| match purpose {
            Purpose::Advice => Some(text!("waiting-for-coach")),
            Purpose::Rewind => Some(text!("waiting-for-rewind")),
            Purpose::Deal => Some(text!("waiting-for-deal")),
            Purpose::Puzzle => Some(text!("waiting-for-puzzle")),
            _ => None,
        })
    }
}
