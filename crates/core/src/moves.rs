//! Finds every legal move in a row at once, a bit for each place.

use crate::{Card, Rules};

/// The legal moves of a row, as the places that a pile moves from and to: leftmost mover first,
/// and each mover's in the order of [`Rules::offsets`].
#[derive(Clone, Debug)]
pub(crate) struct Places {
    /// For each distance less one, the piles that can move so far left, and so far right.
    movers: [[u64; 2]; Rules::LONGEST_REACH],
    reaches: &'static [usize],
    /// The piles whose moves are still to be listed.
    pending: u64,
    from: usize,
    /// The moves of the pile at `from` that are still to be listed: a bit for each distance to the
    /// left in the low byte, and to the right in the high one.
    moves: u16,
}

impl Places {
    #[inline]
    pub fn new(tops: &[Card; 52], piles: usize, rules: Rules) -> Self {
        let (mut movers, mut pending) = ([[0; 2]; _], 0);
        each_reach(tops, piles, rules, |reach, leftward, rightward| {
            movers[reach - 1] = [leftward, rightward];
            pending |= leftward | rightward;
        });
        Self { movers, reaches: rules.reaches(), pending, from: 0, moves: 0 }
    }
}

impl Iterator for Places {
    type Item = (usize, usize);

    #[inline]
    fn next(&mut self) -> Option<(usize, usize)> {
        if self.moves == 0 {
            if self.pending == 0 {
                return None;
            }
            self.from = self.pending.trailing_zeros() as usize;
            self.pending &= self.pending - 1;
            for &reach in self.reaches {
                let [left, right] = self.movers[reach - 1].map(|piles| piles >> self.from & 1);
                self.moves |= ((left | right << 8) << reach) as u16;
            }
        }
        let bit = self.moves.trailing_zeros() as usize;
        self.moves &= self.moves - 1;
        Some((self.from, if bit < 8 { self.from - bit } else { self.from + bit - 8 }))
    }
}

/// The rule for moving. Visits each reach with the piles that can move so far left, and right.
#[inline]
pub(crate) fn each_reach(
    tops: &[Card; 52],
    piles: usize,
    rules: Rules,
    mut visit: impl FnMut(usize, u64, u64),
) {
    let mut indexes = [0; 64];
    indexes.iter_mut().zip(tops).for_each(|(index, top)| *index = top.index());
    let mut bound = 0;
    for &reach in rules.reaches() {
        let pairs = matching_pairs(&indexes, piles, reach);
        visit(reach, pairs << reach & !bound, if rules.two_way() { pairs } else { 0 });
        if rules.nearest() {
            bound |= pairs << reach;
        }
    }
}

/// The places whose card matches the one `distance` to its right. This is [`Card::matches`] on
/// eight cards at a time.
#[inline]
fn matching_pairs(indexes: &[u8; 64], piles: usize, distance: usize) -> u64 {
    const BYTES: u64 = 0x0101_0101_0101_0101;
    let eight =
        |place: usize| u64::from_le_bytes(*indexes[place..].first_chunk().unwrap_or(&[0; 8]));
    let pairs = piles.saturating_sub(distance);
    let (mut unlike, mut place) = (0, 0);
    while place < pairs {
        let difference = eight(place) ^ eight(place + distance);
        let other_suit = difference | difference >> 1;
        let other_rank = ((difference & (0x3c * BYTES)) + 0x3c * BYTES) >> 6;
        // The product gathers each byte's lowest bit into the top byte.
        unlike |=
            (other_suit & other_rank & BYTES).wrapping_mul(0x0102_0408_1020_4080) >> 56 << place;
        place += 8;
    }
    !unlike & ((1 << pairs) - 1)
}
