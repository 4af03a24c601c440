//! Reasons for a move while cards are still to come.
//!
//! The choice rests on figures, which have no words. So the reason is a plain fact that sets the
//! best move apart from its nearest rival.

use accordion_core::{Card, Rank, Row, Suit, Table};

use super::{Merit, Reason};
use crate::coach::fair::Rated;

/// How many piles count as the end of the row.
const END: usize = 5;

/// Why the first of `rated` is the move to make.
pub fn best_of(table: &Table, rated: &[Rated]) -> Reason {
    let best = &rated[0];
    let links = best.chain.len();
    match (rated.iter().find(|other| other.settled != best.settled), rated.get(1)) {
        (Some(rival), _) => rather_than(table, best, rival),
        (None, None) => Reason::OnlyMove { merit: (links > 1).then_some(Merit::Chain { links }) },
        (None, Some(twin)) => Reason::SameRow { links, twin: twin.chain[0].into() },
    }
}

/// Why `best` is better than `rival`.
pub fn rather_than(table: &Table, best: &Rated, rival: &Rated) -> Reason {
    let (contrast, links) = (Contrast { table, best, rival }, best.chain.len());
    let merit = if best.hope > rival.hope {
        let Some(merit) = contrast.last_card() else {
            return Reason::Merit(Merit::BetterChance { rival: rival.chain[0].into() });
        };
        Some(merit)
    } else if links > rival.chain.len() {
        return Reason::Merit(Merit::Chain { links });
    } else {
        (contrast.more_ways_on())
            .or_else(|| contrast.rank_at_the_end())
            .or_else(|| contrast.near_match())
            .or_else(|| contrast.suit_at_the_end())
            .or_else(|| contrast.livelier_card())
    };
    match merit {
        Some(merit) if links == 1 => Reason::Merit(merit),
        Some(merit) => Reason::ChainThat { links, merit },
        None => by_the_figures(best, rival),
    }
}

fn by_the_figures(best: &Rated, other: &Rated) -> Reason {
    let (gain, rival) = (other.expected_piles - best.expected_piles, other.chain[0].into());
    let is_slight = gain < other.margin.clamp(0.05, 0.5);
    if is_slight { Reason::AboutAsGood { rival } } else { Reason::FewerPiles { gain, rival } }
}

/// The settled rows that two moves lead to.
struct Contrast<'a> {
    table: &'a Table,
    best: &'a Rated,
    rival: &'a Rated,
}

impl Contrast<'_> {
    fn rows(&self) -> [&Row; 2] {
        [&self.best.settled, &self.rival.settled]
    }

    fn to_come(&self, wanted: impl Fn(Card) -> bool) -> usize {
        self.table.unseen().iter().filter(|&card| wanted(card)).count()
    }

    fn last_card(&self) -> Option<Merit> {
        let card = self.table.rules().last_card()?;
        let on_top = self.rows().map(|row| row.contains(&card));
        (on_top == [true, false]).then_some(Merit::SparesLastCard { card })
    }

    fn more_ways_on(&self) -> Option<Merit> {
        let (rules, stock) = (self.table.rules(), self.table.unseen().len());
        let [count, theirs] = self
            .rows()
            .map(|row| self.to_come(|card| row.dealt(card).is_some_and(|row| row.can_move(rules))));
        // A card or two in forty is not why the coach chose as it did.
        if count <= theirs + stock / 12 {
            return None;
        } else if stock == 1 && rules.last_card().is_none() {
            return Some(Merit::MoveForFinalCard);
        }
        // A claim about "after" the rival is plain only if that move settles the row at once.
        let against = (self.rival.chain.len() == 1).then_some((theirs, self.rival.chain[0].into()));
        Some(Merit::MovesForCards { count, stock, against })
    }

    /// How many `wanted` cards we keep near the end, if that is two or more and beats the rival.
    fn more_at_the_end(&self, wanted: impl Fn(Card) -> bool + Copy) -> Option<usize> {
        let [ours, theirs] =
            self.rows().map(|row| row.iter().rev().take(END).filter(|&&card| wanted(card)).count());
        (ours > theirs.max(1) && self.best.settled.len() >= END).then_some(ours)
    }

    fn rank_at_the_end(&self) -> Option<Merit> {
        Rank::all().find_map(|rank| {
            let count = self.more_at_the_end(|card| card.rank() == rank)?;
            Some(Merit::RankNearEnd { count, rank })
        })
    }

    fn suit_at_the_end(&self) -> Option<Merit> {
        Suit::ALL.into_iter().find_map(|suit| {
            let count = self.more_at_the_end(|card| card.suit() == suit)?;
            let to_come = self.to_come(|card| card.suit() == suit);
            let is_plentiful = 4 * to_come > self.table.unseen().len();
            is_plentiful.then_some(Merit::SuitNearEnd { count, suit, to_come })
        })
    }

    /// Matching cards that one more closed gap would bring into reach.
    fn near_match(&self) -> Option<Merit> {
        let reaches = self.table.rules().reaches();
        let [ours, theirs] = self.rows().map(|row| -> Vec<(Card, Card)> {
            let places = (0..row.len())
                .rev()
                .flat_map(|right| reaches.iter().map(move |reach| (right, reach + 1)));
            let pairs =
                places.filter_map(|(right, gap)| Some((row[right.checked_sub(gap)?], row[right])));
            pairs.filter(|(left, right)| left.matches(*right)).collect()
        });
        let &(target, mover) = ours.iter().find(|pair| !theirs.contains(pair))?;
        (ours.len() > theirs.len()).then_some(Merit::NearMatch { mover, target })
    }

    /// A card that we keep in place of one that has fewer of its rank to come.
    fn livelier_card(&self) -> Option<Merit> {
        let plenty = |top: Card| self.to_come(|card| card.rank() == top.rank());
        let only_in = |row: &Row, other: &Row| {
            let cards = row.iter().copied().filter(|card| !other.contains(card));
            cards.max_by_key(|&card| plenty(card))
        };
        let [ours, theirs] = self.rows();
        let (kept, lost) = (only_in(ours, theirs)?, only_in(theirs, ours)?);
        (plenty(kept) > plenty(lost)).then_some(Merit::LivelierCard { kept, lost })
    }
}
