//! Deals worth playing: winnable ones, graded ones, and one for each day.
//!
//! ```
//! use accordion_core::{Position, Rules};
//! use accordion_solver::deals::{Grade, find};
//! use accordion_solver::search::{Budget, Solver};
//!
//! let mut solver = Solver::new();
//! let deal = find(&mut solver, Rules::CLASSIC, Some(Grade::Easy), 1, &|| false);
//! let start = Position::new(Rules::CLASSIC, deal.expect("it was not cancelled").deck());
//! assert_eq!(solver.solve(&start, Budget::DEFAULT, &|| false).piles, 1);
//! ```

mod careless;
mod friendly;
mod grade;

use accordion_core::{DealNumber, Deck, Position, Rules, Variant};

use crate::search::{Budget, Solver, Verdict};
use crate::tuned::Tuned;
pub use friendly::friendly;
pub use grade::Grade;

/// The search for a win in each deal. The next deal is a better bet than a longer search.
const SHORT_SEARCH: Budget = Budget::nodes(2_000_000);

/// The same under house rules.
const SHORT_GENERAL_SEARCH: Budget = Budget::nodes(300_000);
/// The nodes after which [`find`] gives up.
const PATIENCE: u64 = 60_000_000;
/// What it costs to shuffle a deal and replay its line, in nodes.
const NODES_A_DEAL: u64 = 200;
/// An easy open deal is one in thousands, and a poll can cost more than ruling one out.
const DEALS_A_POLL: usize = 32;

/// Whether [`find`] offers deals under these rules, and of this grade if one is given. It does no
/// search.
pub fn supports(rules: Rules, grade: Option<Grade>) -> bool {
    can_find(rules) && (grade.is_none() || Grade::applies_to(rules))
}

/// Whether winnable deals are common enough under `rules` for [`find`] to offer them.
///
/// The exceptions leave the player too few choices. They come from trying every set of rules.
pub fn can_find(rules: Rules) -> bool {
    let has_last_card = rules.last_card().is_some() || rules.draws_last_card();
    match (rules.reaches(), rules.variant()) {
        ([1], _) => false,
        _ if rules.two_way() => true,
        ([_], _) => false,
        ([1, 2, ..], Variant::Lenient | Variant::Open) if rules.nearest() => false,
        ([1, 5 | 6, ..], Variant::Classic) if rules.nearest() => false,
        (_, Variant::Classic) if has_last_card => rules.winning_piles() > 1 && !rules.nearest(),
        _ => true,
    }
}

/// The first deal from number `from` on that a short search wins under `rules`, and that has
/// `grade` if one is given. After the last number comes 0.
///
/// `None` means that it was cancelled, or that [`supports`] says no.
/// Under house rules it also gives up after a few seconds' work, which is rare.
///
/// Unlike the [`daily`] deal, the answer may change from one release to the next.
pub fn find(
    solver: &mut Solver,
    rules: Rules,
    grade: Option<Grade>,
    from: u64,
    cancelled: &dyn Fn() -> bool,
) -> Option<DealNumber> {
    if !supports(rules, grade) {
        return None;
    }
    let has_grade = |deck: &Deck| grade.is_none_or(|grade| grade.fits(rules, deck));
    // Most open deals fail their grade, and most classic deals their search, so that goes first.
    let is_open = rules.variant() != Variant::Classic;
    winnable(solver, rules, 52, from, |deck| !is_open || has_grade(deck), cancelled)
        .find(|deal| is_open || has_grade(&deal.deck()))
}

/// The first deal from number `from` on whose first `size` cards a short search wins under `rules`.
///
/// `None` means that it was cancelled, or gave up after a few seconds' work, as it may under house
/// rules. The answer may change from one release to the next.
pub fn find_short(
    solver: &mut Solver,
    rules: Rules,
    size: usize,
    from: u64,
    cancelled: &dyn Fn() -> bool,
) -> Option<DealNumber> {
    winnable(solver, rules, size, from, |_| true, cancelled).next()
}

/// The wanted deals from `from` on whose first `size` cards are won, until [`PATIENCE`] nodes are spent.
fn winnable(
    solver: &mut Solver,
    rules: Rules,
    size: usize,
    from: u64,
    is_wanted: impl Fn(&Deck) -> bool,
    cancelled: &dyn Fn() -> bool,
) -> impl Iterator<Item = DealNumber> {
    let budget = if Tuned::of(rules).is_some() { SHORT_SEARCH } else { SHORT_GENERAL_SEARCH };
    let mut patience = PATIENCE;
    let deals = (from..=u64::MAX).chain(0..from).map(DealNumber::new);
    let deals = deals.enumerate().take_while(|(count, _)| count % DEALS_A_POLL > 0 || !cancelled());
    let searched = deals.map_while(move |(_, deal)| {
        let deck = deal.deck().first(size);
        let found = is_wanted(&deck)
            .then(|| solver.decide(&Position::new(rules.before_deal(), deck), budget, cancelled));
        patience = patience.checked_sub(found.as_ref().map_or(1, |it| it.nodes + NODES_A_DEAL))?;
        Some(found.filter(|found| found.verdict == Verdict::Winnable).map(|_| deal))
    });
    searched.flatten()
}

/// The deal of one calendar date, which can be won under all six standard sets of rules.
///
/// It is the first of the numbers YYYYMMDD00000, YYYYMMDD00001, … that can be won under the
/// classic rules both with and without free move. The search is exact, so the deal is the same
/// in every release.
pub fn daily(solver: &mut Solver, year: u16, month: u8, day: u8) -> DealNumber {
    let unbounded = Budget::nodes(u64::MAX);
    let date = u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day);
    let mut number = date * 100_000;
    loop {
        let deal = DealNumber::new(number);
        let is_won = |rules| {
            let start = Position::new(rules, deal.deck());
            solver.decide(&start, unbounded, &|| false).verdict == Verdict::Winnable
        };
        if [Rules::CLASSIC.with_free_move(true), Rules::CLASSIC].into_iter().all(is_won) {
            return deal;
        }
        number += 1;
    }
}
