use accordion_core::{Action, IllegalAction, Position, Rules, Variant};
use accordion_solver::coach::{Review, advise, last_winnable, review};
use accordion_solver::search::Solver;

use crate::plain::{Fewest, NEVER, Score, after, house_rules, random_game, score, start};

/// A random game, short enough for the plain search, with the truth at each of its positions.
struct Game {
    line: Vec<Action>,
    positions: Vec<Position>,
    fewest: Vec<Score>,
    review: Review,
}

fn games(rules: Rules) -> impl Iterator<Item = Game> {
    let size = match (rules.variant(), rules.is_standard()) {
        (Variant::Classic, true) => 30,
        (Variant::Classic, false) => 14,
        (_, true) => 12,
        (_, false) => 10,
    };
    (0..40).map(move |number| {
        let start = start(rules, number, size);
        let (line, positions) = random_game(start, number);
        let mut plain = Fewest::default();
        let fewest = positions.iter().map(|position| plain.score(position)).collect();
        let review = review(&mut Solver::new(), &start, &line, NEVER).expect("the line is legal");
        Game { line, positions, fewest, review }
    })
}

impl Game {
    fn losses(&self) -> Vec<usize> {
        (0..self.line.len()).filter(|&index| self.fewest[index] < self.fewest[index + 1]).collect()
    }

    fn mistakes(&self) -> Vec<usize> {
        self.review.mistakes.iter().map(|mistake| mistake.index).collect()
    }

    /// How much worse than the best move the fair coach rates the action at `index`.
    fn shortfall(&self, index: usize) -> f64 {
        let choices = advise(&self.positions[index].table()).expect("the game goes on").choices;
        let taken = choices.iter().find(|choice| choice.action == self.line[index]);
        taken.map_or(0.0, |taken| taken.expected_piles - choices[0].expected_piles)
    }
}

#[test]
fn the_graph_par_and_last_win_agree_with_a_plain_search() {
    for game in Rules::all().chain(house_rules()).flat_map(games) {
        let Game { line, positions, fewest, review } = &game;
        assert_eq!(
            &review.reachable.iter().map(|point| (!point.won, point.piles)).collect::<Vec<_>>(),
            fewest
        );
        assert!(review.reachable.iter().all(|point| point.proven));
        assert_eq!((!review.par.won, review.par.piles), fewest[0]);
        assert_eq!((!review.won, review.piles), score(&positions[line.len()]));
        let end = after(&positions[0], &review.best_line);
        assert!(end.is_over() && score(&end) == fewest[0]);
        let last = fewest.iter().rposition(|&(lost, _)| !lost);
        let found = last_winnable(&mut Solver::new(), &positions[0], line, NEVER);
        assert_eq!((found.steps, found.proven), (last, true));
    }
}

#[test]
fn outside_classic_each_loss_is_one_mistake_or_bad_luck_and_the_answer_avoids_it() {
    let mut unlucky = 0;
    for game in Rules::all()
        .chain(house_rules())
        .filter(|rules| rules.variant() != Variant::Classic)
        .flat_map(games)
    {
        let mut blamed = [game.mistakes(), game.review.unlucky.clone()].concat();
        blamed.sort_unstable();
        assert_eq!(blamed, game.losses());
        assert!(game.review.unlucky.iter().all(|&index| !game.positions[index].stock().is_empty()));
        unlucky += game.review.unlucky.len();
        for mistake in &game.review.mistakes {
            let (index, best) = (mistake.index, game.fewest[mistake.index]);
            assert_eq!(
                Fewest::default().score(&after(&game.positions[index], &[mistake.better])),
                best
            );
            let (lost, piles) = game.fewest[index + 1];
            assert_eq!(
                (mistake.cost, mistake.loses_win),
                ((piles - best.1) as f64, lost && !best.0)
            );
            assert!(mistake.proven && !mistake.is_average);
        }
    }
    assert!(unlucky > 0);
}

