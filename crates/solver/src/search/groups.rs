//! A lower bound on the piles: cards that no chain of matches joins never share a pile.
//!
//! The leftmost card can never cover another, so it is no link in any chain.

/// A set of cards, as sixteen bits of ranks for each suit.
#[derive(Clone, Copy, Debug)]
pub struct Cards(u64);

const SUIT_PAIRS: [(usize, usize); 6] = [(0, 1), (1, 2), (2, 3), (0, 2), (1, 3), (0, 3)];

/// How many groups the four suits form, given which of [`SUIT_PAIRS`] share a rank.
const SUIT_GROUPS: [u8; 64] = {
    let mut counts = [4; 64];
    let mut links = 0;
    while links < 64 {
        let mut group = [0, 1, 2, 3];
        let mut pair = 0;
        while pair < 6 {
            let (kept, merged) = (group[SUIT_PAIRS[pair].0], group[SUIT_PAIRS[pair].1]);
            if links >> pair & 1 == 1 && kept != merged {
                counts[links] -= 1;
                let mut suit = 0;
                while suit < 4 {
                    if group[suit] == merged {
                        group[suit] = kept;
                    }
                    suit += 1;
                }
            }
            pair += 1;
        }
        links += 1;
    }
    counts
};

impl Cards {
    pub fn new(codes: &[u8]) -> Self {
        codes.iter().fold(Self(0), |cards, &code| cards.toggle(code))
    }

    #[inline]
    pub fn toggle(self, code: u8) -> Self {
        Self(self.0 ^ 1 << (code % 4 * 16 + code / 4 % 16))
    }

    /// The fewest piles that these cards can leave, with `leftmost` to their left.
    #[inline]
    pub fn least_piles(self, leftmost: u8) -> usize {
        let matches = 0xFFFF << (leftmost % 4 * 16) | 0x0001_0001_0001_0001 << (leftmost / 4 % 16);
        self.groups() + usize::from(self.0 & matches == 0)
    }

    /// The number of groups that matches join the cards into.
    #[inline]
    pub fn groups(self) -> usize {
        let ranks = |suit: usize| (self.0 >> (16 * suit)) as u16;
        let link = |links, &(one, other)| links << 1 | usize::from(ranks(one) & ranks(other) != 0);
        let links = SUIT_PAIRS.iter().rev().fold(0, link);
        usize::from(SUIT_GROUPS[links]) - (0..4).filter(|&suit| ranks(suit) == 0).count()
    }
}
