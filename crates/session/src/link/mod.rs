//! Links that open a deal, or a position on the analysis board.

mod pasting;
mod spelling;
mod spot;

use std::{fmt, str::FromStr};

use accordion_core::{Action, Deck, NotationError, Position, Rules, RulesError, quoted};
use serde::{Deserialize, Serialize};

use crate::daily::Results;
use crate::practice::Topic;
use crate::record::Challenge;
use crate::review::Cards;
use crate::words::{self, Prose};
use crate::{DealChoice, Record, Setup, say};
pub use pasting::{Doubt, Pasted};
use spelling::{read_cards, spell_cards};
pub(crate) use spelling::{read_line, spell_line};
pub(crate) use spot::Spot;

/// The part of a web address after `#`, as in `deal=617&rules=open`. `docs/formats.md` has the
/// fields. A whole address is read too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Link {
    pub(crate) rules: Rules,
    pub(crate) honest: bool,
    pub(crate) deal: DealChoice,
    /// Legal from the start of `deal`. Empty in a link that only opens the deal.
    pub(crate) line: Vec<Action>,
    /// The sender's result, for the receiver to beat.
    pub(crate) challenge: Option<Challenge>,
    /// The lesson or puzzle that it opens in place of a deal.
    pub(crate) topic: Option<Topic>,
    pub(crate) spot: Option<Box<Spot>>,
}

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("link-broken", cause = &self.0, alone = false))]
pub struct LinkError(String);

impl LinkError {
    /// The fault as a sentence. It displays as a clause.
    pub fn prose(&self) -> Prose {
        say!("link-broken", cause = &self.0, alone = true)
    }
}

fn broken(cause: Prose) -> LinkError {
    LinkError(cause.to_string())
}

fn misspelt(error: NotationError) -> LinkError {
    broken(words::notation_error(&error))
}

fn misruled(error: RulesError) -> LinkError {
    broken(words::rules_clause(&error))
}

impl Link {
    /// The most bytes that a link may have; a whole game takes under 400.
    pub const LONGEST: usize = 4_096;

    pub(crate) fn to_deal(record: &Record) -> Self {
        let mut link = Self::to_game(record, &[]);
        link.honest = record.terms().honest;
        if let Some(date) = record.terms().daily {
            link.deal = DealChoice::Daily(date);
        }
        link
    }

    pub(crate) fn to_game(record: &Record, line: &[Action]) -> Self {
        let terms = record.terms();
        let numbered = |number| DealChoice::sized(Some(number), terms.deck.cards().len());
        let deal = terms.number.map_or(DealChoice::Cards(terms.deck), numbered);
        let (rules, line) = (terms.rules.before_deal(), line.to_vec());
        Self { rules, honest: false, deal, line, challenge: None, topic: None, spot: None }
    }

    /// A link that opens a deal on the analysis board, before its first action.
    pub fn to_board(rules: Rules, deal: DealChoice) -> Self {
        let (rules, spot) = (rules.before_deal(), Spot { at: Some(0), ..Spot::default() });
        let (line, spot) = (Vec::new(), Some(Box::new(spot)));
        Self { rules, honest: false, deal, line, challenge: None, topic: None, spot }
    }

    /// A link that opens real cards on the analysis board.
    pub fn to_cards(setup: Setup) -> Result<Self, Prose> {
        setup.cards().map_err(|cause| say!("setup-refused-cards", cause = cause))?;
        let link = Self::to_board(setup.rules, DealChoice::Random);
        Ok(Self { spot: Some(Box::new(Spot { setup: Some(setup), ..Spot::default() })), ..link })
    }

    /// A link to where a game stands.
    pub(crate) fn to_position(record: &Record) -> Self {
        let spot = Spot { at: Some(record.standing().len()), ..Spot::default() };
        Self { spot: Some(Box::new(spot)), ..Self::to_game(record, record.standing()) }
    }

    pub(crate) fn opens_board(&self) -> bool {
        !self.line.is_empty() || self.spot.is_some()
    }

