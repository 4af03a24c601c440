//! What statistics, the calendar and progress know of a record, in a few bytes.

use std::{fmt, str::FromStr};

use accordion_core::Rules;
use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD as BASE64};
use serde::{Deserialize, Serialize};

use crate::practice::Topic;
use crate::record::{Daily, Finish, HelpLevel};
use crate::{DealFilter, Record};

/// A record in brief, so that a long history is added up without replaying its games. Stores keep
/// its text, which is private. Any change to these types needs a new version of each store, whose
/// upgrade makes the scores again from the records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub(crate) at: u64,
    pub(crate) daily: Option<Daily>,
    played: Played,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Played {
    Game(GameScore),
    /// None if only a later release knows the topic.
    Practice(Option<Attempt>),
}

/// All that is added up of an attempt at a lesson or a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub topic: Topic,
    pub solved: bool,
    pub slips: u32,
    pub hints: u32,
}

impl Attempt {
    pub fn is_missed(&self) -> bool {
        self.slips > 0 || self.hints > 0
    }
}

impl Score {
    pub(crate) fn of(record: &Record) -> Self {
        let (at, topic) = (record.at(), Topic::of(record));
        let (help, daily, solved) = (record.help(), record.daily(), record.is_won());
        // An attempt of an earlier release has no count of its slips.
        let (hints, slips) = (help.hints, help.stops.max(help.verdict.into()));
        let played = if record.is_practice() {
            Played::Practice(topic.map(|topic| Attempt { topic, solved, slips, hints }))
        } else {
            Played::Game(GameScore::of(record))
        };
        Self { at, daily, played }
    }

    /// Reads scores, one a line, and puts them oldest first. Damaged ones are passed over.
    pub fn read_all(text: &str) -> Vec<Self> {
        let mut scores: Vec<Self> = text.lines().filter_map(|line| line.parse().ok()).collect();
        scores.sort_by_key(|score| score.at);
        scores
    }

    pub(crate) fn game(&self) -> Option<&GameScore> {
        if let Played::Game(game) = &self.played { Some(game) } else { None }
    }

    pub(crate) fn attempt(&self) -> Option<&Attempt> {
        if let Played::Practice(attempt) = &self.played { attempt.as_ref() } else { None }
    }

    /// Damage must not lead to a count of piles, or a level, that nothing can have.
    fn is_possible(&self) -> bool {
        match &self.played {
            Played::Game(game) => {
                game.endings.iter().flatten().all(|it| (1..=52).contains(&it.piles))
            }
            Played::Practice(Some(Attempt { topic: Topic::Puzzle(level, number), .. })) => {
                Topic::numbered(*level, *number).is_some()
            }
            Played::Practice(Some(Attempt { topic: Topic::DailyPuzzle(_, place), .. })) => {
                *place < crate::daily::PUZZLES
            }
            Played::Practice(_) => true,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&BASE64.encode(postcard::to_allocvec(self).map_err(|_| fmt::Error)?))
    }
}

impl FromStr for Score {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let bytes = BASE64.decode(text).map_err(drop)?;
        postcard::from_bytes(&bytes).ok().filter(Self::is_possible).ok_or(())
    }
}

/// The games whose results are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "(u16, usize)", try_from = "(u16, usize)")]
pub(crate) struct Category {
    /// Counted down from a full deck, so that full games sort first.
    pub missing_cards: usize,
    pub rules: Rules,
}

impl From<Category> for (u16, usize) {
    fn from(category: Category) -> Self {
        (category.rules.code(), category.missing_cards)
    }
}

impl TryFrom<(u16, usize)> for Category {
    type Error = &'static str;

    fn try_from((code, missing_cards): (u16, usize)) -> Result<Self, Self::Error> {
        let rules = Rules::from_code(code).filter(|_| missing_cards < 52);
        Ok(Self { missing_cards, rules: rules.ok_or("no such category")? })
    }
}

