//! Learns the weights of the beam's judge by self-play, and writes them to standard output.
//!
//! ```sh
//! cargo run --release -p accordion-solver --example train > weights.bin
//! mv weights.bin crates/solver/src/search/
//! ```
//!
//! The judge estimates the log-odds that always taking its favourite move wins. Each row that a
//! narrow beam meets is nudged toward the estimate for its best child. `src/search/judge.rs`
//! describes the network and the file.

use std::io::{self, Write};

use accordion_core::{Card, DealNumber, Random};

const GAMES: u64 = 2_000_000;
/// Games played after training, to see how large each stage's sums grow.
const SCALING_GAMES: u64 = 10_000;
const FIRST_DEAL: u64 = 1_000_000_000_000_000;
const BEAM_WIDTH: usize = 2;
const CELLS: usize = 16;

/// Rows of up to this many piles share a set of weights.
const STAGES: [usize; 17] = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 21, 26, 52];

/// Units count for the row, then against it.
const SIGNS: [f32; 2] = [1.0, -1.0];
/// Ranks are shared a quarter as often as suits, so their weights take larger steps.
const STEP_SIZES: [f32; 2] = [1.0, 4.0];

type Window = [Option<Card>; CELLS];
type Units = [[f32; CELLS]; 2];

/// Each cell's suit, then each cell's rank, written twice so that a rotation is a slice.
struct Labels([[u32; 2 * CELLS]; 2]);

impl Labels {
    fn new(window: &Window) -> Self {
        let mut labels = [[0; 2 * CELLS]; 2];
        for (cell, card) in window.iter().enumerate() {
            let unique = 100 + cell as u32;
            let suit = card.map_or(unique, |card| card.suit() as u32);
            let rank = card.map_or(unique, |card| card.rank().index().into());
            (labels[0][cell], labels[0][cell + CELLS]) = (suit, suit);
            (labels[1][cell], labels[1][cell + CELLS]) = (rank, rank);
        }
        Self(labels)
    }

    /// Adds to `sums` the `terms` of the cells that share a label with the cell `rotation` on.
    #[inline(always)]
    fn add_shared(
        &self,
        label: usize,
        rotation: usize,
        terms: &[f32; CELLS],
        sums: &mut [f32; CELLS],
    ) {
        let labels = &self.0[label];
        *sums = std::array::from_fn(|cell| {
            let mask = u32::from(labels[cell] == labels[cell + rotation]).wrapping_neg();
            sums[cell] + f32::from_bits(terms[cell].to_bits() & mask)
        });
    }
}

#[derive(Clone)]
struct Network {
    /// By rotation, kind of unit, label and cell.
    weights: [[[[f32; CELLS]; 2]; 2]; CELLS - 1],
    biases: Units,
}

impl Network {
    #[inline(never)]
    fn units(&self, labels: &Labels) -> Units {
        let mut units = self.biases;
        for (rotation, kinds) in (1..CELLS).zip(&self.weights) {
            for (units, weights) in units.iter_mut().zip(kinds) {
                labels.add_shared(0, rotation, &weights[0], units);
                labels.add_shared(1, rotation, &weights[1], units);
            }
        }
        units
    }

    fn output(units: &Units) -> f32 {
        let net: [f32; CELLS] =
            std::array::from_fn(|cell| units[0][cell].max(0.0) - units[1][cell].max(0.0));
        net.iter().sum()
    }

    fn nudge(&mut self, labels: &Labels, units: &Units, step: f32) {
        for (kind, units) in units.iter().enumerate() {
            let slopes = units.map(|unit| if unit > 0.0 { step * SIGNS[kind] } else { 0.0 });
            self.biases[kind] = std::array::from_fn(|cell| self.biases[kind][cell] + slopes[cell]);
            for (label, size) in STEP_SIZES.into_iter().enumerate() {
                let steps = slopes.map(|slope| slope * size);
                for (rotation, kinds) in (1..CELLS).zip(&mut self.weights) {
                    labels.add_shared(label, rotation, &steps, &mut kinds[kind][label]);
                }
            }
        }
    }

    /// The largest number that a byte must hold to work out these units.
    fn extent(&self, units: &Units) -> f32 {
        let pairs = units.as_flattened().iter().zip(self.biases.as_flattened());
        pairs.fold(0.0, |most, (&unit, bias)| most.max(unit).max((unit - bias).abs()))
    }
}

struct Trainer {
    networks: Vec<Network>,
    /// By number of piles. They rank no row above another, so they are not shipped.
    offsets: [f32; 53],
    /// By stage, the extents seen while not learning.
    extents: Vec<Vec<f32>>,
}

