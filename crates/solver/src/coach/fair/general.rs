//! The fair coach for any rules. It has no learned value, so it tries its options out.
//!
//! Each settled row meets the same imagined orders of the stock, played by a simple player who
//! sees one card at a time. The last few cards are played out exactly.

use std::cmp::Reverse;

use accordion_core::{Card, Move, Random, Row, Rules, Table};

use super::Rated;

/// How many rows the chain searches on the real row keep, shared among its moves.
const WIDTH: usize = 300;
/// The most settled rows that are tried beyond the best of each first move.
const CONTENDERS: usize = 8;
/// The work allowed for sampling, and for playing out exactly, in rows.
const FUEL: i64 = 100_000;
const FUEL_FOR_EXACT: i64 = 200_000;
const LARGEST_EXACT: usize = 5;
/// The orders that the first round tries, and the most that are ever tried.
const FIRST_ORDERS: usize = 16;
const MOST_ORDERS: usize = 1024;
/// A gap of this many standard errors is taken to be real.
const CONFIDENCE: f64 = 2.5;

/// A settled row that the table leads to.
struct Prospect {
    row: Row,
    /// One chain for each first move that leads here.
    chains: Vec<Vec<Move>>,
    /// See [`Rated::hope`].
    hope: u32,
    /// The piles left in each order tried.
    trials: Vec<u8>,
    expected_piles: f64,
    margin: f64,
}

/// Every legal move, best first. The stock must not be empty.
pub fn rate(table: &Table, cancelled: &dyn Fn() -> bool) -> Vec<Rated> {
    let mut prospects = prospects(table, cancelled);
    appraise(table, &mut prospects);
    let mut rated: Vec<Rated> = Vec::new();
    for Prospect { row, chains, hope, expected_piles, margin, .. } in prospects {
        for chain in chains {
            if rated.iter().all(|known| known.chain[0] != chain[0]) {
                rated.push(Rated { expected_piles, margin, hope, chain, settled: row });
            }
        }
    }
    rated
}

/// The move that [`rate`] puts first. There must be a move.
pub fn choose(table: &Table, cancelled: &dyn Fn() -> bool) -> Move {
    let mut prospects = prospects(table, cancelled);
    if prospects.len() > 1 {
        appraise(table, &mut prospects);
    }
    prospects[0].chains[0][0]
}

/// The settled rows worth trying, among them one for each move.
fn prospects(table: &Table, cancelled: &dyn Fn() -> bool) -> Vec<Prospect> {
    let (rules, row) = (table.rules(), table.row());
    let moves = row.count_moves(rules);
    let width = (WIDTH / (moves * (1 + moves * row.len() / 64)).max(1)).clamp(1, 50);
    let mut all: Vec<Prospect> = Vec::new();
    for (from, to) in row.move_places(rules) {
        let first = vec![Move { mover: row[from], covered: row[to] }];
        for (row, chain) in settle(rules, row.moved(from, to), first, width) {
            if let Some(known) = all.iter_mut().find(|known| known.row == row) {
                known.chains.push(chain);
                continue;
            }
            let is_alive = |card| table.unseen().contains(card) || row.contains(&card);
            let (hope, trials) = (rules.last_card().is_some_and(is_alive).into(), Vec::new());
            let chains = vec![chain];
            all.push(Prospect { row, chains, hope, trials, expected_piles: 0.0, margin: 0.0 });
        }
        if cancelled() {
            all.truncate(1);
            break;
        }
    }
    all.sort_by_key(|prospect| (Reverse(prospect.hope), prospect.row.len()));
    if table.unseen().len() <= LARGEST_EXACT && all.len() <= 8 * CONTENDERS {
        return all;
    }
    let (mut kept, mut firsts) = (0, Vec::new());
    all.retain(|prospect| {
        let known = firsts.len();
        for chain in &prospect.chains {
            if !firsts.contains(&chain[0]) {
                firsts.push(chain[0]);
            }
        }
        kept += 1;
        kept <= CONTENDERS || firsts.len() > known
    });
    all
}

