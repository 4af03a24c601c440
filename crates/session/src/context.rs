//! What every mode may use: the settings, the time, chance, and the way to say and ask things.

use accordion_core::Random;

use crate::date::is_day_somewhere;
use crate::record::Terms;
use crate::words::Prose;
use crate::work::Requests;
use crate::{Date, Lookup, Query, Record, Settings, Step, say};

/// Why a command was refused, as a sentence.
pub(crate) type Refusal = Prose;

#[derive(Debug)]
pub(crate) struct Context {
    pub settings: Settings,
    pub now: u64,
    pub today: Option<Date>,
    /// The last day that a link named.
    linked_day: Option<Date>,
    pub requests: Requests,
    pub news: News,
    random: Random,
}

/// What the command in hand has to report.
#[derive(Debug, Default)]
pub(crate) struct News {
    pub steps: Vec<Step>,
    pub sentences: Vec<Prose>,
    pub lookup: Option<Lookup>,
    pub revealed: Option<String>,
    pub queries: Vec<Query>,
    pub records: Vec<Record>,
    pub day: Option<Date>,
}

impl Context {
    pub fn new(seed: u64, now: u64, settings: Settings) -> Self {
        let (requests, news) = Default::default();
        Self {
            settings,
            now,
            today: None,
            linked_day: None,
            requests,
            news,
            random: Random::new(seed),
        }
    }

    pub fn say(&mut self, sentence: Prose) {
        self.news.sentences.push(sentence);
    }

    /// Nine digits are few enough to read out, and enough that a deal hardly ever comes twice.
    pub fn random_number(&mut self) -> u32 {
        1 + self.random.below(999_000_000)
    }

    pub fn new_record(&mut self, terms: Terms) -> Record {
        // The time keeps ids apart even if two runs are given one seed.
        Record::new(format!("{:011x}{:016x}", self.now, self.random.next_u64()), terms, self.now)
    }

    /// A link may come from a friend for whom it is tomorrow already.
    pub fn allow_day(&mut self, date: Date, is_from_link: bool) -> Result<(), Refusal> {
        self.linked_day = is_from_link.then_some(date).or(self.linked_day);
        let is_future = self.today.is_some_and(|today| date > today);
        if is_future
            && !(self.linked_day == Some(date) && is_day_somewhere(date.ordinal(), self.now))
        {
            return Err(say!("refused-future-day", date = date.to_string()));
        }
        Ok(())
    }
}