fn stage(piles: usize) -> usize {
    STAGES.iter().filter(|&&most| most < piles).count()
}

fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn children(window: Window, incoming: Option<Card>, found: &mut Vec<(f32, Window)>) {
    for reach in [1, 3] {
        for cell in 0..CELLS - reach {
            if window[cell].zip(window[cell + reach]).is_some_and(|(one, other)| one.matches(other))
            {
                let mut child = window;
                child[cell + reach] = window[cell];
                child.copy_within(cell + 1.., cell);
                child[CELLS - 1] = incoming;
                found.push((0.0, child));
            }
        }
    }
}

impl Trainer {
    /// Plays one row, cell 0 first. A dead end is worth `consolation` to the power of its extra
    /// piles, without which an untrained judge would never see a reward.
    fn play(&mut self, cards: &[Card], rate: f32, consolation: f32) {
        let mut level: Vec<Window> = vec![std::array::from_fn(|cell| cards.get(cell).copied())];
        let (mut next, mut labels) = (Vec::new(), Vec::new());
        for piles in (2..=cards.len()).rev() {
            for window in level.drain(..) {
                let first = next.len();
                children(window, cards.get(cards.len() - piles + CELLS).copied(), &mut next);
                labels.clear();
                labels.extend(next[first..].iter().map(|(_, child)| Labels::new(child)));
                for ((value, _), labels) in next[first..].iter_mut().zip(&labels) {
                    let units = self.networks[stage(piles - 1)].units(labels);
                    *value = Network::output(&units) + self.offsets[piles - 1];
                }
                let target = match next[first..].iter().map(|child| child.0).reduce(f32::max) {
                    None => consolation.powi(piles as i32 - 1),
                    Some(_) if piles == 2 => 1.0,
                    Some(best) => chance(best),
                };
                self.learn(&window, piles, target, rate);
            }
            while level.len() < BEAM_WIDTH
                && let Some(&(_, best)) = next.iter().max_by(|one, other| one.0.total_cmp(&other.0))
            {
                next.retain(|&(_, child)| child != best);
                level.push(best);
            }
            next.clear();
        }
    }

    fn learn(&mut self, window: &Window, piles: usize, target: f32, rate: f32) {
        let (labels, network) = (Labels::new(window), &mut self.networks[stage(piles)]);
        let units = network.units(&labels);
        if rate == 0.0 {
            return self.extents[stage(piles)].push(network.extent(&units));
        }
        // The stages that span several lengths see more rows, and noisier targets.
        let caution = match piles {
            ..=16 => 1.0,
            17..=26 => 0.35,
            _ => 0.12,
        };
        let step =
            rate * caution * (target - chance(Network::output(&units) + self.offsets[piles]));
        self.offsets[piles] += step;
        network.nudge(&labels, &units, step);
    }

    /// Each stage is scaled so that all but one row in 200 is worked out without overflow.
    fn file(mut self) -> Vec<u8> {
        let mut bytes: Vec<u8> = (0..64).map(|piles| stage(piles.min(52)) as u8).collect();
        for (network, extents) in self.networks.iter().zip(&mut self.extents) {
            extents.sort_by(f32::total_cmp);
            let scale = 127.0 / extents[extents.len() * 199 / 200];
            let weights = network.weights.as_flattened().as_flattened().as_flattened();
            let numbers = weights.iter().chain(network.biases.as_flattened());
            bytes.extend(numbers.map(|number| ((number * scale).round() as i8).cast_unsigned()));
        }
        bytes
    }
}

fn main() -> io::Result<()> {
    // Units that start barely active soon turn non-linear, and play much better for it.
    let blank = Network { weights: Default::default(), biases: [[0.05; CELLS]; 2] };
    let mut trainer = Trainer {
        networks: vec![blank; STAGES.len()],
        offsets: [0.0; 53],
        extents: vec![Vec::new(); STAGES.len()],
    };
    let mut random = Random::new(1);
    for game in 0..GAMES + SCALING_GAMES {
        let remaining = GAMES.saturating_sub(game) as f32 / GAMES as f32;
        let consolation = (0.8 * ((remaining - 0.3).max(0.0) / 0.7).sqrt()).max(0.4);
        let deck = DealNumber::new(FIRST_DEAL + game).deck().first(8 + random.below(45) as usize);
        trainer.play(deck.cards(), 0.016 * remaining, consolation);
    }
    io::stdout().write_all(&trainer.file())
}
