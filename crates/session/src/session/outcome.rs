//! What is said when the game is over.

use accordion_core::{Rating, Rules};

use super::Session;
use crate::record::Finish;
use crate::score::Entry;
use crate::view::{Outcome, Reach};
use crate::words::{self, Prose};
use crate::{Link, say, summary, text};

const SHARE_BARS: usize = 10;

impl Session {
    pub(super) fn outcome_view(&self) -> Option<Outcome> {
        let (record, position) = (&self.game.record, &self.game.position);
        let here = position.is_over().then(|| record.finish_at(position))?;
        let counted = record.best_finish().unwrap_or(&here);
        let (rules, counts) = (record.rules(), counted.shortfall() == here.shortfall());
        let (prose, (new_best, standing)) = if counts {
            (headline(rules, &here), self.standing(&here))
        } else {
            let standing = text!("outcome-stands", result = result(rules, counted));
            (say!("outcome-later-try", result = result(rules, &here)), (false, standing))
        };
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
        })
    }

    /// Whether the result is a new best, and how it stands beside the old one.
    fn standing(&self, finish: &Finish) -> (bool, String) {
        let record = &self.game.record;
        let assisted = Entry::of(record).assisted;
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

    /// A daily deal is shared by its first finish, with any better one under it.
    fn share(&self, counted: &Finish) -> String {
        let (record, rules) = (&self.game.record, self.game.record.rules());
        let line = |result: String, finish: &Finish, replayed| {
            [vec![result], summary::marks(finish.assisted, replayed)].concat().join(" · ")
        };
        let (first_try, replayed) = match &self.known.past.first_try {
            Some(first_try) => (first_try, first_try.is_replayed()),
            None => (record, self.is_replayed()),
        };
        let first = first_try.first_finish().filter(|_| record.terms().daily.is_some());
        let shared = first.unwrap_or(counted);
        let score = match self.known.par {
            Some(Reach { piles, proven, .. }) => {
                text!(
                    "result-and-par",
                    result = result(rules, shared),
                    par = piles,
                    proven = proven
                )
            }
            None => result(rules, shared),
        };
        let mut lines = vec![
            text!("share-title", title = words::rules::title(record.terms())),
            line(score, shared, replayed),
            bar(rules, shared, record.terms().deck.cards().len()),
        ];
        if counted.shortfall() < shared.shortfall() {
            let later = text!("share-later", result = result(rules, counted));
            lines.push(line(later, counted, self.is_replayed()));
        }
        lines.join("\n")
    }
}

fn result(rules: Rules, finish: &Finish) -> String {
    summary::result(rules, finish.piles, finish.won)
}

/// The bar fills as the row closes; only a win fills it all.
fn bar(rules: Rules, finish: &Finish, size: usize) -> String {
    let over = finish.piles.saturating_sub(rules.winning_piles()) * SHARE_BARS;
    let empty = over.div_ceil(size.min(2 * SHARE_BARS)).clamp((!finish.won).into(), SHARE_BARS);
    "🟩".repeat(SHARE_BARS - empty) + &"⬜".repeat(empty)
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

fn par_text(finish: &Finish, par: Reach, counts: bool) -> String {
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
