//! The choices of the New game form.

use accordion_core::{Card, Rank, Rules, Suit, Variant};
use serde::Serialize;

use crate::words::{self, Prose};
use crate::{DealFilter, text};

/// What the New game form offers while some rules are chosen. Each choice holds the rules that
/// picking it gives, so a front end needs to know no rule, and can reach no contradiction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RulesForm {
    /// The rules chosen.
    pub rules: Rules,
    /// Their name.
    pub title: String,
    /// How piles move under them, and how to win.
    pub prose: Prose,
    /// Whether they are one of `variants`.
    pub is_plain: bool,
    /// Whether they deal from a stock.
    pub has_stock: bool,
    /// The games of the form's first screen.
    pub variants: Vec<Choice>,
    /// The other games that have a name.
    pub relatives: Vec<Choice>,
    /// The rules one by one.
    pub house_rules: Vec<Field>,
    /// The kinds of deal that a new game can draw from.
    pub deals: Vec<DealOption>,
    /// The lengths of game on offer, the full deck first.
    pub sizes: Vec<Size>,
    /// What the daily deal is under these rules, in a sentence.
    pub daily_about: String,
}

/// One rule, and what it can be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Field {
    /// Its name.
    pub name: String,
    /// What it means as it stands, in a sentence.
    pub about: String,
    /// Whether each choice is switched on or off by itself.
    pub is_multiple: bool,
    /// What it can be.
    pub choices: Vec<Choice>,
}

/// Something that can be picked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Choice {
    /// Its name.
    pub name: String,
    /// What it means, in a sentence; may be empty.
    pub about: String,
    /// Whether it is in force.
    pub is_chosen: bool,
    /// The rules after picking it.
    pub rules: Rules,
}

const SIZES: [usize; 4] = [52, 36, 26, 16];

/// A length of game, for [`crate::DealChoice::Short`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Size {
    /// How many cards it has.
    pub size: usize,
    /// Its name.
    pub name: String,
}

/// A kind of deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DealOption {
    /// The setting that asks for it.
    pub filter: DealFilter,
    /// Its name.
    pub name: String,
    /// What it is, in a sentence.
    pub about: String,
    /// Why these rules have no such deals, if they have none.
    pub refusal: Option<String>,
}

fn described(id: &str) -> (String, String) {
    (text!(&format!("{id}-name")), text!(&format!("{id}-about")))
}

impl RulesForm {
    /// The form with these rules chosen.
    pub fn of(rules: Rules) -> Self {
        let rules = rules.before_deal();
        let game = |id: &str, other| choice(rules, words::rules::game(id), other);
        let variant = |&variant: &Variant| game(&variant.to_string(), Rules::new(variant));
        let deal = |&filter: &DealFilter| {
            let (name, about) = described(&format!("deals-{}", filter.id()));
            DealOption { filter, name, about, refusal: filter.refusal(rules) }
        };
        let size = |size| Size { size, name: text!("size-name", cards = size) };
        Self {
            rules,
            title: words::rules::name(rules),
            prose: words::rules::moving(rules).then(words::rules::winning(rules)),
            has_stock: rules.variant() != Variant::Open,
            is_plain: rules == Rules::new(rules.variant()),
            variants: Variant::ALL.iter().map(variant).collect(),
            relatives: Rules::presets().map(|(id, preset)| game(id, preset)).collect(),
            house_rules: [dealing(rules), reach(rules), direction(rules), last_card(rules)]
                .into_iter()
                .chain(rules.last_card().into_iter().flat_map(|card| which_card(rules, card)))
                .collect(),
            deals: DealFilter::ALL.iter().map(deal).collect(),
            sizes: SIZES.map(size).into(),
            daily_about: text!("daily-deal-about", winnable = rules.is_standard()),
        }
    }
}

fn choice(current: Rules, (name, about): (String, String), rules: Rules) -> Choice {
    Choice { name, about, is_chosen: rules == current, rules }
}

fn one_of(name: String, choices: Vec<Choice>) -> Field {
    let about = choices.iter().find(|choice| choice.is_chosen).map(|choice| choice.about.clone());
    Field { name, about: about.unwrap_or_default(), is_multiple: false, choices }
}

fn dealing(rules: Rules) -> Field {
    let choices = Variant::ALL.iter().map(|&variant| {
        choice(rules, words::rules::game(&variant.to_string()), rules.with_variant(variant))
    });
    one_of(text!("field-dealing"), choices.collect())
}

fn reach(rules: Rules) -> Field {
    let distances = || 1..=Rules::LONGEST_REACH;
    let toggle = |distance: usize| {
        let is_kept = |other: &usize| rules.reaches().contains(other) != (*other == distance);
        Choice {
            name: distance.to_string(),
            about: String::new(),
            is_chosen: rules.reaches().contains(&distance),
            // The last distance cannot be switched off.
            rules: rules.with_reach(&Vec::from_iter(distances().filter(is_kept))).unwrap_or(rules),
        }
    };
    let (name, about) = described("field-reach");
    Field { name, about, is_multiple: true, choices: distances().map(toggle).collect() }
}

fn direction(rules: Rules) -> Field {
    let left = rules.with_two_way(false).and_then(|it| it.with_nearest(false)).unwrap_or(rules);
    let options = [
        ("moves-left", Ok(left)),
        ("moves-nearest", left.with_nearest(true)),
        ("moves-two-way", left.with_two_way(true)),
    ];
    let offer = |(id, other): (_, Result<_, _>)| Some(choice(rules, described(id), other.ok()?));
    one_of(text!("field-moves"), options.into_iter().filter_map(offer).collect())
}

fn last_card(rules: Rules) -> Field {
    let options = [
        ("last-any", rules.with_last_card(None)),
        ("last-drawn", rules.with_drawn_last_card()),
        ("last-named", rules.with_last_card(rules.last_card().or(Card::ALL.last().copied()))),
    ];
    let choices = options.map(|(id, other)| choice(rules, described(id), other));
    one_of(text!("field-last-card"), choices.into())
}

fn which_card(rules: Rules, card: Card) -> [Field; 2] {
    let naming = |name: String, other: Card| {
        let about = text!("last-card-chosen", card = other);
        choice(rules, (name, about), rules.with_last_card(Some(other)))
    };
    let ranks = Rank::all().map(|rank| naming(rank.label().into(), Card::new(rank, card.suit())));
    let suits = Suit::ALL.map(|suit| naming(suit.symbol().into(), Card::new(card.rank(), suit)));
    [one_of(text!("field-rank"), ranks.collect()), one_of(text!("field-suit"), suits.into())]
}
