//! What the history says of the current game's cards. Help follows the cards, whichever window,
//! game or link it came from.

use super::Session;
use crate::record::Help;
use crate::score::Scored;
use crate::{Lookup, Recall, Record};

/// How many earlier games of a daily deal are searched for one under the same rules.
const MOST_DAILY_TRIES: usize = 24;

/// It reaches the record only with the next action, so that an idle window never saves.
#[derive(Debug, Default)]
pub(super) struct Past {
    /// The unaided and assisted bests before this game, once the store has answered.
    pub bests: Option<[Option<usize>; 2]>,
    /// Whether this was asked for as the daily deal, so that an earlier try at it takes over.
    pub is_todays: bool,
    /// The first finished game of this daily deal, if that is another.
    pub first_try: Option<Record>,
    /// Whether these cards were played or given away outside this game.
    pub are_cards_known: bool,
    /// Whether another window finished this very game first. The store marks the later finish.
    is_overtaken: bool,
    /// Help taken in this game, in any window.
    help: Help,
}

impl Session {
    pub(super) fn look_up_history(&mut self) {
        if self.practice.is_some() {
            return;
        }
        let (record, terms) = (&self.game.record, self.game.record.terms());
        self.news.lookup = Some(Lookup {
            game: record.id().to_owned(),
            deck_key: record.deck_key(),
            most: if terms.daily.is_some() { MOST_DAILY_TRIES } else { 1 },
            league: Scored::of(record).league.key(),
        });
    }

    pub(super) fn take_recall(&mut self, recall: Recall) {
        let (record, past) = (&self.game.record, &mut self.known.past);
        if recall.game != record.id() {
            return;
        }
        past.bests = Some(recall.bests);
        let own = recall.own.filter(|own| own.is_same_game(record));
        past.help = own.as_ref().map(Record::help).unwrap_or_default();
        let line = |game: &Record| game.first_finish().map(|finish| finish.line.clone());
        past.is_overtaken = own.is_some_and(|own| own.is_finished() && line(&own) != line(record));
        // Help that the record has already is most likely what gave the cards away.
        let is_given_away = recall.seen && !record.help().is_used();
        past.are_cards_known |= is_given_away || !recall.earlier.is_empty();

        let terms = record.terms();
        let is_same_daily = |other: &&Record| {
            terms.daily.is_some()
                && (other.terms().daily, other.rules()) == (terms.daily, terms.rules)
        };
        let mut tries = recall.earlier.iter().filter(is_same_daily);
        let is_earlier = |other: &&Record| {
            other.is_finished() && (!record.is_finished() || other.at() < record.at())
        };
        past.first_try = tries.clone().rfind(is_earlier).cloned();
        if std::mem::take(&mut past.is_todays)
            && !record.is_touched()
            && let Some(latest) = tries.find(|other| other.terms().honest == terms.honest)
        {
            self.resume(latest.clone());
        }
    }

    /// Writes what is known of the cards into a game whose result is still to come.
    pub(super) fn own_up_to_past(&mut self) {
        let (record, past) = (&mut self.game.record, &self.known.past);
        if !record.is_finished() {
            record.add_help(past.help);
            if past.are_cards_known && !past.is_overtaken {
                record.mark_replayed();
            }
        }
    }

    pub(super) fn is_assisted(&self) -> bool {
        let record = &self.game.record;
        record.help().is_used() || !record.is_finished() && self.known.past.help.is_used()
    }

    pub(super) fn is_replayed(&self) -> bool {
        let (record, past) = (&self.game.record, &self.known.past);
        record.is_replayed() || past.is_overtaken || past.are_cards_known && !record.is_finished()
    }
}
