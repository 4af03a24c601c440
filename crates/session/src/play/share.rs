//! A game's story in a few lines to copy, which give no card or move away.

use accordion_core::Rules;

use super::Play;
use super::outcome::result;
use crate::history::summary;
use crate::record::{Finish, StoredSkill};
use crate::{text, words};

const SHARE_BARS: usize = 10;

impl Play {
    /// A daily deal is shared by its first finish. Also gives whether that was a replay.
    pub(super) fn shared_finish<'a>(&'a self, counted: &'a Finish) -> (&'a Finish, bool) {
        let record = &self.game.record;
        let (first_try, replayed) = match &self.past.first_try {
            Some(first_try) => (first_try, first_try.is_replayed()),
            None => (record, self.past.is_replayed(record)),
        };
        let first = first_try.first_finish().filter(|_| record.terms().daily.is_some());
        (first.unwrap_or(counted), replayed)
    }

    pub(super) fn share(&self, counted: &Finish) -> String {
        let (record, rules) = (&self.game.record, self.game.record.rules());
        let help = |finish: &Finish| {
            let is_its = |it: &&crate::Record| it.first_finish() == Some(finish);
            self.past.first_try.as_ref().filter(is_its).unwrap_or(record).help_at(finish)
        };
        let line = |result: String, finish: &Finish, replayed| {
            [vec![result], summary::marks(help(finish), replayed)].concat().join(" · ")
        };
        let (shared, replayed) = self.shared_finish(counted);
        let is_on_table = shared.line == record.standing();
        let skill =
            shared.skill.as_ref().or(self.assessments.skill_of(record).filter(|_| is_on_table));
        let title = text!("share-title", title = words::rules::title(record.terms()));
        let title =
            [title].into_iter().chain(record.is_caught_up().then(|| text!("kind-caught-up-name")));
        let mut lines = vec![Vec::from_iter(title).join(" · ")];
        match skill.map(StoredSkill::skill) {
            Some(skill) => {
                let (result, coach) = (result(rules, shared), skill.coach_piles);
                let result = text!("share-result", result = result, coach = coach);
                let (good, choices) = (skill.good_choices, skill.choices);
                lines.push(line(result, shared, replayed));
                lines.push(text!("share-choices", good = good, choices = choices));
                let square = |&is_good: &bool| if is_good { "🟩" } else { "🟥" };
                lines.extend(
                    skill.marks.chunks(SHARE_BARS).map(|it| it.iter().map(square).collect()),
                );
            }
            None => {
                lines.push(line(result(rules, shared), shared, replayed));
                lines.push(bar(rules, shared, record.terms().deck.cards().len()));
            }
        }
        if counted.shortfall() < shared.shortfall() {
            let later = text!("share-later", result = result(rules, counted));
            lines.push(line(later, counted, self.past.is_replayed(record)));
        }
        lines.join("\n")
    }
}

/// The bar fills as the row closes; only a win fills it all.
fn bar(rules: Rules, finish: &Finish, size: usize) -> String {
    let over = finish.piles.saturating_sub(rules.winning_piles()) * SHARE_BARS;
    let empty = over.div_ceil(size.min(2 * SHARE_BARS)).clamp((!finish.won).into(), SHARE_BARS);
    "🟩".repeat(SHARE_BARS - empty) + &"⬜".repeat(empty)
}
