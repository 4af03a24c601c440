//! The habits that win open deals, each with a picture.

use accordion_core::{Deck, Move, Position, Rank, Rules};
use serde::Serialize;

use crate::view::{Board, MarkKind};
use crate::{ExampleStep, say, text};

/// Each habit's words, a row in which 7s are the sweepers, a move that answers yes, and one that
/// does not. They are in the order of the solver's questions.
const PICTURES: [[&str; 4]; 6] = [
    ["habit-spares", "JD 9S 9D 7H 7D", "9D>9S", "7D>7H"],
    ["habit-clears", "4S 4C 7H QD 2D", "2D>QD", "4C>4S"],
    ["habit-readies", "4S 7H 7D TS TH", "TS>4S", "TH>TS"],
    ["habit-stays", "9C 9H JH 7H 7S", "9H>9C", "7H>JH"],
    ["habit-rightmost", "4S 4C 9H 9D 7C", "9D>9H", "4C>4S"],
    ["habit-finish", "4C TC TD KD", "TC>4C", "KD>TD"],
];

/// Five questions to ask of a move, and then the rule for the last piles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Habits {
    /// Their name.
    pub title: String,
    /// How to use them.
    pub about: String,
    /// Each on a short row, where a hint's arrow answers yes and a warning's no.
    pub steps: Vec<ExampleStep>,
}

fn picture([row, yes, no]: [&str; 3]) -> Option<(Position, Rank, [Move; 2])> {
    // Parsing a `Deck` would bring the whole deck reader into the page's download.
    let cards: Option<Vec<_>> = row.split(' ').map(|card| card.parse().ok()).collect();
    let position = Position::new(Rules::OPEN, Deck::new(&cards?).ok()?);
    let [yes, no] = [yes, no].map(|name| position.moves().find(|step| step.to_string() == name));
    Some((position, "7".parse().ok()?, [yes?, no?]))
}

impl Habits {
    pub(crate) fn new() -> Self {
        let step = |[id, row, yes, no]: [&str; 4]| {
            let (position, sweepers, [yes, no]) = picture([row, yes, no])?;
            let mut board = Board::of(&position);
            board.mark_ranks(Some(sweepers), None);
            board.add_arrow(yes, MarkKind::Hint);
            board.add_arrow(no, MarkKind::Warning);
            Some(ExampleStep { board, prose: say!(id) })
        };
        let steps = PICTURES.into_iter().filter_map(step).collect();
        Self { title: text!("habits-name"), about: text!("habits-how"), steps }
    }
}

#[cfg(test)]
mod tests {
    use accordion_solver::habits::{self, Question};

    use super::*;

    #[test]
    fn each_picture_shows_the_question_that_the_solver_asks() {
        let pictures = PICTURES.map(|[_, row, yes, no]| picture([row, yes, no]).unwrap());
        for (question, (position, sweepers, moves)) in Question::ALL.into_iter().zip(pictures) {
            assert_eq!(question.keeps(&position, sweepers, &moves), [moves[0]], "{question:?}");
        }
        let (position, _, [yes, _]) = pictures[Question::ALL.len()];
        assert_eq!(habits::choose(&position, None).unwrap().step, yes);
    }
}
