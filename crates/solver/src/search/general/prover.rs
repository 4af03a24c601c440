//! The complete search: depth first, rightmost mover first.
//!
//! It leaves out rows that it has finished with, a move wholly to the right of the one before,
//! since the other order came first, and whatever [`Bounds`] or [`Walls`] rule out.

use accordion_core::{Move, Row, Rules};

use super::key::Key;
use super::walls::Walls;
use super::{BestMoves, Bounds, GameLeft};
use crate::search::budget::{Meter, Stop};
use crate::search::memo::Memo;

const TICKS_A_ROW: u64 = 48;

/// Walls are sought in rows longer than this. In shorter ones they cost more than they save.
pub const WALLS_ABOVE: usize = 24;

/// The moves that are still to be tried, for each row on the way down.
#[derive(Default)]
pub struct Agenda(Vec<(u8, u8)>);

impl Agenda {
    /// Adds the moves that involve one of the first `frontier` piles, and returns their number.
    #[inline]
    pub fn add(&mut self, rules: Rules, row: &Row, frontier: usize) -> usize {
        let before = self.0.len();
        let moves = row.move_places(rules).filter(|&(from, to)| from.min(to) < frontier);
        moves.for_each(|(from, to)| self.0.push((from as u8, to as u8)));
        self.0.len() - before
    }

    /// The next move. It sets the frontier to its right end, which is `from.max(to)` piles in.
    #[inline]
    pub fn take(&mut self) -> (usize, usize) {
        self.0.pop().map_or((0, 0), |(from, to)| (from.into(), to.into()))
    }

    #[inline]
    pub fn skip(&mut self, moves: usize) {
        self.0.truncate(self.0.len() - moves);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// A search that can be stopped, and run again without losing its work.
pub struct Prover<'a> {
    game: GameLeft<'a>,
    bounds: &'a Bounds,
    walls_above: usize,
    seeks_fewest: bool,
    finished: Memo,
    walls: Walls,
    agenda: Agenda,
    path: Vec<Move>,
}

/// The part of a row that can still change.
#[derive(Clone, Copy)]
struct LiveRow {
    row: Row,
    /// How many cards of the stock have been dealt.
    dealt: usize,
    /// Piles to the right of `row` that will never move.
    fixed: usize,
    /// Moves that involve none of this many piles have been covered in another order.
    frontier: usize,
}

impl<'a> Prover<'a> {
    pub fn new(game: GameLeft<'a>, bounds: &'a Bounds, walls_above: usize, memory: u64) -> Self {
        Self {
            game,
            bounds,
            // A key has room for the cards dealt or for the fixed piles, but not for both.
            walls_above: if game.stock.is_empty() { walls_above } else { usize::MAX },
            seeks_fewest: false,
            finished: Memo::new(memory - memory / 4),
            walls: Walls::new(game.rules, memory / 4),
            agenda: Agenda::default(),
            path: Vec::new(),
        }
    }

    /// A new prover seeks only wins. After this it seeks any line better than the best.
    pub fn seek_fewest(&mut self) {
        self.seeks_fewest = true;
        self.finished.clear();
    }

    /// Offers lines to `best`, and says whether every line sought has been covered.
    pub fn run(&mut self, meter: &mut Meter, best: &mut BestMoves) -> bool {
        self.agenda.clear();
        self.path.clear();
        let start = LiveRow { row: self.game.row, dealt: 0, fixed: 0, frontier: usize::MAX };
        self.visit(start, meter, best).is_ok() || best.won
    }

    fn visit(
        &mut self,
        mut live: LiveRow,
        meter: &mut Meter,
        best: &mut BestMoves,
    ) -> Result<(), Stop> {
        let GameLeft { rules, stock, .. } = self.game;
        while let Some(&card) = stock.get(live.dealt)
            && !live.row.can_move(rules)
            && let Some(row) = live.row.dealt(card)
        {
            live = LiveRow { row, dealt: live.dealt + 1, frontier: usize::MAX, ..live };
        }
        let LiveRow { row, dealt, fixed, frontier } = live;
        if dealt == stock.len() {
            best.offer(&self.path, fixed == 0 && rules.is_win(&row));
            if best.won {
                return Err(Stop);
            }
        }
        meter.spend(TICKS_A_ROW + self.finished.surcharge())?;
        if self.is_hopeless(&live, best) {
            return Ok(());
        }
        if row.len() > self.walls_above
            && let Some(piles) = self.walls.live_piles(&row, frontier, meter)?
        {
            let rest =
                LiveRow { row: row.leftmost(piles), fixed: fixed + row.len() - piles, ..live };
            return self.visit(rest, meter, best);
        }
        let moves = self.agenda.add(rules, &row, frontier);
        // A row with one move left is quicker to play than to look up.
        let key = (moves > 1).then(|| Key::new(&row, dealt + fixed));
        if key.is_some_and(|key| key.is_in(&self.finished)) {
            self.agenda.skip(moves);
            return Ok(());
        }
        for _ in 0..moves {
            let (from, to) = self.agenda.take();
            if rules.last_card() != Some(row[to]) {
                self.path.push(Move { mover: row[from], covered: row[to] });
                let next = LiveRow { row: row.moved(from, to), frontier: from.max(to), ..live };
                self.visit(next, meter, best)?;
                self.path.pop();
            }
        }
        // A row is recorded last, so that a search that is stopped records nothing unfinished.
        if let Some(key) = key {
            key.add_to(&mut self.finished);
        }
        Ok(())
    }

    /// Whether a row is sure to hold no line that is sought.
    fn is_hopeless(&self, live: &LiveRow, best: &BestMoves) -> bool {
        let (row, undealt) = (&live.row, &self.game.stock[live.dealt..]);
        let least = if undealt.is_empty() { live.fixed + self.bounds.least_piles(row) } else { 0 };
        if self.seeks_fewest {
            return least >= self.game.cards() - best.moves.len();
        }
        // Dealing takes no move away, so the last card is no safer than with the stock laid out.
        let last_card = self.bounds.last_card_bit(row.iter().chain(undealt));
        least > self.game.rules.winning_piles()
            || !self.bounds.is_safe(row.len() + undealt.len(), last_card)
    }
}