#[test]
fn classic_parts_skill_from_luck() {
    let (mut unlucky, mut unpunished) = (0, 0);
    for game in games(Rules::CLASSIC) {
        let (mistakes, losses) = (game.mistakes(), game.losses());
        for index in (0..game.line.len()).filter(|&index| !game.positions[index].stock().is_empty())
        {
            let (is_mistake, is_loss) = (game.shortfall(index) >= 0.25, losses.contains(&index));
            assert_eq!(mistakes.contains(&index), is_mistake);
            assert_eq!(game.review.unlucky.contains(&index), is_loss && !is_mistake);
            unlucky += usize::from(is_loss && !is_mistake);
            unpunished += usize::from(is_mistake && !is_loss);
        }
    }
    assert!(unlucky > 0 && unpunished > 0);
}

#[test]
fn a_full_game_that_is_cancelled_or_unfinished_claims_nothing_false() {
    for rules in Rules::all() {
        let start = start(rules, 2, 52);
        let line = random_game(start, 2).0;
        for line in [&line[..], &line[..20], &[]] {
            let whole = review(&mut Solver::new(), &start, line, NEVER).unwrap();
            let hasty = review(&mut Solver::new(), &start, line, &|| true).unwrap();
            assert_eq!(after(&start, &hasty.best_line).piles(), hasty.par.piles);
            assert_eq!(
                (hasty.reachable.len(), whole.reachable.len()),
                (line.len() + 1, line.len() + 1)
            );
            for (hasty, whole) in hasty.reachable.iter().zip(&whole.reachable) {
                assert!(whole.proven && hasty.piles >= whole.piles);
                assert!(!hasty.proven || hasty.piles == whole.piles);
            }
        }
    }
}

#[test]
fn an_illegal_line_is_refused_with_its_place() {
    let refusal =
        review(&mut Solver::new(), &start(Rules::LENIENT, 1, 2), &[Action::Deal; 3], NEVER);
    assert_eq!(refusal, Err((2, IllegalAction::StockEmpty)));
}

#[test]
fn a_classic_cost_is_an_average_only_while_cards_are_to_come() {
    let mut kinds = [0, 0];
    for game in games(Rules::CLASSIC) {
        for mistake in &game.review.mistakes {
            assert_eq!(mistake.is_average, !game.positions[mistake.index].stock().is_empty());
            kinds[usize::from(mistake.is_average)] += 1;
        }
    }
    assert!(kinds[0] > 0 && kinds[1] > 0, "{kinds:?}");
}

#[test]
fn covering_the_last_card_by_choice_is_a_mistake_with_cards_to_come() {
    let rules: Rules = "classic, last card 6S".parse().unwrap();
    let start = Position::new(rules, "6S 9D KH 6H 2C 3C 4C 5C 7C 8C".parse().unwrap());
    let line = "deal deal deal deal 6H>6S"
        .split_whitespace()
        .map(|it| it.parse().unwrap())
        .collect::<Vec<Action>>();
    let mistakes = review(&mut Solver::new(), &start, &line, NEVER).unwrap().mistakes;
    assert_eq!((mistakes[0].better.to_string(), mistakes[0].loses_win), ("6H>KH".into(), true));
    assert_eq!(mistakes[0].reason, "keeps 6♠ on top, as a win needs");
}

#[test]
fn losing_the_win_is_a_mistake_even_if_it_costs_no_pile() {
    let start = Position::new("relaxed, last card 6S".parse().unwrap(), "6S 6H".parse().unwrap());
    let review = review(&mut Solver::new(), &start, &["6H>6S".parse().unwrap()], NEVER).unwrap();
    assert!(review.par.won && !review.won && review.piles == review.par.piles);
    let mistake = &review.mistakes[0];
    assert_eq!((mistake.better.to_string(), mistake.cost), ("6S>6H".into(), 0.0));
    assert!(mistake.loses_win && mistake.proven);
}
