//! Reasons for a move while cards are still to come.
//!
//! The choice rests on a learned value, which has no words. So the reason is a plain fact that
//! sets the best move apart from its nearest rival.

use accordion_core::{Card, Move, Rank, Row, Suit, Table};

use super::{among_last, number, plural};
use crate::coach::fair::Rated;

/// How many piles count as the end of the row.
const END: usize = 5;

/// Why the first of `rated` is the move to make.
pub fn best_of(table: &Table, rated: &[Rated]) -> String {
    let best = &rated[0];
    let links = best.chain.len();
    match (rated.iter().find(|other| other.settled != best.settled), rated.get(1)) {
        (Some(rival), _) => rather_than(table, best, rival),
        (None, None) if links == 1 => "is the only move".to_owned(),
        (None, None) => format!("is the only move, and starts a chain of {}", number(links)),
        (None, Some(twin)) => format!(
            "starts a chain of {}, and {:#} can lead to the same row",
            number(links),
            twin.chain[0]
        ),
    }
}

/// Why `best` is better than `rival`.
pub fn rather_than(table: &Table, best: &Rated, rival: &Rated) -> String {
    let links = best.chain.len();
    if links > rival.chain.len() {
        return format!("starts a chain of {}", number(links));
    }
    let contrast = Contrast::new(table, best, rival);
    let merit = (contrast.more_ways_on())
        .or_else(|| contrast.rank_at_the_end())
        .or_else(|| contrast.near_match())
        .or_else(|| contrast.suit_at_the_end())
        .or_else(|| contrast.livelier_card());
    match merit {
        Some(merit) if links == 1 => merit,
        Some(merit) => format!("starts a chain of {} that {merit}", number(links)),
        None => by_the_figures(best, rival),
    }
}

fn by_the_figures(best: &Rated, rival: &Rated) -> String {
    let (gain, other) = (rival.expected_piles - best.expected_piles, rival.chain[0]);
    if gain < 0.05 {
        format!("is about as good as {other:#}")
    } else {
        format!("ends with about {gain:.1} fewer piles than {other:#}, on average")
    }
}

/// The settled rows that two moves lead to.
struct Contrast<'a> {
    table: &'a Table,
    ours: Row,
    theirs: Row,
    rival: Move,
    /// Whether the rival settles the row at once, so that a claim about "after" it is plain.
    rival_is_single: bool,
}

impl<'a> Contrast<'a> {
    fn new(table: &'a Table, best: &Rated, rival: &Rated) -> Self {
        let settle = |chain: &[Move]| {
            let mut row = *table.row();
            let played = chain.iter().all(|&step| row.play(table.rules(), step).is_ok());
            debug_assert!(played, "the coach's chains are legal");
            row
        };
        let (ours, theirs) = (settle(&best.chain), settle(&rival.chain));
        Self { table, ours, theirs, rival: rival.chain[0], rival_is_single: rival.chain.len() == 1 }
    }

    fn to_come(&self, wanted: impl Fn(Card) -> bool) -> usize {
        self.table.unseen().iter().filter(|&card| wanted(card)).count()
    }

    fn more_ways_on(&self) -> Option<String> {
        let ways = |row: &Row| {
            let reaches = self.table.rules().reaches().iter();
            let targets = reaches.filter_map(|&reach| row.iter().nth_back(reach - 1));
            self.to_come(|card| targets.clone().any(|target| target.matches(card)))
        };
        let (ours, theirs, stock) =
            (ways(&self.ours), ways(&self.theirs), self.table.unseen().len());
        // A card or two in forty is not why the coach chose as it did.
        if ours <= theirs + stock / 12 {
            return None;
        }
        let claim = match stock {
            1 => return Some("leaves a move for the last card".to_owned()),
            _ if ours == stock => "leaves a move for every card to come".to_owned(),
            _ => format!("leaves a move for {ours} of the {stock} cards to come"),
        };
        Some(match theirs {
            _ if !self.rival_is_single => claim,
            0 => format!("{claim}, against none after {:#}", self.rival),
            _ => format!("{claim}, against {theirs} after {:#}", self.rival),
        })
    }

    /// How many `wanted` cards we keep near the end, if that is more than the rival does.
    fn more_at_the_end(&self, wanted: impl Fn(Card) -> bool + Copy) -> Option<usize> {
        let ours = among_last(&self.ours, END, wanted);
        (ours > among_last(&self.theirs, END, wanted) && self.ours.len() >= END).then_some(ours)
    }

    fn rank_at_the_end(&self) -> Option<String> {
        Rank::all().find_map(|rank| {
            let kept =
                self.more_at_the_end(|card| card.rank() == rank).filter(|&kept| kept >= 2)?;
            Some(format!("keeps {} {} near the end", number(kept), plural(rank)))
        })
    }

    fn suit_at_the_end(&self) -> Option<String> {
        Suit::ALL.into_iter().find_map(|suit| {
            let kept =
                self.more_at_the_end(|card| card.suit() == suit).filter(|&kept| kept >= 2)?;
            let more = self.to_come(|card| card.suit() == suit);
            (4 * more > self.table.unseen().len()).then(|| {
                let (kept, more) = (number(kept), number(more));
                format!("keeps {kept} {} near the end, with {more} more to come", suit.name())
            })
        })
    }

    /// Matching cards that one more closed gap would bring into reach.
    fn near_match(&self) -> Option<String> {
        let pairs = |row: &Row| -> Vec<(Card, Card)> {
            let places = (0..row.len()).rev().flat_map(|right| [(right, 2), (right, 4)]);
            let pairs =
                places.filter_map(|(right, gap)| Some((row[right.checked_sub(gap)?], row[right])));
            pairs.filter(|(left, right)| left.matches(*right)).collect()
        };
        let (ours, theirs) = (pairs(&self.ours), pairs(&self.theirs));
        let (left, right) = ours.iter().find(|pair| !theirs.contains(pair))?;
        (ours.len() > theirs.len())
            .then(|| format!("leaves {right:#} one place short of reaching {left:#}"))
    }

    /// A card that we keep in place of one that has fewer of its rank to come.
    fn livelier_card(&self) -> Option<String> {
        let plenty = |top: Card| self.to_come(|card| card.rank() == top.rank());
        let only_in = |row: Row, other: Row| {
            let cards = row.iter().copied().filter(|card| !other.contains(card));
            cards.max_by_key(|&card| plenty(card))
        };
        let (kept, lost) = (only_in(self.ours, self.theirs)?, only_in(self.theirs, self.ours)?);
        (plenty(kept) > plenty(lost)).then(|| {
            let (more, fewer) = (plural(kept.rank()), plural(lost.rank()));
            format!("keeps {kept:#} rather than {lost:#}, with more {more} than {fewer} to come")
        })
    }
}
