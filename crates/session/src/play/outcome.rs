//! What is said when the game is over.

use std::cmp::Ordering;

use accordion_core::{Rating, Rules, Variant};

use super::Play;
use crate::history::{GameScore, summary};
use crate::record::{Challenge, Finish, HelpLevel, StoredSkill};
use crate::view::{Best, Outcome};
use crate::words::Prose;
use crate::{DealFilter, Link, Record, Skill, say, text};

impl Play {
    pub(super) fn outcome(&self) -> Option<Outcome> {
        let (record, position) = (&self.game.record, &self.game.position);
        let here = (position.is_over() && !self.guard.is_checking(&self.game))
            .then(|| record.finish_at(position))?;
        let counted = record.best_finish().unwrap_or(&here);
        let (rules, counts) = (record.rules(), counted.shortfall() == here.shortfall());
        let is_coachs_win = here.won && self.commentary.is_some();
        let (prose, (new_best, standing)) = if counts && is_coachs_win {
            (say!("outcome-coach-won", piles = here.piles), self.standing(&here))
        } else if counts {
            (headline(rules, &here, self.assessments.skill_of(record)), self.standing(&here))
        } else {
            let standing = text!("outcome-stands", result = result(rules, counted));
            (say!("outcome-later-try", result = result(rules, &here)), (false, standing))
        };
        let skill = self.assessments.skill_of(record).map(StoredSkill::skill);
        let shared = self.shared_finish(counted).0;
        let slip = self.assessments.slip(record).and_then(|line| Some((line.len(), *line.last()?)));
        let par = self.assessments.of(record).map(|found| found.par);
        let next = match (record.guided, self.keeps_guard()) {
            (true, true) => "guided",
            (true, false) => "alone",
            _ => "same",
        };
        let is_easy = record.notes.kind.as_deref() == Some(DealFilter::Easy.id());
        let is_won_alone = here.won && record.won_with() == Some(HelpLevel::None);
        let harder =
            (is_easy && is_won_alone && rules == Rules::OPEN).then(|| say!("outcome-harder"));
        Some(Outcome {
            piles: here.piles,
            rating: position.rating(),
            won: here.won,
            counts,
            prose,
            new_best,
            standing: Prose::from(standing).then(harder.unwrap_or_default()).to_string(),
            slip: slip
                .map(|(number, action)| say!("outcome-slipped", number = number, action = action))
                .unwrap_or_default(),
            go_back: slip.map(|(number, _)| text!("outcome-go-back", number = number)),
            next: text!("outcome-next", next = next),
            waiting: (skill.is_none() && self.assessments.is_awaited(record))
                .then(|| text!("waiting-for-score")),
            par,
            par_text: par
                .filter(|_| slip.is_none())
                .map(|par| par_text(&here, par, counts))
                .unwrap_or_default(),
            share: self.share(counted),
            replay_link: Link::to_game(record, record.standing()),
            // The line that the guard leaves has none of the player's mistakes in it.
            skill_text: skill
                .as_ref()
                .filter(|_| slip.is_none() && !record.help().guarded)
                .map(|it| skill_text(record, it, here.won))
                .unwrap_or_default(),
            skill,
            challenge_link: Link {
                challenge: Some(Challenge::new(rules, shared.piles, shared.won)),
                ..Link::to_deal(record)
            },
            challenge_text: (record.notes.challenge.map(|it| against(rules, &here, it)))
                .unwrap_or_default(),
        })
    }

    /// Whether the result is a new best, and how it stands beside the old one.
    fn standing(&self, finish: &Finish) -> (bool, String) {
        let record = &self.game.record;
        let assisted = GameScore::of(record).assisted;
        if !record.is_touched() {
            return (false, text!("outcome-untouched"));
        }
        let help = record.help();
        match record.won_with().filter(|_| finish.won) {
            Some(_) if help.guarded && self.commentary.is_none() => {
                return (
                    false,
                    text!(
                        "outcome-guided",
                        stops = help.stops,
                        clean = help.stops == 0 && !help.is_coached()
                    ),
                );
            }
            Some(level) if level > HelpLevel::None && self.commentary.is_none() => {
                return (false, text!("outcome-won-with", help = level.id()));
            }
            _ => {}
        }
        if self.past.is_replayed(record) && !assisted {
            return (false, text!("outcome-replayed"));
        }
        // Stores know only piles, which do not tell a win from the wrong card on top.
        let is_tie_unclear = record.rules().last_card().is_some();
        match self.past.bests.map(|bests| bests[usize::from(assisted)]) {
            Some(Some(best)) if finish.piles > best => {
                (false, text!("outcome-your-best", assisted = assisted, best = best))
            }
            Some(Some(best)) if finish.piles == best && is_tie_unclear => (false, String::new()),
            Some(Some(best)) if finish.piles == best => {
                (false, text!("outcome-equals-best", assisted = assisted))
            }
            Some(None) if !finish.won => (true, text!("outcome-first-best", assisted = assisted)),
            Some(_) => (true, text!("outcome-new-best", assisted = assisted)),
            None => (false, String::new()),
        }
    }
}

