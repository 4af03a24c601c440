//! The coach's value function in floating point, with its gradient and its export.

use accordion_core::Random;

use crate::features::{self, AMOUNTS, FEATURES, FIRST, SECOND};
use crate::tops::{Tops, Unseen};

/// The library's fixed-point 1.
const ONE: f32 = 1024.0;
/// The amount that weighs as much as a flag.
const UNIT: f32 = 8.0;

/// Two rectified layers and a linear output for each size of stock.
#[derive(Clone)]
pub struct Network {
    first: Vec<[f32; FIRST]>,
    /// One row for each unit of the first layer, then the biases.
    second: Vec<[f32; SECOND]>,
    output: Vec<[f32; SECOND]>,
}

#[inline]
fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], times: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight * times;
    }
}

#[inline]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for index in 0..N {
        lanes[index % 8] += left[index] * right[index];
    }
    lanes.iter().sum()
}

#[inline]
fn rectified<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}

impl Network {
    pub fn zero() -> Self {
        Self {
            first: vec![[0.0; FIRST]; FEATURES],
            second: vec![[0.0; SECOND]; FIRST + 1],
            output: vec![[0.0; SECOND]; 52],
        }
    }

    pub fn random(random: &mut Random) -> Self {
        let mut noise = |size: f32| (random.below(2001) as f32 / 1000.0 - 1.0) * size;
        let mut network = Self::zero();
        network.first.as_flattened_mut().fill_with(|| noise(0.05));
        network.second.as_flattened_mut().fill_with(|| noise((3.0 / FIRST as f32).sqrt()));
        network.second[FIRST] = [0.3; SECOND];
        network.output.fill(std::array::from_fn(|unit| if unit % 2 == 0 { 0.2 } else { -0.2 }));
        network
    }

    pub fn layers(&mut self) -> [&mut [f32]; 3] {
        [
            self.first.as_flattened_mut(),
            self.second.as_flattened_mut(),
            self.output.as_flattened_mut(),
        ]
    }

    #[inline]
    fn activations(&self, tops: &Tops, unseen: &Unseen) -> ([f32; FIRST], [f32; SECOND]) {
        let mut first = [0.0; FIRST];
        features::flags(tops, unseen, |flag| add(&mut first, &self.first[flag], 1.0));
        features::amounts(tops, unseen, |feature, amount| {
            add(&mut first, &self.first[feature], f32::from(amount) / UNIT);
        });
        let first = rectified(first);
        // Two sums, so that one addition need not wait for the last.
        let (mut even, mut odd) = (self.second[FIRST], [0.0; SECOND]);
        for (inputs, rows) in first.as_chunks::<2>().0.iter().zip(self.second.as_chunks::<2>().0) {
            add(&mut even, &rows[0], inputs[0]);
            add(&mut odd, &rows[1], inputs[1]);
        }
        add(&mut even, &odd, 1.0);
        (first, rectified(even))
    }

    /// The expected piles at the end of the game.
    pub fn value(&self, tops: &Tops, unseen: &Unseen) -> f32 {
        let growth = match unseen.count() {
            0 => 0.0,
            stock => dot(&self.activations(tops, unseen).1, &self.output[stock]),
        };
        tops.piles() as f32 + growth
    }

    /// Adds the gradient of half the squared error, times `weight`, to `gradient`. Returns the
    /// error, times `weight`.
    pub fn learn(
        &self,
        tops: &Tops,
        unseen: &Unseen,
        target: f32,
        weight: f32,
        gradient: &mut Self,
    ) -> f32 {
        let (first, second) = self.activations(tops, unseen);
        let output = &self.output[unseen.count()];
        let error = weight * (tops.piles() as f32 + dot(&second, output) - target);
        add(&mut gradient.output[unseen.count()], &second, error);

        let second_blame =
            std::array::from_fn(|unit| if second[unit] > 0.0 { error * output[unit] } else { 0.0 });
        add(&mut gradient.second[FIRST], &second_blame, 1.0);
        let mut blame = [0.0; FIRST];
        for unit in (0..FIRST).filter(|&unit| first[unit] > 0.0) {
            add(&mut gradient.second[unit], &second_blame, first[unit]);
            blame[unit] = dot(&self.second[unit], &second_blame);
        }
        features::flags(tops, unseen, |flag| add(&mut gradient.first[flag], &blame, 1.0));
        features::amounts(tops, unseen, |feature, amount| {
            add(&mut gradient.first[feature], &blame, f32::from(amount) / UNIT);
        });
        error
    }

    /// The weights as the library reads them: each row is a multiplier, then a byte a weight.
    pub fn export(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut write = |row: &[f32], one: f32| {
            let largest = row.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
            let multiplier = (largest * one / 127.0).ceil().clamp(1.0, 255.0);
            bytes.push(multiplier as u8);
            bytes.extend(row.iter().map(|weight| (weight * one / multiplier).round() as i8 as u8));
        };
        for (feature, row) in self.first.iter().enumerate() {
            write(row, if feature < AMOUNTS { ONE } else { ONE / UNIT });
        }
        for unit in 0..SECOND {
            write(&self.second[..FIRST].iter().map(|row| row[unit]).collect::<Vec<_>>(), ONE);
        }
        self.second[FIRST..].iter().chain(&self.output).for_each(|row| write(row, ONE));
        bytes
    }
}

/// The Adam optimiser, with a little weight decay so that unused weights go to zero.
pub struct Adam {
    mean: Network,
    square: Network,
}

impl Adam {
    pub fn new() -> Self {
        Self { mean: Network::zero(), square: Network::zero() }
    }

    /// Takes one step down `gradient`, and clears it.
    pub fn step(&mut self, network: &mut Network, gradient: &mut Network, rate: f32) {
        let moments = self.mean.layers().into_iter().zip(self.square.layers());
        let layers = network.layers().into_iter().zip(gradient.layers());
        for ((weights, slopes), (means, squares)) in layers.zip(moments) {
            let moments = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
                // The nudge keeps idle moments out of the slow subnormal range.
                let slope = std::mem::take(slope) + 1e-12;
                *mean += 0.1 * (slope - *mean);
                *square += 0.002 * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-3) + 0.01 * *weight);
            }
        }
    }
}