    /// Its cards, if naming them takes no search.
    pub(crate) fn table(&self) -> Result<Option<Cards>, LinkError> {
        if let Some(setup) = self.spot.as_ref().and_then(|spot| spot.setup.as_ref()) {
            return setup.cards().map(Some).map_err(broken);
        }
        let Some(deck) = self.deal.deck() else { return Ok(None) };
        let rules = self.rules.for_deal(&deck, self.deal.number()).map_err(misruled)?;
        Ok(Some(Cards::known(Position::new(rules, deck))))
    }

    fn check_lines(&self) -> Result<(), LinkError> {
        let Some(cards) = self.table()? else {
            return if self.opens_board() { Err(broken(say!("link-no-cards"))) } else { Ok(()) };
        };
        let Spot { side, at, others, .. } = self.spot.as_deref().cloned().unwrap_or_default();
        for line in [&self.line].into_iter().chain(&side).chain(&others) {
            cards.start.after(line).map_err(|(index, reason)| {
                broken(say!("at-action", action = index + 1, cause = words::illegal_clause(reason)))
            })?;
            if cards.legal_part(line).len() < line.len() {
                return Err(broken(say!("link-no-cards")));
            }
        }
        match at.filter(|&at| at > side.as_ref().unwrap_or(&self.line).len()) {
            Some(at) => Err(broken(say!("link-bad-step", found = quoted(&at.to_string())))),
            None => Ok(()),
        }
    }

    pub(crate) fn to_topic(topic: Topic) -> Self {
        let topic = match topic {
            Topic::Exercise(lesson, _) => Topic::Lesson(lesson),
            topic => topic,
        };
        Self { topic: Some(topic), spot: None, ..Self::to_board(Rules::OPEN, DealChoice::Random) }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Topic::Friend(date, results)) = &self.topic {
            return write!(f, "day={date}&results={results}");
        } else if let Some(topic) = &self.topic {
            return f.write_str(&topic.to_string().replace(' ', "="));
        }
        match &self.deal {
            // A release that lacks real cards finds no deal here, and so refuses the link.
            _ if let Some(setup) = self.spot.as_ref().and_then(|spot| spot.setup.as_ref()) => {
                write!(f, "row={}", spell_cards(&setup.row))?;
            }
            // The size is part of the number, which a release that lacks sizes refuses.
            DealChoice::Short { number: Some(number), size } => write!(f, "deal={number}/{size}")?,
            DealChoice::Number(number) => write!(f, "deal={number}")?,
            DealChoice::Daily(date) => write!(f, "daily={date}")?,
            DealChoice::Cards(deck) => write!(f, "cards={}", spell_cards(deck.cards()))?,
            DealChoice::Random | DealChoice::Graded(_) | DealChoice::Short { .. } => {}
        }
        // House rules are spelled within `rules`, which a release that lacks them refuses.
        let is_free = self.rules.is_standard() && self.rules.free_move();
        let named = if is_free { self.rules.with_free_move(false) } else { self.rules };
        write!(f, "&rules={}", named.to_string().replace(", ", ",").replace(' ', "-"))?;
        for (flag, is_set) in [("free", is_free), ("honest", self.honest)] {
            if is_set {
                write!(f, "&{flag}=1")?;
            }
        }
        if let Some(Challenge { piles, wrong_card }) = self.challenge {
            write!(f, "&beat={piles}{}", if wrong_card { "&wrong=1" } else { "" })?;
        }
        if !self.line.is_empty() {
            write!(f, "&line={}", spell_line(&self.line))?;
        }
        self.spot.iter().try_for_each(|spot| spot.fmt(f))
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        if text.len() > Self::LONGEST {
            return Err(broken(say!("link-too-long", longest = Self::LONGEST)));
        }
        // PySolFC writes its numbers with a `#` too.
        let text = text.trim().replace(":#", ":");
        let fragment = text.split_once('#').map_or(&*text, |(_, fragment)| fragment);
        let fields: Vec<_> = form_urlencoded::parse(fragment.as_bytes()).collect();
        let field = |name: &str| {
            let mut values = fields.iter().filter(|(key, _)| key == name).map(|(_, it)| &**it);
            match (values.next(), values.next()) {
                (_, Some(_)) => Err(broken(say!("link-field-twice", field = name))),
                (value, None) => Ok(value),
            }
        };
        let flag = |name| match field(name)? {
            None | Some("0") => Ok(false),
            Some("1") => Ok(true),
            Some(other) => Err(broken(say!("link-bad-flag", field = name, found = quoted(other)))),
        };