/// The settled rows that `row` leads to, each with a chain. Only `width` rows are kept after each
/// move, since a long row that nobody has tidied has millions of chains.
fn settle(rules: Rules, row: Row, chain: Vec<Move>, width: usize) -> Vec<(Row, Vec<Move>)> {
    let (mut level, mut settled) = (vec![(row, chain)], Vec::new());
    while !level.is_empty() {
        let mut options = Vec::new();
        for (parent, (row, chain)) in level.iter().enumerate() {
            let known = options.len();
            for (from, to) in row.move_places(rules) {
                options.push((Reverse(liking(rules, &row.moved(from, to))), parent, from, to));
            }
            if options.len() == known {
                settled.push((*row, chain.clone()));
            }
        }
        options.sort_unstable();
        let mut next: Vec<(Row, Vec<Move>)> = Vec::new();
        for (_, parent, from, to) in options {
            let (row, chain) = &level[parent];
            let (step, after) = (Move { mover: row[from], covered: row[to] }, row.moved(from, to));
            if next.len() < width && next.iter().all(|(known, _)| *known != after) {
                next.push((after, [&chain[..], &[step]].concat()));
            }
        }
        level = next;
    }
    settled
}

/// What the simple player likes in a row: the last card on top, and then many moves.
#[inline]
fn liking(rules: Rules, row: &Row) -> (bool, usize) {
    (rules.last_card().is_some_and(|card| row.contains(&card)), row.count_moves(rules))
}

/// Gives each prospect its figures, and sorts them best first.
fn appraise(table: &Table, prospects: &mut [Prospect]) {
    let (rules, unseen) = (table.rules(), table.unseen().iter().collect::<Vec<_>>());
    if unseen.len() > LARGEST_EXACT || !appraise_exactly(rules, &unseen, prospects) {
        appraise_by_trials(rules, unseen, prospects);
    }
    prospects.sort_by(|one, other| {
        other.hope.cmp(&one.hope).then(one.expected_piles.total_cmp(&other.expected_piles))
    });
}

/// Tries more and more orders, and drops a prospect once it clearly trails the leader.
fn appraise_by_trials(rules: Rules, mut stock: Vec<Card>, prospects: &mut [Prospect]) {
    let (mut random, mut fuel) = (Random::new(0), FUEL);
    let mut running: Vec<_> = (0..prospects.len()).collect();
    let (mut orders, mut leader) = (0, 0);
    while orders < MOST_ORDERS && !running.is_empty() {
        let (target, before) = ((orders + orders / 2).clamp(FIRST_ORDERS, MOST_ORDERS), fuel);
        while orders < target && (fuel > 0 || orders < 2) {
            random.shuffle(&mut stock);
            for &index in &running {
                let piles = play_out(rules, prospects[index].row, &stock, &mut fuel);
                prospects[index].trials.push(piles as u8);
            }
            orders += 1;
        }
        let standing =
            |&index: &usize| (Reverse(prospects[index].hope), total(&prospects[index].trials));
        leader = running.iter().copied().min_by_key(standing).unwrap_or(leader);
        let best = &prospects[leader];
        running.retain(|&index| {
            let (gap, margin) = gap(&prospects[index].trials, &best.trials);
            prospects[index].hope == best.hope && gap <= margin
        });
        // With the choice made, more trials would only sharpen the figures.
        if before - fuel > fuel || running.len() == 1 && orders >= 4 * FIRST_ORDERS {
            break;
        }
    }
    let (best, best_hope) = (prospects[leader].trials.clone(), prospects[leader].hope);
    let least = f64::from(total(&best)) / best.len() as f64;
    for (index, prospect) in prospects.iter_mut().enumerate() {
        let (gap, margin) = gap(&prospect.trials, &best);
        // One that was dropped early may by chance have led on the few orders that it met.
        let is_behind = index != leader && prospect.hope == best_hope;
        let piles = least + if is_behind { gap.max(0.001) } else { gap };
        let most = (prospect.row.len() + stock.len()) as f64;
        (prospect.expected_piles, prospect.margin) = (piles.clamp(1.0, most), margin);
    }
}

