//! What is said when the game is over.

use accordion_core::Rating;

use super::Session;
use crate::view::{Outcome, Reach};
use crate::{Link, wording};

impl Session {
    pub(super) fn outcome_view(&self) -> Option<Outcome> {
        let piles = self.game.position.is_over().then(|| self.game.position.piles())?;
        let (new_best, standing) = self.standing(piles);
        Some(Outcome {
            piles,
            rating: Rating::of(piles),
            headline: wording::result(piles),
            new_best,
            standing,
            par: self.known.par,
            par_text: self.known.par.map(|par| par_text(piles, par)).unwrap_or_default(),
            share: self.share(piles),
            replay_link: Link::to_game(&self.game.record, self.game.record.standing()),
        })
    }

    fn standing(&self, piles: usize) -> (bool, String) {
        let record = &self.game.record;
        let game = record.unpacked();
        let kind = if game.assisted { "assisted best" } else { "best" };
        let counted = record.piles().unwrap_or(piles);
        if !record.is_touched() {
            return (false, "With no move to make, it doesn't count.".to_owned());
        }
        if counted != piles {
            return (false, format!("This game counts as {}.", wording::piles(counted)));
        }
        if game.contenders()[usize::from(game.assisted)].is_none() {
            return (false, "A replayed deal sets no honest best.".to_owned());
        }
        match self.known.bests.map(|bests| bests[usize::from(game.assisted)]) {
            None => (false, String::new()),
            Some(Some(best)) if piles > best => (false, format!("Your {kind} is {best}.")),
            Some(Some(best)) if piles == best => (false, format!("That equals your {kind}.")),
            Some(None) if piles > 1 => (true, format!("That is your {kind} so far.")),
            Some(_) => (true, format!("A new {kind}!")),
        }
    }

    fn share(&self, piles: usize) -> String {
        const BARS: usize = 10;
        let record = &self.game.record;
        let mut result = wording::piles(piles);
        if let Some(par) = self.known.par {
            result += &format!(", {}", wording::par(par));
        }
        // Looking back over a finish does not make it assisted.
        let first = record.0.result.as_ref().filter(|first| first.piles == piles);
        let assisted = first.map_or(record.0.help.is_used(), |first| first.assisted);
        for (mark, applies) in [("assisted", assisted), ("replayed", record.0.replayed)] {
            if applies {
                result += &format!(" · {mark}");
            }
        }
        // The bar fills as the row closes; only a win fills it all.
        let most = record.0.cards.cards().len().min(2 * BARS);
        let empty = ((piles - 1) * BARS).div_ceil(most).min(BARS);
        let bar = "🟩".repeat(BARS - empty) + &"⬜".repeat(empty);
        format!("Accordion · {}\n{result}\n{bar}", wording::title(record))
    }
}

fn par_text(piles: usize, par: Reach) -> String {
    match (par.proven, piles <= par.piles) {
        (true, true) => "That is par: this deal allows no better.".to_owned(),
        (true, false) => format!("Par, with every card known, is {}.", par.piles),
        (false, _) => format!("Par is at most {} (unproven).", par.piles.min(piles)),
    }
}