        let count = |name, text: &str| {
            let count = text.parse().ok().filter(|count: &u8| (1..=52).contains(count));
            count.ok_or_else(|| broken(say!("link-bad-count", field = name, found = quoted(text))))
        };

        let has_deal =
            ["deal", "cards", "daily", "row"].iter().any(|&name| field(name) != Ok(None));
        match (field("puzzle")?, field("lesson")?) {
            (Some(name), None) if !has_deal => {
                let unknown = || broken(say!("link-bad-puzzle", found = quoted(name)));
                return Topic::puzzle(name).map(Self::to_topic).ok_or_else(unknown);
            }
            (None, Some(id)) if !has_deal => {
                let unknown = || broken(say!("link-bad-lesson", found = quoted(id)));
                return Topic::lesson(id).map(Self::to_topic).ok_or_else(unknown);
            }
            (Some(_), Some(_)) if !has_deal => return Err(broken(say!("link-many-deals"))),
            _ => {}
        }
        if let Some(game) = field("endgame")?.filter(|_| !has_deal) {
            return Ok(Self::to_topic(Topic::Endgame(game.to_owned())));
        }
        if let Some(day) = field("day")?.filter(|_| !has_deal) {
            let date = day.parse().map_err(|error| LinkError(format!("{error}")))?;
            let read = |text| {
                Results::read(text)
                    .ok_or_else(|| broken(say!("link-bad-results", found = quoted(text))))
            };
            let results = field("results")?.map(read).transpose()?.unwrap_or_default();
            return Ok(Self::to_topic(Topic::Friend(date, results)));
        }
        let mut rules = field("rules")?.map_or(Ok(Rules::CLASSIC), str::parse).map_err(misruled)?;
        if flag("free")? {
            rules = rules.with_only_reach(&[1, 2, 3]).map_err(misruled)?;
        }
        let deal = match (field("deal")?, field("cards")?, field("daily")?) {
            (None, None, None) if field("row")?.is_some() => DealChoice::Random,
            _ if field("row")?.is_some() => return Err(broken(say!("link-many-deals"))),
            (Some(deal), None, None) => {
                let (number, size) = deal.split_once('/').unzip();
                let size = size.or(field("size")?).map_or(Ok(52), |size| count("size", size))?;
                let number = number.unwrap_or(deal).parse().map_err(misspelt)?;
                DealChoice::sized(Some(number), size.into())
            }
            (None, Some(cards), None) => {
                let deck = Deck::new(&read_cards(cards)?);
                DealChoice::Cards(deck.map_err(|error| broken(words::deck_error(error)))?)
            }
            (None, None, Some(date)) => {
                DealChoice::Daily(date.parse().map_err(|error| LinkError(format!("{error}")))?)
            }
            (None, None, None) => return Err(broken(say!("link-no-deal"))),
            _ => return Err(broken(say!("link-many-deals"))),
        };
        let line = read_line(field("line")?.unwrap_or_default())?;
        let beat = field("beat")?.map(|piles| count("beat", piles)).transpose()?;
        let wrong_card = flag("wrong")?;
        let challenge = beat.map(|piles| Challenge { piles, wrong_card });
        let (rules, honest) = (rules.before_deal(), flag("honest")?);
        let spot = Spot::read(rules, flag("more")?, &field)?;
        let link = Self { rules, honest, deal, line, challenge, topic: None, spot };
        link.check_lines()?;
        Ok(link)
    }
}

impl TryFrom<String> for Link {
    type Error = LinkError;

    fn try_from(text: String) -> Result<Self, LinkError> {
        text.parse()
    }
}

impl From<Link> for String {
    fn from(link: Link) -> Self {
        link.to_string()
    }
}