fn total(trials: &[u8]) -> u32 {
    trials.iter().copied().map(u32::from).sum()
}

/// How many more piles `trials` left than `best` on the orders that both met, and how much of
/// that could be chance.
fn gap(trials: &[u8], best: &[u8]) -> (f64, f64) {
    let gaps = trials.iter().zip(best).map(|(&one, &other)| i32::from(one) - i32::from(other));
    let count = gaps.len() as f64;
    let (sum, squares) = gaps.fold((0, 0), |(sum, squares), gap| (sum + gap, squares + gap * gap));
    let mean = f64::from(sum) / count;
    // The added 1 keeps a few equal trials from passing for certainty.
    let variance = (1.0 + f64::from(squares) - mean * f64::from(sum)) / (count - 1.0);
    (mean, CONFIDENCE * (variance / count).sqrt())
}

/// The piles that the simple player leaves.
fn play_out(rules: Rules, mut row: Row, stock: &[Card], fuel: &mut i64) -> usize {
    for &card in stock {
        row = row.dealt(card).unwrap_or(row);
        loop {
            *fuel -= 1;
            let mut rows = row.move_places(rules).map(|(from, to)| row.moved(from, to)).peekable();
            let Some(first) = rows.next() else { break };
            row = match rows.peek() {
                None => first,
                Some(_) => {
                    let rows = std::iter::once(first).chain(rows).inspect(|_| *fuel -= 1);
                    rows.max_by_key(|row| liking(rules, row)).unwrap_or(first)
                }
            };
        }
    }
    row.len()
}

/// Sums over every order of the unseen cards. Better sorts first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct OrderSums {
    /// Counted only if the rules name a last card, where a win and few piles can be at odds.
    wins: Reverse<u32>,
    piles: u32,
}

/// Plays every order out, unless that is too much work.
fn appraise_exactly(rules: Rules, unseen: &[Card], prospects: &mut [Prospect]) -> bool {
    let mut fuel = FUEL_FOR_EXACT;
    let totals = prospects.iter().map(|prospect| exact(rules, &prospect.row, unseen, &mut fuel));
    let Some(totals) = totals.collect::<Option<Vec<_>>>() else { return false };
    let orders: u32 = (1..=unseen.len() as u32).product();
    for (prospect, OrderSums { wins, piles }) in prospects.iter_mut().zip(totals) {
        (prospect.hope, prospect.expected_piles) = (wins.0, f64::from(piles) / f64::from(orders));
    }
    true
}

/// The totals of the best play that cannot see ahead, or `None` if the fuel runs out.
fn exact(rules: Rules, settled: &Row, unseen: &[Card], fuel: &mut i64) -> Option<OrderSums> {
    if unseen.is_empty() {
        let wins = Reverse((rules.last_card().is_some() && rules.is_win(settled)).into());
        return Some(OrderSums { wins, piles: settled.len() as u32 });
    }
    let mut totals = OrderSums::default();
    for (index, &card) in unseen.iter().enumerate() {
        let rest = [&unseen[..index], &unseen[index + 1..]].concat();
        let (mut rows, mut visited) = (vec![settled.dealt(card)?], 0);
        let mut best = OrderSums { wins: Reverse(0), piles: u32::MAX };
        while let Some(&row) = rows.get(visited) {
            visited += 1;
            let mut is_settled = true;
            for next in row.move_places(rules).map(|(from, to)| row.moved(from, to)) {
                *fuel -= 1 + rows.len() as i64 / 8;
                is_settled = false;
                if !rows.contains(&next) {
                    rows.push(next);
                }
            }
            *fuel -= 1;
            if *fuel < 0 {
                return None;
            } else if is_settled {
                best = best.min(exact(rules, &row, &rest, fuel)?);
            }
        }
        totals = OrderSums {
            wins: Reverse(totals.wins.0 + best.wins.0),
            piles: totals.piles + best.piles,
        };
    }
    Some(totals)
}
