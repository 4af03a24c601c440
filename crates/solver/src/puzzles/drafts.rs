//! Rows that can be won, as candidates for a puzzle. Frozen.

use accordion_core::Random;

use super::levels::Theme;
use super::players;
use super::strip::{Strip, rank, suit};

/// A row of `size` cards that can be won.
pub fn draft(theme: Theme, size: usize, random: &mut Random) -> Strip {
    loop {
        let draft = match theme {
            Theme::Trap => unfolded(size, random).filter(is_varied),
            Theme::Sweepers => with_sweepers(size, random),
        };
        if let Some(draft) = draft {
            return draft;
        }
    }
}

/// Plays a win backward from its one pile, unless the matching cards run out.
fn unfolded(size: usize, random: &mut Random) -> Option<Strip> {
    let mut strip = Strip::default();
    strip.insert(0, random.below(52) as u8);
    while strip.piles() < size {
        let reach = if strip.piles() >= 3 && random.below(2) == 0 { 3 } else { 1 };
        let to = random.below((strip.piles() + 1 - reach) as u32) as usize;
        // Left to chance, four matches in five would be by suit.
        let shared = if random.below(5) < 2 { rank } else { suit };
        let mover = strip.cards()[to];
        let free: Vec<u8> = (0..52)
            .filter(|&card| shared(card) == shared(mover) && !strip.cards().contains(&card))
            .collect();
        let &covered = free.get(random.below(free.len() as u32) as usize)?;
        strip.unplay((to + reach, to), covered);
    }
    Some(strip)
}

/// Whether no suit holds more than three cards in five.
fn is_varied(strip: &Strip) -> bool {
    let count = |wanted| strip.cards().iter().filter(|&&card| suit(card) == wanted).count();
    (0..4).all(|suit| 5 * count(suit) <= 3 * strip.piles())
}

/// A shuffled row with just one full rank, which lies in its right half, if the method wins it.
fn with_sweepers(size: usize, random: &mut Random) -> Option<Strip> {
    let sweepers = random.below(13) as u8;
    let mut pack: [u8; 52] = std::array::from_fn(|card| card as u8);
    random.shuffle(&mut pack);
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
        strip.insert(size / 2 + random.below(places as u32) as usize, card);
    }
    players::method_wins(strip, sweepers).then_some(strip)
}
