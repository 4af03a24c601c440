//! A store for tests.

use std::collections::{BTreeMap, BTreeSet};

use accordion_session::{Command, Loaded, Lookup, LookupResult, Query, Record, Update, Worker};

use super::Player;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    pub games: BTreeMap<String, Record>,
    revealed: BTreeSet<String>,
}

impl History {
    pub fn of<'a>(records: impl IntoIterator<Item = &'a Record>) -> Self {
        let mut history = Self::default();
        records.into_iter().for_each(|record| history.add(record));
        history
    }

    pub fn copies(&self, record: &Record) -> Vec<Record> {
        self.games.range(record.copy_ids()).map(|(_, game)| game.clone()).collect()
    }

    pub fn add(&mut self, record: &Record) {
        let changes = record.clone().merge_into(&self.copies(record)).unwrap();
        self.games.retain(|id, _| !changes.remove.contains(id));
        for game in changes.put {
            self.games.insert(game.id().to_owned(), game.to_string().parse().unwrap());
        }
    }

    fn newest_first(&self) -> Vec<Record> {
        let mut records: Vec<_> = self.games.values().cloned().collect();
        records.sort_by_cached_key(|record| std::cmp::Reverse(record.summary().unwrap().at));
        records
    }

    fn look_up(&self, Lookup { game, deck_key, .. }: Lookup) -> LookupResult {
        let mut earlier = self.newest_first();
        earlier.retain(|it| it.id() != game && it.summary().unwrap().deck_key == deck_key);
        let (own, revealed) = (self.games.get(&game).cloned(), self.revealed.contains(&deck_key));
        LookupResult { game, earlier, bests: [None, None], open_bests: None, own, revealed }
    }

    pub fn load(&self, queries: &[Query]) -> Loaded {
        let all = self.newest_first();
        let latest = |query: &Query| {
            let wanted = all.iter().filter(|it| it.summary().unwrap().category == query.category);
            wanted.take(query.most).cloned().collect::<Vec<_>>()
        };
        let scores =
            all.iter().rev().map(|it| it.summary().unwrap().score.to_string().parse().unwrap());
        Loaded { records: queries.iter().flat_map(latest).collect(), scores: scores.collect() }
    }

    /// Sends a command from a window that uses this store, and returns all that was said.
    pub fn send(&mut self, player: &mut Player, command: Command) -> String {
        let update = player.send_only(command);
        self.follow(player, update)
    }

    pub fn follow(&mut self, player: &mut Player, update: Update) -> String {
        let mut said = vec![update.prose.to_string()];
        update.save.iter().chain(&update.records).for_each(|record| self.add(record));
        self.revealed.extend(update.revealed);
        if let Some(lookup) = update.lookup {
            said.push(self.send(player, Command::LookedUp(self.look_up(lookup))));
        }
        if !update.queries.is_empty() {
            said.push(self.send(player, Command::Loaded(self.load(&update.queries))));
        }
        for request in update.requests {
            let answer = Worker::default().answer(&request, &|| false);
            said.push(self.send(player, Command::Answer(answer)));
        }
        said.retain(|sentences| !sentences.is_empty());
        said.join(" ")
    }

    pub fn play(&mut self, player: &mut Player, line: &str) {
        for action in
            line.split_whitespace().map(|it| it.parse::<accordion_core::Action>().unwrap())
        {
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
