//! Starting, replacing and resuming games.

use accordion_core::{DealNumber, Deck, Random, Rules};

use super::requests::Purpose;
use super::{Known, Session};
use crate::game::Game;
use crate::summary::deck_key;
use crate::work::Job;
use crate::{Date, DealChoice, DealFilter, Link, Lookup, Recall, Record, wording};

/// How many earlier games of a daily deal are searched for one under the same rules.
const MOST_DAILY_TRIES: usize = 24;

/// A game that is waiting for a worker to find its deal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wanted {
    rules: Rules,
    honest: bool,
    daily: Option<Date>,
}

/// Nine digits are few enough to read out, and enough that a deal hardly ever comes twice.
fn random_number(random: &mut Random) -> u32 {
    1 + random.below(999_000_000)
}

fn new_record(random: &mut Random, rules: Rules, deck: Deck, now: u64) -> Record {
    // The time keeps ids apart even if two runs are given one seed.
    Record::new(format!("{now:011x}{:016x}", random.next_u64()), rules, deck, now)
}

pub(super) fn shuffled(random: &mut Random, rules: Rules, now: u64) -> Record {
    let number = DealNumber::new(random_number(random).into());
    let mut record = new_record(random, rules, number.deck(), now);
    record.0.deal = Some(number);
    record
}

impl Session {
    pub(super) fn next_game(&mut self) {
        self.new_game(self.game.record.rules(), self.game.record.0.honest, &DealChoice::Random);
    }

    pub(super) fn new_game(&mut self, rules: Rules, honest: bool, deal: &DealChoice) {
        let (job, daily) = match *deal {
            DealChoice::Daily(_) if self.is_playing(rules, honest, deal) => {
                return self.close_study();
            }
            DealChoice::Daily(date) => (Job::Daily(date), Some(date)),
            DealChoice::Random if self.settings.deals != DealFilter::Any => {
                (Job::FindDeal(rules, self.settings.deals, random_number(&mut self.random)), None)
            }
            _ => {
                let mut record = self.record_of(rules, deal);
                record.0.honest = honest;
                return self.begin(record);
            }
        };
        self.wanted = Some(Wanted { rules, honest, daily });
        self.requests.ask(Purpose::Deal, job);
    }

    /// An untouched record of the chosen cards, or of any if choosing them would take a search.
    pub(super) fn record_of(&mut self, rules: Rules, deal: &DealChoice) -> Record {
        let Some(deck) = deal.deck() else { return shuffled(&mut self.random, rules, self.now) };
        let mut record = new_record(&mut self.random, rules, deck, self.now);
        if let &DealChoice::Number(number) = deal {
            record.0.deal = Some(number);
        }
        record
    }

    pub(super) fn take_deal(&mut self, number: DealNumber) {
        let Some(Wanted { rules, honest, daily }) = self.wanted.take() else { return };
        let mut record = self.record_of(rules, &DealChoice::Number(number));
        (record.0.honest, record.0.daily) = (honest, daily);
        self.begin(record);
        self.known.is_todays = daily.is_some();
    }

    pub(super) fn restart(&mut self) {
        let record = self.another_try_at(&self.game.record.clone());
        let marked = self.known.marked;
        self.begin(record);
        self.known.marked = marked;
    }

    pub(super) fn another_try_at(&mut self, first: &Record) -> Record {
        let mut record = new_record(&mut self.random, first.rules(), first.0.cards, self.now);
        (record.0.deal, record.0.daily, record.0.honest) =
            (first.0.deal, first.0.daily, first.0.honest);
        // Help taken before the first action also gives the deal away.
        record.0.replayed = first.0.replayed || first.is_touched() || first.0.help.is_used();
        record
    }

    pub(super) fn open_link(&mut self, link: &Link) {
        if !link.line.is_empty() {
            self.study_link(link);
        } else if self.is_playing(link.rules, link.honest, &link.deal) {
            self.close_study();
        } else {
            self.new_game(link.rules, link.honest, &link.deal);
        }
    }

    fn is_playing(&self, rules: Rules, honest: bool, deal: &DealChoice) -> bool {
        let record = &self.game.record;
        let is_same_deal = match deal {
            &DealChoice::Daily(date) => record.0.daily == Some(date),
            _ => deal.deck() == Some(record.0.cards),
        };
        is_same_deal
            && (rules, honest) == (record.rules(), record.0.honest)
            && !self.game.position.is_over()
    }

    pub(super) fn begin(&mut self, record: Record) {
        let mut game = Game::new(record);
        game.note_finish();
        self.switch_to(game);
        self.say(format_args!("new game: {}", wording::title(&self.game.record)));
        let size = self.game.record.0.cards.cards().len();
        if size < 52 {
            self.say(format_args!("it has only {}", wording::counted(size, "card")));
        }
    }

    pub(super) fn resume(&mut self, record: Record) {
        if record.id() == self.game.record.id() {
            let merged = self.game.record.clone().merge(record);
            self.game = Game::new(merged);
            self.moved_on(None);
            self.close_study();
        } else {
            self.switch_to(Game::new(record));
        }
        self.say(format_args!("resumed: {}", wording::title(&self.game.record)));
    }

    pub(super) fn return_to_previous(&mut self) {
        if let Some(game) = self.previous.take() {
            self.switch_to(game);
            self.say("back to your last game");
        }
    }

    fn switch_to(&mut self, game: Game) {
        let old = std::mem::replace(&mut self.game, game);
        if old.record.is_touched() {
            self.previous = Some(old);
        }
        self.known = Known::default();
        self.close_study();
        self.moved_on(None);
        self.requests.cancel(&[Purpose::Par, Purpose::Deal]);
        self.look_up_history();
    }

    pub(super) fn look_up_history(&mut self) {
        let record = &self.game.record;
        self.news.lookup = Some(Lookup {
            game: record.id().to_owned(),
            deck_key: deck_key(&record.0.cards),
            most: if record.0.daily.is_some() { MOST_DAILY_TRIES } else { 1 },
            league: record.unpacked().league.key(),
        });
    }

    pub(super) fn take_recall(&mut self, recall: Recall) {
        let record = &mut self.game.record;
        if recall.game != record.id() {
            return;
        }
        self.known.bests = Some(recall.bests);
        let terms = |record: &Record| (record.0.daily, record.rules(), record.0.honest);
        let same = recall.earlier.iter().find(|earlier| terms(earlier) == terms(record));
        if let Some(same) = same.filter(|_| self.known.is_todays && !record.is_touched()) {
            self.resume(same.clone());
        } else if !recall.earlier.is_empty() && record.piles().is_none() {
            // This holds for a resumed game too: its cards may have been played since it was left.
            record.0.replayed = true;
        }
    }
}
