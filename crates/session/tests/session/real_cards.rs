//! Following a game that is played with real cards.

use accordion_core::{Action, Card, DealNumber, Deck, Position, Rules, Table};
use accordion_session::{Command, Setup};
use accordion_solver::coach;
use accordion_solver::search::{Budget, Solver};

use crate::board::{reloaded, study};
use crate::support::Learner;

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

fn set_up(rules: Rules, row: &str, buried: &str) -> Learner {
    let mut learner = Learner::new();
    let (row, buried) = (cards(row), cards(buried));
    learner.send(Command::SetUp(Setup { rules, row, buried, turned: Vec::new(), more: true }));
    learner
}

fn row(learner: &Learner) -> String {
    let tops: Vec<_> = study(learner).board.piles.iter().map(|pile| pile.card).collect();
    Deck::new(&tops).unwrap().to_string()
}

#[test]
fn the_advice_is_that_of_a_table_and_says_what_it_assumed() {
    let cases =
        [("", "all 48 others are still to come."), ("2S JD 4H", "This assumes 45 still to come.")];
    for (buried, assumed) in cases {
        let mut learner = set_up(Rules::CLASSIC, "6S 9D KH 6H", buried);
        learner.send(Command::StudyAdvice(true));
        let table = Table::new(Rules::CLASSIC, &cards("6S 9D KH 6H"), &cards(buried)).unwrap();
        let (hint, board) = (coach::advise(&table).unwrap(), study(&learner));
        let said = board.prose.to_string();
        assert!(
            said.starts_with(&format!("{:#} ", hint.action)) && said.ends_with(assumed),
            "{said}"
        );
        for choice in hint.choices {
            let shown = board.prospects.iter().find(|it| it.action == choice.action).unwrap();
            let mean: f64 = shown.text.strip_suffix(" piles expected").unwrap().parse().unwrap();
            assert!((mean - choice.expected_piles).abs() < 0.06);
        }
    }
}

#[test]
fn a_whole_game_is_followed_across_reloads_and_then_reviewed() {
    let start = Position::new(Rules::CLASSIC, DealNumber::new(617).deck());
    let (mut real, mut learner) = (start, set_up(Rules::CLASSIC, "", ""));
    while let Some(action) = { real.actions().next() } {
        let said = match action {
            Action::Deal => learner.send(Command::Turn(real.stock()[0])),
            step => learner.play(step),
        };
        real.play(action).unwrap();
        learner = reloaded(&learner);
        assert_eq!((said, row(&learner)), (String::new(), real.row().to_string()));
    }
    assert!(study(&learner).can_review && study(&learner).review.is_none());
    learner.send(Command::StudyReview);
    let review = study(&learner).review.as_ref().unwrap();
    let par = Solver::new().solve(&start, Budget::DEFAULT, &|| false).piles;
    assert_eq!((review.piles, review.par.piles), (real.piles(), par));
}

#[test]
fn a_card_that_cannot_be_turned_is_refused_and_none_is_made_up() {
    let mut learner = set_up(Rules::CLASSIC, "6S 9D", "2C");
    let mut turn = |card: &str| learner.send(Command::Turn(card.parse().unwrap()));
    assert_eq!(turn("2C"), "These cards cannot be used: 2C appears twice.");
    assert_eq!([turn("4D"), turn("KC")], ["", "There is still a move to make."]);
    learner.play("4D>9D".parse().unwrap());
    assert_eq!(learner.send(Command::Play(Action::Deal)), "Say which card you turned.");
    assert!("row=6S&rules=classic&more=1&side=x".parse::<accordion_session::Link>().is_err());
}

#[test]
fn any_card_can_be_corrected_and_the_moves_stay_as_far_as_they_fit() {
    let mut learner = set_up(Rules::CLASSIC, "", "");
    for card in cards("6S 9D 4D") {
        learner.send(Command::Turn(card));
    }
    learner.play("4D>9D".parse().unwrap());
    learner.send(Command::Turn("KC".parse().unwrap()));
    let correct = |learner: &mut Learner, pair| {
        let ([old, new], setup) = (cards(pair).try_into().unwrap(), study(learner).setup.clone());
        learner.send(Command::SetUp(setup.unwrap().corrected(old, new)))
    };
    assert_eq!((correct(&mut learner, "4D 5D"), row(&learner)), (String::new(), "6S 5D KC".into()));
    let said = correct(&mut learner, "9D 9H");
    assert_eq!(said, "The moves from number 4 on no longer fit. The cards are kept.");
    learner.send(Command::Play(Action::Deal));
    assert_eq!(row(&learner), "6S 9H 5D KC");

    let setup = study(&learner).setup.clone().unwrap();
    learner.send(Command::SetUp(Setup { more: false, ..setup }));
    assert!(study(&learner).can_review);
}
