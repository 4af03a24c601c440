//! What is said when the game is over.

use accordion_core::{Rating, Rules, Variant};

use super::Session;
use super::requests::Purpose;
use crate::record::{Finish, StoredSkill};
use crate::score::Scored;
use crate::view::{Best, Outcome};
use crate::words::Prose;
use crate::work::{Job, Route};
use crate::{Link, Record, Skill, say, summary, text};

impl Session {
    pub(super) fn outcome_view(&self) -> Option<Outcome> {
        let (record, position) = (&self.game.record, &self.game.position);
        let here =
            (position.is_over() && self.practice.is_none()).then(|| record.finish_at(position))?;
        let counted = record.best_finish().unwrap_or(&here);
        let (rules, counts) = (record.rules(), counted.shortfall() == here.shortfall());
        let is_coachs_win = here.won && self.known.coaching.commentary.is_some();
        let (prose, (new_best, standing)) = if counts && is_coachs_win {
            (say!("outcome-coach-won", piles = here.piles), self.standing(&here))
        } else if counts {
            (headline(rules, &here), self.standing(&here))
        } else {
            let standing = text!("outcome-stands", result = result(rules, counted));
            (say!("outcome-later-try", result = result(rules, &here)), (false, standing))
        };
        let skill = self.marking().map(StoredSkill::skill);
        let challenge_text = record.notes.beat.map(|beat| {
            let order =
                ["beaten", "equalled", "missed"][(here.piles.cmp(&beat.into()) as i8 + 1) as usize];
            text!("challenge-result", order = order, piles = beat)
        });
        Some(Outcome {
            piles: here.piles,
            rating: position.rating(),
            won: here.won,
            counts,
            headline: prose.to_string(),
            prose,
            new_best,
            standing,
            par: self.known.par,
            par_text: self.known.par.map(|par| par_text(&here, par, counts)).unwrap_or_default(),
            share: self.share(counted),
            replay_link: Link::to_game(record, record.standing()),
            skill_text: skill
                .as_ref()
                .map(|it| skill_text(record, it, here.won))
                .unwrap_or_default(),
            skill,
            challenge_link: Link {
                beat: Some(self.shared_finish(counted).0.piles as u8),
                ..Link::to_deal(record)
            },
            challenge_text: challenge_text.unwrap_or_default(),
        })
    }

    /// How well the line on the table was played, if that is known.
    pub(super) fn marking(&self) -> Option<&StoredSkill> {
        let (record, line) = (&self.game.record, self.game.record.standing());
        let finishes = record.first_finish().into_iter().chain(record.best_finish());
        let stored = finishes.filter(|it| it.line == line).find_map(|it| it.skill.as_ref());
        let answered = self.known.marking.as_ref().filter(|(asked, _)| asked == line);
        stored.or(answered.and_then(|(_, answer)| answer.as_ref()))
    }

    pub(super) fn watch_skill(&mut self) {
        let (record, line) = (&self.game.record, self.game.record.standing());
        // The first finish is marked even if the player undoes it at once.
        let is_asked = self.requests.wants(Purpose::Skill)
            || self.known.marking.as_ref().is_some_and(|(asked, _)| asked == line);
        if self.game.position.is_over() && !line.is_empty() && self.marking().is_none() && !is_asked
        {
            self.requests.ask(Purpose::Skill, Job::Mark(Route::new(record, line)));
            self.known.marking = Some((line.to_vec(), None));
        }
    }

    pub(super) fn take_marking(&mut self, marking: StoredSkill) {
        let Some((line, answer)) = &mut self.known.marking else { return };
        // Merely opening a finished game must not change its record.
        if let Some(finish) = self.game.record.finish_by(line).filter(|_| self.known.is_played) {
            finish.skill = Some(marking.clone());
        }
        *answer = Some(marking);
    }

    /// Whether the result is a new best, and how it stands beside the old one.
    fn standing(&self, finish: &Finish) -> (bool, String) {
        let record = &self.game.record;
        let assisted = Scored::of(record).assisted;
        if !record.is_touched() {
            return (false, text!("outcome-untouched"));
        }
        if self.is_replayed() && !assisted {
            return (false, text!("outcome-replayed"));
        }
        // Stores know only piles, which do not tell a win from the wrong card on top.
        let is_tie_unclear = record.rules().last_card().is_some();
        match self.known.past.bests.map(|bests| bests[usize::from(assisted)]) {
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

fn headline(rules: Rules, &Finish { piles, won, .. }: &Finish) -> Prose {
    match (rules.rating(piles, won), rules.last_card()) {
        (Rating::Win, _) => say!("outcome-win", piles = piles),
        (_, Some(card)) if piles <= rules.winning_piles() => {
            say!("outcome-wrong-card", piles = piles, card = card)
        }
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
