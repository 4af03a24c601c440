//! Every way to play a row until no move is left.
//!
//! The trainer includes this file, so it names nothing else in the crate but its neighbours.

use std::cmp::Reverse;

use accordion_core::Move;

use super::tops::Tops;

/// What a search remembers of the way to a row.
pub trait Trail: Clone {
    fn then(&self, tops: &Tops, from: usize, to: usize) -> Self;
}

impl Trail for () {
    #[inline]
    fn then(&self, _: &Tops, _: usize, _: usize) {}
}

impl Trail for Vec<Move> {
    fn then(&self, tops: &Tops, from: usize, to: usize) -> Self {
        [self.as_slice(), &[tops.step(from, to)]].concat()
    }
}

struct ChainEnd<T> {
    tops: Tops,
    /// No pile left of this place can move.
    first: usize,
    /// The cards covered so far. Most rows differ in these, which are quick to compare.
    covered: u64,
    trail: T,
}

/// A search by number of moves made, with its scratch memory.
pub struct Chains<T> {
    free_move: bool,
    /// The most rows kept after each number of moves. Classic play seldom comes near it, but a
    /// long row that nobody has tidied has millions of chains.
    width: usize,
    level: Vec<ChainEnd<T>>,
    next: Vec<ChainEnd<T>>,
}

impl<T: Trail> Chains<T> {
    pub fn new(free_move: bool, width: usize) -> Self {
        Self { free_move, width, level: Vec::new(), next: Vec::new() }
    }

    /// Visits once each settled row (one with no move) that `tops` leads to.
    pub fn settle(&mut self, tops: Tops, trail: T, visit: impl FnMut(&Tops, &T)) {
        self.search(ChainEnd { tops, first: 0, covered: 0, trail }, visit);
    }

    /// Returns how many rows it looked at.
    #[inline]
    fn search(&mut self, start: ChainEnd<T>, mut visit: impl FnMut(&Tops, &T)) -> u32 {
        let mut rows = 1;
        self.level.push(start);
        while !self.level.is_empty() {
            for ChainEnd { tops, first, covered, trail } in &self.level {
                let mut leftmost = None;
                for (from, to) in tops.moves(*first, self.free_move) {
                    let first = to.min(*leftmost.get_or_insert(from));
                    let after = tops.after(from, to);
                    let covered = covered | 1 << tops.cards()[to];
                    if !self.next.iter().any(|link| link.covered == covered && link.tops == after) {
                        let trail = trail.then(tops, from, to);
                        self.next.push(ChainEnd { tops: after, first, covered, trail });
                    }
                }
                if leftmost.is_none() {
                    visit(tops, trail);
                }
            }
            rows += self.next.len() as u32;
            if self.next.len() > self.width {
                let mobility =
                    |link: &ChainEnd<T>| link.tops.moves(link.first, self.free_move).count();
                self.next.sort_by_cached_key(|link| Reverse(mobility(link)));
                self.next.truncate(self.width);
            }
            self.level.clear();
            std::mem::swap(&mut self.level, &mut self.next);
        }
        rows
    }
}

impl Chains<()> {
    /// Deals `card` to a settled row, and visits once each settled row that can come of it.
    /// Returns how many rows it looked at.
    #[inline]
    pub fn deal(&mut self, tops: &Tops, card: u8, mut visit: impl FnMut(&Tops)) -> u32 {
        if !tops.takes(card, self.free_move) {
            visit(&tops.with(card));
            return 1;
        }
        let start = ChainEnd { tops: tops.with(card), first: tops.piles(), covered: 0, trail: () };
        self.search(start, |tops, ()| visit(tops))
    }
}