/// What a friend's link asks of the player.
pub(super) fn challenge(rules: Rules, friend: Challenge) -> String {
    if friend.is_won(rules) {
        return text!("challenge-won");
    }
    text!("challenge-lost", result = summary::result(rules, friend.piles.into(), false))
}

/// Every win is as good as another, whatever piles the rules let it leave.
fn against(rules: Rules, finish: &Finish, friend: Challenge) -> String {
    if friend.is_won(rules) {
        return text!("challenge-won-result", won = finish.won);
    }
    let order = match Challenge::new(rules, finish.piles, finish.won).cmp(&friend) {
        Ordering::Equal => "equalled",
        Ordering::Greater if !finish.won => "missed",
        _ => "beaten",
    };
    text!("challenge-result", order = order, piles = friend.piles)
}

fn skill_text(record: &Record, skill: &Skill, won: bool) -> String {
    let coach = match record.rules().variant() {
        Variant::Open if won => Prose::default(),
        variant => say!("skill-coach", blind = variant != Variant::Open, left = skill.coach_piles),
    };
    let (good, choices) = (skill.good_choices, skill.choices);
    let judged = if record.help().has_hints() && choices > 1 {
        say!("skill-helped", good = good, choices = choices)
    } else {
        say!("skill-choices", good = good, choices = choices)
    };
    coach.then(judged).to_string()
}

pub(super) fn result(rules: Rules, finish: &Finish) -> String {
    summary::result(rules, finish.piles, finish.won)
}

/// With a stock, the cards decide much, so the coach's result on them comes before the rating.
fn headline(rules: Rules, finish: &Finish, skill: Option<&StoredSkill>) -> Prose {
    if finish.won || rules.variant() == Variant::Open || finish.line.is_empty() {
        return rating(rules, finish);
    }
    let Some(coach) = skill.map(|skill| usize::from(skill.coach_piles)) else {
        return say!("outcome-left", piles = finish.piles);
    };
    let order = match finish.piles.cmp(&coach) {
        Ordering::Less => "ahead",
        Ordering::Equal => "level",
        Ordering::Greater => "behind",
    };
    say!("outcome-against-coach", order = order, piles = coach.abs_diff(finish.piles))
        .then(rating(rules, finish))
}

fn rating(rules: Rules, &Finish { piles, won, .. }: &Finish) -> Prose {
    match (rules.rating(piles, won), rules.last_card()) {
        (Rating::Win, _) => say!("outcome-win", piles = piles),
        (_, Some(card)) if piles <= rules.winning_piles() => {
            say!("outcome-wrong-card", piles = piles, card = card)
        }
        // With every card face up, only a win is worth praise.
        _ if rules.variant() == Variant::Open => say!("outcome-left", piles = piles),
        (Rating::Excellent, _) => say!("outcome-excellent", piles = piles),
        (Rating::VeryGood, _) => say!("outcome-very-good", piles = piles),
        (Rating::Good, _) => say!("outcome-good", piles = piles),
        (Rating::Fair, _) => say!("outcome-fair", piles = piles),
        _ => say!("outcome-long", piles = piles),
    }
}

fn par_text(finish: &Finish, par: Best, counts: bool) -> String {
    if !par.proven {
        text!("par-unproven", par = par.piles.min(finish.piles))
    } else if counts && finish.shortfall() <= (par.piles, !par.won) {
        text!("par-reached")
    } else if par.won && !finish.won && finish.piles == par.piles {
        text!("par-is-a-win")
    } else {
        text!("par-is", par = par.piles)
    }
}
