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

mod grade;

use accordion_core::{DealNumber, Position, Rules};

use crate::search::{Budget, Solver, Verdict};
pub use grade::Grade;

/// The search for a win in each deal. The next deal is a better bet than a longer search.
const SHORT_SEARCH: Budget = Budget::nodes(2_000_000);

/// The first deal from number `from` on that a short search wins under `rules`, and that has
/// `grade` if one is given. After the last number comes 0. `None` means that it was cancelled.
///
/// Unlike the [`daily`] deal, the answer may change from one release to the next.
pub fn find(
    solver: &mut Solver,
    rules: Rules,
    grade: Option<Grade>,
    from: u64,
    cancelled: &dyn Fn() -> bool,
) -> Option<DealNumber> {
    let deals = (from..=u64::MAX).chain(0..from).map(DealNumber::new);
    deals.take_while(|_| !cancelled()).find(|deal| {
        let start = Position::new(rules, deal.deck());
        solver.decide(&start, SHORT_SEARCH, cancelled).verdict == Verdict::Winnable
            && grade.is_none_or(|grade| grade == Grade::of(rules, start.deck()))
    })
}

/// The deal of one calendar date, which can be won under every set of rules.
///
/// It is the first of the numbers YYYYMMDD00000, YYYYMMDD00001, … that can be won under the
/// classic rules both with and without free move. The search is exact, so the deal is the same
/// in every release.
pub fn daily(solver: &mut Solver, year: u16, month: u8, day: u8) -> DealNumber {
    let unbounded = Budget::nodes(u64::MAX).with_memory(u64::MAX);
    let date = u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day);
    let mut number = date * 100_000;
    loop {
        let deal = DealNumber::new(number);
        let is_won = |free_move| {
            let start = Position::new(Rules::CLASSIC.with_free_move(free_move), deal.deck());
            solver.decide(&start, unbounded, &|| false).verdict == Verdict::Winnable
        };
        if [true, false].into_iter().all(is_won) {
            return deal;
        }
        number += 1;
    }
}
