//! What the history says of the current game's cards. Help follows the cards, whichever window,
//! game or link it came from.

use crate::record::Help;
use crate::{LookupResult, Record};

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
    /// Whether the store has it as a replay, as it may learn only after the finish.
    is_stored_as_replay: bool,
    /// Help taken in this game, in any window.
    help: Help,
}

impl Past {
    /// Gives an earlier try at a daily deal, if that should take this game's place.
    pub fn take(&mut self, found: LookupResult, record: &Record) -> Option<Record> {
        if found.game != record.id() {
            return None;
        }
        self.bests = Some(found.bests);
        let own = found.own.as_ref().filter(|own| own.is_same_game(record));
        self.help = own.map(Record::help).unwrap_or_default();
        self.is_stored_as_replay = own.is_some_and(Record::is_replayed);
        let line = |game: &Record| game.first_finish().map(|finish| finish.line.clone());
        self.is_overtaken = own.is_some_and(|own| own.is_finished() && line(own) != line(record));
        self.are_cards_known |= found.gives_away(record) || !found.earlier.is_empty();

        let terms = record.terms();
        let is_same_daily = |other: &&Record| {
            terms.daily.is_some()
                && (other.terms().daily, other.rules()) == (terms.daily, terms.rules)
        };
        let tries = found.earlier.iter().filter(is_same_daily);
        let is_earlier = |other: &&Record| {
            other.is_finished() && (!record.is_finished() || other.at() < record.at())
        };
        self.first_try = tries.clone().rfind(is_earlier).cloned();
        let gives_way = std::mem::take(&mut self.is_todays) && !record.is_touched();
        // The day's result, as the Daily screen chooses it.
        let first = tries.min_by_key(|it| (it.is_replayed(), !it.is_finished(), it.at()));
        first.filter(|_| gives_way).cloned()
    }

    /// Writes what is known of the cards into a game whose result is still to come.
    pub fn write_into(&self, record: &mut Record) {
        if !record.is_finished() {
            record.add_help(self.help);
            if self.are_cards_known && !self.is_overtaken {
                record.mark_replayed();
            }
        }
    }

    pub fn help(&self, record: &Record) -> Help {
        if record.is_finished() { record.help() } else { record.help().with(self.help) }
    }

    pub fn is_replayed(&self, record: &Record) -> bool {
        let is_known = self.are_cards_known && !record.is_finished();
        record.is_replayed() || self.is_stored_as_replay || self.is_overtaken || is_known
    }
}
