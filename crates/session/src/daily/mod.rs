//! The Daily screen: a day's three puzzles, its deal, the streak and the calendar.

pub(crate) mod calendar;
mod results;

use std::collections::BTreeSet;

use accordion_core::{Rules, Variant};
use serde::{Deserialize, Serialize};

use crate::history::{GameScore, summary};
use crate::practice::Topic;
use crate::{Calendar, Choice, Date, Link, RulesForm, Score, Start, Streak, text, words};
pub(crate) use results::Results;

/// How many puzzles a day has.
pub(crate) const PUZZLES: u8 = 3;

/// What the player has chosen on the Daily screen. It starts as [`Default`].
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct DayChoice {
    /// The day on show, if it is not today.
    pub date: Option<Date>,
    /// A day of the month on show, if that is not the day's own.
    pub month: Option<Date>,
    /// The rules for its deal, if not those last played.
    pub rules: Option<Rules>,
    /// Whether its deal is to be guided, if not as the last was.
    pub guided: Option<bool>,
    /// The first day of the week, from 1 for Monday, if that is not Monday.
    pub first_weekday: Option<usize>,
}

/// One day, as the Daily screen shows it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DayView {
    /// Which day it is.
    pub date: Date,
    /// The heading of its puzzles: `Today's three`.
    pub title: String,
    /// Whether playing it now will count, unless that goes without saying.
    pub note: Option<String>,
    /// Its puzzles, easiest first.
    pub puzzles: Vec<DayPuzzle>,
    /// The streak in a sentence, if there is one.
    pub streak: Option<String>,
    /// Once a puzzle is solved, the lines to share and the link to put under them.
    pub share: Option<(String, Link)>,
    /// Its deal.
    pub deal: DayDeal,
    /// The month on show.
    pub calendar: Calendar,
    /// Whether nothing of today's has been done yet, whichever day is on show.
    pub is_due: bool,
}

/// One of a day's puzzles.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DayPuzzle {
    /// How hard it is, in a word.
    pub name: String,
    /// How it went, in a few words.
    pub result: String,
    /// How it went for a friend, if one has sent a link.
    pub friend: Option<String>,
    /// Whether it has been solved.
    pub is_solved: bool,
    /// What to send in [`crate::Command::Learn`].
    pub start: Start,
}

/// A day's deal. To play it, send [`crate::Command::NewGame`] with its date and `rules`, and then
/// [`crate::Command::Guide`] if `guided` is true. A first try is taken up where it was left.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DayDeal {
    /// The rules of its first try, or those chosen for it.
    pub rules: Rules,
    /// The rules to choose from. There are none once it is begun.
    pub choices: Vec<Choice>,
    /// Whether it is to be guided, while that can be chosen.
    pub guided: Option<bool>,
    /// What these rules promise or, once it is begun, how it stands.
    pub about: String,
    /// The words of its button.
    pub button: String,
}

fn is_finished(score: &Score) -> bool {
    score.game().is_some_and(|game| game.ending().is_some())
        || score.attempt().is_some_and(|it| it.solved)
}

fn of_day(scores: &[Score], date: Date) -> impl Iterator<Item = &Score> {
    scores.iter().filter(move |score| score.daily.is_some_and(|it| it.ordinal == date.ordinal()))
}

/// The day's result is its first try, and never a replay of it.
fn first_try(scores: &[Score], date: Date) -> Option<(&Score, &GameScore)> {
    let games = of_day(scores, date).filter_map(|score| Some((score, score.game()?)));
    games.min_by_key(|(score, game)| {
        (
            game.replayed,
            score.daily.is_some_and(|it| it.caught_up),
            game.ending().is_none(),
            score.at,
        )
    })
}

pub(crate) fn streak(scores: &[Score], today: Date) -> Streak {
    let counted = scores
        .iter()
        .filter_map(|score| score.daily.filter(|it| !it.caught_up && is_finished(score)));
    let days: BTreeSet<_> = counted.map(|daily| daily.ordinal).collect();
    let (mut streak, mut next) = (Streak::default(), 0);
    // A player who has travelled west may already have finished tomorrow's.
    for &day in days.range(..=today.ordinal() + 1) {
        streak.add(day == next);
        if day != next {
            streak.add(true);
        }
        next = day + 1;
    }
    if next < today.ordinal() {
        streak.add(false);
    }
    streak
}

