//! The complete search of a row with no stock.

use super::budget::{Meter, Stop};
use super::groups::Cards;
use super::line::{Best, Step};
use super::memo::Memo;
use super::planes::{LONG, MEDIUM, Moves, Planes, SHORT};

const TICKS_A_ROW: u64 = 12;

pub struct Prover {
    free_move: bool,
    /// Only lines that leave fewer piles than this are sought.
    bar: usize,
    memo: Memo,
}

impl Prover {
    pub fn new(free_move: bool, bar: usize, memory: u64) -> Self {
        Self { free_move, bar, memo: Memo::new(memory) }
    }

    pub fn run(&mut self, cells: &[u8], meter: &mut Meter, best: &mut Best) -> bool {
        let (path, piles) = ([Step::default(); 52], cells.len());
        let mut search = Search { prover: self, cards: piles, path, meter, best };
        let row = Planes::<LONG>::new(cells);
        search.refit(row, piles, Cards::new(cells), 0).is_ok() || best.piles == 1
    }
}

struct Search<'a, 'm> {
    prover: &'a mut Prover,
    cards: usize,
    path: [Step; 52],
    meter: &'a mut Meter<'m>,
    best: &'a mut Best,
}

impl Search<'_, '_> {
    fn refit<const WORDS: usize>(
        &mut self,
        row: Planes<WORDS>,
        piles: usize,
        tops: Cards,
        edge: u8,
    ) -> Result<(), Stop> {
        if piles <= Planes::<SHORT>::CAPACITY {
            self.visit::<SHORT>(row.resize(piles), piles, tops, edge)
        } else if piles <= Planes::<MEDIUM>::CAPACITY {
            self.visit::<MEDIUM>(row.resize(piles), piles, tops, edge)
        } else {
            self.visit::<LONG>(row.resize(piles), piles, tops, edge)
        }
    }

    fn visit<const WORDS: usize>(
        &mut self,
        row: Planes<WORDS>,
        piles: usize,
        tops: Cards,
        edge: u8,
    ) -> Result<(), Stop> {
        let made = self.cards - piles;
        self.best.offer(&self.path[..made]);
        if piles == 1 {
            return Err(Stop);
        }
        let Moves(all) = row.moves(piles, self.prover.free_move);
        let awake = !0u64 << edge;
        let moves = Moves([all[0] & awake >> 1, all[1] & awake >> 2, all[2] & awake >> 3]);
        if moves.movers() == 0 {
            return Ok(());
        }
        self.meter.spend(TICKS_A_ROW + self.prover.memo.surcharge())?;
        if self.prover.memo.contains(row) {
            return Ok(());
        }
        for step in moves {
            let tops = tops.toggle(row.code(step.target()));
            if tops.groups() >= self.prover.bar.min(self.best.piles) {
                continue;
            }
            self.path[made] = step;
            let edge = step.cell;
            if piles - 1 == Planes::<SHORT>::CAPACITY || piles - 1 == Planes::<MEDIUM>::CAPACITY {
                self.refit(row.play(step), piles - 1, tops, edge)?;
            } else {
                self.visit(row.play(step), piles - 1, tops, edge)?;
            }
        }
        self.prover.memo.insert(row);
        Ok(())
    }
}
