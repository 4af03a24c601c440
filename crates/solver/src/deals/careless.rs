//! Grades for the open rules, by how often careless players win.
//!
//! Each player keeps the offered sweepers and spares them, narrows its moves by habits of its own,
//! and works out the last eight piles. One time in five it forgets its habits.

use accordion_core::{Card, Random, Rank};

use super::Grade;
use crate::habits::{self, LAST_PILES};

/// One move in so many is any that spares the sweepers.
const SLIPS: u32 = 5;
/// The games that an easy deal is put through.
const EASY_GAMES: usize = 40;
/// It drops out once its losses pass this many, and one more for every two wins.
const GRACE: usize = 2;
/// The most that may lie behind an easy deal's sweepers. This spares nearly all deals any game.
const EASY_BURDEN: usize = 12;
/// A medium deal is won in at least so many of so many games.
const MEDIUM: (usize, usize) = (4, 16);

/// A move, as the places that a pile moves from and to.
type Step = (u32, u32);
type Habit = fn(&Bits, Step) -> bool;

struct Player {
    habits: &'static [Habit],
    /// Whether it takes the rightmost of the moves that are left, or any.
    works_from_the_right: bool,
}

const PLAYERS: [Player; 4] = [
    Player { habits: &[clears, readies, moves_no_sweeper], works_from_the_right: true },
    Player { habits: &[clears, keeps_in_touch, no_sweeper_leaps], works_from_the_right: true },
    Player { habits: &[moves_from_the_end, no_sweeper_leaps, readies], works_from_the_right: true },
    Player { habits: &[clears, readies, no_sweeper_leaps], works_from_the_right: false },
];

fn clears(row: &Bits, (from, to): Step) -> bool {
    row.behind() & (1 << from | 1 << to) != 0
}

fn readies(row: &Bits, step: Step) -> bool {
    let after = row.after(step);
    (after.sparing(1) | after.sparing(3)) & after.behind() != 0
}

/// Whether a card behind the sweepers can then move or be covered.
fn keeps_in_touch(row: &Bits, step: Step) -> bool {
    let after = row.after(step);
    let (slides, leaps) = (after.sparing(1), after.sparing(3));
    (slides | leaps | slides >> 1 | leaps >> 3) & after.behind() != 0
}

fn moves_no_sweeper(row: &Bits, (from, _): Step) -> bool {
    row.sweepers() >> from & 1 == 0
}

fn no_sweeper_leaps(row: &Bits, step @ (from, to): Step) -> bool {
    from - to == 1 || moves_no_sweeper(row, step)
}

/// Whether it moves a card from behind all the sweepers.
fn moves_from_the_end(row: &Bits, (from, _): Step) -> bool {
    row.sweepers() >> from == 0
}

/// Whether a full deal is easy. Nearly all are ruled out at a glance.
pub(super) fn is_easy(cards: &[Card]) -> bool {
    // So light a burden needs all four sweepers near the end, and one among the last two cards.
    let end = &cards[cards.len().saturating_sub(EASY_BURDEN + 4)..];
    if end.iter().rev().take(2).all(|card| habits::showing(end, card.rank()) < 4) {
        return false;
    }
    let offer = habits::best_rank(cards).filter(|&(_, burden)| burden <= EASY_BURDEN);
    let mut wins = 0;
    offer.is_some_and(|(rank, _)| {
        games(cards, rank).take(EASY_GAMES).enumerate().all(|(earlier, is_won)| {
            wins += usize::from(is_won);
            earlier + 1 - wins <= GRACE + wins / 2
        })
    })
}

pub(super) fn grade(cards: &[Card]) -> Option<Grade> {
    let ((wins, tries), rank) = (MEDIUM, habits::offer(cards)?);
    Some(match games(cards, rank).take(tries).filter(|&is_won| is_won).nth(wins - 1) {
        _ if is_easy(cards) => Grade::Easy,
        Some(_) => Grade::Medium,
        None => Grade::Hard,
    })
}

/// Whether each game is won, as the players take turns without end.
fn games(cards: &[Card], sweepers: Rank) -> impl Iterator<Item = bool> {
    let (row, mut random) = (Bits::new(cards, sweepers), Random::new(0));
    let mut moves = Vec::new();
    PLAYERS.iter().cycle().map(move |player| player.wins(row, &mut moves, &mut random))
}

