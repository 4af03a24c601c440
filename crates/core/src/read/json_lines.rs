//! Finds the deals in JSON: ours, Solvitaire's, and plain lists.

use std::collections::VecDeque;
use std::io::BufRead;

use super::chars::Chars;
use super::error::{Fault, ReadError};
use super::json::{Node, Parser, Value, is_quote};
use super::line::{self, Line, Slot};
use super::words;
use crate::{Rules, quoted};

/// Whether JSON starts on this line. `[AS, KD]` and `{"AS", "KD"}` are left to be read as text.
pub(super) fn starts<R: BufRead>(chars: &mut Chars<R>) -> bool {
    const FAR_ENOUGH: usize = 400;
    let mut ahead = (0..FAR_ENOUGH).map_while(|index| chars.peek(index));
    let first = ahead.find(|&letter| letter == '\n' || !letter.is_whitespace());
    let mut ahead = ahead.filter(|letter| !letter.is_whitespace());
    match first {
        Some('[') => ahead.next().is_some_and(|next| "[{/".contains(next) || is_quote(next)),
        Some('{') => {
            ahead.find(|&letter| ":,}/".contains(letter)).is_some_and(|it| ":/".contains(it))
        }
        _ => false,
    }
}

#[derive(Default)]
pub(super) struct JsonLines {
    /// Inside a list of deals, which is read an item at a time however long it is.
    in_list: bool,
    is_lost: bool,
    ready: VecDeque<Line>,
}

