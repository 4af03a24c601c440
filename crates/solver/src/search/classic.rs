//! The depth-first search for the classic rules, where no card is dealt while a move is left. It
//! serves where a [flood](super::flood) does not.

use super::budget::{Meter, Stop};
use super::line::{Best, Step};
use super::memo::Memo;
use super::planes::{LONG, MEDIUM, Planes, SHORT};

/// The cost of one choice, with the forced play that follows it.
const TICKS_A_BRANCH: u64 = 16;

/// Searches every line, and says whether `best` is then proven. `stock` is next card last.
pub fn search(
    cells: &[u8],
    stock: &[u8],
    free_move: bool,
    memory: u64,
    meter: &mut Meter,
    best: &mut Best,
) -> bool {
    let cards = cells.len() + stock.len();
    let (memo, path) = (Memo::new(memory), [Step::default(); 52]);
    let mut search = ClassicSearch { stock, cards, memo, path, meter, best };
    let row = Planes::<LONG>::new(cells);
    let outcome = if free_move {
        search.refit::<LONG, true>(row, cells.len(), stock.len(), 0)
    } else {
        search.refit::<LONG, false>(row, cells.len(), stock.len(), 0)
    };
    outcome.is_ok() || best.piles == 1
}

struct ClassicSearch<'a, 'm> {
    stock: &'a [u8],
    cards: usize,
    memo: Memo,
    path: [Step; 52],
    meter: &'a mut Meter<'m>,
    best: &'a mut Best,
}

impl ClassicSearch<'_, '_> {
    /// Goes on in the fewest words that hold the row.
    fn refit<const WORDS: usize, const FREE: bool>(
        &mut self,
        row: Planes<WORDS>,
        piles: usize,
        undealt: usize,
        edge: u8,
    ) -> Result<(), Stop> {
        if piles <= Planes::<SHORT>::CAPACITY {
            self.visit::<SHORT, FREE>(row.resize(piles), piles, undealt, edge)
        } else if piles <= Planes::<MEDIUM>::CAPACITY {
            self.visit::<MEDIUM, FREE>(row.resize(piles), piles, undealt, edge)
        } else {
            self.visit::<LONG, FREE>(row.resize(piles), piles, undealt, edge)
        }
    }

    /// A move that lands to the right of cell `edge` commutes with the last move, and was tried
    /// before it. It still forbids a deal.
    fn visit<const WORDS: usize, const FREE: bool>(
        &mut self,
        mut row: Planes<WORDS>,
        mut piles: usize,
        mut undealt: usize,
        mut edge: u8,
    ) -> Result<(), Stop> {
        // Forced play is quicker to repeat than to look up, so only choices are remembered.
        let (moves, made) = loop {
            let legal = row.moves(piles, FREE);
            let made = self.cards - piles - undealt;
            if legal.movers() != 0 {
                let moves = legal.reaching(edge);
                if moves.is_choice() {
                    break (moves, made);
                } else if moves.movers() == 0 {
                    return Ok(());
                }
                let step = moves.first();
                self.path[made] = step;
                (row, piles, edge) = (row.play(step), piles - 1, step.cell);
            } else if undealt == 0 {
                self.best.offer(&self.path[..made]);
                return if piles == 1 { Err(Stop) } else { Ok(()) };
            } else {
                // The card may land in the spare cell, but no further.
                (row, piles, undealt) = (row.deal(self.stock[undealt - 1]), piles + 1, undealt - 1);
                edge = 0;
                if piles > Planes::<WORDS>::CAPACITY {
                    return self.refit::<WORDS, FREE>(row, piles, undealt, edge);
                }
            }
        };
        let narrower =
            if WORDS == LONG { Planes::<MEDIUM>::CAPACITY } else { Planes::<SHORT>::CAPACITY };
        if WORDS != SHORT && piles <= narrower {
            return self.refit::<WORDS, FREE>(row, piles, undealt, edge);
        }
        if self.memo.insert(row.tagged(undealt)) {
            for step in moves {
                self.meter.spend(TICKS_A_BRANCH + self.memo.surcharge())?;
                self.path[made] = step;
                self.visit::<WORDS, FREE>(row.play(step), piles - 1, undealt, step.cell)?;
            }
        }
        Ok(())
    }
}
