//! The search for wins: after each move, keep only the most promising rows.
//!
//! It plays as people do. It works at the right end, picks a rank there as its *sweepers*, and
//! likes a row that keeps them uncovered, with few cards behind them and many moves to make.

use accordion_core::{Move, Rank, Row, Rules};

use super::bounds::follow;
use super::{BestMoves, Bounds};
use crate::search::budget::{Meter, Stop};

pub const FIRST_WIDTH: u64 = 8;
/// The widest beam, whose rows at the ending can still be numbered in 16 bits.
pub const MAX_WIDTH: u64 = (1 << 16) / ENDING_FACTOR as u64;
/// An upper bound on a beam's memory, for each row of its width.
pub const BYTES_A_ROW: u64 = 4096;

const TICKS_A_CHILD: u64 = 20;

/// How many ranks are tried as sweepers at each width.
const RANKS: usize = 4;
/// Most lines fail within this many piles of the end, so there the beam is so many times wider.
const ENDING: usize = 14;
const ENDING_FACTOR: usize = 4;

// What a row's features cost. These were tuned on deals from 10^15 up.
const A_MOVE: i32 = -6;
const A_SWEEPER: i32 = -70;
const A_PILE_BEHIND_A_SWEEPER: i32 = 2;
const A_PILE_BEHIND_THE_LAST_CARD: i32 = 12;
/// Sweepers of the last card's own rank can always be swept up by it.
const THE_LAST_CARD_AS_A_SWEEPER: i32 = -120;

#[derive(Clone, Copy)]
struct KeptRow {
    row: Row,
    /// The places of the sweepers, and of the last card, a bit for each.
    sweepers: u64,
    last_card: u64,
}

impl KeptRow {
    #[inline]
    fn moved(&self, from: usize, to: usize) -> Self {
        let [sweepers, last_card] =
            [self.sweepers, self.last_card].map(|bits| follow(bits, from, to));
        Self { row: self.row.moved(from, to), sweepers, last_card }
    }

    #[inline]
    fn cost(&self, rules: Rules) -> i32 {
        A_MOVE * self.row.count_moves(rules) as i32
            + A_SWEEPER * self.sweepers.count_ones() as i32
            + A_PILE_BEHIND_A_SWEEPER * self.piles_behind(self.sweepers)
            + A_PILE_BEHIND_THE_LAST_CARD * self.piles_behind(self.last_card)
    }

    /// How many piles lie to the right of each of some places, in all.
    #[inline]
    fn piles_behind(&self, mut places: u64) -> i32 {
        let mut total = 0;
        while places != 0 {
            total += self.row.len() as i32 - 1 - places.trailing_zeros() as i32;
            places &= places - 1;
        }
        total
    }
}

/// A move from a row of the level before. The best sorts first, and no two are equal, so their
/// order does not depend on how they are sorted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate(u64);

impl Candidate {
    fn new(cost: i32, parent: usize, from: usize, to: usize) -> Self {
        let cost = (cost + (1 << 20)) as u64;
        Self(cost << 32 | (parent as u64) << 16 | u64::from(!(from as u8)) << 8 | to as u64)
    }

    /// The parent, and the places moved from and to.
    fn origin(self) -> (usize, usize, usize) {
        (((self.0 >> 16) as u16).into(), (!(self.0 >> 8) as u8).into(), (self.0 as u8).into())
    }
}

/// Beams of one width.
pub struct SweeperBeam<'a> {
    pub rules: Rules,
    pub bounds: &'a Bounds,
    pub width: usize,
}

