//! The fair coach for the standard rules.
//!
//! Each settled row gets a learned value, and those that stay close to the best are looked at one
//! deal deeper, again and again.

use accordion_core::{Move, Table};

use super::Rated;
use super::chains::Chains;
use super::exact::SMALLEST_LEARNED;
use super::lookahead::{Depth, LARGEST_EXACT, Lookahead};
use super::tops::{Tops, Unseen};
use super::value::PILE;
use crate::tuned::Tuned;

/// How many rows the chain searches on the real row keep, shared among its moves.
const WIDTH: usize = 600;
/// The work allowed for one hint, in rows. Looking further gains little until the end comes into view.
const FUEL: i64 = 20_000;
const FUEL_NEAR_THE_END: i64 = 250_000;
/// The work spent on sharpening the figures, even when the choice is plain.
const FUEL_FOR_FIGURES: i64 = 2_000;
/// A first guess at the work for each future that is followed.
const FIRST_COST: i64 = 6;
/// With this many cards to come, or fewer, even the poor moves are played out in every order.
const ALWAYS_EXACT: usize = 5;
/// The most settled rows that are looked at more deeply.
const CONTENDERS: usize = 12;
/// The value was learned by a player that does not look ahead. Without free move, the coach
/// leaves this share of the piles that the value foresees. It changes figures, never a choice.
const CALIBRATION: f64 = 0.98;

/// A settled row that the table leads to.
struct Prospect {
    tops: Tops,
    /// One chain for each first move that leads here.
    chains: Vec<Vec<Move>>,
    value: i32,
}

impl Prospect {
    fn chain_from(&self, first: Move) -> Option<&Vec<Move>> {
        self.chains.iter().find(|chain| chain[0] == first)
    }
}

/// Every legal move, best first. The stock must not be empty.
pub fn rate(table: &Table, tuned: Tuned, cancelled: &dyn Fn() -> bool) -> Vec<Rated> {
    let mut prospects = prospects(table, tuned, cancelled);
    appraise(table, tuned, &mut prospects);
    let is_far = table.unseen().len() > LARGEST_EXACT && !tuned.free_move();
    let scale = if is_far { CALIBRATION } else { 1.0 } / f64::from(PILE);
    let mut rated: Vec<Rated> = Vec::new();
    for prospect in prospects {
        for chain in prospect.chains {
            if rated.iter().all(|known| known.chain[0] != chain[0]) {
                let expected_piles = (f64::from(prospect.value) * scale).max(1.0);
                let mut settled = *table.row();
                let is_legal = chain.iter().all(|&step| settled.play(table.rules(), step).is_ok());
                debug_assert!(is_legal, "the coach's chains are legal");
                rated.push(Rated { expected_piles, margin: 0.0, hope: 0, chain, settled });
            }
        }
    }
    rated
}

/// The move that [`rate`] puts first. There must be a move.
pub fn choose(table: &Table, tuned: Tuned, cancelled: &dyn Fn() -> bool) -> Move {
    let mut prospects = prospects(table, tuned, cancelled);
    if prospects.len() > 1 {
        appraise(table, tuned, &mut prospects);
    }
    prospects[0].chains[0][0]
}

fn prospects(table: &Table, tuned: Tuned, cancelled: &dyn Fn() -> bool) -> Vec<Prospect> {
    let (tops, free_move) = (Tops::new(table.row()), tuned.free_move());
    let moves: Vec<_> = tops.moves(0, free_move).collect();
    // The longer a row with many moves, the fewer of its chains there is time for.
    let crowding = moves.len() * (1 + moves.len() * tops.piles() / 64);
    let mut search = Chains::new(free_move, (WIDTH / crowding.max(1)).clamp(2, 100));
    let mut prospects: Vec<Prospect> = Vec::new();
    for (from, to) in moves {
        search.settle(tops.after(from, to), vec![tops.step(from, to)], |&tops, chain| {
            match prospects.iter_mut().find(|prospect| prospect.tops == tops) {
                Some(prospect) => prospect.chains.push(chain.clone()),
                None => prospects.push(Prospect { tops, chains: vec![chain.clone()], value: 0 }),
            }
        });
        if cancelled() {
            break;
        }
    }
    prospects
}

/// Gives each prospect a value, and sorts them best first.
fn appraise(table: &Table, tuned: Tuned, prospects: &mut [Prospect]) {
    let unseen = Unseen::new(table.unseen().iter());
    let stock = unseen.count();
    let fuel = if stock <= LARGEST_EXACT { FUEL_NEAR_THE_END } else { FUEL };
    let mut lookahead = Lookahead::new(tuned.free_move(), fuel);
    for prospect in prospects.iter_mut() {
        prospect.value = lookahead.estimate(&prospect.tops, &unseen);
    }
    prospects.sort_by_key(|prospect| prospect.value);

    let mut contenders = prospects.len();
    if stock >= SMALLEST_LEARNED {
        contenders = contenders.min(CONTENDERS);
    }
    let (mut depth, mut cost_of_one) = (Depth::Deals(0), FIRST_COST);
    while let Some(deeper) = depth.next(stock).filter(|_| contenders > 0) {
        cost_of_one = cost_of_one * deeper.futures(stock) / depth.futures(stock);
        if deeper == Depth::Exact {
            // Playing out needs no estimates, which are most of the cost of the other depths.
            cost_of_one /= 2;
        }
        let is_cheap = stock <= ALWAYS_EXACT || cost_of_one * contenders as i64 <= FUEL_FOR_FIGURES;
        if !is_cheap {
            let limit = prospects[0].value + doubt(depth, stock);
            let close = prospects[..contenders].partition_point(|prospect| prospect.value <= limit);
            contenders = close.min((lookahead.fuel / cost_of_one.max(1)).max(0) as usize);
            if is_agreed(&prospects[..contenders]) {
                break;
            }
        }
        let before = lookahead.fuel;
        let deepen = |prospect: &Prospect| lookahead.expect(&prospect.tops, &unseen, deeper);
        let Some(values) = prospects[..contenders].iter().map(deepen).collect() else { break };
        revalue(prospects, values);
        (depth, cost_of_one) = (deeper, (before - lookahead.fuel) / contenders as i64);
    }
    prospects.sort_by_key(|prospect| prospect.value);
}

/// How far behind the best a row may be, and still overtake it on a closer look.
fn doubt(depth: Depth, stock: usize) -> i32 {
    let Depth::Deals(deals) = depth else { return 0 };
    // Errors shrink as the search deepens, and as more cards remain to even things out.
    let piles = [24, 15, 10, 7, 6][deals.min(4)];
    piles * PILE / (stock as i32 + 3)
}

/// Whether the best row's first move leads to all the others too, so that the choice can wait.
fn is_agreed(contenders: &[Prospect]) -> bool {
    let Some(best) = contenders.first() else { return true };
    contenders.iter().all(|prospect| prospect.chain_from(best.chains[0][0]).is_some())
}

/// Gives the first prospects new values. The rest keep their distance behind the best, since the
/// rows are alike and their errors mostly shared.
fn revalue(prospects: &mut [Prospect], values: Vec<i32>) {
    let shift = values.iter().min().map_or(0, |best| best - prospects[0].value);
    let (contenders, rest) = prospects.split_at_mut(values.len());
    rest.iter_mut().for_each(|prospect| prospect.value += shift);
    contenders.iter_mut().zip(values).for_each(|(prospect, value)| prospect.value = value);
    contenders.sort_by_key(|prospect| prospect.value);
}
