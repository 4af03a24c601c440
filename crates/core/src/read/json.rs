//! Finds the deals in JSON: ours, Solvitaire's, `accordion-solve/1`, and plain lists.

use std::collections::VecDeque;

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;

use super::error::{Fault, Place, ReadError};
use super::json_text::{JsonText, is_blank, is_quote, next_token, unexpected};
use super::slots::{self, End, Heading, Slot};
use super::text::{Source, Text};
use super::vocabulary::Vocabulary;
use super::{solve_file, words};
use crate::{Rules, quoted};

const SOLVITAIRE_KEY: &str = "accordion";
const DECK_KEYS: &[&str] = &["cards", SOLVITAIRE_KEY, "deck"];

/// The field for each house rule, and its name in the text of [`Rules`].
const HOUSE_RULES: [(&str, &str); 6] = [
    ("free_move", "free move"),
    ("reach", "reach"),
    ("two_way", "two-way"),
    ("nearest", "nearest"),
    ("draws_last_card", "drawn last card"),
    ("last_card", "last card"),
];

/// Whether JSON starts on this line. `[AS, KD]` and `{"AS", "KD"}` are left to be read as text.
pub(super) fn starts(text: &mut Text<impl Source>) -> Result<bool, ReadError> {
    const FAR_ENOUGH: usize = 400;
    let verdict = |ahead: &str| {
        let mut letters = ahead.chars().take(FAR_ENOUGH);
        let first = letters.find(|&letter| letter == '\n' || !is_blank(letter))?;
        let opens_item = |next| "[{/".contains(next) || is_quote(next);
        match first {
            '[' => letters.find(|&letter| !is_blank(letter)).map(opens_item),
            '{' => letters.find(|&letter| ":,}/\0".contains(letter)).map(|it| ":/".contains(it)),
            _ => Some(false),
        }
    };
    let ahead = text.peek(|ahead| verdict(ahead).is_some() || ahead.len() > 4 * FAR_ENOUGH)?;
    Ok(verdict(ahead) == Some(true))
}

#[derive(Default)]
pub(super) struct JsonDeals {
    vocabulary: Vocabulary,
    /// Inside a list of deals, which is read an item at a time however long it is.
    in_list: bool,
    /// After a damaged value, until the next that starts a line.
    is_recovering: bool,
    ready: VecDeque<Vec<Slot>>,
}

impl JsonDeals {
    pub fn new(vocabulary: Vocabulary) -> Self {
        Self { vocabulary, ..Self::default() }
    }

