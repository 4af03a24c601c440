//! Choosing the cards of a new game.

use accordion_core::{DealNumber, Rules, Variant};
use accordion_solver::deals;

use super::Play;
use crate::context::{Context, Refusal};
use crate::record::{Challenge, Terms};
use crate::session::Next;
use crate::work::{Job, Purpose};
use crate::{Date, DealChoice, DealFilter, Link, Record, say, text, words};

/// The kinds of a newcomer's first deals, in order.
const FRIENDLY: [&str; 3] = ["friendly-1", "friendly-2", "friendly-3"];

/// What is asked of a new game, besides its cards.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wanted {
    rules: Rules,
    honest: bool,
    daily: Option<Date>,
    /// How many cards, if a worker is finding fewer than 52.
    size: Option<usize>,
    kind: Option<&'static str>,
    challenge: Option<Challenge>,
    is_from_link: bool,
    guided: bool,
    planned: bool,
}

impl Wanted {
    pub fn new(rules: Rules, honest: bool) -> Self {
        Self { rules: rules.before_deal(), honest, ..Self::default() }
    }

    pub fn guide(&mut self, is_on: bool) -> Result<(), Refusal> {
        match self.rules.variant() {
            _ if is_on && self.honest => return Err(say!("refused-honest-guard")),
            Variant::Open => (self.guided, self.planned) = (is_on, self.planned || is_on),
            _ if is_on => return Err(say!("refused-guard-rules")),
            _ => {}
        }
        Ok(())
    }

    /// An untouched record of the chosen cards, or of any if choosing them would take a search.
    pub fn record(self, deal: &DealChoice, cx: &mut Context) -> Result<Record, Refusal> {
        let Self { rules, honest, daily, size, kind, challenge, .. } = self;
        let (deck, number) = match deal.deck() {
            Some(deck) => (deck, deal.number()),
            None => {
                let number = DealNumber::new(cx.random_number().into());
                (number.deck().first(size.unwrap_or(52)), Some(number))
            }
        };
        let rules = rules.for_deal(&deck, number).map_err(|error| words::rules_error(&error))?;
        let mut record = cx.new_record(Terms { rules, honest, number, daily, deck });
        (record.notes.kind, record.notes.challenge) = (kind.map(str::to_owned), challenge);
        (record.guided, record.planned) = (self.guided, self.planned);
        Ok(record)
    }

    pub(super) fn is_met_by(self, deal: &DealChoice, terms: &Terms) -> bool {
        let is_same_deal = match deal {
            &DealChoice::Daily(date) => terms.daily == Some(date),
            _ => deal.deck() == Some(terms.deck),
        };
        // A day has one first try, whatever the mode that it is asked for in.
        let is_same_mode = self.honest == terms.honest || terms.daily.is_some();
        is_same_deal && is_same_mode && self.rules == terms.rules.before_deal()
    }
}

pub(super) fn first_game(cx: &mut Context) -> Record {
    let (rules, number) = (Rules::CLASSIC, deals::friendly(cx.random_number()));
    let deck = number.deck();
    let mut record =
        cx.new_record(Terms { rules, honest: false, number: Some(number), daily: None, deck });
    record.notes.kind = Some(FRIENDLY[0].to_owned());
    record
}

pub(crate) fn another_try_at(first: &Record, honest: bool, cx: &mut Context) -> Record {
    let mut record = cx.new_record(Terms { honest, ..*first.terms() });
    (record.marked, record.guided, record.planned) = (first.marked, first.guided, first.planned);
    record.has_new_filter = first.has_new_filter;
    (record.notes.kind, record.notes.challenge) = (first.notes.kind.clone(), first.notes.challenge);
    // Help taken before the first action also gives the deal away.
    if first.is_replayed() || first.is_touched() || first.help().is_used() {
        record.mark_replayed();
    }
    record
}

/// A deal's kind in a word or two, unless only a later release knows it.
pub(super) fn kind_name(kind: &str) -> Option<String> {
    let kind = if FRIENDLY.contains(&kind) { "friendly" } else { kind };
    let id = format!("kind-{kind}-name");
    words::has(&id).then(|| text!(&id))
}

