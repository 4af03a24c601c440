//! Rates the moves on a table without seeing the order of the stock.
//!
//! Under the classic rules a player moves until the row is *settled*, with no move left, and only
//! then sees a new card. So the real choice is among settled rows. Each gets a learned value, and
//! those that stay close to the best are looked at one deal deeper, again and again.

mod chains;
mod exact;
mod features;
mod lookahead;
pub(super) mod tops;
mod value;

use accordion_core::{Move, Table};

use chains::Chains;
use exact::SMALLEST_LEARNED;
use lookahead::{Depth, LARGEST_EXACT, Lookahead};
use tops::{Tops, Unseen};
use value::PILE;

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

/// A legal move, with what the fair coach expects of it.
#[derive(Clone, Debug)]
pub(super) struct Rated {
    pub expected_piles: f64,
    /// The moves that the coach has in mind before the next deal, this one first.
    pub chain: Vec<Move>,
    /// The row that `chain` leaves.
    pub settled: Tops,
}

/// A settled row that the table leads to.
struct Outcome {
    tops: Tops,
    /// One chain for each first move that leads here.
    chains: Vec<Vec<Move>>,
    value: i32,
}

impl Outcome {
    fn chain_from(&self, first: Move) -> Option<&Vec<Move>> {
        self.chains.iter().find(|chain| chain[0] == first)
    }
}

/// Every legal move, best first. The stock must not be empty.
pub(super) fn rate(table: &Table) -> Vec<Rated> {
    let mut outcomes = outcomes(table);
    appraise(table, &mut outcomes);
    let is_far = table.unseen().len() > LARGEST_EXACT && !table.rules().free_move();
    let scale = if is_far { CALIBRATION } else { 1.0 } / f64::from(PILE);
    let mut rated: Vec<Rated> = Vec::new();
    for outcome in outcomes {
        for chain in outcome.chains {
            if rated.iter().all(|known| known.chain[0] != chain[0]) {
                let expected_piles = (f64::from(outcome.value) * scale).max(1.0);
                rated.push(Rated { expected_piles, chain, settled: outcome.tops });
            }
        }
    }
    rated
}

/// The move that [`rate`] puts first, found with less work when there is no real choice.
pub(super) fn choose(table: &Table) -> Option<Move> {
    let mut moves = table.row().moves(table.rules());
    let first = moves.next()?;
    if moves.next().is_none() {
        return Some(first);
    }
    let mut outcomes = outcomes(table);
    if outcomes.len() > 1 {
        appraise(table, &mut outcomes);
    }
    Some(outcomes[0].chains[0][0])
}

fn outcomes(table: &Table) -> Vec<Outcome> {
    let (tops, free_move) = (Tops::new(table.row()), table.rules().free_move());
    let moves: Vec<_> = tops.moves(0, free_move).collect();
    // The longer a row with many moves, the fewer of its chains there is time for.
    let crowding = moves.len() * (1 + moves.len() * tops.piles() / 64);
    let mut search = Chains::new(free_move, (WIDTH / crowding.max(1)).clamp(2, 100));
    let mut outcomes: Vec<Outcome> = Vec::new();
    for (from, to) in moves {
        search.settle(
            tops.after(from, to),
            vec![tops.step(from, to)],
            |&tops, chain| match outcomes.iter_mut().find(|outcome| outcome.tops == tops) {
                Some(outcome) => outcome.chains.push(chain.clone()),
                None => outcomes.push(Outcome { tops, chains: vec![chain.clone()], value: 0 }),
            },
        );
    }
    outcomes
}

/// Gives each outcome a value, and sorts them best first.
fn appraise(table: &Table, outcomes: &mut [Outcome]) {
    let unseen = Unseen::new(table.unseen().iter());
    let stock = unseen.count();
    let fuel = if stock <= LARGEST_EXACT { FUEL_NEAR_THE_END } else { FUEL };
    let mut lookahead = Lookahead::new(table.rules().free_move(), fuel);
    for outcome in outcomes.iter_mut() {
        outcome.value = lookahead.estimate(&outcome.tops, &unseen);
    }
    outcomes.sort_by_key(|outcome| outcome.value);

    let mut contenders = outcomes.len();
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
            let limit = outcomes[0].value + doubt(depth, stock);
            let close = outcomes[..contenders].partition_point(|outcome| outcome.value <= limit);
            contenders = close.min((lookahead.fuel / cost_of_one.max(1)).max(0) as usize);
            if is_agreed(&outcomes[..contenders]) {
                break;
            }
        }
        let before = lookahead.fuel;
        let deepen = |outcome: &Outcome| lookahead.expect(&outcome.tops, &unseen, deeper);
        let Some(values) = outcomes[..contenders].iter().map(deepen).collect() else { break };
        revalue(outcomes, values);
        (depth, cost_of_one) = (deeper, (before - lookahead.fuel) / contenders as i64);
    }
    outcomes.sort_by_key(|outcome| outcome.value);
}

/// How far behind the best a row may be, and still overtake it on a closer look.
fn doubt(depth: Depth, stock: usize) -> i32 {
    let Depth::Deals(deals) = depth else { return 0 };
    // Errors shrink as the search deepens, and as more cards remain to even things out.
    let piles = [24, 15, 10, 7, 6][deals.min(4)];
    piles * PILE / (stock as i32 + 3)
}

/// Whether the best row's first move leads to all the others too, so that the choice can wait.
fn is_agreed(contenders: &[Outcome]) -> bool {
    let Some(best) = contenders.first() else { return true };
    contenders.iter().all(|outcome| outcome.chain_from(best.chains[0][0]).is_some())
}

/// Gives the first outcomes new values. The rest keep their distance behind the best, since the
/// rows are alike and their errors mostly shared.
fn revalue(outcomes: &mut [Outcome], values: Vec<i32>) {
    let shift = values.iter().min().map_or(0, |best| best - outcomes[0].value);
    let (contenders, rest) = outcomes.split_at_mut(values.len());
    rest.iter_mut().for_each(|outcome| outcome.value += shift);
    contenders.iter_mut().zip(values).for_each(|(outcome, value)| outcome.value = value);
    contenders.sort_by_key(|outcome| outcome.value);
}