    pub fn next_line(
        &mut self,
        text: &mut Text<impl Source>,
    ) -> Result<Option<Vec<Slot>>, ReadError> {
        text.begin("this JSON");
        while self.ready.is_empty() {
            match self.read(text) {
                Ok(true) => {}
                Ok(false) => break,
                // One damaged line of JSON Lines is one bad deal.
                Err(error) if matches!(error.fault(), Fault::Json(..)) && !self.in_list => {
                    self.is_recovering = true;
                    return Ok(Some(vec![Slot {
                        end: End::Deal,
                        ..Slot::new(text.place, Err(error))
                    }]));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(self.ready.pop_front())
    }

    /// Reads one value, or one item in a list of deals, and says whether there was one.
    fn read(&mut self, text: &mut Text<impl Source>) -> Result<bool, ReadError> {
        let mut json_text =
            if self.in_list { JsonText::in_list(text.place) } else { JsonText::default() };
        json_text.vocabulary = self.vocabulary;
        if !self.in_list && !self.find_value(text)? {
            return Ok(false);
        }
        json_text.copy(text, true)?;
        let value = json_text.parse()?;
        let (root, is_open) = (Node(&json_text, &value), !json_text.open.is_empty());
        let is_deal = |item: Node| {
            item.field(DECK_KEYS).is_some() || solve_file::is_one(item) || item.slots().len() > 1
        };
        if self.in_list || root.items().next().is_some_and(is_deal) {
            // A list of lists may also be one deal, laid out as a grid.
            let line =
                |item: Node| if item.1.as_object().is_some() { item.deal() } else { item.slots() };
            self.ready.extend(root.items().map(line));
            self.in_list = is_open;
        } else if is_open {
            json_text.copy(text, false)?;
            self.ready.push_back(Node(&json_text, &json_text.parse()?).deal());
        } else if let Some(deals @ Node(_, Value::Array(_))) = root.field(&["deals", "decks"]) {
            self.ready.extend(deals.items().map(Node::deal));
        } else {
            self.ready.push_back(root.deal());
        }
        Ok(true)
    }

    /// Moves to the next value, if there is one. After damage, that must start a line.
    fn find_value(&mut self, text: &mut Text<impl Source>) -> Result<bool, ReadError> {
        loop {
            match next_token(text)? {
                Some('[' | '{') if !self.is_recovering || text.place.column == 1 => break,
                Some(letter) if self.is_recovering || ",;".contains(letter) => text.pass(letter),
                None => return Ok(false),
                other => return Err(unexpected(other, "a list or an object", text.place)),
            }
        }
        self.is_recovering = false;
        Ok(true)
    }
}

/// A value, and the text that knows its place.
#[derive(Clone, Copy)]
pub(super) struct Node<'a>(&'a JsonText, &'a Value<'a>);

impl<'a> Node<'a> {
    pub fn place(self) -> Place {
        self.0.place(self.1.start())
    }

    /// A string, a number or a constant.
    pub fn text(self) -> Option<&'a str> {
        self.1.as_string_lit().map(|string| &*string.value)
    }

    pub fn items(self) -> impl Iterator<Item = Self> {
        self.1
            .as_array()
            .into_iter()
            .flat_map(|list| &list.elements)
            .map(move |item| Self(self.0, item))
    }

    pub fn is_null(self) -> bool {
        self.text().is_some_and(is_null)
    }

    /// A list's items, as in `1/3`.
    pub fn listed(self) -> String {
        self.items().map(|it| it.text().unwrap_or("?")).collect::<Vec<_>>().join("/")
    }

    pub fn entries(self) -> impl Iterator<Item = (&'a str, Self)> {
        let fields = self.1.as_object().into_iter().flat_map(|object| &object.properties);
        fields.map(move |field| (field.name.as_str().trim(), Self(self.0, &field.value)))
    }

    fn fields(self, key: &str) -> impl Iterator<Item = Self> {
        let named = self.entries().filter(move |(name, _)| name.eq_ignore_ascii_case(key));
        named.map(|(_, value)| value)
    }

    /// The first of `keys` that an object has.
    pub fn field(self, keys: &[&str]) -> Option<Self> {
        keys.iter().find_map(|key| self.fields(key).next())
    }

    pub fn misplaced(self, found: &str, expected: &'static str) -> Slot {
        Slot::bad(self.place(), Fault::Json(found.to_owned(), expected))
    }

    fn deal(self) -> Vec<Slot> {
        let slots =
            if self.1.as_object().is_some() { self.object_deal() } else { Ok(self.slots()) };
        let mut slots = slots.unwrap_or_else(|fault| vec![fault]);
        let last = slots.len() - 1;
        slots[last].end = End::Deal;
        slots
    }

    fn object_deal(self) -> Result<Vec<Slot>, Slot> {
        if solve_file::is_one(self) {
            let (cards, rules, claim) = solve_file::read(self)?;
            return Ok(cards.headed(Heading {
                rules: Some(rules),
                claim: Some(claim),
                ..Heading::default()
            }));
        }
        let found = DECK_KEYS.iter().find_map(|&key| Some((key, self.field(&[key])?)));
        let (key, cards) =
            found.ok_or_else(|| self.misplaced("an object with no \"cards\"", "a deal"))?;
        let implied = (key == SOLVITAIRE_KEY).then_some(Rules::OPEN);
        let deep_pile = cards.items().find(|pile| implied.is_some() && pile.items().count() > 1);
        if let Some(again) = self.fields(key).nth(1) {
            Err(again.misplaced("a second list of cards", "the next deal"))
        } else if let Some(pile) = deep_pile {
            Err(pile.misplaced("a pile of several cards", "one card"))
        } else {
            Ok(cards.headed(Heading { rules: self.rules(implied)?, ..Heading::default() }))
        }
    }

    fn headed(self, heading: Heading) -> Vec<Slot> {
        let mut slots = self.slots();
        slots[0].heading = Some(Box::new(heading));
        slots
    }

    /// Reads `"rules": "open", "free_move": true` and the like, or the same in a `rules` object.
    fn rules(self, implied: Option<Rules>) -> Result<Option<Rules>, Slot> {
        let parse = |node: Self, text: &str| {
            text.parse().map(Some).map_err(|why| Slot::bad(node.place(), Fault::Rules(why)))
        };
        let mut rules = match self.field(&["rules", "variant"]) {
            Some(node @ Self(_, Value::Object(_))) => node.rules(implied)?,
            Some(node) if let Some(name) = node.text().filter(|it| !is_null(it)) => {
                parse(node, name)?
            }
            _ => implied,
        };
        for (key, house_rule) in HOUSE_RULES {
            let Some(node) = self.field(&[key]) else { continue };
            let value = node.text().map_or_else(|| node.listed(), str::to_ascii_lowercase);
            let base = rules.unwrap_or_default();
            let text = match (key, &*value) {
                _ if is_null(&value) => continue,
                ("reach", _) => format!("{base}, {house_rule} {value}"),
                // A card that was drawn is named, so that it cannot be drawn again.
                ("last_card", _) => format!("{}, {house_rule} {value}", base.with_last_card(None)),
                (_, "true" | "1") => format!("{base}, {house_rule}"),
                (_, "false" | "0") => continue,
                _ => return Err(node.misplaced(&quoted(&value), "true or false")),
            };
            rules = parse(node, &text)?;
        }
        Ok(rules)
    }

    /// The cards in a value. There is always a slot, so that an empty value is not passed over.
    fn slots(self) -> Vec<Slot> {
        let from_text = |text: &str| {
            let words = self.0.vocabulary.apply(words::words(text, self.place()));
            let mut found = slots::slots(&words, false);
            self.0.vocabulary.explain(&words, &mut found);
            slots::refuse_piles(text, self.place(), &mut found);
            found
        };
        let from_halves = |(first, second): (Self, Self)| {
            Some(from_text(&format!("{} {}", first.text()?, second.text()?)))
        };
        let found = match self.1 {
            Value::Array(list) => (self.items().zip(self.items().skip(1)))
                .filter(|_| list.elements.len() == 2)
                .find_map(from_halves)
                .filter(|slots| matches!(slots[..], [Slot { card: Ok(_), .. }]))
                .unwrap_or_else(|| self.items().flat_map(Self::slots).collect()),
            Value::Object(_) => (self.field(&["rank", "value", "face"]).zip(self.field(&["suit"])))
                .and_then(from_halves)
                .or_else(|| self.field(&["card", "code", "name"]).map(Self::slots))
                .unwrap_or_else(|| {
                    vec![self.misplaced("an object with no \"rank\" and \"suit\"", "a card")]
                }),
            _ => from_text(self.text().unwrap_or_default()),
        };
        if found.is_empty() { vec![Slot::bad(self.place(), Fault::NoCards)] } else { found }
    }
}

fn is_null(text: &str) -> bool {
    text.eq_ignore_ascii_case("null") || text.eq_ignore_ascii_case("none")
}
