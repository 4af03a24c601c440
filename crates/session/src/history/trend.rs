//! Whether a player is improving, with the luck of the deals taken out.

use serde::Serialize;

use super::score::{Category, GameScore};
use crate::words::{self, Prose};
use crate::{say, text};

/// Below this many games in each half, their spread says too little about chance.
const FEWEST_IN_HALF: usize = 10;
/// The standard errors by which a figure must move. Two figures are tested, and players look
/// often, so the usual two would praise luck too readily.
const CLEAR_CHANGE: f64 = 2.5;

/// The later half of the latest games against the earlier half. Each game is set against the
/// coach's result on the same deal, so an easy or hard deal counts for neither.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Trend {
    /// Which games these are: `Skill in Classic`.
    pub title: String,
    /// Their [`Tally::category`](crate::Tally::category).
    #[serde(rename = "league")]
    pub category: String,
    /// The finding and its figures, in sentences.
    pub text: String,
    /// The finding.
    pub direction: Direction,
    /// For each game, oldest first, how many piles fewer than the coach the player left.
    pub points: Vec<i32>,
    /// The earlier half, if there are enough games to compare.
    pub earlier: Option<Period>,
    /// The later half, or else all of the games.
    pub later: Period,
}

/// What a [`Trend`] finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Direction {
    /// There are too few games to say.
    TooFew,
    /// Any change could be chance, or the two figures disagree.
    Unclear,
    /// One figure is clearly better, and the other is no worse.
    Improving,
    /// One figure is clearly worse, and the other is no better.
    Slipping,
}

/// How well a run of games was played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Period {
    /// How many games.
    pub games: usize,
    /// The mean of their [`Trend::points`].
    pub lead: f64,
    /// The choices that they offered.
    pub choices: usize,
    /// How many of those were made well.
    pub good_choices: usize,
}

#[derive(Clone, Copy)]
struct Measure {
    lead: i32,
    choices: usize,
    good_choices: usize,
}

impl Trend {
    /// How many of the latest games count.
    const GAMES: usize = 100;

    /// The trend of games given oldest first, if any is an unaided first try whose skill was
    /// measured. Of several sets of rules, it takes the one with most such games.
    pub(crate) fn of<'a>(games: impl DoubleEndedIterator<Item = &'a GameScore>) -> Option<Self> {
        let mut measured: Vec<_> = games.rev().take(Self::GAMES).filter_map(measure).collect();
        measured.reverse();
        let of_category =
            |category| measured.iter().filter(move |it| it.0 == category).map(|it| it.1);
        let category = measured.iter().map(|it| it.0).max_by_key(|&it| of_category(it).count())?;
        let games: Vec<_> = of_category(category).collect();

        let half = games.len() / 2;
        let (direction, earlier, later) = if half < FEWEST_IN_HALF {
            (Direction::TooFew, None, Period::of(&games))
        } else {
            let (earlier, later) = games[games.len() % 2..].split_at(half);
            (compare(earlier, later), Some(Period::of(earlier)), Period::of(later))
        };
        let finding = match direction {
            Direction::TooFew => say!("trend-too-few", more = 2 * FEWEST_IN_HALF - games.len()),
            Direction::Unclear => say!("trend-unclear"),
            Direction::Improving => say!("trend-improving"),
            Direction::Slipping => say!("trend-slipping"),
        };
        let now = say!("trend-later", games = later.games, figures = later.figures());
        let before = earlier.map(|it| say!("trend-earlier", games = half, figures = it.figures()));
        let rules = words::rules::name(category.rules);
        Some(Self {
            title: text!("trend-title", rules = rules, cards = category.size()),
            category: category.key(),
            text: finding.then(now).then(before.unwrap_or_default()).to_string(),
            direction,
            points: games.iter().map(|game| game.lead).collect(),
            earlier,
            later,
        })
    }
}

fn measure(game: &GameScore) -> Option<(Category, Measure)> {
    let [_, choices, good_choices] = game.skill?.map(usize::from);
    Some((game.category, Measure { lead: game.lead()?, choices, good_choices }))
}

impl Period {
    fn of(games: &[Measure]) -> Self {
        Self {
            games: games.len(),
            lead: games.iter().map(|game| f64::from(game.lead)).sum::<f64>() / games.len() as f64,
            choices: games.iter().map(|game| game.choices).sum(),
            good_choices: games.iter().map(|game| game.good_choices).sum(),
        }
    }

