//! A store for tests.

use std::collections::{BTreeMap, BTreeSet};

use accordion_session::{Command, Record};

use super::Player;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    pub games: BTreeMap<String, Record>,
    seen: BTreeSet<String>,
}

impl History {
    pub fn of<'a>(records: impl IntoIterator<Item = &'a Record>) -> Self {
        let mut history = Self::default();
        records.into_iter().for_each(|record| history.shelve(record));
        history
    }

    pub fn kin(&self, record: &Record) -> Vec<Record> {
        self.games.range(record.kin_ids()).map(|(_, game)| game.clone()).collect()
    }

    pub fn shelve(&mut self, record: &Record) {
        let shelving = record.clone().shelve(&self.kin(record)).unwrap();
        self.games.retain(|id, _| !shelving.remove.contains(id));
        for game in shelving.put {
            self.games.insert(game.id().to_owned(), game.to_string().parse().unwrap());
        }
    }

    /// Sends a command from a window that uses this store, and returns all that was said.
    pub fn send(&mut self, player: &mut Player, command: Command) -> String {
        let update = player.send_only(command);
        let mut said = vec![update.message];
        update.save.iter().for_each(|record| self.shelve(record));
        self.seen.extend(update.seen);
        if let Some(lookup) = update.lookup {
            let mut earlier: Vec<_> = self.games.values().cloned().collect();
            earlier.retain(|it| {
                it.id() != lookup.game && it.summary().unwrap().deck_key == lookup.deck_key
            });
            earlier.sort_by_key(|game| std::cmp::Reverse(game.summary().unwrap().at));
            let (own, seen) = (self.games.get(&lookup.game), self.seen.contains(&lookup.deck_key));
            let answer = lookup.answer_in_full(earlier, [None, None], own.cloned(), seen);
            said.push(self.send(player, answer));
        }
        if !update.shelves.is_empty() {
            let mut records: Vec<_> = self.games.values().cloned().collect();
            let is_wanted = |league: String| update.shelves.iter().any(|it| it.league == league);
            records.retain(|record| is_wanted(record.summary().unwrap().league));
            records.sort_by_key(|record| std::cmp::Reverse(record.summary().unwrap().at));
            said.push(self.send(player, Command::Shelved(records)));
        }
        for request in update.requests {
            let answer = accordion_session::Worker::default().answer(&request, &|| false);
            said.push(self.send(player, Command::Answer(answer)));
        }
        said.retain(|sentences| !sentences.is_empty());
        said.join(" ")
    }

    pub fn play(&mut self, player: &mut Player, line: &str) {
        for action in accordion_core::Action::parse_line(line).unwrap() {
            self.send(player, Command::Play(action));
        }
    }

    /// Plays the first legal action until the game is over, or with `last` the last one.
    pub fn play_out(&mut self, player: &mut Player, last: bool) {
        while player.view.outcome.is_none() {
            let mut moves = player.view.board.piles.iter().flat_map(|pile| &pile.targets);
            let target = if last { moves.last() } else { moves.next() };
            let action = target.map_or(accordion_core::Action::Deal, |target| target.action);
            self.send(player, Command::Play(action));
        }
    }
}
