//! Starting, replacing and resuming games.

use accordion_core::{DealNumber, Random, Rules, Variant};

use super::requests::Purpose;
use super::{Known, Refusal, Session};
use crate::game::Game;
use crate::record::Terms;
use crate::work::Job;
use crate::{Date, DealChoice, DealFilter, Link, Record, say, text, words};

/// What is asked of a new game, besides its cards.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wanted {
    pub rules: Rules,
    pub honest: bool,
    pub daily: Option<Date>,
}

/// Nine digits are few enough to read out, and enough that a deal hardly ever comes twice.
fn random_number(random: &mut Random) -> u32 {
    1 + random.below(999_000_000)
}

fn random_deal(random: &mut Random) -> DealNumber {
    DealNumber::new(random_number(random).into())
}

fn new_record(random: &mut Random, terms: Terms, now: u64) -> Record {
    // The time keeps ids apart even if two runs are given one seed.
    Record::new(format!("{now:011x}{:016x}", random.next_u64()), terms, now)
}

pub(super) fn first_game(random: &mut Random, now: u64) -> Record {
    let (rules, number) = (Rules::CLASSIC, random_deal(random));
    let terms =
        Terms { rules, honest: false, number: Some(number), daily: None, deck: number.deck() };
    new_record(random, terms, now)
}

impl Session {
    pub(super) fn next_game(&mut self) -> Result<(), Refusal> {
        let terms = *self.game.record.terms();
        self.new_game(terms.rules, terms.honest, &DealChoice::Random)
    }

    pub(super) fn new_game(
        &mut self,
        rules: Rules,
        honest: bool,
        deal: &DealChoice,
    ) -> Result<(), Refusal> {
        let (rules, filter) = (rules.before_deal(), self.settings.deals);
        let mut wanted = Wanted { rules, honest, daily: None };
        let is_filtered = *deal == DealChoice::Random && filter != DealFilter::Any;
        let unavailable = filter.refusal(rules).filter(|_| is_filtered);
        let job = match *deal {
            DealChoice::Daily(_) if self.is_playing(rules, honest, deal) => {
                self.close_study();
                return Ok(());
            }
            DealChoice::Daily(date) => {
                wanted.daily = Some(date);
                Job::Daily(date)
            }
            _ if is_filtered && unavailable.is_none() => {
                Job::FindDeal(rules, filter, random_number(&mut self.random))
            }
            _ => {
                let record = self.record_of(wanted, deal)?;
                self.begin(record);
                self.known.remark = unavailable.map(|why| text!("deal-unfiltered", why = why));
                self.news.sentences.extend(self.notice().map(Into::into));
                return Ok(());
            }
        };
        self.wanted = Some(wanted);
        self.requests.ask(Purpose::Deal, job);
        Ok(())
    }

    /// An untouched record of the chosen cards, or of any if choosing them would take a search.
    pub(super) fn record_of(
        &mut self,
        wanted: Wanted,
        deal: &DealChoice,
    ) -> Result<Record, Refusal> {
        let Wanted { rules, honest, daily } = wanted;
        let (deck, number) = match deal.deck() {
            Some(deck) => (deck, deal.number()),
            None => {
                let number = random_deal(&mut self.random);
                (number.deck(), Some(number))
            }
        };
        let rules = rules.for_deal(&deck, number).map_err(|error| words::rules_error(&error))?;
        Ok(new_record(&mut self.random, Terms { rules, honest, number, daily, deck }, self.now))
    }

    pub(super) fn take_deal(&mut self, number: DealNumber) -> Result<(), Refusal> {
        let Some(wanted) = self.wanted.take() else { return Ok(()) };
        let record = self.record_of(wanted, &DealChoice::Number(number))?;
        self.begin(record);
        self.known.past.is_todays = wanted.daily.is_some();
        Ok(())
    }

    pub(super) fn restart(&mut self) {
        let first = self.game.record.clone();
        let record = self.another_try_at(&first, first.terms().honest);
        let marked = self.known.marked;
        self.begin(record);
        self.known.marked = marked;
    }

    pub(super) fn another_try_at(&mut self, first: &Record, honest: bool) -> Record {
        let mut record = new_record(&mut self.random, Terms { honest, ..*first.terms() }, self.now);
        // Help taken before the first action also gives the deal away.
        if first.is_replayed() || first.is_touched() || first.help().is_used() {
            record.mark_replayed();
        }
        record
    }

    pub(super) fn open_link(&mut self, link: &Link) -> Result<(), Refusal> {
        if !link.line.is_empty() {
            self.study_link(link)
        } else if self.is_playing(link.rules, link.honest, &link.deal) {
            self.close_study();
            Ok(())
        } else {
            self.new_game(link.rules, link.honest, &link.deal)
        }
    }

    fn is_playing(&self, rules: Rules, honest: bool, deal: &DealChoice) -> bool {
        let terms = self.game.record.terms();
        let is_same_deal = match deal {
            &DealChoice::Daily(date) => terms.daily == Some(date),
            _ => deal.deck() == Some(terms.deck),
        };
        is_same_deal
            && (rules, honest) == (terms.rules.before_deal(), terms.honest)
            && !self.game.position.is_over()
    }

    pub(super) fn begin(&mut self, record: Record) {
        let terms = *record.terms();
        let mut game = Game::new(record);
        game.note_finish();
        self.switch_to(game);
        self.say(say!("new-game", title = words::rules::title(&terms)));
        let size = terms.deck.cards().len();
        if size < 52 {
            self.say(say!("short-deck", cards = size));
        }
    }

    pub(super) fn notice(&self) -> Option<String> {
        let Terms { rules, number, .. } = *self.game.record.terms();
        let is_unlike_pysol =
            number.is_some_and(DealNumber::is_pysol) && rules.variant() != Variant::Open;
        let remark = || is_unlike_pysol.then(|| text!("notice-pysol"));
        self.known.remark.clone().or_else(remark).filter(|_| !self.game.record.is_touched())
    }

    pub(super) fn resume(&mut self, record: Record) {
        let current = &self.game.record;
        if record.is_same_game(current) && record.rival_of(current).is_none() {
            self.game = Game::new(current.clone().caught_up(&[record]));
            self.moved_on(None);
            self.close_study();
            self.look_up_history();
        } else {
            self.switch_to(Game::new(record));
        }
        self.say(say!("resumed", title = words::rules::title(self.game.record.terms())));
    }

    pub(super) fn set_aside(&mut self, record: Record) {
        if self.previous.is_none() && record.id() != self.game.record.id() {
            self.previous = Some(Game::new(record));
        }
    }

    pub(super) fn can_return_to_previous(&self) -> bool {
        self.previous.is_some() && !self.game.record.is_touched()
    }

    pub(super) fn return_to_previous(&mut self) {
        if let Some(game) = self.previous.take() {
            self.switch_to(game);
            self.say(say!("returned"));
        }
    }

    fn switch_to(&mut self, game: Game) {
        let old = std::mem::replace(&mut self.game, game);
        if old.record.is_touched() {
            self.previous = Some(old);
        }
        self.previous.take_if(|previous| previous.record.id() == self.game.record.id());
        self.known = Known::default();
        self.close_study();
        self.moved_on(None);
        self.requests.cancel(&[Purpose::Par, Purpose::Deal]);
        self.look_up_history();
    }
}
