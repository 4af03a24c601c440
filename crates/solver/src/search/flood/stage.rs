//! One step of a flood, for all the rows of one length.
//!
//! Each loop writes a row to the end of every list that it might join, and then counts it in or
//! not, so that there is no branch to guess.

use std::hint::select_unpredictable;

use super::rows::FloodRow;
use crate::search::budget::{Meter, Stop};
use crate::search::kernel::Kernel;
use crate::search::list::at_least;

/// The cost of a step, beyond that of its rows.
const TICKS_A_STEP: u64 = 12;

/// Repeats are made close together, so a table that stays in the cache catches nearly all. One that
/// slips through costs only time.
const MOST_SEEN: usize = 4096;

/// After each move, the moves that do not make a pair that is played in the other order. Two moves
/// that share no pile are played only in the order of their bits. The second table, for a row
/// that is a repeat, allows none.
static WORTH_TRYING: [[u64; 64]; 2] = {
    let (mut masks, mut cell) = ([0; _], 0);
    while cell < 32 {
        let onward = (u32::MAX << cell) as u64;
        let (slides, leaps) = (onward >> 1, onward >> 3);
        masks[cell] = slides | u64::MAX << 32;
        masks[32 + cell] = slides & !(onward << 3) | leaps << 32;
        cell += 1;
    }
    [masks, [0; _]]
};

/// The last move that led to a row.
#[derive(Clone, Copy, Debug, Default)]
pub struct Origin {
    /// The place in the trail of the move before.
    pub place: u32,
    pub bit: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry<R> {
    pub row: R,
    pub origin: Origin,
    /// The moves that are worth trying. A row that is fresh from a move lists illegal ones too, or
    /// none if it is a repeat.
    moves: u64,
}

impl<R> Entry<R> {
    /// A row that has had no move.
    pub fn first(row: R) -> Self {
        Self { row, origin: Origin::default(), moves: 0 }
    }

    /// The same row, held in another way.
    #[inline(always)]
    pub fn convert<Other: From<R>>(self) -> Entry<Other> {
        Entry { row: self.row.into(), origin: self.origin, moves: self.moves }
    }
}

/// What the steps of one flood share.
pub struct Tally<'a, 'm> {
    /// The origin of every row that has had a move played on it.
    pub trail: &'a mut Vec<Origin>,
    /// The most bytes that any one list may take.
    pub list_bytes: u64,
    pub meter: &'a mut Meter<'m>,
}

impl Tally<'_, '_> {
    #[inline(always)]
    pub fn room<'l, T: Clone + Default>(
        &self,
        list: &'l mut Vec<T>,
        length: usize,
    ) -> Result<&'l mut [T], Stop> {
        let fits = length as u64 * size_of::<T>() as u64 <= self.list_bytes;
        if fits { Ok(at_least(list, length)) } else { Err(Stop) }
    }
}

/// The rows on their way from one length to the next shorter.
#[derive(Debug, Default)]
pub struct Stage<R> {
    /// The first `moved_count` are fresh from a move.
    moved: Vec<Entry<R>>,
    moved_count: usize,
    seen: Vec<R>,
}

impl<R: FloodRow> Stage<R> {
    pub fn is_empty(&self) -> bool {
        self.moved_count == 0
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.moved)
    }

    pub fn clear(&mut self) {
        self.moved_count = 0;
    }

    /// Takes over the rows of a stage that holds them in another way.
    #[inline(always)]
    pub fn take_over<Other: Copy>(&mut self, other: &mut Stage<Other>)
    where
        R: From<Other>,
    {
        self.moved_count = std::mem::take(&mut other.moved_count);
        for (entry, other) in
            at_least(&mut self.moved, self.moved_count).iter_mut().zip(&other.moved)
        {
            *entry = other.convert();
        }
    }

    /// Deals `card` to the `waiting` rows, which makes them as long as those fresh from a move.
    /// Rows that cannot move go to `settled` from place `start`, and their end is returned. The
    /// others are replaced by the rows that their moves leave.
    #[inline(always)]
    pub fn step(
        &mut self,
        kernel: impl Kernel,
        (waiting, card): (&[Entry<R>], u8),
        piles: usize,
        (settled, start): (&mut Vec<Entry<R>>, usize),
        tally: &mut Tally,
    ) -> Result<usize, Stop> {
        let moved = &self.moved[..self.moved_count];
        let count = waiting.len() + moved.len();
        tally.meter.spend_ahead(TICKS_A_STEP + count as u64 * R::TICKS)?;
        // The rows that can move are kept for now beyond the room for those that cannot.
        let sorted = &mut tally.room(settled, start + 2 * count + 1)?[start..];
        let (mut stuck, mut movable, mut children) = (0, count, 0);
        let mut sort = |row, origin, legal: u64, moves: u64, is_new: bool| {
            sorted[select_unpredictable(legal == 0, stuck, movable)] = Entry { row, origin, moves };
            stuck += usize::from(legal < u64::from(is_new));
            movable += usize::from(moves != 0);
            children += moves.count_ones() as usize;
        };
        for &Entry { row, origin, .. } in waiting {
            let row = row.deal(kernel, card);
            let legal = row.moves(kernel, piles);
            sort(row, origin, legal, legal, true);
        }
        for &Entry { row, origin, moves } in moved {
            let legal = row.moves(kernel, piles);
            sort(row, origin, legal, legal & moves, moves != 0);
        }
        self.moved_count = children;
        if children > 0 {
            self.play_moves(kernel, &sorted[count..=movable], tally)?;
        }
        Ok(start + stuck)
    }

    /// `parents` ends with a spare entry, so that the loop can always look at the next.
    ///
    /// Children keep their parents' order, so the copy of a row that is not marked as a repeat is
    /// the one whose moves came in the order that [`WORTH_TRYING`] expects.
    #[inline(always)]
    fn play_moves(
        &mut self,
        kernel: impl Kernel,
        parents: &[Entry<R>],
        tally: &mut Tally,
    ) -> Result<(), Stop> {
        let (count, first_place) = (parents.len() - 1, tally.trail.len());
        if (first_place + count) as u64
            > (tally.list_bytes / size_of::<Origin>() as u64).min(u32::MAX.into())
        {
            return Err(Stop);
        }
        tally.trail.extend(parents[..count].iter().map(|parent| parent.origin));
        let slots = (self.moved_count / 2).next_power_of_two().clamp(32, MOST_SEEN);
        let seen = tally.room(&mut self.seen, slots)?;
        seen.fill(R::default());
        let (mut parent, mut moves) = (0, parents[0].moves);
        for child in tally.room(&mut self.moved, self.moved_count)? {
            let [Entry { row, .. }, next, ..] = &parents[parent..] else { break };
            let bit = moves.trailing_zeros() % 64;
            let row = row.play(kernel, bit);
            let slot = &mut seen[(row.hash() >> (64 - slots.ilog2())) as usize];
            let is_repeat = std::mem::replace(slot, row) == row;
            let origin = Origin { place: (first_place + parent) as u32, bit };
            *child =
                Entry { row, origin, moves: WORTH_TRYING[usize::from(is_repeat)][bit as usize] };
            moves &= moves - 1;
            parent += usize::from(moves == 0);
            moves = select_unpredictable(moves == 0, next.moves, moves);
        }
        Ok(())
    }
}