fn deal(scores: &[Score], date: Date, choice: DayChoice) -> DayDeal {
    if let Some((_, game)) = first_try(scores, date) {
        let (rules, ending) = (game.category.rules, game.first_ending());
        let result = ending.map_or_else(
            || text!("result-unfinished", current = true),
            |it| summary::result(rules, it.piles, it.won),
        );
        return DayDeal {
            rules,
            choices: Vec::new(),
            guided: None,
            about: text!("day-deal-result", rules = words::rules::name(rules), result = result),
            button: text!(
                "day-deal-button",
                state = if ending.is_some() { "over" } else { "begun" }
            ),
        };
    }
    let last = scores.iter().rev().filter(|score| score.daily.is_some()).find_map(Score::game);
    let rules = choice.rules.or(last.map(|game| game.category.rules)).unwrap_or(Rules::OPEN);
    let has_won = || {
        scores
            .iter()
            .filter_map(Score::game)
            .any(|it| it.won_with.is_some() && it.category.size() == 52)
    };
    let guided = choice
        .guided
        .or(last.filter(|it| it.category.rules == rules).map(|it| it.guided.is_some()));
    let form = RulesForm::of(rules);
    DayDeal {
        rules,
        choices: form.variants,
        guided: (rules.variant() == Variant::Open).then(|| guided.unwrap_or_else(|| !has_won())),
        // Only the standard rules are known to have a win in every daily deal.
        about: if rules.is_standard() {
            text!("day-deal-promise", variant = rules.variant().to_string())
        } else {
            form.title
        },
        button: text!("day-deal-button", state = "new"),
    }
}

fn note(scores: &[Score], date: Date, today: Date) -> Option<String> {
    let in_time = || of_day(scores, date).filter(|it| it.daily.is_some_and(|it| !it.caught_up));
    if date == today || in_time().any(is_finished) {
        None
    } else if date.ordinal() + 1 == today.ordinal() && in_time().next().is_some() {
        Some(text!("day-still-counts"))
    } else {
        Some(text!("day-will-not-count", early = date > today))
    }
}

impl DayView {
    /// From every score, the current game's included, given oldest first.
    pub fn of(scores: &[Score], today: Date, choice: DayChoice) -> Self {
        let date = choice.date.unwrap_or(today);
        let (own, friends) = (Results::own(scores, date), Results::friends(scores, date));
        let puzzle = |place: u8| DayPuzzle {
            name: text!("day-puzzle-name", place = place + 1),
            result: own.text(place.into()),
            friend: friends.map(|results| results.text(place.into())),
            is_solved: own.0[usize::from(place)].is_some(),
            start: Start::DailyPuzzle(date, place),
        };
        let puzzles: Vec<_> = (0..PUZZLES).map(puzzle).collect();
        let days = streak(scores, today).current;
        let streak = (days > 0).then(|| text!("daily-streak", days = days));
        let line = |(place, it): (usize, &DayPuzzle)| {
            format!(
                "{} {}",
                own.signs(place),
                text!("figure-line", label = &it.name, value = &it.result)
            )
        };
        let lines = [text!("day-share-title", date = date.to_string())]
            .into_iter()
            .chain(puzzles.iter().enumerate().map(line));
        let share = (
            Vec::from_iter(lines.chain(streak.clone())).join("\n"),
            Link::to_topic(Topic::Friend(date, own)),
        );
        let (_, month, day) = date.year_month_day();
        let calendar = Calendar::of(scores, choice.month.unwrap_or(date), today);
        Self {
            date,
            title: text!("day-title", today = date == today, day = day, month = month),
            note: note(scores, date, today),
            share: (own != Results::default()).then_some(share),
            puzzles,
            streak,
            deal: deal(scores, date, choice),
            calendar: calendar.starting_on(choice.first_weekday.unwrap_or(1)),
            is_due: !of_day(scores, today).any(is_finished),
        }
    }
}