impl Player {
    fn wins(&self, mut row: Bits, moves: &mut Vec<Step>, random: &mut Random) -> bool {
        while row.piles as usize > LAST_PILES {
            moves.clear();
            moves.extend(steps(row.sparing(1), row.sparing(3)));
            if moves.is_empty() {
                return false;
            }
            let is_careful = random.below(SLIPS) > 0;
            for habit in self.habits.iter().filter(|_| is_careful) {
                let mut kept = 0;
                for index in 0..moves.len() {
                    if habit(&row, moves[index]) {
                        moves[kept] = moves[index];
                        kept += 1;
                    }
                }
                if kept > 0 {
                    moves.truncate(kept);
                }
                if moves.len() == 1 {
                    break;
                }
            }
            let choices = if is_careful && self.works_from_the_right { 1 } else { moves.len() };
            row = row.after(moves[random.below(choices as u32) as usize]);
        }
        row.folds()
    }
}

/// The moves of these piles, from the right.
fn steps(mut slides: u64, mut leaps: u64) -> impl Iterator<Item = Step> {
    std::iter::from_fn(move || {
        let from = (slides | leaps).checked_ilog2()?;
        let (piles, reach) = if slides >> from == 1 { (&mut slides, 1) } else { (&mut leaps, 3) };
        *piles ^= 1 << from;
        Some((from, from - reach))
    })
}

/// A row as a word for each bit of its cards' indexes, and one for its sweepers. Bit 0 of each is
/// the leftmost pile. Finding an easy deal takes hundreds of games, and a `Row` is too slow for that.
#[derive(Clone, Copy)]
struct Bits {
    words: [u64; 7],
    piles: u32,
}

impl Bits {
    fn new(cards: &[Card], sweepers: Rank) -> Self {
        let code = |card: &Card| u64::from(card.index()) | u64::from(card.rank() == sweepers) << 6;
        let word = |bit| cards.iter().rfold(0, |word, card| word << 1 | code(card) >> bit & 1);
        Self { words: std::array::from_fn(word), piles: cards.len() as u32 }
    }

    fn sweepers(&self) -> u64 {
        self.words[6]
    }

    fn behind(&self) -> u64 {
        // Negating a word flips every bit above its lowest.
        self.sweepers().wrapping_neg() & !self.sweepers() & ((1 << self.piles) - 1)
    }

    /// The piles that match the one `reach` places to their left.
    fn movers(&self, reach: u32) -> u64 {
        let differs =
            |words: &[u64]| words.iter().fold(0, |any, word| any | (word ^ word << reach));
        let in_row = ((1 << self.piles) - 1) >> reach << reach;
        !(differs(&self.words[..2]) & differs(&self.words[2..6])) & in_row
    }

    fn sparing(&self, reach: u32) -> u64 {
        self.movers(reach) & !(self.sweepers() << reach)
    }

    fn after(&self, (from, to): Step) -> Self {
        let left = (1 << from) - 1;
        let moved = |word: u64| {
            let landed = word & !(1 << to) | (word >> from & 1) << to;
            landed & left | landed >> 1 & !left
        };
        Self { words: self.words.map(moved), piles: self.piles - 1 }
    }

    fn folds(&self) -> bool {
        self.piles == 1 || steps(self.movers(1), self.movers(3)).any(|it| self.after(it).folds())
    }
}

#[cfg(test)]
mod tests {
    use accordion_core::{DealNumber, Rules};

    use super::*;

    #[test]
    fn the_bits_follow_the_row() {
        for number in 0..50 {
            let mut row = accordion_core::Row::new(DealNumber::new(number).deck().cards()).unwrap();
            let (rank, mut random) = (habits::offer(&row).unwrap(), Random::new(number));
            let mut bits = Bits::new(&row, rank);
            loop {
                let mut moves: Vec<_> = steps(bits.movers(1), bits.movers(3))
                    .map(|(from, to)| (from as usize, to as usize))
                    .collect();
                moves.sort_by_key(|&(from, to)| (from, from - to));
                assert_eq!(moves, Vec::from_iter(row.move_places(Rules::OPEN)));
                let behind = (0..row.len()).filter(|place| bits.behind() >> place & 1 == 1);
                assert_eq!(habits::behind(&row, rank), behind.map(|place| row[place]).collect());
                let Some(&(from, to)) = moves.get(random.below(moves.len() as u32) as usize) else {
                    break;
                };
                (row, bits) = (row.moved(from, to), bits.after((from as u32, to as u32)));
            }
        }
    }
}
