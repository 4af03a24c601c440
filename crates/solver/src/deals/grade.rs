//! How hard a deal is, by how model players fare on it.
//!
//! The open and lenient rules have their [careless] players. For the other standard rules, one
//! model looks one move ahead, and likes a row with many moves. Unless the rules are the classic
//! ones it lays out every card first, and also gathers and saves the sweepers on offer.
//! Its judgement is blurred by chance, so that it plays a deal in many ways.

use accordion_core::{Card, Deck, Random, Rank, Rules, Variant};

use super::careless;
use crate::coach::{Tops, sweep};
use crate::habits;
use crate::tuned::Tuned;

/// How many times the model plays a deal.
const GAMES: usize = 40;
/// Chance adds less than this to the model's liking for a move. One more move to make is worth 2.
const BLUR: u32 = 6;

/// An estimate of how hard a winnable deal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Careless play often wins it, or under the classic rules leaves few piles.
    Easy,
    /// Between easy and hard.
    Medium,
    /// Careless play seldom does well.
    Hard,
}

impl Grade {
    /// Whether deals can be graded under these rules. The model knows only the standard six.
    pub fn applies_to(rules: Rules) -> bool {
        Tuned::of(rules).is_some()
    }

    /// Whether `deck`, if it can be won, has this grade.
    pub(super) fn fits(self, rules: Rules, deck: &Deck) -> bool {
        match rules {
            Rules::OPEN | Rules::LENIENT if self == Self::Easy => careless::is_easy(deck.cards()),
            _ => Self::of(rules, deck) == Some(self),
        }
    }

    fn of(rules: Rules, deck: &Deck) -> Option<Self> {
        let free_move = Tuned::of(rules)?.free_move();
        // The piles over all the games at which the winnable deals part into thirds.
        let (medium, hard) = match (rules.variant(), free_move) {
            (Variant::Classic, false) => (256, 377),
            (Variant::Classic, true) => (66, 82),
            (_, false) => return careless::grade(deck.cards()),
            (_, true) => (111, 127),
        };
        Some(match total_piles(rules.variant(), free_move, deck) {
            piles if piles < medium => Self::Easy,
            piles if piles < hard => Self::Medium,
            _ => Self::Hard,
        })
    }
}

fn total_piles(variant: Variant, free_move: bool, deck: &Deck) -> usize {
    let cards = deck.cards();
    let (sweepers, laid_out) = match variant {
        Variant::Classic => (None, 0),
        _ => (habits::offer(cards), cards.len()),
    };
    let mut model = Model { free_move, sweepers, random: Random::new(0) };
    let (row, stock) = cards.split_at(laid_out);
    (0..GAMES).map(|_| model.play(Tops::new(row), stock)).sum()
}

struct Model {
    free_move: bool,
    sweepers: Option<Rank>,
    random: Random,
}

impl Model {
    fn play(&mut self, mut tops: Tops, stock: &[Card]) -> usize {
        let mut stock = stock.iter();
        while let Some(next) = self.choose(&tops).or_else(|| Some(tops.with(stock.next()?.index())))
        {
            tops = next;
        }
        tops.piles()
    }

    /// The row after the model's move, if there is one.
    fn choose(&mut self, tops: &Tops) -> Option<Tops> {
        let rated = tops.moves(0, self.free_move).map(|(from, to)| {
            let after = tops.after(from, to);
            let is_thrifty =
                self.sweepers.is_none_or(|rank| !sweep::wastes_sweeper(tops, to, rank));
            let liking = sweep::promise(&after, self.sweepers, self.free_move);
            // The low bits settle ties evenly.
            (is_thrifty, 64 * liking + self.random.below(64 * BLUR) as isize, after)
        });
        rated.max_by_key(|&(is_thrifty, liking, _)| (is_thrifty, liking)).map(|(.., after)| after)
    }
}