/// What is worth knowing of a deal before its first action.
pub(super) fn notice(record: &Record) -> Option<String> {
    let Terms { rules, number, .. } = *record.terms();
    let is_unlike_pysol =
        number.is_some_and(DealNumber::is_pysol) && rules.variant() != Variant::Open;
    match friendly_place(record) {
        Some(place) => Some(text!("notice-friendly", left = FRIENDLY.len() - 1 - place)),
        None => record.day_warning().or(is_unlike_pysol.then(|| text!("notice-pysol"))),
    }
}

fn friendly_place(record: &Record) -> Option<usize> {
    FRIENDLY.iter().position(|&it| Some(it) == record.notes.kind.as_deref())
}

impl Play {
    /// Whoever has never won an open deal gets an easy one first, with the guard.
    pub(super) fn choose_game(
        &mut self,
        mut wanted: Wanted,
        deal: DealChoice,
        cx: &mut Context,
    ) -> Result<Next, Refusal> {
        let record = &self.game.record;
        let has_chosen_otherwise =
            record.rules() == Rules::OPEN && (!record.guided || record.is_won());
        let is_plain =
            (wanted.rules, wanted.honest, &deal) == (Rules::OPEN, false, &DealChoice::Random);
        if !(is_plain && self.is_new_to_open) || has_chosen_otherwise {
            return self.new_game(wanted, &deal, cx);
        }
        wanted.guide(true)?;
        let filter = Some(cx.settings.deals).filter(|filter| filter.grade().is_some());
        self.new_game(wanted, &DealChoice::Graded(filter.unwrap_or(DealFilter::Easy)), cx)
    }

    /// Whether the game after this one is guided, as it is until one is won with no stop or hint.
    pub(super) fn keeps_guard(&self) -> bool {
        let (record, help) = (&self.game.record, self.game.record.help());
        record.guided && !(record.is_won() && help.stops == 0 && !help.is_coached())
    }

    pub(super) fn grade(&self) -> Option<DealFilter> {
        let kind = self.game.record.notes.kind.as_deref();
        kind.and_then(DealFilter::called).filter(|filter| filter.grade().is_some())
    }

    /// Another game like this one, of the same grade.
    pub(super) fn next_game(&mut self, cx: &mut Context) -> Result<Next, Refusal> {
        let (record, terms) = (&self.game.record, self.game.record.terms());
        let deal = match self.grade() {
            _ if terms.is_short_deal() => DealChoice::sized(None, terms.deck.cards().len()),
            // A filter that has been set since the game began is the player's later word.
            Some(grade) if !record.has_new_filter => DealChoice::Graded(grade),
            _ => DealChoice::Random,
        };
        let (guided, planned) = (self.keeps_guard(), record.planned);
        self.new_game(
            Wanted { guided, planned, ..Wanted::new(terms.rules, terms.honest) },
            &deal,
            cx,
        )
    }

    pub fn open_link(&mut self, link: &Link, cx: &mut Context) -> Result<Next, Refusal> {
        let (challenge, wanted) = (link.challenge, Wanted::new(link.rules, link.honest));
        if !self.is_playing(wanted, &link.deal) {
            return self.new_game(
                Wanted { challenge, is_from_link: true, ..wanted },
                &link.deal,
                cx,
            );
        }
        self.add_challenge(challenge);
        Ok(Next::Game)
    }

    pub(super) fn add_challenge(&mut self, challenge: Option<Challenge>) {
        let notes = &mut self.game.record.notes;
        notes.challenge = challenge.into_iter().chain(notes.challenge).min();
    }

    /// Starts an open game of this grade, unless one is under way.
    pub fn open_grade(&mut self, grade: DealFilter, guided: bool, cx: &mut Context) -> Next {
        let record = &self.game.record;
        let is_graded = record.notes.kind.as_deref() == Some(grade.id()) && record.guided == guided;
        if is_graded && record.rules() == Rules::OPEN && !self.game.position.is_over() {
            return Next::Game;
        }
        self.find_deal(
            Wanted { guided, planned: true, ..Wanted::new(Rules::OPEN, false) },
            grade,
            cx,
        )
    }