    fn figures(self) -> Prose {
        let piles = match self.lead.abs() {
            ..0.05 => say!("trend-level"),
            gap => say!("trend-piles", gap = words::tenths(gap), ahead = self.lead > 0.0),
        };
        // Rounded down, so that 100% means no mistake at all.
        match (100 * self.good_choices).checked_div(self.choices) {
            Some(share) => say!("trend-choices", figure = piles, share = share),
            None => piles,
        }
    }
}

fn compare(earlier: &[Measure], later: &[Measure]) -> Direction {
    let figures: [fn(&Measure) -> [f64; 2]; 2] =
        [|game| [game.lead.into(), 1.0], |game| [game.good_choices as f64, game.choices as f64]];
    let changes = figures.map(|figure| {
        let both = rate(earlier.iter().map(figure)).zip(rate(later.iter().map(figure)));
        both.map_or((0.0, false), |([before, old_variance], [after, new_variance])| {
            let (change, variance) = (after - before, old_variance + new_variance);
            (change, change * change > CLEAR_CHANGE * CLEAR_CHANGE * variance)
        })
    });
    let goes = |way: f64| {
        changes.iter().any(|&(change, is_clear)| is_clear && change * way > 0.0)
            && changes.iter().all(|&(change, _)| change * way >= 0.0)
    };
    match (goes(1.0), goes(-1.0)) {
        (true, _) => Direction::Improving,
        (_, true) => Direction::Slipping,
        _ => Direction::Unclear,
    }
}

/// The sum of the first numbers over the sum of the second, and its variance. Whole games are the
/// samples, since the choices within one are not independent.
fn rate(games: impl ExactSizeIterator<Item = [f64; 2]> + Clone) -> Option<[f64; 2]> {
    let [parts, whole] = [0, 1].map(|side| games.clone().map(|game| game[side]).sum::<f64>());
    let (rate, count) = (parts / whole, games.len() as f64);
    let squares: f64 = games.map(|[part, of]| (part - rate * of) * (part - rate * of)).sum();
    (whole > 0.0).then(|| [rate, squares * count / (count - 1.0) / (whole * whole)])
}

#[cfg(test)]
mod tests {
    use accordion_core::DealNumber;

    use super::*;

    /// Games of a player who errs in `errs` choices of 52, and loses a pile by each. Shuffled
    /// decks are the dice.
    fn games(seed: u64, count: usize, errs: u8) -> Vec<Measure> {
        let game = |index| {
            let deck = DealNumber::new(seed * 1_000 + index as u64).deck();
            let die = |place: usize| deck.cards()[place].index();
            let choices = 4 + usize::from(die(0) % 8);
            let mistakes = (2..2 + choices).filter(|&place| die(place) < errs).count();
            let luck = i32::from(die(1) / 4) - 6;
            Measure { lead: luck - mistakes as i32, choices, good_choices: choices - mistakes }
        };
        (0..count).map(game).collect()
    }

    fn found_in_500(direction: Direction, half: usize, [before, after]: [u8; 2]) -> usize {
        let finding =
            |it: u64| compare(&games(2 * it, half, before), &games(2 * it + 1, half, after));
        (0..500).filter(|&player| finding(player) == direction).count()
    }

    #[test]
    fn a_player_who_has_not_changed_is_seldom_told_otherwise() {
        for half in [FEWEST_IN_HALF, Trend::GAMES / 2] {
            for claim in [Direction::Improving, Direction::Slipping] {
                assert!(found_in_500(claim, half, [13, 13]) <= 12, "{claim:?} in {half}");
            }
        }
    }

    #[test]
    fn a_real_change_is_found() {
        assert!(found_in_500(Direction::Improving, 50, [16, 5]) > 400);
        assert!(found_in_500(Direction::Slipping, 50, [5, 16]) > 400);
    }

    #[test]
    fn figures_that_disagree_claim_nothing() {
        let period = |lead, good_choices| [Measure { lead, choices: 5, good_choices }; 10];
        assert_eq!(compare(&period(-2, 5), &period(0, 3)), Direction::Unclear);
        assert_eq!(compare(&period(-2, 5), &period(0, 5)), Direction::Improving);
        assert_eq!(compare(&period(0, 5), &period(0, 5)), Direction::Unclear);
    }
}
