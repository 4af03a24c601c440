//! Finds every legal move in a row at once, a bit for each place.

use crate::{Card, Rules};

/// The legal moves of a row, as the places that a pile moves from and to: leftmost mover first,
/// and each mover's in the order of [`Rules::offsets`].
#[derive(Clone, Debug)]
pub(crate) struct Places {
    /// For each distance less one, the piles that can move so far left, and so far right.
    movers: [[u64; Rules::LONGEST_REACH]; 2],
    rules: Rules,
    /// The piles with a move that is still to be listed.
    pending: u64,
}

impl Places {
    #[inline]
    pub fn new(tops: &[Card; 52], piles: usize, rules: Rules) -> Self {
        let (mut movers, mut pending) = ([[0; _]; 2], 0);
        each_reach(tops, piles, rules, |reach, leftward, rightward| {
            (movers[0][reach - 1], movers[1][reach - 1]) = (leftward, rightward);
            pending |= leftward | rightward;
        });
        Self { movers, rules, pending }
    }
}

impl Iterator for Places {
    type Item = (usize, usize);

    #[inline]
    fn next(&mut self) -> Option<(usize, usize)> {
        while self.pending != 0 {
            let from = self.pending.trailing_zeros() as usize;
            for offset in self.rules.offsets() {
                let movers = &mut self.movers[usize::from(offset > 0)][offset.unsigned_abs() - 1];
                if *movers >> from & 1 == 1 {
                    *movers ^= 1 << from;
                    return Some((from, from.wrapping_add_signed(offset)));
                }
            }
            self.pending &= self.pending - 1;
        }
        None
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
