//! How to play, in the words that every front end uses.

use accordion_core::{Action, Rules, Variant};
use serde::Serialize;

/// The rules in brief, a worked example, and tips.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Guide {
    /// The rules, a sentence or two each.
    pub rules: Vec<String>,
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
    /// What it teaches.
    pub text: String,
}

const RULES: [&str; 3] = [
    "Move a pile onto one of the same suit or rank, one or three places to its left. Only top cards count, and the row closes up after each move.",
    "The game is over when no card is left to deal and no pile can move.",
    "The fewer piles the better: one is a win, two or three are excellent, four is very good, and five is good.",
];

const VARIANTS: [(Variant, &str); 3] = [
    (
        Variant::Classic,
        "One card at a time; make every move before you deal. Also called Idle Year.",
    ),
    (Variant::Lenient, "One card at a time, and you may deal whenever you like."),
    (Variant::Open, "All cards face up: a puzzle that can nearly always be won."),
];

const EXAMPLE_CARDS: &str = "6S 9H KC 9C 6H";
const EXAMPLE: [(&str, &str); 4] = [
    ("9C>KC", "Same suit, next door: slide 9♣ onto K♣."),
    ("6H>6S", "Same rank, three places away: leap 6♥ onto 6♠."),
    ("9H>6H", "Each move makes new neighbours. Keep 9♥ on top: slide it onto 6♥."),
    ("9C>9H", "Slide 9♣ onto 9♥. One pile is a win!"),
];

const TIPS: [&str; 5] = [
    "Before you move, look for the longest chain of moves. It saves about two piles a game, and matters most late in the deck.",
    "In doubt, leap. But a longer chain is worth more than a leap.",
    "Leave different suits on the last pile and the third from last, so that more cards will have a move.",
    "With all cards face up, pick a rank near the right end. Gather those four there, never cover them, and sweep up with them last.",
    "A classic game usually ends with eight to eleven piles. Five is a good day, and even careful play wins one game in several hundred.",
];

impl Default for Guide {
    fn default() -> Self {
        let lesson = |&(action, text): &(&str, &str)| {
            Some(Lesson { action: action.parse().ok()?, text: text.to_owned() })
        };
        Self {
            rules: RULES.map(str::to_owned).into(),
            variants: VARIANTS.map(|(variant, text)| (variant, text.to_owned())).into(),
            example_rules: Rules::OPEN,
            example_cards: EXAMPLE_CARDS.to_owned(),
            example: EXAMPLE.iter().filter_map(lesson).collect(),
            tips: TIPS.map(str::to_owned).into(),
        }
    }
}