impl SweeperBeam<'_> {
    /// Offers `best` a line for each of the most promising ranks, until one wins.
    pub fn search(&self, row: Row, meter: &mut Meter, best: &mut BestMoves) {
        let last_card = self.bounds.last_card_bit(row.iter());
        let start = |rank| {
            let places = (0..row.len()).filter(|&place| row[place].rank() == rank);
            KeptRow { row, sweepers: places.map(|place| 1 << place).sum(), last_card }
        };
        let mut starts: Vec<_> = Rank::all().map(start).collect();
        starts.sort_by_key(|start| {
            start.cost(self.rules)
                + THE_LAST_CARD_AS_A_SWEEPER * i32::from(start.sweepers & last_card != 0)
        });
        for start in starts.into_iter().take(RANKS) {
            if best.won || self.attempt(start, meter, best).is_err() {
                return;
            }
        }
    }

    fn attempt(&self, start: KeptRow, meter: &mut Meter, best: &mut BestMoves) -> Result<(), Stop> {
        let (mut level, mut next) = (vec![start], Vec::new());
        let (mut candidates, mut seen) = (Vec::new(), Vec::new());
        // For each level, each row's parent and the move from it.
        let mut trail: Vec<Vec<(u16, Move)>> = Vec::new();
        for piles in (1..start.row.len()).rev() {
            let width = if piles <= ENDING { self.width * ENDING_FACTOR } else { self.width };
            // Many candidates are one row reached in several orders, so spare ones are needed.
            self.rank_moves(&level, 4 * width, &mut candidates, meter)?;
            if candidates.is_empty() {
                break;
            }
            seen.clear();
            seen.resize((8 * width).next_power_of_two(), 0);
            let mut links = Vec::new();
            for (parent, from, to) in candidates.iter().map(|candidate| candidate.origin()) {
                let (row, child) = (&level[parent].row, level[parent].moved(from, to));
                if is_new(&mut seen, &child.row) {
                    links.push((parent as u16, Move { mover: row[from], covered: row[to] }));
                    next.push(child);
                }
                if next.len() == width {
                    break;
                }
            }
            trail.push(links);
            std::mem::swap(&mut level, &mut next);
            next.clear();
        }

        let winner = level.iter().position(|kept| self.rules.is_win(&kept.row));
        let (mut index, mut moves) = (winner.unwrap_or(0), Vec::new());
        for links in trail.iter().rev() {
            moves.push(links[index].1);
            index = links[index].0.into();
        }
        moves.reverse();
        best.offer(&moves, winner.is_some());
        Ok(())
    }

    /// Fills `candidates` with the `most` best moves from the rows of `level`, best first.
    fn rank_moves(
        &self,
        level: &[KeptRow],
        most: usize,
        candidates: &mut Vec<Candidate>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let keep_best = |candidates: &mut Vec<Candidate>| {
            if candidates.len() > most {
                candidates.select_nth_unstable(most);
                candidates.truncate(most);
            }
        };
        // Moves far from the right end would crowd out those that matter. A wider beam has room.
        let longest = self.rules.offsets().map(isize::unsigned_abs).fold(3, usize::max);
        let window = 4 * longest + (self.width / FIRST_WIDTH as usize).ilog2() as usize;
        candidates.clear();
        for (parent, kept) in level.iter().enumerate() {
            let (before, piles) = (candidates.len(), kept.row.len() - 1);
            let moves = kept.row.move_places(self.rules);
            for (from, to) in moves.filter(|&(from, to)| from.min(to) + window >= piles) {
                let child = kept.moved(from, to);
                if self.bounds.is_safe(piles, child.last_card) {
                    candidates.push(Candidate::new(child.cost(self.rules), parent, from, to));
                }
            }
            meter.spend((candidates.len() - before + 4) as u64 * TICKS_A_CHILD)?;
            if candidates.len() > 4 * most {
                keep_best(candidates);
            }
        }
        keep_best(candidates);
        candidates.sort_unstable();
        Ok(())
    }
}

/// Records a row in a table whose length is a power of two. A beam proves nothing by failing, so
/// it may drop a row on its hash alone.
#[inline]
fn is_new(seen: &mut [u32], row: &Row) -> bool {
    let hash =
        row.iter().fold(0_u64, |hash, card| hash.rotate_left(7) ^ u64::from(card.index() + 1));
    let hash = (hash ^ hash >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mark = (hash >> 8) as u32 | 1;
    std::mem::replace(&mut seen[(hash >> 40) as usize & (seen.len() - 1)], mark) != mark
}