impl JsonLines {
    pub fn next_line<R: BufRead>(
        &mut self,
        chars: &mut Chars<R>,
    ) -> Result<Option<Line>, ReadError> {
        let mut parser = Parser::new(chars);
        while self.ready.is_empty() {
            if std::mem::take(&mut self.is_lost) {
                parser.recover()?;
            }
            match self.next_node(&mut parser) {
                Ok(Some(node)) => self.add(&node),
                Ok(None) => return Ok(None),
                // One damaged line of JSON Lines is one bad deal.
                Err(error) if matches!(error.fault(), Fault::Json { .. }) && !self.in_list => {
                    self.is_lost = true;
                    let slot = Slot { place: parser.place(), card: Err(error), number: None };
                    self.ready.push_back(alone(vec![slot]));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(self.ready.pop_front())
    }

    fn next_node<R: BufRead>(&mut self, parser: &mut Parser<R>) -> Result<Option<Node>, ReadError> {
        self.in_list = self.in_list && parser.has_item(false)?;
        if self.in_list {
            return parser.node(1).map(Some);
        }
        while parser.take_if(',')? || parser.take_if(';')? {}
        match parser.peek()? {
            None => return Ok(None),
            Some('{') => return parser.node(0).map(Some),
            Some('[') => {}
            Some(_) => return Err(parser.unexpected("a list or an object")),
        }
        let place = parser.place();
        parser.take()?;
        if !parser.has_item(true)? {
            return Ok(Some(Node { place, value: Value::List(Vec::new()) }));
        }
        let first = parser.node(1)?;
        self.in_list = field(&first, DECK_KEYS).is_some() || slots(&first).len() > 1;
        if self.in_list {
            return Ok(Some(first));
        }
        Ok(Some(Node { place, value: Value::List(parser.rest_of_list(vec![first], 1)?) }))
    }

    fn add(&mut self, node: &Node) {
        if let Some((_, Node { value: Value::List(deals), .. })) = field(node, &["deals", "decks"])
        {
            self.ready.extend(deals.iter().map(deal));
        } else {
            let stands_alone = !self.in_list || matches!(node.value, Value::Object(_));
            self.ready.push_back(Line { stands_alone, ..deal(node) });
        }
    }
}

const SOLVITAIRE_KEY: &str = "accordion";
const DECK_KEYS: &[&str] = &["cards", SOLVITAIRE_KEY, "deck"];

fn alone(slots: Vec<Slot>) -> Line {
    Line { slots, stands_alone: true, ..Line::default() }
}

fn deal(node: &Node) -> Line {
    let refuse = |place, found: &str, expected| {
        alone(vec![Slot::bad(place, Fault::Json { found: found.to_owned(), expected })])
    };
    let Value::Object(fields) = &node.value else { return alone(slots(node)) };
    let Some((key, cards)) = field(node, DECK_KEYS) else {
        return refuse(node.place, "an object with no \"cards\"", "a deal");
    };
    if let Some((_, again)) = fields.iter().filter(|(name, _)| name == key).nth(1) {
        return refuse(again.place, "a second list of cards", "the next deal");
    }
    if let (SOLVITAIRE_KEY, Value::List(piles)) = (key, &cards.value) {
        let is_deep = |pile: &&Node| matches!(&pile.value, Value::List(cards) if cards.len() > 1);
        if let Some(pile) = piles.iter().find(is_deep) {
            return refuse(pile.place, "a pile of several cards", "one card");
        }
    }
    match rules(node, (key == SOLVITAIRE_KEY).then_some(Rules::OPEN)) {
        Ok(rules) => Line { rules, ..alone(slots(cards)) },
        Err(slot) => alone(vec![slot]),
    }
}

/// Reads `"rules": "open", "free_move": true`, or the same within a `rules` object.
fn rules(node: &Node, implied: Option<Rules>) -> Result<Option<Rules>, Slot> {
    let named = match field(node, &["rules", "variant"]) {
        Some((_, inner @ Node { value: Value::Object(_), .. })) => rules(inner, implied)?,
        Some((_, Node { value: Value::Text(name), place })) if name != "null" => {
            let variant =
                name.trim().parse().map_err(|why| Slot::bad(*place, Fault::Rules(why)))?;
            Some(Rules::new(variant))
        }
        _ => implied,
    };
    let Some((_, Node { value: Value::Text(flag), place })) = field(node, &["free_move"]) else {
        return Ok(named);
    };
    match flag.to_ascii_lowercase().as_str() {
        "true" | "1" => Ok(Some(named.unwrap_or_default().with_free_move(true))),
        "false" | "0" | "null" => Ok(named),
        _ => Err(Slot::bad(*place, Fault::Json { found: quoted(flag), expected: "true or false" })),
    }
}

/// The first of `keys` that an object has.
fn field<'a>(node: &'a Node, keys: &[&str]) -> Option<(&'a str, &'a Node)> {
    let Value::Object(fields) = &node.value else { return None };
    let (key, node) = keys.iter().find_map(|key| fields.iter().find(|(name, _)| name == key))?;
    Some((key, node))
}

/// The cards in a value. There is always a slot, so that an empty value is not passed over.
fn slots(node: &Node) -> Vec<Slot> {
    let from_text = |text: &str| {
        let text: Vec<_> = text.chars().collect();
        line::slots(&text, node.place, &words::words(&text, 0..text.len()), false)
    };
    let from_halves = |first: &Node, second: &Node| match (&first.value, &second.value) {
        (Value::Text(first), Value::Text(second)) => Some(from_text(&format!("{first} {second}"))),
        _ => None,
    };
    let found = match &node.value {
        Value::Text(text) => from_text(text),
        Value::List(items) => {
            let pair =
                if let [first, second] = &items[..] { from_halves(first, second) } else { None };
            let card = pair.filter(|slots| matches!(slots[..], [Slot { card: Ok(_), .. }]));
            card.unwrap_or_else(|| items.iter().flat_map(slots).collect())
        }
        Value::Object(_) => field(node, &["rank", "value", "face"])
            .zip(field(node, &["suit"]))
            .and_then(|((_, rank), (_, suit))| from_halves(rank, suit))
            .or_else(|| field(node, &["card", "code", "name"]).map(|(_, card)| slots(card)))
            .unwrap_or_else(|| {
                let found = "an object with no \"rank\" and \"suit\"".to_owned();
                vec![Slot::bad(node.place, Fault::Json { found, expected: "a card" })]
            }),
    };
    if found.is_empty() { vec![Slot::bad(node.place, Fault::NoCards)] } else { found }
}
