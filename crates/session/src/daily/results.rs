//! How a day's three puzzles went, as it is shown and shared.

use std::fmt;

use accordion_core::{Card, Deck, Rules};
use serde::{Deserialize, Serialize};

use super::PUZZLES;
use crate::history::summary::fingerprint;
use crate::practice::Topic;
use crate::record::Terms;
use crate::{Date, Record, Score, text, words};

/// More slips or hints than this are not drawn one by one.
const MOST_SIGNS: u8 = 8;

/// The slips and the hints on the way to each puzzle's first solution. As text it is
/// `0.0_2.1_x`, where `x` is unsolved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Results(pub [Option<(u8, u8)>; PUZZLES as usize]);

impl Results {
    /// The player's own, from scores given oldest first.
    pub fn own(scores: &[Score], date: Date) -> Self {
        let (mut results, mut tries) = (Self::default(), [(0_u32, 0_u32); PUZZLES as usize]);
        for attempt in scores.iter().filter_map(Score::attempt) {
            let Topic::DailyPuzzle(day, place) = attempt.topic else { continue };
            let (result, (slips, hints)) =
                (&mut results.0[usize::from(place)], &mut tries[usize::from(place)]);
            if day == date && result.is_none() {
                // Starting again carries the counts on, so the latest try has them all.
                (*slips, *hints) = (attempt.slips.max(*slips), attempt.hints.max(*hints));
                *result = attempt.solved.then(|| ((*slips).min(99) as u8, (*hints).min(99) as u8));
            }
        }
        results
    }

    /// Those of the friend whose link was last opened.
    pub fn friends(scores: &[Score], date: Date) -> Option<Self> {
        scores.iter().rev().filter_map(Score::attempt).find_map(|attempt| match attempt.topic {
            Topic::Friend(day, results) if day == date => Some(results),
            _ => None,
        })
    }

    /// The record that keeps a friend's results, unless there are none.
    pub fn record(self, topic: &Topic, now: u64) -> Option<Record> {
        let deck = Deck::new(&Card::ALL[..1]).ok().filter(|_| self != Self::default())?;
        let (name, terms) = (
            topic.to_string(),
            Terms { rules: Rules::OPEN, honest: false, number: None, daily: None, deck },
        );
        let mut record = Record::new(format!("friend{}", fingerprint(name.bytes())), terms, now);
        record.notes.practice = Some(name);
        Some(record)
    }

    pub fn read(text: &str) -> Option<Self> {
        let one = |text: &str| match text.split_once('.') {
            Some((slips, hints)) => Some(Some((slips.parse().ok()?, hints.parse().ok()?))),
            None => (text == "x").then_some(None),
        };
        Some(Self(text.split('_').map(one).collect::<Option<Vec<_>>>()?.try_into().ok()?))
    }

    /// One puzzle's result in words: `2 slips, 1 hint`.
    pub fn text(self, place: usize) -> String {
        match self.0[place] {
            None => text!("day-unsolved"),
            Some((0, 0)) => text!("day-clean"),
            Some((slips, hints)) => {
                let slips = (slips > 0).then(|| text!("day-slips", slips = slips));
                let hints = (hints > 0).then(|| text!("day-hints", hints = hints));
                words::series(slips.into_iter().chain(hints)).to_string()
            }
        }
    }

    /// The same in signs, which give nothing away.
    pub fn signs(self, place: usize) -> String {
        let Some((slips, hints)) = self.0[place] else { return "⬜".to_owned() };
        "🟥".repeat(slips.min(MOST_SIGNS).into())
            + &"🟨".repeat(hints.min(MOST_SIGNS).into())
            + "🟩"
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let one = |result: Option<_>| {
            result.map_or("x".to_owned(), |(slips, hints)| format!("{slips}.{hints}"))
        };
        f.write_str(&self.0.map(one).join("_"))
    }
}
