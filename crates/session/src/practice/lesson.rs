//! The lessons, read from the files in `lessons/`. Their words are in the catalogue.
//!
//! A file also states what its words claim, under `claims`. Only the tests read that.

use std::{fmt::Display, str::FromStr, sync::OnceLock};

use accordion_core::{Action, Card, Deck, Rules};
use serde::{Deserialize, Deserializer, de::Error};

use crate::view::MarkKind;

const FILES: [&str; 10] = [
    include_str!("../../lessons/01-slide-and-leap.json"),
    include_str!("../../lessons/02-line-breaks.json"),
    include_str!("../../lessons/03-order-matters.json"),
    include_str!("../../lessons/04-chains.json"),
    include_str!("../../lessons/05-last-piles.json"),
    include_str!("../../lessons/06-choosing-sweepers.json"),
    include_str!("../../lessons/07-clearing.json"),
    include_str!("../../lessons/08-sweeping.json"),
    include_str!("../../lessons/09-full-deal.json"),
    include_str!("../../lessons/10-classic-choices.json"),
];

/// One lesson. The catalogue names it in `lesson-ID-name` and `lesson-ID-about`.
#[derive(Debug, Deserialize)]
pub(crate) struct Lesson {
    pub id: String,
    pub tasks: Vec<Task>,
}

/// One table, and what to do there. Every `String` is the id of a message with no variables.
#[derive(Debug, Deserialize)]
pub(crate) struct Task {
    #[serde(default = "open", deserialize_with = "rules")]
    pub rules: Rules,
    #[serde(deserialize_with = "deck")]
    pub deck: Deck,
    /// The table is the deck after these.
    #[serde(default, deserialize_with = "words")]
    pub played: Vec<Action>,
    pub goal: Goal,
    /// The task.
    pub say: String,
    /// What to take from it.
    pub done: String,
    /// While the player has followed these, the next is pointed at and its message shown.
    #[serde(default)]
    pub guide: Vec<(Action, String)>,
    /// Drawn on the table until the first move, each with up to three characters.
    #[serde(default)]
    pub marks: Vec<(Card, MarkKind, String)>,
    /// Drawn with the marks, from one card to another.
    #[serde(default)]
    pub arrows: Vec<(Card, Card, MarkKind)>,
    /// Whether the plan is shown.
    #[serde(default)]
    pub plan: bool,
    /// The row breaks after this many piles.
    pub line_length: Option<usize>,
    /// A nudge, added after a wrong move.
    pub stuck: Option<String>,
}

/// What ends a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Goal {
    /// One pile.
    Win,
    /// One sound move.
    Choose,
    /// No card is left behind the sweepers.
    Clear,
}

/// The lessons, in teaching order.
pub(crate) fn lessons() -> &'static [Lesson] {
    static LESSONS: OnceLock<Vec<Lesson>> = OnceLock::new();
    let read = |file: &&str| {
        let lesson = serde_json::from_str(file);
        debug_assert!(lesson.is_ok(), "a lesson does not read: {lesson:?}");
        lesson.ok()
    };
    LESSONS.get_or_init(|| FILES.iter().filter_map(read).collect())
}

/// The lessons that lead to the guided game, which is the one with no tasks.
pub(crate) fn first_lessons() -> &'static [Lesson] {
    lessons().split(|lesson| lesson.tasks.is_empty()).next().unwrap_or_default()
}

fn open() -> Rules {
    Rules::OPEN
}

fn rules<'de, D: Deserializer<'de>>(text: D) -> Result<Rules, D::Error> {
    String::deserialize(text)?.parse().map_err(Error::custom)
}

fn deck<'de, D: Deserializer<'de>>(text: D) -> Result<Deck, D::Error> {
    Deck::new(&words(text)?).map_err(Error::custom)
}

fn words<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(text: D) -> Result<Vec<T>, D::Error> {
    let text = String::deserialize(text)?;
    text.split(' ').map(|word| word.parse().map_err(Error::custom)).collect()
}
