use accordion_core::{DealNumber, Position, Rules, Variant};
use accordion_solver::deals::{Grade, can_find, daily, find};
use accordion_solver::search::{Budget, Solver};

use crate::plain::{Fewest, NEVER, after, house_rules, random_game, start};

const GRADES: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

fn number(deal: Option<DealNumber>) -> u64 {
    deal.expect("the search was not cancelled").to_string().parse().expect("the deal is our own")
}

fn is_won(rules: Rules, deal: DealNumber) -> bool {
    let start = Position::new(rules, deal.deck());
    after(&start, &Solver::new().solve(&start, Budget::DEFAULT, NEVER).line).is_won()
}

fn is_plainly_won(rules: Rules, number: u64) -> bool {
    Fewest::default().of(&start(rules, number, 52)) == 1
}

#[test]
fn the_first_winnable_deal_is_found() {
    let found = number(find(&mut Solver::new(), Rules::CLASSIC, None, 100, NEVER));
    assert_eq!((100..).find(|&number| is_plainly_won(Rules::CLASSIC, number)), Some(found));
}

#[test]
fn each_grade_gives_its_own_winnable_deal_under_all_rules() {
    for rules in Rules::all() {
        let first = |grade| number(find(&mut Solver::new(), rules, grade, 1, NEVER));
        let [easy, medium, hard] = GRADES.map(Some).map(first);
        assert!(easy != medium && medium != hard && hard != easy);
        assert_eq!(first(None), easy.min(medium).min(hard));
        assert!(
            [easy, medium, hard].into_iter().all(|found| is_won(rules, DealNumber::new(found)))
        );
    }
}

#[test]
fn random_play_ranks_the_classic_grades_as_the_model_does() {
    let mut solver = Solver::new();
    let piles = GRADES.map(|grade| {
        let (mut from, mut piles) = (0, 0);
        for _ in 0..30 {
            from = number(find(&mut solver, Rules::CLASSIC, Some(grade), from + 1, NEVER));
            let game = |seed| random_game(start(Rules::CLASSIC, from, 52), seed).1.pop();
            piles += (0..10).filter_map(game).map(|end| end.piles()).sum::<usize>();
        }
        piles
    });
    assert!(piles[0] < piles[1] && piles[1] < piles[2], "{piles:?}");
}

#[test]
fn the_search_wraps_round_and_can_be_cancelled() {
    let rules = Rules::CLASSIC.with_free_move(true);
    let first = |from, cancelled| find(&mut Solver::new(), rules, None, from, cancelled);
    assert!(!is_plainly_won(rules, u64::MAX));
    assert_eq!(first(u64::MAX, NEVER), first(0, NEVER));
    assert_eq!(first(0, &|| true), None);
}

/// Results are shared by date, so these numbers can never change.
const DAILIES: [(u16, u8, u8, u64); 4] = [
    (2026, 12, 25, 2026122500040),
    (2027, 1, 1, 2027010100008),
    (2028, 2, 29, 2028022900051),
    (9999, 12, 31, 9999123100033),
];

#[test]
fn daily_deals_are_pinned_and_can_be_won_under_all_rules() {
    let found = DAILIES.map(|(year, month, day, _)| daily(&mut Solver::new(), year, month, day));
    assert_eq!(found, DAILIES.map(|(.., number)| DealNumber::new(number)));
    assert!(found.into_iter().all(|deal| Rules::all().all(|rules| is_won(rules, deal))));
}

#[test]
fn a_plain_search_picks_the_same_daily_deals() {
    for (.., pinned) in DAILIES {
        let classics = || Rules::all().filter(|rules| rules.variant() == Variant::Classic);
        let mut candidates = pinned / 100_000 * 100_000..;
        let first =
            candidates.find(|&number| classics().all(|rules| is_plainly_won(rules, number)));
        assert_eq!(first, Some(pinned));
    }
}

#[test]
fn house_rules_get_a_winnable_deal_or_say_beforehand_that_they_cannot() {
    let hopeless: Rules = "open, reach 1".parse().unwrap();
    assert!(!can_find(hopeless) && Rules::presets().all(|(_, rules)| can_find(rules)));
    for rules in house_rules().chain([hopeless]) {
        let found = find(&mut Solver::new(), rules, None, 1, NEVER);
        assert_eq!(
            found.map(|deal| is_won(rules, deal)),
            can_find(rules).then_some(true),
            "{rules}"
        );
        assert!(!Grade::applies_to(rules));
        assert_eq!(find(&mut Solver::new(), rules, Some(Grade::Easy), 1, NEVER), None);
    }
}
