//! Starting, replacing and resuming games.

use accordion_core::{DealNumber, Random, Rules, Variant};
use accordion_solver::deals;

use super::requests::Purpose;
use super::{Known, Refusal, Session};
use crate::date::is_day_somewhere;
use crate::game::Game;
use crate::record::{CAUGHT_UP, Terms};
use crate::work::Job;
use crate::{Date, DealChoice, DealFilter, Link, Record, say, text, words};

/// The kinds of a newcomer's first deals, in order.
const FRIENDLY: [&str; 3] = ["friendly-1", "friendly-2", "friendly-3"];

/// What is asked of a new game, besides its cards.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wanted {
    rules: Rules,
    honest: bool,
    daily: Option<Date>,
    size: usize,
    kind: Option<&'static str>,
    beat: Option<u8>,
}

impl Wanted {
    pub fn new(rules: Rules, honest: bool) -> Self {
        Self { rules: rules.before_deal(), honest, daily: None, size: 52, kind: None, beat: None }
    }
}

/// A deal's kind in a word or two, unless only a later release knows it.
pub(super) fn kind_name(kind: &str) -> Option<String> {
    let kind = if FRIENDLY.contains(&kind) { "friendly" } else { kind };
    let id = format!("kind-{kind}-name");
    words::has(&id).then(|| text!(&id))
}

/// Nine digits are few enough to read out, and enough that a deal hardly ever comes twice.
fn random_number(random: &mut Random) -> u32 {
    1 + random.below(999_000_000)
}

pub(super) fn new_record(random: &mut Random, terms: Terms, now: u64) -> Record {
    // The time keeps ids apart even if two runs are given one seed.
    Record::new(format!("{now:011x}{:016x}", random.next_u64()), terms, now)
}

pub(super) fn first_game(random: &mut Random, now: u64) -> Record {
    let (rules, number) = (Rules::CLASSIC, deals::friendly(random_number(random)));
    let terms =
        Terms { rules, honest: false, number: Some(number), daily: None, deck: number.deck() };
    let mut record = new_record(random, terms, now);
    record.notes.kind = Some(FRIENDLY[0].to_owned());
    record
}

impl Session {
    pub(super) fn next_game(&mut self) -> Result<(), Refusal> {
        let terms = *self.game.record.terms();
        let size = if terms.is_short_deal() { terms.deck.cards().len() } else { 52 };
        self.new_game(Wanted::new(terms.rules, terms.honest), &DealChoice::sized(None, size), false)
    }

    /// A link may come from a friend for whom it is tomorrow already.
    pub(super) fn allow_day(&self, date: Date, is_from_link: bool) -> Result<(), Refusal> {
        let is_future = self.today.is_some_and(|today| date.ordinal() > today.ordinal());
        if is_future && !(is_from_link && is_day_somewhere(date.ordinal(), self.now)) {
            return Err(say!("refused-future-day", date = date.to_string()));
        }
        Ok(())
    }

