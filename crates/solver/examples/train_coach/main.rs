//! Trains the fair coach's value function, and writes its weights to standard output.
//!
//! ```sh
//! cargo run --release -p accordion-solver --example train_coach -- standard 40000 > standard.bin
//! ```
//!
//! It is fitted value iteration. The network plays many games at once, and the value of each
//! settled row is drawn toward the mean, over every card that could come next, of the best row
//! that the card leads to. It is seeded and uses only basic arithmetic, so a run repeats exactly.

#[allow(dead_code, reason = "the trainer needs only part of the library's file")]
#[path = "../../src/coach/fair/chains.rs"]
mod chains;
#[path = "../../src/coach/fair/exact.rs"]
mod exact;
#[path = "../../src/coach/fair/features.rs"]
mod features;
mod network;
#[allow(dead_code, reason = "the trainer needs only part of the library's file")]
#[path = "../../src/coach/fair/tops.rs"]
mod tops;

use std::error::Error;
use std::io::{self, Write};

use accordion_core::{DealNumber, Deck, Random};

use chains::Chains;
use exact::SMALLEST_LEARNED;
use network::{Adam, Network};
use tops::{Tops, Unseen};

/// Figures are measured on deals far below this one.
const FIRST_DEAL: u64 = 2_000_000_000_000_000;
/// The games played at once, which each give one row to a batch.
const GAMES: usize = 256;

struct Game {
    deck: Deck,
    tops: Tops,
    unseen: Unseen,
    /// How many choices in a hundred are made at random, since the coach must judge poor rows too.
    carelessness: u32,
}

struct Trainer {
    network: Network,
    chains: [Chains<()>; SMALLEST_LEARNED],
    random: Random,
    deals: u64,
}

impl Trainer {
    fn new_game(&mut self, is_short: bool) -> Game {
        self.deals += 1;
        let size = if is_short {
            SMALLEST_LEARNED + 1 + self.random.below(52 - SMALLEST_LEARNED as u32) as usize
        } else {
            52
        };
        let deck = DealNumber::new(FIRST_DEAL + self.deals).deck().first(size);
        let (first, stock) = deck.cards().split_at(1);
        let carelessness = [0, 10, 25, 70][self.random.below(4) as usize];
        Game {
            deck,
            tops: Tops::new(first),
            unseen: Unseen::new(stock.iter().copied()),
            carelessness,
        }
    }

    /// The best settled row after `card` is dealt, with its value.
    fn best_reply(&mut self, game: &Game, card: u8) -> (f32, Tops) {
        let unseen = game.unseen.without(card);
        let mut best = (f32::INFINITY, game.tops);
        self.chains[0].deal(&game.tops, card, |tops| {
            let value = self.network.value(tops, &unseen);
            if value < best.0 {
                best = (value, *tops);
            }
        });
        best
    }

    fn target(&mut self, game: &Game) -> f32 {
        if game.unseen.count() == SMALLEST_LEARNED {
            let total =
                exact::total_piles(&mut self.chains, &game.tops, &game.unseen, &mut { i64::MAX });
            return total as f32 / exact::orders(&game.unseen) as f32;
        }
        let draws = game.unseen.draws(&game.tops, false);
        let total: f32 =
            draws.map(|(card, alike)| f32::from(alike) * self.best_reply(game, card).0).sum();
        total / game.unseen.count() as f32
    }

    /// Plays on to the next row to learn from. Early rows matter little, so most are passed over.
    fn advance(&mut self, game: &mut Game) {
        loop {
            if game.unseen.count() == SMALLEST_LEARNED {
                let is_short = self.random.below(8) == 0;
                *game = self.new_game(is_short);
            } else {
                self.deal(game);
            }
            if self.random.below(game.unseen.count().pow(2) as u32) < 18 * 18 {
                return;
            }
        }
    }

    fn deal(&mut self, game: &mut Game) {
        let cards = game.deck.cards();
        let card = cards[cards.len() - game.unseen.count()].index();
        let mut rows = Vec::new();
        self.chains[0].deal(&game.tops, card, |tops| rows.push(*tops));
        let is_careless = self.random.below(100) < game.carelessness;
        game.tops = if rows.len() == 1 || is_careless {
            rows[self.random.below(rows.len() as u32) as usize]
        } else {
            self.best_reply(game, card).1
        };
        game.unseen = game.unseen.without(card);
    }
}

fn train(free_move: bool, batches: u32) -> Vec<u8> {
    let mut random = Random::new(FIRST_DEAL);
    let network = Network::random(&mut random);
    let mut trainer = Trainer {
        network,
        chains: std::array::from_fn(|_| Chains::new(free_move, 24)),
        random,
        deals: 0,
    };
    // Short decks at first spread the games over every stage of play.
    let mut games: Vec<_> = (0..GAMES).map(|_| trainer.new_game(true)).collect();
    let (mut adam, mut gradient) = (Adam::new(), Network::zero());
    let (report_every, mut squares) = (batches.div_ceil(10), 0.0);
    for batch in 1..=batches {
        for game in &mut games {
            let target = trainer.target(game);
            // Late targets are noisy, and would drown the fine differences between early rows.
            let weight = game.unseen.count() as f32 / 16.0;
            let error =
                trainer.network.learn(&game.tops, &game.unseen, target, weight, &mut gradient);
            squares += f64::from(error * error);
            trainer.advance(game);
        }
        let warmth = (batch as f32 / 500.0).min(1.0);
        let left = 1.0 - batch as f32 / batches as f32;
        let rate = 0.0015 * warmth * left * left * left;
        adam.step(&mut trainer.network, &mut gradient, rate);
        if batch % report_every == 0 {
            let error =
                (std::mem::take(&mut squares) / f64::from(report_every) / GAMES as f64).sqrt();
            let start = trainer.new_game(false);
            let expected = trainer.network.value(&start.tops, &start.unseen);
            eprintln!("batch {batch}: error {error:.4}, a new game is worth {expected:.3} piles");
        }
    }
    trainer.network.export()
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let weights = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["standard", batches] => train(false, batches.parse()?),
        ["free-move", batches] => train(true, batches.parse()?),
        _ => return Err("usage: train_coach (standard | free-move) BATCHES > WEIGHTS".into()),
    };
    Ok(io::stdout().write_all(&weights)?)
}
