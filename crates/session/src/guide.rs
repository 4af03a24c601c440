//! How to play, in the words that every front end uses.

use accordion_core::{Position, Rules};
use serde::Serialize;

use crate::practice::lessons;
use crate::view::Board;
use crate::words::{self, Prose};
use crate::{Habits, say, text};

/// The rules in brief, a worked example, and tips.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Guide {
    /// The rules, a sentence or two each.
    pub prose: Vec<Prose>,
    /// A short win under the open rules, move by move, and then the table that it leaves.
    pub example: Vec<ExampleStep>,
    /// How to win with every card face up.
    pub habits: Habits,
    /// Advice that the figures in `docs/odds.md` and `docs/coach-design.md` bear out.
    pub tips: Vec<String>,
    /// The words that results and statistics use, each with what it means.
    pub terms: Vec<(String, String)>,
}

/// One table of a worked example.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ExampleStep {
    /// The table, with the next move marked.
    pub board: Board,
    /// What that move teaches. The last table has nothing to say.
    pub prose: Prose,
}

/// The first lesson's first task.
fn example() -> Option<Vec<ExampleStep>> {
    let task = lessons().first()?.tasks.first()?;
    let (mut position, mut steps) = (Position::new(task.rules, task.deck), Vec::new());
    for (action, id) in &task.guide {
        let mut board = Board::of(&position);
        board.point_at(*action);
        steps.push(ExampleStep { board, prose: say!(id) });
        position.play(*action).ok()?;
    }
    steps.push(ExampleStep { board: Board::of(&position), prose: Prose::default() });
    Some(steps)
}

const TIPS: [&str; 5] = ["tip-chains", "tip-leap", "tip-suits", "tip-sweepers", "tip-results"];
const TERMS: [&str; 4] = ["term-par", "term-assisted", "term-review", "term-streak"];

impl Guide {
    /// The guide to these rules. The example is the same for all.
    pub fn for_rules(rules: Rules) -> Self {
        let [two, three, four, five] = [1, 2, 3, 4].map(|more| rules.winning_piles() + more);
        let ratings = say!("guide-ratings", two = two, three = three, four = four, five = five);
        let prose = vec![
            words::rules::moving(rules).then(say!("guide-top-cards")),
            say!("guide-game-over"),
            words::rules::winning(rules).then(ratings),
        ];
        let is_measured = rules == Rules::new(rules.variant());
        Self {
            prose,
            example: example().unwrap_or_default(),
            habits: Habits::new(),
            tips: if is_measured {
                TIPS.map(|id| text!(id)).into()
            } else {
                vec![text!("tip-any")]
            },
            terms: TERMS.map(|id| (text!(&format!("{id}-name")), text!(id))).into(),
        }
    }
}

impl Default for Guide {
    fn default() -> Self {
        Self::for_rules(Rules::default())
    }
}