    pub(super) fn new_game(
        &mut self,
        mut wanted: Wanted,
        deal: &DealChoice,
        cx: &mut Context,
    ) -> Result<Next, Refusal> {
        let rules = wanted.rules;
        let filter =
            if let DealChoice::Graded(filter) = *deal { filter } else { cx.settings.deals };
        match *deal {
            DealChoice::Short { size, .. } if !(1..=52).contains(&size) => {
                return Err(say!("refused-size"));
            }
            DealChoice::Short { number, size: 52 } => {
                return self.new_game(wanted, &DealChoice::sized(number, 52), cx);
            }
            DealChoice::Short { number: None, size } => {
                wanted.size = Some(size);
                // A few open cards can seldom be won, and a puzzle that can't be is no fun.
                let must_win = filter != DealFilter::Any || rules.variant() == Variant::Open;
                if must_win && deals::can_find(rules) {
                    wanted.kind = Some(DealFilter::Winnable.id());
                    let job = Job::FindShort(rules, size, cx.random_number());
                    return Ok(self.wait_for(wanted, job, cx));
                }
            }
            DealChoice::Daily(_)
                if self.is_playing(wanted, deal) && !self.game.record.is_replayed() =>
            {
                return Ok(Next::Game);
            }
            DealChoice::Daily(date) => {
                cx.allow_day(date, wanted.is_from_link)?;
                wanted.daily = Some(date);
                return Ok(self.wait_for(wanted, Job::Daily(date), cx));
            }
            DealChoice::Random if filter == DealFilter::Any => {
                if let Some((kind, number)) = self.next_friendly(rules, cx) {
                    wanted.kind = Some(kind);
                    return self.new_game(wanted, &DealChoice::Number(number), cx);
                }
            }
            DealChoice::Random | DealChoice::Graded(_)
                if filter != DealFilter::Any && filter.refusal(rules).is_none() =>
            {
                return Ok(self.find_deal(wanted, filter, cx));
            }
            _ => {}
        }
        let next = self.begin(wanted.record(deal, cx)?, cx);
        let unavailable = filter.refusal(rules).filter(|_| deal.deck().is_none());
        self.remark = unavailable.map(|why| text!("deal-unfiltered", why = why));
        cx.news.sentences.extend(self.notice().map(Into::into));
        Ok(next)
    }

    /// The friendly deal that follows the current one, while a newcomer has any left.
    fn next_friendly(&self, rules: Rules, cx: &mut Context) -> Option<(&'static str, DealNumber)> {
        let current = &self.game.record;
        let kind = FRIENDLY.get(friendly_place(current)? + usize::from(current.is_touched()))?;
        let played = [Some(current), self.previous.as_ref()].map(|game| game?.terms().number);
        let numbers = (cx.random_number()..).map(deals::friendly);
        let number = numbers.take(FRIENDLY.len()).find(|&it| !played.contains(&Some(it)))?;
        (rules == Rules::CLASSIC).then_some((kind, number))
    }

    fn find_deal(&mut self, wanted: Wanted, filter: DealFilter, cx: &mut Context) -> Next {
        let job = Job::FindDeal(wanted.rules, filter, cx.random_number());
        self.wait_for(Wanted { kind: Some(filter.id()), ..wanted }, job, cx)
    }

    fn wait_for(&mut self, wanted: Wanted, job: Job, cx: &mut Context) -> Next {
        self.wanted = Some(wanted);
        cx.requests.ask(Purpose::Deal, job);
        Next::Wait
    }

    pub(super) fn take_deal(
        &mut self,
        number: Option<DealNumber>,
        cx: &mut Context,
    ) -> Result<Next, Refusal> {
        let Some(wanted) = self.wanted.take() else { return Ok(Next::Stay) };
        let record = match (number, wanted.size) {
            (Some(_), size) => wanted.record(&DealChoice::sized(number, size.unwrap_or(52)), cx)?,
            // Some sizes have no winnable deal to find, and are still worth a game.
            (None, Some(_)) => Wanted { kind: None, ..wanted }.record(&DealChoice::Random, cx)?,
            (None, None) => return Err(say!("refused-no-deal")),
        };
        let next = self.begin(record, cx);
        self.past.is_todays = wanted.daily.is_some();
        let date = wanted.daily.zip(cx.today).filter(|(date, today)| date != today);
        cx.news
            .sentences
            .extend(date.map(|(date, today)| say!("day-will-not-count", early = date > today)));
        Ok(next)
    }
}