    pub(super) fn new_game(
        &mut self,
        mut wanted: Wanted,
        deal: &DealChoice,
        is_from_link: bool,
    ) -> Result<(), Refusal> {
        let (rules, filter) = (wanted.rules, self.settings.deals);
        match *deal {
            DealChoice::Short { size, .. } if !(1..=52).contains(&size) => {
                return Err(say!("refused-size"));
            }
            DealChoice::Short { number, size: 52 } => {
                return self.new_game(wanted, &DealChoice::sized(number, 52), is_from_link);
            }
            DealChoice::Short { number: None, size } => {
                wanted.size = size;
                // A few open cards can seldom be won, and a puzzle that can't be is no fun.
                let must_win = filter != DealFilter::Any || rules.variant() == Variant::Open;
                if must_win && deals::can_find(rules) {
                    wanted.kind = Some(DealFilter::Winnable.id());
                    let job = Job::FindShort(rules, size, random_number(&mut self.random));
                    self.order_deal(wanted, job);
                    return Ok(());
                }
            }
            DealChoice::Daily(_) if self.is_playing(wanted, deal) => {
                self.return_to_game(wanted);
                return Ok(());
            }
            DealChoice::Daily(date) => {
                self.allow_day(date, is_from_link)?;
                let is_past = self.today.is_some_and(|today| date.ordinal() < today.ordinal());
                (wanted.daily, wanted.kind) = (Some(date), is_past.then_some(CAUGHT_UP));
                self.order_deal(wanted, Job::Daily(date));
                return Ok(());
            }
            DealChoice::Random if filter == DealFilter::Any => {
                if let Some((kind, number)) = self.next_friendly(rules) {
                    wanted.kind = Some(kind);
                    return self.new_game(wanted, &DealChoice::Number(number), false);
                }
            }
            DealChoice::Random if filter.refusal(rules).is_none() => {
                self.find_deal(wanted, filter);
                return Ok(());
            }
            _ => {}
        }
        let record = self.record_of(wanted, deal)?;
        self.begin(record);
        let unavailable = filter.refusal(rules).filter(|_| deal.deck().is_none());
        self.known.remark = unavailable.map(|why| text!("deal-unfiltered", why = why));
        self.news.sentences.extend(self.notice().map(Into::into));
        Ok(())
    }

    /// The friendly deal that follows the current one, while a newcomer has any left.
    fn next_friendly(&mut self, rules: Rules) -> Option<(&'static str, DealNumber)> {
        let current = &self.real_game().record;
        let place = FRIENDLY.iter().position(|&it| Some(it) == current.notes.kind.as_deref())?;
        let kind = FRIENDLY.get(place + usize::from(current.is_touched()))?;
        let games = [Some(self.real_game()), self.previous.as_ref()];
        let played = games.map(|game| game?.record.terms().number);
        let numbers = (random_number(&mut self.random)..).map(deals::friendly);
        let number = numbers.take(FRIENDLY.len()).find(|&it| !played.contains(&Some(it)))?;
        (rules == Rules::CLASSIC).then_some((kind, number))
    }

    pub(super) fn find_deal(&mut self, wanted: Wanted, filter: DealFilter) {
        let job = Job::FindDeal(wanted.rules, filter, random_number(&mut self.random));
        self.order_deal(Wanted { kind: Some(filter.id()), ..wanted }, job);
    }

    fn order_deal(&mut self, wanted: Wanted, job: Job) {
        self.stop_awaiting();
        self.wanted = Some(wanted);
        self.requests.ask(Purpose::Deal, job);
    }

    /// An untouched record of the chosen cards, or of any if choosing them would take a search.
    pub(super) fn record_of(
        &mut self,
        wanted: Wanted,
        deal: &DealChoice,
    ) -> Result<Record, Refusal> {
        let Wanted { rules, honest, daily, size, kind, beat } = wanted;
        let (deck, number) = match deal.deck() {
            Some(deck) => (deck, deal.number()),
            None => {
                let number = DealNumber::new(random_number(&mut self.random).into());
                (number.deck().first(size), Some(number))
            }
        };
        let rules = rules.for_deal(&deck, number).map_err(|error| words::rules_error(&error))?;
        let terms = Terms { rules, honest, number, daily, deck };
        let mut record = new_record(&mut self.random, terms, self.now);
        (record.notes.kind, record.notes.beat) = (kind.map(str::to_owned), beat);
        Ok(record)
    }

    pub(super) fn take_deal(&mut self, number: DealNumber) -> Result<(), Refusal> {
        let Some(wanted) = self.wanted.take() else { return Ok(()) };
        let record = self.record_of(wanted, &DealChoice::sized(Some(number), wanted.size))?;
        self.begin(record);
        self.known.past.is_todays = wanted.daily.is_some();
        Ok(())
    }

