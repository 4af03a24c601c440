//! How to play, in the words that every front end uses.

use accordion_core::{Action, Rules, Variant};
use serde::Serialize;

use crate::view::Pointer;
use crate::words::{self, Prose};
use crate::{lesson, say, text};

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
    /// The words that results and statistics use, each with what it means.
    pub terms: Vec<(String, String)>,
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

const TIPS: [&str; 5] = ["tip-chains", "tip-leap", "tip-suits", "tip-sweepers", "tip-results"];
const TERMS: [&str; 4] = ["term-par", "term-assisted", "term-review", "term-streak"];

impl Guide {
    /// The guide to these rules. The example is the same for all.
    pub fn for_rules(rules: Rules) -> Self {
        let example = lesson::scripts().first().and_then(|script| script.tasks.first());
        let step = |(action, id): &(Action, String)| {
            let prose = say!(id);
            Lesson { action: *action, pointer: (*action).into(), text: prose.to_string(), prose }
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
            example_cards: example.map(|task| task.deck.to_string()).unwrap_or_default(),
            example: example.iter().flat_map(|task| &task.guide).map(step).collect(),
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