impl Category {
    pub const OPEN: Self = Self { missing_cards: 0, rules: Rules::OPEN };

    pub fn size(self) -> usize {
        52 - self.missing_cards
    }

    pub fn key(self) -> String {
        let (rules, size) = (self.rules, self.size());
        if rules.is_standard() {
            format!("{}/{}/{size}", rules.variant(), u8::from(rules.free_move()))
        } else {
            format!("house/{}/{size}", rules.code())
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ending {
    pub piles: usize,
    pub won: bool,
}

/// All that the statistics know of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameScore {
    pub category: Category,
    /// The finish reached without help, and the best reached with it. A game may have both.
    pub endings: [Option<Ending>; 2],
    /// Whether the game as a whole is assisted, which places it even when it is unfinished.
    pub assisted: bool,
    pub replayed: bool,
    /// The least help with which it was won, if it was.
    pub won_with: Option<HelpLevel>,
    /// Its stops and its hints, if the guard was on.
    pub guided: Option<(u32, u32)>,
    /// Of its first finish: the coach's piles, the choices, and how many of those were good.
    pub skill: Option<[u8; 3]>,
    /// The filter that its deal passed.
    pub grade: Option<DealFilter>,
}

impl GameScore {
    pub fn of(record: &Record) -> Self {
        let (first, best) = (record.first_finish(), record.best_finish());
        // Any finish after the first had the help of knowing how that went.
        let assisted = best.filter(|best| best.assisted || Some(*best) != first);
        let finishes = [first.filter(|first| !first.assisted), assisted];
        let ending = |finish: &Finish| Ending { piles: finish.piles, won: finish.won };
        let terms = record.terms();
        Self {
            category: Category {
                missing_cards: 52 - terms.deck.cards().len(),
                rules: terms.rules.before_deal(),
            },
            endings: finishes.map(|finish| finish.map(ending)),
            assisted: best.map_or(record.help().is_used(), |_| assisted.is_some()),
            replayed: record.is_replayed(),
            won_with: record.won_with(),
            guided: record.stops_and_hints(),
            skill: record
                .skill()
                .map(|it| [it.coach_piles, it.choices, it.good_choices].map(|count| count as u8)),
            grade: record.notes.kind.as_deref().and_then(DealFilter::called),
        }
    }

    /// The game's result: its later ending, which is its better.
    pub fn ending(&self) -> Option<Ending> {
        self.endings[1].or(self.endings[0])
    }

    /// How many piles fewer than the coach an unaided first try left.
    pub fn lead(&self) -> Option<i32> {
        Some(i32::from(self.skill?[0]) - self.contenders()[0]?.piles as i32)
    }

    pub fn first_ending(&self) -> Option<Ending> {
        self.endings[0].or(self.endings[1])
    }

    /// The endings that may set a best. A replayed deal sets no unaided one.
    pub fn contenders(&self) -> [Option<Ending>; 2] {
        [self.endings[0].filter(|_| !self.replayed), self.endings[1]]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_of_rules_has_its_own_score() {
        let all: Vec<_> = (0..=u16::MAX).filter_map(Rules::from_code).collect();
        assert!(all.len() > 30_000);
        let ordinal = "2149-06-06".parse().map(crate::Date::ordinal).unwrap();
        for (index, rules) in all.into_iter().chain(Rules::all()).enumerate() {
            let (piles, won) = (rules.winning_piles(), !rules.draws_last_card());
            let game = GameScore {
                category: Category { missing_cards: 3, rules },
                endings: [Some(Ending { piles: 52, won: false }), Some(Ending { piles, won })],
                assisted: true,
                replayed: false,
                won_with: None,
                guided: None,
                skill: None,
                grade: None,
            };
            let daily = Some(Daily { ordinal, caught_up: index % 2 == 0 });
            let score = Score { at: crate::record::LAST_TIME, daily, played: Played::Game(game) };
            assert_eq!(score.to_string().parse(), Ok(score));
        }
    }
}