    /// Some sizes have no winnable deal to find, and are still worth a game.
    pub(super) fn take_no_deal(&mut self) -> Result<(), Refusal> {
        let wanted = self.wanted.take().filter(|wanted| wanted.size < 52);
        let wanted = Wanted { kind: None, ..wanted.ok_or_else(|| say!("refused-no-deal"))? };
        let record = self.record_of(wanted, &DealChoice::Random)?;
        self.begin(record);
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
        (record.notes.kind, record.notes.beat) = (first.notes.kind.clone(), first.notes.beat);
        // Help taken before the first action also gives the deal away.
        if first.is_replayed() || first.is_touched() || first.help().is_used() {
            record.mark_replayed();
        }
        record
    }

    pub(super) fn open_link(&mut self, link: &Link) -> Result<(), Refusal> {
        let wanted = Wanted { beat: link.beat, ..Wanted::new(link.rules, link.honest) };
        if let Some(topic) = &link.topic {
            let is_open = self.practice.is_some() && Link::to_deal(&self.game.record) == *link;
            if is_open { Ok(()) } else { self.learn(topic.start(), true) }
        } else if !link.line.is_empty() {
            self.study_link(link)
        } else if self.is_playing(wanted, &link.deal) {
            self.return_to_game(wanted);
            Ok(())
        } else {
            self.new_game(wanted, &link.deal, true)
        }
    }

    fn is_playing(&self, wanted: Wanted, deal: &DealChoice) -> bool {
        let Game { record, position } = self.real_game();
        let terms = record.terms();
        let is_same_deal = match deal {
            &DealChoice::Daily(date) => terms.daily == Some(date),
            _ => deal.deck() == Some(terms.deck),
        };
        is_same_deal
            && (wanted.rules, wanted.honest) == (terms.rules.before_deal(), terms.honest)
            && !position.is_over()
    }

    fn return_to_game(&mut self, wanted: Wanted) {
        self.leave_practice();
        self.close_study();
        let notes = &mut self.game.record.notes;
        notes.beat = wanted.beat.into_iter().chain(notes.beat).min();
    }

    pub(super) fn begin(&mut self, record: Record) {
        let terms = *record.terms();
        let mut game = Game::new(record);
        game.note_finish();
        self.switch_to(game);
        self.say(say!("new-game", title = words::rules::title(&terms)));
        let size = terms.deck.cards().len();
        if size < 52 && !terms.is_short_deal() {
            self.say(say!("short-deck", cards = size));
        }
    }

    pub(super) fn notice(&self) -> Option<String> {
        let Terms { rules, number, .. } = *self.game.record.terms();
        let is_unlike_pysol =
            number.is_some_and(DealNumber::is_pysol) && rules.variant() != Variant::Open;
        let kind = self.game.record.notes.kind.as_deref();
        let remark = || match FRIENDLY.iter().position(|&it| Some(it) == kind) {
            Some(place) => Some(text!("notice-friendly", left = FRIENDLY.len() - 1 - place)),
            None => is_unlike_pysol.then(|| text!("notice-pysol")),
        };
        self.known.remark.clone().or_else(remark).filter(|_| !self.game.record.is_touched())
    }

    pub(super) fn resume(&mut self, record: Record) {
        if record.is_practice() {
            return;
        }
        self.leave_practice();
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
        if self.previous.is_none() && record.id() != self.real_game().record.id() {
            self.previous = Some(Game::new(record));
        }
    }

    pub(super) fn can_return_to_previous(&self) -> bool {
        self.practice.is_none() && self.previous.is_some() && !self.game.record.is_touched()
    }

    pub(super) fn return_to_previous(&mut self) {
        if let Some(game) = self.previous.take() {
            self.switch_to(game);
            self.say(say!("returned"));
        }
    }

    fn switch_to(&mut self, game: Game) {
        self.leave_practice();
        let old = std::mem::replace(&mut self.game, game);
        if old.record.is_touched() {
            self.previous = Some(old);
        }
        self.previous.take_if(|previous| previous.record.id() == self.game.record.id());
        self.known = Known::default();
        self.clear_table();
        self.look_up_history();
    }
}
