//! The habits, and the one set of sweepers that hints and reviews keep to.

use accordion_core::{Action, DealNumber, Position, Rank, Rules};
use accordion_solver::coach::{Kind, Reason, hint_with, review_with};
use accordion_solver::habits::{self, Question};
use accordion_solver::odds::{Builtin, Outcome, Player};
use accordion_solver::search::Solver;

use crate::plain::{Fewest, NEVER, after, random_game, start};

fn open(cards: &str) -> Position {
    Position::new(Rules::OPEN, cards.parse().expect("these are cards"))
}

fn rank(name: &str) -> Option<Rank> {
    name.parse().ok()
}

fn covers(action: Action, sweepers: Option<Rank>) -> bool {
    matches!(action, Action::Move(step) if Some(step.covered.rank()) == sweepers)
}

/// Whether every rank that `why` names is that of the sweepers.
fn names_only(why: &Reason, sweepers: Option<Rank>) -> bool {
    let (why, own) = (format!("{why:?}"), sweepers.map(|rank| format!("rank: {rank:?}")));
    !own.map_or(why.clone(), |own| why.replace(&own, "")).contains("rank:")
}

/// Takes every hint to a win, and counts those that cover a sweeper.
fn covering_hints(start: Position, marked: Option<Rank>) -> usize {
    let (solver, mut line, mut plan, mut covering) = (&mut Solver::new(), vec![], vec![], 0);
    loop {
        let (position, sweepers) = (after(&start, &line), habits::sweepers(&start, &line, marked));
        let Some(hint) = hint_with(solver, &position, sweepers, &plan, NEVER) else {
            assert!(position.is_won());
            return covering;
        };
        assert!(names_only(&hint.why, sweepers), "{}", hint.reason);
        let admits = matches!(hint.why, Reason::CoversSweeper { wins: true, .. });
        assert_eq!(covers(hint.action, sweepers), admits, "{}", hint.reason);
        covering += usize::from(admits);
        line.push(hint.action);
        plan = hint.plan;
    }
}

#[test]
fn each_question_decides_in_its_turn() {
    for (cards, step, question) in [
        ("2C 9D 4S JH 3C KD 7S 7H 7D", "7D>KD", Question::Spares),
        ("2C 9C 4S JH 3D 7C 7S QD 7H 2D", "QD>3D", Question::Clears),
        ("2C 9C 4S JH 3D KC 7C 7S 7H", "9C>2C", Question::Stays),
        ("2C 9C 4S JS 3D KH 7C 7S 7D", "JS>4S", Question::Rightmost),
        ("2C 9C 4S JH KD 3C 7C 7S QD 7H", "7C>3C", Question::Readies),
    ] {
        let choice = habits::choose(&open(cards), rank("7")).unwrap();
        assert_eq!((choice.step.to_string(), choice.question), (step.into(), Some(question)));
    }
}

#[test]
fn the_habits_strategy_asks_the_questions_and_wins_a_quarter_of_all_deals() {
    let (mut player, mut wins) = (Player::new(Builtin::Habits, Rules::OPEN), 0);
    for number in 1..=1000 {
        let outcome = player.play(&DealNumber::new(number).deck(), NEVER);
        wins += usize::from(outcome == Outcome::Piles(1));
        let (start, mut line) = (start(Rules::OPEN, number, 52), Vec::new());
        while number <= 40
            && let Some(choice) =
                habits::choose(&after(&start, &line), habits::sweepers(&start, &line, None))
        {
            line.push(choice.step.into());
        }
        assert!(number > 40 || outcome == Outcome::Piles(after(&start, &line).piles()));
    }
    assert!(wins >= 250, "{wins}");
}

#[test]
fn the_first_sweepers_are_kept_until_too_few_are_left() {
    let mut changes = 0;
    for number in 0..30 {
        let start = start(Rules::OPEN, number, 52);
        let ((line, positions), mut earlier) =
            (random_game(start, number), habits::offer(start.row()));
        for (index, position) in positions.iter().enumerate() {
            let showing = |rank| position.row().iter().filter(|it| Some(it.rank()) == rank).count();
            let [offered, marked] =
                [None, rank("5")].map(|it| habits::sweepers(&start, &line[..index], it));
            if position.piles() <= 8 {
                assert_eq!((offered, marked), (None, None));
                continue;
            }
            assert_eq!(marked, if showing(rank("5")) > 0 { rank("5") } else { offered });
            assert!(offered == earlier || showing(earlier) < 3);
            changes += usize::from(offered != earlier);
            earlier = offered;
        }
    }
    assert!(changes > 0);
    assert_eq!(habits::sweepers(&start(Rules::CLASSIC, 1, 52), &[Action::Deal], None), None);
}

#[test]
fn hints_keep_to_a_marked_rank_even_after_a_plan_for_another() {
    let (start, solver) = (start(Rules::OPEN, 617, 52), &mut Solver::new());
    assert_ne!(habits::offer(start.row()), rank("5"));
    assert_eq!(covering_hints(start, rank("5")), 0);
    let mut hint = |rank, plan: &[Action]| hint_with(solver, &start, rank, plan, NEVER).unwrap();
    let for_the_offer = hint(habits::offer(start.row()), &[]).plan;
    let for_fives = hint(rank("5"), &for_the_offer);
    assert!(for_fives.reason.contains("the 5s"), "{}", for_fives.reason);
    assert_eq!(for_fives.action, habits::choose(&start, rank("5")).unwrap().step.into());
}

#[test]
fn a_hint_says_so_where_every_win_covers_a_sweeper() {
    let endgame = open("TD QC 5D JH 3S 6S 6H 3H 6D 6C 5C JS QH KS TH 3C");
    assert_eq!(habits::offer(endgame.row()), rank("6"));
    assert!(covering_hints(endgame, None) > 0);
}

#[test]
fn a_review_advises_covering_a_sweeper_only_where_it_must_and_says_so() {
    let (solver, mut advised) = (&mut Solver::new(), [0, 0]);
    let full = (0..4).map(|seed| (start(Rules::OPEN, 755726698, 52), seed));
    for (start, seed) in full.chain((0..150).map(|seed| (start(Rules::OPEN, seed, 14), seed))) {
        let ((line, positions), marked) =
            (random_game(start, seed), rank("6").filter(|_| seed % 2 == 0));
        for mistake in review_with(solver, &start, &line, marked, NEVER).unwrap().mistakes {
            let sweepers = habits::sweepers(&start, &line[..mistake.index], marked);
            assert!(names_only(&mistake.why, sweepers), "{}", mistake.reason);
            if let Kind::CoveredSweeper { card } = mistake.kind {
                assert_eq!(Some(card.rank()), sweepers);
            }
            let admits = matches!(mistake.why, Reason::CoversSweeper { .. });
            assert_eq!(covers(mistake.better, sweepers), admits);
            advised[usize::from(admits)] += 1;
            let (position, plain) = (&positions[mistake.index], &mut Fewest::default());
            if admits && position.piles() <= 18 {
                let mut sparing = position.actions().filter(|&action| !covers(action, sweepers));
                assert!(sparing.all(|it| plain.of(&after(position, &[it])) > plain.of(position)));
            }
        }
    }
    assert!(advised[0] > 0 && advised[1] > 0, "{advised:?}");
}
