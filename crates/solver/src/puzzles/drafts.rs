//! Candidates for a puzzle. The method wins each, which proves that it can be won. Frozen.

use super::dice::Dice;
use super::levels::Level;
use super::players::method_wins;
use super::strip::{Strip, rank, suit};

/// A new row of `size` cards.
pub fn fresh(level: &Level, size: usize, dice: &mut Dice) -> Strip {
    first_sound(|| match level.has_sweepers() {
        false => unfolded(size, dice),
        true => with_sweepers(size, dice),
    })
}

/// `strip` with another card in one place. If that card was in the row, the two change places.
pub fn altered(strip: Strip, dice: &mut Dice) -> Strip {
    first_sound(|| {
        let place = dice.below(strip.piles() as u32) as usize;
        strip.with(place, dice.below(52) as u8)
    })
}

fn first_sound(mut draft: impl FnMut() -> Strip) -> Strip {
    loop {
        let strip = draft();
        if is_varied(&strip) && method_wins(strip) {
            return strip;
        }
    }
}

/// Plays a win backward from its one pile.
///
/// Each time it draws several ways back, and takes the one that leaves fewest moves. The more it
/// draws, the fewer places the row has to go wrong.
fn unfolded(size: usize, dice: &mut Dice) -> Strip {
    let draws = 8 << dice.below(4);
    let mut strip = Strip::default();
    strip.insert(0, dice.below(52) as u8);
    while strip.piles() < size {
        let ways = (0..draws).filter_map(|_| one_back(strip, dice));
        strip = ways.min_by_key(Strip::count_steps).unwrap_or(strip);
    }
    strip
}

/// A row from which one move leaves `strip`, unless the card drawn for it is in use.
fn one_back(mut strip: Strip, dice: &mut Dice) -> Option<Strip> {
    let reach = if strip.piles() >= 3 && dice.below(2) == 0 { 3 } else { 1 };
    let to = dice.below((strip.piles() + 1 - reach) as u32) as usize;
    let mover = strip.cards()[to];
    // Left to chance, four matches in five would be by suit.
    let covered = match dice.below(2) {
        0 => 4 * rank(mover) + dice.below(4) as u8,
        _ => 4 * dice.below(13) as u8 + suit(mover),
    };
    (!strip.cards().contains(&covered)).then(|| {
        strip.unplay((to + reach, to), covered);
        strip
    })
}

/// Whether no suit holds more than three cards in five.
fn is_varied(strip: &Strip) -> bool {
    let count = |wanted| strip.cards().iter().filter(|&&card| suit(card) == wanted).count();
    (0..4).all(|suit| 5 * count(suit) <= 3 * strip.piles())
}

/// A shuffled row with just one full rank, which lies in its right half.
fn with_sweepers(size: usize, dice: &mut Dice) -> Strip {
    let sweepers = dice.below(13) as u8;
    let mut pack: [u8; 52] = std::array::from_fn(|card| card as u8);
    dice.shuffle(&mut pack);
    let (mut strip, mut showing) = (Strip::default(), [0; 13]);
    for card in pack.into_iter().filter(|&card| rank(card) != sweepers) {
        let showing = &mut showing[usize::from(rank(card))];
        if strip.piles() < size - 4 && *showing < 3 {
            *showing += 1;
            strip.insert(strip.piles(), card);
        }
    }
    for card in pack.into_iter().filter(|&card| rank(card) == sweepers) {
        let places = strip.piles() + 1 - size / 2;
        strip.insert(size / 2 + dice.below(places as u32) as usize, card);
    }
    strip
}
