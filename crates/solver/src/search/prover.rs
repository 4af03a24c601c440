//! The complete search of a row with no stock.
//!
//! It is depth first, rightmost move first, and leaves out only lines that cannot beat the best:
//!
//! - a row that it has finished with;
//! - a move wholly to the right of the one before, since the other order came first;
//! - a row whose cards fall into too many [groups](super::groups);
//! - every arrangement but one of the piles behind a [wall](super::walls).

use super::budget::{Meter, Stop};
use super::groups::Cards;
use super::line::{Best, Step};
use super::memo::Memo;
use super::planes::{LONG, MEDIUM, Planes, SHORT};
use super::walls::Walls;

const TICKS_A_ROW: u64 = 24;

/// Which reductions are in use. Tests try each alone.
#[derive(Clone, Copy, Debug)]
pub struct Pruning {
    pub move_order: bool,
    pub groups: bool,
    /// Walls are sought in rows longer than this. In shorter ones they cost more than they save.
    pub walls_above: usize,
}

impl Pruning {
    pub const ALL: Self = Self { move_order: true, groups: true, walls_above: 24 };
}

/// A search that can be stopped, and run again on the same row without losing its work.
pub struct Prover {
    free_move: bool,
    pruning: Pruning,
    /// Only lines that leave fewer piles than this are sought.
    bar: usize,
    finished: Memo,
    walls: Walls,
}

impl Prover {
    pub fn new(free_move: bool, pruning: Pruning, memory: u64) -> Self {
        let walls = Walls::new(free_move, memory / 4);
        Self { free_move, pruning, bar: 2, finished: Memo::new(memory - memory / 4), walls }
    }

    /// A new prover seeks only wins. After this it seeks any line better than the best.
    pub fn seek_fewest(&mut self) {
        self.bar = usize::MAX;
        self.finished.clear();
    }

    /// Offers lines to `best`, and says whether every line sought has been covered.
    pub fn run(&mut self, cells: &[u8], meter: &mut Meter, best: &mut Best) -> bool {
        let (path, piles) = ([Step::default(); 52], cells.len());
        let mut search = Descent { prover: self, cards: piles, path, meter, best };
        let node = LiveRow::<LONG> {
            row: Planes::new(cells),
            tops: Cards::new(&cells[..piles - 1]),
            piles: piles as u8,
            fixed: 0,
            edge: 0,
        };
        search.refit(node).is_ok() || best.piles == 1
    }
}

/// The part of a row that can still change.
#[derive(Clone, Copy)]
struct LiveRow<const WORDS: usize> {
    row: Planes<WORDS>,
    /// Every card of `row` but the leftmost.
    tops: Cards,
    piles: u8,
    /// Piles to the right of `row` that will never move.
    fixed: u8,
    /// Moves that land to the right of this cell have been covered in another order.
    edge: u8,
}

impl<const WORDS: usize> LiveRow<WORDS> {
    fn resize<const OTHER: usize>(self) -> LiveRow<OTHER> {
        let Self { row, tops, piles, fixed, edge } = self;
        LiveRow { row: row.resize(piles.into()), tops, piles, fixed, edge }
    }

    fn without(self, count: u8) -> Self {
        Self {
            row: self.row.without(count),
            tops: (0..count).fold(self.tops, |tops, cell| tops.toggle(self.row.code(cell))),
            piles: self.piles - count,
            fixed: self.fixed + count,
            edge: self.edge - count,
        }
    }
}

struct Descent<'a, 'm> {
    prover: &'a mut Prover,
    cards: usize,
    path: [Step; 52],
    meter: &'a mut Meter<'m>,
    best: &'a mut Best,
}

impl Descent<'_, '_> {
    /// Goes on in the fewest words that hold the row.
    fn refit<const WORDS: usize>(&mut self, node: LiveRow<WORDS>) -> Result<(), Stop> {
        if usize::from(node.piles) <= Planes::<SHORT>::CAPACITY {
            self.visit::<SHORT>(node.resize())
        } else if usize::from(node.piles) <= Planes::<MEDIUM>::CAPACITY {
            self.visit::<MEDIUM>(node.resize())
        } else {
            self.visit::<LONG>(node.resize())
        }
    }

    fn bar(&self) -> usize {
        self.prover.bar.min(self.best.piles)
    }

    fn visit<const WORDS: usize>(&mut self, node: LiveRow<WORDS>) -> Result<(), Stop> {
        let LiveRow { row, edge, .. } = node;
        let (piles, fixed) = (usize::from(node.piles), usize::from(node.fixed));
        let Prover { free_move, pruning, .. } = *self.prover;
        let made = self.cards - piles - fixed;
        self.best.offer(&self.path[..made]);
        let moves = row.moves(piles, free_move).reaching(edge);
        if moves.movers() == 0 {
            return if self.best.piles == 1 { Err(Stop) } else { Ok(()) };
        }
        self.meter.spend(TICKS_A_ROW + self.prover.finished.surcharge())?;
        if piles > pruning.walls_above {
            let count = self.prover.walls.fixed_piles(row, piles, edge, self.meter)?;
            if count > 0 {
                let is_hopeless = fixed + usize::from(count) + 1 >= self.bar();
                return if is_hopeless { Ok(()) } else { self.refit(node.without(count)) };
            }
        }
        let key = row.tagged(fixed);
        // A row with one move left is quicker to play than to look up.
        if moves.is_choice() && self.prover.finished.contains(key) {
            return Ok(());
        }
        for step in moves {
            let next = row.play(step);
            let leaves_tops =
                if step.target() == node.piles - 1 { step.cell } else { step.target() };
            let tops = node.tops.toggle(row.code(leaves_tops));
            if pruning.groups && fixed + tops.least_piles(next.code(node.piles - 2)) >= self.bar() {
                continue;
            }
            self.path[made] = Step { cell: step.cell + node.fixed, ..step };
            let edge = if pruning.move_order { step.cell } else { 0 };
            let child = LiveRow { row: next, tops, piles: node.piles - 1, edge, ..node };
            if WORDS == SHORT { self.visit(child)? } else { self.refit(child)? }
        }
        // A row is recorded last, so that a search that is stopped records nothing unfinished.
        if moves.is_choice() {
            self.prover.finished.insert(key);
        }
        Ok(())
    }
}
