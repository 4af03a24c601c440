//! How to play, in the words that every front end uses.

use accordion_core::{Action, Rules, Variant};
use serde::Serialize;

use crate::view::Pointer;
use crate::words::{self, Prose};
use crate::{say, text};

/// The rules in brief, a worked example, and tips.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Guide {
    /// The rules, a sentence or two each.
    pub rules: Vec<String>,
    /// `rules`, with their cards marked.
    pub prose: Vec<Prose>,
    /// Each variant, with what sets it apart.
    pub variants: Vec<(Variant, String)>,
    /// The rules that the example is played under.
    pub example_rules: Rules,
    /// The example's cards.
    pub example_cards: String,
    /// The example's winning line.
    pub example: Vec<Lesson>,
    /// Advice that the figures in `docs/odds.md` and `docs/coach.md` bear out.
    pub tips: Vec<String>,
}

/// One action of the worked example.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Lesson {
    /// The action to take.
    pub action: Action,
    /// The piles that it is about.
    pub pointer: Pointer,
    /// What it teaches.
    pub text: String,
    /// `text`, with its cards marked.
    pub prose: Prose,
}

const EXAMPLE_CARDS: &str = "6S 9H KC 9C 6H";
const EXAMPLE: [(&str, &str); 4] = [
    ("9C>KC", "example-slide"),
    ("6H>6S", "example-leap"),
    ("9H>6H", "example-neighbours"),
    ("9C>9H", "example-win"),
];
const TIPS: [&str; 5] = ["tip-chains", "tip-leap", "tip-suits", "tip-sweepers", "tip-results"];

impl Guide {
    /// The guide to these rules. The example is the same for all.
    pub fn for_rules(rules: Rules) -> Self {
        let lesson = |&(action, id): &(&str, &str)| {
            let action @ Action::Move(step) = action.parse().ok()? else { return None };
            let prose = say!(id, mover = step.mover, covered = step.covered);
            Some(Lesson { action, pointer: action.into(), text: prose.to_string(), prose })
        };
        let [two, three, four, five] = [1, 2, 3, 4].map(|more| rules.winning_piles() + more);
        let ratings = say!("guide-ratings", two = two, three = three, four = four, five = five);
        let prose = vec![
            words::rules::moving(rules).then(say!("guide-top-cards")),
            say!("guide-game-over"),
            words::rules::winning(rules).then(ratings),
        ];
        let variant = |&variant: &Variant| (variant, words::rules::game(&variant.to_string()).1);
        let is_measured = rules == Rules::new(rules.variant());
        Self {
            rules: prose.iter().map(Prose::to_string).collect(),
            prose,
            variants: Variant::ALL.iter().map(variant).collect(),
            example_rules: Rules::OPEN,
            example_cards: EXAMPLE_CARDS.to_owned(),
            example: EXAMPLE.iter().filter_map(lesson).collect(),
            tips: if is_measured {
                TIPS.map(|id| text!(id)).into()
            } else {
                vec![text!("tip-any")]
            },
        }
    }
}

impl Default for Guide {
    fn default() -> Self {
        Self::for_rules(Rules::default())
    }
}
